// Holds those of a game's maps that are in memory, and loads and frees the others on demand.

import { formatDiagnostic, hasError, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import type { TerrainBrush } from '../../events/tiles/layers.ts';
import type { MapProblem } from '../../game/closed-exits.ts';
import type { Level } from '../../game/game.ts';
import { MapNotLoaded } from '../../game/unloaded-maps.ts';
import type { EventVariable } from '../../script/program.ts';
import type { ReadFile, TiledMap } from '../../tiled/model.ts';
import type { Catalogue } from '../catalogue.ts';
import type { GameIndex, IndexedMap } from '../game-index.ts';
import { dropFindings } from '../scripts/scripts.ts';
import { loadMusic } from '../sounds.ts';
import { buildLevel } from './build-level.ts';
import type { LoadedMap } from './loaded-map.ts';
import { clearRange, readGameMap, reserveRange } from './read-game-map.ts';
import { readVarGroups } from './var-index.ts';

/** Where maps come from once the game has started. */
export interface MapSource {
  readonly read: ReadFile;
  /** Called before a map is read. It may wait for the map's files. */
  readonly fetch?: (map: IndexedMap) => Promise<void>;
  /** A map counts as in memory only once this has finished. */
  readonly prepare?: (map: IndexedMap, loadedMap: LoadedMap) => Promise<void>;
  /** Takes the place of the index's broken maps, so that `prepare` can add to them. */
  readonly brokenMaps?: ReadonlyMap<string, MapProblem>;
}

export interface MapStore {
  /** Both have every map's key. Getting a map that is not in memory throws `MapNotLoaded`. */
  readonly maps: ReadonlyMap<string, LoadedMap>;
  readonly levels: ReadonlyMap<string, Level>;
  /** What is known of each map, whether or not it is in memory. */
  readonly entries: ReadonlyMap<string, IndexedMap>;
  /** Returns the vars of each of a map's objects that has any. The map need not be in memory. */
  readonly varsOf: (path: string) => ReadonlyMap<number, readonly EventVariable[]>;
  /** The paths of the maps in memory, in the order that they were loaded. */
  readonly loadedPaths: () => string[];
  readonly hasUnloadedMaps: () => boolean;
  readonly load: (path: string) => Promise<void>;
  /** No running game may be using the map: see `mapsUsedBy`. */
  readonly unload: (path: string) => void;
}

/** A map whose values are looked up when they are asked for. */
function lookUpOnDemand<Value>(
  keys: ReadonlyMap<string, unknown>,
  find: (key: string) => Value,
): ReadonlyMap<string, Value> {
  const all = (): Map<string, Value> => new Map([...keys.keys()].map((key) => [key, find(key)]));
  return {
    size: keys.size,
    has: (key) => keys.has(key),
    keys: () => keys.keys(),
    get: (key) => (keys.has(key) ? find(key) : undefined),
    values: () => all().values(),
    entries: () => all().entries(),
    forEach: (visit) => all().forEach(visit),
    [Symbol.iterator]: () => all().entries(),
  };
}

/** Loads the first map, and takes over any that are `preloaded`, whose scripts are in the program already. */
export async function openMapStore(
  source: MapSource,
  catalogue: Catalogue,
  index: GameIndex,
  preloaded: ReadonlyMap<string, LoadedMap>,
): Promise<MapStore> {
  const { program, compilation } = catalogue.scripts;
  const entries = new Map(index.maps.map((entry) => [entry.path, entry]));
  const loaded = new Map<string, { readonly loadedMap: LoadedMap; readonly level: Level }>();
  const loading = new Map<string, Promise<void>>();
  const vars = new Map<string, ReturnType<MapStore['varsOf']>>();
  // A game whose scripts have no use for terrains neither reads them nor downloads the code.
  const createBrush: ((map: TiledMap, found: Diagnostic[]) => TerrainBrush) | undefined = index.usesBrushes
    ? (await import('../terrains/brush.ts')).createTerrainBrush
    : undefined;
  for (const { range } of index.maps) reserveRange(program, range);

  const read = async (entry: IndexedMap): Promise<LoadedMap> => {
    await source.fetch?.(entry);
    const found: Diagnostic[] = [];
    const loadedMap = await readGameMap(source.read, entry, catalogue, found);
    dropFindings(catalogue.scripts);
    if (loadedMap && !hasError(found)) return loadedMap;
    // The map had no error when the index was made, so one of its files has been changed since.
    throw new Error(formatDiagnostic(found.find(({ severity }) => severity === 'error')!));
  };
  const add = async (entry: IndexedMap, given?: LoadedMap): Promise<void> => {
    const loadedMap = given ?? (await read(entry));
    if (given) await loadMusic(source.read, given.music, catalogue, []);
    await source.prepare?.(entry, loadedMap);
    const hero = (loaded.get(index.start)?.loadedMap ?? loadedMap).hero.spec;
    const level = buildLevel(loadedMap, entry, hero, createBrush?.(loadedMap.contents.map, []));
    loaded.set(entry.path, { loadedMap, level });
  };
  const load = async (path: string): Promise<void> => {
    if (loaded.has(path)) return;
    if (!loading.has(path))
      loading.set(
        path,
        add(entries.get(path)!).finally(() => loading.delete(path)),
      );
    return loading.get(path);
  };
  const find = (path: string): { readonly loadedMap: LoadedMap; readonly level: Level } => {
    const found = loaded.get(path);
    if (found === undefined) throw new MapNotLoaded(path, () => load(path));
    return found;
  };

  await add(entries.get(index.start)!, preloaded.get(index.start));
  for (const [path, given] of preloaded)
    if (entries.has(path) && !loaded.has(path)) await add(entries.get(path)!, given);
  return {
    maps: lookUpOnDemand(entries, (path) => find(path).loadedMap),
    levels: lookUpOnDemand(entries, (path) => find(path).level),
    entries,
    varsOf(path) {
      if (!vars.has(path)) vars.set(path, readVarGroups(compilation, entries.get(path)?.vars ?? []));
      return vars.get(path)!;
    },
    loadedPaths: () => [...loaded.keys()],
    hasUnloadedMaps: () => loaded.size < entries.size,
    load,
    unload(path) {
      if (loaded.delete(path)) clearRange(program, entries.get(path)!.range);
    },
  };
}
