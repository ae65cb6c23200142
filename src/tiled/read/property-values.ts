// Reads and checks the value of one custom property.

import { GENERATED_PREFIX } from '../generated.ts';
import type { PropertyPlace, PropertyValue } from '../model.ts';
import type { Element, ValueNode } from '../parse/element.ts';
import { resolvePath } from '../paths.ts';
import { quote } from '../report.ts';
import { formatAttribute, toBoolean, toColor, toNumber, toText } from './attributes.ts';
import { reportError, reportWarning, type CustomType, type ReadContext } from './context.ts';

/** Tiled keeps an enum's flags in a 32-bit number. */
const MAX_FLAGS = 32;

/** How an error message describes the valid values of each type. */
const EXPECTED: Readonly<Record<string, string>> = {
  int: 'a whole number',
  float: 'a number like 12 or 0.5',
  bool: 'true or false',
  color: 'a colour like #aarrggbb',
  object: "an object's ID",
  class: 'a group of members',
  list: 'a list of items',
};

/**
 * Returns a property's value as written. In XML, a multi-line string is the element's text, and an object type
 * calls its value `default`.
 */
export function writtenValue(element: Element): ValueNode | undefined {
  if (element.text.trim() !== '' && !element.get('value')?.value)
    return { value: element.text, line: element.at.line };
  const defaultValue = element.get('default');
  return element.get('value') ?? (defaultValue?.value === '' ? undefined : defaultValue);
}

export function placeOfText(element: Element): PropertyPlace {
  const line = writtenValue(element)?.line ?? element.at.line;
  return {
    ...element.at,
    text: { line, spansLines: element.syntax === 'xml' && !element.get('value')?.value },
  };
}

/** Guesses a property's type from its JSON value alone. */
export function guessType(written: ValueNode | undefined): string {
  const value = written?.value;
  if (typeof value === 'number') return Number.isInteger(value) ? 'int' : 'float';
  if (typeof value === 'boolean') return 'bool';
  if (value instanceof Map) return 'class';
  return Array.isArray(value) ? 'list' : 'string';
}

/** Reads a value of any type but `class` and `list`. */
export function readScalar(
  context: ReadContext,
  element: Element,
  type: string,
  customType: string,
): PropertyValue {
  const written = writtenValue(element);
  const text = written ? toText(written) : '';
  const number = written ? toNumber(written) : 0;
  switch (type) {
    case 'string':
      if (text === undefined) break;
      checkEnumValue(context, element, text, customType);
      return { type, customType, value: text };
    case 'file':
      if (text === undefined) break;
      return { type, customType, value: text === '' ? '' : resolvePath(element.at.file, text) };
    case 'int':
    case 'float':
      if (number === undefined || (type === 'int' && !Number.isSafeInteger(number))) break;
      return {
        type,
        customType,
        value: number,
        ...(type === 'int' && nameEnumValue(context, element, number, customType)),
      };
    case 'object': {
      const id = text === '' ? 0 : number;
      if (id === undefined || !Number.isSafeInteger(id) || id < 0) break;
      return { type, customType, value: id };
    }
    case 'bool': {
      const value = written ? toBoolean(written) : false;
      if (value === undefined) break;
      return { type, customType, value };
    }
    case 'color': {
      const value = toColor(text ?? '');
      if (!value && text !== '') break;
      return { type, customType, value };
    }
    default:
      reportWarning(
        context,
        element,
        `the type ${quote(type)} is unknown, so the value is read as text. Choose another type in Tiled.`,
        'type',
      );
      return { type: 'string', customType, value: text ?? '' };
  }
  if (written) reportWrongValue(context, element, type, written);
  return { type: 'string', customType, value: '' };
}

export function reportWrongValue(
  context: ReadContext,
  element: Element,
  type: string,
  written: ValueNode,
): void {
  const message = `its type is ${type}, so it must be ${EXPECTED[type] ?? 'text'}, but it is ${formatAttribute(written)}. Correct the value, or change the type.`;
  reportError(context, element, message, 'value');
}

function findEnum({ customTypes }: ReadContext, name: string): CustomType | undefined {
  const enums = customTypes.get(name.toLowerCase())?.filter(({ enumValues }) => enumValues);
  return enums?.find((type) => type.name === name) ?? enums?.[0];
}

/** Tiled stores an enum's value as its index, and flags with one bit for each index. */
function nameEnumValue(
  context: ReadContext,
  element: Element,
  value: number,
  customType: string,
): { enumText: string } | undefined {
  const type = findEnum(context, customType);
  if (!type) return undefined;
  const { enumList, isFlags } = type;
  if (value >= 0 && value < (isFlags ? 2 ** enumList.length : enumList.length)) {
    const isSet = (_name: string, index: number): boolean => Math.floor(value / 2 ** index) % 2 === 1;
    return { enumText: isFlags ? enumList.slice(0, MAX_FLAGS).filter(isSet).join(',') : enumList[value]! };
  }
  const message = `${value} is not a value of the enum ${quote(customType)}. Choose one of its values in Tiled.`;
  reportWarning(context, element, message, 'value');
  return undefined;
}

function checkEnumValue(context: ReadContext, element: Element, text: string, customType: string): void {
  // A generated enum may be out of date, and the game checks these values itself.
  if (customType.startsWith(GENERATED_PREFIX)) return;
  const enumValues = findEnum(context, customType)?.enumValues;
  // An enum that allows several values joins them with commas.
  if (
    !enumValues ||
    text === '' ||
    enumValues.has(text) ||
    text.split(',').every((flag) => enumValues.has(flag))
  )
    return;
  reportWarning(
    context,
    element,
    `${quote(text)} is not a value of the enum ${quote(customType)}. Choose one of its values in Tiled.`,
    'value',
  );
}
