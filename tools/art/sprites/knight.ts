// Draws the built-in knight's sprite sheet, with sword and shield.

import { grid, type Picture, type Point } from '../picture.ts';
import { actorSheet, SMALL_FRAME, type View } from './actor.ts';
import { GLINT } from './effects.ts';
import { drawPose, figureFrames, type Figure, type Gear, type Pose } from './figure.ts';

const SHIELD_FACE = grid(`
  wwyyyyyyyypp
  wRRRRwwrrrqo
  yRrrrwwrrrqo
  yRwwwwww44qo
  yRwwwww444qo
  yRrrrw4qrrqo
  yrrrrw4qrqqo
  .yrrrw4qrqo.
  .yrrr44qqqo.
  ..yrrrqqqo..
  ...pprqoo...
  .....po.....`).outlined();

const SHIELDS: Readonly<Record<View, Picture>> = {
  down: SHIELD_FACE,
  left: grid(
    '..wyp .wRyo wRRyo yRwyo yRwyo wwwyo w44yo yrwyo yr4yo yr4yo yrqyo yrqpo .yqpo .pqpo ..ppo ...o.',
  ).outlined(),
  up: grid(`
    .wwyyyyyyyyyypp.
    wyoonoonoonoonpo
    yoonoonoonoonnno
    y44333333322221o
    yoonoonoonoonnno
    yoonoonoonoonnno
    yoonoonoonoonnno
    yoonoonoonoonnno
    y44333333322221o
    yoonoonoonoonnno
    .yonoonoonoonno.
    .yonoonoonoonno.
    ..ppnoonoonnoo..
    ....ppppoooo....`).outlined(),
};

/** The middle of the shield's bottom edge, as an offset from the feet. */
const SHIELD_OFFSETS: Readonly<Record<View, Point>> = { down: [3, 2], left: [-8, 0], up: [-4, -4] };

/** The sword points up, and its grip is 4 px below its middle. */
const SWORD = grid('..w.. .ww3. .w43. .w43. .w43. .w43. .w43. .w43. yyypo ..n.. ..n.. ..y..').outlined();
/** The offset from the grip to the sword's middle, for each quarter turn. */
const GRIP_TO_MIDDLE: readonly Point[] = [
  [0, -4],
  [4, 0],
  [0, 4],
  [-4, 0],
];

/**
 * Returns a pose with shield and sword. The sword is turned clockwise from upright by `quarters` right
 * angles.
 */
function armedPose(view: View, hand: Point, quarters = 0, glints = false): Pose {
  const [shieldX, shieldY] = SHIELD_OFFSETS[view];
  const [dx, dy] = GRIP_TO_MIDDLE[quarters] ?? [0, 0];
  const gear: Gear = (frame, [x, y]) => {
    frame.stand(SHIELDS[view], x - hand[0] + shieldX, y - hand[1] + shieldY);
    frame.centre(SWORD.turned(quarters), x + dx, y + dy);
    if (glints) frame.centre(GLINT, x + dx * 2, y + dy * 2);
  };
  return { hand, gear };
}

const KNIGHT: Figure = {
  frame: SMALL_FRAME,
  legInks: 'K21',
  sleeveInk: '1',
  handInk: '3',
  eyeInks: { calm: 'yR', fierce: 'wr', shut: 'K1' },
  carry: (view) =>
    view === 'left' ? armedPose(view, [6, -6]) : armedPose(view, [view === 'up' ? 9 : -9, -7]),
  head: {
    down: grid(`
      w............4
      w4..........43
      w4..332221..43
      .w43432221143.
      ..3432yp1113..
      ..3322yp111K..
      ..yyyyyppooo..
      ..2kikkkkikK..
      ..2kiIkkIikK..
      ..3222kk111K..
      ..2221kk11KK..`),
    left: grid(`
      .......w......
      .......w4.....
      ....3322w4....
      ...34322w43...
      ..y3432w443K..
      ..y33224431K..
      ..yyyyyppooo..
      ..kkikk2111K..
      ..kkiIk2111K..
      ..k3222211KK..
      ..k222111KKK..`),
    up: grid(`
      w............4
      w4..........43
      w4..332221..43
      .w43432221143.
      ..3432221113..
      ..332222111K..
      ..yyyyyppooo..
      ..322221111K..
      ..22221111KK..
      ..11111KKKKK..
      ..32222111KK..`),
  },
  torso: {
    down: grid('.4322222211K 43322221121K .21K2211K1K. ...22111K... ..nnnyymmm.. ..3221111K..'),
    left: grid('.243321v. 2243221vu 212211vvu 21111Kvuu ynnnmmvuu 32211Kvuu'),
    up: grid('.43VVvvvu21. 432VVvvvu21K .2VVvvvvuuK. ..Vvvuvvuu.. ..Vvvuvvuu.. ..vvuuvuuu..'),
  },
};

/** The sword hand's position as the knight lifts the sword, draws it back, holds it and strikes. */
const HANDS: Readonly<Record<View, readonly Point[]>> = {
  down: [
    [-9, -10],
    [-9, -13],
    [-9, -15],
    [-7, -9],
  ],
  left: [
    [6, -9],
    [7, -12],
    [8, -14],
    [-3, -8],
  ],
  up: [
    [9, -6],
    [10, -5],
    [10, -4],
    [8, -14],
  ],
};
const STRIKE_QUARTERS: Readonly<Record<View, number>> = { down: 2, left: 3, up: 0 };

function attackFrames(view: View): Picture[] {
  return HANDS[view].map((hand, step) =>
    drawPose(KNIGHT, view, {
      lean: [0, -1, -1, 2][step] ?? 0,
      crouch: step === 2 ? 1 : 0,
      legs: 'brace',
      mood: 'fierce',
      ...armedPose(view, hand, step === 3 ? STRIKE_QUARTERS[view] : 0, step === 2),
    }),
  );
}

export function drawKnight(): Picture {
  return actorSheet(SMALL_FRAME, (view) => figureFrames(KNIGHT, view, attackFrames(view)));
}
