// Loads a game's maps, by following exits, scripts and worlds from those that are asked for.

import { warning, type Diagnostic, type Place } from '../../diagnostics/diagnostic.ts';
import type { ReadFile, WorldMap } from '../../tiled/model.ts';
import { folderOf } from '../../tiled/paths.ts';
import { isMissing, openFile } from '../../tiled/read/files.ts';
import { readMap } from '../../tiled/read/map.ts';
import { quotePath } from '../../tiled/report.ts';
import type { Catalogue } from '../catalogue.ts';
import { findFilesUpward, type GameFiles } from '../game-files.ts';
import { takeNewMapReferences } from '../scripts/scripts.ts';
import { loadMusic } from '../sounds.ts';
import type { MapSet } from './link-levels.ts';
import { buildLoadedMap, type LoadedMap } from './loaded-map.ts';
import { objectLabel } from './object-label.ts';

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

export interface LoadedMaps extends MapSet {
  /** What was found while loading each map, by its canonical path, or by its written one if it has no file. */
  readonly diagnosticsByMap: ReadonlyMap<string, readonly Diagnostic[]>;
  /** What was found in the world files. */
  readonly worldDiagnostics: readonly Diagnostic[];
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

async function loadMap(
  files: GameFiles,
  read: ReadFile,
  path: string,
  catalogue: Catalogue,
  diagnostics: Diagnostic[],
): Promise<LoadedMap | undefined> {
  const [project] = await findFilesUpward(files, path, '.tiled-project');
  const result = await readMap(path, read, { project });
  diagnostics.push(...result.diagnostics);
  const loadedMap = result.map && buildLoadedMap(result.map, catalogue, diagnostics);
  await loadMusic(read, loadedMap?.music, catalogue, diagnostics);
  return loadedMap;
}

function requestsOfScripts({ scripts }: Catalogue): MapRequest[] {
  return takeNewMapReferences(scripts).map(({ path, fallbackPath, at, label }) => ({
    path,
    fallbackPath,
    referencedAt: at,
    description: `the map that ${label || 'the script'} names`,
  }));
}

function requestsOfExits({ exits }: LoadedMap): MapRequest[] {
  return exits.flatMap(({ map, source }) => {
    const description = `the map that ${objectLabel(source.object)} leads to`;
    return map ? [{ path: map.path, referencedAt: map.at, description }] : [];
  });
}

function requestOfWorld({ path, at }: WorldMap): MapRequest {
  return { path, referencedAt: at, description: 'a map of the world', isFromWorld: true };
}

/** Loads the requested maps, and every map that their exits, scripts and worlds lead to. */
export async function loadMaps(
  files: GameFiles,
  read: ReadFile,
  requests: readonly MapRequest[],
  catalogue: Catalogue,
): Promise<LoadedMaps> {
  const maps = new Map<string, LoadedMap>();
  const canonicalPaths = new Map<string, string>();
  const worlds = new Map<string, readonly WorldMap[]>();
  const diagnosticsByMap = new Map<string, Diagnostic[]>();
  const worldDiagnostics: Diagnostic[] = [];
  const queue = [...requests, ...requestsOfScripts(catalogue)];
  for (const request of queue) {
    const { referencedAt } = request;
    if (request.isFromWorld && (await isMissing(read, request.path))) {
      const message = `The world lists ${quotePath(request.path)}, but there is no such file, so it is left out. Remove it from the world, or put the file back.`;
      worldDiagnostics.push(warning(referencedAt, message));
      continue;
    }
    const found: Diagnostic[] = [];
    const path = await findMapFile(read, request, found);
    const earlier = diagnosticsByMap.get(path ?? request.path);
    if (earlier) earlier.push(...found);
    else diagnosticsByMap.set(path ?? request.path, found);
    if (path !== undefined) canonicalPaths.set(request.path, path);
    if (path === undefined || earlier) continue;

    const loadedMap = await loadMap(files, read, path, catalogue, found);
    if (loadedMap === undefined) continue;
    maps.set(path, loadedMap);
    queue.push(...requestsOfScripts(catalogue), ...requestsOfExits(loadedMap));
    for (const file of await findFilesUpward(files, path, '.world')) {
      let members = worlds.get(file);
      if (members === undefined) {
        const { readWorld } = await import('../../tiled/read/world.ts');
        const world = await readWorld(file, read, await files.list(folderOf(file)));
        worldDiagnostics.push(...world.diagnostics);
        worlds.set(file, (members = world.maps));
      }
      // If this map was queued by the world file, the world's other maps are already queued too.
      const shouldQueueWorld =
        referencedAt.file !== file &&
        members.some((member) => member.path.toLowerCase() === path.toLowerCase());
      if (shouldQueueWorld) queue.push(...members.map(requestOfWorld));
    }
  }
  return { maps, canonicalPaths, worlds: [...worlds.values()], diagnosticsByMap, worldDiagnostics };
}
