// Finds and checks a game's maps, and makes its index.

import { hasError, type Diagnostic, type Place } from '../../diagnostics/diagnostic.ts';
import type { Outline } from '../../script/outlines/outline.ts';
import type { Source } from '../../script/source.ts';
import { resolvePath } from '../../tiled/paths.ts';
import type { LoadCache } from '../cache/load-cache.ts';
import { lettersIn } from '../cache/words.ts';
import { findUnusedClips } from '../catalogue.ts';
import { fingerprintOf } from './fingerprint.ts';
import type { GameIndex, StartPosition } from '../game-index.ts';
import { linkGame, type LinkedGame } from './link-game.ts';
import type { LoadOptions } from '../load-options.ts';
import { loadMaps, requestsOfScripts, type MapLoading, type MapRequest, type MapSet } from './load-maps.ts';
import type { LoadedMap } from '../maps/loaded-map.ts';
import { readGameMap } from '../maps/read-game-map.ts';
import type { ScriptReferences } from '../scripts/references.ts';
import { SETTINGS_FILE } from '../settings/read-settings.ts';
import { findStartPosition } from '../start-options.ts';

export interface IndexRequest extends MapLoading {
  readonly options: LoadOptions;
  readonly firstMap: MapRequest;
  readonly isWholeGame: boolean;
  readonly sources: readonly Source[];
  readonly references: ScriptReferences;
  readonly cache: LoadCache;
}

export interface IndexResult {
  readonly index: Omit<GameIndex, 'sharedFiles'>;
  /** The maps that are in memory. */
  readonly loadedMaps: ReadonlyMap<string, LoadedMap>;
  /** The problems of the modes' starting positions. */
  readonly ofModes: Diagnostic[];
}

export function requestMap(path: string): MapRequest {
  return { path, referencedAt: { file: path, line: 1 }, description: 'the map' };
}

function requestsOfModes({
  catalogue: { settings, placeOf },
  isWholeGame,
}: IndexRequest): (MapRequest & { name: string })[] {
  return Object.entries(isWholeGame ? settings.modes : {}).map(([name, mode]) => ({
    name,
    path: resolvePath(SETTINGS_FILE, mode.map),
    referencedAt: placeOf('modes', name, 'map'),
    description: `the map of mode "${name}"`,
  }));
}

/** Finds where each mode and the start options put the hero, and adds their maps to `loadedMaps`. */
async function findStarts(
  request: IndexRequest,
  mapSet: MapSet,
  linked: LinkedGame,
  loadedMaps: Map<string, LoadedMap>,
  [diagnostics, ofModes]: readonly [Diagnostic[], Diagnostic[]],
): Promise<Pick<GameIndex, 'modes' | 'customStart'>> {
  const { files, catalogue, options, firstMap } = request;
  const find = async (
    written: string,
    at: string | number | undefined,
    found: Diagnostic[],
    place?: Place,
  ): Promise<StartPosition | undefined> => {
    const entry = linked.maps.find(({ path }) => path === mapSet.canonicalPaths.get(written));
    const loadedMap =
      entry && (loadedMaps.get(entry.path) ?? (await readGameMap(files.read, entry, catalogue, [])));
    if (loadedMap === undefined) return undefined;
    loadedMaps.set(entry!.path, loadedMap);
    const { cellX, cellY, facing, elevation } = findStartPosition(loadedMap, at, linked.hero, place, found);
    return { map: entry!.path, cellX, cellY, facing, elevation };
  };
  const { startOptions } = options;
  const position =
    startOptions && (await find(startOptions.map ?? firstMap.path, startOptions.at, diagnostics));
  const modes: [string, StartPosition][] = [];
  for (const { name, path } of requestsOfModes(request)) {
    const found: Diagnostic[] = [];
    const start = await find(
      path,
      catalogue.settings.modes[name]!.at,
      found,
      catalogue.placeOf('modes', name, 'at'),
    );
    ofModes.push(...found);
    if (start && !hasError(found)) modes.push([name, start]);
  }
  return { modes, customStart: position && { options: startOptions, position } };
}

