// Draws the head and body of Vesper, the giant moth who is the final boss.

import { grid, Picture } from '../../picture.ts';
import { withMirrorImage } from './symmetry.ts';

const HEAD = withMirrorImage(
  grid(`
    .........w
    ......w.ww
    ....wwwwww
    ...wwwwwww
    ..wwwwwwwV
    .wwwwwwwVv
    .wwwwwwwwV
    wwwwwwwwww
    wwwwwwwwww
    wwwwwwwwww
    swwwwwwwww
    .swwwwwwww
    .sswwwwwww
    ..ssswwwww
    ....ssswww
    .......sss`),
)
  .outlined()
  // A dark line under the chin would read as a grin.
  .mapped((ink, _, y) => (ink === 'k' && y > 6 ? (y > 12 ? 'p' : 'o') : ink));

const RUFF = withMirrorImage(
  grid(`
    .....w..ww......
    ..w..wwwwws.....
    ..wwwwwwsss.....
    ...wwwwsssP.....
    wwwwwsssssP.....
    .wwwwwwssPP.....
    ..swwwsssPp.....
    .wwwssssPPp.....
    wwwwwwsssPpp....
    .sswwssssPPpppp.
    ..Psswwsssspppp.
    ..swwwwsPssPPPPp
    .swwwssPswsssPss
    .sssPPPswwssPsww
    ...Pp.swwssPswww
    ......swsPPpswww
    ......sPp.pPssww
    ......P....pPssw
    .............Pss
    ...............P`),
).outlined();

const ABDOMEN = withMirrorImage(
  grid(`
    ..uuuuuuu
    .uuuuuuuu
    .vvuuqqqq
    vVvuqqrrr
    vvuqrrRRR
    uuqrrRRRR
    sPqrRRRRR
    VvqrRRRRR
    VvqrRRRRR
    vuqrRRRRR
    sPqrrRRRR
    .VvqrrRRR
    .vvuqrrRR
    .sPuuqqrr
    ..VsPPuqq
    ..vVvvsss
    ...vvvvvv
    ....ssPvv
    .....wsss
    ......wss
    ........s`),
  'V',
  'v',
).outlined();

const FLAMES = [
  '....y... ...yy... ...yyy.. .y.ywy.. .yywwyy. yywwwwyy yywwwwyy .ywwwwy. ..yyyy..',
  '..y..... ....y... ...yyy.. ..yywyy. .yywwyy. .ywwwwy. yywwwwyy yywwwwyy ..yyyy..',
  '...y.... ...yy... ..yyy... ..ywyy.y .yywwyyy yywwwwyy yywwwwy. .ywwwwy. ..yyyy..',
  '........ .....y.. ..y.yy.. ..yyyy.. .yywwyy. .ywwwwyy yywwwwyy yywwwwy. ..yyyy..',
].map(grid);

const ANTENNAE = {
  raised: grid(`
    ww..y.........
    ywwyy.y.......
    .Rywwyy.y.....
    yyRRywyyy.....
    .yyyRywyy.y...
    ..R.yRywyyy...
    ...yyyRywyy...
    ....R.yRwyy...
    .....yyyRwyy..
    ......R.yRwy..
    ........yyRw..
    .........R.w..
    ...........Pw.
    ............w.
    ............Pw`),
  drooping: grid(`
    ......y.y.y.....
    ....yyyyyyyy....
    ..y.ywwwwwwyy...
    .yywwRyRyRRww...
    .ywRyRyRyR..Pw..
    ywRyR.R.R....Pw.
    wRyR..........w.
    wR............Pw`),
};

/** Each is the eye on the left. */
const EYES = {
  calm: grid('kk..... .kkkk.. .kwwuk. .kwwuuk .kuuuuk .kvvuvk ..kVcVk ...kkk.'),
  fierce: grid('kk..... .kkk... .kRkkk. .kywRkk .kywyRk .kRyyRk ..kRRrk ...kkk.'),
  hurt: grid('....... ....... .kk.... ..kkk.. ....kkk ..kkk.. .kk.... .......'),
  sad: grid('.....k. ...kk.. ....... .kkkkkk kkwwuuk .kvvuvk ..kccck ...kkk.'),
  dizzy: grid('....... ..kkkk. .k....k .k.kk.k .k.k..k .k..kk. ..k.... ...kkk.'),
  asleep: grid('....... ....... ....... k...... .k....k .kk..kk ..kkkk. .VV....'),
};

const PAW = grid('vv... uvv.. .uvvV ..uuv').outlined();

export interface HeadPose {
  readonly eyes: keyof typeof EYES;
  readonly antennae?: keyof typeof ANTENNAE;
  /** Pixels by which the antennae are lowered. */
  readonly sway?: number;
  /** Pixels by which the head sinks into the ruff. */
  readonly headSink?: number;
}

/**
 * Draws the abdomen and paws. Here and in `drawBust`, `x` and `y` are the point between the roots of the
 * wings. `flicker` picks the frame of the flame, and without it there is no flame.
 */
export function drawBelly(frame: Picture, x: number, y: number, flicker?: number): void {
  const flame = flicker === undefined ? undefined : FLAMES[flicker % FLAMES.length];
  frame.stand(flame ? ABDOMEN : ABDOMEN.recoloured('qrR', 'Psw'), x, y + 30);
  if (flame) frame.centre(flame, x, y + 16);
  frame.stamp(PAW, x - 13, y + 7).stamp(PAW.mirrored(), x + 6, y + 7);
}

/** Draws the ruff, antennae, head and face. */
export function drawBust(frame: Picture, x: number, y: number, pose: HeadPose): void {
  const { eyes, antennae = 'raised', sway = 0, headSink = 0 } = pose;
  const chin = y + 2 + headSink;
  const antenna = ANTENNAE[antennae].outlined();
  const top = chin - 13 - antenna.height + sway;
  frame.stand(RUFF, x, y + 11);
  frame.stamp(antenna, x - 2 - antenna.width, top).stamp(antenna.mirrored(), x + 2, top);
  frame.stand(HEAD, x, chin);
  const eye = EYES[eyes];
  // A glint stays on the side of the light, so an open eye is not simply mirrored.
  const rightEye = eye.mirrored();
  if (eyes === 'calm') rightEye.stamp(grid('wwu wwu'), 2, 2).stamp(grid('u'), 1, 3);
  frame.stamp(eye, x - 9, chin - 12).stamp(rightEye, x + 2, chin - 12);
  frame.box(x - 1, chin - 4, 2, eyes === 'hurt' || eyes === 'dizzy' ? 2 : 1, eyes === 'asleep' ? 'S' : 'q');
}
