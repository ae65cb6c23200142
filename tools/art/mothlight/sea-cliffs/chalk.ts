// Draws the chalk of the sea cliffs. A mass of it is a rim, which follows the terrain, over a large repeating
// fill. The fill's layer is offset by half a tile, so that it never shows outside the rim.

import { noise } from '../../noise.ts';
import { CLEAR, rampInk } from '../../palette.ts';
import { grid, Picture, type Point } from '../../picture.ts';
import { slopeBlock } from '../../side/slopes.ts';
import { block, TILE, type Block } from '../../tiles/tile.ts';
import { airDistance, blobVariantsBlock, EAST, NORTH, SOUTH, WEST } from '../mountain/blob.ts';
import { facets, type Facet } from '../mountain/shading.ts';

const FILL_TILES = 8;
const FILL_PX = FILL_TILES * TILE;
/** A rim this deep covers the corner of a tile that the fill leaves bare. */
const RIM_PX = 11.4;

/** Returns the ink at a depth below the ground's surface, or undefined where the chalk shows. */
export type Cover = (x: number, depth: number) => string | undefined;

const wave = (digits: string, along: number): number => Number(digits[along & 15]);

function layered(top: string, body: string, under: string, depths: string): Cover {
  return (x, depth) => {
    const fromBottom = wave(depths, x) - depth;
    if (fromBottom < 0) return under[-fromBottom - 1];
    return top[depth] ?? rampInk(body, fromBottom < 1 ? 0 : 1 + noise(x, depth >> 1) * (body.length - 1));
  };
}

const SHINGLE = grid(`
  2w4323w42w432w42
  2443244324332432
  1332w42122w42122
  w4214432w4443w42
  4332332143322432
  221w42w4221w4221
  w4243243w4243321
  4322212243212212`);

export function sandInk(x: number, y: number, variant: number): string {
  const grain = noise(x >> 1, y, variant + 20);
  return grain > 0.985 ? 'p' : grain < 0.015 ? 's' : 'P';
}

/** Sand goes all the way down, and hides the chalk. */
const sand: Cover = (x, depth) =>
  depth === 0 ? 'o' : depth < wave('4455665443345544', x) ? 's' : sandInk(x, depth, 0);

export const COVERS: Readonly<Record<string, Cover>> = {
  Turf: layered('fLH', 'fgGGh', 'n3', '5676545787556765'),
  Sand: sand,
  Weed: layered('eG', 'effg', '3', '3453236422354233'),
  Scree: (x, depth) =>
    depth === 0 ? 'K' : depth <= wave('7788877667888776', x) ? SHINGLE.at(x, depth - 1) : undefined,
};

/** Repeats points on all eight sides, so that a texture made from them tiles. */
function wrapped(points: readonly Point[], period: number): Point[] {
  const shifts = [-period, 0, period];
  return shifts.flatMap((dx) => shifts.flatMap((dy) => points.map(([x, y]): Point => [x + dx, y + dy])));
}

const LUMPS = [7, 10].map((x) =>
  facets(
    wrapped(
      [
        [1, 3],
        [2, 12],
        [x, 17 - x],
      ],
      TILE,
    ),
    1.1,
  ),
);

export function lumpAt(variant: number, x: number, y: number): Facet {
  return LUMPS[variant % 2]!(x, y);
}

export function rimBlock(cover: Cover): Block {
  return blobVariantsBlock(2, (mask, variant) => {
    const inside = (x: number, y: number): boolean =>
      (Boolean(mask & NORTH) || y >= 0) &&
      (Boolean(mask & WEST) || x >= wave('0011000122100110', y + variant * 4)) &&
      (Boolean(mask & EAST) || 15 - x >= wave('0001221000110010', y + variant * 4)) &&
      (Boolean(mask & SOUTH) || 15 - y >= wave(variant ? '1002344321001221' : '1221000123321001', x));
    const picture = new Picture(TILE, TILE, (x, y) => {
      if (!inside(x, y)) return CLEAR;
      if (!inside(x - 1, y) || !inside(x + 1, y) || !inside(x, y + 1)) return 'K';
      const covering = mask & NORTH ? undefined : cover(x, y);
      if (covering) return covering;
      if (cover === sand) return sandInk(x, y, variant);
      const { centre, light } = lumpAt(variant, x, y);
      if (airDistance(mask, x + 0.5, y + 0.5) > RIM_PX && airDistance(mask, ...centre) > 12) return CLEAR;
      if (!inside(x, y + 6)) return rampInk('2335', light);
      return rampInk(inside(x + 5, y) ? '54ww' : '3544', light);
    });
    return { flag: 'solid', frames: [picture] };
  });
}

