// Finds and compiles a game's .event files, and tracks the maps, items, signals and other names that scripts
// mention.

import { error, warning, type Diagnostic, type Place } from '../../diagnostics/diagnostic.ts';
import { nearestName } from '../../diagnostics/suggestions.ts';
import type { GameNames } from '../../events/types.ts';
import { createVocabulary } from '../../events/vocabulary.ts';
import { compileFiles, createCompilation } from '../../script/compile/compiler.ts';
import type { Outline } from '../../script/outlines/outline.ts';
import { parseFiles } from '../../script/outlines/parse-files.ts';
import type { TableFile } from '../../script/compile/declare-types.ts';
import { createFindings, type SourceLocation } from '../../script/compile/findings.ts';
import type { Compilation, ParsedDeclaration } from '../../script/compile/scope.ts';
import type { Declaration } from '../../script/parse/syntax.ts';
import type { Program } from '../../script/program.ts';
import { locateMessage, type Source } from '../../script/source.ts';
import type { Type } from '../../script/types.ts';
import type { Value } from '../../script/values.ts';
import type { Vocabulary } from '../../script/vocabulary.ts';
import type { FoundFile, PropertyValue, ReadFile } from '../../tiled/model.ts';
import { toUtf8 } from '../../tiled/parse/encoding.ts';
import { resolvePath } from '../../tiled/paths.ts';
import { openFile } from '../../tiled/read/files.ts';
import { diagnosticOf } from '../../tiled/report.ts';
import { LIBRARY } from '../built-in/library.ts';
import { findFilesIn, oncePerFile, type GameFiles } from '../game-files.ts';
import { ENGINE_CLASSES } from '../lint/typos.ts';
import type { ObjectIndex } from '../maps/object-index.ts';

/** A constant, such as a map or an item, that is written in a script or in one of its properties. */
export interface ScriptLiteral {
  /** The name of its script type, such as `map` or `signal`. */
  readonly type: string;
  readonly value: Value;
  /** The value is the item or signal that a handler responds to. */
  readonly isHandled: boolean;
  /** If the value belongs to a property, that property's folded name. */
  readonly property: string | undefined;
  /** The value is written in the built-in script library. */
  readonly library: boolean;
  readonly at: Place;
  /** How messages name the object that it is written on, or '' in a script file. */
  readonly label: string;
  /** The map of the object that it is written on, or undefined in a script file. */
  readonly ownerMap: string | undefined;
  /** Creates a diagnostic at the value's location. */
  readonly diagnose: (severity: Diagnostic['severity'], message: string) => Diagnostic;
}

/** Reads a property or a start option as a list or a record. A result that is a string says what is wrong. */
export type ReadListOrRecord = (
  context: {
    readonly vocabulary: Vocabulary;
    readonly source: Source;
    readonly objects: ObjectIndex['objects'];
  },
  type: Type,
  property: PropertyValue,
) => Value;

export interface Scripts {
  /** The loader fetches this only for a game that has a list or a record as a property or a global. */
  readListOrRecord?: ReadListOrRecord;
  readonly compilation: Compilation;
  readonly program: Program;
  /**
   * The literals collected so far. Read them through `allLiterals`, which first adds the compiler's latest.
   */
  readonly literals: ScriptLiteral[];
  /** The map that each object's script belongs to. */
  readonly mapsBySource: Map<Source, string>;
  /** Destinations given in properties. They are checked once every map is loaded. */
  readonly arrivals: {
    readonly map: string;
    readonly place: string;
    readonly diagnose: ScriptLiteral['diagnose'];
  }[];
}

const MAX_SCRIPT_LENGTH = 1_000_000;
const LIBRARY_SOURCE = fileSource('library.event', LIBRARY, true);

export function createScripts(
  names: Pick<GameNames, 'items' | 'sprites' | 'bullets' | 'sounds' | 'buttons' | 'clips'>,
  extend = (vocabulary: Vocabulary): Vocabulary => vocabulary,
): Scripts {
  const mapPath = (writtenPath: string, { file }: Source): string => resolvePath(file, writtenPath);
  const classes = (): Program['classes'] => compilation.program.classes;
  const stats = (): Program['stats'] => compilation.program.stats;
  const compilation: Compilation = createCompilation(
    extend(createVocabulary({ ...names, classes, stats, mapPath })),
    nearestName,
  );
  return {
    compilation,
    program: compilation.program,
    literals: [],
    mapsBySource: new Map(),
    arrivals: [],
  };
}

/** Returns a function that creates diagnostics at a position in a script. */
export function diagnoserAt(location: SourceLocation): ScriptLiteral['diagnose'] {
  return (severity, message) => ({ ...locateMessage(location, message), severity });
}

