// Loads a game from its files; start at `loadGame`. The browser, the command line and the tests all use this
// loader.

import {
  dedupeAndSort,
  error,
  hasError,
  warning,
  type Diagnostic,
  type Place,
} from '../diagnostics/diagnostic.ts';
import { readMap, readWorld } from '../tiled/index.ts';
import type { ReadFile, WorldMap } from '../tiled/model.ts';
import { resolvePath } from '../tiled/paths.ts';
import { openFile } from '../tiled/read/files.ts';
import { buildSpawnTemplates, templateSpecs } from './actors/spawn-templates.ts';
import { loadCatalogue, type Catalogue } from './catalogue.ts';
import type { Content, StartOptions } from './content.ts';
import { trackFingerprint } from './fingerprint.ts';
import { createCachedReader, findFilesUpward, type GameFiles } from './game-files.ts';
import { linkLevels, type MapSet } from './maps/link-levels.ts';
import { buildLoadedMap, type LoadedMap } from './maps/loaded-map.ts';
import { ONE_TILE } from './maps/object-bodies.ts';
import { objectLabel } from './maps/object-label.ts';
import { checkScripts } from './scripts/check-scripts.ts';
import { compileScripts, readScriptFiles, takeNewMapReferences } from './scripts/scripts.ts';
import { buildPresentation } from './settings/presentation.ts';
import {
  defaultSettings,
  readSettings,
  SETTINGS_FILE,
  type LoadedSettings,
} from './settings/read-settings.ts';
import { loadMusic } from './sounds.ts';
import { resolveStartOptions } from './start-options.ts';
import { loadLanguages } from './translations.ts';

export interface LoadResult {
  /** Undefined if there is any error. */
  readonly content: Content | undefined;
  /**
   * What game.json and the script files declare. It is present if those have no errors, even when a map has
   * some.
   */
  readonly catalogue: Catalogue | undefined;
  readonly diagnostics: readonly Diagnostic[];
}

export interface LoadOptions {
  /** A map to start on instead of game.json's `start`. With this, the game needs no game.json. */
  readonly map?: string | undefined;
  /**
   * Where play begins, and with which globals and items. Unlike `map`, this does not change the game's first
   * map or hero.
   */
  readonly startOptions?: StartOptions | undefined;
  /**
   * Extra maps to check even if nothing leads to them. Passing this also turns on the lint and translation
   * checks.
   */
  readonly otherMaps?: readonly string[];
}

/** A map that is waiting to be loaded. */
interface MapRequest {
  readonly path: string;
  /** Where the map is referred to. */
  readonly referencedAt: Place;
  /** How an error message describes the map. */
  readonly description: string;
  /** The path to try if there is no file at `path`. */
  readonly fallbackPath?: string;
}

