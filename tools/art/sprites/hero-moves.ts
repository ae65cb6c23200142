// Draws the hero's moves that use no sword, and assembles the hero's sheet.

import { CLEAR } from '../palette.ts';
import { grid, Picture, type Point } from '../picture.ts';
import { actorSheet, FORWARD, shadowedFrame, type View } from './actor.ts';
import { GLINT } from './effects.ts';
import { drawPose, figureFrames, type Gear, type Pose } from './figure.ts';
import { chargeFrames, HERO, slashFrames, spinFrames, thrustFrames } from './hero.ts';

const [FEET_X, FEET_Y] = HERO.frame.feet;

const BALL_FROM_SIDE = grid(`
  ....wwww44.....
  ..Ry4wwBBBBb...
  .RyyRo4cBBBbb..
  RRyRRRoBBBBbba.
  RyyRRRoBcBbbnm.
  RRRRRoSkBBbknmb
  .RRoRSskBbknmba
  RRoSsmskssk444a
  .oSssSkksk4443.
  ..oSSk44444433.
  ....konn4333...
  ....oonnnm.....`);
const BALL_OF_HAIR = grid(`
  ....BBBBbb....
  ..BBwwww44bb..
  .cBwRRyRRo4ba.
  cBBRRyyRRRobba
  BBRRyyRRRRRoba
  BkRRyRRRRRRoka
  skRRRRRRoRRokS
  skRoRRRoRRookS
  .kRRoRRoRoook.
  ..oRoRooRoon..
  ...oonoonon...
  .....nonn.....`);
const BALL_OF_BACK = grid(`
  ...oon..onn...
  ..4onn44nnm3..
  .B444444433ba.
  cBnnnnnnmmmmba
  cBBBnoBBBbbbba
  BcBBBnoBBbbbaa
  BBBBBBnobbbbaa
  sBBwwwBnoy4baS
  .Bwwwwww4y44a.
  ..Rowwww44on..
  ...RRoRRoon...
  .....Roon.....`);
const BALL_OF_BOOTS = grid(`
  .....RRRo.....
  ...RRyyRRoo...
  ..RRoSssSoon..
  .BkoSmssmSnkb.
  cBk444kk443kba
  Bssk44kk43kSSa
  Bkoopnkkoopnka
  .koponkkoponk.
  .koonnkkoonnk.
  ..knnmbbnnmk..
  ...BBbbbbaa...
  .....bbaa.....`);
const DUST = grid('.ww. www4 .443').outlined('3');

/** The hero dives, turns over in four frames, and lands in a crouch. */
function rollFrames(view: View): Picture[] {
  const [dx, dy] = FORWARD[view];
  const balls = {
    down: [BALL_OF_HAIR, BALL_OF_BACK, BALL_OF_BOOTS.turned(2), BALL_OF_BOOTS],
    left: [4, 3, 2, 1].map((quarters) => BALL_FROM_SIDE.turned(quarters)),
    up: [BALL_OF_BACK.turned(2), BALL_OF_BOOTS.turned(2), BALL_OF_HAIR.turned(2), BALL_OF_HAIR],
  }[view];
  const turning = balls.map((ball, step) => {
    const frame = shadowedFrame(HERO.frame);
    const behind = 10 + step * 2;
    if (step < 3)
      frame.centre(
        DUST,
        FEET_X - dx * behind + dy * (step % 2 ? 5 : -5),
        FEET_Y - 3 - dy * (dy > 0 ? behind + 3 : step + 3),
      );
    return frame.stand(ball.outlined(), FEET_X, FEET_Y - ([2, 1, 0, 0][step] ?? 0));
  });
  return [
    drawPose(HERO, view, { ...reaching(view, -6), lean: 2, crouch: 3, legs: 'stride', mood: 'fierce' }),
    ...turning,
    drawPose(HERO, view, { crouch: 2, legs: 'brace' }),
  ];
}

/** Both hands held out in front, at a height measured from the feet. */
function reaching(view: View, y: number): Pose {
  if (view === 'left') return { hand: [-7, y], offHand: [-9, y - 1] };
  const side = view === 'down' ? -1 : 1;
  if (view === 'up') return { hand: [8, y - 6], offHand: [-8, y - 6] };
  const bothHands: Gear = (frame, [x, handY]) => {
    const hand = grid('ss sS').outlined();
    frame.centre(hand, x, handY).centre(hand, x + 8, handY);
  };
  return { hand: [side * 4, y + 1], offHand: [-side * 4, y + 1], gear: bothHands };
}

const SHIELDS: Readonly<Record<View, Picture>> = {
  down: grid(`
    wwwwww4443
    wBBBwybba3
    wBcBwybba3
    wwwwwyyyR3
    4yyyyyRRR2
    4BBByRbaa2
    .4BByRba2.
    ..3byRa2..
    ...3322...`),
  left: grid('..ww4 .wBb3 .wBb3 wwyR3 yyRR3 .4Bb2 .4Bb2 .4Ba2 .4ba2 ..3a2 ...2.'),
  up: grid(`
    wwwwww4443
    wpooonoon3
    wpmmmmmnn3
    wponoonnn3
    4ponoonnm2
    4ommmmmnm2
    .4ononnm2.
    ..3onnm2..
    ...3322...`),
};

function guardFrames(view: View): Picture[] {
  const hands: Readonly<Record<View, readonly [Point, Point]>> = {
    down: [
      [5, -5],
      [1, -7],
    ],
    left: [
      [-6, -7],
      [-9, -10],
    ],
    up: [
      [-8, -12],
      [-7, -19],
    ],
  };
  return hands[view].map(([x, y], step) => {
    const shield = new Picture(48, 48).centre(SHIELDS[view].outlined(), FEET_X + x, FEET_Y + y + step);
    const figure = drawPose(HERO, view, {
      legs: 'brace',
      mood: 'fierce',
      crouch: step,
      offHand: view === 'up' ? [-8, y + 4] : [x, y],
    });
    return view === 'up' ? shield.stamp(figure) : figure.stamp(shield);
  });
}

