// Finds a game's maps, by following exits, scripts and worlds from those that are asked for, and summarises each.

import { warning, type Diagnostic, type Place } from '../../diagnostics/diagnostic.ts';
import type { ReadFile, WorldMap } from '../../tiled/model.ts';
import { folderOf } from '../../tiled/paths.ts';
import { isMissing, openFile } from '../../tiled/read/files.ts';
import { readWorld } from '../../tiled/read/world.ts';
import { quotePath } from '../../tiled/report.ts';
import { reuseSummary } from '../cache/load-cache.ts';
import type { TrackedFiles } from '../file-facts.ts';
import { createUpwardFinder } from '../game-files.ts';
import type { ProgramRange } from '../game-index.ts';
import type { ScriptReferences } from '../scripts/references.ts';
import { dropFindings } from '../scripts/scripts.ts';
import type { LoadedMap } from '../maps/loaded-map.ts';
import { summariseMap, type BuiltSummary, type MapSummary, type SummaryContext } from './map-summary.ts';
import { ONE_TILE, type BodySize } from '../maps/object-bodies.ts';
import { clearRange, reserveRange } from '../maps/read-game-map.ts';

/** A map that is waiting to be loaded. */
export interface MapRequest {
  readonly path: string;
  /** Where the map is referred to. */
  readonly referencedAt: Place;
  /** How an error message describes the map. */
  readonly description: string;
  /** The path to try if there is no file at `path`. */
  readonly fallbackPath?: string;
  /** A world lists the map. Tiled leaves a deleted map in its worlds, so a missing file is only a warning. */
  readonly isFromWorld?: true;
}

/** A map whose file could be read, although it may have errors. */
export interface FoundMap extends Pick<MapSummary, 'project' | 'files'> {
  readonly built: BuiltSummary;
  readonly range: ProgramRange;
  /** Present if it has been loaded and kept. */
  readonly loadedMap: LoadedMap | undefined;
}

export interface MapSet {
  /** Keyed by canonical path, which is the path as the file system spells it. */
  readonly maps: ReadonlyMap<string, FoundMap>;
  /** Maps each path as an author wrote it to the file's canonical path. */
  readonly canonicalPaths: ReadonlyMap<string, string>;
  /** The members of each Tiled .world file. */
  readonly worlds: readonly (readonly WorldMap[])[];
  /** What was found while loading each map, by its canonical path, or by its written one if it has no file. */
  readonly diagnosticsByMap: ReadonlyMap<string, readonly Diagnostic[]>;
  /** What was found in the world files. */
  readonly worldDiagnostics: readonly Diagnostic[];
}

export interface MapLoading extends SummaryContext {
  /** The summaries of earlier loads. Each new one is added. */
  readonly summaries: Map<string, MapSummary>;
  /** Loads every map whether or not it has a summary, and keeps it with all that the compiler found in it. */
  readonly keepsAll: boolean;
  readonly onSummary: () => void;
  readonly onProgress?: ((done: number, known: number) => void) | undefined;
}

/** Without `keepsAll`, this many of the first maps stay in memory once they have been loaded. */
const KEPT_MAPS = 4;

/** Returns a reader that only says whether a file exists, and under which name. */
function withoutContents({ inspect, record }: TrackedFiles): ReadFile {
  return async (asked) => {
    const use = await inspect(asked);
    record(use);
    if (use.problem !== undefined) throw new Error(use.problem);
    return use.facts && { path: use.facts.path, bytes: new Uint8Array() };
  };
}

/** Returns the canonical path of a requested map, or undefined if its file cannot be opened. */
async function findMapFile(
  read: ReadFile,
  { path, fallbackPath, referencedAt, description }: MapRequest,
  diagnostics: Diagnostic[],
): Promise<string | undefined> {
  const fallbackFile =
    fallbackPath !== undefined &&
    !(await openFile(read, path, referencedAt, description, [])) &&
    (await openFile(read, fallbackPath, referencedAt, description, []));
  return (fallbackFile || (await openFile(read, path, referencedAt, description, diagnostics)))?.path;
}