/** The slopes of cliffs.tsx, in chalk. The second row goes under the first. */
export function chalkSlopeBlock(cover: Cover): Block {
  const [slopes = []] = slopeBlock();
  return [0, 1].map((row) =>
    slopes.map(({ slope = [], frames: [outline] }) => {
      const picture = new Picture(TILE, TILE, (x, y) => {
        let top = 0;
        while (top < TILE && !outline?.isOpaque(x, top)) top++;
        const depth = row * TILE + y - top;
        if (depth < 0) return CLEAR;
        if (cover === sand) return sand(x, depth) ?? CLEAR;
        // The fill stops short of a slope's thin end.
        if (depth > 14 + wave('1122211001222110', x)) return row === 0 || y < 8 ? '4' : CLEAR;
        return cover(x, depth) ?? rampInk('54ww', lumpAt(0, x, y).light);
      });
      return row === 0 ? { slope, frames: [picture] } : { flag: 'solid', frames: [picture] };
    }),
  );
}

/** Breaks the fill into slabs, `across` by `down` of them. The ramp is crack, shade, face and light. */
function drawSlabs(across: number, down: number, ramp: string): Picture {
  const centres = Array.from({ length: across * down }, (_, n): Point => {
    const [column, row] = [n % across, Math.floor(n / across)];
    return [
      ((column + noise(n, 1, across) * 0.9) * FILL_PX) / across,
      ((row + noise(n, 2, down) * 0.9) * FILL_PX) / down,
    ];
  });
  const slabAt = facets(wrapped(centres, FILL_PX), down / across);
  return new Picture(FILL_PX, FILL_PX, (x, y) => {
    const { centre, light } = slabAt(x, y);
    const isWorn = noise(x >> 3, y >> 3, 4) > 0.72;
    const isShaded = slabAt(x + 4, y + 2).centre !== centre;
    if (light === 2 && noise(x >> 1, y, 9) > 0.985) return rampInk(ramp, 1);
    return rampInk(ramp, isWorn && light !== 1 ? (light ? 2 : 1) : light === 2 && isShaded ? 1 : light);
  });
}

const FLINTS = ['.122. 1K11K .KKK.', '.21. 1KKK', '.2211.. 1K1KK11 .KK.KK.'].map(grid);

function fillBlock(picture: Picture): Block {
  return block(Array.from({ length: FILL_TILES }, () => '.'.repeat(FILL_TILES)).join(' '), picture);
}

/** Chalk lies in beds, with a seam of flints between them. */
export function chalkFillBlock(): Block {
  const chalk = drawSlabs(4, 8, '3544');
  for (const seam of [26, 92]) {
    for (let x = 2; x < FILL_PX - 8; x += 9) {
      const y = seam + Math.round(2 * Math.sin((x / FILL_PX) * 2 * Math.PI) + noise(x, seam) * 2);
      if (noise(x, seam, 2) > 0.25) chalk.stamp(FLINTS[(x + seam) % 4] ?? FLINTS[1]!, x, y);
    }
  }
  return fillBlock(chalk);
}

/** The cliff behind the hero, which the rain has worn into flutes. */
export function wallFillBlock(ramp: string): Block {
  return fillBlock(drawSlabs(7, 2, ramp));
}

export function wallRimBlock(ramp: string): Block {
  return blobVariantsBlock(1, (mask) => {
    const picture = new Picture(TILE, TILE, (x, y) => {
      const depth = airDistance(mask, x + 0.5, y + 0.5);
      const edge = depth - wave('0011122333221100', y) - wave('0001122222211000', x);
      if (edge < 0 || depth > RIM_PX) return CLEAR;
      const isLit = airDistance(mask, x - 1, y - 1) < depth;
      return rampInk(ramp, edge < 1 ? 0 : edge > 4 ? 2 : isLit ? 3 : 1);
    });
    return { frames: [picture] };
  });
}
