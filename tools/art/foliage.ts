// Draws the clump of leaves that trees, bushes and hedges are built from.

import { CLEAR } from './palette.ts';
import { grid, type Picture } from './picture.ts';

/** Each digit is an index into a colour ramp, so the same clump works for any shade and any kind of tree. */
const CLUMP = grid(`
  ....22.22....
  ..22333222...
  .2333323221..
  .23323322211.
  2333232212211
  .232222211111
  222212211211.
  1221111111110
  .111121110110
  011011101100.
  .01001100010.
  ..00.000.00..`);

/** Colours the clump from `ramp`. `shade` is added to each index, so a higher value is lighter. */
export function leafClump(ramp: string, shade: number): Picture {
  return CLUMP.mapped((digit) =>
    digit === CLEAR ? CLEAR : ramp.charAt(Math.min(ramp.length - 1, Math.max(0, Number(digit) + shade))),
  );
}