/** Loads the maps in the queue, and every map that their exits, scripts and worlds lead to. */
async function loadMaps(
  files: GameFiles,
  read: ReadFile,
  queue: MapRequest[],
  catalogue: Catalogue,
  diagnostics: Diagnostic[],
): Promise<MapSet> {
  const maps = new Map<string, LoadedMap>();
  const canonicalPaths = new Map<string, string>();
  const worlds = new Map<string, readonly WorldMap[]>();
  const tried = new Set<string>();
  const queueScriptMaps = (): void => {
    for (const { path, fallbackPath, at, label } of takeNewMapReferences(catalogue.scripts))
      queue.push({
        path,
        fallbackPath,
        referencedAt: at,
        description: `the map that ${label || 'the script'} names`,
      });
  };
  queueScriptMaps();
  for (const { path: writtenPath, fallbackPath, referencedAt, description } of queue) {
    const fallbackFile =
      fallbackPath !== undefined &&
      !(await openFile(read, writtenPath, referencedAt, description, [])) &&
      (await openFile(read, fallbackPath, referencedAt, description, []));
    const path = (fallbackFile || (await openFile(read, writtenPath, referencedAt, description, diagnostics)))
      ?.path;
    if (path !== undefined) canonicalPaths.set(writtenPath, path);
    if (path === undefined || tried.has(path)) continue;
    tried.add(path);

    const [project] = await findFilesUpward(files, path, '.tiled-project');
    const result = await readMap(path, read, project === undefined ? {} : { project });
    diagnostics.push(...result.diagnostics);
    if (result.map === undefined) continue;
    const loadedMap = buildLoadedMap(result.map, catalogue, diagnostics);
    maps.set(path, loadedMap);
    queueScriptMaps();
    await loadMusic(read, loadedMap.music, catalogue, diagnostics);
    for (const { map, source } of loadedMap.exits) {
      if (map)
        queue.push({
          path: map.path,
          referencedAt: map.at,
          description: `the map that ${objectLabel(source.object)} leads to`,
        });
    }

    for (const file of await findFilesUpward(files, path, '.world')) {
      let members = worlds.get(file);
      if (members === undefined) {
        const world = await readWorld(file, read, await files.list(file.split('/').slice(0, -1).join('/')));
        diagnostics.push(...world.diagnostics);
        worlds.set(file, (members = world.maps));
      }
      // If this map was queued by the world file, the world's other maps are already queued too.
      const shouldQueueWorld =
        referencedAt.file !== file &&
        members.some((member) => member.path.toLowerCase() === path.toLowerCase());
      if (shouldQueueWorld)
        queue.push(
          ...members.map((member) => ({
            path: member.path,
            referencedAt: member.at,
            description: 'a map of the world',
          })),
        );
    }
  }
  return { maps, canonicalPaths, worlds: [...worlds.values()] };
}

async function loadSettings(
  files: GameFiles,
  required: boolean,
  diagnostics: Diagnostic[],
): Promise<LoadedSettings | undefined> {
  const present = (await files.list('')).some((name) => name.toLowerCase() === SETTINGS_FILE);
  if (!present && !required) return defaultSettings();
  const file = await openFile(
    files.read,
    SETTINGS_FILE,
    { file: SETTINGS_FILE, line: 1 },
    'the game',
    diagnostics,
  );
  return file && readSettings(file, diagnostics);
}

