// The body parts of those who work ashore in Tallowquay: Quill, Nance and Bram.

import { grid } from '../../picture.ts';
import type { Gear } from '../../sprites/figure.ts';
import { PERSON_DEFAULTS, type Person } from '../cast/person.ts';

const COAT_TAILS = grid('.kbaakKKkaaKk. kbbaak..kaaKKk kyyppk..kppook .kkkk....kkkk.');

export const QUILL: Person = {
  ...PERSON_DEFAULTS,
  legInks: 'K1K',
  sleeveInk: 'a',
  extraHeight: 2,
  eyeInks: { calm: 'kk', fierce: 'kk', shut: 'sm' },
  head: {
    down: grid(`
      ........yyyp..w...
      ......yybaaappw4..
      ....yybbarraaKpp..
      .yyybbaaarwaaKKppo
      ybbaaaaaaaaaaKKKKo
      .yyyyyyyppppppooo.
      ....43SSSSSS32....
      ....4mmmssmmm2....
      ....3sIssssIs2....
      ....SsssSSsssS....
      .....SsnnnnsS.....
      ......SssssS......`),
    left: grid(`
      .......yyp...ww.
      ......ybaap.w4..
      ....yybraaapw...
      ..yybbawraaKpp..
      yybbaaaaaaaKKKpo
      .yyyyyyppppppoo.
      ....SSSS44332...
      ....mmms4333243.
      ...ssIsssS32.332
      ..sssssssS22.22.
      ....nnssSS......
      ....SsssS.......`),
    up: grid(`
      ...w..yyyp........
      ..w4yybaaapp......
      ..yybbaaaaaKpp....
      yybbaaaaaaaKKKppo.
      ybaaaaaaaaaaKKKKKo
      .yyyyyyyppppppooo.
      ....3322222222....
      ....4443333332....
      ....443w443322....
      ....S32443322S....
      .....32233222.....
      ......SS22SS......`),
  },
  torso: {
    down: grid('yybawwaKpp .bbaw4aKK. .bayaayKK. .baaaaaKK. .bayaayKK. .nnnyymmm.'),
    left: grid('.wbyypK. .wbaaaK. .yaaaKK. .baaaKK. .yaaaKK. .ynnmmm.'),
    up: grid('yybbaaaKpp .bbaaaaKK. .baaaaaKK. .baaaaKKK. .baaaaKKK. .nnynnymm.'),
  },
  drape: {
    down: COAT_TAILS,
    left: grid('...kbaaaaKKk.. ...kbaaaKaKKk. ...kyyppppoook ....kkkkkkkkk.'),
    up: grid('.kbaaaKaaaKKk. kbbaaaKKaaKKKk kyyppok.kpoook .kkkkk...kkkk.'),
  },
};

const CANDLE = grid('..y.. .ywR. ..R.. .kwk. .kwk. .k4k. kyypk .kkk.');
const holdCandle: Gear = (frame, [x, y]) => void frame.stand(CANDLE, x, y);

