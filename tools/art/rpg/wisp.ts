// Draws the fire wisp, which flares violet before it throws an ember.

import { Canvas } from '../mothlight/pictures/canvas.ts';
import { grid, Picture } from '../picture.ts';
import { shadowedFrame, SMALL_FRAME, type View } from '../sprites/actor.ts';
import { feetOf, isFierce, MONSTER_POSES, sheared, stretched, type MonsterPose } from './monster.ts';

/** The tongues of each beat, from the left side of the ball to its right. */
const TONGUES = [
  '~0,11 3,6 5,10 ~5,4 10,0 ~9,6 12,9 14,5 ~18,11',
  '~0,12 1,8 5,10 ~8,6 7,1 ~12,4 12,9 15,7 ~18,12',
  '~0,10 4,4 6,9 ~9,6 12,1 ~14,6 13,10 17,8 ~17,12',
  '~1,12 2,7 5,9 ~4,4 8,1 ~9,6 11,8 13,3 ~18,10',
];
const FACES = {
  calm: grid('qq....qq qwq..qwq .qq..qq. ........ ..q.qq.. ...q....'),
  fierce: grid('kk....kk kyk..kyk .kk..kk. ........ ..kkkk.. ..kyyk..'),
  hurt: grid('q......q .qq..qq. q......q ........ ...qq... ...qq...'),
};
const SPARKS = [grid('R....... .......y'), grid('......R. .y......')];

function drawFlame(beat: number): Picture {
  const shape = new Canvas(18, 23).fill('r', `1,15 ${TONGUES[beat]} 17,15 ~17,23 9,23 ~1,23 1,15`);
  const isInside = (x: number, y: number, margin: number): boolean =>
    [-margin, margin].every((dx) => shape.isOpaque(x + dx, y)) &&
    shape.isOpaque(x, y - margin * 2) &&
    shape.isOpaque(x, y + Math.ceil(margin / 2));
  return shape.mapped((ink, x, y) => {
    if (!isInside(x, y, 1)) return ink;
    if (!isInside(x, y, 3)) return 'R';
    return isInside(x, y, 5) && y > 14 ? 'w' : 'y';
  });
}

function drawWisp(view: View, pose: MonsterPose): Picture {
  const { beat, warning = 0, fallen = 0 } = pose;
  const [x, y] = feetOf(view, pose);
  const fierce = isFierce(pose);
  const swell = fallen ? -4 * fallen : ([0, -2, 2, 4][warning] ?? 0);
  const tilt = view === 'left' ? ((pose.moving ?? pose.striking) ? 4 : 1) : 0;
  const flame = sheared(stretched(drawFlame(beat), swell, Math.min(swell, 2)), tilt);
  const face = FACES[pose.hurt ? 'hurt' : fierce ? 'fierce' : 'calm'];
  const bottom = y - 2 - (beat >> 1) * (fierce ? 0 : 1);
  const frame = shadowedFrame(SMALL_FRAME, 6 - fallen).stand(
    (fierce ? flame.recoloured('rRy', 'vVw') : flame).outlined(fierce ? 'u' : 'q'),
    x,
    bottom + 1,
  );
  if (view !== 'up' && fallen < 2) frame.stand(face, x - (view === 'left' ? 2 : 0), bottom - 3);
  return frame.centre(SPARKS[beat % 2] ?? new Picture(0, 0), x, 3 + fallen * 3);
}

export function wispFrames(view: View): Picture[] {
  return MONSTER_POSES.map((pose) => drawWisp(view, pose));
}
