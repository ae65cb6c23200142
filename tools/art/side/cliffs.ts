// Lays out the tileset for side-view maps.

import { packAtlas, type Atlas } from '../tiles/atlas.ts';
import { earthBlock, earthVariantBlock } from './earth.ts';
import { brickBlock, ledgeBlock } from './footholds.ts';
import { ladderBlock, slopeBlock } from './slopes.ts';
import { vergeBlock } from './verge.ts';

export function cliffsAtlas(): Atlas {
  return packAtlas(8, 6, [
    [0, 0, earthBlock()],
    [4, 0, earthVariantBlock()],
    [4, 2, ledgeBlock()],
    [7, 2, brickBlock()],
    [4, 3, vergeBlock()],
    [0, 4, slopeBlock()],
    [6, 4, ladderBlock()],
  ]);
}
