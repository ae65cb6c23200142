// Makes a grid from a Tiled map, by loading it as a game of one map. So it has exactly that game's cells and events.

import { specOf } from '../combat/battle.ts';
import { buildSpawnTemplates } from '../content/actors/spawn-templates.ts';
import { setHeroStats } from '../content/actors/stats.ts';
import { createBaseCatalogue, type Catalogue } from '../content/catalogue.ts';
import { createGameData } from '../content/game-data.ts';
import { buildLevel } from '../content/maps/build-level.ts';
import { buildLoadedMap, type LoadedMap } from '../content/maps/loaded-map.ts';
import { diagnoserAt } from '../content/scripts/scripts.ts';
import { defaultSettings, readSettings, SETTINGS_FILE } from '../content/settings/read-settings.ts';
import { formatDiagnostic, hasError, type Diagnostic } from '../diagnostics/diagnostic.ts';
import type { ScriptedObject } from '../events/story.ts';
import { startGame } from '../game/enter.ts';
import type { TiledMap } from '../tiled/model.ts';
import { checkObject, checkString, refuse } from './checks.ts';
import { wrapGrid, type GridState } from './grid.ts';
import { compileScriptText } from './script-text.ts';
import type { Grid, MapGridOptions } from './types.ts';

const CALLER = 'gridFromMap';

function throwErrors(diagnostics: readonly Diagnostic[]): never {
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  throw new Error(`${CALLER}: ${errors.map(formatDiagnostic).join('\n')}`);
}

function createCatalogue(options: MapGridOptions): Catalogue {
  const {
    game,
    scripts = '',
    tables = {},
  } = checkObject(`${CALLER}: options`, options, ['game', 'scripts', 'tables']);
  checkString(`${CALLER}: scripts`, scripts);
  for (const [path, text] of Object.entries(checkObject(`${CALLER}: tables`, tables)))
    checkString(`${CALLER}: tables["${path}"]`, text);
  const diagnostics: Diagnostic[] = [];
  const json = game === undefined ? undefined : JSON.stringify(checkObject(`${CALLER}: game`, game), null, 2);
  const settings =
    json === undefined
      ? defaultSettings()
      : readSettings({ path: SETTINGS_FILE, bytes: new TextEncoder().encode(json) }, diagnostics);
  const catalogue = createBaseCatalogue(settings ?? throwErrors(diagnostics), diagnostics);
  compileScriptText(catalogue.scripts, options, diagnostics);
  // Plugins are not run, so their commands would be reported as unknown.
  for (const problem of catalogue.settings.plugins.length > 0 ? [] : catalogue.scripts.compilation.problems)
    diagnostics.push(diagnoserAt(problem)('error', problem.message));
  return hasError(diagnostics) ? throwErrors(diagnostics) : catalogue;
}

/** A script may need files or plugins that were not given, and then it cannot run. */
function withoutBrokenScripts(map: LoadedMap, { scripts: { compilation, program } }: Catalogue): LoadedMap {
  const brokenLabels = new Set(compilation.problems.map(({ source }) => source.label));
  // A script file has no label. Any script but the library's may call what is in one.
  const isFileBroken = brokenLabels.has('');
  const isBroken = ({ label, script }: ScriptedObject): boolean =>
    brokenLabels.has(label) || (isFileBroken && !program.scripts[script]!.library);
  const events = map.events.map((event) =>
    event.scripted && isBroken(event.scripted) ? { ...event, scripted: undefined } : event,
  );
  return { ...map, events };
}

/**
 * Makes a grid from a map that `readMap` of `halfstep/tiled` has read. It has the walls, height levels, tags, hero
 * and events that a new game on that map would start with.
 */
export function gridFromMap(map: TiledMap, options: MapGridOptions = {}): Grid {
  if (!Array.isArray(map?.layers) || !Array.isArray(map.tilesets) || map.bounds === undefined)
    refuse(`${CALLER}: map`, map, 'the `map` in the result of `await readMap(…)`');
  const catalogue = createCatalogue(options);
  // `halfstep check` reports a map's mistakes. Here most would only be about the rest of the game, which is missing.
  const ignored: Diagnostic[] = [];
  const spawnTemplates = buildSpawnTemplates(catalogue, ignored);
  // Starting a game would run its panels, which have no bearing on a grid.
  catalogue.scripts.program.panels.length = 0;
  const start = map.at.file;
  const loadedMap = withoutBrokenScripts(buildLoadedMap(map, catalogue, ignored), catalogue);
  const { spec } = loadedMap.hero;
  setHeroStats(catalogue.scripts.program, spec.stats);
  const levels = new Map([[start, buildLevel(loadedMap, { exits: [], neighbours: [] }, spec)]]);
  const { battle } = startGame(
    createGameData({ catalogue, spawnTemplates }, { start, levels, mapPaths: new Map() }),
    1,
  );
  const { hero, events } = battle.state;
  const names = new Map(events.map((event) => [event.id, specOf(battle, event).name]));
  const state: GridState = {
    worlds: battle.worlds,
    hero,
    events,
    elevation: hero.elevation,
    isSideView: battle.arena.side,
    nameOf: ({ id }) => names.get(id) ?? '',
    names,
  };
  return wrapGrid(() => state);
}
