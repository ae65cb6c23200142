// Each reader gives the fallback for an attribute that is absent, and reports one that makes no sense.
// After an error the fallback only keeps the reading going, so that other errors are found too.

import type { Color } from '../model.ts';
import type { Element } from '../parse/element.ts';
import type { JsonNode } from '../parse/json.ts';
import { quote } from '../report.ts';
import { fail, warn, type Reading } from './reading.ts';

const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const INT32_MAX = 2 ** 31 - 1;

export function toText({ value, bulk }: JsonNode): string | undefined {
  if (typeof value === 'object') return undefined;
  return bulk ? new TextDecoder().decode(bulk.bytes).replaceAll('\\/', '/') : String(value);
}

export function toNumber(node: JsonNode): number | undefined {
  const text = typeof node.value === 'string' ? (toText(node) ?? '').trim() : '';
  const number = DECIMAL.test(text) ? Number(text) : node.value;
  // Adding zero turns -0, which Tiled writes after a rotation, into 0.
  return typeof number === 'number' && Number.isFinite(number) ? number + 0 : undefined;
}

export function toFlag(node: JsonNode): boolean | undefined {
  const text = toText(node)?.trim().toLowerCase();
  if (text === 'true' || text === '1') return true;
  return text === 'false' || text === '0' ? false : undefined;
}

/** Tiled puts alpha first, and leaves the `#` off a colour key. */
export function toColor(text: string): Color | undefined {
  const digits = /^#?([\da-f]{3}|[\da-f]{6}|[\da-f]{8})$/i.exec(text.trim())?.[1];
  if (digits === undefined) return undefined;
  const argb = parseInt(
    (digits.length === 3 ? digits.replaceAll(/./g, '$&$&') : digits).padStart(8, 'f'),
    16,
  );
  return { r: (argb >>> 16) & 255, g: (argb >>> 8) & 255, b: argb & 255, a: argb >>> 24 };
}

/** A value as a message shows it. */
export function show(node: JsonNode): string {
  const text = toText(node);
  if (text !== undefined) return quote(text);
  if (node.value === null) return 'null';
  return Array.isArray(node.value) ? 'a list' : 'a group of values';
}

function readAttribute<T>(
  reading: Reading,
  element: Element,
  name: string,
  convert: (node: JsonNode) => T | undefined,
  expected: string,
): T | undefined {
  const node = element.get(name);
  // Tiled takes an empty attribute for an absent one.
  if (!node || (node.value === '' && !node.bulk)) return undefined;
  const value = convert(node);
  if (value === undefined) {
    fail(
      reading,
      element,
      `"${name}" is ${show(node)}, but it must be ${expected}. Correct it in Tiled or a text editor.`,
      name,
    );
  }
  return value;
}

export function readText(reading: Reading, element: Element, name: string, fallback = ''): string {
  return readAttribute(reading, element, name, toText, 'text') ?? fallback;
}

export function readNumber(reading: Reading, element: Element, name: string, fallback = 0): number {
  const convert = (node: JsonNode): number | undefined => {
    const number = toNumber(node);
    return number !== undefined && Math.abs(number) <= INT32_MAX ? number : undefined;
  };
  return (
    readAttribute(reading, element, name, convert, 'a number like 12 or 0.5, below two billion') ?? fallback
  );
}

export function readInteger(
  reading: Reading,
  element: Element,
  name: string,
  least = -INT32_MAX,
  most = INT32_MAX,
): number | undefined {
  const convert = (node: JsonNode): number | undefined => {
    const number = toNumber(node) ?? NaN;
    return Number.isInteger(number) && number >= least && number <= most ? number : undefined;
  };
  return readAttribute(reading, element, name, convert, `a whole number from ${least} to ${most}`);
}

/** Like `readInteger`, but it is also an error when the attribute is absent. */
export function requireInteger(
  reading: Reading,
  element: Element,
  name: string,
  least?: number,
): number | undefined {
  if ((element.get(name)?.value ?? '') !== '') return readInteger(reading, element, name, least);
  fail(
    reading,
    element,
    `"${name}" is missing. Add it in a text editor, or go back to an earlier copy of the file.`,
  );
  return undefined;
}

export function readFlag(reading: Reading, element: Element, name: string, fallback = false): boolean {
  return readAttribute(reading, element, name, toFlag, 'true or false (1 or 0 in XML)') ?? fallback;
}

export function readColor(reading: Reading, element: Element, name: string): Color | undefined {
  const convert = (node: JsonNode): Color | undefined => toColor(toText(node) ?? '');
  const color = readAttribute(reading, element, name, convert, 'a colour like #rrggbb or #aarrggbb');
  if (!color || name === 'trans' || readText(reading, element, name).includes('#')) return color;
  const message = `"${name}" has no # before it, so it is ignored, as it is in Tiled. Add the #, or choose the colour in Tiled.`;
  warn(reading, element, message, name);
  return undefined;
}

/** The first choice is the fallback. */
export function readChoice<const T extends string>(
  reading: Reading,
  element: Element,
  name: string,
  choices: readonly [T, ...T[]],
): T {
  const convert = (node: JsonNode): T | undefined => {
    const text = toText(node)?.trim().toLowerCase();
    return choices.find((choice) => choice === text);
  };
  return readAttribute(reading, element, name, convert, `one of ${choices.join(', ')}`) ?? choices[0];
}

export function readOpacity(reading: Reading, element: Element, fallback = 1): number {
  return Math.min(1, Math.max(0, readNumber(reading, element, 'opacity', fallback)));
}

/** Objects and tiles call their class `type`, except in Tiled 1.9. */
export function readClassName(reading: Reading, element: Element): string {
  const hasType = element.tag === 'object' || element.tag === 'tile';
  return readText(reading, element, 'class') || (hasType ? readText(reading, element, 'type') : '');
}