export const NANCE: Person = {
  ...PERSON_DEFAULTS,
  legInks: 'qnm',
  sleeveInk: 'w',
  carry: (view) =>
    view === 'left'
      ? { offHand: [-9, -7], offGear: holdCandle }
      : { hand: [view === 'up' ? 10 : -10, -7], gear: holdCandle },
  head: {
    down: grid(`
      .....wwww4......
      ...wwwwwww44....
      ..wwww4www443...
      ..cBBBBBBbbba...
      .w4w4w4w4w4343..
      .RyRRoRRoRRoon..
      RyRoSsssssSoRon.
      RRossissssisoon.
      .RoRsIssssIRon..
      ..onSssqqsSnn...
      .....SsssS......`).cropped(-1, 0, 16, 11),
    left: grid(`
      ......wwww4...
      ....wwwwww444.
      ...wwww4ww4443
      ...cBBBBbbba43
      ..w4w4w4w434B.
      ..RyRRoRRooon.
      ...SsSRyRRoRon
      ..ssissRoRRoon
      .sssIsRsoRoon.
      ..sqssssSnon..
      ...SsssS......`),
    up: grid(`
      .....wwww4....
      ...wwwwwww44..
      ..wwww4www443.
      ..www4ww44433.
      ..cBBBcBbbbba.
      .w4w4BbwBb4343
      RyRRoBRRobRoon
      RRoRyRRoRRoRon
      .RRoRRoRRooon.
      ..onoonoonnn..
      .....nSSn.....`),
  },
  torso: {
    down: grid('wwrssssq44 .rrPPPPqq. .rPPPPppq. .nnnnnnmm. rPPwPPPppq rPPwPPwppq'),
    left: grid('.sswrrq. PPrrrrq. PPrrrqq. nnnnnmmP PPrrrqqp PPrrrqqq'),
    up: grid('wwrrrrrq44 .rPrrrPqq. .rrPrPrqq. .nnPPPpmm. rrrPrrpqqq rrrrrrrqqq'),
  },
  drape: {
    down: grid('.krPPPPPwppqk. krrrpppppoqqqk kwww4w44w4433k .kkkkkkkkkkkk.'),
    left: grid('..kPPrrrrqqk.. .kpprrrqrqqqk. .kww4w44w433k. ..kkkkkkkkkk..'),
    up: grid('.krrrrqrrrqqk. krrrqrrqrqqqqk kwww4w44w4433k .kkkkkkkkkkkk.'),
  },
};

const TANKARD = grid('wwww. w4w4. Ppon3 3221. Ppon3 oonm.').outlined();
const holdTankard: Gear = (frame, [x, y]) => void frame.stand(TANKARD, x - 1, y + 1);

export const BRAM: Person = {
  ...PERSON_DEFAULTS,
  legInks: 'mnm',
  sleeveInk: 'w',
  extraHeight: 1,
  carry: (view) =>
    view === 'left'
      ? { offHand: [-10, -8], offGear: holdTankard }
      : { hand: [view === 'up' ? 11 : -10, -7], offHand: [view === 'up' ? -9 : 9, -6], gear: holdTankard },
  head: {
    down: grid(`
      ....ssssss....
      ..sswwsssssS..
      .sswssssssssS.
      .ssssssssssSS.
      RosooossoooSon
      RosSissssiSson
      SRssIsRSsIssoS
      RRoRRRSSRRRoon
      RoRRooRRooRoon
      .oSssqwwqssSn.
      ...SssssssS...`),
    left: grid(`
      ....ssssss....
      ..sswwsssssS..
      ..swssssssssS.
      .ssssssssssSS.
      .sooossRRRoon.
      ..sSissRoRoon.
      .RssIssRsSoon.
      RRRRRRRRoSSn..
      .oRooRRooSSS..
      ..wqsssonSS...
      ..SssssSS.....`),
    up: grid(`
      ....ssssss....
      ..sswwsssssS..
      .sswssssssssS.
      .ssssssssssSS.
      RssssssssssSSn
      RRsssssssSSSon
      SRRRoRRRoRoonS
      RoRRRRoRRooonn
      RooRooRoononon
      .oSSSSSSSSSSn.
      ...SssssSSS...`),
  },
  torso: {
    down: grid('.wwoonwwnnm44. wwoonwwwwnnm43 wooowwwww4nnm3 .oowwwwww44nm. .owwww4444w43. ..wwwwwww443..'),
    left: grid('...wwoonnm.. ..wwooonnmm. .wwwooonnmm. wwwwoonnnmm. wwww44444w4w .www4nnnmm.4'),
    up: grid('.wwooonnnnm44. wwoooonnnnnm43 woooonnnnnnmm3 .ooonnnnnnmmm. .444ww4ww4433. ..nnnwnn4mmm..'),
  },
};
