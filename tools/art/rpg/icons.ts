// Draws the icons of equipment, items, spells and statuses. Each is at most 14 px square before its outline.

import { grid, Picture, sheet } from '../picture.ts';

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
const FLASK = grid(`
  ....poon....
  ....onnm....
  ...wwcccB...
  ....wccB....
  ....wccB....
  ..wwccccBB..
  .wccccccccB.
  wcRwRRRRrrcB
  wRwwRrrrrrqB
  cRwRrrrrrrqB
  cRRrrrrrrqqB
  .crrrrrqqqB.
  ..BBBBBBBb..`);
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
const FLAME = grid(`
  ......r.....
  .....rr.....
  ....rRr..r..
  ....rRRr.rr.
  .r.rRRRrrRr.
  .rrrRyRRRRr.
  rrRRRyyRRRrr
  rRRRyyyyRRRr
  rRRyyywyyRRr
  rRyyywwwyyRr
  rRyywwwwyyRr
  .rRywwwwyRr.
  ..rrRyyRrr..`);
const TOADSTOOL = grid(`
  ....RRRrrr....
  ..RRwwRrrrrq..
  .RRwwwRrrwwrq.
  RRRRRRrrrwsrqq
  RwwRrrrrrrrrqq
  rwsrrrwwrrqqsq
  .qqqqqqqqqqqq.
  .....SSSS.....
  .....wssS.....
  ....wwssSS....
  ....wsssSS....
  .....SSSS.....`);

/** Draws a status on a square badge, which tells it from an item or a spell. `inks` runs from dark to light. */
function badge(inks: string, emblem: string): Picture {
  return new Picture(14, 14, (x, y) => {
    if (x % 13 === 0 && y % 13 === 0) return '.';
    return inks.charAt(x === 0 || y === 0 ? 2 : x === 13 || y === 13 ? 0 : 1);
  }).centre(grid(emblem), 7, 7);
}

