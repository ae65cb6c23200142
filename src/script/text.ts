// Creates, compares and displays text values. Text can hold placeholders, as in "You have {gold} coins.", and the
// codes that text-codes.ts describes.
//
// A text keeps the texts that were put into it, so that each can be translated when it is shown. Appending in a
// loop would nest them too deeply to be copied or saved, so a deep text is packed into one flat list.

import { BRACE_PATTERN, readBraces, type Code } from './text-codes.ts';
import { isList, isRecord, isText, ScriptError, type ReadText, type Text, type Value } from './values.ts';

export const MAX_TEXT_SIZE = 20_000;
/** A translation that repeats a placeholder doubles a text each time that it is appended to, so it is cut here. */
export const MAX_TRANSLATED_SIZE = 10 * MAX_TEXT_SIZE;
/** A text that would nest more deeply than this is packed. */
const MAX_DEPTH = 32;

/** Returns the translation of a source text into the player's language. */
export type Translate = (source: string) => string;

/** Whether a text has any letters outside its placeholders. */
export function hasWords(source: string): boolean {
  return /\p{L}/u.test(source.replaceAll(BRACE_PATTERN, ''));
}

/** Characters to show, the index of a value, or a code with the index of its value, which is −1 if it has none. */
export type Part = string | number | (Code & { readonly index: number });

/** A source text, parsed. */
interface Template {
  /** The text without its values. Its size is that of the characters outside its placeholders. */
  readonly unfilled: Text;
  /** The key of each value. The values of codes are among them. */
  readonly placeholders: readonly string[];
  /** The parts of the source, and of each translation of it. */
  readonly partsByWording: Map<string, readonly Part[]>;
}

const MAX_CACHED_TEMPLATES = 10_000;
const TEMPLATES = new Map<string, Template>();

function templateOf(source: string): Template {
  const cached = TEMPLATES.get(source);
  if (cached) return cached;
  const braces = readBraces(source);
  let { length } = source.replaceAll(BRACE_PATTERN, (match, contents?: string) =>
    contents === undefined ? match[0]! : '',
  );
  // Codes count towards the limit, or a text could grow for ever without getting longer.
  for (const { code, written } of braces) if (code) length += written.length;
  const template: Template = {
    unfilled: { source, values: [], size: length, depth: 0 },
    placeholders: braces.flatMap(({ key }) => key ?? []),
    partsByWording: new Map(),
  };
  if (TEMPLATES.size >= MAX_CACHED_TEMPLATES) TEMPLATES.clear();
  TEMPLATES.set(source, template);
  return template;
}

/** Splits a source text or its translation, which may put the placeholders in any order. */
function splitWording(wording: string, placeholders: readonly string[]): Part[] {
  const unescape = (characters: string): string => characters.replaceAll(/([{}])\1/g, '$1');
  const unusedIndexes = new Map<string | undefined, number[]>();
  for (const [index, key] of placeholders.entries())
    if (unusedIndexes.has(key)) unusedIndexes.get(key)!.push(index);
    else unusedIndexes.set(key, [index]);
  const parts: Part[] = [];
  let end = 0;
  for (const { written, start, key, code } of readBraces(wording)) {
    // Identical placeholders, such as two {random(1, 6)}, each have their own value.
    const index = key === undefined ? -1 : (unusedIndexes.get(key)?.shift() ?? placeholders.indexOf(key));
    parts.push(unescape(wording.slice(end, start)), code ? { ...code, index } : index >= 0 ? index : written);
    end = start + written.length;
  }
  return [...parts, unescape(wording.slice(end))];
}

/** Returns the parts of a source text's translation. */
export function partsOf(source: string, translate: Translate | undefined): readonly Part[] {
  const { placeholders, partsByWording } = templateOf(source);
  const wording = translate?.(source) ?? source;
  if (!partsByWording.has(wording)) partsByWording.set(wording, splitWording(wording, placeholders));
  return partsByWording.get(wording)!;
}

function fill(source: string, values: readonly string[], translate: Translate | undefined): string {
  let filled = '';
  for (const part of partsOf(source, translate))
    if (typeof part !== 'object') filled += typeof part === 'string' ? part : (values[part] ?? '');
  return values.length > 0 && filled.length > MAX_TRANSLATED_SIZE
    ? filled.slice(0, MAX_TRANSLATED_SIZE)
    : filled;
}

/**
 * A packed text has no source. Its values are in postfix order: a text without values follows those that fill
 * its placeholders, so "{t}x" filled with "a" is ["a", "{t}x"].
 */
export function isPacked({ source, values }: Text): boolean {
  return source === '' && values.length > 0;
}

