// Draws the fogling, a scrap of sea fog with a stolen fish. Its columns are the same as the slime's.

import { SHADOW } from '../../palette.ts';
import { grid, Picture, sheet } from '../../picture.ts';
import { ball, row } from '../town/shading.ts';
import { drawStreetLamp } from '../town/street.ts';
import { FISH } from './tackle.ts';

const SLY = grid('kk....kk kyk..kyk .kk..kk.');
const FIERCE = grid('kk......kk kyyk..kyyk .kyk..kyk. .......... ..kkkkkk.. ..kwkkwk.. ...kkkk...');
const ASLEEP = grid('a..a.a..a .aa...aa.');
const WINCING = grid('k......k .kk..kk. k......k');

/** `swell` is how many pixels its puffs have spread, and `beat` moves them and its tail. */
function cloud(swell: number, beat: number, ramp: string, size = 9): Picture {
  const body = new Picture(30, 28);
  body.centre(ball(4, 4, ramp), 19 + (beat % 3), 23).centre(ball(6, 5, ramp), 16 + (beat % 2), 21);
  for (let puff = 0; puff < 6; puff++) {
    const angle = ((puff + beat / 4) * Math.PI) / 3;
    const [x, y] = [15 + Math.cos(angle) * (5 + swell), 13 + Math.sin(angle) * (3 + swell)];
    body.centre(ball(size, size, ramp), Math.round(x), Math.round(y));
  }
  return (size < 9 ? body : body.centre(ball(13, 11, ramp.slice(1)), 15, 13)).outlined('a');
}

function frame(body: Picture, lift = 0): Picture {
  return new Picture(32, 32).oval(16, 28, 7, 2.5, SHADOW).stamp(body, 0, -lift);
}

/** Draws a street lamp with a fogling wrapped round its glass, in four frames. */
export function drawFoggedLamp(): Picture {
  const frames = [0, 1, 2, 3].map((beat) =>
    new Picture(32, 48)
      .stand(drawStreetLamp(), 16, 48)
      .stamp(cloud(0, beat, 'Bcww').centre(ASLEEP, 16, 14), 0, 4 + (beat >> 1)),
  );
  return row(0, ...frames);
}

export function drawFogling(): Picture {
  const fish = FISH.recoloured('4321', 'SRrq');
  const drifting = [0, 1, 0, 1, 2, 3].map((beat) =>
    frame(cloud(0, beat, 'Bcww').centre(SLY, 16, 12).centre(fish, 16, 18), beat >> 1),
  );
  const angry = [1, 2, 3, 1].map((swell, beat) => frame(cloud(swell, beat, 'uvVV').centre(FIERCE, 16, 14)));
  const hurt = [0, 2].map((beat) => frame(cloud(0, beat, 'cwww').centre(WINCING, 16, 13)));
  const parting = [7, 5, 3].map((size) =>
    frame(cloud(9 - size, size, 'Bcww', size).centre(fish, 16, 28 - size)),
  );
  return sheet(32, [[...drifting, ...angry, ...hurt, ...parting]]);
}
