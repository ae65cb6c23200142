// The one loader: the browser, the command and the tests all read a game through this.

import {
  error,
  hasError,
  warning,
  withoutRepeats,
  type Diagnostic,
  type Place,
} from '../diagnostics/diagnostic.ts';
import { readMap, readWorld } from '../tiled/index.ts';
import type { ReadFile, WorldMap } from '../tiled/model.ts';
import { resolvePath } from '../tiled/paths.ts';
import { openFile } from '../tiled/read/files.ts';
import { buildSpawnTemplates, specsOf } from './actors/spawn-templates.ts';
import { loadCatalogue, type Catalogue } from './catalogue.ts';
import type { Content, StartOptions } from './content.ts';
import { fingerprinting } from './fingerprint.ts';
import { filesAround, readingOnce, type GameFiles } from './game-files.ts';
import { ONE_TILE } from './maps/bodies.ts';
import { linkLevels, type Atlas } from './maps/link-levels.ts';
import { buildLoadedMap, type LoadedMap } from './maps/loaded-map.ts';
import { objectLabel } from './maps/object-label.ts';
import { checkScripts } from './scripts/check-scripts.ts';
import { compileScripts, readScriptFiles, takeNamedMaps } from './scripts/scripts.ts';
import { planPresentation } from './settings/presentation.ts';
import {
  defaultSettings,
  readSettings,
  SETTINGS_FILE,
  type PlacedSettings,
} from './settings/read-settings.ts';
import { loadMusic } from './sounds.ts';
import { planOpening } from './start-options.ts';
import { loadLanguages } from './translations.ts';

export interface Loaded {
  /** None when there is any error. */
  readonly content: Content | undefined;
  /** What game.json and the script files declare, if they have no error, whatever the maps have. */
  readonly declared: Catalogue | undefined;
  readonly diagnostics: readonly Diagnostic[];
}

export interface LoadOptions {
  /** Starts here and not at game.json's `start`. The game then needs no game.json. */
  readonly map?: string | undefined;
  /** Where play begins, and with what. The game and its hero stay as they are. */
  readonly opening?: StartOptions | undefined;
  /** Maps to check although nothing may lead to them. With these, gaps in translations and what would spoil play are looked for too. */
  readonly otherMaps?: readonly string[];
}

/** A map that something names. */
interface Wanted {
  readonly path: string;
  readonly from: Place;
  readonly what: string;
  /** Where it is if not at `path`. */
  readonly otherwise?: string;
}

/** Reads the wanted maps and every map that their exits, scripts and worlds lead to. */
async function loadAtlas(
  files: GameFiles,
  read: ReadFile,
  wanted: Wanted[],
  catalogue: Catalogue,
  diagnostics: Diagnostic[],
): Promise<Atlas> {
  const maps = new Map<string, LoadedMap>();
  const truePaths = new Map<string, string>();
  const worlds = new Map<string, readonly WorldMap[]>();
  const tried = new Set<string>();
  const wantNamed = (): void => {
    for (const { path, otherwise, at, label } of takeNamedMaps(catalogue.scripts))
      wanted.push({ path, otherwise, from: at, what: `the map that ${label || 'the script'} names` });
  };
  wantNamed();
  for (const { path: spelling, otherwise, from, what } of wanted) {
    const aside =
      otherwise !== undefined &&
      !(await openFile(read, spelling, from, what, [])) &&
      (await openFile(read, otherwise, from, what, []));
    const path = (aside || (await openFile(read, spelling, from, what, diagnostics)))?.path;
    if (path !== undefined) truePaths.set(spelling, path);
    if (path === undefined || tried.has(path)) continue;
    tried.add(path);

    const [project] = await filesAround(files, path, '.tiled-project');
    const result = await readMap(path, read, project === undefined ? {} : { project });
    diagnostics.push(...result.diagnostics);
    if (result.map === undefined) continue;
    const stage = buildLoadedMap(result.map, catalogue, diagnostics);
    maps.set(path, stage);
    wantNamed();
    await loadMusic(read, stage.music, catalogue, diagnostics);
    for (const { map, source } of stage.doorways) {
      if (map)
        wanted.push({
          path: map.path,
          from: map.at,
          what: `the map that ${objectLabel(source.object)} leads to`,
        });
    }

    for (const file of await filesAround(files, path, '.world')) {
      let members = worlds.get(file);
      if (members === undefined) {
        const world = await readWorld(file, read, await files.list(file.split('/').slice(0, -1).join('/')));
        diagnostics.push(...world.diagnostics);
        worlds.set(file, (members = world.maps));
      }
      // A member that is wanted on the world's behalf has brought in the others already.
      const joins =
        from.file !== file && members.some((one) => one.path.toLowerCase() === path.toLowerCase());
      if (joins)
        wanted.push(...members.map((one) => ({ path: one.path, from: one.at, what: 'a map of the world' })));
    }
  }
  return { maps, truePaths, worlds: [...worlds.values()] };
}

