// Lays out the overworld tileset.

import { packAtlas, type Atlas } from './atlas.ts';
import { cliffBlock, cliffSlopeBlock, waterfallBlock } from './cliff.ts';
import { campfireBlock, clutterBlock, torchBlock } from './clutter.ts';
import { grassBlock, longGrassBlock, pathBlock, pavingBlock } from './ground.ts';
import { flowerBlock, groundDetailBlock } from './plants.ts';
import { thicketBlock } from './thicket.ts';
import { sideWallBlock, wallBlock } from './walls.ts';
import { waterBlock } from './water.ts';
import { bridgeBlock, fenceBlock } from './woodwork.ts';

export function overworldAtlas(): Atlas {
  return packAtlas(32, 24, [
    [0, 0, grassBlock()],
    [0, 1, longGrassBlock()],
    [0, 4, pathBlock()],
    [0, 7, pavingBlock()],
    [0, 10, thicketBlock()],
    [0, 12, waterBlock(0)],
    [0, 16, waterBlock(1)],
    [0, 20, waterBlock(2)],
    [16, 0, groundDetailBlock()],
    [24, 0, clutterBlock()],
    [16, 1, fenceBlock()],
    [16, 2, cliffBlock()],
    [19, 2, cliffSlopeBlock('falls')],
    [22, 2, cliffSlopeBlock('rises')],
    [25, 2, bridgeBlock()],
    [16, 6, wallBlock()],
    [21, 6, sideWallBlock()],
    [16, 12, flowerBlock()],
    [21, 12, campfireBlock()],
    [22, 12, torchBlock()],
    [29, 2, waterfallBlock()],
  ]);
}
