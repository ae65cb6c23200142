// Draws the beetle enemy's frames.

import { grid, Picture, type Point } from '../../picture.ts';
import { FORWARD, shadowedFrame, SMALL_FRAME, type View } from '../../sprites/actor.ts';
import { withMirrorImage } from './symmetry.ts';

const SHELL_BACK = grid(`
  ....PPpnpo....
  ..PPsPpnppoo..
  .PswsPpnpPoon.
  .PwsPppnpPoon.
  PPsPppomppoonn
  pPPpppompooonn
  pppppoomooonnm
  opppooomoonnnm
  .oooonnmnnnnm.
  ..nnnnmmmmmm..`);
const HORN = withMirrorImage(grid('w... ww.. .www ..ww ...w ...w ..ww'), 'w', 's').outlined();
const FACE = withMirrorImage(grid('..3322 .32222 3ii222 2iii11 .21111 ..w1..'), '32', '21').outlined();

/** The ink `i` marks an eye, and is replaced according to the mood. */
const BODIES: Readonly<Record<View, Picture>> = {
  down: new Picture(20, 20)
    .stand(SHELL_BACK.outlined(), 10, 15)
    .stand(FACE, 10, 20)
    .stand(HORN.cropped(0, 0, 10, 8), 10, 14),
  up: new Picture(20, 22)
    .stand(HORN, 10, 9)
    .stand(FACE.recoloured('i', '2'), 10, 14)
    .stand(SHELL_BACK.outlined(), 10, 21),
  left: grid(`
    w..w..................
    ww.w4.................
    .www4......PPPpp......
    ..w4.....PPswsPppo....
    ..w4....nPswsPPppoo...
    ..w43.33nPPsPPpppoon..
    ..ww33222nPPppppooon..
    ...w32222npppppooonnm.
    ...22ii21Knoooooonnnm.
    ...21ii11Knnnnnnnnmmm.
    ..w.111KKKKmmmmmmmmm..
    ...4.KKK..KKKKKKKK....`).outlined(),
};

const BOTH_FLANKS = [-12, -8, -4].flatMap((y): Point[] => [
  [-6, y],
  [5, y],
]);
/** Where each leg joins the body, as an offset from the feet. */
const HIPS: Readonly<Record<View, readonly Point[]>> = {
  down: BOTH_FLANKS,
  up: BOTH_FLANKS,
  left: [
    [-4, -4],
    [1, -4],
    [6, -4],
  ],
};
const PUFF = grid('.ww. www4 .443').outlined('3');

interface BeetlePose {
  /** Which set of legs is forward: -1, 0 or 1. */
  readonly gait?: number;
  /** Pixels towards the facing direction. */
  readonly lean?: number;
  /** Pixels above the resting position. */
  readonly height?: number;
  readonly mood?: 'calm' | 'fierce' | 'shut';
  /** How far behind the beetle its dust has been kicked. Without it, there is no dust. */
  readonly dust?: number;
}

function drawBeetle(view: View, pose: BeetlePose = {}): Picture {
  const { gait = 0, lean = 0, height = 0, mood = 'calm', dust } = pose;
  const [dx, dy] = FORWARD[view];
  const x = SMALL_FRAME.feet[0] + dx * lean;
  const y = SMALL_FRAME.feet[1] + dy * lean - height;
  const legs = new Picture(32, 32);
  HIPS[view].forEach(([hipX, hipY], n) => {
    const swing = gait * ((view === 'left' ? n : n + (n >> 1)) % 2 ? 1 : -1);
    const toe: Point =
      view === 'left' ? [hipX + n - 1 + swing * 2, -2] : [hipX + Math.sign(hipX) * 3, hipY + 1 + swing];
    legs.line([x + hipX, y + hipY], [x + toe[0], y + toe[1]], 'p');
  });
  const inks = { calm: 'yPpon', fierce: 'wRrrq', shut: 'kPpon' }[mood];
  const frame = shadowedFrame(SMALL_FRAME, 10)
    .stamp(legs.outlined(), -1, -1)
    .stand(BODIES[view].recoloured('iPpon', inks), x, y - (view === 'left' ? 2 : 0));
  if (dust === undefined) return frame;
  if (view === 'left') return frame.centre(PUFF, 27 + (dust >> 1), 26 - dust * 2);
  return frame.centre(PUFF, 16 + gait * (10 + dust), view === 'down' ? 13 - dust : 26 + dust);
}

function drawUpturned(height: number, gait: number): Picture {
  const side = drawBeetle('left', { gait, mood: 'shut' }).recoloured('_', '.');
  return shadowedFrame(SMALL_FRAME, 10).stamp(side.turned(2), 0, 11 - height);
}

export function beetleFrames(view: View): Picture[] {
  const poses: BeetlePose[] = [
    {},
    { height: -1 },
    { gait: 1 },
    { height: 1 },
    { gait: -1 },
    { height: 1 },
    { mood: 'fierce', gait: 1, lean: -1, dust: 0 },
    { mood: 'fierce', gait: -1, lean: -1, dust: 2 },
    { mood: 'fierce', gait: 1, lean: -2, height: -1, dust: 3 },
    { mood: 'fierce', gait: -1, lean: 3, height: 1 },
    { mood: 'shut', lean: -2, height: 2, gait: 1 },
    { mood: 'shut', lean: -1 },
  ];
  return [
    ...poses.map((pose) => drawBeetle(view, pose)),
    drawUpturned(6, 1),
    drawUpturned(0, -1),
    drawUpturned(0, 1),
  ];
}