/** Moves the compiler's new mentions into the list of literals, and returns the whole list. */
export function allLiterals({ compilation, literals, mapsBySource }: Scripts): readonly ScriptLiteral[] {
  for (const mention of compilation.mentions.splice(0)) {
    const { type, value, isHandled, property, source } = mention;
    literals.push({
      type,
      value,
      isHandled,
      property,
      library: source.library,
      at: locateMessage(mention, ''),
      label: source.label,
      ownerMap: mapsBySource.get(source),
      diagnose: diagnoserAt(mention),
    });
  }
  return literals;
}

/** Frees what the compiler has recorded for the checks. */
export function dropFindings({ compilation, literals, arrivals, mapsBySource }: Scripts): void {
  Object.assign(compilation, createFindings());
  literals.length = arrivals.length = 0;
  mapsBySource.clear();
}

/** Returns whether a script is within the length limit, and reports an error if it is not. */
export function checkScriptLength(text: string, at: Place, diagnostics: Diagnostic[]): boolean {
  if (text.length > MAX_SCRIPT_LENGTH)
    diagnostics.push(
      error(
        at,
        `This script is longer than ${MAX_SCRIPT_LENGTH} characters, which is the limit. Split it up.`,
      ),
    );
  return text.length <= MAX_SCRIPT_LENGTH;
}

export function fileSource(file: string, text: string, library = false): Source {
  return { text, file, firstLine: 1, spansLines: true, label: '', library };
}

/**
 * Decodes a script file. Text in another encoding, such as Shift JIS, is an error, since it would show up
 * garbled in play.
 */
function decodeText(file: FoundFile, diagnostics: Diagnostic[]): string | undefined {
  try {
    const text = new TextDecoder().decode(toUtf8(file));
    const invalidIndex = text.indexOf('\ufffd');
    if (invalidIndex < 0) return text;
    const at = { file: file.path, line: text.slice(0, invalidIndex).split('\n').length };
    diagnostics.push(error(at, 'This line has letters that are not UTF-8. Save the file as UTF-8.'));
    // The rest is still compiled, so that its declarations are not reported as missing.
    return text.replaceAll('\ufffd', '_');
  } catch (thrown) {
    diagnostics.push(diagnosticOf(thrown));
  }
  return undefined;
}

const sourceOfFile = oncePerFile((file, diagnostics): Source | undefined => {
  const text = decodeText(file, diagnostics);
  const isUsable = text !== undefined && checkScriptLength(text, { file: file.path, line: 1 }, diagnostics);
  return isUsable ? fileSource(file.path, text) : undefined;
});

/** Finds every .event file under maps/, next to game.json, and next to the first map. */
export async function findScriptFiles(
  files: GameFiles,
  firstMap: string,
  diagnostics: Diagnostic[],
): Promise<string[]> {
  const folder = firstMap.split('/').slice(0, -1).join('/');
  const mapsFolder =
    (await files.list('')).find((name) => name.toLowerCase() === 'maps/')?.slice(0, -1) ?? 'maps';
  const found = await Promise.all([
    findFilesIn(files, mapsFolder, '.event'),
    findFilesIn(files, '', '.event', 0),
    findFilesIn(files, folder, '.event', 0),
  ]);
  for (const path of await findFilesIn(files, mapsFolder, '.event.txt'))
    diagnostics.push(
      warning(
        { file: path, line: 1 },
        'This file is not read, since its name ends in .txt. Rename it to end in .event.',
      ),
    );
  return [...new Set(found.flat())].toSorted();
}

export async function readScriptFiles(
  read: ReadFile,
  paths: readonly string[],
  diagnostics: Diagnostic[],
): Promise<Source[]> {
  const sources = new Map<string, Source>();
  for (const path of paths) {
    const at = { file: path, line: 1 };
    const file = await openFile(read, path, at, 'the script file', diagnostics);
    const source = file && sourceOfFile(file, diagnostics);
    if (source) sources.set(source.file, source);
  }
  return [...sources.values()];
}

export function parseScripts(
  { compilation }: Scripts,
  sources: readonly Source[],
  outlinesOf?: (source: Source) => readonly Outline[],
): ParsedDeclaration[] {
  return parseFiles(
    compilation,
    [LIBRARY_SOURCE, ...sources],
    outlinesOf && ((source) => (source.library ? [] : outlinesOf(source))),
  );
}

export function compileScripts(
  { compilation }: Scripts,
  declarations: readonly ParsedDeclaration[],
  tableFiles: ReadonlyMap<Declaration, TableFile> = new Map(),
): void {
  compileFiles(compilation, declarations, tableFiles, [...ENGINE_CLASSES, 'collision', 'solid']);
}