/** Returns a function that works out its result once for each object. */
function memoise<Key extends object, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => results.get(key) ?? results.set(key, compute(key)).get(key)!;
}

/** Leaves out what only a check needs. */
const withoutNotes = memoise((outlines: readonly Outline[]): Outline[] =>
  outlines.map(({ line, lineCount, bodies, name, result }) => ({
    line,
    lineCount,
    bodies: bodies.map(({ first, bodyLine, last, effects }) => ({ first, bodyLine, last, effects })),
    ...(name !== undefined && { name, result }),
  })),
);

/** Returns the letters that follow a quote on their line, which leaves out most comments. */
const quotedLettersIn = memoise(({ text }: Source): string =>
  lettersIn(text.match(/["“”「＂].*/g)?.join('') ?? ''),
);

export async function makeIndex(request: IndexRequest, diagnostics: Diagnostic[]): Promise<IndexResult> {
  const { files, catalogue, options, firstMap, sources, cache } = request;
  const extraMaps = [
    options.startOptions?.map ?? [],
    options.otherMaps ?? [],
    options.unlinkedMaps ?? [],
  ].flat();
  const mapSet = await loadMaps(request, [
    firstMap,
    ...requestsOfModes(request),
    ...extraMaps.map(requestMap),
    ...requestsOfScripts(request.references),
  ]);
  const summaries = [...mapSet.maps.values()].map(({ built }) => built);
  const references = new Map<string | undefined, ScriptReferences>([[undefined, request.references]]);
  for (const [path, { built }] of mapSet.maps) references.set(path, built.references);
  const allReferences = [...references.values()];
  const usesBrushes = allReferences.some((own) => own.usesBrushes);
  if (usesBrushes) for (const { terrainDiagnostics } of summaries) diagnostics.push(...terrainDiagnostics);

  const canonical = (writtenPath: string): string => mapSet.canonicalPaths.get(writtenPath) ?? writtenPath;
  const requiredMap = options.skipBrokenMaps
    ? canonical(options.startOptions?.map ?? firstMap.path)
    : undefined;
  const linked = linkGame({ mapSet, references, start: canonical(firstMap.path) }, requiredMap, diagnostics);
  diagnostics.push(...findUnusedClips(catalogue, new Set(allReferences.flatMap(({ clips }) => clips))));
  const { maps, brokenMaps, start } = linked;
  const defaults = maps.flatMap(({ path }) => mapSet.maps.get(path)!.built.editorDefaults);
  const loadedMaps = new Map(
    [...mapSet.maps].flatMap(([path, { loadedMap }]) => (loadedMap ? [[path, loadedMap]] : [])),
  );
  const ofModes: Diagnostic[] = [];
  const index = {
    hasSettingsFile: catalogue.hasSettingsFile,
    scriptFiles: sources.map(({ file }) => ({
      path: file,
      outlines: withoutNotes(cache.scripts.get(file)?.outlines ?? []),
    })),
    maps,
    mapPaths: [...mapSet.canonicalPaths],
    brokenMaps,
    start,
    heroStats: mapSet.maps.get(canonical(firstMap.path))?.built.hero.stats,
    factions: [...catalogue.factions.keys()],
    ...(await findStarts(request, mapSet, linked, loadedMaps, [diagnostics, ofModes])),
    isWholeGame: request.isWholeGame,
    usesBrushes,
    paintsTiles: allReferences.some((own) => own.paintsTiles),
    letters: lettersIn(
      [...sources.map(quotedLettersIn), ...summaries.map(({ letters }) => letters)].join(''),
    ),
    // The translations have not been read yet. They are left out, since the language never affects the state.
    fingerprint: fingerprintOf(start, files.uses.values(), defaults, catalogue.plugins),
  };
  return { index, loadedMaps, ofModes };
}
