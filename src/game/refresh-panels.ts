// Brings a game's panels up to date.

import { updatePanels } from '../events/panels/update.ts';
import type { Game } from './game.ts';

/** Call it when a game starts, and at the end of each tick. */
export function refreshPanels(game: Game): void {
  if (game.data.program.panels.length > 0) updatePanels(game.story);
}
