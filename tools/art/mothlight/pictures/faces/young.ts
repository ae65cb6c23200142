// Draws the portraits of Ren, Pip, Tam and Mira.

import { grid, type Picture } from '../../../picture.ts';
import { over } from '../canvas.ts';
import { addHairOrHat, drawEar, drawHead, drawNeck, faceLayer } from './bust.ts';

const REN = grid(`
  ...kkkkkk.....kkkk..
  ..kkkkkkkk...kkkkkk.
  ..kwwwkka.....wwkk..
  ...wwakka.....wakk..
  ...wwbaab.....wbaa..
  ....wBccB.....sBcB..
  ....SSSS.......SS...
  ............S.......
  ..S.S.......SS...S..
  ...S................
  .......n............
  ........nnnnn.......
  ..........SS........`);

export function drawRen(): Picture {
  const tunic = faceLayer()
    .fill('B', '5,48 ~6,41 17,39 31,39 ~41,41 42,48')
    .fill(over('B', 'b'), '33,38 44,40 44,48 30,48|11,48 12,43 14,48')
    .stroke('c', '7,45 ~8,42 12,41');
  const scarf = faceLayer()
    .fill('w', '13,38 17,35 ~23,41 31,37 35,40 ~33,45 26,48 22,48 ~14,45 13,38')
    .fill(over('w', '4'), '30,36 37,38 30,48 24,48 ~31,43 30,36')
    .stroke('4', '16,39 ~20,43 27,42|18,44 23,46');
  const hair = faceLayer()
    .fill(
      'R',
      '13,33 9,31 10,28 6,27 8,22 3,20 8,15 4,11 11,9 11,4 17,6 22,1 25,5 32,2 32,6 ~37,7 43,10 39,12 ~42,16 43,22 39,20 37,26 35,19 33,16 31,22 27,18 26,15 23,21 21,16 17,22 16,27 14,23 13,26',
    )
    .fill(
      over('R', 'r'),
      '2,21 9,19 12,15 11,22 16,16 16,20 21,12 23,17 26,11 30,17 32,11 37,16 36,10 45,19 40,28 10,36 3,28',
    )
    .fill(over('r', 'q'), '6,28 12,24 15,26 14,35 8,33')
    .fill(over('R', 'y'), '10,13 15,8 20,7 23,5 23,8 28,7 25,10 22,9 18,12 18,10 13,14 14,11')
    .stroke(over('R', 'r'), '25,5 29,8|17,6 18,6|11,9 12,10|32,6 34,8');
  const bust = faceLayer()
    .stampOutlined(tunic, 'k')
    .stamp(drawNeck())
    .stampOutlined(scarf, '1')
    .stampOutlined(drawHead('12,20 13,29 ~17,36 27,38 ~34,35 36,29 36,20'), 'n');
  return addHairOrHat(bust, hair, 'm').stamp(drawEar(10, 24)).stamp(REN, 16, 22);
}

const PIP = grid(`
  ...kkkk.......kkk...
  ..kwwkkk.....kwwkk..
  .k4wwkkk.....4wwkk..
  ..wkkkmk.....wkkmk..
  ..wmnnnm.....wmnnm..
  ...wnoon......noon..
  ....................
  .SRSR......S....SRS.
  ..SSS............S..
  ........q....q......
  .........qqqq.......
  .........qrrq.......
  ..........SS........`);

export function drawPip(): Picture {
  const coat = faceLayer()
    .fill('y', '9,48 ~11,41 18,40 32,40 ~38,42 39,48')
    .fill(over('y', 'R'), '8,40 40,40 41,48 34,48 32,45 22,46')
    .stroke('o', '26,43 26,47|14,45 13,47');
  const hood = faceLayer()
    .fill('y', '4,31 ~3,19 10,11 ~11,6 7,3 ~15,1 24,5 ~42,8 43,27 ~44,41 27,43 ~6,43 4,31')
    .fill(over('y', 'R'), '3,29 ~8,40 22,40 ~42,40 40,24 ~39,13 32,7 46,10 46,46 2,46')
    .fill('o', '11,29 ~11,14 26,14 ~39,14 40,28 ~40,40 27,40 ~12,40 11,29')
    .stroke('R', '9,30 ~8,13 24,11|11,9 14,8')
    .stroke('w', '6,22 ~7,16 11,13|13,4 ~18,4 21,6');
  const fringe = faceLayer()
    .fill(
      'n',
      '12,33 ~10,16 26,15 ~39,15 39,31 37,26 35,22 33,24 29,23 28,20 26,24 22,23 21,21 19,24 16,24 15,30',
    )
    .fill(over('n', 'o'), '15,20 ~19,16 29,17 32,20 27,18 24,20 22,18 18,21');
  const bust = faceLayer()
    .stampOutlined(coat, 'k')
    .stampOutlined(hood, 'm')
    .stamp(drawHead('13,24 13,31 ~15,40 27,40 ~37,39 38,31 37,22').cropped(0, 20, 48, 28), 0, 20);
  return addHairOrHat(bust, fringe, 'm', 1)
    .stamp(PIP, 16, 26)
    .stamp(grid('.nn..nn. npn..npn .n....n.'), 22, 44);
}

