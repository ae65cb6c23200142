// Checks what refers across a game's maps and scripts, decides which maps can be entered, and links those.

import { warning, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import type { MapProblem } from '../../game/closed-exits.ts';
import { foldName } from '../../script/source.ts';
import type { GameIndex, IndexedMap } from '../game-index.ts';
import { asWarnings, problemOf } from './broken-maps.ts';
import { linkMaps } from './link-maps.ts';
import type { MapSet } from './load-maps.ts';
import { ONE_TILE, type BodySize } from '../maps/object-bodies.ts';
import {
  checkArrivals,
  checkByOwner,
  checkSignals,
  type GameReferences,
} from '../scripts/check-references.ts';

interface GameParts {
  readonly mapSet: MapSet;
  readonly references: GameReferences;
  /** The path of the first map. */
  readonly start: string;
}

export interface LinkedGame extends Pick<GameIndex, 'maps' | 'brokenMaps' | 'start'> {
  readonly hero: BodySize;
}

const NO_PLAYER =
  'The map has no object of class "player", so the hero starts on open ground. Add a point with that class to choose the place.';

function createPlaceFinder({ maps }: MapSet): (map: string) => readonly string[] | undefined {
  const places = new Map<string, readonly string[] | undefined>();
  return (map) => {
    if (!places.has(map)) {
      const named = maps.get(map)?.built.objects.filter(({ object }) => object.name !== '');
      places.set(map, named && [...new Set(named.toReversed().map(({ object }) => foldName(object.name)))]);
    }
    return places.get(map);
  };
}

function indexMaps(mapSet: MapSet, links: ReturnType<typeof linkMaps>): IndexedMap[] {
  return [...mapSet.maps].map(([path, { project, files, built, range }]) => {
    const named = built.references.maps.map((map) => mapSet.canonicalPaths.get(map.path) ?? '');
    return {
      path,
      project,
      files: files.map(([asked]) => asked),
      range,
      namedMaps: [...new Set(named)].filter((map) => mapSet.maps.has(map)),
      ...built.description,
      ...links.get(path)!,
    };
  });
}

/**
 * If `requiredMap` is given, any other map that has an error is left out, with a warning. Otherwise every error
 * is reported as one.
 */
export function linkGame(
  { mapSet: all, references, start: firstMap }: GameParts,
  requiredMap: string | undefined,
  diagnostics: Diagnostic[],
): LinkedGame {
  const first = all.maps.get(firstMap)?.built;
  if (first?.hero.isPlaced === false) diagnostics.push(warning(first.at, NO_PLAYER));
  // A map can have more diagnostics than a call can have arguments, so they are not spread.
  const report = (found: readonly Diagnostic[]): void => found.forEach((entry) => diagnostics.push(entry));
  // Play refuses a way that leads nowhere, so it need not stop the rest of the game.
  const reportOfWays = (found: readonly Diagnostic[]): void =>
    report(requiredMap === undefined ? found : asWarnings(found));
  const ofScripts = checkByOwner(
    references,
    new Map([...all.maps].map(([path, { built }]) => [path, built.description.tiles])),
  );

  const broken = new Map<string, MapProblem>();
  for (const [path, ofLoading] of all.diagnosticsByMap) {
    const canSkip = requiredMap !== undefined && path !== requiredMap;
    const problem = canSkip ? problemOf(path, [...ofLoading, ...(ofScripts.get(path) ?? [])]) : undefined;
    report(problem ? [warning(problem, problem.message)] : ofLoading);
    if (problem) broken.set(path, problem);
  }
  const mapSet = { ...all, maps: new Map([...all.maps].filter(([path]) => !broken.has(path))) };
  // The hero's properties come from the first map. If that is broken, they come from the map where play starts.
  const start = broken.has(firstMap) ? requiredMap! : firstMap;
  const hero = mapSet.maps.get(start)?.built.hero.size ?? ONE_TILE;
  const ofLinks: Diagnostic[] = [];
  const links = linkMaps({
    mapSet,
    broken: requiredMap === undefined ? undefined : broken,
    hero,
    diagnostics: ofLinks,
  });
  reportOfWays([...all.worldDiagnostics, ...ofLinks]);
  for (const [path, found] of ofScripts) if (!broken.has(path ?? '')) report(found);
  reportOfWays([
    ...checkArrivals(references, all.canonicalPaths, createPlaceFinder(all)),
    ...checkSignals(references),
  ]);
  return { maps: indexMaps(mapSet, links), brokenMaps: [...broken], start, hero };
}
