// Tiles that scripts have painted for good.

import type { Progress } from '../state.ts';
import type { StoryLevel } from '../story.ts';
import type { TileChange } from './state.ts';

/** Returns the changes that a map starts with. */
export function lastingTilesOf(_progress: Progress, _map: string, _level: StoryLevel): TileChange[] {
  return [];
}
