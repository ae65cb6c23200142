// Creates and displays text values. Text can hold placeholders, as in "You have {gold} coins."

import { foldName } from './source.ts';
import { isList, isText, ScriptError, type Text, type Value } from './values.ts';

const LONGEST_TEXT = 20_000;
/** The extra size charged for a text inside another text. This limits how deeply texts can nest. */
const NESTING_SIZE = 50;

/** Returns the translation of a source text into the player's language. */
export type Translate = (source: string) => string;

/** Matches an escaped brace, or a placeholder and captures its contents. */
const PIECE = /\{\{|\}\}|\{([^{}]*)\}/g;

function holeKey(inside: string): string {
  return foldName(inside).replaceAll(/\s/g, '');
}

/** Returns a text's placeholders, normalised so that spacing and letter case do not matter. */
export function holesIn(source: string): string[] {
  return [...source.matchAll(PIECE)].flatMap(([, inside]) => (inside === undefined ? [] : [holeKey(inside)]));
}

/** Whether a text has any letters outside its placeholders. */
export function hasWords(source: string): boolean {
  return /\p{L}/u.test(source.replaceAll(PIECE, ''));
}

function sizeOf(value: Value): number {
  if (isText(value)) return value.size + NESTING_SIZE;
  return isList(value) ? value.length : String(value).length;
}

export function createText(source: string, values: readonly Value[] = []): Text {
  const size = values.reduce<number>((sum, value) => sum + sizeOf(value), source.length);
  if (size > LONGEST_TEXT && values.length > 0)
    throw new ScriptError(`This text has grown longer than ${LONGEST_TEXT} characters, which is the limit.`);
  return { source, values, size };
}

/** Creates a text whose braces are shown as they are, instead of being read as placeholders. */
export function literalText(words: string): Text {
  return createText(words.replaceAll(/[{}]/g, '$&$&'));
}

/** Converts a value to a string for display. A translation may put the placeholders in any order. */
export function showValue(value: Value, translate?: Translate): string {
  if (isList(value)) return value.map((element) => showValue(element, translate)).join(', ');
  if (!isText(value)) return String(value ?? '');
  const placeholders = holesIn(value.source);
  const used = new Set<number>();
  return (translate?.(value.source) ?? value.source).replaceAll(PIECE, (match, inside?: string) => {
    if (inside === undefined) return match[0]!;
    const key = holeKey(inside);
    // Identical placeholders, such as two {random(1, 6)}, each have their own value.
    const unusedIndex = placeholders.findIndex((placeholder, n) => placeholder === key && !used.has(n));
    const index = unusedIndex < 0 ? placeholders.indexOf(key) : unusedIndex;
    used.add(index);
    return index < 0 ? match : showValue(value.values[index] ?? null, translate);
  });
}