const TAM = grid(`
  ...mmmm........mmm..
  ..m.................
  ....................
  ...kkkkk......kkkk..
  ...wwkmw......wkmw..
  ...wwmnw......wmn...
  ....SS......S..S....
  ............sS......
  ..S.S.......ssS..S..
  ...S.......SoS......
  ......n.............
  .......nnnnnnn......
  .......nwwwwn.......
  ........nnnn........`);

export function drawTam(): Picture {
  const shirt = faceLayer()
    .fill('w', '3,48 ~5,40 17,38 31,38 ~42,40 44,48')
    .fill(over('w', '4'), '33,37 45,40 45,48 37,48|7,48 9,44 10,48')
    .fill('g', '12,39 16,38 18,45 31,45 31,38 35,39 36,48 13,48')
    .stroke('G', '12,40 13,47|19,45 30,45')
    .stamp(grid('yy yo'), 15, 45)
    .stamp(grid('yy yo'), 32, 45);
  const hair = faceLayer()
    .fill('n', '9,17 38,17 38,22 35,19 26,19 22,20 17,19 16,27 13,24 13,33 9,30 7,24')
    .fill(over('n', 'm'), '6,26 13,24 13,34 6,33');
  const hat = faceLayer()
    .fill('P', '1,19 ~4,13 12,12 ~12,2 23,2 ~33,1 35,10 ~44,10 47,15 ~41,19 34,17 ~20,15 12,19 ~5,23 1,19')
    .fill(over('P', 'p'), '28,1 37,2 37,11 29,10|0,20 ~10,18 14,16 ~28,13 40,16 48,13 48,24 0,24')
    .fill('r', '12,10 ~23,7 34,8 35,11 ~23,10 12,14')
    .fill(over('r', 'q'), '29,6 37,6 37,13 29,12')
    .stroke(
      'p',
      '17,5 19,5|22,4 24,4|15,8 16,7|21,6 23,6|6,16 8,15|15,14 17,13|22,13 24,13|30,13 32,13|38,12 40,13',
    )
    .stroke('s', '14,6 ~16,3 20,3|3,17 5,15');
  const bust = faceLayer()
    .stampOutlined(shirt, 'k')
    .stamp(drawNeck())
    .stampOutlined(drawHead('12,20 13,30 ~16,38 27,39 ~35,38 36,30 36,20'), 'n');
  addHairOrHat(bust, hair, 'm').stamp(drawEar(10, 24)).stampOutlined(hat, 'm').stamp(TAM, 16, 22);
  return bust.stroke('H', '30,33 ~37,34 41,31').stamp(grid('..yy .yyp yyp. yp..'), 41, 28);
}

const MIRA = grid(`
  ....eeee.......ee...
  ...e.............e..
  ....................
  .k.kkkkk......kkkk.k
  ..kkkkkkk.....kkkkk.
  ..kwwwfe......wwfe..
  ...wwgee......wgee..
  ....wGHG......sGHs..
  ....................
  ..SSS.......S....SS.
  ............S.......
  ....................
  ........n....n......
  .........rrrr.......
  ..........SS........`);

export function drawMira(): Picture {
  const dress = faceLayer()
    .fill('v', '6,48 ~8,41 18,39 30,39 ~39,41 41,48')
    .fill(over('v', 'u'), '33,38 43,40 43,48 36,48')
    .fill('w', '16,40 19,39 19,43 29,43 29,39 32,40 34,48 17,48')
    .stroke('P', '21,47 30,47|32,42 33,47');
  const scarf = faceLayer()
    .fill(
      'v',
      '8,27 ~4,14 12,7 ~21,0 32,5 ~38,8 38,14 ~28,8 19,14 ~13,19 12,29|9,26 3,28 1,35 6,33 10,29|9,28 5,37 8,40 11,31',
    )
    .fill(over('v', 'u'), '5,18 9,21 14,14 12,30 9,41 6,36 9,28 4,27')
    .stroke('V', '10,13 ~15,5 24,4|4,29 3,32')
    .stroke('u', '13,13 ~19,7 28,6')
    .stroke((_, x, y) => ((x + y) % 3 ? 'v' : 'y'), '13,20 ~16,11 27,9 ~32,8 36,11');
  const hair = faceLayer()
    .fill('f', '10,32 9,18 18,9 34,9 ~41,15 38,30 36,27 ~36,19 30,15 ~26,20 17,21 16,29 14,34')
    .fill(over('f', 'e'), '9,24 15,22 15,35 9,35|35,20 40,18 40,32 35,32')
    .stroke('g', '17,18 ~23,16 27,13|33,14 36,17')
    .stroke('e', '30,12 30,15|21,19 26,17');
  const bust = faceLayer()
    .stampOutlined(dress, 'k')
    .stamp(drawNeck())
    .stampOutlined(drawHead('12,20 14,29 ~18,36 27,38 ~33,35 36,28 36,20'), 'n');
  addHairOrHat(bust, hair, 'k').stampOutlined(scarf, 'k').stamp(MIRA, 16, 20);
  for (const [x, y] of [
    [13, 44],
    [12, 40],
    [11, 36],
    [10, 32],
  ] as const) {
    bust.stampOutlined(grid('.gGf.. gGffgf fffgfe .efffe ..eee.'), 'k', x, y);
  }
  return bust.stampOutlined(grid('..w.. .www. wwyww .w4w. .w.4.'), 'e', 12, 20);
}
