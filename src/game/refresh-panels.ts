// Brings a game's panels up to date, along with what its minimap has seen.

import { explore } from '../events/panels/explored.ts';
import { updatePanels } from '../events/panels/update.ts';
import type { Program } from '../script/program.ts';
import { levelOf, type Game } from './game.ts';

/** A minimap counts even while it is hidden, so that it is filled in when it appears. */
function hasMinimap({ panels, routines }: Program): boolean {
  for (const { routine } of panels) if (routines[routine]!.lineKinds?.has('minimap')) return true;
  return false;
}

/** Call it when a game starts, and at the end of each tick. */
export function refreshPanels(game: Game): void {
  const { program } = game.data;
  if (program.panels.length === 0) return;
  if (hasMinimap(program)) explore(game.story, levelOf(game.data, game.state.map).scale);
  updatePanels(game.story);
}
