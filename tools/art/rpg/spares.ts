// Draws the crab and the ghost, which the chapter leaves for an author to use.

import { withMirrorImage } from '../mothlight/cast/symmetry.ts';
import { grid, Picture } from '../picture.ts';
import { shadowedFrame, SMALL_FRAME, type View } from '../sprites/actor.ts';
import {
  feetOf,
  isFierce,
  MONSTER_POSES,
  sheared,
  stretched,
  strideOf,
  upsideDown,
  type MonsterPose,
} from './monster.ts';

const SHELL = grid(`
  ....RRRRRrrr....
  .R.RssRRRRrrr.r.
  .RRswsRRRrrrrrq.
  RRRssRRRrrrRrrqq
  rRRRRRRrrrrrrqqq
  rrRrrrrrrrrrqqqq
  .qrrrrrrqqqqqqq.
  ...qqqqqqqqqq...`);
const BELLY = grid('sssmmsSS .sSSSSS.');
const CLAWS = {
  shut: grid('..Rs.. .RsqR. RsRqRr RRRqrr RRrrrq .rrrq. ..rq..').outlined(),
  open: grid('.s...s. Rs...Rr RRw.wRr RRR.Rrr RRRrrrq .rrrrq. ..rqq..').outlined(),
};

function drawCrab(view: View, pose: MonsterPose): Picture {
  const { beat, warning = 0, striking, hurt, fallen } = pose;
  const stride = strideOf(pose);
  const turn = view === 'left' ? -2 : 0;
  const body = new Picture(30, 24);
  for (const side of [-1, 1]) {
    const x = side < 0 ? 14 : 15;
    body
      .line([x + side * 7, 18], [x + side * 11, 20 + stride * side], 'R')
      .line([x + side * 6, 20], [x + side * 8, 22 - Math.max(0, stride * side)], 'r');
  }
  body.stand(SHELL, 15, 21);
  if (view !== 'up') body.stand(BELLY, 15 + turn, 21);
  const eye = grid(
    view === 'up' ? 'RR Rr .r .r' : hurt ? 'RR kk .r .r' : isFierce(pose) ? 'ky yk .r .r' : 'ww wk wk .r',
  );
  body.stand(eye, 12 + turn, 14).stand(eye.mirrored(), 18 + turn, 14);
  const claw = warning ? CLAWS.open : CLAWS.shut;
  const clawY = striking ? 24 : 18 - warning * 2 + (warning ? 0 : beat % 2);
  const reach = striking ? 5 : 10;
  const crab = body
    .outlined()
    .stand(claw, 16 - reach + (striking ? turn * 2 : 0), clawY)
    .stand(claw.mirrored(), 16 + reach + turn, clawY);
  const [x, y] = feetOf(view, pose);
  const frame = shadowedFrame(SMALL_FRAME, 11);
  return fallen ? frame.stand(upsideDown(crab), x, y + (fallen === 1 ? 3 : 9)) : frame.stand(crab, x, y + 2);
}

const SHEET = withMirrorImage(
  grid(`
    .....www
    ...wwwww
    ..wwwwww
    .wwwwwww
    .wwwwwww
    cwwwwwww
    cwwwwwww
    cwwwwwww
    cwwwwwww
    ccwwwwww
    ccwwwwww
    cccwwwww
    Bcccwwcc
    BccccccB`),
  'c',
  'B',
).mapped((ink, x, y) => (ink === 'w' && x + y / 3 > 14 ? 'c' : ink));
const HEMS = [
  grid('BBccBBccBBcBBBBb BBc..BcB..BBB.Bb B.....B....B...b'),
  grid('BBccBBccBBcBBBBb .BccB.BcBB.BBBb. ..B.....B....B..'),
];
const GHOST_FACES = {
  calm: grid('.KK..KK. .KK..KK. .Ku..uK. ........ ...KK... ........ ........'),
  fierce: grid('KK....KK KrK..KrK .KK..KK. ........ .KKKKKK. .KqrrqK. ..KrrK..'),
  hurt: grid('K......K .KK..KK. K......K ........ ..K.KK.. ...K.... ........'),
};
const GHOST_ARM = grid('ww.. wwww cwww .ccc').outlined('a');

function drawGhost(view: View, pose: MonsterPose): Picture {
  const { beat, warning = 0, fallen = 0 } = pose;
  const [x, y] = feetOf(view, pose);
  const body = new Picture(16, 17).stamp(SHEET).stamp(HEMS[beat % 2] ?? SHEET, 0, 14);
  const face = GHOST_FACES[pose.hurt ? 'hurt' : isFierce(pose) ? 'fierce' : 'calm'];
  if (view !== 'up') body.stamp(face, view === 'left' ? 1 : 4, 4);
  const shape = sheared(stretched(body, fallen * 2, warning - fallen * 4), view === 'left' ? -3 : 0);
  const bottom = fallen ? y : y - 3 - (beat >> 1);
  const frame = shadowedFrame(SMALL_FRAME, 6);
  const armY = bottom - 6 - warning * 3;
  if (!fallen) frame.stand(GHOST_ARM, x - 10, armY);
  if (!fallen && view !== 'left') frame.stand(GHOST_ARM.mirrored(), x + 10, armY);
  frame.stand(shape.outlined('a'), x, bottom);
  return isFierce(pose) ? frame.recoloured('cBba', 'Vvuk') : frame;
}

export function crabFrames(view: View): Picture[] {
  return MONSTER_POSES.map((pose) => drawCrab(view, pose));
}

export function ghostFrames(view: View): Picture[] {
  return MONSTER_POSES.map((pose) => drawGhost(view, pose));
}
