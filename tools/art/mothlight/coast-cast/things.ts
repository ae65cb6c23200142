// Draws the knot, the chime and Tansy's ferry.

import { noise } from '../../noise.ts';
import { grid, Picture } from '../../picture.ts';
import { shadowedFrame, SMALL_FRAME } from '../../sprites/actor.ts';
import { onRoundShadow } from '../../sprites/footing.ts';
import { Canvas, over } from '../pictures/canvas.ts';

/** The third notch is the deepest, as the third blow is the one that breaks it. */
const STUMP = grid(`
  ...o..........on....
  ..oon.PPPPPp.onm....
  ..onnPPpppPPponm.HG.
  ...oPPpPPPpPppm.HGf.
  ...oPpPPopPpppmnnf..
  ...opPppppppponmm...
  ...oonpppppoonnm....
  ...onoonmnonmnnm....
  ..oomwmonwmonwwmm...
  ..onmsmonsmonwsmm...
  ..onmPmonsmnnssmm...
  ..oonmnonPmnnsPmm...
  ..onoonmnmnnmPpmm...
  .oGgonmoonmnnmpmmm..
  .GgonnmonnmmnnmmGgm.
  oonnmmoonmmmnnnmgfmm
  onm.mmonnmmm.nnmm.mm
  .......nm.....mm....`);
const SPLINTER = grid('sP. .on ..m');

/** Two idle frames, then four of the stump as it splits. */
export function knotFrames(): Picture[] {
  const [x, y] = SMALL_FRAME.feet;
  const stirred = STUMP.mapped((ink, u, v) => (u > 15 && v < 4 ? STUMP.at(u, v - 1) : ink));
  const breaking = [0, 1, 2, 3].map((step) => {
    const frame = shadowedFrame(SMALL_FRAME, 9 - step * 2);
    if (step < 3) {
      const left = STUMP.cropped(0, step * 6, 10, 18 - step * 6).outlined();
      const right = STUMP.cropped(10, step * 6, 10, 18 - step * 6).outlined();
      frame.stand(left, x - 6 - step, y).stand(right, x + 6 + step, y);
    }
    for (let chip = step; chip < 8; chip++) {
      const reach = 5 + step * 2 + noise(chip, 1) * 3;
      frame.centre(
        SPLINTER.turned(chip + step).outlined(),
        Math.round(x + Math.cos(chip * 2.4) * reach),
        Math.round(y - 15 + Math.sin(chip * 2.4) * reach * 0.7 + step * step * 0.6),
      );
    }
    return frame;
  });
  return [...[STUMP, stirred].map((stump) => onRoundShadow(stump.outlined(), 10)), ...breaking];
}

const POST = grid(`
  .PPPPPPPppppppo.
  Ppoooooooooonnnm
  .pn..........on.
  ${'.pn..........on. .on..........om. '.repeat(6)}
  4432........3321
  3321........2211`);
const BELL = grid(`
  ....p...
  ...yyp..
  ..ywyRo.
  ..ywyRo.
  ..ywyRo.
  .yywyRRo
  yyyyRRoo
  .mmrqmm.
  ...rq...`);
const RINGING = grid('.w w. w. w. .w');

/** The bell at rest, then swung to the left and to the right. */
export function chimeFrames(): Picture[] {
  return [0, -1, 1].map((swing) => {
    const bell = new Picture(16, 9, (x, y) => BELL.at(x - 4 - Math.round((swing * y) / 2.5), y));
    const frame = onRoundShadow(POST.outlined(), 9).stand(
      (swing ? bell.recoloured('yRo', 'wyR') : bell).outlined(),
      16,
      22,
    );
    if (swing) frame.stamp(RINGING, 4 + swing, 13).stamp(RINGING.mirrored(), 26 + swing, 13);
    return frame;
  });
}

export const FERRY_FRAME = 48;
const LANTERN = grid('..p.. .ypo. yppoo ywwyR ywyyR .yRR. .poo.');

function drawBoat(flicker: boolean): Picture {
  const boat = new Canvas(FERRY_FRAME, FERRY_FRAME)
    .fill('g', '6,31 42,28 ~40,40 29,41 13,41 ~7,40 6,31')
    .fill(over('g', 'f'), '4,37 ~24,42 43,33 43,44 4,44')
    .stroke('w', '7,35 ~10,37 16,37 27,37 ~36,37 40,32')
    .fill('P', '6,27 ~8,23 16,23 26,23 ~37,23 43,28 ~37,36 26,36 16,36 ~8,36 6,32')
    .fill('n', '8,28 ~9,25 16,25 26,25 ~35,25 39,28 ~35,34 26,34 16,34 ~9,34 8,31')
    .fill(over('n', 'm'), '6,23 42,23 42,29 ~30,26 22,27 6,28')
    .stroke(over('n', 'o'), '9,30 36,30|10,32 33,32')
    .fill('p', '12,25 15,25 15,34 12,34|24,25 27,25 27,34 24,34')
    .stroke('s', '12,25 12,33|24,25 24,33|7,26 ~9,23 16,23 26,23')
    .stamp(grid('.sPPp. s.op.p Pp..po .ppoo.'), 17, 27)
    .stampOutlined(new Canvas(48, 48).stroke('P', '22,33 15,39').fill('p', '11,41 15,38 17,40 13,43'), 'm')
    .stroke('p', '38,28 38,13 ~38,10 34,11')
    .stroke('n', '39,27 39,13')
    .stamp(flicker ? LANTERN.recoloured('R', 'y') : LANTERN, 31, 12);
  return boat.outlined().cropped(1, 1, FERRY_FRAME, FERRY_FRAME);
}

/** The boat bobs while a ripple spreads from it. */
export function ferryFrames(): Picture[] {
  return [0, 1, 1, 0].map((dip, step) =>
    new Canvas(FERRY_FRAME, FERRY_FRAME)
      .disc('_', 24, 39, 20, 6)
      .stroke(
        step < 2 ? 'w' : 'c',
        `${5 - step},37 ~${5 - step},42 ${10 - step},43|${43 + step},35 ~${42 + step},41 ${35 + step},43`,
      )
      .stroke('c', `${19 + step},44 ${27 + step},44`)
      .stamp(drawBoat(step % 2 === 1), 0, dip),
  );
}
