// Draws the built-in archer's sprite sheet.

import { grid, Picture } from '../picture.ts';
import { actorSheet, SMALL_FRAME, type View } from './actor.ts';
import { GLINT } from './effects.ts';
import { drawPose, figureFrames, type Figure, type Gear } from './figure.ts';

const BOW = grid('...p ..P. .P.. .P.. P... P... p... n... p... P... P... .p.. .p.. ..p. ...o').outlined();
const ARROW = grid('.w......rr ww4PPPPPr. .3......rr');

export const ARCHER: Figure = {
  frame: SMALL_FRAME,
  legInks: 'Knm',
  sleeveInk: 'q',
  handInk: 'S',
  eyeInks: { calm: 'wy', fierce: 'yR', shut: 'k2' },
  carry: (view) => {
    const bow = new Picture(6, 17).line([4, 2], [4, 14], '4').stamp(BOW);
    const upright: Gear = (frame, [x, y]) => {
      if (view === 'up') frame.centre(bow.mirrored(), x + 1, y - 1);
      else frame.centre(bow, x - 1, y - 1);
    };
    if (view === 'left') return { offHand: [-9, -8], offGear: upright };
    return { hand: [view === 'up' ? 8 : -8, -8], gear: upright, gearBehind: true };
  },
  head: {
    down: grid(`
      ......Rr....
      .....Rrq....
      ....RRrrq...
      ...RRrrrrq..
      ..RRrrrrrqq.
      .RRrrRRrrrq.
      .Rrrqkkqrrqq
      Rrqkkkkkkqqq
      Rrkikkkkikqq
      rrkIkkkkIkqq
      .rqK1111Kqq.
      ..rqK11Kqq..`),
    left: grid(`
      .........Rrq..
      ......RRRrq...
      ....RRRrrrq...
      ...RRrrrrrq...
      ..RRrrrrrrqq..
      .RRrrrrrrrqq..
      RrqqqRrrrrqq..
      ..kkkkRrrrqq..
      ..kikkRrrqqq..
      ..kIkkrrrqqq..
      ..111Krrqqq...
      ...1Krrqqq....`),
    up: grid(`
      .....Rr.....
      ....RRrq....
      ....RRrqq...
      ...RRrrqrq..
      ..RRrrrqrqq.
      .RRrrrrqrrq.
      .Rrrrrqrrrqq
      RRrrrrqrrqqq
      Rrrrrrqrrqqq
      rrrrrqrrqqqq
      .qrrrqrqqqq.
      ..qqqqqqqq..`),
  },
  torso: {
    down: grid(`
      .Rrrryrrq.
      RrrqKKqrqq
      .rqoK1Kqq.
      .rK1oKKKq.
      .rnnnpmmq.
      rqK1KKKKqq`),
    left: grid(`
      ..Rrrrrq.w
      .Rrrrrqqo4
      ..Krrrqqon
      ..1Krrqqon
      ..nnrrqqn.
      ..KKrqrqqq`),
    up: grid(`
      .Rrrrrw4w.
      RRrrrpoonq
      .Rrrpoonq.
      .Rrpoonqq.
      .rrqnnrqq.
      rrqrrqrqqq`),
  },
};

/**
 * Returns the bow with its string drawn back `pull` pixels, and an arrow if `nocked`. It is drawn aimed left
 * in a square centred on the grip and then rotated, so that all views match.
 */
export function aimedBow(view: View, pull: number, nocked: boolean, fletching = 'r'): Gear {
  const bow = new Picture(25, 25)
    .line([14, 5], [14 + pull, 12], 'w')
    .line([14, 19], [14 + pull, 12], 'w')
    .stamp(BOW, 10, 4);
  if (nocked) bow.stamp(ARROW.recoloured('r', fletching).outlined(), 3 + pull, 10);
  if (pull === 5) bow.centre(GLINT, 9, 12);
  const turned = bow.turned({ down: 3, left: 0, up: 1 }[view]);
  return (frame, [x, y]): void => void frame.centre(turned, x, view === 'up' ? y - 10 : y);
}

export function shootingFrames(archer: Figure, view: View, fletching = 'r'): Picture[] {
  return [1, 3, 5, 0].map((pull, step) =>
    drawPose(archer, view, {
      lean: [0, -1, -1, 1][step] ?? 0,
      crouch: step === 2 ? 1 : 0,
      legs: 'brace',
      mood: 'fierce',
      hand: ({ down: [0, -3], left: [-9, -8], up: [0, -12] } as const)[view],
      offHand: view === 'left' ? [pull, -8] : [view === 'up' ? -7 : 7, -8 - Math.floor(pull / 2)],
      gear: aimedBow(view, pull, pull > 0, fletching),
    }),
  );
}

export function drawArcher(): Picture {
  return actorSheet(SMALL_FRAME, (view) => figureFrames(ARCHER, view, shootingFrames(ARCHER, view)));
}
