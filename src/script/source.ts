// Script sources, positions in them, and the handling of names and locations in error messages.

/** A script's text, and where it is in the game's files. */
export interface Source {
  readonly text: string;
  readonly file: string;
  /** The line of the file on which the text starts. */
  readonly firstLine: number;
  /** False if the file stores the whole text on one line, as JSON does. */
  readonly spansLines: boolean;
  /** Describes the map object that holds the script. It is '' for a script file. */
  readonly label: string;
  /** Whether the script is part of the built-in library. */
  readonly library: boolean;
}

/** A position in a script's own text, rather than in its file. Lines and columns start at 1. */
export interface SourcePosition {
  readonly line: number;
  readonly column: number;
}

/** A compile error. */
export interface Problem extends SourcePosition {
  readonly source: Source;
  /** The enclosing declaration, such as `event "chest"`, or ''. */
  readonly within: string;
  readonly message: string;
}

/** Returns the known name that a mistyped name most likely means, or undefined if none is close. */
export type FindNearestName = (name: string, known: readonly string[]) => string | undefined;

const BEYOND_ASCII = /[^ -~]/;

/** Normalises a name for comparison, ignoring letter case, full-width forms and surrounding spaces. */
export function foldName(name: string): string {
  return (BEYOND_ASCII.test(name) ? name.normalize('NFKC') : name).trim().toLowerCase();
}

/**
 * Returns the JavaScript engine's shared copy of a string, by using it as a property key. Shared copies are
 * compared by identity, which is faster than comparing their characters.
 */
export function intern(name: string): string {
  return Object.keys({ __proto__: null, [name]: 0 })[0]!;
}

/** Returns ` Did you mean "…"?` with a leading space, or '' if no known name is close. */
export function didYouMean(findNearest: FindNearestName, name: string, known: Iterable<string>): string {
  const suggestion = findNearest(name, [...known]);
  return suggestion === undefined ? '' : ` Did you mean "${suggestion}"?`;
}

/**
 * Finds the file and line for a message, and prefixes the message with its object or declaration and column.
 */
export function locateMessage(
  { source, within, line, column }: Omit<Problem, 'message' | 'column'> & { readonly column?: number },
  message: string,
): { readonly file: string; readonly line: number; readonly message: string } {
  const parts = [
    source.label === '' ? within && `In ${within}` : `${source.label}, script line ${line}`,
    column === undefined ? '' : `column ${column}`,
  ].filter((part) => part !== '');
  // If the prefix starts with "column", that word gets a capital letter.
  const prefix = parts.join(', ').replace(/^c/, 'C');
  return {
    file: source.file,
    line: source.spansLines ? source.firstLine + line - 1 : source.firstLine,
    message: prefix === '' ? message : `${prefix}: ${message}`,
  };
}
