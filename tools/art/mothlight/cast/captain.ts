// The body parts of Captain Brann.

import { grid } from '../../picture.ts';
import { PERSON_DEFAULTS, type Person } from './person.ts';

export const CAPTAIN: Person = {
  ...PERSON_DEFAULTS,
  legInks: '232',
  sleeveInk: '3',
  handInk: '4',
  extraHeight: 2,
  eyeInks: { calm: 'kb', fierce: 'kk', shut: 'sm' },
  head: {
    down: grid(`
      ....w4.43.....
      ..4ww44w433.2.
      .4ww4344343322
      4w443443433322
      .4434433S23322
      4333432sSS232.
      .32mmssssmm22.
      .32sissssis21.
      .ySsIssssIsSy.
      ...SssssssS...
      ..R.SsrrsS.q..`),
    left: grid(`
      ....w4.43.....
      ..4ww44w433.2.
      .4ww4344343322
      4w443443433322
      .4343343332322
      .3.2SS3332322.
      ...mmms3s2221.
      ...ssissSS21.1
      ..sssIssyS1...
      ...sssssSS....
      ....rssS.Rrq..`),
    up: grid(`
      .....w4.43....
      ..4ww44w433.2.
      .4ww4344343322
      4w443443433322
      .4434433433232
      4343343332322.
      .333233232221.
      .323232222121.
      .yS22121211Sy.
      ....1SSSS1....
      ..RRRrrrrrrq..`),
  },
  torso: {
    down: grid('ww444332 ww444332 4w443322 nnnyynmm 44333221 33322211'),
    left: grid('.yw443 ww4432 443322 ynnnmm 443322 332211'),
    up: grid('.w4RRrrrrrq43. ww4Rrrrrrrq332 43RRrrrrrrqq21').cropped(0, 0, 14, 6),
  },
  drape: {
    down: grid(`
      ...kw4Rrrrrrqq43k...
      ..kww4kyww443yk32k..
      ..k433kww44433k21k..
      ..kkkk4w4443322kkk..
      ..kR4k34433221k3qk..
      .kRrkknnnyynmmkkqqk.
      .kRrqk........kqqqk.
      .kyypk........kppok.
      ..kkk..........kkk..`),
    left: grid(`
      ............Rrqk....
      ............kRrqk...
      ............kRrqk...
      .............Rrqqk..
      .............Rrrqk..
      ............kRrrqqk.
      ............kRrqrqk.
      .............krqrqqk
      .............kyyppok
      ..............kkkkk.`),
    up: grid(`
      ....Rrrrrrrq....
      ...kRrrrrrrqk...
      ...kRrqrrqrqk...
      ..kRRrqrrqrqqk..
      ..kRrrqrrqrqqk..
      ..kRrqrrrqqrqk..
      .kRRrqrrrrqrqqk.
      .kyyypyyypppook.
      ..kkkkkkkkkkkk..`),
  },
};
