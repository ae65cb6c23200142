// Draws what grows on the sea cliffs, and what the tide has left there.

import { noise } from '../../noise.ts';
import { CLEAR, rampInk } from '../../palette.ts';
import { grid, Picture } from '../../picture.ts';
import { block, TILE, type Block } from '../../tiles/tile.ts';
import { drawRubble } from '../mountain/shading.ts';

export const THRIFT = grid(`
  ......sV........
  .sV..VVVv...sV..
  VVVv..vv...VVVv.
  .vv...g..sV.vv..
  ..g...g.VVVv.g..
  ..g..g...vv.g...
  ...g.gHG.g..g...
  ..fGHGGgHGgGgf..
  .fgGggfggGgfggf.`);

export const NEST = grid(`
  .....KK..KK.....
  ....KwcKKwcK....
  .m.KwccKwc1cK.m.
  mPmKc1BKccBBKmpm
  .mPpPoPpPPopPom.
  mponpPonopPonnnm
  .mnnmonnmnnonmm.`);

export const SHELLS = grid(`
  ...R............
  .RRyRR.....sws..
  ..RRr.....swSsS.
  .Rr.rr....SSoSo.`);

/** Draws blades that lean inland, away from the wind. */
export function drawBlades(height: number, inks: string): Picture {
  const tuft = new Picture(TILE, height);
  for (let blade = 0; blade < 6; blade++) {
    const [x, top] = [1 + blade * 2, Math.floor(noise(blade, height) * height * 0.6)];
    tuft.line([x, height], [x + blade - 1, top], inks.charAt(blade % inks.length));
  }
  return tuft;
}

/** Draws strands that hang from the top of a tile. */
export function drawStrands(inks: string, seed: number): Picture {
  return new Picture(TILE, 2 * TILE, (x, y) => {
    const across = x + ((y >> 2) & 1);
    const length = 6 + noise(across >> 2, seed) * 26;
    const width = y > length - 5 ? 1 : 3;
    return y < length && (across & 3) < width ? rampInk(inks, (across & 3) + ((y >> 1) & 1)) : CLEAR;
  });
}

export function drawRock(width: number, height: number, ramp: string): Picture {
  const dome = new Picture(width - 2, height - 1).oval(width / 2 - 1, height, width / 2 - 1, height, 'w');
  return drawRubble(dome, 8, ramp, width).outlined('K').cropped(0, 0, width, height);
}

/** A hawthorn that the wind has combed flat. */
export function drawHawthorn(): Picture {
  const tree = new Picture(62, 46).line([12, 46], [16, 30], 'n', 5).line([16, 30], [30, 16], 'n', 4);
  tree.line([19, 30], [44, 24], 'm', 2).line([12, 46], [16, 30], 'o').line([16, 29], [28, 17], 'o');
  for (const [x, y, reach] of [
    [47, 23, 12],
    [43, 13, 17],
    [22, 15, 12],
    [32, 8, 15],
  ] as const) {
    const bough = new Picture(62, 46, (px, py) => {
      const down = (py - y + (px - x) / 7) / 6;
      const leaf = noise(px >> 1, py >> 1, x);
      if (((px - x) / reach) ** 2 + down ** 2 > 0.75 + leaf * 0.4) return CLEAR;
      return noise(px, py, 3) > 0.96 ? 'r' : rampInk('efgGH', 2.1 - down * 1.8 + leaf);
    });
    tree.stamp(bough);
  }
  return tree.outlined().cropped(0, 0, 64, 47);
}

/** A fishing boat that has lost its stern planks. */
export function drawWreck(): Picture {
  const boat = new Picture(78, 54).line([38, 36], [47, 2], 'n', 3).line([38, 36], [47, 2], 'p');
  boat.stamp(
    new Picture(20, 24, (x, y) =>
      y < 22 - x + noise(x >> 1, 1) * 5 && x > (8 - y) / 4 ? rampInk('w445', (x + y / 4) % 4) : CLEAR,
    ),
    48,
    6,
  );
  for (let rib = 0; rib < 4; rib++) boat.line([24 - rib * 5, 53], [21 - rib * 6, 32 + rib * 3], 'o', 2);
  const hull = boat.mapped((_, x, y) => {
    const down = y - Math.round(36 - (x - 26) ** 2 / 210);
    const strake = Math.floor(down / 5);
    if (down < 0 || x < 22 + noise(strake, 4) * 12 || x > 76 - (y - 24) ** 2 / 50) return CLEAR;
    return (strake === 0 ? 'cBBba' : strake === 1 ? 'w4452' : 'oonnm').charAt(down % 5);
  });
  return boat.stamp(hull).outlined().cropped(0, 0, 80, 55);
}

export function drawAmmonite(): Picture {
  return new Picture(TILE, TILE, (x, y) => {
    const [radius, turn] = [Math.hypot(x - 7.5, y - 7.5), Math.atan2(y - 7.5, x - 7.5) / (2 * Math.PI)];
    const whorl = radius / 3 + turn;
    if (whorl > Math.round(turn + 0.5) + 1.3 + turn * 2 && radius > 7) return CLEAR;
    return radius > 7.6 ? CLEAR : (whorl + 1) % 1 < 0.36 ? '2' : Math.floor(turn * 20) & 1 ? 'w' : 'P';
  });
}

/** The surface of the water, and beside it the water below that. */
export function waterBlock(): Block {
  const frames = [0, 1, 2, 3].map(
    (frame) =>
      new Picture(2 * TILE, TILE, (x, y) => {
        if (x >= TILE) {
          const trough = (y + Math.round(1.5 * Math.sin(((x + frame * 4) * Math.PI) / 8)) + TILE) % 8;
          return (y < 8 ? 'Bbbbaaab' : 'baaaaaaa').charAt(trough);
        }
        const depth = y - 4 - Math.round(Math.sin(((x + frame * 4) * Math.PI) / 8) * 0.8);
        return depth < 0 ? CLEAR : rampInk('wcBBBb', depth);
      }),
  );
  return block('..', ...frames);
}
