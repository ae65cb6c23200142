// Draws the portraits of Osk, Granny, Dabb and the fisher.

import { grid, type Picture } from '../../../picture.ts';
import { over } from '../canvas.ts';
import { addHairOrHat, drawEar, drawHead, drawNeck, faceLayer } from './bust.ts';

const OSK = grid(`
  ......www......ww.....
  ...wwwwww4....wwwww...
  .wwwww443......44www4.
  ww4433SS........S3344.
  .3..kkkk.......kkk..3.
  ...S.wka...S...wk.....
  ..S..wkk...Ss..wk.....
  ....SSS....ssS..SS....
  ..........swssS.......
  ..SS.....SssssSn......
  .........nSSSSn.......`);

export function drawOsk(): Picture {
  const robe = faceLayer()
    .fill('b', '3,48 ~4,38 16,36 32,36 ~43,39 44,48')
    .fill(over('b', 'a'), '34,35 46,38 46,48 32,48|8,48 10,42 12,48')
    .stroke('B', '5,44 ~6,39 12,38')
    .fill('y', '12,37 15,36 21,48 17,48|35,37 37,38 35,48 33,48');
  const head = drawHead('11,20 13,32 26,38 36,32 37,20')
    .disc('s', 24, 17, 13, 13)
    .paintEdge('S', 2, -1)
    .disc('w', 18, 9, 3, 1.6)
    .stroke('S', '21,13 ~26,11 32,13|23,15 ~26,14 30,15');
  const tufts = faceLayer()
    .fill('w', '13,14 15,19 14,24 12,32 7,30 8,27 4,25 7,22 4,18 9,18 8,14|37,15 41,15 39,18 42,21 38,24')
    .fill(over('w', '4'), '3,25 10,23 14,20 14,33 5,33|37,19 43,19 40,26 37,26');
  const beard = faceLayer()
    .fill(
      'w',
      '14,25 ~17,31 22,30 28,28 34,29 37,26 ~40,35 35,41 34,40 32,45 30,44 27,48 24,44 22,45 19,40 17,41 ~12,34 14,25',
    )
    .fill(over('w', '4'), '18,35 ~24,37 28,33 ~33,37 38,33 40,38 28,48 ~33,41 31,38 26,39')
    .stroke('3', '18,32 ~22,36 28,33 ~33,35 36,31')
    .stroke('4', '15,32 17,38|21,38 22,42|26,40 27,45')
    .stroke('q', '25,35 31,35|27,36 29,36');
  return faceLayer()
    .stampOutlined(robe, 'k')
    .stampOutlined(head, 'n')
    .stampOutlined(tufts, '2')
    .stamp(drawEar(10, 22))
    .stampOutlined(beard, '2')
    .stamp(OSK, 16, 18);
}

const GRANNY = grid(`
  ....333........33...
  ...3.............3..
  ....................
  ....kkk.......kkk...
  .S.k...k.....k...k..
  ..S.................
  .S..SSS.....S..SS...
  ............sS......
  ..SRS......SSS..SR..
  ..SSS.S........S....
  .....S.n......nS....
  ........nnnnnn......
  .........SrrS.......`);

export function drawGranny(): Picture {
  const shawl = faceLayer()
    .fill('r', '4,48 ~5,37 15,34 32,35 ~41,38 43,48')
    .fill(over('r', 'q'), '33,35 45,38 45,48 36,48 37,42|14,36 27,44 34,37 34,41 27,48 18,42')
    .fill('w', '19,38 33,38 27,45')
    .stroke('R', '6,43 ~7,38 12,36')
    .stroke((_, x) => (x % 2 ? 'y' : 'r'), '8,42 ~13,45 19,47|38,43 33,47')
    .stampOutlined(grid('.yy. ywyo yyoo .oo.'), 'm', 25, 43);
  const bun = faceLayer()
    .disc('3', 15, 8, 7, 6)
    .disc('4', 14, 7, 5, 4)
    .stroke('w', '11,6 ~13,3 16,4')
    .stroke('3', '13,8 ~15,5 18,7');
  const hair = faceLayer()
    .fill('4', '10,31 ~5,20 12,13 ~19,7 29,9 ~40,12 38,27 36,25 ~35,19 29,16 ~24,22 16,23 14,30')
    .fill(over('4', '3'), '6,20 12,23 16,21 15,33 6,33|33,10 41,14 40,28 35,26 36,18')
    .stroke('w', '12,17 ~16,11 23,11|17,17 23,14')
    .stroke('3', '29,15 27,10|14,20 ~22,19 26,15');
  const bust = faceLayer()
    .stampOutlined(shawl, 'k')
    .stampOutlined(drawHead('12,22 13,31 ~15,39 27,40 ~36,38 37,31 36,22'), 'n');
  bust
    .stampOutlined(faceLayer().stroke('p', '5,10 24,3').disc('y', 25, 3.5, 1.6), 'k')
    .stampOutlined(bun, '1');
  return addHairOrHat(bust, hair, '1').stamp(drawEar(10, 26)).stamp(GRANNY, 16, 24);
}

