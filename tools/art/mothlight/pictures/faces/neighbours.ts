// Draws the portraits of Old Barnaby, Minnow and Hob.

import { grid, type Picture } from '../../../picture.ts';
import { over } from '../canvas.ts';
import { addHairOrHat, drawEar, drawHead, drawNeck, faceLayer } from './bust.ts';

const BARNABY = grid(`
  ...wwwww......wwww...
  .wwww443......44www..
  w43.............334..
  ...kkkkk......kkkk...
  .S...S.....S..wBak.S.
  S..SS.....SsS..SS....
  .........SwsRS.......
  ..SS.....SRRRRn..S...
  ..........nSSn.......
  ......S..............
  .....S.n.............
  ........nnnnnnnn.....
  ..........SSS........`);

export function drawBarnaby(): Picture {
  const jersey = faceLayer()
    .fill('2', '4,48 ~4,37 15,35 33,36 ~42,39 43,48')
    .fill(over('2', '1'), '34,35 46,38 46,48 35,48')
    .fill(
      (under, x, y) => (under === '2' && (x + (y % 4 < 2 ? 0 : 1)) % 4 === 0 ? '3' : under),
      '4,39 34,39 34,48 4,48',
    );
  const beard = faceLayer()
    .fill(
      'w',
      '8,18 16,18 15,28 ~16,37 26,37 ~35,38 37,29 39,20 40,31 41,35 38,37 38,41 34,41 32,45 28,43 25,46 22,43 17,43 16,40 12,39 12,34 7,30 8,26 6,23',
    )
    .fill(over('w', '4'), '5,27 13,30 ~17,43 28,41 ~37,39 38,28 44,30 40,48 5,48')
    .stroke('3', '20,40 21,42|27,40 27,42|33,39 33,40');
  const cap = faceLayer()
    .fill('P', '8,18 ~5,6 17,4 ~33,1 37,13')
    .fill(over('P', 'p'), '29,1 39,4 39,15 31,14')
    .stroke('s', '10,10 ~12,6 18,5')
    .stroke('p', '15,12 ~15,8 19,6|22,10 23,6')
    .stampOutlined(
      faceLayer().fill((_, x) => (x > 30 ? 'on' : 'Pp').charAt(x % 2), '7,16 ~21,9 38,12 39,17 ~22,14 8,21'),
      'n',
    );
  const pipe = faceLayer()
    .stroke('m', '31,33 ~35,38 41,37')
    .stampOutlined(grid('RyRr poon poon oonm .nm.'), 'k', 41, 33)
    .stroke('4', '43,30 ~46,27 44,25 ~42,23 45,20');
  const bust = faceLayer()
    .stampOutlined(jersey, 'k')
    .stampOutlined(drawHead('12,20 13,32 ~16,39 26,39 ~36,39 37,30 37,20'), 'n')
    .stampOutlined(beard, '2');
  return addHairOrHat(bust, cap, 'm').stamp(drawEar(10, 23)).stamp(BARNABY, 16, 22).stamp(pipe);
}

const MINNOW = grid(`
  ...kkkk......kkkk..
  ..kwwkkk....kwwkkk.
  ..wwwkak....wwwkak.
  ..wkkkak....wkkkak.
  ...bBcb......bBcb..
  ...................
  .SRS......S....SRS.
  ..S.............S..
  .........qqq.......
  .........qrq.......
  ..........q........`);

export function drawMinnow(): Picture {
  const jersey = faceLayer()
    .fill('v', '10,48 ~12,42 19,41 31,41 ~37,43 38,48')
    .fill(over('v', 'u'), '32,40 40,42 40,48 33,48')
    .stroke('V', '16,42 ~25,48 33,42|12,46 14,44');
  const hair = faceLayer()
    .fill('n', '12,34 ~8,24 14,19 36,19 ~40,24 38,33 36,26 33,27 30,25 27,27 24,25 20,27 17,26 15,34')
    .fill('n', '12,27 ~4,24 2,33 5,32 6,36 ~11,34 12,29|38,27 ~45,24 47,32 44,31 43,35 ~39,33 38,29')
    .stroke('o', '4,30 ~6,27 9,27|41,27 44,28|15,25 18,24|23,24 27,24')
    .stamp(grid('Vv vu vu'), 10, 27)
    .stamp(grid('Vv vu vu'), 38, 27);
  const hat = faceLayer()
    .fill('w', '10,19 23,3 38,16')
    .fill(over('w', '4'), '23,3 39,16 26,18')
    .stroke('3', '19,11 22,11|17,13 22,13|15,15 19,15|28,12 30,12|28,14 32,14')
    .stampOutlined(
      faceLayer()
        .fill('w', '3,17 44,14 39,22 9,24')
        .fill(over('w', '4'), '34,14 45,13 40,23 8,25 8,23 32,20'),
      '2',
    );
  const bust = faceLayer()
    .stampOutlined(jersey, 'k')
    .stampOutlined(
      drawHead('13,24 13,33 ~15,42 26,42 ~37,41 38,33 37,22').cropped(0, 20, 48, 28),
      'n',
      0,
      20,
    );
  return addHairOrHat(bust, hair, 'm', 1).stampOutlined(hat, '1').stamp(MINNOW, 17, 29);
}

const HOB = grid(`
  ...SSSSS......SSSS..
  ...kkkkk......kkkk..
  ...wwnmw...S..wnmw..
  ....SS.....S...SS...
  .SRRS......sS....RS.
  ..SS.......ssS......
  ..........SSSn......
  ....................
  .......n............
  ........nnnnn.......
  ..........S.........
  ........p...p.......
  ..........p.........`);

export function drawHob(): Picture {
  const fleece = faceLayer().fill('o', '14,39 34,39 34,48 14,48');
  for (const [x, y] of [
    [34, 41],
    [39, 43],
    [41, 47],
    [34, 46],
    [15, 40],
    [10, 42],
    [6, 46],
    [17, 45],
    [12, 47],
  ] as const) {
    fleece.disc('3', x, y, 4.4).disc(x > 30 ? '4' : 'w', x - 0.6, y - 0.8, 3.7);
  }
  const hair = faceLayer()
    .fill(
      'P',
      '8,16 38,15 41,23 37,21 35,24 32,21 29,24 26,21 23,24 21,21 17,24 15,28 13,25 12,33 9,30 6,31 7,26 4,25',
    )
    .fill(over('P', 'p'), '3,14 42,13 42,19 16,20 13,34 3,34')
    .stroke('y', '19,21 20,20|24,21 25,20|30,21 30,20');
  const hat = faceLayer()
    .fill('n', '1,19 11,14 ~13,4 20,1 ~30,2 34,12 46,15 ~40,19 33,17 ~20,16 11,20 ~4,22 1,19')
    .fill(over('n', 'm'), '25,0 36,6 36,13 29,12|0,21 ~20,14 47,16 47,24 0,24')
    .fill('g', '12,11 ~22,8 33,10 34,13 ~22,11 11,15')
    .stroke('o', '14,8 ~16,4 19,2|3,18 10,15')
    .stampOutlined(faceLayer().fill('G', '14,13 ~6,11 5,2 ~12,4 14,13').stroke('L', '7,5 12,11'), 'e');
  const bust = faceLayer()
    .stampOutlined(fleece, 'k')
    .stamp(drawNeck())
    .stampOutlined(drawHead('12,20 14,31 ~18,40 27,41 ~34,39 36,30 36,20'), 'n');
  addHairOrHat(bust, hair, 'n', 1).stamp(drawEar(10, 25));
  return bust.stampOutlined(hat, 'k').stamp(HOB, 16, 26);
}
