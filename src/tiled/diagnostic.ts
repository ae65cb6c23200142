/** Where something was written. Lines count from 1. */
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

/** One line, as `file:line: message`, which editors and terminals turn into a link. */
export function formatDiagnostic({ file, line, severity, message }: Diagnostic): string {
  return `${file}:${line}: ${severity === 'warning' ? 'warning: ' : ''}${message}`;
}
