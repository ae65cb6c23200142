// Creates, compares and displays text values. Text can hold placeholders, as in "You have {gold} coins."
//
// A text keeps the texts that were put into it, so that each can be translated when it is shown. Appending in a
// loop would nest them too deeply to be copied or saved, so a deep text is packed into one flat list.

import { foldName } from './source.ts';
import { isList, isRecord, isText, ScriptError, type ReadText, type Text, type Value } from './values.ts';

const MAX_TEXT_SIZE = 20_000;
/** A translation that repeats a placeholder doubles a text each time that it is appended to, so it is cut here. */
const MAX_TRANSLATED_SIZE = 10 * MAX_TEXT_SIZE;
/** A text that would nest more deeply than this is packed. */
const MAX_DEPTH = 32;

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

/** A source text, parsed. */
interface Template {
  /** The text without its values. Its size is that of the characters outside its placeholders. */
  readonly unfilled: Text;
  readonly placeholders: readonly string[];
  /** For the source and each translation of it, the characters to show and the indexes of the values between them. */
  readonly partsByWording: Map<string, readonly (string | number)[]>;
}

const MAX_CACHED_TEMPLATES = 10_000;
const TEMPLATES = new Map<string, Template>();

function templateOf(source: string): Template {
  const cached = TEMPLATES.get(source);
  if (cached) return cached;
  const { length } = source.replaceAll(BRACE_PATTERN, (match, contents?: string) =>
    contents === undefined ? match[0]! : '',
  );
  const template: Template = {
    unfilled: { source, values: [], size: length, depth: 0 },
    placeholders: placeholdersIn(source),
    partsByWording: new Map(),
  };
  if (TEMPLATES.size >= MAX_CACHED_TEMPLATES) TEMPLATES.clear();
  TEMPLATES.set(source, template);
  return template;
}

/** Splits a source text or its translation, which may put the placeholders in any order. */
function splitWording(wording: string, placeholders: readonly string[]): (string | number)[] {
  const parts: (string | number)[] = [];
  const used = new Set<number>();
  let end = 0;
  for (const { 0: match, 1: contents, index: start } of wording.matchAll(BRACE_PATTERN)) {
    const key = contents === undefined ? undefined : placeholderKey(contents);
    // Identical placeholders, such as two {random(1, 6)}, each have their own value.
    const unusedIndex = placeholders.findIndex((placeholder, n) => placeholder === key && !used.has(n));
    const index = unusedIndex < 0 && key !== undefined ? placeholders.indexOf(key) : unusedIndex;
    used.add(index);
    parts.push(wording.slice(end, start), index >= 0 ? index : key === undefined ? match[0]! : match);
    end = start + match.length;
  }
  return [...parts, wording.slice(end)];
}

function fill(source: string, values: readonly string[], translate: Translate | undefined): string {
  const { placeholders, partsByWording } = templateOf(source);
  const wording = translate?.(source) ?? source;
  if (!partsByWording.has(wording)) partsByWording.set(wording, splitWording(wording, placeholders));
  let filled = '';
  for (const part of partsByWording.get(wording)!)
    filled += typeof part === 'string' ? part : (values[part] ?? '');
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

/** Creates a text for a running script. Throws a ScriptError if it is too long. */
export function buildText(source: string, values: readonly Value[]): Text {
  const text = createText(source, values);
  if (text.size <= MAX_TEXT_SIZE) return text;
  throw new ScriptError(`This text has grown longer than ${MAX_TEXT_SIZE} characters, which is the limit.`);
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

function formatText(text: Text, translate: Translate | undefined, format: (value: Value) => string): string {
  if (!isPacked(text)) return fill(text.source, text.values.map(format), translate);
  const stack: string[] = [];
  for (const value of text.values) {
    const count = isText(value) ? templateOf(value.source).placeholders.length : 0;
    stack.push(
      isText(value) && count > 0 ? fill(value.source, stack.splice(-count), translate) : format(value),
    );
  }
  return stack.join('');
}

/** Converts a value to a string for display. */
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
