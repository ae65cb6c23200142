// Draws the portraits of the template's speakers.

import { over, type Canvas } from '../mothlight/pictures/canvas.ts';
import {
  addHairOrHat,
  drawEar,
  drawHead,
  drawNeck,
  FACE_SIZE,
  faceLayer,
} from '../mothlight/pictures/faces/bust.ts';
import { drawRen } from '../mothlight/pictures/faces/young.ts';
import { grid, sheet, type Picture } from '../picture.ts';
import { drawDrakeFace } from './drake-face.ts';
import { shaded } from './face-shading.ts';

const SLIM_JAW = '12,20 14,29 ~18,36 27,38 ~33,35 36,28 36,20';
const BROAD_JAW = '11,20 12,31 ~15,39 27,40 ~37,38 37,30 37,20';

function drawShoulders(ramp: string, halfWidth: number): Canvas {
  const [left, right] = [24 - halfWidth, 24 + halfWidth];
  return faceLayer()
    .fill(ramp.charAt(1), `${left},48 ~${left + 1},40 17,38 31,38 ~${right - 1},40 ${right},48`)
    .paintEdge(ramp.charAt(2), -1, -1)
    .fill(over(ramp, ramp.charAt(0)), `33,37 48,37 48,48 36,48|${left + 5},48 ${left + 6},43 ${left + 8},48`);
}

function drawBust(clothes: Picture, jaw: string): Canvas {
  return faceLayer().stampOutlined(clothes, 'k').stamp(drawNeck()).stampOutlined(drawHead(jaw), 'n');
}

const WREN = grid(`
  ...oooo........ooo..
  ....................
  .k.kkkkk......kkkk.k
  ..kkkkkkk.....kkkkk.
  ..kwwwke......wwke..
  ...wwfee......wfee..
  ...wwgHg......wgHg..
  ....SGLG.......GL...
  ..S.S.......S....S..
  ...S.S......S...S.S.
  ....................
  ........n.....n.....
  .........nnnnn......
  ..........SSS.......`);

function drawWren(): Picture {
  const tunic = drawShoulders('qrR', 17).fill('n', '11,40 14,39 30,48 24,48').stroke('o', '13,40 27,47');
  const tail = shaded('opyw', '12,19 ~2,17 2,29 ~3,36 1,42 ~10,39 9,29 13,25', 3).stroke(
    'p',
    '7,23 ~4,29 5,36',
  );
  const hair = faceLayer()
    .fill(
      'y',
      '10,30 9,17 18,10 35,10 ~41,16 39,31 36,27 36,20 33,17 31,21 27,17 24,21 22,17 17,22 16,33 13,29',
    )
    .fill(over('y', 'p'), '8,22 13,19 14,30 8,32|37,17 42,17 40,32 36,30')
    .stroke('p', '22,14 22,17|27,14 27,17|33,14 33,17|16,20 15,29')
    .stroke('w', '15,18 18,15|24,15 24,17|30,15 30,17');
  const cap = shaded('qqrR', '7,19 ~8,5 21,3 ~32,3 37,9 46,12 ~36,15 26,13 ~14,13 7,19').stroke(
    'q',
    '9,15 ~20,8 37,10',
  );
  const feather = shaded('Bcww', '16,13 ~6,11 3,1 ~15,2 16,13', 2).stroke('c', '7,4 15,12');
  const bust = faceLayer().stampOutlined(tail, 'n').stamp(drawBust(tunic, SLIM_JAW));
  return addHairOrHat(bust, hair, 'n', 1)
    .stampOutlined(cap, 'k')
    .stampOutlined(feather, 'a')
    .stamp(drawEar(10, 24))
    .stamp(WREN, 16, 21);
}

const REEVE = grid(`
  .....www4.....ww4...
  ..wwww443.....344ww.
  .443SS...........34.
  ...kkkkk......kkkk..
  ....wkm....S..wkm...
  ..S.SSS....sS.SSS...
  ...........ssS......
  ..S.......swssS.....
  ..........nSSSn.....`);