function pack(text: Text): Text {
  const pieces: Value[] = [];
  const add = (value: Value): void => {
    if (!isText(value) || value.values.length === 0) return void pieces.push(value);
    if (isPacked(value)) return value.values.forEach((piece) => pieces.push(piece));
    value.values.forEach(add);
    pieces.push(templateOf(value.source).unfilled);
  };
  add(text);
  return { source: '', values: pieces, size: text.size, depth: 1 };
}

function sizeOf(value: Value): number {
  if (isText(value)) return value.size;
  return typeof value === 'object' ? 0 : String(value).length;
}

export function createText(source: string, values: readonly Value[] = []): Text {
  const { unfilled } = templateOf(source);
  if (values.length === 0) return unfilled;
  let { size } = unfilled;
  let depth = 1;
  for (const value of values) {
    size += sizeOf(value);
    if (isText(value)) depth = Math.max(depth, value.depth + 1);
  }
  // A text that adds nothing to the one inside it is that text. Otherwise it could grow without getting longer.
  const same =
    unfilled.size === 0 && source !== '' && values.filter(isText).find((inner) => inner.size === size);
  if (same) return same;
  const text = { source, values, size, depth };
  return depth > MAX_DEPTH ? pack(text) : text;
}

/** Throws a ScriptError if a text of this size would be too long. */
export function checkTextSize(size: number): void {
  if (size > MAX_TEXT_SIZE)
    throw new ScriptError(`This text has grown longer than ${MAX_TEXT_SIZE} characters, which is the limit.`);
}

/** Creates a text for a running script. Throws a ScriptError if it is too long. */
export function buildText(source: string, values: readonly Value[]): Text {
  const text = createText(source, values);
  checkTextSize(text.size);
  return text;
}

/** Joins texts into one, in which each keeps its codes and is still translated. */
export function joinTexts(machine: { budget: number }, texts: readonly Text[], separator: Text): Text {
  machine.budget -= 4 * texts.length;
  checkTextSize(texts.reduce((sum, { size }) => sum + size + separator.size, -separator.size));
  // Joining halves keeps the result shallow, and needs only one template.
  const join = (part: readonly Text[]): Text =>
    part.length <= 1
      ? (part[0] ?? createText(''))
      : createText('{0}{1}{2}', [
          join(part.slice(0, part.length >> 1)),
          separator,
          join(part.slice(part.length >> 1)),
        ]);
  return join(texts.filter(({ size }) => size + separator.size > 0));
}

/** Creates a text of values with commas between them. `show` converts each one for display. */
export function joinValues(
  machine: { budget: number },
  values: readonly Value[],
  show: (value: Value, index: number) => Value,
): Text {
  // Each value adds at least a comma, so a longer list is refused without reading all of it.
  const shown = values.slice(0, MAX_TEXT_SIZE).map(show);
  machine.budget -= shown.length;
  return buildText(shown.map((_, n) => `{${n}}`).join(', '), shown);
}

/** Creates a text whose braces are shown as they are, instead of being read as placeholders. */
export function literalText(text: string): Text {
  return createText(text.replaceAll(/[{}]/g, '$&$&'));
}

/** Creates a text that is shown exactly as it is, and is never translated. It is for what a player typed or a script computed. */
export function verbatimText(characters: string): Text {
  return characters === '' ? createText('') : createText('{0}', [characters]);
}

/** Converts a text's values with `convert`, and combines them with `combine`. The results follow each other. */
export function reduceText<Result>(
  text: Text,
  convert: (value: Value) => Result,
  combine: (source: string, values: readonly Result[]) => Result,
): Result[] {
  if (!isPacked(text)) return [combine(text.source, text.values.map(convert))];
  const stack: Result[] = [];
  for (const value of text.values) {
    const count = isText(value) ? templateOf(value.source).placeholders.length : 0;
    stack.push(isText(value) && count > 0 ? combine(value.source, stack.splice(-count)) : convert(value));
  }
  return stack;
}

function formatText(text: Text, translate: Translate | undefined, format: (value: Value) => string): string {
  return reduceText(text, format, (source, values) => fill(source, values, translate)).join('');
}

/** Converts a value to a string for display. A text loses its codes. */
export function formatValue(value: Value, translate?: Translate): string {
  const format = (part: Value): string => formatValue(part, translate);
  if (isList(value)) return value.map(format).join(', ');
  if (isRecord(value)) return format(value.fields);
  return isText(value) ? formatText(value, translate, format) : String(value ?? '');
}

/** The reader remembers each text, so a page's condition can compare texts in every tick without allocating. */
export function createTextReader(translate?: Translate): ReadText {
  const readings = new WeakMap<Text, string>();
  const read: ReadText = (value) => {
    if (!isText(value)) return formatValue(value, translate);
    if (!readings.has(value)) readings.set(value, formatText(value, translate, read));
    return readings.get(value)!;
  };
  return read;
}
