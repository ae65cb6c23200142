// The body parts of Old Barnaby, Skipper Corrin and the sailor.

import { grid } from '../../picture.ts';
import type { Gear } from '../../sprites/figure.ts';
import { PERSON_DEFAULTS, type Person } from '../cast/person.ts';

const STICK = grid('Ppo .on .p. .o. .p. .o. .n.').outlined();
const leanOnStick: Gear = (frame, [x, y]) => void frame.stamp(STICK, x - 3, y - 2);

export const BARNABY: Person = {
  ...PERSON_DEFAULTS,
  legInks: '1nm',
  sleeveInk: '2',
  eyeInks: { calm: 'wk', fierce: 'kk', shut: 'wS' },
  carry: (view) =>
    view === 'left'
      ? { crouch: 1, offHand: [-8, -8], offGear: leanOnStick }
      : { crouch: 1, hand: [view === 'up' ? 8 : -8, -8], gear: leanOnStick },
  head: {
    down: grid(`
      .....yyPPpp.....
      ....yyPPPPpp....
      ...yPPPPPPppo...
      ...popopoonon...
      ..w4SSSSSSSS43..
      ..wswiwsswiwS3..
      ..SssIsRSsIssS.R
      ..wwsssSSsss4.on
      ..wwww4nnoooonnm
      ...www4ww4443...
      .....ww4443.....`),
    left: grid(`
      .......yyPPpp...
      .....yyPPPPppo..
      ....yPPPPPPppo..
      ....popopoonon..
      ....SSSSSww443..
      ....wwiwsws443..
      R..RssIsswSS3...
      on.SSsssww443...
      nnooonwww443....
      ....wwww443.....
      ...www443.......`),
    up: grid(`
      .....yyPPpp.....
      ....yyPPPPpp....
      ...yPPPPPPppo...
      ...PPPPPpppoo...
      ..wpopopoonon3..
      ..www4ww4w4443..
      ..Sww4w44443SS..
      ..w4w44443433...
      ...4434334333...
      ....SSSSSSSS....
      .....322221.....`),
  },
  torso: {
    down: grid('33222211 32322121 23232211 32322121 22222111 21212111'),
    left: grid('.3322221 .3232211 .2322121 .3232211 .2222111 .212111.'),
    up: grid('33322211 32322121 23232211 32322121 22222111 21212111'),
  },
};

const OILSKIN_HEM = grid('.kcggfKKggffk. kcgggfkkfgffek .kkkkk..kkkkk.');

export const CORRIN: Person = {
  ...PERSON_DEFAULTS,
  legInks: 'KyR',
  sleeveInk: 'g',
  extraHeight: 2,
  eyeInks: { calm: 'kf', fierce: 'kk', shut: 'sm' },
  head: {
    down: grid(`
      ......cggf......
      ....ccggggff....
      ....cgggggff....
      ..cgfffffffeff..
      .cggggggggggffe.
      ggffeeeeeeeeffee
      fe.KSSSSSSSSK.ee
      ..SKsissssisKS..
      ..SKsIsSSsIsKS..
      ...K1KKKKKKKK...
      ...K1KKssKKKK...
      ....K13KK3KK....`),
    left: grid(`
      ......cggf......
      ....ccggggff....
      ....cgggggff....
      .cg.fffffffeff..
      .gggggggggggffe.
      ..ffeeeeeggfffee
      ....SSSSKKffffee
      ....ssisKKSKeee.
      ...sssIsKSSKK...
      ....K1KKKKKK....
      ....ssK1KKK.....
      ...K31KKKK......`),
    up: grid(`
      ......cggf......
      ....ccggggff....
      ....cgggggff....
      ...gcggggfffe...
      .cggffffffeeffe.
      cggggggggggfffee
      gggggfggggffffee
      .ggggfgggfffeee.
      ..fggfggfffeee..
      ...KffffeeeeK...
      ....KKKKKKKK....
      ....Rrrrrrqq....`),
  },
  torso: {
    down: grid('ccgRrrrqgffe .cggwrq4gff. .cggww44gff. .cggww44gff. .gggw4w4ffe. .gggnnymffe.'),
    left: grid('.rrrqgff. .wcgggff. wwcgggff. w4ggggfe. w4gggffe. .ygggffe.'),
    up: grid('ccgggggggffe .cggggggfff. .cgggfggfff. .cgggfggffe. .ggggfgfffe. .ggggfgfffe.'),
  },
  drape: {
    down: OILSKIN_HEM,
    left: grid('...kcggggffek. ...kgggfgffeek ....kkkkkkkkk.'),
    up: OILSKIN_HEM,
  },
};

const ROPE = grid('.PPp. P.o.p Pp.po P.o.o .poo.').outlined();
const holdRope: Gear = (frame, [x, y]) => void frame.stamp(ROPE, x - 3, y - 1);

export const SAILOR: Person = {
  ...PERSON_DEFAULTS,
  legInks: 'aSo',
  sleeveInk: 's',
  extraHeight: 1,
  carry: (view) => ({
    hand: ({ down: [-7, -7], left: [2, -7], up: [7, -7] } as const)[view],
    gear: holdRope,
  }),
  head: {
    down: grid(`
      ......rq......
      .wwwwwwww4444.
      wwwwwwww444433
      ..baaaaaaaKK..
      ..PyPPpPPppo..
      ..PpSSpSSSpo..
      .SpsissssisoS.
      .ySsIssssIsSS.
      ...sssnnsss...
      ....SssssS....`),
    left: grid(`
      ......rq......
      .wwwwwwww4444.
      wwwwwwww444433
      ..baaaaaaaKKa.
      ..PyPPpPPppo.a
      ...SSSpPpppo.a
      ..ssisspSpoo..
      .sssIsssSyo...
      ..snssssSo....
      ...SsssS......`),
    up: grid(`
      ......rq......
      .wwwwwwww4444.
      wwwwwwww444433
      ..baaaaaaaKK..
      ..PyPPaaPppo..
      ..PPPaPpapoo..
      .SpPpapPapooS.
      .SSppPppoooSy.
      ...opopoooo...
      ....SSSSSS....`),
  },
  torso: {
    down: grid('wwwssw44 BBBbbbba wwwwww44 BBBbbbba wwwww443 rrrrrqqq'),
    left: grid('.swww44. .BBbbba. .wwww44. .BBbbba. .www443. .rrrqqq.'),
    up: grid('wwwwww44 BBBbbbba wwwwww44 BBBbbbba wwwww443 rrrrrqqq'),
  },
};
