// Draws the built-in spear guard's sprite sheet.

import { grid, type Picture, type Point } from '../picture.ts';
import { actorSheet, SMALL_FRAME, type View } from './actor.ts';
import { GLINT } from './effects.ts';
import { drawPose, figureFrames, type Figure, type Gear } from './figure.ts';

const SPEAR = grid(
  '.w. .w. ww3 w43 w43 .3. rrq .o. .o. .o. .o. .o. .o. .o. .o. .o. .n. .n. .n. .3.',
).outlined();

const QUARTER_TURNS_FROM_UP: Readonly<Record<View, number>> = { down: 2, left: 3, up: 0 };

const GUARD: Figure = {
  frame: SMALL_FRAME,
  legInks: 'K32',
  sleeveInk: 'r',
  handInk: '4',
  eyeInks: { calm: 'yR', fierce: 'rr', shut: 'k1' },
  carry: (view) => {
    const upright: Gear = (frame, [x, y]) => void frame.stand(SPEAR, view === 'up' ? x : x - 1, y + 7);
    if (view === 'left') return { offHand: [-8, -8], offGear: upright };
    return { hand: [view === 'up' ? 8 : -8, -8], gear: upright };
  },
  head: {
    down: grid(`
      .....Rr.....
      ....RRrq....
      ....Rrrq....
      ...44rq32...
      ..4ww44332..
      .4ww4443322.
      .4w44443322.
      yyyyyyyppooo
      .3kik43kik1.
      .3kIk43kIk1.
      .43kk32kk21.
      ..33332211..`),
    left: grid(`
      .....RRrr...
      ....RRrrrrq.
      ....Rrrqqrrq
      ...44rq32.qq
      ..4ww44332.q
      .4ww4443322.
      .4w44443322.
      yyyyyyyppoo.
      .4kikk33221.
      .3kIkk32221.
      ..kkk432211.
      ..4333221111`),
    up: grid(`
      .....Rr.....
      ....RRrq....
      ....Rrrq....
      ...4Rrrq2...
      ..4wwrrq32..
      .4ww4rq3322.
      .4w444q3322.
      yyyyyyyppooo
      .3443332221.
      .3333322211.
      .2222221111.
      .3433332221.`),
  },
  torso: {
    down: grid(`
      .w44Rrrq332.
      w443Rrrq2321
      .32kRyyqk21.
      ...3rrrq2...
      ..nnnyymmm..
      ..43rrqq21..`),
    left: grid(`
      .r44w432.
      Rr4w4332.
      Rr333221.
      rq332221.
      ynnnnmmm.
      rq3332211`),
    up: grid(`
      .w44rrrq332.
      w44Rrrrqq321
      .3kRrrrqqk1.
      ..Rrrqrrqq..
      ..Rrrqrrqq..
      ..rrqqrqqq..`),
  },
};

/** Where the spear's tip is in the frame as the guard lowers it, draws it back, holds it and thrusts. */
const TIPS: Readonly<Record<View, readonly Point[]>> = {
  down: [
    [9, 27],
    [9, 24],
    [9, 22],
    [9, 31],
  ],
  left: [
    [4, 21],
    [7, 21],
    [8, 21],
    [0, 21],
  ],
  up: [
    [23, 5],
    [23, 8],
    [23, 9],
    [23, 0],
  ],
};

function levelledSpear(view: View, [x, y]: Point, glints: boolean): Gear {
  const spear = SPEAR.turned(QUARTER_TURNS_FROM_UP[view]);
  return (frame): void => {
    if (view === 'left') frame.stamp(spear, x, y - 2);
    else frame.stamp(spear, x - 2, view === 'up' ? y : y + 1 - spear.height);
    if (glints) frame.centre(GLINT, x, y);
  };
}

function attackFrames(view: View): Picture[] {
  return TIPS[view].map((tip, step) => {
    const thrusts = step === 3;
    const hands: Record<View, Point> = {
      down: thrusts ? [-6, -6] : [-7, -9 - step],
      left: [thrusts ? -3 : 2 + step, -7],
      up: thrusts ? [6, -10] : [7, -7],
    };
    return drawPose(GUARD, view, {
      lean: [0, -1, -2, 2][step] ?? 0,
      crouch: step === 0 ? 0 : 1,
      legs: 'brace',
      mood: 'fierce',
      hand: hands[view],
      gear: levelledSpear(view, tip, step === 2),
    });
  });
}

export function drawGuard(): Picture {
  return actorSheet(SMALL_FRAME, (view) => figureFrames(GUARD, view, attackFrames(view)));
}
