// Draws the icons of spells and statuses.

import { grid, Picture } from '../picture.ts';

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

/** Draws a status on a square badge, which tells it from an item or a spell. `inks` runs from dark to light. */
function badge(inks: string, emblem: string): Picture {
  return new Picture(14, 14, (x, y) => {
    if (x % 13 === 0 && y % 13 === 0) return '.';
    return inks.charAt(x === 0 || y === 0 ? 2 : x === 13 || y === 13 ? 0 : 1);
  }).centre(grid(emblem), 7, 7);
}

export const MAGIC_ICONS = {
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
  status_poison: badge(
    'uvV',
    '..wwww.. .wwwww4. wwwwww44 wkkwwkk4 wkkwwkk4 wwwkk444 .wwww44. .w.ww.4. .w.44.4.',
  ),
  status_slow: badge(
    'abB',
    'yyyyyyRR .wccccc. .wyyyyc. ..wyyc.. ...wc... ...wy... ..wcyc.. .wcyycc. .wyyyyc. yyyyyyRR',
  ),
  status_burn: badge(
    'mqr',
    '....R... ...RR... ...RyR.R R.RyyRRR RRRyyyRR RRyywyyR RyywwyyR RyywwwyR .RywwyR.',
  ),
  status_stun: badge(
    'K12',
    '....ww.... ....wy.... ...wyyy... wwwwyyyyyR .yyyyyyyR. ..yyyyyR.. ..yyyRyR.. .yyR..RRR. .yR....RR.',
  ),
};