/** Either way, the map's scripts and factions get the numbers that follow those of the maps before it. */
async function loadOrReuse(
  loading: MapLoading,
  { path, project }: { readonly path: string; readonly project: string | undefined },
  hero: BodySize | undefined,
  keeps: boolean,
): Promise<[MapSummary, FoundMap | undefined]> {
  const { files, summaries, keepsAll, catalogue } = loading;
  const { program } = catalogue.scripts;
  const [routine, script] = [program.routines.length, program.scripts.length];
  const earlier = keepsAll ? undefined : summaries.get(path);
  const [summary, loadedMap] =
    earlier && (await reuseSummary(earlier, files, project, hero))
      ? [earlier, undefined]
      : await summariseMap(loading, { path, project }, hero);
  if (summary !== earlier) {
    summaries.set(path, summary);
    loading.onSummary();
  }
  const { built } = summary;
  if (built === undefined) return [summary, undefined];
  const range = { routine, script, routineCount: built.routineCount, scriptCount: built.scriptCount };
  reserveRange(program, range);
  for (const name of built.factions)
    if (!catalogue.factions.has(name)) catalogue.factions.set(name, catalogue.factions.size);
  if (loadedMap && !keepsAll) dropFindings(catalogue.scripts);
  if (loadedMap && !keeps) clearRange(program, range);
  return [summary, { project, files: summary.files, built, range, loadedMap: keeps ? loadedMap : undefined }];
}

export function requestsOfScripts({ maps }: ScriptReferences): MapRequest[] {
  return maps.map(({ path, fallbackPath, at, label }) => ({
    path,
    fallbackPath,
    referencedAt: at,
    description: `the map that ${label || 'the script'} names`,
  }));
}

function requestsOfExits({ exits }: BuiltSummary): MapRequest[] {
  return exits.flatMap(({ map, label }) =>
    map ? [{ path: map.path, referencedAt: map.at, description: `the map that ${label} leads to` }] : [],
  );
}

function requestOfWorld({ path, at }: WorldMap): MapRequest {
  return { path, referencedAt: at, description: 'a map of the world', isFromWorld: true };
}

/** Loads the requested maps, and every map that their exits, scripts and worlds lead to. The first gives the hero's size. */
export async function loadMaps(loading: MapLoading, requests: readonly MapRequest[]): Promise<MapSet> {
  const { files, keepsAll } = loading;
  const [findProjects, findWorlds] = [
    createUpwardFinder(files, '.tiled-project'),
    createUpwardFinder(files, '.world'),
  ];
  const peek = withoutContents(files);
  const maps = new Map<string, FoundMap>();
  const canonicalPaths = new Map<string, string>();
  const worlds = new Map<string, readonly WorldMap[]>();
  const diagnosticsByMap = new Map<string, Diagnostic[]>();
  const worldDiagnostics: Diagnostic[] = [];
  const queue: MapRequest[] = [];
  const knownPaths = new Set<string>();
  const enqueue = (request: MapRequest): void => void (queue.push(request), knownPaths.add(request.path));
  let hero: BodySize | undefined;
  requests.forEach(enqueue);
  for (const request of queue) {
    const { referencedAt } = request;
    if (request !== queue[0]) hero ??= ONE_TILE;
    if (request.isFromWorld && (await isMissing(peek, request.path))) {
      const message = `The world lists ${quotePath(request.path)}, but there is no such file, so it is left out. Remove it from the world, or put the file back.`;
      worldDiagnostics.push(warning(referencedAt, message));
      continue;
    }
    // A path that is spelled as its file is, and has been found before, can have nothing new to report.
    if (canonicalPaths.get(request.path) === request.path) continue;
    const found: Diagnostic[] = [];
    const path = await findMapFile(peek, request, found);
    const earlier = diagnosticsByMap.get(path ?? request.path);
    if (earlier) earlier.push(...found);
    else diagnosticsByMap.set(path ?? request.path, found);
    if (path !== undefined) canonicalPaths.set(request.path, path);
    if (path === undefined || earlier) continue;

    const cached = loading.summaries.get(path);
    const [project] = await findProjects(path);
    const [summary, map] = await loadOrReuse(
      loading,
      { path, project },
      hero,
      keepsAll || maps.size < KEPT_MAPS,
    );
    for (const diagnostic of summary.diagnostics) found.push(diagnostic);
    if (summary !== cached) loading.onProgress?.(diagnosticsByMap.size, knownPaths.size);
    if (map === undefined) continue;
    maps.set(path, map);
    hero ??= map.built.hero.size;
    [...requestsOfScripts(map.built.references), ...requestsOfExits(map.built)].forEach(enqueue);
    for (const file of await findWorlds(path)) {
      let members = worlds.get(file);
      if (members === undefined) {
        const world = await readWorld(file, files.read, await files.list(folderOf(file)));
        worldDiagnostics.push(...world.diagnostics);
        worlds.set(file, (members = world.maps));
      }
      // If this map was queued by the world file, the world's other maps are already queued too.
      const shouldQueueWorld =
        referencedAt.file !== file &&
        members.some((member) => member.path.toLowerCase() === path.toLowerCase());
      if (shouldQueueWorld) members.map(requestOfWorld).forEach(enqueue);
    }
  }
  return { maps, canonicalPaths, worlds: [...worlds.values()], diagnosticsByMap, worldDiagnostics };
}
