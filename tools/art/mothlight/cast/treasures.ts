// Draws Mothlight's pickups: the ember, moonherb, heart vessel, fort key and spinning coin.

import { grid, type Picture } from '../../picture.ts';
import { itemFrame, ITEMS } from '../../sprites/items.ts';

const LANTERN = grid(`
  ...yyp...
  ..y...o..
  ...ypo...
  .ysyypoo.
  yyypppoon
  .pmqqqmn.
  .pqqqqqn.
  .pqqqqqn.
  .pqqqqqn.
  .pmqqqmn.
  yyypppoon
  .poooonn.`);
const EMBERS = [
  '..R.. .RyR. rywyr RwwyR .RyR.',
  '.R... .yRr. rywRr RywyR .RyR.',
  '..y.. rRyRr RywyR ywwwy rRyRr',
  '...R. .rRy. rRwyr RywyR .RyR.',
].map(grid);

const MOONHERB = grid(`
  .....w.....
  ....wwc....
  .wc.wcB.wc.
  .wwccwcwcB.
  ..ccwywcB..
  ...BcwcB...
  ..wcBcBcc..
  ..cB.g.BB..
  .....g..HG.
  .HG..g.HGf.
  .GGf.gGgf..
  ..gffgf....`);
const GLIMMERS = [
  [1, 2],
  [14, 8],
  [13, 1],
  [1, 9],
] as const;

const HEART_VESSEL = grid(`
  ..wyyy..yyyp..
  .wyRRryyrrrpp.
  wyRwwRrrrrrqpo
  yRwwRrrrrrrrqo
  yRwRrrrrrrrrqo
  yRRrrrrrrrRqqo
  yyrrrrrrrRrqpo
  .yyrrrrrrrqpo.
  ..yyrrrrqqpo..
  ...yyrrqqpo...
  ....yyqqpo....
  .....yppo.....
  ......po......`);

const FORT_KEY = grid(`
  .w4443.......
  w42.232rr....
  43...32..r...
  43...32...y..
  443.332..Rrq.
  .34332...Rrq.
  ..w32...RRrrq
  ..432...Rrrqq
  ..43243.r.r.q
  ..432........
  ..43243......
  ..32211......`);

const TURNING_COIN = grid('..wy.. .wyyR. wywRyR wywRyR yywRyR yywRyR yywRRo .yyRo. ..Ro..');
const COIN_EDGE = grid('wy wy wR yR yR yR yR yo Ro');

const onGround = (item: Picture): Picture => itemFrame('treasure', item);

export function treasureFrames(): Record<string, Picture[]> {
  return {
    ember: EMBERS.map((ember) => onGround(LANTERN.cropped(0, 0, 9, 12).stamp(ember, 2, 5))),
    moonherb: GLIMMERS.map(([x, y], step) =>
      onGround(
        step === 1 || step === 2 ? MOONHERB.recoloured('Bc', step === 1 ? 'cc' : 'cw') : MOONHERB,
      ).centre(grid('.c. cwc .c.'), x, y),
    ),
    heart_vessel: [onGround(HEART_VESSEL)],
    fort_key: [onGround(FORT_KEY)],
    coin_spin: [ITEMS.coin, TURNING_COIN, COIN_EDGE, TURNING_COIN.mirrored()].map(onGround),
  };
}
