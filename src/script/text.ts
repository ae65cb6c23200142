// Creates and displays text values. Text can hold placeholders, as in "You have {gold} coins."

import { foldName } from './source.ts';
import { isList, isText, ScriptError, type Text, type Value } from './values.ts';

const MAX_TEXT_SIZE = 20_000;
/** The extra size charged for a text inside another text. This limits how deeply texts can nest. */
const NESTING_SIZE = 50;

/** Returns the translation of a source text into the player's language. */
export type Translate = (source: string) => string;

/** Matches an escaped brace, or a placeholder and captures its contents. */
const BRACE_PATTERN = /\{\{|\}\}|\{([^{}]*)\}/g;

function placeholderKey(contents: string): string {
  return foldName(contents).replaceAll(/\s/g, '');
}

/** Returns a text's placeholders, normalised so that spacing and letter case do not matter. */
export function placeholdersIn(source: string): string[] {
  return [...source.matchAll(BRACE_PATTERN)].flatMap(([, contents]) =>
    contents === undefined ? [] : [placeholderKey(contents)],
  );
}

/** Whether a text has any letters outside its placeholders. */
export function hasWords(source: string): boolean {
  return /\p{L}/u.test(source.replaceAll(BRACE_PATTERN, ''));
}

function sizeOf(value: Value): number {
  if (isText(value)) return value.size + NESTING_SIZE;
  return isList(value) ? value.length : String(value).length;
}

export function createText(source: string, values: readonly Value[] = []): Text {
  const size = values.reduce<number>((sum, value) => sum + sizeOf(value), source.length);
  if (size > MAX_TEXT_SIZE && values.length > 0)
    throw new ScriptError(`This text has grown longer than ${MAX_TEXT_SIZE} characters, which is the limit.`);
  return { source, values, size };
}

/** Creates a text whose braces are shown as they are, instead of being read as placeholders. */
export function literalText(text: string): Text {
  return createText(text.replaceAll(/[{}]/g, '$&$&'));
}

/** Converts a value to a string for display. A translation may put the placeholders in any order. */
export function formatValue(value: Value, translate?: Translate): string {
  if (isList(value)) return value.map((element) => formatValue(element, translate)).join(', ');
  if (!isText(value)) return String(value ?? '');
  const placeholders = placeholdersIn(value.source);
  const used = new Set<number>();
  return (translate?.(value.source) ?? value.source).replaceAll(BRACE_PATTERN, (match, contents?: string) => {
    if (contents === undefined) return match[0]!;
    const key = placeholderKey(contents);
    // Identical placeholders, such as two {random(1, 6)}, each have their own value.
    const unusedIndex = placeholders.findIndex((placeholder, n) => placeholder === key && !used.has(n));
    const index = unusedIndex < 0 ? placeholders.indexOf(key) : unusedIndex;
    used.add(index);
    return index < 0 ? match : formatValue(value.values[index] ?? null, translate);
  });
}