const DABB = grid(`
  ...............mmm..
  ..mmmmm.......m...m.
  .......m............
  ..............kkkk..
  ...kkkk.......wkkw..
  ..k....k...S..wmn...
  ...........sS..SS...
  ..SS......swsS......
  .SSS......sssS...S..`);
const MOUSTACHE = grid(`
  .m..........nSSn......m.
  m.......mmmmm..mmmm....m
  mm...mmnnnnmmmmnnmmm..mm
  .mmmmnnmmmmmmmmmmmmmmmm.
  ..mmmmmmmqwwwwwwq.mmmm..
  ..........qwwywq........
  ...........qqqq.........`);

export function drawDabb(): Picture {
  const coat = faceLayer()
    .fill('v', '1,48 ~3,39 15,37 33,37 ~45,39 47,48')
    .fill(over('v', 'u'), '36,36 48,40 48,48 38,48|7,48 9,43 11,48')
    .stroke('V', '3,45 ~5,40 11,39')
    .fill('y', '15,37 35,37 33,48 19,48')
    .fill('w', '17,37 33,37 31,48 21,48');
  const turban = faceLayer()
    .fill('w', '10,25 ~3,20 6,12 ~9,3 23,3 ~38,2 41,12 ~42,18 37,21 ~33,17 29,16 ~20,18 10,25')
    .fill(over('w', '4'), '4,17 ~13,20 28,13 ~35,12 33,3 44,6 44,23 8,28')
    .stroke('3', '8,21 ~17,20 26,14|33,13 39,17|33,10 39,11')
    .stroke('4', '7,14 ~15,15 26,10|11,8 ~17,10 25,8|19,4 25,6')
    .stampOutlined(grid('....cc ...cwc ..ccB. ..cB.. .cB... .B....'), 'a', 28, 2)
    .stampOutlined(grid('.yyy. ycBby yBbao yybao .yoo.'), 'n', 27, 9);
  const bust = faceLayer()
    .stampOutlined(coat, 'k')
    .stamp(drawNeck())
    .stampOutlined(drawHead('12,20 11,30 ~12,40 26,41 ~39,40 38,30 36,20'), 'n');
  bust.fill('m', '9,22 16,20 15,28 13,26 10,32').stamp(drawEar(9, 25));
  addHairOrHat(bust, turban, '1').stamp(DABB, 16, 21).stamp(MOUSTACHE, 15, 30);
  return bust.stamp(grid('.yy. y..o y..o .oo.'), 8, 32);
}

const FISHER = grid(`
  ..mmmmmm......mmmm..
  .mm..............mm.
  ...kkkkk......kkkk..
  ..SSwwka......wwka..
  ....SSS....S...SS...
  ...........sS.......
  ..........SsRS......
  .........SRRRRn.....
  ..........nSSn......`);

export function drawFisher(): Picture {
  const jersey = faceLayer()
    .fill('P', '2,48 ~4,39 15,37 33,37 ~43,39 45,48')
    .fill(over('P', 'p'), '33,36 48,36 48,48 30,48|6,48 8,43 10,48')
    .fill('g', '11,38 15,37 17,46 34,46 34,38 37,39 38,48 12,48')
    .stamp(grid('yy yo'), 13, 44);
  const beard = faceLayer()
    .fill(
      'n',
      '9,19 16,19 16,27 ~18,31 23,30 28,29 34,30 37,27 ~40,36 35,41 33,41 31,44 28,43 25,45 22,42 19,42 ~12,38 12,32 8,29',
    )
    .fill(over('n', 'm'), '12,35 ~22,43 31,39 ~37,36 38,30 42,40 26,48 12,42')
    .stroke('o', '20,33 ~23,31 26,31|30,31 33,32|15,30 16,33|19,36 20,38|24,38 24,39|28,38 28,39')
    .stroke('m', '21,32 23,34 32,34 35,32')
    .stroke('w', '25,35 31,35')
    .stroke('m', '26,36 30,36');
  const cap = faceLayer()
    .fill('b', '9,21 ~4,15 8,10 ~14,3 27,4 ~38,4 38,11 36,17')
    .fill(over('b', 'B'), '7,13 ~12,4 27,5 ~30,7 24,8 ~14,8 7,13')
    .fill('a', '8,18 ~20,12 37,13 37,17 ~22,16 9,22')
    .stampOutlined(
      faceLayer().fill('a', '20,17 ~34,13 44,18 ~38,21 31,19').stroke('B', '25,16 ~35,14 41,17'),
      'k',
    )
    .stamp(grid('.r... rRy.. .yw4. ....4 ..4.4 ...4.'), 12, 11);
  const bust = faceLayer()
    .stampOutlined(jersey, 'k')
    .stampOutlined(drawHead('12,20 13,32 26,38 36,32 37,20'), 'n')
    .stampOutlined(beard, 'm');
  return addHairOrHat(bust, cap, 'k', 3).stamp(drawEar(10, 24)).stamp(FISHER, 16, 22);
}
