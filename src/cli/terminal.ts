import { relative, resolve } from 'node:path';
import { formatDiagnostic, type Diagnostic } from '../diagnostics/diagnostic.ts';

/** Bad input, with a message that is all the user needs. */
export class UserError extends Error {}

/** Names come from authors' files, and must not be able to steer the terminal. */
export function plain(text: string): string {
  return text.replaceAll(
    /\p{Cc}/gu,
    (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`,
  );
}

/** One line each, with paths that work from the present folder. */
export function diagnosticLines(root: string, diagnostics: readonly Diagnostic[]): string[] {
  const shown = (file: string): string => {
    const near = relative('.', resolve(root, file));
    return /^\.\.[\\/]\.\./.test(near) ? resolve(root, file) : near;
  };
  return diagnostics.map((one) => plain(formatDiagnostic({ ...one, file: shown(one.file) })));
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
