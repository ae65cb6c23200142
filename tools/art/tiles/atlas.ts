// Packs blocks of tiles into one tileset image.

import { Picture } from '../picture.ts';
import { TILE, type Block, type Tile } from './tile.ts';

export interface PlacedTile extends Tile {
  readonly id: number;
  /** The tile ID of each animation frame. The first is `id`. */
  readonly frameIds: readonly number[];
}

export interface Atlas {
  readonly picture: Picture;
  readonly tiles: readonly PlacedTile[];
}

/**
 * Where each block goes. Maps refer to tiles by position, so a block must never move. A block's later
 * animation frames are placed directly below it.
 */
export type Layout = readonly (readonly [column: number, row: number, block: Block])[];

export function packAtlas(columns: number, rows: number, layout: Layout): Atlas {
  const tiles = layout.flatMap(([left, top, block]) =>
    block.flatMap((row, y) =>
      row.map((tile, x) => {
        const id = (top + y) * columns + left + x;
        return { ...tile, id, frameIds: tile.frames.map((_, frame) => id + frame * block.length * columns) };
      }),
    ),
  );
  const ids = tiles.flatMap((tile) => tile.frameIds);
  if (new Set(ids).size < ids.length) throw new Error('Two blocks of a tileset overlap.');

  const picture = new Picture(columns * TILE, rows * TILE);
  for (const { frames, frameIds } of tiles) {
    frames.forEach((frame, index) => {
      const id = frameIds[index] ?? 0;
      picture.stamp(frame, (id % columns) * TILE, Math.floor(id / columns) * TILE);
    });
  }
  return { picture, tiles: tiles.toSorted((a, b) => a.id - b.id) };
}
