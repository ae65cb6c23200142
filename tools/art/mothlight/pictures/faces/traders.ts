// Draws the portraits of Quill, Nance and Bram.

import { grid, type Picture } from '../../../picture.ts';
import { over } from '../canvas.ts';
import { addHairOrHat, drawEar, drawHead, drawNeck, faceLayer } from './bust.ts';

const QUILL = grid(`
  ..111............11.
  .....111......111...
  .kkkkkkk......kkkkk.
  ...wwbak...S..wbak..
  ....SSS....S...SS...
  ...........sS.......
  ...SS......ssS...S..
  .....S.....ssS..S...
  ..........SSSn......
  ......S.............
  .......qqqqqqq......
  ......n..rrr..n.....`);

export function drawQuill(): Picture {
  const coat = faceLayer()
    .fill('a', '4,48 ~5,40 16,39 15,33 22,39 31,39 35,34 34,39 ~42,40 43,48')
    .fill(over('a', 'K'), '34,38 46,40 46,48 35,48')
    .fill('w', '21,39 31,39 29,48 24,48')
    .stroke('4', '24,42 28,42|25,45 28,45')
    .stroke('y', '15,34 22,47|34,35 31,47')
    .stampOutlined(grid('..wyyyyyp .yyyypppo ypypypo.. y.p.p.o..'), 'm', 3, 39)
    .stampOutlined(grid('yyppo. .popoo ..p.o.'), 'm', 37, 40);
  const hair = faceLayer()
    .fill('3', '9,15 38,15 38,24 36,19 19,19 16,23 14,27 13,33 9,30')
    .disc('3', 7, 27, 5)
    .stroke('4', '4,26 ~6,23 9,24|12,21 17,19')
    .stroke('2', '5,30 ~9,30 10,26|12,23 15,22');
  const plume = faceLayer()
    .fill('w', '16,11 ~6,11 2,1 ~13,0 18,9')
    .stroke('4', '4,3 ~10,5 15,10|6,7 8,7|10,9 11,9');
  const hat = faceLayer()
    .fill('a', '0,19 ~10,15 15,7 ~25,-2 34,6 ~39,14 47,16 ~42,21 34,18 ~24,16 14,19 ~5,23 0,19')
    .fill(over('a', 'K'), '31,2 48,14 48,22 0,24 0,20 ~20,14 32,15')
    .stroke('b', '9,17 ~15,14 18,8')
    .paintEdge((_, x) => (x < 30 ? 'y' : 'p'), 0, -2)
    .stampOutlined(grid('.rrr. rRwrq rwyrq .rqq.'), 'k', 23, 8);
  const bust = faceLayer()
    .stamp(drawNeck())
    .stampOutlined(coat, 'k')
    .stampOutlined(drawHead('12,20 14,30 ~19,38 28,40 ~33,37 36,29 36,20'), 'n');
  addHairOrHat(bust, hair, '1').stamp(drawEar(11, 24));
  return bust.stampOutlined(plume, '1').stampOutlined(hat, 'k').stamp(QUILL, 16, 23);
}

const NANCE = grid(`
  ....ooo........ooo..
  ...o..............o.
  ....................
  .k.kkkk.......kkkk.k
  ..kwwknk......wknkk.
  ...wwnok......wnon..
  ....SSS........SS...
  .SRRS.......S...SRS.
  .SRSS......SS....SS.
  .......q.......q....
  ........qwwwwwq.....
  .........qrrrq......
  ..........qqq.......`);
const CURLS = [
  [8, 31],
  [39, 29],
  [7, 25],
  [40, 23],
  [12, 29],
  [12, 22],
  [35, 19],
  [29, 17],
  [23, 18],
  [17, 19],
] as const;
const CURL = grid('.RRRR. RyyRRo RyRoRo RRooRo .Rooo.');

export function drawNance(): Picture {
  const dress = faceLayer()
    .fill('w', '3,48 ~3,39 16,39 32,39 ~44,39 44,48')
    .fill(over('w', '4'), '38,38 46,40 46,48 38,48')
    .fill('r', '11,40 18,38 ~25,47 32,38 37,40 38,48 11,48')
    .fill('P', '14,39 17,39 19,45 32,45 33,39 35,40 35,48 15,48')
    .stroke('w', '22,46 22,47|28,46');
  const cap = faceLayer()
    .fill('w', '7,21 ~1,17 6,11 ~12,3 24,4 ~36,4 39,15')
    .fill(over('w', '4'), '29,3 46,6 42,17 31,13 ~34,9 29,3')
    .stroke('4', '9,12 11,14|16,8 17,10|24,7 24,9')
    .fill('B', '6,17 ~20,7 39,12 40,15 ~21,10 7,20')
    .fill(over('B', 'b'), '31,8 42,10 42,17 31,15');
  for (let x = 7; x < 42; x += 4) cap.disc(x > 32 ? '4' : 'w', x, 14.5 + (x - 28) ** 2 / 70, 2.4, 2);
  const bust = faceLayer()
    .stamp(drawNeck())
    .stampOutlined(dress, 'k')
    .stampOutlined(drawHead('12,20 12,31 ~14,39 27,40 ~37,39 38,31 37,20'), 'n');
  for (const [x, y] of CURLS) bust.stampOutlined(CURL, 'n', x - 3, y - 2);
  return bust
    .stampOutlined(cap, '1')
    .stampOutlined(grid('cB...Bb BBBcBbb Bb.b.ba ..Bb... .Bb.b..'), 'a', 2, 16)
    .stamp(NANCE, 16, 23);
}

const BRAM = grid(`
  ...RRRRR......RRRR..
  ..RRoooo......oooRo.
  ....................
  ....kkk........kkk..
  .S.kwkmk...S..kwmk..
  ....SSS...SsS..SS...
  ..SRS....SwsRS...RS.
  .........SRRRRn.....
  ..........nSSn......`);

export function drawBram(): Picture {
  const shirt = faceLayer()
    .fill('w', '0,48 ~0,37 14,35 34,35 ~48,37 48,48')
    .fill(over('w', '4'), '41,36 48,38 48,48 42,48')
    .fill('n', '7,38 15,35 22,48 8,48|35,35 41,38 41,48 31,48')
    .stroke('o', '8,39 9,47|15,38 19,46')
    .stamp(grid('yy yo'), 16, 45);
  const head = drawHead('10,20 10,31 ~11,43 26,43 ~39,42 39,31 38,18')
    .disc('s', 24, 17, 14, 13)
    .paintEdge('S', 2, -1)
    .disc('w', 18, 9, 3.5, 1.8)
    .stroke('S', '22,14 ~27,12 32,14|22,39 ~27,41 32,39');
  const whiskers = faceLayer()
    .fill(
      'R',
      '8,16 13,16 16,22 16,28 ~20,31 26,29 28,30 31,29 ~36,31 38,26 39,17 41,20 43,31 ~40,37 34,34 28,32 ~22,37 15,37 12,35 7,30 6,22',
    )
    .fill(over('R', 'o'), '5,27 12,30 ~18,37 28,31 ~36,35 40,28 44,24 44,40 5,40')
    .stroke('y', '9,18 11,18|14,25 14,28|19,31 24,30|31,30 33,31');
  return faceLayer()
    .stampOutlined(shirt, 'k')
    .stampOutlined(head, 'n')
    .fill('q', '22,33 34,33 ~32,39 27,38 ~23,38 22,33')
    .stroke('w', '25,35 31,35')
    .stampOutlined(whiskers, 'm')
    .stamp(drawEar(8, 22))
    .stamp(BRAM, 17, 19);
}
