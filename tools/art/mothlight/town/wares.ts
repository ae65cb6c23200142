// Draws the small goods that stand on shelves, tables and stalls.

import { rampInk } from '../../palette.ts';
import { grid, Picture } from '../../picture.ts';
import { ball } from './shading.ts';

export const LANTERN = grid('..1.. .321. 32211 1ywR1 1wwy1 1RyR1 .211.').outlined();
export const BRASS_LAMP = grid('..w.. .cwB. .cyB. .cRB. ..p.. yyypo .ypo. ..o.. .ypo.').outlined();
export const STORM_LAMP = grid(
  '..ppo.. .p...o. ..ypo.. .yyppo. pyywyRo pywwwyo pywwyyo pRyyyRo .ypppo. yypppoo',
).outlined();
export const CANDLE = grid('.y. .R. .w. .w. .4. ypo').outlined('m');
export const BOMB = grid('....Py ..33.. .1211. 14211K 12111K 1111KK .1KKK.').outlined();
export const APPLE = grid('Rr. wrq rqq').recoloured('.', 'r').outlined('m');
export const LOAF = grid('.PsPsPp. PpPpPppo oooooonn').outlined('m');
export const CHEESE = grid('...wwy wwwyyy yRyyRy yyyyyp').outlined('m');
export const ROPE = grid('.PPPPp. PonnoPo pPPPPpo opopopn .ooonn.').outlined('m');
export const OPEN_BOOK = grid('.www4.www4. w33w434w33w wwww434wwww w33w434w3ww rrrrrqrrrrr').outlined('m');
export const TEAPOT = grid('...w.... w.ww43.. .wwww434 .bBbba.3 .ww4433. ..433...').outlined();
export const TOADSTOOL = grid('.Rwr. Rrrwq qqqqq ..s.. ..P..').outlined('m');
export const BLOSSOM = grid('.w. wyw .w.');

/** The ramp is the shade, body and highlight of the flask's contents. */
export function flask(ramp: string): Picture {
  return grid('..po.. ..c3.. ..c3.. .w443. CwBBBA CBBBAA .BAAA.').recoloured('ABC', ramp).outlined();
}

export function phial(ramp: string): Picture {
  return grid('.p. .4. w43 CBA CBA CBA BAA').recoloured('ABC', ramp).outlined();
}

export function jar(ramp: string): Picture {
  return grid('PPPpo .ooo. CBBBA Cww4A Cww4A BBBAA').recoloured('ABC', ramp).outlined();
}

/** Draws a bunch of herbs that hangs upside down. */
export function herbs(ramp: string): Picture {
  return grid('..P.. ..g.. .ror. .GgG. GCgBf CBCBA CBBAB B.BA. ..A..').recoloured('ABC', ramp).outlined('m');
}

/** Draws a corked jar with a glazed top. */
export function oilJar(width: number, height: number): Picture {
  const body = ball(width, height - 3, 'mnoSSs').mapped((ink, x, y) => {
    const level = 'mnoSs'.indexOf(ink);
    return level >= 0 && y < height * 0.3 + (x % 3 === 1 ? 1 : 0) ? rampInk('eefgH', level) : ink;
  });
  return new Picture(width, height)
    .stand(body, width >> 1, height)
    .stand(grid('.PPpo. GgPpfe .gffe. .feee.'), width >> 1, 4)
    .outlined();
}

export function books(width: number, seed: number): Picture {
  const spines = ['rq', 'ba', 'Pp', 'gf', 'vu', 'on', '43'];
  return new Picture(width, 8, (x, y) => {
    const book = Math.floor(x / 3) * 3 + seed;
    const top = (book * book + (book >> 2)) % 3;
    if (y < top) return '.';
    if (x % 3 === 2) return 'k';
    return y === top + 1 && book % 2 ? 'y' : (spines[book % 7] ?? '').charAt(x % 3);
  });
}

export function sack(contents: string): Picture {
  const cloth = grid(`
    ....CCB......
    ..sCCBCBBAp..
    .sACBBBABAAp.
    .ssPAAAAAPpo.
    ..osPPPPpon..
    .sPoooooonpo.
    ssPPPPPPPppoo
    sPPPnnnnPppoo
    sPPPnPPnpppoo
    PPPPnnnnppooo
    PPPPPPpppooon
    .ppppppoooon.`);
  return cloth.recoloured('ABC', contents).outlined('m');
}

/** A barrel as tall as a guard's chest. */
export const CASK = grid(`
  ....pPPPpp....
  ..pPnnnnnnpo..
  .Pnooonooonno.
  .Pnooonoooono.
  .opPnnnnnnpon.
  .popPPPPpoonm.
  34ponoonnnnm1K
  p344433322211m
  pPponoonnnmnmm
  pPponooonnmnmm
  pPponooonnmnmm
  pPponooonnmnmm
  3pponoonnnmnmK
  .344433322211.
  .oponoonnnmmm.
  ..oonnnnnmmm..`).outlined();
