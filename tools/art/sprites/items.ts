// Draws the built-in items, such as the key, the coin and the potion.

import { SHADOW } from '../palette.ts';
import { grid, Picture } from '../picture.ts';
import { sharedSheet } from './strip.ts';

export const ITEMS = {
  key: grid(`
    .wyyyp.
    wyp.oyp
    yy...yo
    yyp.pyo
    .pyyyo.
    ..yyo..
    ..wpo..
    ..ypo..
    ..ypyyp
    ..ypo..
    ..ypyyp
    ..poooo`),
  coin: grid(`
    ..wyyy..
    .wyyyyR.
    wyywRyyR
    wyywRyyR
    yyywRyyR
    yyywRyyR
    yyywRyRo
    .yyyyRo.
    ..RRRo..`),
  heart: grid(`
    .RRr...rrr.
    RwwRr.rrrrq
    RwRrrrrrrrq
    RRrrrrrrrrq
    rrrrrrrrrqq
    .rrrrrrrqq.
    ..rrrrrqq..
    ...rrrqq...
    ....rqq....
    .....q.....`),
  potion: grid(`
    ....Po....
    ....on....
    ...wwcB...
    ....cB....
    ...wccB...
    ..wcccBB..
    .wRRRRrrB.
    cRwRrrrrqB
    cRwrrrRrqB
    crrrrrrqqb
    .crrrqqqb.
    ..BBBbbb..`),
  bomb: grid(`
    ........y..
    ......PywR.
    .....P..R..
    ....443....
    ...13221...
    ..12211KK..
    .12w3111KK.
    .1233111KK.
    .112111KKK.
    .11111KKKK.
    ..K1KKKK1..
    ...KKK11...`),
  bow: grid(`
    ......PPPPpy
    ....PPpoon..
    ...Ppn......
    ..rrn.......
    .Prq........
    .Pn.........
    Pp..........
    Po..........
    Po..........
    Pn..........
    p...........
    y...........`),
  lantern: grid(`
    ...443...
    ..4...2..
    ..3...2..
    ..Pppon..
    PPpppoonn
    .oyyyyRn.
    .oyywyyn.
    .oywwwyn.
    .oywwwyn.
    .oRyyyRn.
    PPpppoonn
    .oonnnnm.`),
  herb: grid(`
    .....LH.....
    ....LLHg....
    ....LHGg....
    LLH.LHgf.LHH
    LHHH.Hf.LHGg
    HHgGg.gLHggf
    .GGgffgHgff.
    ..gff.gfff..
    ....rRrq....
    .....rq.....
    ....Hgfg....
    ....H..g....`),
};

/** Returns a 16×16 frame of an item, outlined and on its shadow. */
export function itemFrame(name: string, item: Picture): Picture {
  const outlined = item.outlined();
  // The bowstring is drawn last, since an outline would make it three pixels thick.
  if (name === 'bow') outlined.line([11, 2], [2, 11], 'w').line([11, 3], [3, 11], 'K');
  return new Picture(16, 16).oval(8, 14, 5, 2, SHADOW).stand(outlined, 8, item.height > 10 ? 15 : 14);
}

export function drawItems(): Picture {
  const drawings = Object.entries(ITEMS).map(([name, item]) => [name, [itemFrame(name, item)]] as const);
  return sharedSheet('items', 16, Object.fromEntries(drawings));
}
