// Draws the building materials that the town's props are made of: wood, stone, plaster, roofs and ivy.

import { noise } from '../../noise.ts';
import { CLEAR, rampInk } from '../../palette.ts';
import { grid, Picture } from '../../picture.ts';
import { scatter } from './shading.ts';

/**
 * Draws vertical boards, each `pitch` pixels wide. The ramp is the gap, the grain, the wood and its lit edge.
 */
export function boards(width: number, height: number, ramp = 'mnop', pitch = 4): Picture {
  return new Picture(width, height, (x, y) => {
    const board = Math.floor(x / pitch);
    if (x % pitch === pitch - 1) return rampInk(ramp, noise(board, y >> 3) > 0.6 ? 0 : 1);
    if (x % pitch === 0) return rampInk(ramp, noise(board, y >> 2, 1) > 0.4 ? 3 : 2);
    return rampInk(ramp, noise(x, (y + board * 3) >> 2, 2) > 0.93 ? 1 : 2);
  });
}

/** Like `boards`, but horizontal. */
export function planks(width: number, height: number, ramp = 'mnop', pitch = 4): Picture {
  const upright = boards(height, width, ramp, pitch);
  return new Picture(width, height, (x, y) => upright.at(y, x));
}

/** A squared timber, lit along its top and left. The ramp is shade, wood and light. */
export function beam(width: number, height: number, ramp = 'nop'): Picture {
  return new Picture(width, height, (x, y) =>
    rampInk(ramp, x === width - 1 || y === height - 1 ? 0 : x === 0 || y === 0 ? 2 : 1),
  );
}

/** Draws a wall of rough stones of uneven length. The layout repeats every 16 px. */
export function rubble(width: number, height: number, ramp = '2354'): Picture {
  const courses = ['012345ab012345ab', '23ab012ab012ab01', '1ab01234ab012ab0'];
  return new Picture(width, height, (x, y) => {
    const course = y % 16 < 6 ? 0 : y % 16 < 11 ? 1 : 2;
    const [down, courseHeight] = [(y % 16) - ([0, 6, 11][course] ?? 0), course === 0 ? 6 : 5];
    const symbol = courses[course]?.[x % 16] ?? '0';
    if (symbol === 'b' || down === courseHeight - 1) return rampInk(ramp, 0);
    if (symbol === 'a' || down === courseHeight - 2)
      return rampInk(ramp, symbol === 'a' && down === 0 ? 0 : 1);
    const random = noise(x - Number(symbol), course + (y >> 4) * 3);
    if (random < 0.2) return rampInk(ramp, 1);
    return rampInk(ramp, (down === 0 && symbol !== '0') || random > 0.85 ? 3 : 2);
  });
}

export function plaster(width: number, height: number, ramp = 'Ps'): Picture {
  return new Picture(width, height, (x, y) => rampInk(ramp, noise(x >> 1, y, 5) > 0.965 ? 0 : 1));
}

/** Draws a slate roof whose ridge is inset by `hip` pixels at each end. The ramp has four inks. */
export function slates(width: number, height: number, hip: number, ramp: string): Picture {
  return new Picture(width, height, (x, y) => {
    const inset = Math.round(hip * (1 - y / height) ** 0.8);
    if (x < inset || x >= width - inset) return CLEAR;
    if (y < 4) return rampInk(ramp, y === 3 ? 0 : x % 7 === 0 ? 1 : 3 - y);
    if (x < inset + 2) return rampInk(ramp, 2);
    const course = (y - 4) >> 2;
    const along = x + (course % 2) * 3;
    const [u, v] = [along % 6, (y - 4) % 4];
    if (x >= width - inset - 2 || (v === 3 && u !== 2 && u !== 3) || (u === 5 && v > 0))
      return rampInk(ramp, 0);
    const light = noise(Math.floor(along / 6), course) * 0.7 + 0.85 - x / width - y / height / 2;
    if (v === 3) return rampInk(ramp, light > 0.5 ? 1 : 0);
    if (light > 1.05 && v === 2 && u < 3) return rampInk(ramp, 3);
    return rampInk(ramp, light > 0.7 || (light > 0.2 && v === 2 && u < 4) ? 2 : 1);
  });
}

/**
 * Puts a gable roof on a wall, with the ridge running away from the viewer. `drop` returns how far the roof
 * has fallen at a distance from the ridge.
 */
