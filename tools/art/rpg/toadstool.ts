// Draws the toadstool, which swells and then spits a spore.

import { grid, Picture } from '../picture.ts';
import { shadowedFrame, SMALL_FRAME, type View } from '../sprites/actor.ts';
import {
  feetOf,
  isFierce,
  MONSTER_POSES,
  sheared,
  stretched,
  strideOf,
  type MonsterPose,
} from './monster.ts';

const CAP = grid(`
  .......RRRRrr.......
  .....RRwwRRrrrr.....
  ...RRRwwwsRrrwwrq...
  ..RRRRRssRrrrwssrq..
  .RwwRRRRRrrrrrrrrqq.
  .wwsRRrrrrwwrrrrrqq.
  RRssrrrrrwwwsrrrwsqq
  rrrrrrrrrrssrrqqsSqq
  qrrrrrqqqqqqqqqqqqqq
  .qqqoooooooooonnqqq.`);
const STALK = grid(`
  .SSSSSSSSSS.
  .ssssssssSS.
  .wwwwwsssSS.
  wwwwwwssssSS
  wwwwwsssssSS
  swwssssssSSS
  ssssssssSSSo
  .SSSSSSSSSo.`);
const FACES = {
  calm: grid('km....mk .k....k. .k....k. ........ ...mm...'),
  puffed: grid('km....mk .rk..kr. ........ RR.mm.RR RR.mm.RR'),
  spitting: grid('km....mk .rk..kr. ..kkkk.. ..kuuk.. ..kvvk..'),
  hurt: grid('k......k .kk..kk. k......k ...kk... ..k..k..'),
};
const FOOT = grid('.ss. sSSo');
const SPORES = grid('V...........v... .........V...... ...v...........V');

function faceOf({ hurt, striking, warning }: MonsterPose): Picture {
  if (hurt) return FACES.hurt;
  if (striking) return FACES.spitting;
  return warning ? FACES.puffed : FACES.calm;
}

function drawToadstool(view: View, pose: MonsterPose): Picture {
  const { beat, warning = 0, striking, fallen = 0 } = pose;
  const [x, y] = feetOf(view, pose);
  const stride = strideOf(pose);
  const stalk = STALK.cropped(0, 0, STALK.width, STALK.height);
  if (view === 'down') stalk.stamp(faceOf(pose), 2, 1);
  if (view === 'left') stalk.stamp(faceOf(pose).cropped(3, 0, 5, 5), 0, 1);
  const cap = stretched(
    isFierce(pose) ? CAP.recoloured('Rrq', 'Vvu') : CAP,
    Math.min(warning, 2) * 2,
    striking ? -2 : warning,
  );
  const sink = fallen ? fallen * 3 - 2 : pose.moving ? 1 - (beat % 2) : warning ? 0 : beat % 2;
  const body = new Picture(30, 25)
    .stand(FOOT, 11, 25 - Math.max(0, stride))
    .stand(FOOT, 19, 25 - Math.max(0, -stride))
    .stand(stalk.cropped(0, fallen * 2, STALK.width, STALK.height - fallen * 2), 15, 23)
    .stand(fallen ? stretched(cap, fallen * 2, -fallen) : cap, 15, 15 + sink + fallen);
  const tilt = view === 'left' ? -(pose.lean ?? 0) : stride * 2;
  const frame = shadowedFrame(SMALL_FRAME, 8).stand(sheared(body, tilt).outlined(), x, y + 1);
  return warning > 1 || fallen > 1 ? frame.centre(SPORES, 16, fallen ? 16 - fallen * 2 : 5 - warning) : frame;
}

export function toadstoolFrames(view: View): Picture[] {
  return MONSTER_POSES.map((pose) => drawToadstool(view, pose));
}
