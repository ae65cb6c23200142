// Loads what all of a game's maps share: the catalogue, the script files and the classes' templates.

import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import type { Outline } from '../script/outlines/outline.ts';
import type { ParsedDeclaration } from '../script/compile/scope.ts';
import type { Source } from '../script/source.ts';
import type { ReadFile } from '../tiled/model.ts';
import { openFile } from '../tiled/read/files.ts';
import { buildSpawnTemplates, type SpawnTemplates } from './actors/spawn-templates.ts';
import { loadCatalogue, type Catalogue } from './catalogue.ts';
import { oncePerFile } from './game-files.ts';
import type { LoadedPlugin } from './plugins.ts';
import { loadScripts } from './scripts/load-scripts.ts';
import { readSettings, SETTINGS_FILE, type LoadedSettings } from './settings/read-settings.ts';

export interface DeclarationFiles {
  readonly read: ReadFile;
  readonly settings: LoadedSettings;
  readonly plugins: readonly LoadedPlugin[];
  readonly sources: readonly Source[];
}

export interface Declarations {
  readonly catalogue: Catalogue;
  readonly spawnTemplates: SpawnTemplates;
}

const readSettingsOnce = oncePerFile(readSettings);

export async function loadSettingsFile(
  read: ReadFile,
  diagnostics: Diagnostic[],
): Promise<LoadedSettings | undefined> {
  const file = await openFile(read, SETTINGS_FILE, { file: SETTINGS_FILE, line: 1 }, 'the game', diagnostics);
  return file && readSettingsOnce(file, diagnostics);
}

export async function loadDeclarations(
  { read, settings, plugins, sources }: DeclarationFiles,
  outlinesOf: (source: Source) => readonly Outline[],
  diagnostics: Diagnostic[],
): Promise<[Declarations, ParsedDeclaration[]]> {
  const catalogue = await loadCatalogue(read, settings, plugins, diagnostics);
  const parsed = await loadScripts(catalogue.scripts, sources, outlinesOf, read, diagnostics);
  return [{ catalogue, spawnTemplates: buildSpawnTemplates(catalogue, diagnostics) }, parsed];
}
