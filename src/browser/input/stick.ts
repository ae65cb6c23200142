import { bitOf } from '../../game/buttons.ts';

const [UP, DOWN, LEFT, RIGHT] = [bitOf('up'), bitOf('down'), bitOf('left'), bitOf('right')];
export const DIRECTIONS = UP | DOWN | LEFT | RIGHT;
/** The sine of the angle off an axis at which a diagonal begins. Straight ways are wider, since doorways need them. */
const DIAGONAL = 0.46;
/** A way that is held is kept a little past the point where it began, so that a thumb on the line does not flutter. */
const KEPT = 0.8;

/** The buttons for one of eight ways, from a stick whose full reach is 1. */
export function stickButtons(x: number, y: number, deadZone: number, before: number): number {
  const length = Math.hypot(x, y);
  if (length < deadZone * (before & DIRECTIONS ? KEPT : 1)) return 0;
  const along = (amount: number, bit: number): number =>
    amount > length * DIAGONAL * (before & bit ? KEPT : 1) ? bit : 0;
  return along(-y, UP) | along(y, DOWN) | along(-x, LEFT) | along(x, RIGHT);
}
