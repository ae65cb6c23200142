// Joins a game's loaded maps and its catalogue into the simulation's data, and checks what refers across them.

import { hasError, warning, type Diagnostic } from '../diagnostics/diagnostic.ts';
import type { MapProblem } from '../game/closed-exits.ts';
import type { GameData } from '../game/game.ts';
import { spawnData, type SpawnTemplates } from './actors/spawn-templates.ts';
import { setHeroStats } from './actors/stats.ts';
import type { Catalogue } from './catalogue.ts';
import { asWarnings, linkAroundBrokenMaps, problemOf, sortScriptDiagnostics } from './maps/broken-maps.ts';
import { linkLevels } from './maps/link-levels.ts';
import type { LoadedMaps } from './maps/load-maps.ts';
import type { LoadedMap } from './maps/loaded-map.ts';
import { ONE_TILE, type BodySize } from './maps/object-bodies.ts';
import { initialStatesOf } from './plugins.ts';
import { checkScripts } from './scripts/check-scripts.ts';
import { linkFormula } from './settings/formula.ts';
import { linkPauseMenu } from './settings/pause-menu.ts';

interface GameParts {
  readonly loaded: LoadedMaps;
  readonly catalogue: Catalogue;
  readonly spawnTemplates: SpawnTemplates;
  /** The path of the first map. */
  readonly start: string;
}

interface LinkedGame {
  readonly data: GameData;
  /** The maps that can be entered. */
  readonly maps: ReadonlyMap<string, LoadedMap>;
  readonly hero: BodySize;
}

const NO_PLAYER =
  'The map has no object of class "player", so the hero starts on open ground. Add a point with that class to choose the place.';

function linkEveryMap(
  { loaded, catalogue, spawnTemplates, start }: GameParts,
  diagnostics: Diagnostic[],
): LinkedGame {
  const { settings, rules, items, scripts } = catalogue;
  const hero = loaded.maps.get(start)?.hero.spec ?? ONE_TILE;
  setHeroStats(scripts.program, loaded.maps.get(start)?.hero.spec.stats);
  const [screenWidthPx, screenHeightPx] = settings.screen;
  const levels = linkLevels(loaded, hero, diagnostics);
  const data = {
    start,
    screenWidthPx,
    screenHeightPx,
    rules,
    levels,
    program: scripts.program,
    items,
    ...spawnData(catalogue, spawnTemplates, levels),
    mapPaths: loaded.canonicalPaths,
    ownButtons: catalogue.ownButtons.map(({ name }) => name),
    pauseMenu: linkPauseMenu(catalogue),
    formula: linkFormula(catalogue),
    plugins: initialStatesOf(catalogue.plugins),
  };
  return { data, maps: loaded.maps, hero };
}

/**
 * If `requiredMap` is given, any other map that has an error is left out, with a warning. Otherwise every error
 * is reported as one.
 */
export function linkGame(
  parts: GameParts,
  requiredMap: string | undefined,
  diagnostics: Diagnostic[],
): LinkedGame {
  const { loaded, catalogue, spawnTemplates } = parts;
  const firstMap = loaded.maps.get(parts.start);
  if (firstMap !== undefined && firstMap.hero.source === undefined)
    diagnostics.push(warning(firstMap.contents.map.at, NO_PLAYER));
  // A map can have more diagnostics than a call can have arguments, so they are not spread.
  const report = (found: readonly Diagnostic[]): void => found.forEach((entry) => diagnostics.push(entry));
  const [ofLinks, ofScripts]: [Diagnostic[], Diagnostic[]] = [[], []];
  const whole = linkEveryMap(parts, ofLinks);
  checkScripts(catalogue.scripts, whole.data, spawnTemplates, ofScripts);
  const all = [...loaded.diagnosticsByMap.values(), loaded.worldDiagnostics, ofLinks, ofScripts].flat();
  if (requiredMap === undefined || !hasError(all)) {
    report(all);
    return whole;
  }

  const { shared, byMap } = sortScriptDiagnostics(ofScripts, catalogue.scripts, whole.data, spawnTemplates);
  const brokenMaps = new Map<string, MapProblem>();
  for (const [path, ofLoading] of loaded.diagnosticsByMap) {
    const found = [...ofLoading, ...(byMap.get(path) ?? [])];
    const problem = path === requiredMap ? undefined : problemOf(path, found);
    if (problem) brokenMaps.set(path, problem);
    report(problem ? [warning(problem, problem.message)] : found);
  }
  report([...asWarnings(loaded.worldDiagnostics), ...shared]);
  const maps = new Map([...loaded.maps].filter(([path]) => !brokenMaps.has(path)));
  // The hero's properties come from the first map. If that is broken, they come from the map where play starts.
  const start = brokenMaps.has(parts.start) ? requiredMap : parts.start;
  const hero = maps.get(start)?.hero.spec ?? ONE_TILE;
  const levels = linkAroundBrokenMaps({ ...loaded, maps }, brokenMaps, hero, diagnostics);
  const data = { ...whole.data, start, levels, brokenMaps };
  return { data, maps, hero };
}