/** game.json refers to these by column, so add a new icon at the end. */
const ICONS: Readonly<Record<string, Picture>> = {
  sword_bronze: SWORD.recoloured('w432yR', 'sSonpo'),
  sword_steel: SWORD.recoloured('no', 'ab'),
  sword_flame: SWORD.recoloured('432no', 'yRrqr').stamp(grid('....R. .R.RR. .Rr... Rr....'), 4, 0).stamp(grid('..R rR. r..'), 10, 6),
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
  armour_mail: TUNIC.recoloured('Pponmw', 'w4321B').mapped((ink, x, y) => (y > 3 && ink === '4' && (x + y) % 2 ? '3' : ink)),
  ring_red: RING,
  ring_blue: RING.recoloured('Rrqypo', 'cBa432'),
  potion: FLASK,
  ether: grid(`
    ....4332....
    ...wwcccB...
    ....wccB....
    ....wccB....
    ....wccB....
    ...wccccB...
    ...wBBBbB...
    ..wBwBBbbB..
    ..cBwBbbbB..
    .cBwBbbwbaB.
    .cBBbbbbaaB.
    cBbbbwbaaaaB
    .BBBBBBBBBb.`),
  antidote: grid(`
    ..pPpoon..
    ..ooonnm..
    .wwccccBB.
    ..wccccB..
    .wHHHHGgB.
    wHLHGGGgfB
    wLwwwww4fB
    wHwwggw4fB
    cHwgggg4fB
    cGwwggw4fB
    cGw44444fB
    cgggggfffB
    .BBBBBBBb.`),
  elixir: FLASK.recoloured('Rrqpon', 'yyRVvu'),
  clapper: grid(`
    .........yyp..
    ........y...o.
    ........y...o.
    ........yp.oo.
    .......ywpoo..
    ......ywpo....
    .....ywpo.....
    ..yyywpo......
    .ywwypo.......
    ywwyypo.......
    ywyyppo.......
    pyyppon.......
    .pooon........`),
  old_key: grid(`
    ..4443...
    .4w..32..
    4w.cB.32.
    43.Bb.21.
    .33..21..
    ..3321...
    ...42....
    ...42....
    ...42....
    ...4232..
    ...42....
    ...42332.
    ...32.21.`),
  letter: grid(`
    Pwwwwwwwwwwwsp
    wPwwwwwwwwwsps
    wwPPwwwwwsppss
    wwwwPPRrppssss
    wwwwwRRrqsssss
    wwwwPrrqqpssss
    wwPPwsqqssppss
    sPssssssssssps
    PPPPPPpppppppp`),
  moonflower: grid(`
    .....ww......
    ..w.wwwc.w...
    .wwcwwwcwwc..
    .wwwcwcwwwc..
    ..cwcyycwc...
    .wwwcyRcwwc..
    .wwcBwwBcwc..
    ..c.wwwc.B...
    .....cB......
    .HG..Gf..HG..
    .GHG.Gf.HGf..
    ..fgGGfGgf...
    .....gf......`),
  locket: grid(`
    ...pPPpp...
    ..P.....p..
    .P.......o.
    .p.......o.
    ..p.....o..
    ...po.oo...
    ....yyp....
    ..yywyypo..
    .ywwRrrypo.
    .ywRwrrqpo.
    .yyrrrqqpo.
    .pyyrqqpoo.
    ..ppyppoo..
    ....ooo....`),
  tusk: grid(`
    ..........w.
    ..........ww
    ..........ww
    .........wws
    .........wws
    ........wwsP
    .......wwwsP
    .....wwwwsP.
    .nowwwwwsPP.
    noowwwssPp..
    nnosssPPp...
    .mnPPpp.....`),
  honey: grid(`
    ..wwwwww44..
    .wwrwwrw4q4.
    ..nnnnnmmm..
    .wyyyyyyyR4.
    ywwyyyyyyRRo
    ywyyPPPPyRRo
    ywyPnyynPRRo
    yyyPynnyPRRo
    yyyyPPPPRRRo
    RyyyyyRRRRoo
    .RRRRRRRooo.`),
  mushroom: TOADSTOOL,
  bone: grid(`
    .........ww..
    ........www4.
    ........wwwww
    .......www443
    ......ww4433.
    .....ww43....
    ....ww43.....
    .wwww43......
    wwww43.......
    4ww43........
    .4443........
    ..33.........`),
  ore: grid(`
    .....cw......
    ....cwcB.....
    ..33cwcB32...
    .3443cBb221..
    344333221cw1.
    3433w3221cBb1
    33cwB22211b11
    23cBb2211111K
    .222211111KK.
    ..1111KKKKK..`),
  spell_fire: FLAME,
  spell_ice: grid(`
    ......w......
    ....w.w.c....
    .w...wwc...c.
    .www..w..ccB.
    ..wcw.w.ccB..
    .w..cwwwc..B.
    .....wwc.....
    .w..cwccB..B.
    ..wcc.c.BBB..
    .wcc..c..BBB.
    .c...ccB...B.
    ....c.c.B....
    ......B......`),
  spell_thunder: grid(`
    .....wwwwyy
    ....wwyyyR.
    ...wwyyyR..
    ..wwyyyR...
    .wwyyyR....
    wwyyyywwwyy
    yRRRyyyyyR.
    ....wyyyR..
    ...wyyyR...
    ...wyyR....
    ..wyyR.....
    ..wyR......
    .wR........`),
  spell_heal: grid(`
    ....LLLH...w.
    ....LwHG..www
    ....LwHG...w.
    ....LwHG.....
    LLLLLwHHHHHG.
    LwwwwwwwHHHg.
    LHHHHwHHHHGg.
    HGGGHwHGgggg.
    ....HHHg.....
    .w..HHHg.....
    www.HHGg.....
    .w..Gggg.....`),
  status_poison: badge('uvV', '..wwww.. .wwwww4. wwwwww44 wkkwwkk4 wkkwwkk4 wwwkk444 .wwww44. .w.ww.4. .w.44.4.'),
  status_slow: badge('abB', 'yyyyyyRR .wccccc. .wyyyyc. ..wyyc.. ...wc... ...wy... ..wcyc.. .wcyycc. .wyyyyc. yyyyyyRR'),
  status_burn: badge('mqr', '....R... ...RR... ...RyR.R R.RyyRRR RRRyyyRR RRyywyyR RyywwyyR RyywwwyR .RywwyR.'),
  status_stun: badge('K12', '....ww.... ....wy.... ...wyyy... wwwwyyyyyR .yyyyyyyR. ..yyyyyR.. ..yyyRyR.. .yyR..RRR. .yR....RR.'),
  boots: grid(`
    ....PPPPpp..w
    ....pppoon.ww
    .....poonwww4
    .....poowww4.
    .....ponww44.
    .....yyRn4...
    .....poonn...
    ..pppooonn...
    .pPpoooonn...
    poooonnnnn...
    mmmmmm.mmm...`),
  map: grid(`
    sssPP...ssssP.
    swsPPPppswssPP
    sGGgPPppssrsrP
    sGggPnpnsssrPP
    ssgnPPppnsrsrP
    sssPPPppsnssPP
    ssnPPBbbssssPP
    sssPBBbbcBssPP
    sssPPBbbBsssPP
    PPPppPppPPPPpp
    .....ooo......`),
  gem: grid(`
    ...wVVVVv...
    ..wwVwVVvv..
    .wVVwVVVvvu.
    wwwwwVVVVvvu
    VVVvVVVvuvuu
    .VVvVVVvuuu.
    ..VVvVvvuu..
    ...VvVvuu...
    ....VVvu....
    .....vu.....`),
  bread: grid(`
    ....pppppo....
    ..pPPspPspoo..
    .pPPspPspPsoo.
    pPPspPspPspoon
    pPpppppppooonn
    opppppooooonnn
    .PsssPPPPpppo.
    ..ooooonnnnn..`),
  glowcap: TOADSTOOL.recoloured('RrqsS', 'cBbLH'),
};

export function drawIcons(): Picture {
  return sheet(16, [Object.values(ICONS).map((icon) => new Picture(16, 16).centre(icon.outlined(), 8, 8))]);
}
