// Draws the lurker: a mound of earth, and the ringed worm that bursts out of it.

import { noise } from '../../noise.ts';
import { grid, type Picture } from '../../picture.ts';
import { withMirrorImage } from '../cast/symmetry.ts';
import { ball } from '../town/shading.ts';
import { canvas, dazed, EYES, overShadow, type Clips } from './frames.ts';

const FLESH = 'qrSSs';
const CLOD = grid('po on').outlined('m');
const FEELER = grid('y. Ry .R .r .r').outlined();
const MAW = withMirrorImage(grid('..qqq .qwqw qwkkk qkkkk qwkkr .qwqw ..qqq'));

function drawEarth(width: number, height: number, seed: number): Picture {
  return ball(width, height, 'mnoop', (x, y) => noise(x >> 1, y >> 1, seed) * 2 - 1).outlined();
}

function withClods(art: Picture, spread: number, height: number): Picture {
  for (const side of [-1, 1])
    art
      .centre(CLOD, 24 + side * spread, 38 - height)
      .centre(CLOD, 24 + side * (spread - 4), 39 - height * 2 + side);
  return art;
}

function drawMound(beat: number, isFierce = false): Picture {
  const x = 24 + (isFierce ? beat * 2 - 1 : 0);
  const art = canvas();
  const feeler = isFierce ? FEELER.recoloured('yR', 'wr') : FEELER;
  art.stand(feeler, x - 3, 32 + (beat % 2) - (isFierce ? 3 : 0));
  art.stand(feeler.mirrored(), x + 3, 33 - (beat % 2) - (isFierce ? 3 : 0));
  art.stand(drawEarth(isFierce ? 20 : 16, isFierce ? 12 : 8, beat), x, 40);
  if (isFierce) art.stamp(grid('...r...r.. r..Rr.rR.r .rRyyRyRr. ..r.Ryr... ....r.r...'), x - 5, 30);
  return overShadow(withClods(art, 11 + (beat % 2), isFierce ? 4 + beat * 2 : beat % 2), 10);
}

function drawWorm(height: number, sway: number, isBiting = false): Picture {
  const art = canvas()
    .stand(drawEarth(20, 8, 5), 24, 40)
    .oval(24, 35, 7, 2.5, 'k');
  for (let up = 0; up < height; up += 3)
    art.stand(
      ball(10, 7, up % 2 ? 'rSSs' : 'SSssw').outlined('q'),
      24 + Math.round(sway * (up / height) ** 2),
      38 - up,
    );
  const [x, y] = [24 + sway, 33 - height];
  art.stand(FEELER, x - 4, y - 4).stand(FEELER.mirrored(), x + 4, y - 4);
  art.centre(ball(14, 12, FLESH).outlined(), x, y);
  if (isBiting) art.centre(MAW, x, y);
  else
    art
      .centre(EYES.shut, x - 3, y - 1)
      .centre(EYES.shut, x + 3, y - 1)
      .stamp(grid('kwkkwk .kqqk.'), x - 3, y + 3);
  return overShadow(art.stand(drawEarth(18, 3, 2), 24, 41), 11);
}

export function lurkerClips(): Clips {
  return {
    idle: [0, 2].map((beat) => drawMound(beat)),
    run: [0, 1, 2, 3].map((beat) => drawMound(beat)),
    warn: [drawMound(0, true), drawMound(1, true)],
    attack: [8, 17, 14].map((height, beat) =>
      withClods(drawWorm(height, 0, true), 13 + beat * 3, 9 - beat * 3),
    ),
    open: dazed(9, (beat) => drawWorm(11, [-3, 0, 3, 0][beat] ?? 0)),
    dig: [drawWorm(7, 0, true), drawWorm(2, 0, true), drawMound(1)],
    hurt: [drawWorm(13, 5), drawWorm(10, -3)],
    defeated: [drawWorm(10, 5), drawWorm(5, 8), drawWorm(1, 10)],
  };
}
