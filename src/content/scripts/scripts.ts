// A game's scripts: finding and compiling its .event files, and keeping track of what they name.

import { error, warning, type Diagnostic, type Place } from '../../diagnostics/diagnostic.ts';
import { nearestName } from '../../diagnostics/suggestions.ts';
import type { GameNames } from '../../events/types.ts';
import { createVocabulary } from '../../events/vocabulary.ts';
import { BUTTONS } from '../../game/buttons.ts';
import { compileFiles, createCompilation } from '../../script/compile/compiler.ts';
import type { Compilation, Written } from '../../script/compile/scope.ts';
import type { Program } from '../../script/program.ts';
import { locate, type Source } from '../../script/source.ts';
import type { Value } from '../../script/values.ts';
import type { FoundFile, ReadFile } from '../../tiled/model.ts';
import { toUtf8 } from '../../tiled/parse/encoding.ts';
import { resolvePath } from '../../tiled/paths.ts';
import { openFile } from '../../tiled/read/files.ts';
import { diagnosticOf } from '../../tiled/report.ts';
import { LIBRARY } from '../built-in/library.ts';
import { filesIn, type GameFiles } from '../game-files.ts';
import { ENGINE_CLASSES } from '../lint/typos.ts';
import { SETTINGS_FILE } from '../settings/read-settings.ts';

/** A value that a script or one of its properties spells out. */
export interface Named {
  readonly type: string;
  readonly value: Value;
  /** It is the item or signal of a handler. */
  readonly answered: boolean;
  /** The folded name of the property that it is the value of, if it is one. */
  readonly property: string | undefined;
  readonly library: boolean;
  readonly at: Place;
  readonly label: string;
  /** The map of the object that it is written on, if it is on one. */
  readonly home: string | undefined;
  /** Makes a message about it, at its place. */
  readonly tell: (severity: Diagnostic['severity'], message: string) => Diagnostic;
}

export interface Scripts {
  readonly compilation: Compilation;
  readonly program: Program;
  /** What has been named so far, and how much of that has been searched for maps. */
  readonly named: Named[];
  searched: number;
  /** The map of each object's script. */
  readonly homes: Map<Source, string>;
  /** For each map that a script names, where it would be if the path were from the game's folder. */
  readonly otherPaths: Map<string, string>;
  /** Checks that need every map. */
  readonly arrivals: { readonly map: string; readonly place: string; readonly tell: Named['tell'] }[];
}

const LONGEST_SCRIPT = 1_000_000;

export function createScripts(names: Pick<GameNames, 'items' | 'sprites' | 'bullets' | 'sounds'>): Scripts {
  const otherPaths = new Map<string, string>();
  const mapPath = (written: string, { file }: Source): string => {
    const path = resolvePath(file, written);
    otherPaths.set(path, resolvePath(SETTINGS_FILE, written));
    return path;
  };
  const classes = (): string[] => [...compilation.program.classes.keys()];
  const compilation: Compilation = createCompilation(
    createVocabulary({ ...names, buttons: BUTTONS, classes, mapPath }),
    nearestName,
  );
  return {
    compilation,
    program: compilation.program,
    named: [],
    searched: 0,
    homes: new Map(),
    otherPaths,
    arrivals: [],
  };
}

export function tellerAt(written: Written): Named['tell'] {
  return (severity, message) => ({ ...locate(written, message), severity });
}

export function allNamed({ compilation, named, homes }: Scripts): readonly Named[] {
  for (const mention of compilation.mentions.splice(0)) {
    const { type, value, answered, property, source } = mention;
    named.push({
      type,
      value,
      answered,
      property,
      library: source.library,
      at: locate(mention, ''),
      label: source.label,
      home: homes.get(source),
      tell: tellerAt(mention),
    });
  }
  return named;
}

/** The maps that have been named since this was last asked. */
export function takeNamedMaps(
  scripts: Scripts,
): (Pick<Named, 'at' | 'label'> & { path: string; otherwise: string })[] {
  const fresh = allNamed(scripts).slice(scripts.searched);
  scripts.searched += fresh.length;
  return fresh.flatMap(({ type, value: path, at, label }) =>
    type === 'map' && typeof path === 'string' && path !== ''
      ? [{ path, otherwise: scripts.otherPaths.get(path) ?? path, at, label }]
      : [],
  );
}

export function fitsInScript(text: string, at: Place, diagnostics: Diagnostic[]): boolean {
  if (text.length > LONGEST_SCRIPT)
    diagnostics.push(
      error(at, `This script is longer than ${LONGEST_SCRIPT} characters, which is the limit. Split it up.`),
    );
  return text.length <= LONGEST_SCRIPT;
}

export function fileSource(file: string, text: string, library = false): Source {
  return { text, file, firstLine: 1, spansLines: true, label: '', library };
}

/** Text in an older encoding, such as Shift JIS, would otherwise play with its letters lost. */
function decodeText(file: FoundFile, diagnostics: Diagnostic[]): string | undefined {
  try {
    const text = new TextDecoder().decode(toUtf8(file));
    const lost = text.indexOf('\ufffd');
    if (lost < 0) return text;
    const at = { file: file.path, line: text.slice(0, lost).split('\n').length };
    diagnostics.push(error(at, 'This line has letters that are not UTF-8. Save the file as UTF-8.'));
    // The rest is still read, so that what it declares is not reported as missing.
    return text.replaceAll('\ufffd', '_');
  } catch (thrown) {
    diagnostics.push(diagnosticOf(thrown));
  }
  return undefined;
}

/** Every .event file under maps/, beside game.json, and beside the first map. */
export async function readScriptFiles(
  files: GameFiles,
  read: ReadFile,
  firstMap: string,
  diagnostics: Diagnostic[],
): Promise<Source[]> {
  const folder = firstMap.split('/').slice(0, -1).join('/');
  const maps = (await files.list('')).find((name) => name.toLowerCase() === 'maps/')?.slice(0, -1) ?? 'maps';
  const found = await Promise.all([
    filesIn(files, maps, '.event'),
    filesIn(files, '', '.event', 0),
    filesIn(files, folder, '.event', 0),
  ]);
  for (const path of await filesIn(files, maps, '.event.txt'))
    diagnostics.push(
      warning(
        { file: path, line: 1 },
        'This file is not read, since its name ends in .txt. Rename it to end in .event.',
      ),
    );
  const sources = new Map<string, Source>();
  for (const path of found.flat().toSorted()) {
    const at = { file: path, line: 1 };
    const file = await openFile(read, path, at, 'the script file', diagnostics);
    const text = file && decodeText(file, diagnostics);
    if (text !== undefined && fitsInScript(text, at, diagnostics))
      sources.set(file!.path, fileSource(file!.path, text));
  }
  return [...sources.values()];
}

export function compileScripts({ compilation }: Scripts, sources: readonly Source[]): void {
  compileFiles(
    compilation,
    [fileSource('library.event', LIBRARY, true), ...sources],
    [...ENGINE_CLASSES, 'collision', 'solid'],
  );
}
