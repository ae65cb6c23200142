// The body parts of the built-in hero.

import { grid } from '../picture.ts';
import type { Figure } from './figure.ts';

export const HERO: Figure = {
  frame: { size: 48, feet: [24, 32] },
  legInks: '4on',
  sleeveInk: 'B',
  handInk: 's',
  eyeInks: { calm: 'ka', fierce: 'kk', shut: 'sm' },
  head: {
    down: grid(`
      .....RR..R....
      ...RRRyRRRo...
      ..RRyyyRRRRo..
      .RRyyRRRRRRRo.
      RRRRRRRRRoRRoo
      .RRoRRoRRSoRo.
      .RoSoRSSoSSoo.
      .ooSissssiSon.
      .SosIssssIsnS.
      ..nSssssssSn..
      ....SssssS....`),
    left: grid(`
      .....RR..R....
      ...RRRyRRRo.o.
      ..RRyyyRRRRoo.
      .RRyyRRRRRRRo.
      RRRRRRRRRRRooo
      .RoRRoRRRoRoo.
      ..SoSSoRRooooo
      ..ssissoRoono.
      .sssIssosSon..
      ..sssssSSonn..
      ...SsssS.n....`),
    up: grid(`
      ....R..RR.....
      ...RRRRyRRo...
      ..RRyyyRRRRo..
      .RRyyRRRRRRRo.
      RRRyRRRRRRRooo
      .RRRRRRRoRRoo.
      .RRoRRRoRRooo.
      .oRoRRooRooon.
      .SoooRoooonnS.
      ..nonoonoonn..
      ....nnSSnn....`),
  },
  torso: {
    down: grid(`
      wwwwww44
      Bwwww44b
      cBBw4Bbb
      BBBB4bba
      nnnyynmm
      BBBbbbba`),
    left: grid(`
      wwww44w...
      www444ww4.
      cBBBbba.44
      BBBBbba...
      ynnnnmm...
      BBBbbbba..`).cropped(-2, 0, 12, 6),
    up: grid(`
      wwwww4y4
      Bww44yob
      cw4Bonyb
      B4Bonbba
      nnonmmmm
      BBnbbbba`),
  },
};
