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

/** Anything but a refusal is a fault in the reader, and must not pass for a fault in the file. */
export function diagnosticOf(thrown: unknown): Diagnostic {
  if (!(thrown instanceof FatalReadError)) throw thrown;
  return error(thrown.at, thrown.message);
}

/** Adds a diagnostic unless it repeats one, and keeps the list short enough to read. */
export function report(diagnostics: Diagnostic[], diagnostic: Diagnostic): void {
  const { file, line, severity, message } = diagnostic;
  const alike = diagnostics.filter((other) => other.severity === severity);
  if (alike.some((other) => other.line === line && other.file === file && other.message === message)) return;
  if (severity === 'error' && alike.length >= MAX_ERRORS) {
    throw new FatalReadError(
      diagnostic,
      `Reading stopped after ${MAX_ERRORS} errors. Fix those to see the rest.`,
    );
  }
  if (severity === 'error' || alike.length < MAX_WARNINGS) diagnostics.push(diagnostic);
  else if (alike.length === MAX_WARNINGS) {
    diagnostics.push(
      warning(diagnostic, `Only ${MAX_WARNINGS} warnings are shown. Fix those to see the rest.`),
    );
  }
}

/** An author's text, made safe and short for a one-line message. */
export function quote(text: string, longest = 60): string {
  return JSON.stringify(text.length > longest ? `${text.slice(0, longest)}…` : text);
}

export function quotePath(path: string): string {
  return quote(path, 400);
}
