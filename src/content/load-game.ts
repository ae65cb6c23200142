// Loads a game from its files; start at `loadGame`. The browser, the command line and the tests all use this
// loader.

import { dedupeAndSort, error, hasError, type Diagnostic, type Place } from '../diagnostics/diagnostic.ts';
import { resolvePath } from '../tiled/paths.ts';
import { openFile } from '../tiled/read/files.ts';
import { buildSpawnTemplates } from './actors/spawn-templates.ts';
import { findUnusedClips, loadCatalogue, type Catalogue } from './catalogue.ts';
import type { Content, StartOptions } from './content.ts';
import { trackFingerprint } from './fingerprint.ts';
import { createCachedReader, type GameFiles } from './game-files.ts';
import { linkGame } from './link-game.ts';
import { asWarnings } from './maps/broken-maps.ts';
import { loadMaps, type MapRequest } from './maps/load-maps.ts';
import type { LoadedMap } from './maps/loaded-map.ts';
import { loadTerrainBrushes } from './maps/tile-layers.ts';
import { loadPlugins } from './plugins.ts';
import { loadScripts } from './scripts/load-scripts.ts';
import { readScriptFiles } from './scripts/scripts.ts';
import { buildPresentation } from './settings/presentation.ts';
import {
  defaultSettings,
  readSettings,
  SETTINGS_FILE,
  type LoadedSettings,
} from './settings/read-settings.ts';
import { checkRenamed } from './settings/renamed.ts';
import { resolveStartOptions } from './start-options.ts';
import { loadLanguages } from './translations.ts';
import { loadWindowLook } from './window-look.ts';

export interface LoadResult {
  /** Undefined if any diagnostic is an error. */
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
  /** Extra maps to load even if nothing leads to them, with no further checks. */
  readonly unlinkedMaps?: readonly string[];
  /**
   * Leaves out each map that has an error, with a warning, unless play starts on it. The ways that lead there
   * are closed.
   */
  readonly skipBrokenMaps?: boolean;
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
  const plugins = await loadPlugins(source.loadPlugin, loadedSettings, diagnostics);
  if (plugins === undefined) return undefined;
  const catalogue = await loadCatalogue(read, loadedSettings, plugins, diagnostics);
  const { scripts } = catalogue;
  await loadScripts(
    scripts,
    await readScriptFiles(files, read, firstRequest.path, diagnostics),
    read,
    diagnostics,
  );
  const spawnTemplates = buildSpawnTemplates(catalogue, diagnostics);
  const declarationsValid = !hasError(diagnostics) && scripts.compilation.problems.length === 0;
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
  const loaded = await loadMaps(
    files,
    read,
    [
      firstRequest,
      ...modes,
      ...[startOptions?.map ?? [], options.otherMaps ?? [], options.unlinkedMaps ?? []]
        .flat()
        .map(requestMap),
    ],
    catalogue,
  );
  await loadTerrainBrushes(scripts.compilation.uses, loaded.maps.values(), diagnostics);
  const canonical = (writtenPath: string): string => loaded.canonicalPaths.get(writtenPath) ?? writtenPath;
  const startingPath = startOptions?.map ?? firstRequest.path;
  const { data, maps, hero } = linkGame(
    { loaded, catalogue, spawnTemplates, start: canonical(firstRequest.path) },
    options.skipBrokenMaps ? canonical(startingPath) : undefined,
    diagnostics,
  );
  diagnostics.push(...findUnusedClips(catalogue));
  const findMap = (writtenPath: string): [string, LoadedMap] | undefined =>
    [...maps].find(([path]) => path === canonical(writtenPath));
  const startingMap = findMap(startingPath);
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
        const found: Diagnostic[] = [];
        const start = loadedMap && resolveStartOptions(catalogue, mode, loadedMap, hero, found, locateKey);
        // The object that a mode starts at may be gone from its map, which must not stop the rest of the game.
        diagnostics.push(...(options.skipBrokenMaps ? asWarnings(found) : found));
        return start && !hasError(found) ? [[name, start] as const] : [];
      }),
    ),
    presentation: buildPresentation(catalogue, !isWholeGame, diagnostics),
    // The fingerprint is taken before the translations are read, since the language never affects the state.
    fingerprint: fingerprint(data.start, maps.values(), plugins),
    languages: await loadLanguages(read, catalogue, maps, lintScope, diagnostics),
    windowLook: await loadWindowLook(read, loadedSettings, diagnostics),
    catalogue,
    maps,
  };
  if (isWholeGame && !hasError(diagnostics) && !data.brokenMaps?.size)
    diagnostics.push(...checkRenamed(content));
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
