// Draws the large props of the underground maps, such as pillars, the statue and the sarcophagus.

import { IVY } from '../../masonry.ts';
import { SHADOW } from '../../palette.ts';
import { grid, Picture } from '../../picture.ts';
import type { Prop } from '../../props/collection.ts';
import { LANTERN_BADGE } from './emblems.ts';
import { drawCrystals, drawHeap, drawStalagmite } from './minerals.ts';

const BASE = grid(`
  .yPPPpppppoon.
  .444433332221.
  w4444444443332
  43333333332221
  33333333222211
  2222222211111K`).outlined();
const CAPITAL = grid(`
  ww444444444443
  w4444444444433
  44444444444333
  33333333322221
  32222222221111
  .yPPPpppppoon.
  .uvvuuvuuuuKK.
  .yPPPpppppoon.`).outlined();
const STUMP = grid(`
  .44.........
  4ww4........
  4w4443...44.
  444433344433
  434433333321
  4333K3332221`).outlined();

function drawColumn(height: number, top: Picture): Picture {
  const shaft = new Picture(14, height - 10, (x, y) =>
    (y % 11 === 10 ? 'k332222211K1Kk' : 'k443432322121k').charAt(x),
  );
  return new Picture(32, height)
    .oval(17, height - 4, 11, 4, SHADOW)
    .stand(shaft, 16, height - 6)
    .stand(BASE, 16, height)
    .stand(top, 16, top.height)
    .cropped(8, 0, 24, height);
}

const KEEPER = grid(`
  .......w443.......
  .....ww44433......
  ....w44444332.....
  ....4443333322....
  ...w43KKKKK322....
  ...443K333KK22....
  ...443313131K2....
  ...443343332K21...
  ...4434w4432221...
  ..w44334443222133.
  .w4444344322214432
  .44434434222144321
  w44434443222143321
  44433444322221321.
  44432443322221221.
  4432w43322222121..
  44324432322221....
  .32.3324322221....
  .4432244322221....
  .4443244322121....
  .4434244322121....
  .44342443221211...
  .44342433221211...
  w44342433221221...
  4433324332212211..
  3332213222111111..`).outlined();

function drawDais(width: number, depth: number, height: number): Picture {
  return new Picture(width, depth + height, (x, y) => {
    if (y < depth) return y === 0 || x === 0 || y === depth - 1 ? '4' : '3';
    if (y === depth + 1 || y === depth + height - 1) return '1';
    return x > width - 3 ? '1' : y === depth + height - 3 ? '3' : '2';
  }).outlined();
}

function drawStatue(): Picture {
  return new Picture(32, 48)
    .oval(17, 43, 15, 5, SHADOW)
    .stand(drawDais(26, 8, 9), 16, 48)
    .stamp(grid('yPPPPPPo Pnonnono'), 12, 41)
    .stamp(KEEPER, 6, 8)
    .stamp(grid('.Pppo. P....o P..... p..... p..... p..... p..... p..... p..... p.....').outlined(), 22, 0)
    .line([23, 11], [23, 35], 'p')
    .line([24, 11], [24, 35], 'k')
    .stamp(LANTERN_BADGE.outlined(), 24, 3)
    .stamp(IVY, 2, 40);
}

const EFFIGY = grid(`
  ...w443...
  ..w44432..
  ..424232..
  ..444332..
  .w4433322.
  w444433321
  4424433121
  4442ww1321
  4432yp1221
  .443Ry221.
  .443po221.
  .44343221.
  .43343121.
  .43343121.
  .43332121.
  ..42.421..`).outlined('1');

function drawSarcophagus(): Picture {
  const tomb = new Picture(32, 40).box(6, 12, 24, 28, SHADOW).stand(drawDais(22, 25, 10), 16, 39);
  tomb.box(7, 5, 18, 21, 'p').box(8, 6, 16, 19, '2').centre(EFFIGY, 16, 15);
  for (const x of [7, 14, 21]) tomb.stamp(grid('.yp. yPon .on.'), x, 32);
  return tomb;
}

const VAT = grid(`
  ....yyyPPPpp....
  ..yyPnnnnnnppo..
  .yPnmmmmmmmmnpo.
  .PnmoRyRoommmno.
  .PnmmooooRommno.
  .pPPnmmmmmmnpon.
  .oppPPPPppppoon.
  oSpooooooonnnnmm
  SsSpooooooonnnmm
  SsSpooooooonnnmm
  3443333222221111
  oSSpoooywoonnnmm
  oSpooooPponnnnmm
  opooooonPmnnnmmm
  .34333222y21111.
  .ooooonnnnnnmmm.
  ..nnnnnnnmmmmm..
  ..21........1K..`).outlined();

function drawVats(): Picture {
  return new Picture(32, 32).oval(17, 26, 15, 6, SHADOW).stand(VAT, 23, 25).stand(VAT, 10, 32);
}

const BOOKS = grid('r..b... rq.bG.v yqpyg.v rqpbgvu rqobgu. qmoafu.');
const FLASKS = grid('.p...... .c....o. cwB...y. cBb..ywR BBb..yRR bba..RRo');
const JARS = grid('.pp..... SSoo.... Sbbn.ssP Soon.sPp .on.sPpo');

function drawShelves(): Picture {
  const shelves = new Picture(30, 33, (x, y) => {
    if (y < 4) return y === 0 || y === 3 ? 'p' : 'o';
    if (x < 2 || x > 27) return x % 2 === 0 ? 'o' : 'n';
    return y > 30 ? 'n' : 'nkmmmmmmp'.charAt((y - 4) % 9);
  });
  const lamp = LANTERN_BADGE.cropped(0, 2, 6, 7).recoloured('Rw', 'nn');
  const goods = [
    [BOOKS, FLASKS, lamp],
    [lamp, JARS, BOOKS],
    [JARS, BOOKS.mirrored(), FLASKS],
  ];
  goods.forEach((row, y) => row.forEach((item, x) => shelves.stand(item, 6 + x * 9, 12 + y * 9)));
  return new Picture(32, 40).box(2, 30, 30, 10, SHADOW).stand(shelves.outlined(), 16, 38);
}

/** A prop's index in this list is its tile ID, so new ones go at the end. */
export function depthsProps(): Prop[] {
  return [
    { name: 'pillar', picture: drawColumn(48, CAPITAL), shapes: [[0, 32, 16, 16]] },
    { name: 'broken-pillar', picture: drawColumn(24, STUMP).stamp(IVY, 0, 16), shapes: [[0, 8, 16, 16]] },
    { name: 'statue', picture: drawStatue(), shapes: [[0, 32, 32, 16]] },
    { name: 'sarcophagus', picture: drawSarcophagus(), shapes: [[0, 8, 32, 32]] },
    { name: 'oil-vats', picture: drawVats(), shapes: [[0, 16, 32, 16]] },
    { name: 'shelves', picture: drawShelves(), shapes: [[0, 24, 32, 16]] },
    { name: 'crystals', picture: drawCrystals('abBcw', true), shapes: [[0, 16, 32, 16]] },
    { name: 'violet-crystals', picture: drawCrystals('uuvVw', true), shapes: [[0, 16, 32, 16]] },
    { name: 'small-crystals', picture: drawCrystals('abBcw', false), shapes: [[0, 16, 16, 8]] },
    { name: 'small-violet-crystals', picture: drawCrystals('uuvVw', false), shapes: [[0, 16, 16, 8]] },
    { name: 'rubble-heap', picture: drawHeap(), shapes: [[0, 8, 32, 16]] },
    { name: 'stalagmite', picture: drawStalagmite(), shapes: [[0, 24, 16, 8]] },
  ];
}
