// Draws the built-in slime's sprite sheet.

import { grid, type Picture } from '../picture.ts';
import { actorSheet, FORWARD, shadowedFrame, SMALL_FRAME, type View } from './actor.ts';

const ROUND = grid(`
  .......VV.....
  .....VVVv.....
  ...VVVVVVvv...
  ..VwwVVVVVvv..
  .VwwVVVVVVvvv.
  .VwVVVVVVVvvv.
  VVVVVVVVVvvvvu
  VVVVVVVVvvvvvu
  vVVVVVvvvvvVvu
  vvvvvvvvvvVVuu
  .uvvvvvVVVvuu.
  ..uuuuuuuuuu..`);

const SQUAT = grid(`
  ........VV......
  .....VVVVvv.....
  ...VwwVVVVVvv...
  ..VwwVVVVVVvvv..
  .VVwVVVVVVVvvvu.
  VVVVVVVVVVvvvvvu
  VVVVVVVVvvvvvVvu
  vvVVVvvvvvvvVVuu
  uvvvvvvvvVVVvuuu
  .uuuuuuuuuuuuuu.`);

const FLAT = grid(`
  ......VVVVvv......
  ...VwwwVVVVVvvv...
  .VVwwVVVVVVVVvvvu.
  VVVVVVVVVVVVvvvvvu
  VVVVVVVVVvvvvvvVvu
  vvvVVvvvvvvvvVVvuu
  uvvvvvvvvVVVVvuuuu
  .uuuuuuuuuuuuuuuu.`);

const TALL = grid(`
  ......V.....
  .....VVv....
  ....VVVv....
  ...VVVVVv...
  ..VwwVVVvv..
  .VwwVVVVVvv.
  .VwVVVVVVvv.
  VVVVVVVVVvvu
  VVVVVVVVvvvu
  VVVVVVVvvvvu
  vVVVVvvvvVvu
  vvvvvvvvVVuu
  .uvvvvVVvuu.
  ..uuvvvuuu..
  ....uuuu....`);

const PUDDLE = grid('....VVVvv....... .VVwwVVVVvvv..Vv vVVVVvvvvvvvu... ..uuuuuuuuu.....');
const DROP = grid('wV Vv').outlined();

const FACES = {
  calm: grid('wk....wk kk....kk kk....kk ...kk...'),
  fierce: grid('kk....kk .kk..kk. .yk..ky. ..kkkk..'),
  shut: grid('k......k .kk..kk. k......k ...kk...'),
};

interface SlimePose {
  readonly face?: keyof typeof FACES;
  /** Pixels above the ground. */
  readonly height?: number;
  /** Pixels towards the facing direction. */
  readonly lean?: number;
}

function drawSlimeFrame(
  view: View,
  shape: Picture,
  { face = 'calm', height = 0, lean = 0 }: SlimePose = {},
): Picture {
  const x = SMALL_FRAME.feet[0] + FORWARD[view][0] * lean;
  const y = SMALL_FRAME.feet[1] + FORWARD[view][1] * lean - height;
  // The slime turns red as it winds up to attack, because a squat alone looks too much like a hop.
  const body = face === 'fierce' ? shape.recoloured('Vvu', 'Rrq') : shape;
  const frame = shadowedFrame(SMALL_FRAME, height > 1 ? 6 : 9).stand(body.outlined(), x, y);
  const chin = y - Math.floor(shape.height / 3);
  if (view === 'down') frame.stand(FACES[face], x, chin);
  if (view === 'left') {
    const left = x - shape.width / 2 + 1;
    frame.stamp(FACES[face].cropped(0, 0, 2, 3), left, chin - 4);
    frame.stamp(FACES[face].cropped(4, 0, 4, 4), left + 2, chin - 4);
  }
  return frame;
}

function drawSplash(spread: number, height: number, puddle: Picture): Picture {
  const [x, y] = SMALL_FRAME.feet;
  const frame = shadowedFrame(SMALL_FRAME, 6).stand(puddle.outlined(), x, y);
  for (const side of [-1, 1]) {
    frame.centre(DROP, x + side * spread, y - height + side);
    frame.centre(DROP, x + side * Math.floor(spread / 2), y - height - 6 - side);
  }
  return frame;
}

export function drawSlime(): Picture {
  return actorSheet(SMALL_FRAME, (view) => [
    drawSlimeFrame(view, ROUND),
    drawSlimeFrame(view, SQUAT),
    drawSlimeFrame(view, SQUAT),
    drawSlimeFrame(view, TALL, { height: 1 }),
    drawSlimeFrame(view, ROUND, { height: 4 }),
    drawSlimeFrame(view, ROUND, { height: 1 }),
    drawSlimeFrame(view, ROUND, { face: 'fierce' }),
    drawSlimeFrame(view, SQUAT, { face: 'fierce', lean: -1 }),
    drawSlimeFrame(view, FLAT, { face: 'fierce', lean: -2 }),
    drawSlimeFrame(view, TALL, { face: 'fierce', lean: 4, height: 3 }),
    drawSlimeFrame(view, TALL, { face: 'shut', lean: -2, height: 1 }),
    drawSlimeFrame(view, SQUAT, { face: 'shut', lean: -1 }),
    drawSlimeFrame(view, FLAT, { face: 'shut' }),
    drawSplash(9, 11, PUDDLE),
    drawSplash(13, 5, grid('.VVVvv.. vVvvvvuu')),
  ]);
}
