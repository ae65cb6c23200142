// Collects the reader's errors and warnings, and quotes text for their messages.

import { error, warning, type Diagnostic, type Place } from '../diagnostics/diagnostic.ts';

const MAX_ERRORS = 100;
const MAX_WARNINGS = 100;

/** An error after which reading cannot go on. Every entry point turns it into a diagnostic. */
export class FatalReadError extends Error {
  readonly at: Place;

  constructor(at: Place, message: string) {
    super(message);
    this.at = at;
  }
}

/**
 * Converts a `FatalReadError` to a diagnostic. Any other exception is a bug in the reader, so it is rethrown and
 * not blamed on the file.
 */
export function diagnosticOf(thrown: unknown): Diagnostic {
  if (!(thrown instanceof FatalReadError)) throw thrown;
  return error(thrown.at, thrown.message);
}

/** Adds a diagnostic unless it is a duplicate. Too many errors stop the reading, and too many warnings are dropped. */
export function addDiagnostic(diagnostics: Diagnostic[], diagnostic: Diagnostic): void {
  const { file, line, severity, message } = diagnostic;
  const sameSeverity = diagnostics.filter((other) => other.severity === severity);
  if (sameSeverity.some((other) => other.line === line && other.file === file && other.message === message))
    return;
  if (severity === 'error' && sameSeverity.length >= MAX_ERRORS) {
    throw new FatalReadError(
      diagnostic,
      `Reading stopped after ${MAX_ERRORS} errors. Fix those to see the rest.`,
    );
  }
  if (severity === 'error' || sameSeverity.length < MAX_WARNINGS) diagnostics.push(diagnostic);
  else if (sameSeverity.length === MAX_WARNINGS) {
    diagnostics.push(
      warning(diagnostic, `Only ${MAX_WARNINGS} warnings are shown. Fix those to see the rest.`),
    );
  }
}

/** Escapes, shortens and quotes an author's text so that it fits in a one-line message. */
export function quote(text: string, maxLength = 60): string {
  return JSON.stringify(text.length > maxLength ? `${text.slice(0, maxLength)}…` : text);
}

export function quotePath(path: string): string {
  return quote(path, 400);
}
