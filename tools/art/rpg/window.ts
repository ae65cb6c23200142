// The template's window: deep green in a bronze frame, with a stone set in each corner.

import { grid, type Picture } from '../picture.ts';
import { nineSlice } from '../window-skin.ts';

const CORNER = grid(`
  .kkkkk..
  kyyyyokk
  kycBypPP
  kyBbyonn
  kyyyokkk
  kopokeee
  .kPnkeee
  .kPnkeee`);

export function drawWindow(): Picture {
  return nineSlice(CORNER);
}
