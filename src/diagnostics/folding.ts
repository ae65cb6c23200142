// Arranges diagnostics for a reader, so that a flood of warnings cannot bury an error.

import type { Diagnostic } from './diagnostic.ts';

/** Up to this many warnings in one file that differ only in their subject are each shown. */
const MAX_REPEATS = 3;
/** Up to this many lines of one kind are shown, whatever their files and the names in them. */
const MAX_OF_A_KIND = 10;
/** A folded warning says where this many of the others are. */
const LISTED_PLACES = 3;

type Group = [Diagnostic, ...Diagnostic[]];

/** Blanks the numbers, the quoted names and the file paths in a message. */
function withoutNames(text: string): string {
  return text.replaceAll(/"[^"]*"|(?<![^\s(])[^\s"]+\.tm[xj]\b|-?\d+(\.\d+)?/g, '#');
}

/** Returns a message without its subject, such as `Object 3 "door" (exit): `, and without its numbers. */
function causeOf(message: string): string {
  return message.replace(/^(?:"[^"]*"|[^":])*: /, '').replaceAll(/"[^"]*"|\d+/g, (part) => {
    return part.startsWith('"') ? part : '#';
  });
}

/** Returns what is left of a message without its subject, names, class and advice. */
function kindOf(message: string): string {
  return withoutNames(causeOf(message)).split('. ', 1)[0]!;
}

/** Merges the groups that share a key, where there are more than `limit` of them. The order is kept. */
function merge(groups: readonly Group[], limit: number, keyOf: (first: Diagnostic) => string): Group[] {
  const byKey = new Map<string, Group[]>();
  const alike = groups.map((group) => {
    const key = keyOf(group[0]);
    if (!byKey.has(key)) byKey.set(key, []);
    byKey.get(key)!.push(group);
    return byKey.get(key)!;
  });
  return groups.flatMap((group, index) => {
    const similar = alike[index]!;
    if (similar.length <= limit) return [group];
    return similar[0] === group ? [similar.flat() as Group] : [];
  });
}

function summarise([first, ...others]: Group): Diagnostic {
  if (others.length === 0) return first;
  const places = [
    ...new Set(others.map(({ file, line }) => (file === first.file ? `line ${line}` : `${file}:${line}`))),
  ];
  const listed = [...places.slice(0, LISTED_PLACES), ...(places.length > LISTED_PLACES ? ['…'] : [])];
  const note = `(${others.length + 1} warnings like this; also at ${listed.join(', ')})`;
  return { ...first, message: `${first.message.trimEnd()} ${note}` };
}

/** Puts the errors last, where a terminal or a console shows them. */
export function errorsLast(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  return diagnostics.toSorted((a, b) => Number(a.severity === 'error') - Number(b.severity === 'error'));
}

/** Folds like warnings into one with a count, and puts the errors last. Errors are never folded. */
export function foldDiagnostics(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const warnings = diagnostics.flatMap((entry): Group[] => (entry.severity === 'warning' ? [[entry]] : []));
  const perFile = merge(warnings, MAX_REPEATS, ({ file, message }) => `${file}\n${causeOf(message)}`);
  return [
    ...merge(perFile, MAX_OF_A_KIND, ({ message }) => kindOf(message)).map(summarise),
    ...diagnostics.filter(({ severity }) => severity === 'error'),
  ];
}
