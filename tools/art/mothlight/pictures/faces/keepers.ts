// Draws the portraits of Tansy, bold and sad, and of her father, Skipper Corrin.

import { grid, type Picture } from '../../../picture.ts';
import { over, type Canvas } from '../canvas.ts';
import { addHairOrHat, drawEar, drawHead, drawNeck, faceLayer } from './bust.ts';

const BOLD = grid(`
  ...............KKK..
  ..KKKK........K...K.
  ......KK............
  ..kkkkkk......kkkkk.
  .kkwwkkek....kwwkek.
  ...wwfkef.....wfke..
  ...wwgffg.....wgfg..
  ....wGHHG.....sGHG..
  ....................
  ..S.S.......S...S.S.
  ...S.S......S....S..
  ..............n.....
  .......nnnnnnn......
  ........nwwwn.......
  .........nnn........`);

const SAD = grid(`
  .......KK....KK.....
  ....KKK........KKK..
  ..KK................
  ....................
  ....kkkkk....kkkk...
  ..kkkkkkk.....kkkkk.
  .k.wfkkfw.....fkkw..
  ...cgwggc.....gwgc..
  ...cc...............
  ..ScS.......S...S.S.
  ...w.S......S....S..
  ...c................
  .........nnnn.......
  ........n.SS.n......`);

const PLAIT_LINK = grid('.1221K. 121KK1K 1KKK11K KKK11KK .KKKKK.');
const TANSY_FLOWER = grid('.wy... wyyRwy .RRyyR ..fRR. .g....');

function drawOilskin(shoulders: string): Canvas {
  return faceLayer()
    .fill('g', shoulders)
    .fill(over('g', 'f'), '34,36 48,38 48,48 33,48|10,48 12,43 13,48')
    .paintEdge(over('g', 'c'), -1, -1);
}

function drawTansyWith(features: Picture): Picture {
  const scarf = faceLayer()
    .fill('r', '14,38 18,35 ~24,41 31,36 35,39 ~33,44 28,44 31,48 24,48 24,44 ~16,44 14,38')
    .fill('r', '33,39 39,36 45,37 42,39 45,42 38,41')
    .fill(over('r', 'q'), '31,35 36,38 35,42 29,45 ~32,41 31,35|37,40 46,40 46,43|27,45 32,48 28,48')
    .stroke('R', '16,38 ~19,41 23,41|37,37 41,37')
    .stroke('q', '18,42 23,43 27,43');
  const hair = faceLayer()
    .fill(
      'K',
      '12,32 ~4,26 6,16 ~8,4 22,4 21,1 26,4 ~40,4 41,17 ~41,24 38,29 37,22 35,17 33,18 30,12 ~28,17 23,19 24,16 ~20,20 17,20 16,29 14,24 13,26',
    )
    .fill(
      over('K', '1'),
      '9,15 ~12,6 23,6 28,7 26,10 24,9 21,13 20,10 16,15 15,12 12,17|32,8 ~37,9 38,15 35,13',
    )
    .paintEdge('1', -1, -1)
    .paintEdge('1', 1, -1)
    .stroke('2', '12,11 ~15,7 20,7|34,9 36,11')
    .stroke('k', '30,12 29,7|17,19 21,15|9,21 ~9,26 12,29');
  const bust = faceLayer()
    .stampOutlined(drawOilskin('7,48 ~8,41 18,39 30,39 ~39,41 40,48'), 'k')
    .stamp(drawNeck())
    .stampOutlined(scarf, 'm')
    .stampOutlined(drawHead('12,20 13,29 ~16,37 27,38 ~35,36 37,29 37,20'), 'n');
  bust.stampOutlined(grid('.1KK. 1K1KK 1K1KK'), 'k', 3, 44);
  for (const [x, y] of [
    [2, 37],
    [3, 33],
    [4, 29],
    [5, 25],
  ] as const) {
    bust.stampOutlined(PLAIT_LINK, 'k', x, y);
  }
  return addHairOrHat(bust, hair, 'k', 1)
    .stampOutlined(grid('RRrrq rrrqq'), 'm', 3, 42)
    .stamp(drawEar(10, 24))
    .stampOutlined(TANSY_FLOWER, 'm', 9, 16)
    .stamp(features, 17, 21);
}

export function drawTansy(): Picture {
  return drawTansyWith(BOLD);
}

export function drawSadTansy(): Picture {
  return drawTansyWith(SAD);
}

const CORRIN = grid(`
  ....KKKK.....KKKK...
  ..KKK...........KK..
  ...kkkkk......kkkk..
  .S.wwgfk......wgfk..
  S...SSS....S...SS.S.
  ...........sS.......
  ..........SssS......
  ..........nSSn......`);

export function drawCorrin(): Picture {
  const coat = drawOilskin('1,48 ~3,38 15,36 33,36 ~45,38 47,48')
    .fill('r', '14,37 36,37 33,45 18,45')
    .fill('w', '18,44 33,44 32,48 19,48')
    .stroke('e', '13,37 18,47|36,38 33,47');
  const beard = faceLayer()
    .fill('K', '9,19 16,19 16,27 ~18,32 23,31 28,30 34,31 37,27 ~39,38 33,42 27,44 21,42 ~12,39 12,32 8,29')
    .stroke('1', '20,33 ~23,31 26,32|30,32 33,32|15,30 17,35|19,37 21,39')
    .paintEdge('1', 1, 1)
    .stroke('3', '25,40 26,42|29,40 29,42|14,22 14,24')
    .stroke('S', '23,34 25,36 31,36 33,34')
    .stroke('w', '25,35 31,35');
  const hat = faceLayer()
    .fill('g', '0,30 ~3,19 10,14 ~10,2 23,2 ~34,2 36,10 ~42,9 46,12 ~44,19 36,18 ~24,15 15,20 ~9,24 8,32')
    .fill(over('g', 'f'), '29,1 38,3 38,11 30,11|0,31 ~8,19 16,17 ~28,13 47,15 47,34 0,34')
    .stroke('e', '10,15 ~22,9 36,11')
    .stroke('f', '22,3 ~18,6 18,10')
    .stroke('c', '12,10 ~13,4 19,3|2,24 ~4,19 8,16|36,11 42,11');
  const bust = faceLayer()
    .stampOutlined(coat, 'k')
    .stampOutlined(drawHead('12,20 13,32 26,38 36,32 37,20'), 'n')
    .stampOutlined(beard, 'k');
  return addHairOrHat(bust, hat, 'k', 3).stamp(drawEar(10, 24)).stamp(CORRIN, 16, 22);
}
