// Draws the prism, a crystal with an eye in it, and its glare. It is violet, since a waystone is blue.

import { CLEAR, rampInk } from '../../palette.ts';
import { grid, Picture, type Point } from '../../picture.ts';
import { encodeLayers, glow, polygon } from '../../sprites/bullets.ts';
import { pink } from '../cast/bullets.ts';
import { canvas, overShadow, shattered, type Clips } from './frames.ts';

const EYE = grid('..kkkk.. .kwrrwk. kwrkkrwk .kwrrwk. ..kkkk..');
const SHUT_EYE = grid('kk....kk ..kkkk.. kk....kk');
const MOUNT = grid(
  'y..........p yP........po .yPP....poo. ..yyPPppoo.. ....Ppon.... ...yPppon...',
).outlined();
const MOTE = grid('.V. VwV .V.').outlined('u');

/** `turn` moves the edges between the facets, from 0 to 1. */
function drawCrystal(turn: number, ramp: string): Picture {
  return new Picture(14, 23, (x, y) => {
    const across = (x - 6.5) / (y < 12 ? 0.8 + y * 0.58 : 7.2 - (y - 12) * 0.64);
    if (Math.abs(across) > 1) return CLEAR;
    const facet = (across + 1) * 1.2 + turn;
    const isEdge = facet % 1 < 0.16 && y < 12;
    return rampInk(ramp, isEdge ? 4 : 4 - Math.floor(facet) - (y > 11 ? 1 : 0));
  }).outlined();
}

function drawPrism(beat: number, ramp = 'uuvVw', moteRadius = 0, eye = EYE): Picture {
  const y = 21 + (beat >> 1);
  const art = canvas()
    .stand(MOUNT, 24, 41)
    .centre(drawCrystal(beat / 4, ramp), 24, y)
    .centre(eye, 24, y);
  for (let n = 0; moteRadius > 0 && n < 4; n++) {
    const angle = (n * Math.PI) / 2 + moteRadius / 6;
    art.centre(
      MOTE,
      Math.round(24 + moteRadius * Math.cos(angle)),
      Math.round(y + moteRadius * Math.sin(angle)),
    );
  }
  return overShadow(art, 8);
}

export function prismClips(): Clips {
  const turning = [0, 1, 2, 3].map((beat) => drawPrism(beat));
  return {
    idle: turning,
    run: turning,
    warn: [17, 14, 11, 9].map((radius, beat) => drawPrism(beat, 'qrRyw', radius)),
    attack: [drawPrism(0, 'VVwww'), drawPrism(1, 'uvVVw')],
    hurt: [drawPrism(0, 'K1234', 0, SHUT_EYE), drawPrism(2, 'uuvVw', 0, SHUT_EYE)],
    defeated: shattered(drawPrism(0), 24),
  };
}

export function encodeGlare(): Buffer {
  const star = (radius: number): Point[] =>
    Array.from({ length: 8 }, (_, n): Point => {
      const reach = n % 2 ? radius * 0.42 : radius;
      return [80 + reach * Math.cos((n * Math.PI) / 4), 80 + reach * Math.sin((n * Math.PI) / 4)];
    });
  return encodeLayers(160, 160, [
    polygon('k', star(66), 12),
    ...pink((ink) => polygon(ink, star(66), 3), 0.45),
    polygon('V', star(46), 1),
    glow('w', [80, 80], 15, 22),
  ]);
}
