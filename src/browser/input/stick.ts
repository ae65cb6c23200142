// Turns the position of a gamepad's or a touch screen's stick into direction buttons.

import { bitOf } from '../../game/buttons.ts';

const [UP, DOWN, LEFT, RIGHT] = [bitOf('up'), bitOf('down'), bitOf('left'), bitOf('right')];
export const DIRECTION_BITS = UP | DOWN | LEFT | RIGHT;
/** The sine of the angle off an axis at which a diagonal begins. Straight directions get more of the circle, to make doorways easy. */
const DIAGONAL_SINE = 0.46;
/** Thresholds are multiplied by this for a direction that is already held, so that it does not flicker at the boundary. */
const HYSTERESIS = 0.8;

/**
 * Returns the buttons for one of eight directions. `x` and `y` run from −1 to 1, and `previousButtons` is the
 * last result.
 */
export function stickButtons(x: number, y: number, deadZone: number, previousButtons: number): number {
  const length = Math.hypot(x, y);
  if (length < deadZone * (previousButtons & DIRECTION_BITS ? HYSTERESIS : 1)) return 0;
  const bitIfPushed = (component: number, bit: number): number =>
    component > length * DIAGONAL_SINE * (previousButtons & bit ? HYSTERESIS : 1) ? bit : 0;
  return bitIfPushed(-y, UP) | bitIfPushed(y, DOWN) | bitIfPushed(-x, LEFT) | bitIfPushed(x, RIGHT);
}
