// Reads attributes as typed values. Each function returns the default for a missing attribute and reports an
// invalid one. It returns the default after an error too, so that reading goes on and finds other errors.

import type { Color } from '../model.ts';
import type { Element, ValueNode } from '../parse/element.ts';
import { quote } from '../report.ts';
import { reportError, reportWarning, type ReadContext } from './context.ts';

const DECIMAL = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const INT32_MAX = 2 ** 31 - 1;

export function toText({ value, rawData }: ValueNode): string | undefined {
  if (typeof value === 'object') return undefined;
  return rawData ? rawData.text.replaceAll('\\/', '/') : String(value);
}

export function toNumber(node: ValueNode): number | undefined {
  const text = typeof node.value === 'string' ? (toText(node) ?? '').trim() : '';
  const number = DECIMAL.test(text) ? Number(text) : node.value;
  // Adding zero turns -0, which Tiled writes after a rotation, into 0.
  return typeof number === 'number' && Number.isFinite(number) ? number + 0 : undefined;
}

export function toBoolean(node: ValueNode): boolean | undefined {
  const text = toText(node)?.trim().toLowerCase();
  if (text === 'true' || text === '1') return true;
  return text === 'false' || text === '0' ? false : undefined;
}

/** Parses a colour. Tiled puts alpha first, and writes a colour key without the `#`. */
export function toColor(text: string): Color | undefined {
  const digits = /^#?([\da-f]{3}|[\da-f]{6}|[\da-f]{8})$/i.exec(text.trim())?.[1];
  if (digits === undefined) return undefined;
  const argb = parseInt(
    (digits.length === 3 ? digits.replaceAll(/./g, '$&$&') : digits).padStart(8, 'f'),
    16,
  );
  return { r: (argb >>> 16) & 255, g: (argb >>> 8) & 255, b: argb & 255, a: argb >>> 24 };
}

/** Formats a value for a message. */
export function formatAttribute(node: ValueNode): string {
  const text = toText(node);
  if (text !== undefined) return quote(text);
  if (node.value === null) return 'null';
  return Array.isArray(node.value) ? 'a list' : 'a group of values';
}

function readAttribute<T>(
  context: ReadContext,
  element: Element,
  name: string,
  convert: (node: ValueNode) => T | undefined,
  expected: string,
): T | undefined {
  const node = element.get(name);
  // Tiled treats an empty attribute as a missing one.
  if (!node || (node.value === '' && !node.rawData)) return undefined;
  const value = convert(node);
  if (value === undefined) {
    reportError(
      context,
      element,
      `"${name}" is ${formatAttribute(node)}, but it must be ${expected}. Correct it in Tiled or a text editor.`,
      name,
    );
  }
  return value;
}

export function readText(context: ReadContext, element: Element, name: string, defaultValue = ''): string {
  return readAttribute(context, element, name, toText, 'text') ?? defaultValue;
}

export function readNumber(context: ReadContext, element: Element, name: string, defaultValue = 0): number {
  const convert = (node: ValueNode): number | undefined => {
    const number = toNumber(node);
    return number !== undefined && Math.abs(number) <= INT32_MAX ? number : undefined;
  };
  return (
    readAttribute(context, element, name, convert, 'a number like 12 or 0.5, below two billion') ??
    defaultValue
  );
}

export function readInteger(
  context: ReadContext,
  element: Element,
  name: string,
  min = -INT32_MAX,
  max = INT32_MAX,
): number | undefined {
  const convert = (node: ValueNode): number | undefined => {
    const number = toNumber(node) ?? NaN;
    return Number.isInteger(number) && number >= min && number <= max ? number : undefined;
  };
  return readAttribute(context, element, name, convert, `a whole number from ${min} to ${max}`);
}

/** Like `readInteger`, but it is also an error when the attribute is absent. */
export function requireInteger(
  context: ReadContext,
  element: Element,
  name: string,
  min?: number,
): number | undefined {
  if ((element.get(name)?.value ?? '') !== '') return readInteger(context, element, name, min);
  reportError(
    context,
    element,
    `"${name}" is missing. Add it in a text editor, or go back to an earlier copy of the file.`,
  );
  return undefined;
}

export function readBoolean(
  context: ReadContext,
  element: Element,
  name: string,
  defaultValue = false,
): boolean {
  return readAttribute(context, element, name, toBoolean, 'true or false (1 or 0 in XML)') ?? defaultValue;
}

export function readColor(context: ReadContext, element: Element, name: string): Color | undefined {
  const convert = (node: ValueNode): Color | undefined => toColor(toText(node) ?? '');
  const color = readAttribute(context, element, name, convert, 'a colour like #rrggbb or #aarrggbb');
  // `trans` is an image's colour key, which is the only colour that Tiled writes without a #.
  if (!color || name === 'trans' || readText(context, element, name).includes('#')) return color;
  const message = `"${name}" has no # before it, so it is ignored, as it is in Tiled. Add the #, or choose the colour in Tiled.`;
  reportWarning(context, element, message, name);
  return undefined;
}

/** Reads an attribute that must be one of `choices`. The first choice is the default. */
export function readChoice<const T extends string>(
  context: ReadContext,
  element: Element,
  name: string,
  choices: readonly [T, ...T[]],
): T {
  const convert = (node: ValueNode): T | undefined => {
    const text = toText(node)?.trim().toLowerCase();
    return choices.find((choice) => choice === text);
  };
  return readAttribute(context, element, name, convert, `one of ${choices.join(', ')}`) ?? choices[0];
}

export function readOpacity(context: ReadContext, element: Element, defaultValue = 1): number {
  return Math.min(1, Math.max(0, readNumber(context, element, 'opacity', defaultValue)));
}

/** Reads the class name. Objects and tiles store it as `type`, except in Tiled 1.9. */
export function readClassName(context: ReadContext, element: Element): string {
  const hasType = element.tag === 'object' || element.tag === 'tile';
  return readText(context, element, 'class') || (hasType ? readText(context, element, 'type') : '');
}
