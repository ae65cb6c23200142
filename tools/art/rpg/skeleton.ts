// Draws the skeleton, which carries a round shield and a rusty cleaver.

import { grid, Picture, type Point } from '../picture.ts';
import { shadowedFrame, SMALL_FRAME, type View } from '../sprites/actor.ts';
import { GLINT } from '../sprites/effects.ts';
import { drawPose, figureFrames, type Figure, type Gear, type Pose } from '../sprites/figure.ts';

const SHIELD = grid(`
  ..33322..
  .3popon1.
  3ppoponn1
  3po4w2on1
  3po432on1
  2po221nn1
  2oononnm1
  .1ononm1.
  ..11111..`).outlined();
const SHIELD_EDGE = grid('..332. .3ppo1 .3pon1 4w2on1 w32on1 321on1 .2onn1 .2onm1 ..111.').outlined();
const CLEAVER = grid('..w4 .w43 w4o3 w433 .43o w432 w4o2 .432 pppo .n.. .n..').outlined();

/** Where the weapon hand and the shield are at rest, as offsets from the feet. */
const HANDS: Readonly<Record<View, readonly [Point, Point]>> = {
  down: [
    [-8, -7],
    [5, -7],
  ],
  left: [
    [7, -6],
    [-8, -7],
  ],
  up: [
    [8, -8],
    [-6, -9],
  ],
};

/** `turns` is the number of right angles that the blade is turned clockwise from upright. */
function armed(view: View, hand = HANDS[view][0], turns = 0, shieldAt = HANDS[view][1]): Pose {
  const drawShield: Gear = (frame, [x, y]) => void frame.centre(view === 'left' ? SHIELD_EDGE : SHIELD, x, y);
  const blade = CLEAVER.cropped(0, 0, 6, 22).turned(turns);
  return {
    hand,
    offHand: shieldAt,
    offGear: drawShield,
    gear: (frame, [x, y]): void => {
      if (view !== 'up') drawShield(frame, [x - hand[0] + shieldAt[0], y - hand[1] + shieldAt[1]]);
      frame.centre(blade, x, y);
    },
  };
}

const SKELETON: Figure = {
  frame: SMALL_FRAME,
  legInks: '4w3',
  sleeveInk: '4',
  handInk: 'w',
  eyeInks: { calm: 'kr', fierce: 'ry', shut: 'kk' },
  carry: (view) => armed(view),
  head: {
    down: grid(`
      ...wwww44...
      .wwwwww3444.
      wwwwwww43443
      wwwwwww44443
      wkkkww4kkk43
      4kiIkw4kIik3
      4kkkk44kkkk3
      .4ww4kk4443.
      ..3w444433..
      ...wkwk4k...
      ...444333...`),
    left: grid(`
      ...wwww44...
      .wwwwww3444.
      wwwwwww43443
      wwwwwww44443
      wkkkww444443
      4kIikw444433
      4kkkk4444333
      k4ww4443332.
      ww444K3332..
      wkwkk43.....
      .44433......`),
    up: grid(`
      ...wwww44...
      .wwww3ww444.
      wwwwww344443
      wwwww3434443
      wwwww4444443
      4ww444444433
      444444444333
      .3444443333.
      ..33333322..
      ....K43K....
      .....43.....`),
  },
  torso: {
    down: grid('vvvvvvuu wvuw4uu3 Kwww443K .KKw4KK. .www443. .uvuuuu.'),
    left: grid('.vvvvuu. ww44uvuu .KKK3uvu .ww43.uu ..K43..u .uvuuu..'),
    up: grid('vvvvvvuu vvvvvuuu Kvuvuu3K .vKu4uK. .www443. .uvuuuu.'),
  },
};

function attackFrames(view: View): Picture[] {
  const [[x]] = HANDS[view];
  const fierce: Pose = { mood: 'fierce', legs: 'brace' };
  const raised = (height: number): Picture =>
    drawPose(SKELETON, view, { ...fierce, lean: -1, ...armed(view, [x + Math.sign(x), -height]) });
  const blows = {
    down: armed(view, [-4, -7], 2),
    left: armed(view, [-4, -6], 3, [4, -7]),
    up: armed(view, [5, -16]),
  };
  return [
    raised(11),
    raised(15),
    raised(16).centre(GLINT, 17 + x + Math.sign(x), 3),
    drawPose(SKELETON, view, { ...fierce, lean: 1, crouch: 1, ...blows[view] }),
  ];
}

function drawBones(skullHeight: number): Picture {
  const bones = grid('w.....w4..4..w .w44.w..443w4. 4w.4ww44w.44.4').outlined();
  return shadowedFrame(SMALL_FRAME, 11)
    .stand(SHIELD, 23, 26)
    .stand(bones, 14, 29)
    .stand(SKELETON.head.down.recoloured('iI', 'kk').outlined(), 13, 27 - skullHeight);
}

/** The last frame is the guard. */
export function skeletonFrames(view: View): Picture[] {
  const shieldAt = ({ down: [0, -8], left: [-9, -12], up: [-7, -16] } as const)[view];
  return [
    ...figureFrames(SKELETON, view, attackFrames(view)).slice(0, 12),
    ...[9, 4, 0].map(drawBones),
    drawPose(SKELETON, view, { legs: 'brace', crouch: 2, ...armed(view, HANDS[view][0], 0, shieldAt) }),
  ];
}