function drawReeve(): Picture {
  const robe = drawShoulders('qrR', 21);
  const fur = shaded('mnop', '6,42 ~10,35 18,36 24,43 31,36 ~39,36 42,42 ~33,43 28,48 20,48 ~15,43 6,42', 3);
  const hair = shaded('2234', '9,17 15,17 14,24 13,32 8,32 ~5,25 9,17|37,17 39,17 ~42,24 39,29 37,28', 3);
  const hat = shaded('uuvV', '9,16 ~3,8 11,4 ~24,-1 37,3 ~44,7 38,15')
    .stroke('u', '15,6 16,11|24,4 24,10|32,5 31,10')
    .fill('y', '9,14 ~23,9 38,13 38,17 ~23,13 9,19')
    .fill(over('y', 'p'), '32,9 40,9 40,19 32,19')
    .stamp(grid('.cB. cwBb BBba .ba.').outlined('n'), 25, 10);
  const moustache = shaded(
    '34ww',
    '28,31 ~20,29 17,35 14,33 ~16,40 28,34 ~38,39 41,32 38,34 ~35,29 28,31',
    2,
  );
  const bust = drawBust(robe, BROAD_JAW).stampOutlined(fur, 'k').stampOutlined(drawHead(BROAD_JAW), 'n');
  return addHairOrHat(bust.stampOutlined(hair, '1'), hat, 'k')
    .stamp(drawEar(10, 24))
    .stamp(REEVE, 16, 21)
    .stroke('n', '26,37 30,37')
    .stampOutlined(moustache, '2')
    .stampOutlined(grid('.yyp. ywypo yyRpo .poo.'), 'm', 22, 44);
}

const SMITH = grid(`
  ..KKKK..........KKK.
  ..KKKKKK......KKKKK.
  .....KKKK....KKK....
  ...kkkkk......kkkk..
  ....wwmk...S..wmk...
  ....SSS....sS..SS...
  .1.........ssS......
  ..1.......SsssS.....
  ..........nSSSn.....`);

function drawSmith(): Picture {
  const apron = drawShoulders('oSs', 23)
    .fill('n', '9,39 13,38 16,45 34,45 35,38 38,39 38,48 11,48')
    .stroke('o', '10,40 12,47');
  const head = drawHead(BROAD_JAW).disc('s', 24, 16, 13, 12).paintEdge('S', 2, -1).disc('w', 19, 8, 3, 1.5);
  const band = shaded('qrrR', '10,14 ~24,9 37,13 38,17 ~24,14 10,19|10,15 3,13 2,18 8,18 3,25 7,26 11,18', 2);
  const beard = shaded(
    'kKK1',
    '12,23 15,23 ~16,31 22,30 28,29 35,30 38,26 ~41,38 33,44 27,47 19,44 ~10,38 12,23',
  )
    .stroke('1', '17,35 19,40|23,39 24,43|30,39 30,42|22,32 27,31')
    .stamp(grid('qwwwww4q .qqqqqq. ..SSSS..'), 24, 34);
  const bust = faceLayer().stampOutlined(apron, 'k').stampOutlined(head, 'n');
  return addHairOrHat(bust, band, 'm', 1)
    .stampOutlined(beard, 'k')
    .stamp(drawEar(9, 22))
    .stamp(SMITH, 16, 19);
}

const APOTHECARY = grid(`
  ....aaaa.......aaa...
  .....................
  ....nnnnn......nnnn..
  ...nwssssn....nwsssn.
  nnnskkkkksnnnnskkkkn.
  ..nswwukwsn..nswukwn.
  ..nsswvVssn..nssvVsn.
  ...osssssso...ossso..
  ....oooooo..S..ooo...
  ............S........
  .....................
  .............n.......
  .........rrrr........
  ..........SS.........`);

function drawApothecary(): Picture {
  const coat = drawShoulders('34w', 17)
    .fill('g', '17,38 31,38 28,48 22,48')
    .stroke('3', '15,40 20,47|33,40 30,47');
  const bun = shaded('aabB', '6,11 ~5,2 13,2 ~21,2 20,9 12,16', 3).line([2, 12], [21, 1], 'y');
  const hair = shaded(
    'aabB',
    '11,32 ~6,22 10,13 ~16,4 27,6 ~41,8 39,23 38,34 36,28 ~37,19 31,14 ~26,19 17,20 15,26 16,36 13,33',
  )
    .stroke('a', '30,9 31,13|17,17 ~24,15 27,10')
    .stroke('c', '15,12 ~18,9 23,9');
  return addHairOrHat(drawBust(coat, SLIM_JAW).stampOutlined(bun, 'k'), hair, 'k')
    .stamp(drawEar(10, 24))
    .stamp(APOTHECARY, 16, 20)
    .stampOutlined(grid('.H. HGg .g.'), 'e', 11, 32);
}

const INNKEEPER = grid(`
  ....nnnn.......nnn..
  ...n..............n.
  ....................
  ....kkkk......kkkk..
  ..kkwwmkk.....wwmkk.
  ....wnom......wnom..
  ....................
  ..SRRS......S...SRR.
  ..SRRS.....SS....RS.
  .......q......q.....
  ........qqqqqq......
  ........qwwwwq......
  .........qrrq.......
  ..........SS........`);

