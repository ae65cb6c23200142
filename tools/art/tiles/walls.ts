// Draws the overworld's stone walls with battlements.

import { drawCourses, IVY, MERLON, PENNANT } from '../masonry.ts';
import { SHADOW } from '../palette.ts';
import { grid, Picture } from '../picture.ts';
import { block, type Block } from './tile.ts';

function drawWall(seed: number): Picture {
  const wall = new Picture(16, 48).stamp(drawCourses(16, 20, seed), 0, 12);
  wall
    .box(0, 2, 16, 1, 'k')
    .box(0, 3, 16, 7, '3')
    .box(0, 3, 16, 1, '4')
    .box(0, 10, 16, 1, '4')
    .box(0, 11, 16, 1, 'K');
  wall.box(7, 4, 1, 3, '2').box(15, 4, 1, 3, '2');
  for (const x of [1, 9]) wall.stamp(MERLON.cropped(0, 0, 6, 5), x, 6);
  return wall.box(0, 31, 16, 1, 'K').box(0, 32, 16, 5, SHADOW);
}

/** A wall that runs east and west: two plain sections, then ones with ivy, a pennant and an arrow slit. */
export function wallBlock(): Block {
  const sections = [
    drawWall(0),
    drawWall(1),
    drawWall(2).stand(IVY, 8, 33),
    drawWall(3).stamp(PENNANT, 2, 13),
    drawWall(4).stamp(grid('.33. 3kk1 3kk1 3kk1 3kk1 3kK1 4443'), 6, 16),
  ];
  const row = new Picture(80, 48);
  sections.forEach((section, index) => row.stamp(section, index * 16, 0));
  return block('^^^^^ ##### .....', row);
}

/** A wall that runs north and south: its north end, a middle section and its south end, with their shadow. */
export function sideWallBlock(): Block {
  const wall = new Picture(32, 80)
    .box(16, 10, 5, 59, SHADOW)
    .stamp(drawWall(5), 0, 32)
    .box(0, 2, 16, 40, '3');
  const section = grid(`
    kw4412333333w44k
    k44412333333444k
    k44412333333444k
    k44412333333444k
    k22212222222222k
    k11112333333111k
    k33323333333333k
    k33323333333333k`);
  for (let y = 0; y < 40; y += 8)
    wall.stamp(section.cropped(0, y === 0 ? 2 : 0, 16, y === 0 ? 6 : 8), 0, Math.max(2, y));
  wall.box(0, 2, 16, 1, 'k').box(0, 2, 1, 62, 'k').box(15, 2, 1, 62, 'k');
  return block('^. #. #. #. ..', wall);
}