export function gabled(
  wall: Picture,
  depth: number,
  ramp: string,
  trim: string,
  drop: (across: number) => number,
): Picture {
  const width = wall.width + 8;
  return new Picture(width, wall.height + depth, (x, y) => {
    const across = Math.floor(Math.abs(x + 0.5 - width / 2));
    const back = y - Math.round(drop(across));
    const lit = x < width / 2 ? 1 : 0;
    if (back < 0) return CLEAR;
    if (back >= depth + 4) return wall.at(x - 4, y - depth);
    if (back >= depth) return (trim + 'k').charAt(back - depth);
    if (across < 1) return rampInk(ramp, 2 + lit);
    const joint = (back + (across >> 2) * 3) % 6 === 0;
    if (across % 4 === 1 || joint) return rampInk(ramp, lit);
    return rampInk(ramp, 1 + lit + (across % 4 === 0 && noise(x, back >> 1) > 0.6 ? 1 : 0));
  });
}

/**
 * Returns an offset to add to a ramp level, which gives the texture of straw in ragged layers `tier` px high.
 */
export function straw(x: number, y: number, tier: number): number {
  const down = (y + Math.floor(noise(x, 0, 7) * 2.4)) % tier;
  if (down === 0) return -1.3;
  return (down === tier - 1 ? 0.5 : down === 1 ? -0.5 : 0) + (noise(x, Math.floor(y / 4), 3) - 0.5) * 1.1;
}

/** Rounds off the top of a picture. */
export function arched(picture: Picture, rise = picture.width / 2): Picture {
  const half = picture.width / 2;
  return picture.mapped((ink, x, y) =>
    Math.hypot((x + 0.5 - half) / half, Math.max(0, rise - y - 0.5) / rise) > 1.02 ? CLEAR : ink,
  );
}

/** Draws an arch of cut stones round a dark opening. */
export function archway(width: number, height: number, rise: number): Picture {
  const stones = new Picture(width + 8, height + 4, (x, y) => {
    const across = x + 0.5 - width / 2 - 4;
    const joint =
      y < rise + 4
        ? (Math.abs(Math.atan2(across, rise + 4 - y)) * (width / 2 + 2) + 3) % 6 < 1
        : (y - rise) % 5 === 4;
    return joint ? '2' : across < width / 4 ? '4' : '5';
  });
  return arched(stones, rise + 4)
    .stamp(arched(new Picture(width, height, () => 'k'), rise), 4, 4)
    .outlined('1')
    .cropped(0, 0, width + 10, height + 5);
}

export function wheel(size: number): Picture {
  const middle = (size - 1) / 2;
  return new Picture(size, size, (x, y) => {
    const [u, v] = [x - middle, y - middle];
    const radius = Math.hypot(u, v);
    if (radius > middle + 0.4) return CLEAR;
    if (radius > middle - 1.4) return u + v < 0 ? 'P' : 'o';
    if (radius < 1.5) return u + v < 0 ? '4' : '2';
    return u === 0 || v === 0 || Math.abs(u) === Math.abs(v) ? 'p' : 'm';
  }).outlined();
}

/**
 * Draws striped cloth that slopes toward the viewer, with a scalloped edge. The ramp is shade, cloth and
 * light.
 */
export function awning(width: number, height: number, ramp: string): Picture {
  return new Picture(width, height, (x, y) => {
    const spread = 1 - Math.max(0, 1 - y / (height - 5)) * (6 / width);
    const along = Math.floor((x + 0.5 - width / 2) / spread + width / 2);
    if (along < 0 || along >= width || (y === height - 1 && (along % 5 === 0 || along % 5 === 4)))
      return CLEAR;
    const level = y < 2 || y > height - 5 ? 0 : y === height - 5 ? 2 : 1;
    return rampInk(Math.floor(along / 5) % 2 ? '4ww' : ramp, level);
  }).outlined();
}

const LEAF = grid('HG.G GGGg .Ggf ..f.').outlined('e');

/** Stamps a sprig of ivy at each point. `points` is a flat list: x, y, x, y and so on. */
export function addIvy(picture: Picture, points: readonly number[]): Picture {
  const sprig = new Picture(13, 12)
    .stamp(LEAF.recoloured('HGg', 'Ggf'), 4, 0)
    .stamp(LEAF.mirrored().recoloured('HGg', 'Ggg'), 7, 4)
    .stamp(LEAF, 0, 2)
    .stamp(LEAF.recoloured('HGgf', 'LHGg'), 3, 6);
  return scatter(picture, sprig, points);
}
