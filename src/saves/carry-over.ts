// Takes a game in play across an edit of its files.

import type { Content } from '../content/content.ts';
import { newGame } from '../content/start-options.ts';
import { levelOf, type Game } from '../game/game.ts';
import { plainState, resumeSnapshot } from '../game/snapshot.ts';
import { loadProgress, saveProgress, type SavedProgress } from './progress.ts';

/** Cells count from a map's corner, which moves when an infinite map is painted further left or up. */
function samePlace(before: Content, after: Content, place: SavedProgress['place']): SavedProgress['place'] {
  const was = levelOf(before.data, place.map).scale;
  const is = after.data.levels.get(place.map)?.scale ?? was;
  return {
    ...place,
    cellX: place.cellX + 2 * Math.round(was.originX / was.tileWidth - is.originX / is.tileWidth),
    cellY: place.cellY + 2 * Math.round(was.originY / was.tileHeight - is.originY / is.tileHeight),
  };
}

/** As if it had been saved before the edit and loaded after it. */
export function carryOver(before: Content, after: Content, game: Game): Game {
  const { state } = game;
  if (before.fingerprint === after.fingerprint) return resumeSnapshot(after.data, plainState(state));
  if (state.phase === 'title') return newGame(after, state.seed, 'title');
  const progress = saveProgress(before, game);
  return loadProgress(after, {
    ...progress,
    place: samePlace(before, after, progress.place),
    checkpoint: samePlace(before, after, progress.checkpoint),
  });
}
