// Draws the ledge, the small brick and the moving platform of side-view maps.

import { grid, Picture } from '../picture.ts';
import { block, TILE, type Block } from '../tiles/tile.ts';

const PLANK = grid(`
  mmmmmmmmmmmmmmmm
  sPPPPPPPPPPPPPPm
  Pnppppoopppppnom
  pooooooooooooonm
  mmmmmmmmmmmmmmmm`);
const BRACKET = grid('mnnnnm mponm. mpom.. mom... mm....');
const BRICK = grid('ww4443 w44432 443332 443322 433221 322211').outlined();
const CAP = grid('.kkkkk kww44k k4y43k k4R32k k4332k k3322k k2211k .kkkkk');

/** The west end, the middle and the east end of a one-way ledge. */
export function ledgeBlock(): Block {
  const ledge = new Picture(3 * TILE, TILE);
  for (let x = 0; x < 3; x++) ledge.stamp(PLANK, x * TILE, 0);
  return block('---', ledge.box(0, 0, 1, 5, 'm').stamp(BRACKET, 3, 5).stamp(BRACKET.mirrored(), 39, 5));
}

/** A stone that fills only the bottom left cell of its tile. */
export function brickBlock(): Block {
  return block(',', new Picture(TILE, TILE).stamp(BRICK, 0, 8));
}

/** The picture has no margin, because its bounds are the box that carries the hero. */
export function drawPlatform(): Picture {
  const deck = new Picture(48, 8, (x, y) => (x % 8 === 3 ? 'koonnnmk' : 'ksPpponk').charAt(y));
  return deck.mapped((ink, x, y) => {
    const inset = Math.min(x, 47 - x);
    return inset < CAP.width ? CAP.at(inset, y) : ink;
  });
}
