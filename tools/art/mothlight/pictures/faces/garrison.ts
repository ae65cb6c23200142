// Draws the portraits of Captain Brann and the guard.

import { grid, type Picture } from '../../../picture.ts';
import { over, type Canvas } from '../canvas.ts';
import { addHairOrHat, drawEar, drawHead, drawNeck, faceLayer } from './bust.ts';

function drawShoulderPlates(): Canvas {
  return faceLayer()
    .fill('3', '1,48 ~1,39 10,39 ~16,40 16,48|36,48 ~35,40 40,40 ~46,41 46,48')
    .fill(over('3', '4'), '2,45 ~3,39 11,40 ~12,43 2,45|37,43 38,40 42,41')
    .fill(over('3', '2'), '13,41 17,42 17,48 11,48|43,41 48,42 48,48 41,48')
    .stroke('w', '4,42 ~5,40 8,40')
    .stroke(over('234', 'y'), '1,47 ~8,44 15,46|36,46 45,46');
}

const BRANN = grid(`
  ...111...........11.
  ..1...11.......11...
  ....................
  .kkkkkkk......kkkkkk
  ..kkwwaak.....wwakk.
  ...wwwab......wwab..
  ....wwbB......swbB..
  ....................
  ....S.......S.......
  ...S........SS......
  ..S.................
  ..............n.....
  .........qqqqq......
  ..........rrS.......`);

export function drawBrann(): Picture {
  const cape = faceLayer()
    .fill('r', '3,44 7,31 16,34 32,34 38,32 43,44')
    .fill(over('r', 'q'), '10,33 40,32 44,44 13,44');
  const plate = faceLayer()
    .fill('3', '14,40 17,37 ~24,41 31,37 37,41 38,48 13,48')
    .fill(over('3', '2'), '28,40 33,36 39,42 39,48 29,48')
    .stroke('w', '17,38 ~21,41 26,40');
  const drape = faceLayer()
    .fill('r', '8,37 13,36 ~18,43 27,44 ~33,43 35,38 38,39 ~36,47 27,48 ~14,48 8,37')
    .stroke('q', '14,41 ~20,47 29,46 ~34,45 36,41')
    .stroke('R', '10,38 13,40');
  const hair = faceLayer()
    .fill(
      '3',
      '13,29 9,26 7,19 5,17 8,13 7,9 12,7 ~17,1 26,2 25,4 ~34,2 40,8 37,8 ~41,12 41,18 38,16 37,22 35,14 31,12 27,16 27,13 20,18 21,14 17,18 16,26 14,21',
    )
    .fill(over('3', '2'), '5,19 12,17 15,14 17,17 16,30 7,30|33,9 42,14 40,24 35,18')
    .fill(over('3', '4'), '9,13 ~13,4 23,3 21,6 ~30,3 35,7 29,7 23,12 24,9 17,13 18,9 12,14')
    .stroke('w', '13,9 ~15,6 19,5|23,7 27,6')
    .stroke('2', '31,11 32,8|21,14 25,11');
  const bust = faceLayer()
    .stampOutlined(cape, 'k')
    .stamp(drawNeck())
    .stampOutlined(plate, 'K')
    .stampOutlined(drawShoulderPlates(), 'k')
    .stampOutlined(drape, 'k');
  bust
    .stampOutlined(drawHead('12,18 14,27 ~18,34 27,37 ~33,34 36,26 36,18'), 'n')
    .stampOutlined(grid('.yy. ywyo yyoo .oo.'), 'm', 14, 40);
  return addHairOrHat(bust, hair, 'K').stamp(drawEar(10, 22)).stamp(BRANN, 16, 19).stamp(grid('y o'), 12, 29);
}

const VISOR = grid(`
  kkkkkkkkkkkkkkkkkkkkk
  kkkkkkkkkkk43kkkkkkkk
  kkkyykkkkkk43kkkkkyyk
  kkkywyykkkk43kkkywykk
  kkkyyyRkkkk43kkkyyRkk
  .kkkRRkkkkk43kkkkRkk.
  ..kkkkkkkkk43kkkkkk..
  ......kkkkk32kkk.....
  ........kkkkkkk......
  .........kkkkk.......
  .........kkkkk.......
  .........kkkkk.......
  .........kkkkk.......
  ..........kkkk.......`);

export function drawGuardPortrait(): Picture {
  const tabard = faceLayer()
    .fill('r', '12,39 36,39 39,48 12,48')
    .fill(over('r', 'q'), '11,38 40,38 40,48 33,48 32,43 12,42')
    .stamp(grid('...y... ..yyy.. .yyRyy. .yRrRy. ..yyy..'), 23, 43);
  const plume = faceLayer()
    .fill('r', '28,10 ~31,1 21,1 ~8,0 4,10 ~2,16 2,23 6,19 7,22 11,13 22,11')
    .fill(over('r', 'q'), '3,22 ~8,8 22,7 29,8 24,14 8,25')
    .stroke('R', '6,10 ~10,2 21,2|17,5 25,4');
  const helm = faceLayer()
    .fill('3', '8,37 ~11,31 10,22 ~10,8 25,8 ~38,9 38,22 38,33 ~36,39 30,40 24,40 ~15,37 8,37')
    .fill(over('3', '2'), '30,8 42,10 42,42 30,42 34,31 ~37,17 30,8|7,33 14,31 15,23 17,32 24,38 24,42 7,42')
    .fill(over('3', '4'), '12,20 ~13,10 24,10 ~27,13 26,18')
    .disc('w', 18, 14, 2.5, 1.6)
    .stroke('2', '27,9 ~30,13 29,19')
    .fill('y', '9,22 ~24,17 40,20 40,23 ~24,20 9,25')
    .stroke('o', '9,24 ~24,20 39,22')
    .stamp(VISOR, 17, 23)
    .stamp(grid('w4 42'), 12, 27)
    .stamp(grid('1.1. .... .1.1'), 19, 32);
  return faceLayer()
    .stampOutlined(tabard, 'k')
    .stampOutlined(drawShoulderPlates(), 'k')
    .stampOutlined(plume, 'k')
    .stampOutlined(helm, 'k');
}
