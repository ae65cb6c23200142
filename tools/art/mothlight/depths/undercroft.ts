// Lays out the tileset of the undercroft, Mothlight's dungeon.

import type { Picture } from '../../picture.ts';
import { packAtlas, type Layout } from '../../tiles/atlas.ts';
import { atlasXml } from '../../tileset-xml.ts';
import { blobSetXml } from './blob.ts';
import {
  carpetBlock,
  flagstoneBlock,
  largeFlagstoneBlock,
  mosaicBlock,
  mossBlock,
  plainFloorBlock,
  rubbleBlock,
} from './floors.ts';
import { grateBlock, hangingBlock, muralBlock, sconceBlock } from './hangings.ts';
import { candleBlock, debrisBlock, glowBlock } from './litter.ts';
import { chasmBlock, cisternBlock, pitBridgeBlock } from './pits.ts';
import { shadowBlock, stairsDownBlock, stairsUpBlock, wallFaceBlock, wallTopBlock } from './walls.ts';

const COLUMNS = 32;
/** Each terrain's name, its colour in Tiled, its first row in the tileset and the function that draws it. */
const BLOB_SETS = [
  ['Wall top', '#6f7791', 1, wallTopBlock],
  ['Chasm', '#1b1429', 3, chasmBlock],
  ['Carpet', '#7c1f3e', 5, carpetBlock],
  ['Water', '#253f80', 7, cisternBlock],
] as const;

export function undercroftTileset(): { picture: Picture; xml: string } {
  const layout: Layout = [
    [0, 0, flagstoneBlock()],
    ...BLOB_SETS.map(([, , row, draw]) => [0, row, draw()] as const),
    [0, 15, mossBlock()],
    [16, 15, rubbleBlock()],
    [0, 18, largeFlagstoneBlock()],
    [16, 18, wallFaceBlock()],
    [27, 18, pitBridgeBlock()],
    [0, 20, hangingBlock()],
    [6, 20, muralBlock()],
    [9, 20, stairsUpBlock()],
    [11, 20, stairsDownBlock()],
    [11, 21, plainFloorBlock()],
    [0, 22, debrisBlock()],
    [0, 23, shadowBlock()],
    [0, 24, mosaicBlock()],
    [14, 20, sconceBlock()],
    [15, 20, grateBlock()],
    [16, 20, candleBlock()],
    [17, 20, glowBlock(5, 5, 'ooRRS')],
    [22, 20, glowBlock(3, 3, 'oRS')],
    [25, 20, glowBlock(3, 3, 'bBc')],
  ];
  const atlas = packAtlas(COLUMNS, 40, layout);
  const sets = BLOB_SETS.flatMap(([name, colour, row]) => blobSetXml(name, colour, row * COLUMNS));
  const xml = atlasXml('undercroft', atlas).replace(' </wangsets>', [...sets, ' </wangsets>'].join('\n'));
  return { picture: atlas.picture, xml };
}
