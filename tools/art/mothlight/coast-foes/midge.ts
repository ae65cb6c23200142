// Draws the midge: a needle, two red eyes and a blur of wings.

import { grid, type Picture } from '../../picture.ts';
import { FORWARD, type View } from '../../sprites/actor.ts';
import { canvas, overShadow, shattered, type Clips } from './frames.ts';

const BODIES: Readonly<Record<View, Picture>> = {
  down: grid('..PP.. .pyyp. .1111. wr11wr rq11rq .K11K. ..4... ..w... ..w...').outlined(),
  up: grid('..w... r.11.r q1221q .1111. .yyPp. .KKKK. .yPpp. ..KK..').outlined(),
  left: grid('.....221..... ...wr2111yKy. ww4rq111KPKPp ....KK.K.pKp.').outlined(),
};
const WINGS: readonly Picture[] = [
  grid('ww... wwc.. .wcc. ..cc. ....c').outlined('a'),
  grid('..... ..... ..... wwwc. .wccc').outlined('a'),
];

function drawMidge(view: View, beat: number, isFierce = false, lean = 0): Picture {
  const wing = WINGS[beat % 2] ?? canvas();
  const [x, y] = [24 + FORWARD[view][0] * lean, 29 + FORWARD[view][1] * lean + (beat >> 1)];
  const art = canvas();
  if (view === 'left') art.stand(wing.mirrored(), x + 3, y - 1);
  else art.stand(wing, x - 5, y).stand(wing.mirrored(), x + 4, y);
  art.centre(isFierce ? BODIES[view].recoloured('K12rqpP', 'qrRyyRR') : BODIES[view], x, y);
  return overShadow(isFierce ? art.recoloured('ac', 'qy') : art, 3);
}

export function midgeClips(view: View): Clips {
  const hover = [0, 1, 2, 3].map((beat) => drawMidge(view, beat));
  return {
    idle: hover,
    run: hover,
    warn: [drawMidge(view, 0, true, -2), drawMidge(view, 1, true, -3)],
    attack: [drawMidge(view, 1, true, 3)],
    dodge: [4, 7, 3].map((lift, beat) => overShadow(drawMidge(view, beat).recoloured('_', '.'), 2, lift)),
    hurt: [drawMidge(view, 1, false, -3)],
    defeated: shattered(drawMidge(view, 0), 28),
  };
}
