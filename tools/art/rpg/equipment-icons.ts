// Draws the icons of swords, shields, armour and rings.

import { grid } from '../picture.ts';

const SWORD = grid(`
  ...........www
  ..........ww43
  .........ww432
  ........ww432.
  .......ww432..
  ......ww432...
  ..y..ww432....
  ..yyww432.....
  ...yy432......
  ...nyR2.......
  ..nonRR.......
  .non..RR......
  yyn...........
  yR............`);
const RING = grid(`
  ....RRrr....
  ...RwwRrq...
  ...RwRrrq...
  ...yrrqqo...
  ..yyyqqppo..
  .ywy....ppo.
  .yy......po.
  .yy......po.
  .yp......yo.
  .ppp....yyo.
  ..oppyyyyo..
  ....oooo....`);
const TUNIC = grid(`
  ..ppo....oon..
  .pPPpm..mpoon.
  pPPppommoooonn
  pPpoppwwpononn
  ooonpPpponmnnm
  ...npPwwpon...
  ...oppppoon...
  ...oppwwoon...
  ...mmmyymmm...
  ...nnnyRmmm...
  ..opppponoon..
  ..oppoponoon..
  ..nnnnnmmmmm..`);

export const EQUIPMENT_ICONS = {
  sword_bronze: SWORD.recoloured('w432yR', 'sySopo'),
  sword_steel: SWORD.recoloured('no', 'ab'),
  sword_flame: SWORD.recoloured('432no', 'yRrqr')
    .stamp(grid('....R. .R.RR. .Rr... Rr....'), 4, 0)
    .stamp(grid('..R rR. r..'), 10, 6),
  shield_wood: grid(`
    ....33332....
    ..33PpoPp21..
    .3PoPpopponK.
    .3PoPpoppon1.
    3PPoP443pono1
    3Ppo4ww32ono1
    3Ppo4w432ono1
    2ppo33321onn1
    2ppop211oonn1
    .2popponoon1.
    .2ooponnonm1.
    ..11onnnn11..
    ....11111....`),
  shield_steel: grid(`
    ww...ww4..43
    wwwwww444433
    wBBBBwybbba3
    wBcBBwybbba3
    wBBBBwybbba3
    wwwwwwyyyyR3
    4yyyyyyRRRR2
    4BBBByRbbaa2
    4BBBByRbbaa2
    .4BBByRbaa2.
    .4bBByRbaa2.
    ..3bbyRaa2..
    ...33yR22...
    .....32.....`),
  armour_leather: TUNIC,
  armour_mail: TUNIC.recoloured('Pponmw', 'w4321B').mapped((ink, x, y) =>
    y > 3 && ink === '4' && (x + y) % 2 ? '3' : ink,
  ),
  ring_red: RING,
  ring_blue: RING.recoloured('Rrqypo', 'cBa432'),
};

export const FROST_SWORD = SWORD.recoloured('432noyR', 'cBbuvVv').stamp(grid('.w. wcw .w.'), 4, 1);
