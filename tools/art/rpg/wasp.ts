// Draws the wasp, which rears up and points its sting before it darts.

import { withMirrorImage } from '../mothlight/cast/symmetry.ts';
import { grid, Picture } from '../picture.ts';
import { shadowedFrame, SMALL_FRAME, type View } from '../sprites/actor.ts';
import { GLINT } from '../sprites/effects.ts';
import { feetOf, isFierce, MONSTER_POSES, upsideDown, type MonsterPose } from './monster.ts';

const HEADS: Readonly<Record<View, Picture>> = {
  down: withMirrorImage(grid('.K... ..K.. ..yyy .yyww wiiyy iiiIy .iIyy ..RyR ...K.')),
  left: grid('K.K.... .K.K... ..yyyy. .ywwyyR ywiiyyR yiiIyRR .yIIyR. K.RRR..'),
  up: withMirrorImage(grid('.K... ..K.. ..yyy .ywwy iyyyy Iyyyy .RyyR ..RRR'), 'w', 'y'),
};
const ABDOMEN = grid(`
  ..K11K..
  .ywyyyR.
  K11KKKKK
  ywyyyyRR
  .K1KKKK.
  .yyyyRR.
  ..KKKK..
  ...w4...
  ...w....`);
const HANGING_ABDOMEN = grid(`
  .11K......
  1KKKywy...
  .KKywy1K..
  ...yy1KKy.
  ....KKKyyR
  ....KKyyRK
  .....yRRKK
  ......KKK.
  ......w4..
  .....w....`);
const AIMED_ABDOMEN = grid(`
  ...........11K
  ..........1KKK
  .....y1Kywy.K.
  ...Kywy1KyyR..
  www1yyKKKyyR..
  ..4KyRKKyyRR..
  .....RKKRRR...`);
const WINGS = [
  grid('.ww.... wwww... wwcww.. cwwcww. .cwwcw. ..ccwcw ....ccc'),
  grid('......... ......... ......... ......... .wwwww... wwwccwww. cwwwwcccw .ccccc.cc'),
];

function drawBody(view: View, pose: MonsterPose): Picture {
  const fierce = isFierce(pose);
  const head = HEADS[view].recoloured('iI', pose.hurt ? 'KK' : fierce ? 'rq' : 'vu').outlined();
  const wing = (WINGS[pose.beat % 2] ?? grid('.')).outlined('a');
  const body = new Picture(28, 24);
  if (view === 'left') {
    body.stamp(wing.mirrored(), 10, 0).stamp(wing.mirrored(), 14, 2);
    if (fierce) body.stamp(AIMED_ABDOMEN.outlined(), 3, 11);
    else body.stamp(HANGING_ABDOMEN.outlined(), 11, 9);
    body.stamp(head, fierce ? 9 : 5, fierce ? 2 : 3);
  } else {
    const abdomen = ABDOMEN.outlined();
    body.stamp(wing, 11 - wing.width, 2).stamp(wing.mirrored(), 17, 2);
    if (view === 'up') body.stand(head, 14, 12).stand(abdomen, 14, fierce ? 19 : 21);
    else body.stand(abdomen, 14, fierce ? 23 : 21).stand(head, 14, 13);
  }
  return fierce ? body.recoloured('yRw', 'Rrw') : body;
}

function drawWasp(view: View, pose: MonsterPose): Picture {
  const [x, y] = feetOf(view, pose);
  const frame = shadowedFrame(SMALL_FRAME, 5);
  const body = drawBody(view, pose);
  if (pose.fallen) return frame.stand(upsideDown(body), x, y + Math.min(pose.fallen, 2) * 3 - 2);
  frame.stand(body, x, y - (pose.striking ? 0 : 2) - (pose.moving ? pose.beat >> 1 : 0));
  if (pose.warning === 3) frame.centre(GLINT, view === 'left' ? 6 : 16, view === 'left' ? 18 : 23);
  return frame;
}

export function waspFrames(view: View): Picture[] {
  return MONSTER_POSES.map((pose) => drawWasp(view, pose));
}
