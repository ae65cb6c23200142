// Draws the overworld's fence and bridge.

import { noise } from '../noise.ts';
import { SHADOW } from '../palette.ts';
import { grid, Picture } from '../picture.ts';
import { block, type Block } from './tile.ts';

const POST = grid('.PP. PsPp oppn poon poon poon poon poon poon oonn oonn').outlined('m');
const RAIL = grid('m P o m');

function drawRail(picture: Picture, from: number, to: number, y: number): Picture {
  for (let x = from; x < to; x++) picture.stamp(RAIL, x, y);
  return picture;
}

/** The west end, the middle and the east end of a fence, then a section that runs north and south. */
export function fenceBlock(): Block {
  const fence = new Picture(64, 16).box(8, 13, 34, 2, SHADOW);
  drawRail(drawRail(fence, 8, 40, 4), 8, 40, 8);
  fence.box(54, 0, 4, 16, 'm').box(55, 0, 1, 16, 'P').box(56, 0, 1, 16, 'o').box(58, 0, 2, 16, SHADOW);
  for (const x of [8, 24, 40, 56]) fence.stand(POST, x, 14);
  return block('~~~~', fence);
}

/** The deck is opaque, because it replaces the water. The rails go on a higher layer. */
export function bridgeBlock(): Block {
  const bridge = new Picture(48, 64, (x, y) => {
    if (y < 16 || y >= 48) return '.';
    const plank = x >> 2;
    if (x % 4 === 3) return y % 16 === (plank * 5) % 16 ? 'm' : 'n';
    if (y < 18) return 'n';
    if (x % 4 === 1 && (y === 20 || y === 44)) return 'n';
    const pale = noise(plank % 4, 0, 2) > 0.3;
    if (noise(x, y >> 2) > 0.86) return pale ? 'o' : 'p';
    return x % 4 === 0 ? (pale ? 'P' : 'p') : pale ? 'p' : 'o';
  });
  bridge.box(0, 53, 48, 6, SHADOW).box(0, 48, 48, 5, 'm').box(0, 49, 48, 2, 'n');
  drawRail(drawRail(bridge, 2, 46, 7), 2, 46, 12);
  drawRail(bridge, 2, 46, 46);
  for (const x of [3, 24, 45]) bridge.stand(POST, x, 16).stand(POST, x, 57);
  return block('uuu ... ... nnn', bridge);
}
