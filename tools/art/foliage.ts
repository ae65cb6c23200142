import { CLEAR } from './palette.ts';
import { grid, type Picture } from './picture.ts';

/** Digits are steps along a ramp, so that one clump serves for every depth of shade and kind of tree. */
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

export function leafClump(ramp: string, shade: number): Picture {
  return CLUMP.mapped((step) =>
    step === CLEAR ? CLEAR : ramp.charAt(Math.min(ramp.length - 1, Math.max(0, Number(step) + shade))),
  );
}
