// Tiles and layers that scripts have changed for good.

import type { Terrain } from '../../world/terrain.ts';
import { createEmptyScenery } from '../lifecycle.ts';
import type { Progress } from '../state.ts';
import type { StoryLevel } from '../story.ts';
import type { MapChanges } from './state.ts';

export function hasLastingChanges({ lastingTiles }: Progress, map: string): boolean {
  return lastingTiles?.maps[map] !== undefined;
}

/** Returns a map's lasting changes, to add to. */
export function editLastingChanges(progress: Progress, map: string): MapChanges {
  return ((progress.lastingTiles ??= { maps: {} }).maps[map] ??= { tiles: [], layers: [] });
}

/** Returns a copy of the changes that a map starts with. */
export function lastingChangesOf({ lastingTiles }: Progress, map: string): MapChanges {
  const { tiles = [], layers = [] } = lastingTiles?.maps[map] ?? {};
  return { tiles: tiles.map((strip) => ({ ...strip, gids: [...strip.gids] })), layers };
}

/** Returns a map's terrain as the hero would find it on arriving. `loaded` is that of one height level. */
export function terrainOnArrival(
  { lastingTiles }: Progress,
  map: string,
  level: StoryLevel,
  loaded = level.terrain,
  elevation = 0,
): Terrain {
  const changes = lastingTiles?.maps[map];
  if (!changes) return loaded;
  const terrain = { ...loaded, borrowed: true };
  level.ground.repaint(terrain, elevation, { ...createEmptyScenery(), ...changes });
  return terrain;
}