async function loadContent(
  source: GameFiles,
  options: LoadOptions,
  diagnostics: Diagnostic[],
): Promise<Omit<LoadResult, 'diagnostics'> | undefined> {
  const [files, fingerprint] = trackFingerprint(source);
  const loadedSettings = await loadSettings(files, options.map === undefined, diagnostics);
  if (loadedSettings === undefined) return undefined;
  const { settings, placeOf } = loadedSettings;
  const requestMap = (path: string): MapRequest => ({
    path,
    referencedAt: { file: path, line: 1 },
    description: 'the map',
  });
  const settingsStart = settings.start === undefined ? undefined : resolvePath(SETTINGS_FILE, settings.start);
  const firstRequest =
    options.map === undefined
      ? settingsStart && { path: settingsStart, referencedAt: placeOf('start'), description: 'the first map' }
      : requestMap(options.map);
  if (!firstRequest) {
    diagnostics.push(
      error(placeOf(), '"start" is missing. Name the first map, as in "start": "maps/village.tmx".'),
    );
    return undefined;
  }

  const { startOptions } = options;
  const read = createCachedReader(files);
  const catalogue = await loadCatalogue(read, loadedSettings, diagnostics);
  compileScripts(catalogue.scripts, await readScriptFiles(files, read, firstRequest.path, diagnostics));
  const spawnTemplates = buildSpawnTemplates(catalogue, diagnostics);
  const declarationsValid = !hasError(diagnostics) && catalogue.scripts.compilation.problems.length === 0;
  // A replay always names its first map. If that is game.json's `start`, the content must equal the whole
  // game's.
  const isWholeGame = options.map === undefined || options.map === settingsStart;
  const modes = Object.entries(isWholeGame ? settings.modes : {}).map(([name, mode]) => ({
    name,
    mode,
    path: resolvePath(SETTINGS_FILE, mode.map),
    referencedAt: placeOf('modes', name, 'map'),
    description: `the map of mode "${name}"`,
  }));
  const mapSet = await loadMaps(
    files,
    read,
    [firstRequest, ...modes, ...[startOptions?.map ?? [], options.otherMaps ?? []].flat().map(requestMap)],
    catalogue,
    diagnostics,
  );
  const start = mapSet.canonicalPaths.get(firstRequest.path) ?? firstRequest.path;
  const firstMap = mapSet.maps.get(start);
  if (firstMap !== undefined && firstMap.hero.source === undefined) {
    const message =
      'The map has no object of class "player", so the hero starts on open ground. Add a point with that class to choose the place.';
    diagnostics.push(warning(firstMap.contents.map.at, message));
  }
  const hero = firstMap?.hero.spec ?? ONE_TILE;
  const levels = linkLevels(mapSet, hero, diagnostics);
  const findMap = (writtenPath: string): [string, LoadedMap] | undefined =>
    [...mapSet.maps].find(([path]) => path === mapSet.canonicalPaths.get(writtenPath));
  const startingMap = findMap(startOptions?.map ?? firstRequest.path);
  const [screenWidthPx, screenHeightPx] = settings.screen;
  const { rules, items, scripts } = catalogue;
  const data = {
    start,
    screenWidthPx,
    screenHeightPx,
    rules,
    levels,
    program: scripts.program,
    items,
    spawnTemplates: templateSpecs(spawnTemplates),
    mapPaths: mapSet.canonicalPaths,
  };
  checkScripts(scripts, data, spawnTemplates, diagnostics);
  // Lint runs only if `otherMaps` is given. It covers the whole game unless one map was chosen.
  const lintScope = options.otherMaps && (options.map === undefined ? 'game' : 'map');
  const content: Content = {
    data,
    spawnTemplates,
    customStart: startOptions &&
      startingMap && {
        options: startOptions,
        resumePoint: resolveStartOptions(catalogue, startOptions, startingMap, hero, diagnostics),
      },
    modes: new Map(
      modes.flatMap(({ name, mode, path }) => {
        const loadedMap = findMap(path);
        const locateKey = (...key: readonly string[]): Place => placeOf('modes', name, ...key);
        return loadedMap
          ? [[name, resolveStartOptions(catalogue, mode, loadedMap, hero, diagnostics, locateKey)] as const]
          : [];
      }),
    ),
    presentation: buildPresentation(catalogue, !isWholeGame, diagnostics),
    // The fingerprint is taken before the translations are read, since the language never affects the state.
    fingerprint: fingerprint(start, mapSet.maps.values()),
    languages: await loadLanguages(read, catalogue, mapSet.maps, lintScope, diagnostics),
    catalogue,
    maps: mapSet.maps,
  };
  // A game with errors is incomplete, so linting it would produce false warnings.
  if (lintScope && !hasError(diagnostics)) {
    // The import is dynamic so that the browser, which never lints, never downloads this code.
    const { lintGame } = await import('./lint/lint-game.ts');
    for (const diagnostic of lintGame(content, lintScope)) diagnostics.push(diagnostic);
  }
  return {
    content: hasError(diagnostics) ? undefined : content,
    catalogue: declarationsValid ? catalogue : undefined,
  };
}

/** Loads and validates a game. Problems in its files are returned as diagnostics, not thrown. */
export async function loadGame(files: GameFiles, options: LoadOptions = {}): Promise<LoadResult> {
  const diagnostics: Diagnostic[] = [];
  const { content, catalogue } = (await loadContent(files, options, diagnostics)) ?? {};
  return { content, catalogue, diagnostics: dedupeAndSort(diagnostics) };
}
