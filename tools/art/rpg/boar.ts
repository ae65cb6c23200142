// Draws the boar, which paws the ground and then charges.

import { withMirrorImage } from '../mothlight/cast/symmetry.ts';
import { grid, Picture } from '../picture.ts';
import { shadowedFrame, SMALL_FRAME, type View } from '../sprites/actor.ts';
import { DUST, feetOf, isFierce, MONSTER_POSES, strideOf, upsideDown, type MonsterPose } from './monster.ts';

/** `M` marks the mane and `i` the eye, which both turn red in anger. */
const BODIES: Readonly<Record<View, Picture>> = {
  down: withMirrorImage(
    grid(`
      ........M
      ......M.M
      ....oooMM
      ...opppMM
      nn.ppPpoM
      nSnoppoMM
      nSSnoooMM
      .nSopppoM
      .nopPPppM
      .nomppppo
      .noikmppp
      wnooioppp
      wnoooSsss
      wwnoSsmss
      .wwnSSmSS
      ..4wmSSSS
      ....mmmmm`),
    'Ppo',
    'pon',
  ),
  up: withMirrorImage(
    grid(`
      w.n.....M
      wnon.ooMM
      .nooopppM
      ..nooooMM
      ..opppoMM
      .opPPppoM
      .opPpppMM
      oppppppoM
      opppppooM
      oopppoooM
      ooooooooo
      nooppoooo
      nooooooon
      nnoooonnn
      .nnnnnnnm
      ..mmnnmmm`),
    'Ppo',
    'pon',
  ).stamp(grid('.P Pp p. pp MM'), 8, 10),
  left: grid(`
    ..........M..M...........
    ......n..MMMMMM.M........
    .....nSn.MMMMMMMMM.M.....
    .....nSSnMoMMoMMMMMM.....
    ....oonSnoppoppoMoooon...
    ...opPPonpPPPppppppooon.p
    ...pmmPpopPpppppppoooonp.
    ..opikpponppppooooooonn..
    sSpwpppoonooooooooonnnn..
    Smowmooonmoooooonoonnnm..
    SSowwmoonmooonnnnnoonmm..
    .mmmwwwnmnnnnnnnnmnnnmm..
    ..nnnmmmm.nnnmmmmmnnmm...
    ...........mmmmmmmmmm....`),
};

const LEG = grid('onn onn nnm KKK');

function drawLegs(view: View, stride: number): Picture {
  const legs = new Picture(26, 7);
  if (view !== 'left') {
    return legs.stamp(LEG, 6, 2 - Math.max(0, stride * 2)).stamp(LEG, 17, 2 - Math.max(0, -stride * 2));
  }
  const far = LEG.recoloured('on', 'nm');
  return legs
    .stamp(far, 11 + stride, 1)
    .stamp(far, 16 - stride, 1)
    .stamp(LEG, 8 - stride * 2, 2)
    .stamp(LEG, 19 + stride * 2, 2);
}

function drawBoar(view: View, pose: MonsterPose): Picture {
  const { beat, warning, striking, hurt, fallen } = pose;
  const [x, y] = feetOf(view, pose);
  const pawing = beat % 2 ? 1 : -1;
  const stride = isFierce(pose) ? pawing : strideOf(pose);
  const inks = isFierce(pose) ? 'ry' : hurt ? 'mm' : 'mw';
  const bob = (pose.moving ?? striking) ? -(beat % 2) : beat % 2;
  const boar = new Picture(26, 24)
    .stand(drawLegs(fallen ? 'left' : view, stride), 13, 24)
    .stand(BODIES[fallen ? 'left' : view].recoloured('Mi', inks), 13, warning ? 20 : 20 + bob)
    .outlined();
  const frame = shadowedFrame(SMALL_FRAME, view === 'left' || fallen ? 12 : 10);
  if (fallen) return frame.stand(upsideDown(boar), x, y + (fallen === 1 ? 2 : 8));
  if (warning ?? striking) {
    if (view === 'left') frame.centre(DUST, 28, 27 - beat * 2);
    else frame.centre(DUST, 16 + pawing * 12, view === 'down' ? 16 - beat : 25 + beat);
  }
  return frame.stand(boar, x, y + 2);
}

/** The last frame is the second stride of the charge. */
export function boarFrames(view: View): Picture[] {
  return [...MONSTER_POSES, { beat: 1, striking: true, lean: 2 }].map((pose) => drawBoar(view, pose));
}
