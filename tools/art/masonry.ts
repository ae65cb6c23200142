import { noise } from './noise.ts';
import { grid, Picture } from './picture.ts';

/** Courses of stone that repeat with the tile grid. */
export function drawCourses(width: number, height: number, seed = 0): Picture {
  return new Picture(width, height, (x, y) => {
    const course = Math.floor(y / 5);
    const along = (x + (course % 2) * 4) % width;
    if (y % 5 === 4 || along % 8 === 7) return '1';
    const luck = noise(along >> 3, course, seed);
    if (luck > 0.75) return y % 5 === 3 || along % 8 === 6 ? '2' : '3';
    return y % 5 === 0 && along % 8 < 2 + luck * 6 ? '3' : '2';
  });
}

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
