// Carries a running game over to an edited version of its files, for live reloading.

import type { Content } from '../content/content.ts';
import { createNameFinder } from '../content/settings/renamed.ts';
import { newGame } from '../content/start-options.ts';
import type { Game } from '../game/game.ts';
import { plainState, resumeSnapshot } from '../game/snapshot.ts';
import { saveProgress, type SavedProgress } from './progress.ts';
import { loadProgress } from './restore-progress.ts';

const CELLS_PER_TILE = 2;

/**
 * Converts a position to the edited map's cells. Cells count from a map's top-left corner, which moves when
 * an infinite map is painted further left or up.
 */
function convertPosition(
  before: Content,
  after: Content,
  place: SavedProgress['place'],
): SavedProgress['place'] {
  const oldScale = before.mapStore.entries.get(place.map)!.scale;
  const newScale =
    after.mapStore.entries.get(createNameFinder(after, 'map')(place.map) ?? '')?.scale ?? oldScale;
  return {
    ...place,
    cellX:
      place.cellX +
      CELLS_PER_TILE *
        Math.round(oldScale.originX / oldScale.tileWidth - newScale.originX / newScale.tileWidth),
    cellY:
      place.cellY +
      CELLS_PER_TILE *
        Math.round(oldScale.originY / oldScale.tileHeight - newScale.originY / newScale.tileHeight),
  };
}

/** Returns the game as if it had been saved before the edit and loaded after it. */
export function carryOver(before: Content, after: Content, game: Game): Game {
  const { state } = game;
  if (before.fingerprint === after.fingerprint) return resumeSnapshot(after.data, plainState(state));
  if (state.phase === 'title') return newGame(after, state.seed, 'title');
  const progress = saveProgress(before, game);
  return loadProgress(after, {
    ...progress,
    place: convertPosition(before, after, progress.place),
    checkpoint: convertPosition(before, after, progress.checkpoint),
  });
}
