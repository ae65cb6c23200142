// Formats text and errors for the terminal.

import { relative, resolve } from 'node:path';
import { formatDiagnostic, type Diagnostic } from '../diagnostics/diagnostic.ts';
import { errorsLast, foldDiagnostics } from '../diagnostics/folding.ts';

/** An error in the user's input. Its message is printed as it is, without a stack trace. */
export class UserError extends Error {}

/**
 * Escapes control characters. Names come from authors' files, and must not be able to send commands to the
 * terminal.
 */
export function escapeControls(text: string): string {
  return text.replaceAll(
    /\p{Cc}/gu,
    (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`,
  );
}

/**
 * Returns the lines to print, errors last, with paths that work from the working directory. Like warnings share
 * one line, unless `all` is set.
 */
export function diagnosticLines(root: string, diagnostics: readonly Diagnostic[], all = false): string[] {
  const displayPath = (file: string): string => {
    const fromHere = relative('.', resolve(root, file));
    // A path that goes up two folders or more is easier to read in full.
    return /^\.\.[\\/]\.\./.test(fromHere) ? resolve(root, file) : fromHere;
  };
  return (all ? errorsLast : foldDiagnostics)(diagnostics).map((diagnostic) =>
    escapeControls(formatDiagnostic({ ...diagnostic, file: displayPath(diagnostic.file) })),
  );
}

/** Returns a count with its noun, such as "1 map" or "2 maps". */
export function pluralise(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