async function loadSettings(
  files: GameFiles,
  needed: boolean,
  diagnostics: Diagnostic[],
): Promise<PlacedSettings | undefined> {
  const present = (await files.list('')).some((name) => name.toLowerCase() === SETTINGS_FILE);
  if (!present && !needed) return defaultSettings();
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
): Promise<Omit<Loaded, 'diagnostics'> | undefined> {
  const [files, fingerprint] = fingerprinting(source);
  const placed = await loadSettings(files, options.map === undefined, diagnostics);
  if (placed === undefined) return undefined;
  const { settings, placeOf } = placed;
  const given = (path: string): Wanted => ({ path, from: { file: path, line: 1 }, what: 'the map' });
  const named = settings.start === undefined ? undefined : resolvePath(SETTINGS_FILE, settings.start);
  const first =
    options.map === undefined
      ? named && { path: named, from: placeOf('start'), what: 'the first map' }
      : given(options.map);
  if (!first) {
    diagnostics.push(
      error(placeOf(), '"start" is missing. Name the first map, as in "start": "maps/village.tmx".'),
    );
    return undefined;
  }

  const { opening: asked } = options;
  const read = readingOnce(files);
  const catalogue = await loadCatalogue(read, placed, diagnostics);
  compileScripts(catalogue.scripts, await readScriptFiles(files, read, first.path, diagnostics));
  const spawnTemplates = buildSpawnTemplates(catalogue, diagnostics);
  const sound = !hasError(diagnostics) && catalogue.scripts.compilation.problems.length === 0;
  // A replay names its first map, and must still come to the same content as the whole game.
  const whole = options.map === undefined || options.map === named;
  const modes = Object.entries(whole ? settings.modes : {}).map(([name, mode]) => ({
    name,
    mode,
    path: resolvePath(SETTINGS_FILE, mode.map),
    from: placeOf('modes', name, 'map'),
    what: `the map of mode "${name}"`,
  }));
  const atlas = await loadAtlas(
    files,
    read,
    [first, ...modes, ...[asked?.map ?? [], options.otherMaps ?? []].flat().map(given)],
    catalogue,
    diagnostics,
  );
  const start = atlas.truePaths.get(first.path) ?? first.path;
  const firstStage = atlas.maps.get(start);
  if (firstStage !== undefined && firstStage.hero.source === undefined) {
    const message =
      'The map has no object of class "player", so the hero starts on open ground. Add a point with that class to choose the place.';
    diagnostics.push(warning(firstStage.contents.map.at, message));
  }
  const hero = firstStage?.hero.spec ?? ONE_TILE;
  const levels = linkLevels(atlas, hero, diagnostics);
  const stageAt = (spelling: string): [string, LoadedMap] | undefined =>
    [...atlas.maps].find(([path]) => path === atlas.truePaths.get(spelling));
  const opensOn = stageAt(asked?.map ?? first.path);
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
    spawnTemplates: specsOf(spawnTemplates),
    mapPaths: atlas.truePaths,
  };
  checkScripts(scripts, data, spawnTemplates, diagnostics);
  const thorough = options.otherMaps && (options.map === undefined ? 'game' : 'map');
  const content = {
    data,
    spawnTemplates,
    opening: asked &&
      opensOn && { asked, milestone: planOpening(catalogue, asked, opensOn, hero, diagnostics) },
    modes: new Map(
      modes.flatMap(({ name, mode, path }) => {
        const stage = stageAt(path);
        const lineOf = (...key: readonly string[]): Place => placeOf('modes', name, ...key);
        return stage ? [[name, planOpening(catalogue, mode, stage, hero, diagnostics, lineOf)] as const] : [];
      }),
    ),
    presentation: planPresentation(catalogue, !whole, diagnostics),
    // It is taken before the translations are read, since the language never changes the state.
    fingerprint: fingerprint(start, atlas.maps.values()),
    languages: await loadLanguages(read, catalogue, atlas.maps, thorough, diagnostics),
    catalogue,
    maps: atlas.maps,
  };
  // A game with an error is not whole, and would only add false alarms.
  if (thorough && !hasError(diagnostics)) {
    // The page never asks for these searches, and so never fetches them.
    const { lintGame: findSpoilers } = await import('./lint/lint-game.ts');
    for (const one of findSpoilers(content, thorough)) diagnostics.push(one);
  }
  return { content: hasError(diagnostics) ? undefined : content, declared: sound ? catalogue : undefined };
}

export async function loadGame(files: GameFiles, options: LoadOptions = {}): Promise<Loaded> {
  const diagnostics: Diagnostic[] = [];
  const { content, declared } = (await loadContent(files, options, diagnostics)) ?? {};
  return { content, declared, diagnostics: withoutRepeats(diagnostics) };
}
