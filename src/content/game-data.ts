// Joins a game's catalogue and levels into the simulation's data.

import type { GameData } from '../game/game.ts';
import { spawnData } from './actors/spawn-templates.ts';
import type { Declarations } from './declarations.ts';
import { initialStatesOf } from './plugins.ts';
import { linkFormula } from './settings/formula.ts';
import { linkPauseMenu } from './settings/pause-menu.ts';

/** Call it once for a catalogue, since it adds the pause menu to the hero's script. */
export function createGameData(
  { catalogue, spawnTemplates }: Declarations,
  maps: Pick<GameData, 'start' | 'levels' | 'mapPaths' | 'brokenMaps' | 'hasUnloadedMaps'>,
): GameData {
  const { settings, rules, items, scripts } = catalogue;
  const [screenWidthPx, screenHeightPx] = settings.screen;
  return {
    ...maps,
    screenWidthPx,
    screenHeightPx,
    rules,
    program: scripts.program,
    items,
    ...spawnData(catalogue, spawnTemplates, maps.levels),
    ownButtons: catalogue.ownButtons.map(({ name }) => name),
    pauseMenu: linkPauseMenu(catalogue),
    formula: linkFormula(catalogue),
    plugins: initialStatesOf(catalogue.plugins),
  };
}
