// Draws the two poses that Ren adds to the built-in hero: aiming the bow, and cheering.

import { grid, Picture } from '../../picture.ts';
import type { View } from '../../sprites/actor.ts';
import { aimedBow } from '../../sprites/archer.ts';
import { drawPose, type Gear } from '../../sprites/figure.ts';
import { HERO } from '../../sprites/hero.ts';

const RAISED_ARM = grid('.ss. sss. sS.. w4.. cB.. cB.. BB.. BB.. BBb. .Bb. .BBb ..Bb')
  .outlined()
  .cropped(0, 0, 6, 13);

export function drawRenBow(view: View): Picture {
  // Red fletching marks the enemy archers' arrows, so Ren's is cyan.
  const bow: Gear = (frame, hand) => {
    const layer = new Picture(frame.width, frame.height);
    aimedBow(view, 4, true)(layer, hand);
    frame.stamp(layer.recoloured('r', 'c'));
  };
  return drawPose(HERO, view, {
    legs: 'brace',
    mood: 'fierce',
    hand: ({ down: [0, 0], left: [-10, -8], up: [0, -15] } as const)[view],
    offHand: view === 'left' ? [3, -8] : [view === 'up' ? -7 : 7, -9],
    gear: bow,
  });
}

export function drawRenCheer(): Picture {
  const [x, y] = HERO.frame.feet;
  return drawPose(HERO, 'down', { legs: 'brace', hand: [-5, -11], offHand: [5, -11] })
    .stamp(RAISED_ARM, x - 10, y - 23)
    .stamp(RAISED_ARM.mirrored(), x + 4, y - 23)
    .stamp(grid('qq rr'), x - 1, y - 13);
}
