// The parchment window of the cookbook's recipe for coloured text.

import { grid, Picture } from './picture.ts';

const CORNER = grid(`
  ..kkkk..
  .kyyyokk
  kywyyooo
  kyyqonnn
  kyyompPP
  koonpPss
  .konPsss
  .konPsss`);
const SIDE_PX = 3 * CORNER.width;

/** A nine-slice image. Each edge continues the last row or column of the corners. */
export function drawParchmentSkin(): Picture {
  const inCorner = (position: number): number => Math.min(position, SIDE_PX - 1 - position, CORNER.width - 1);
  return new Picture(SIDE_PX, SIDE_PX, (x, y) => CORNER.at(inCorner(x), inCorner(y)));
}
