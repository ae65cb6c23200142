// Draws the grass and flowers that decorate the ground in side-view maps.

import { grid, Picture, sheet } from '../picture.ts';
import { block, TILE, type Block } from '../tiles/tile.ts';

const TUFT = grid('...L..... L..H...L. H..H.L.H. .H.h.H.h. .hHhHhHg. .ghgghgg.');
const SPRIGS = grid('.L.......... .H.L......L. .hHh....H.H. .ghg....ghg.');
const FLOWERS = grid(`
  ..w........
  .wyw.......
  ..w.....w..
  ..f....wyw.
  H.f.....w..
  .Hf.H...f.H
  ..fH..H.fH.
  ..f....Hf..`);

/** Tufts and flowers that stand on the tile below. */
export function vergeBlock(): Block {
  const plants = [TUFT, SPRIGS, FLOWERS, FLOWERS.mirrored().recoloured('w', 'r')];
  return block('....', sheet(TILE, [plants.map((plant) => new Picture(TILE, TILE).stand(plant, 8, TILE))]));
}
