// Draws the lighthouse's tiled floors, their inlays and the shafts of its clockwork.

import { noise } from '../../noise.ts';
import { CLEAR } from '../../palette.ts';
import { Picture } from '../../picture.ts';
import { block, TILE, type Block } from '../../tiles/tile.ts';
import { blobBlock, borderOffsets, inset } from '../depths/blob.ts';
import { row } from '../town/shading.ts';

/** Four variants of a chequer that is laid on the diagonal. The last two are worn. `stud` is set where four tiles meet. */
export function chequerBlock(dark: string, light: string, shine: string, stud = dark): Block {
  const tiles = [0, 1, 2, 3].map(
    (variant) =>
      new Picture(TILE, TILE, (x, y) => {
        const reach = Math.abs(x - 7.5) + Math.abs(y - 7.5);
        if (reach === 15) return stud;
        if (reach > 8 || (reach === 8 && y > 7)) return dark;
        if (variant === 1 && reach === 6 && x < 8 && y < 7 && y > 3) return shine;
        if (variant === 2 && y > 5 && x === 6 + (y >> 1) - (y % 3)) return dark;
        return variant === 3 && noise(x, y, 5) > 0.9 ? dark : light;
      }),
  );
  return block('....', row(0, ...tiles));
}

/** A band of plain stone and a brass line, which runs round the edge of whatever is painted. */
export function borderBlock(): Block {
  return blobBlock((mask) => ({
    frames: [new Picture(TILE, TILE, (x, y) => '11111oK'[inset(mask, x, y) - 1] ?? CLEAR)],
  }));
}

export function shaftBlock(): Block {
  return blobBlock((mask) => {
    const shaft = new Picture(TILE, TILE, (x, y) => {
      const depth = inset(mask, x, y);
      if (depth < 4) return depth === 2 && (x + y) % 8 === 3 ? 'y' : 'npm'.charAt(depth - 1);
      const above = borderOffsets(mask, x, y).find(([across, down]) => across === 0 && down > 0);
      if (!above) return 'k';
      if (above[1] < 9) return x % 8 === 7 ? 'K' : '1';
      return above[1] < 12 || (above[1] < 15 && (x + y) % 2 === 0) ? 'K' : 'k';
    });
    return { frames: [shaft], flag: 'low' };
  });
}

/** The line that a lamp's sparks follow, across and down, and a ring that marks a good place to stand. */
export function trackBlock(): Block {
  const across = new Picture(TILE, TILE, (x, y) => (x % 8 < 5 ? 'KyoK' : 'KnnK')[y - 6] ?? CLEAR);
  const down = across.mapped((_, x, y) => across.at(y, x));
  const ring = new Picture(TILE, TILE)
    .oval(8, 8, 8, 8, 'K')
    .oval(8, 8, 7, 7, 'o')
    .oval(7.5, 7.5, 6.5, 6.5, 'y')
    .oval(8, 8, 5, 5, 'a')
    .box(5, 6, 2, 4, 'P')
    .box(9, 6, 2, 4, 'P');
  return block('...', row(0, across, down, ring));
}

export function compassBlock(): Block {
  const rose = new Picture(64, 64, (x, y) => {
    const [dx, dy] = [x - 31.5, y - 31.5];
    const reach = Math.hypot(dx, dy);
    const [long, short] = [Math.max(Math.abs(dx), Math.abs(dy)), Math.min(Math.abs(dx), Math.abs(dy))];
    const isLit = dx * dy > 0 === Math.abs(dx) > Math.abs(dy);
    if (reach > 31) return CLEAR;
    if (reach < 3) return 'y';
    if (short * 5 + long < 30) return isLit ? 'P' : 'o';
    if ((long - short) * 3 + reach < 22) return isLit ? '4' : '2';
    if (reach > 28) return 'opK'.charAt(Math.floor(reach - 28));
    if (reach > 24) return Math.floor((Math.atan2(dy, dx) / Math.PI + 1) * 16) % 2 ? 'q' : '5';
    return reach > 23 ? 'o' : Math.floor(reach) === 15 ? 'b' : 'a';
  });
  return block('.... .... .... ....', rose);
}

/** The stripes of light that fall through a shutter. It is meant for a faint layer. */
export function slatLightBlock(): Block {
  const stripes = new Picture(48, 48, (x, y) => {
    const across = x - 5 - (y >> 2) * 1.3;
    if (across < 0 || across > 24 || Math.abs(across - 12) < 1.2 || y % 6 > 2 || y > 40) return CLEAR;
    return y < 24 ? 'w' : (x + y) % 2 ? 'w' : CLEAR;
  });
  return block('... ... ...', stripes);
}
