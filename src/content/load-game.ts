// Loads and checks a game from its files; start at `loadGame`. The command line and the tests use this loader. The page
// opens the game from the index that it makes: see open-indexed-game.ts.

import { dedupeAndSort, error, hasError, type Diagnostic } from '../diagnostics/diagnostic.ts';
import type { Source } from '../script/source.ts';
import { resolvePath } from '../tiled/paths.ts';
import { buildContent, resolveStarts } from './build-content.ts';
import { createLoadCache, type LoadCache } from './cache/load-cache.ts';
import type { Catalogue } from './catalogue.ts';
import { checkDeclarations } from './indexing/check-declarations.ts';
import type { Content } from './content.ts';
import type { LoadOptions } from './load-options.ts';
import { loadSettingsFile } from './declarations.ts';
import { trackApart, trackFiles, versionOf, type FileUse, type TrackedFiles } from './file-facts.ts';
import type { GameFiles } from './game-files.ts';
import { makeIndex, requestMap } from './indexing/make-index.ts';
import { asWarnings } from './indexing/broken-maps.ts';
import type { MapLoading, MapRequest } from './indexing/load-maps.ts';
import { loadPlugins } from './plugins.ts';
import { findScriptFiles, readScriptFiles } from './scripts/scripts.ts';
import { buildPresentation } from './settings/presentation.ts';
import { defaultSettings, SETTINGS_FILE, type LoadedSettings } from './settings/read-settings.ts';
import { checkRenamed } from './settings/renamed.ts';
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
  /** Every path that the load asked for, or would have without its cache. */
  readonly uses: ReadonlyMap<string, FileUse>;
}

/** How a load works. None of this changes the game or its diagnostics. */
export interface LoadMethod extends Pick<MapLoading, 'onProgress'> {
  /**
   * What earlier loads found. With this, only what has changed is checked, and most maps are not in memory
   * afterwards. A load that lints uses nothing from it, and only fills it.
   */
  readonly cache?: LoadCache | undefined;
  /** Called once the maps are loaded, if the lint checks follow. */
  readonly onLint?: () => void;
}

async function loadSettings(
  files: GameFiles,
  required: boolean,
  diagnostics: Diagnostic[],
): Promise<LoadedSettings | undefined> {
  const present = (await files.list('')).some((name) => name.toLowerCase() === SETTINGS_FILE);
  return present || required ? loadSettingsFile(files.read, diagnostics) : defaultSettings();
}

function findFirstMap(
  { settings, placeOf }: LoadedSettings,
  { map }: LoadOptions,
  diagnostics: Diagnostic[],
): { firstMap: MapRequest; isWholeGame: boolean } | undefined {
  const path = settings.start === undefined ? undefined : resolvePath(SETTINGS_FILE, settings.start);
  // A replay always names its first map. If that is game.json's `start`, the content must equal the whole game's.
  if (map !== undefined) return { firstMap: requestMap(map), isWholeGame: map === path };
  if (path)
    return {
      firstMap: { path, referencedAt: placeOf('start'), description: 'the first map' },
      isWholeGame: true,
    };
  diagnostics.push(
    error(placeOf(), '"start" is missing. Name the first map, as in "start": "maps/village.tmx".'),
  );
  return undefined;
}

async function loadContent(
  files: TrackedFiles,
  options: LoadOptions,
  method: LoadMethod,
  diagnostics: Diagnostic[],
): Promise<Partial<Pick<LoadResult, 'content' | 'catalogue'>>> {
  const report = (found: readonly Diagnostic[]): void => found.forEach((entry) => diagnostics.push(entry));
  const sharedFiles = trackApart(files);
  const { read } = sharedFiles;
  const settings = await loadSettings(sharedFiles, options.map === undefined, diagnostics);
  const start = settings && findFirstMap(settings, options, diagnostics);
  const plugins = start && (await loadPlugins(files.loadPlugin, settings, diagnostics));
  if (!start || !plugins) return {};

  // Lint runs only if `otherMaps` is given. It covers the whole game unless one map was chosen.
  const lintScope = options.otherMaps && (options.map === undefined ? 'game' : 'map');
  const keepsAll = method.cache === undefined || lintScope !== undefined;
  const cache = method.cache ?? createLoadCache();
  const ofFiles: Diagnostic[] = [];
  const sources = await readScriptFiles(
    read,
    await findScriptFiles(files, start.firstMap.path, ofFiles),
    ofFiles,
  );
  const versions = new Map([...files.uses.values()].map((use) => [use.facts?.path, versionOf(use)]));
  const request = {
    ...start,
    read,
    settings,
    plugins,
    sources,
    versionOf: ({ file }: Source) => versions.get(file)!,
  };
  const checked = await checkDeclarations(request, cache, keepsAll);
  const { catalogue, spawnTemplates, references, areCompiled } = checked;
  report([...checked.diagnostics, ...ofFiles]);
  const declared = areCompiled && !hasError(diagnostics) ? catalogue : undefined;
  // Every map may depend on what could not be compiled. Checking them all would keep an author waiting for nothing.
  if (!areCompiled && options.skipBrokenMaps) {
    report(references.diagnostics);
    return {};
  }

  const { index, loadedMaps, ofModes } = await makeIndex(
    {
      ...checked,
      ...start,
      files,
      sources,
      options,
      cache,
      keepsAll,
      summaries: areCompiled ? cache.maps : createLoadCache().maps,
      onSummary: () => void (cache.revision += 1),
      onProgress: method.onProgress,
    },
    diagnostics,
  );
  report(checked.ofFormula);
  const starts = resolveStarts(checked, index, diagnostics, ofModes);
  // The object that a mode starts at may be gone from its map, which must not stop the rest of the game.
  report(options.skipBrokenMaps ? asWarnings(ofModes) : ofModes);
  const shared = {
    catalogue,
    spawnTemplates,
    ...starts,
    presentation: buildPresentation(catalogue, !start.isWholeGame, diagnostics),
    ...(await loadLanguages(read, catalogue, index, lintScope, diagnostics)),
    windowLook: await loadWindowLook(read, settings, diagnostics),
  };
  if (hasError(diagnostics)) return { catalogue: declared };
  const wholeIndex = { ...index, sharedFiles: [...sharedFiles.uses.keys()].toSorted() };
  const content = await buildContent(shared, wholeIndex, { read: files.read }, loadedMaps);
  if (start.isWholeGame && index.brokenMaps.length === 0) report(checkRenamed(content));
  if (lintScope) {
    method.onLint?.();
    // Only `check` and `build` lint, so the other commands start sooner without this code.
    const { lintGame } = await import('./lint/lint-game.ts');
    report(lintGame(content, lintScope));
  }
  return { content, catalogue: declared };
}

/** Loads and validates a game. Problems in its files are returned as diagnostics, not thrown. */
export async function loadGame(
  source: GameFiles,
  options: LoadOptions = {},
  method: LoadMethod = {},
): Promise<LoadResult> {
  const diagnostics: Diagnostic[] = [];
  const files = trackFiles(source);
  const { content, catalogue } = await loadContent(files, options, method, diagnostics);
  return { content, catalogue, diagnostics: dedupeAndSort(diagnostics), uses: files.uses };
}
