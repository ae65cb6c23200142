import { Picture } from '../picture.ts';
import { cliffBlock, cliffSlopeBlock, waterfallBlock } from './cliff.ts';
import { campfireBlock, clutterBlock, torchBlock } from './clutter.ts';
import { grassBlock, longGrassBlock, pathBlock, pavingBlock } from './ground.ts';
import { flowerBlock, litterBlock } from './plants.ts';
import { thicketBlock } from './thicket.ts';
import { TILE, type Block, type Tile } from './tile.ts';
import { sideWallBlock, wallBlock } from './walls.ts';
import { waterBlock } from './water.ts';
import { bridgeBlock, fenceBlock } from './woodwork.ts';

export const COLUMNS = 32;
const ROWS = 24;

export interface PlacedTile extends Tile {
  readonly id: number;
  readonly frameIds: readonly number[];
}

/** Maps refer to tiles by position, so a block must never move. Its later frames lie directly below it. */
function layout(): [column: number, row: number, block: Block][] {
  return [
    [0, 0, grassBlock()],
    [0, 1, longGrassBlock()],
    [0, 4, pathBlock()],
    [0, 7, pavingBlock()],
    [0, 10, thicketBlock()],
    [0, 12, waterBlock(0)],
    [0, 16, waterBlock(1)],
    [0, 20, waterBlock(2)],
    [16, 0, litterBlock()],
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
  ];
}

export function overworldTiles(): PlacedTile[] {
  const tiles = layout().flatMap(([left, top, block]) =>
    block.flatMap((row, y) =>
      row.map((tile, x) => {
        const id = (top + y) * COLUMNS + left + x;
        return { ...tile, id, frameIds: tile.frames.map((_, frame) => id + frame * block.length * COLUMNS) };
      }),
    ),
  );
  const ids = tiles.flatMap((tile) => tile.frameIds);
  if (new Set(ids).size < ids.length) throw new Error('Two blocks of the overworld tileset overlap.');
  return tiles.toSorted((a, b) => a.id - b.id);
}

export function drawAtlas(tiles: readonly PlacedTile[]): Picture {
  const atlas = new Picture(COLUMNS * TILE, ROWS * TILE);
  for (const { frames, frameIds } of tiles) {
    frames.forEach((frame, index) => {
      const id = frameIds[index] ?? 0;
      atlas.stamp(frame, (id % COLUMNS) * TILE, Math.floor(id / COLUMNS) * TILE);
    });
  }
  return atlas;
}
