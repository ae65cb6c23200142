// Saves and restores the tiles that scripts have painted for good.

import * as z from 'zod';
import type { Content } from '../content/content.ts';
import type { LastingTiles } from '../events/tiles/state.ts';

export const tilesSchema = z.array(z.never());
type SavedTiles = z.infer<typeof tilesSchema>;

export function saveTiles(_content: Content, _tiles: LastingTiles): SavedTiles {
  return [];
}

/** The maps in `saved` may have been renamed since: see `createNameFinder`. */
export function restoreTiles(_content: Content, _saved: SavedTiles): LastingTiles {
  return {};
}
