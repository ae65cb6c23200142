// Draws the small things of a fishing and candle-making town, which larger props are decorated with.

import { CLEAR } from '../../palette.ts';
import { grid, Picture } from '../../picture.ts';
import { arched } from '../town/materials.ts';
import { row } from '../town/shading.ts';

export const FISH = grid('..3332...3 .4k33322.3 4444333222 .ww4443..2 ..w44....2').outlined();
export const BELL = grid('...p... ..yyp.. .ywypo. .yyypo. .yyypo. yyyppoo ...n...').outlined();
export const LIFE_RING = grid(
  '..wrr4.. .wwrr44. rr4..3rq rr....rq rr....qq ww4..443 .w4rq43. ..4qq3..',
).outlined();
export const ANCHOR = grid(`
  ....332....
  ....3.1....
  ....321....
  ..pPPppon..
  ....321....
  ....321....
  3...321...2
  33..321..21
  332.321.221
  .333322221.
  ...22211...`).outlined();
export const TANKARD = grid('wwww.. PPpo33 PPpo.3 PPpo33 3322..').outlined('m');

/** Draws a string of net floats. */
export function floats(): Picture {
  const float = grid('.C. CBA BBA .A.');
  return row(0, ...['qrR', 'pyw', 'fgH', 'qrR'].map((ramp) => float.recoloured('ABC', ramp).outlined()));
}

/** Draws two dipped candles that hang from one wick. */
export function tapers(ramp: string): Picture {
  return grid('..4.. .4.4. CB.CB CB.CB CB.CB CB.CB CA.CA BA.BA BA.BA').recoloured('ABC', ramp).outlined('m');
}

/** Draws a net that sags along its lower edge. */
export function net(width: number, height: number, inks: string): Picture {
  return new Picture(width, height, (x, y) => {
    const hem = height - 5 + 4 * Math.abs(Math.sin((x * Math.PI * 2) / width));
    if (y > hem) return CLEAR;
    if (y === 0 || y > hem - 1 || (x + y) % 4 === 0) return inks.charAt(1);
    return (x - y + 64) % 4 === 0 ? inks.charAt(0) : CLEAR;
  });
}

export function lobsterPot(): Picture {
  const cage = new Picture(14, 10, (x, y) => {
    if (y > 7) return y === 8 ? 'p' : 'n';
    return y === 0 || x % 6 < 1 || x === 13 ? (x < 9 ? 'P' : 'o') : (x + y) % 2 ? 'e' : 'g';
  });
  return arched(cage, 5).outlined();
}
