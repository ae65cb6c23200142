// Errors and warnings about a game's files, each with the file and line that it refers to.

/** A line in an author's file. Lines count from 1. Fields of this type are named `at`. */
export interface Place {
  readonly file: string;
  readonly line: number;
}

/** A problem in an author's file. An error stops play; a warning does not. */
export interface Diagnostic extends Place {
  readonly severity: 'error' | 'warning';
  /** Names the layer or object, then the cause, then the remedy. */
  readonly message: string;
}

/** Formats a diagnostic as `file:line: message`, which editors and terminals turn into a link. */
export function formatDiagnostic({ file, line, severity, message }: Diagnostic): string {
  return `${file}:${line}: ${severity === 'warning' ? 'warning: ' : ''}${message}`;
}

export function error({ file, line }: Place, message: string): Diagnostic {
  return { file, line, severity: 'error', message };
}

export function warning({ file, line }: Place, message: string): Diagnostic {
  return { file, line, severity: 'warning', message };
}

export function hasError(diagnostics: readonly Diagnostic[]): boolean {
  return diagnostics.some(({ severity }) => severity === 'error');
}

/** Removes duplicates, which arise because maps share tilesets. Sorts errors first, then by file and line. */
export function dedupeAndSort(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const unique = new Map(
    diagnostics.map((diagnostic) => [
      `${diagnostic.file}:${diagnostic.line}:${diagnostic.message}`,
      diagnostic,
    ]),
  );
  const fileOrder = new Map([...new Set(diagnostics.map(({ file }) => file))].map((file, n) => [file, n]));
  return [...unique.values()].toSorted(
    (a, b) =>
      Number(b.severity === 'error') - Number(a.severity === 'error') ||
      fileOrder.get(a.file)! - fileOrder.get(b.file)! ||
      a.line - b.line,
  );
}
