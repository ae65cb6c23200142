// Opens a game that `loadGame` has checked, from its index. This is how the page loads a game: it checks nothing
// again, and reads only what all maps share, and the first map.

import { dedupeAndSort, hasError, type Diagnostic } from '../diagnostics/diagnostic.ts';
import type { ReadFile } from '../tiled/model.ts';
import { buildContent, resolveStarts } from './build-content.ts';
import { reuseDeclarations, type LastDeclarations } from './cache/last-declarations.ts';
import type { Content } from './content.ts';
import { loadDeclarations, loadSettingsFile, type Declarations } from './declarations.ts';
import type { GameIndex } from './game-index.ts';
import type { MapSource } from './maps/map-store.ts';
import { loadPlugins, type LoadPlugin } from './plugins.ts';
import { readScriptFiles } from './scripts/scripts.ts';
import { buildPresentation } from './settings/presentation.ts';
import { defaultSettings } from './settings/read-settings.ts';
import { loadLanguages } from './translations.ts';
import { loadWindowLook } from './window-look.ts';

export interface IndexedFiles extends MapSource {
  readonly loadPlugin?: LoadPlugin;
  /** Give the same object for each version of a game that is being edited. */
  readonly lastDeclarations?: LastDeclarations<Declarations>;
}

async function openContent(
  files: IndexedFiles,
  index: GameIndex,
  diagnostics: Diagnostic[],
): Promise<Content | undefined> {
  const { read } = files;
  const settings = index.hasSettingsFile ? await loadSettingsFile(read, diagnostics) : defaultSettings();
  const plugins = settings && (await loadPlugins(files.loadPlugin, settings, diagnostics));
  if (settings === undefined || plugins === undefined) return undefined;
  const outlines = new Map(index.scriptFiles.map((file) => [file.path, file.outlines]));
  const sources = await readScriptFiles(read, [...outlines.keys()], diagnostics);
  if (hasError(diagnostics)) return undefined;
  const shares = { read, settings, plugins, sources };
  const load = async (recordingRead: ReadFile): Promise<Declarations> =>
    (
      await loadDeclarations(
        { ...shares, read: recordingRead },
        ({ file }) => outlines.get(file)!,
        diagnostics,
      )
    )[0];
  const declarations = await reuseDeclarations(
    files.lastDeclarations ?? {},
    shares,
    load,
    () => !hasError(diagnostics),
  );
  const { catalogue } = declarations;
  for (const [number, name] of index.factions.entries()) catalogue.factions.set(name, number);
  const shared = {
    ...declarations,
    ...resolveStarts(declarations, index, diagnostics, []),
    presentation: buildPresentation(catalogue, !index.isWholeGame, diagnostics),
    ...(await loadLanguages(read, catalogue, index, undefined, diagnostics)),
    windowLook: await loadWindowLook(read, settings, diagnostics),
  };
  return hasError(diagnostics) ? undefined : buildContent(shared, index, files);
}

/** There are errors only if a file is not what it was when the index was made, or if a plugin fails here. */
export async function openIndexedGame(
  files: IndexedFiles,
  index: GameIndex,
): Promise<{ readonly content: Content | undefined; readonly errors: readonly Diagnostic[] }> {
  const diagnostics: Diagnostic[] = [];
  const content = await openContent(files, index, diagnostics);
  return { content, errors: dedupeAndSort(diagnostics.filter(({ severity }) => severity === 'error')) };
}
