// Stonework and wall decorations that the tiles and the props share.

import { noise } from './noise.ts';
import { grid, Picture } from './picture.ts';

/** Draws rows of stone blocks, in a pattern that lines up with the tile grid. */
export function drawCourses(width: number, height: number, seed = 0): Picture {
  return new Picture(width, height, (x, y) => {
    const course = Math.floor(y / 5);
    const along = (x + (course % 2) * 4) % width;
    if (y % 5 === 4 || along % 8 === 7) return '1';
    const random = noise(along >> 3, course, seed);
    if (random > 0.75) return y % 5 === 3 || along % 8 === 6 ? '2' : '3';
    return y % 5 === 0 && along % 8 < 2 + random * 6 ? '3' : '2';
  });
}

/** One raised block of a battlement. */
export const MERLON = grid('kkkkkk. kww44k. k4444k. k3322k. k3222kk');

export const PENNANT = grid(`
  oPppppppon
  .qqqqqqqq.
  .Rrrrrrrq.
  .Rrryyrrq.
  .Rryrryrq.
  .Rryrryrq.
  .Rrryyrrq.
  .Rrryyrrq.
  .Rrrrrrrq.
  .rrrrrrqq.
  .rrq..rqq.
  .rq....qq.`).outlined();

export const IVY = grid(
  '..gG....... .gGfg..G... ..fgG.gGf.. .G.fgGfg... gGf.gf..G.. .fgGfgGgGf. GgfgGfgfgGg fgGfgfGgfgf',
);
