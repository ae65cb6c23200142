/** A script's text, and where its author finds it. */
export interface Source {
  readonly text: string;
  readonly file: string;
  /** The file's line on which the text starts. */
  readonly firstLine: number;
  /** False where the file keeps the whole text on one line, as JSON does. */
  readonly spansLines: boolean;
  /** The object that holds the script, or '' for a script file. */
  readonly label: string;
  readonly library: boolean;
}

/** A place in a script's own text. Both count from 1. */
export interface At {
  readonly line: number;
  readonly column: number;
}

export interface Problem extends At {
  readonly source: Source;
  /** The declaration that it is in, such as `event "chest"`, or ''. */
  readonly within: string;
  readonly message: string;
}

/** Gives the known name that a mistyped one most likely stands for, if any is near. */
export type Nearest = (name: string, known: readonly string[]) => string | undefined;

/** The form in which names are compared: letter case, full-width letters and stray spaces do not count. */
export function foldName(name: string): string {
  return (/^[ -~]*$/.test(name) ? name : name.normalize('NFKC')).trim().toLowerCase();
}

/** The same name, as the one copy that JavaScript keeps of each property's name. Such copies are compared without being read. */
export function interned(name: string): string {
  return Object.keys({ __proto__: null, [name]: 0 })[0]!;
}

/** A sentence that offers the nearest name, with a space before it, or ''. */
export function offer(nearest: Nearest, name: string, known: Iterable<string>): string {
  const near = nearest(name, [...known]);
  return near === undefined ? '' : ` Did you mean "${near}"?`;
}

/** A message as its author needs it: at the line of the file, with the object or declaration and the column. */
export function locate(
  { source, within, line, column }: Omit<Problem, 'message' | 'column'> & { readonly column?: number },
  message: string,
): { readonly file: string; readonly line: number; readonly message: string } {
  const parts = [
    source.label === '' ? within && `In ${within}` : `${source.label}, script line ${line}`,
    column === undefined ? '' : `column ${column}`,
  ].filter((part) => part !== '');
  const where = parts.join(', ').replace(/^c/, 'C');
  return {
    file: source.file,
    line: source.spansLines ? source.firstLine + line - 1 : source.firstLine,
    message: where === '' ? message : `${where}: ${message}`,
  };
}
