// Draws Ren with the hand mirror raised.

import { grid, type Picture } from '../../picture.ts';
import type { View } from '../../sprites/actor.ts';
import { drawPose, type Gear } from '../../sprites/figure.ts';
import { HERO } from '../../sprites/hero.ts';

const FRONT = grid(
  '..yyyP.. .ywwccp. ywwcccBo ywccwcBo yccwcBBo PccccBBo .pcBBBo. ..pooo.. ...po... ...on...',
);
const SIDE = grid('..yP. .wcyo wwcyo wccyo wcByo ccByo .cBpo ..po. ..po. ..on.');
const BACK = FRONT.recoloured('wcB', 'Ppo');

const HELD = {
  down: { glass: FRONT, hand: [-5, -3], offHand: [1, -4] },
  left: { glass: SIDE, hand: [-8, -5], offHand: [2, -6] },
  up: { glass: BACK, hand: [7, -17], offHand: [-7, -9] },
} as const;

export function drawRenMirror(view: View): Picture {
  const { glass, hand, offHand } = HELD[view];
  const gear: Gear = (frame, [x, y]) => {
    frame.stand(glass.outlined(), x, y + 2);
  };
  return drawPose(HERO, view, { legs: 'brace', mood: 'fierce', hand, offHand, gear });
}
