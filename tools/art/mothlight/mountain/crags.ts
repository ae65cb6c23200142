// Lays out the tileset of the side-view climb, with its terrain sets.

import { packAtlas, type Atlas } from '../../tiles/atlas.ts';
import { block } from '../../tiles/tile.ts';
import { atlasXml } from '../../tileset-xml.ts';
import { BLOB_MASKS, SIDE_MASKS, withSidedSets, type SidedSet } from './blob.ts';
import {
  flagPolesBlock,
  flagStringBlock,
  groundDecorBlock,
  hangingDecorBlock,
  lampPostBlock,
  lanternBlock,
} from './crag-decor.ts';
import { caveWallBlock, depthsBlock, masonryBlock, rockBlock, ruinWallBlock } from './crag-rock.ts';
import { stoneLedgeBlock, supportBlock, timberLedgeBlock } from './ledges.ts';
import { drawBentPine } from './pines.ts';
import { drawCaveMouth, drawColumn, drawDoorway, drawGateway } from './ruins.ts';

const COLUMNS = 24;
const ROWS = { rock: 0, caveWall: 8, masonry: 15, ruinWall: 26 };

export function cragsAtlas(): Atlas {
  return packAtlas(COLUMNS, 28, [
    [0, ROWS.rock, rockBlock()],
    [0, ROWS.caveWall, caveWallBlock()],
    [0, 12, depthsBlock()],
    [0, ROWS.masonry, masonryBlock()],
    [16, 12, timberLedgeBlock()],
    [16, 13, stoneLedgeBlock()],
    [16, 14, supportBlock()],
    [16, 15, groundDecorBlock()],
    [16, 16, hangingDecorBlock()],
    [0, 18, block('... ... ...', drawBentPine(48))],
    [3, 18, block('.. ..', drawBentPine(32))],
    [5, 18, block('. . .', drawColumn(48, false, 'kK112', '32'))],
    [6, 18, block('. .', drawColumn(32, true, 'kK112', '32'))],
    [7, 18, block('.... .... ....', drawCaveMouth())],
    [11, 18, block('.... .... .... ....', drawDoorway().stamp(drawGateway('K123', 'wc')))],
    [15, 18, lanternBlock()],
    [16, 18, lampPostBlock()],
    [17, 18, flagPolesBlock()],
    [21, 18, flagStringBlock()],
    [0, ROWS.ruinWall, ruinWallBlock()],
  ]);
}

/** Returns the tile ID and mask of each tile in a terrain that starts at `row`. */
function terrainMembers(row: number, variants: number, masks: readonly number[]): SidedSet['members'] {
  const stride = Math.ceil(masks.length / COLUMNS) * COLUMNS;
  return Array.from({ length: variants }, (_, variant) =>
    masks.map((mask, index) => [row * COLUMNS + variant * stride + index, mask] as const),
  ).flat();
}

export function cragsXml(atlas: Atlas): string {
  return withSidedSets(atlasXml('crags', atlas), [
    { name: 'Rock', type: 'mixed', ink: '2', members: terrainMembers(ROWS.rock, 4, BLOB_MASKS) },
    { name: 'Masonry', type: 'edge', ink: '4', members: terrainMembers(ROWS.masonry, 3, SIDE_MASKS) },
    { name: 'Cave wall', type: 'mixed', ink: 'u', members: terrainMembers(ROWS.caveWall, 2, BLOB_MASKS) },
    { name: 'Ruin wall', type: 'mixed', ink: 'K', members: terrainMembers(ROWS.ruinWall, 1, BLOB_MASKS) },
  ]);
}
