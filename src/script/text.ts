import { foldName } from './source.ts';
import { isList, isText, ScriptError, type Text, type Value } from './values.ts';

const LONGEST_TEXT = 20_000;
/** Each text inside another counts this much more, which bounds how deep they can go. */
const NESTING_SIZE = 50;

/** Gives the words that stand for a source text in the player's language. */
export type Translate = (source: string) => string;

const PIECE = /\{\{|\}\}|\{([^{}]*)\}/g;

function holeKey(inside: string): string {
  return foldName(inside).replaceAll(/\s/g, '');
}

/** The {values} of a text, in a form that is the same however they are spaced. */
export function holesIn(source: string): string[] {
  return [...source.matchAll(PIECE)].flatMap(([, inside]) => (inside === undefined ? [] : [holeKey(inside)]));
}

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

/** Text in which braces are only braces. */
export function literalText(words: string): Text {
  return createText(words.replaceAll(/[{}]/g, '$&$&'));
}

/** A translation may put the {values} in any order. */
export function showValue(value: Value, translate?: Translate): string {
  if (isList(value)) return value.map((one) => showValue(one, translate)).join(', ');
  if (!isText(value)) return String(value ?? '');
  const holes = holesIn(value.source);
  const used = new Set<number>();
  return (translate?.(value.source) ?? value.source).replaceAll(PIECE, (piece, inside?: string) => {
    if (inside === undefined) return piece[0]!;
    const key = holeKey(inside);
    // Two holes that read alike, such as two {random(1, 6)}, have a value each.
    const fresh = holes.findIndex((hole, n) => hole === key && !used.has(n));
    const index = fresh < 0 ? holes.indexOf(key) : fresh;
    used.add(index);
    return index < 0 ? piece : showValue(value.values[index] ?? null, translate);
  });
}
