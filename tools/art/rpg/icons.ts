// Draws the icons of items, and lays out all the icons. Each is at most 14 px square before its outline.

import { grid, Picture, sheet } from '../picture.ts';
import { EQUIPMENT_ICONS, FROST_SWORD } from './equipment-icons.ts';
import { MAGIC_ICONS } from './magic-icons.ts';
import { MENU_ICONS } from './menu-icons.ts';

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

/** game.json refers to these by column, so add a new icon at the end. */
const ICONS: Readonly<Record<string, Picture>> = {
  ...EQUIPMENT_ICONS,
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
    ywyyyRRyyRRo
    ywyyRwyRyRRo
    yyyyRyyRRRRo
    yyyyyRRyRRRo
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
  ...MAGIC_ICONS,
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
  sword_frost: FROST_SWORD,
  feather: grid(`
    .........wwww
    .......wwww4c
    .....w.www4cc
    ....wwwww4ccB
    ...wwwww4cc..
    ...wwww4cccB.
    ..c.ww4cccB..
    ..ccw4ccB....
    ..cc4cBBBb...
    ...4BBbb.....
    ..yR.........
    .yR..........
    4............`),
  ...MENU_ICONS,
};

export function drawIcons(): Picture {
  return sheet(16, [Object.values(ICONS).map((icon) => new Picture(16, 16).centre(icon.outlined(), 8, 8))]);
}