const RAISED_ARM = grid('.ss sss sS. w4. cB. cB. BB. BB. BBb .Bb ..b').outlined();

/** Draws a pose with each arm straight up, less the pixels in `drops`. The arms are drawn over the head. */
function armsUp(view: View, pose: Pose, drops: readonly [number, number] = [0, 0]): Picture {
  const tucked: Pose =
    view === 'left' ? { hand: [1, -11], offHand: [0, -11] } : { hand: [0, -11], offHand: [0, -11] };
  const figure = drawPose(HERO, view, { ...pose, ...tucked });
  const arm = (drop: number): Picture =>
    new Picture(5, 14)
      .stamp(RAISED_ARM.cropped(0, 0, 5, 7), 0, drop)
      .stamp(RAISED_ARM.cropped(0, 6 + drop, 5, 7), 0, 6 + drop);
  const x = FEET_X + FORWARD[view][0] * (pose.lean ?? 0);
  const y = FEET_Y - 22 + (pose.crouch ?? 0) + FORWARD[view][1] * (pose.lean ?? 0);
  if (view === 'left') {
    return new Picture(48, 48)
      .stamp(arm(0), x - 9, y - 1)
      .stamp(figure)
      .stamp(arm(0).mirrored(), x, y);
  }
  return figure.stamp(arm(drops[0]), x - 10, y).stamp(arm(drops[1]).mirrored(), x + 5, y);
}

function liftFrames(view: View): Picture[] {
  return [
    drawPose(HERO, view, { ...reaching(view, -6), lean: 1, crouch: 3, legs: 'brace' }),
    drawPose(HERO, view, { ...reaching(view, -9), lean: -1, crouch: 1, legs: 'brace', mood: 'shut' }),
    armsUp(view, {}),
  ];
}

function carryFrames(view: View): Picture[] {
  return [
    armsUp(view, { legs: 'stride', crouch: 1 }),
    armsUp(view, { legs: 'pass' }),
    armsUp(view, { legs: 'counter', crouch: 1 }),
  ];
}

function throwFrames(view: View): Picture[] {
  return [
    armsUp(view, { lean: -2, legs: 'brace', mood: 'fierce' }),
    drawPose(HERO, view, { ...reaching(view, -10), lean: 2, crouch: 1, legs: 'stride', mood: 'fierce' }),
  ];
}

const MOTE = grid('.c. cwc .c.');
const FLARE = grid(`
  .....c.....
  .c...w...c.
  ....cwc....
  ...cwwwc...
  ..cwwwwwc..
  cwwwwwwwwwc
  ..cwwwwwc..
  ...cwwwc...
  ....cwc....
  .c...w...c.
  .....c.....`);

/** Light gathers round the hero in two frames, and then leaves the hands. */
function castFrames(view: View): Picture[] {
  const gathering = [14, 10].map((radius, step) => {
    const frame = drawPose(HERO, view, { ...reaching(view, -7), lean: -1, crouch: step, mood: 'shut' });
    for (let i = 0; i < 4; i++) {
      const angle = ((i + 0.5 + step * 0.3) * Math.PI) / 2;
      const [x, y] = [Math.round(Math.cos(angle) * radius), Math.round(Math.sin(angle) * radius)];
      frame.centre(step ? GLINT.recoloured('y', 'c') : MOTE, FEET_X + x, FEET_Y - 10 + y);
    }
    return frame;
  });
  const [x, y] = ({ down: [0, 0], left: [-16, -9], up: [0, -26] } as const)[view];
  const release = drawPose(HERO, view, { ...reaching(view, -9), lean: 1, legs: 'brace', mood: 'fierce' });
  return [...gathering, release.centre(FLARE, FEET_X + x, FEET_Y + y)];
}

/** Seen from behind, and with no shadow, since the hero is off the ground. */
function climbFrames(): Picture[] {
  return [
    armsUp('up', { legs: 'stride' }, [0, 5]),
    armsUp('up', { legs: 'pass', crouch: 1 }, [2, 2]),
    armsUp('up', { legs: 'counter' }, [5, 0]),
  ].map((frame) => frame.recoloured('_', CLEAR));
}

/** The hero rising and falling, with no shadow. */
function jumpFrames(view: View): Picture[] {
  const spread = (y: number): Pose =>
    view === 'left'
      ? { hand: [7, y + 2], offHand: [-8, y] }
      : { hand: [view === 'down' ? -9 : 9, y], offHand: [view === 'down' ? 9 : -9, y] };
  return [
    drawPose(HERO, view, { ...spread(-7), legs: 'stride' }),
    drawPose(HERO, view, { ...spread(-12), legs: 'brace' }),
  ].map((frame) => frame.recoloured('_', CLEAR));
}

/** src/content/built-in/sprites.ts refers to these frames by column. */
export function drawHero(): Picture {
  return actorSheet(HERO.frame, (view) => [
    ...figureFrames(HERO, view, slashFrames(view, 1)),
    ...slashFrames(view, -1),
    ...[thrustFrames, chargeFrames, spinFrames, rollFrames, guardFrames].flatMap((draw) => draw(view)),
    ...[liftFrames, carryFrames, throwFrames, castFrames].flatMap((draw) => draw(view)),
    ...climbFrames(),
    ...jumpFrames(view),
  ]);
}