function drawInnkeeper(): Picture {
  const dress = drawShoulders('qrR', 21).fill('w', '12,39 16,38 18,45 31,45 32,38 35,39 35,48 14,48');
  const curls = shaded(
    'mnop',
    '13,37 ~5,38 6,32 ~2,28 6,24 ~4,16 12,13 36,11 ~43,15 41,21 ~45,25 42,29 ~44,35 37,35 36,22 ~32,21 29,16 ~25,22 17,21 ~14,25 15,29 ~12,32 13,37',
    3,
  ).stroke('n', '7,25 ~9,28 12,26|7,32 ~9,34 11,32|17,18 ~23,18 26,14|32,15 35,19|38,22 40,23|38,29 40,30');
  const kerchief = shaded('34ww', '7,19 ~6,4 23,3 ~38,3 40,15 ~24,7 7,19|8,15 1,12 2,19 7,19', 3).stroke(
    (_, x) => (x % 3 ? 'r' : 'w'),
    '10,14 ~22,5 36,10',
  );
  return addHairOrHat(drawBust(dress, BROAD_JAW), curls, 'm', 1)
    .stampOutlined(kerchief, '1')
    .stamp(INNKEEPER, 16, 22);
}

const CHILD = grid(`
  ...nnn.........nn...
  ....................
  ...kkkk.......kkkk..
  ..kwwkkk.....kwwkk..
  ..wwwkka.....wwwka..
  ..wwakka.....wwaka..
  ...wbBBb......wbBb..
  .S.S........S...S.S.
  ..S.................
  .......n.....n......
  ........qqqqq.......
  .........qrrq.......`);

function drawChild(): Picture {
  const shirt = drawShoulders('4ww', 14).fill(over('w', 'r'), '0,42 48,42 48,44 0,44|0,46 48,46 48,48 0,48');
  const hair = shaded(
    'mnop',
    '12,33 8,27 9,22 5,20 10,16 9,11 16,11 19,6 23,9 29,4 29,9 36,9 36,12 42,16 39,18 41,25 37,23 34,20 32,23 28,19 24,23 22,20 17,24 15,29',
  )
    .stroke('n', '22,20 23,15|28,19 28,14|34,20 33,15')
    .stroke('p', '14,16 18,13|23,12 27,11');
  return addHairOrHat(drawBust(shirt, '12,24 13,32 ~15,40 27,41 ~37,39 37,31 37,22'), hair, 'm', 1)
    .stamp(drawEar(10, 28))
    .stamp(CHILD, 16, 26);
}

const FISHER = grid(`
  ..4444.........444..
  .433.............33.
  ...kkkkk......kkkk..
  .S..wak....S..wak...
  ..S.SSS....sS..SS.S.
  ..........RRsR......
  .........SRwRRS.....
  ..........nSSn......`);

function drawFisher(): Picture {
  const jersey = drawShoulders('abB', 21).stroke((_, x) => (x % 2 ? 'c' : 'b'), '7,44 34,44');
  const beard = shaded(
    '234w',
    '12,24 15,24 ~15,35 22,34 ~27,39 34,33 37,29 ~40,37 35,41 34,40 31,45 29,43 26,46 23,43 20,44 18,40 16,41 ~11,35 12,24',
    3,
  )
    .stroke('3', '16,35 18,38|22,38 23,41|27,40 27,43|32,38 31,41')
    .stroke('m', '24,34 31,34')
    .stampOutlined(shaded('34ww', '28,30 ~22,29 19,35 ~25,35 28,32 ~32,35 37,33 ~34,29 28,30', 1), '2');
  const hat = shaded(
    'oRyw',
    '1,27 ~4,18 10,14 ~11,2 24,2 ~35,2 37,12 46,15 44,18 ~26,14 15,20 ~9,28 1,27',
  ).stroke('R', '11,14 ~24,9 36,12|23,4 ~20,7 20,11');
  const bust = drawBust(jersey, BROAD_JAW).stampOutlined(beard, '1').stamp(drawEar(10, 24));
  return addHairOrHat(bust, hat, 'm').stamp(FISHER, 16, 22);
}

/** game.json refers to these by column, so add a new face at the end. The first is the built-in hero's. */
export function drawFaces(): Picture {
  const faces = [
    drawRen,
    drawWren,
    drawReeve,
    drawSmith,
    drawApothecary,
    drawInnkeeper,
    drawChild,
    drawDrakeFace,
    drawFisher,
  ];
  return sheet(FACE_SIZE, [faces.map((draw) => draw())]);
}
