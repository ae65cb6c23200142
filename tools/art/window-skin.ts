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

/** Builds a window skin from its top left corner. Each edge continues the corner's last row or column. */
export function nineSlice(corner: Picture): Picture {
  const side = 3 * corner.width;
  const inCorner = (position: number): number => Math.min(position, side - 1 - position, corner.width - 1);
  return new Picture(side, side, (x, y) => corner.at(inCorner(x), inCorner(y)));
}

export function drawParchmentSkin(): Picture {
  return nineSlice(CORNER);
}
