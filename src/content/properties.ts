// Reads Tiled properties as the types that the engine needs. Authors often leave a property a
// string and type a number or `true` into it, so text is accepted wherever its meaning is plain.

import { error, warning, type Diagnostic } from '../diagnostics/diagnostic.ts';
import { suggest } from '../diagnostics/suggestions.ts';
import { foldName } from '../script/source.ts';
import type { Color, Property } from '../tiled/model.ts';

export interface PropertyReader {
  /** Returns the property, unless it is missing or empty. Names are compared without regard to case. */
  readonly find: (name: string) => Property | undefined;
  /** These five return `undefined` for a property that is missing, and for a wrong value, which they report. */
  readonly text: (name: string) => string | undefined;
  readonly flag: (name: string) => boolean | undefined;
  readonly number: (name: string, min: number, max: number) => number | undefined;
  readonly integer: (name: string, min: number, max: number) => number | undefined;
  readonly choice: <Name extends string>(name: string, names: readonly Name[]) => Name | undefined;
  /** Reports a property whose value is not what was `expected`. */
  readonly reportWrongValue: (property: Property, expected: string, advice?: string) => undefined;
  /** Whether a wrong value is an error, as it is for each property that a script declares. */
  readonly isCritical: (name: string) => boolean;
  /** Whether one of the functions above has been called with this name. */
  readonly wasAsked: (name: string) => boolean;
  /** Warns of each property that has not been asked for, except those that pass `isExempt`. */
  readonly warnOfUnknown: (isExempt: (property: Property) => boolean) => void;
}

// The last words are those that spreadsheets save in German, French, Spanish, Italian and Portuguese.
const TRUE_WORDS = new Set(['true', 'yes', 'on', '1', 'wahr', 'vrai', 'verdadero', 'vero', 'verdadeiro']);
const FALSE_WORDS = new Set(['false', 'no', 'off', '0', 'falsch', 'faux', 'falso']);

/** A property as the reader hands it out. `enumNumber` is the stored value of an enum that is shown as text. */
type ShownProperty = Property & { readonly enumNumber?: number };

/** Turns an enum that is stored as a number into the text that Tiled shows for it. */
function asShown(property: Property): ShownProperty {
  if (property.type !== 'int' || property.enumText === undefined) return property;
  const { name, at, customType, enumText, value } = property;
  return { name, at, customType, type: 'string', value: enumText, enumNumber: value };
}

export function hexOf({ r, g, b }: Color): string {
  return `#${[r, g, b].map((part) => part.toString(16).padStart(2, '0')).join('')}`;
}

export function flagNamed(written: string): boolean | undefined {
  const word = foldName(written);
  return TRUE_WORDS.has(word) || FALSE_WORDS.has(word) ? TRUE_WORDS.has(word) : undefined;
}

function asFlag(property: ShownProperty): boolean | undefined {
  if (property.type === 'bool') return property.value;
  if (property.type === 'int' || property.type === 'float') return property.value !== 0;
  if (property.type !== 'string') return undefined;
  return (
    flagNamed(property.value) ?? (property.enumNumber === undefined ? undefined : property.enumNumber !== 0)
  );
}

function asNumber(property: ShownProperty): number | undefined {
  if (property.type === 'int' || property.type === 'float') return property.value;
  if (property.type !== 'string') return undefined;
  const digits = foldName(property.value);
  return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(digits) ? Number(digits) : property.enumNumber;
}

function describeValue(property: Property): string {
  if (property.type === 'string' || property.type === 'file')
    return JSON.stringify(property.value.slice(0, 60));
  if (property.type === 'int' || property.type === 'float' || property.type === 'bool')
    return String(property.value);
  return property.type === 'object' ? 'an object' : `a ${property.type}`;
}

function enumAdvice({ type, customType }: Property): string {
  return type === 'int' && customType !== ''
    ? `The names of its enum "${customType}" come from a .tiled-project in the map's folder or above it.`
    : '';
}

function isEmpty({ type, value }: Property): boolean {
  return type === 'object' ? value === 0 : typeof value === 'string' && value.trim() === '';
}

/**
 * `label` names the owner in messages. A wrong value is an error for the `critical` properties. Other games'
 * maps have their own `speed` or `tag`, so for the rest it is a warning, and the default is used.
 */
export function createPropertyReader(
  written: readonly Property[],
  label: string,
  critical: readonly string[],
  diagnostics: Diagnostic[],
): PropertyReader {
  const properties = written.map(asShown);
  const keys = properties.map(({ name }) => foldName(name));
  // Each name that has been looked up, keyed by its case-folded form.
  const asked = new Map<string, string>();
  const reported = new Set<Property>();
  const isCritical = (name: string): boolean => critical.some((other) => foldName(other) === foldName(name));
  const reportWrongValue = (
    property: Property,
    expected: string,
    advice = enumAdvice(property),
  ): undefined => {
    if (reported.has(property)) return;
    reported.add(property);
    const message = `${label}: the property "${property.name}" is ${describeValue(property)}, but must be ${expected}.${advice && ` ${advice}`}`;
    diagnostics.push(
      isCritical(property.name)
        ? error(property.at, message)
        : warning(property.at, `${message} It is ignored.`),
    );
  };
  const find = (name: string): Property | undefined => {
    const key = foldName(name);
    asked.set(key, name);
    return properties.find((candidate, n) => keys[n] === key && !isEmpty(candidate));
  };
  const readNumber = (name: string, min: number, max: number, integerOnly: boolean): number | undefined => {
    const property = find(name);
    if (property === undefined) return undefined;
    const value = asNumber(property);
    if (value !== undefined && value >= min && value <= max && (!integerOnly || Number.isInteger(value)))
      return value;
    return reportWrongValue(property, `a ${integerOnly ? 'whole ' : ''}number from ${min} to ${max}`);
  };
  return {
    find,
    reportWrongValue,
    isCritical,
    wasAsked: (name) => asked.has(foldName(name)),
    text(name) {
      const property = find(name);
      if (property === undefined) return undefined;
      if (property.type === 'string' || property.type === 'int') return String(property.value).trim();
      return reportWrongValue(property, 'a name, in a property of type string');
    },
    flag(name) {
      const property = find(name);
      return property && (asFlag(property) ?? reportWrongValue(property, 'true or false'));
    },
    number: (name, min, max) => readNumber(name, min, max, false),
    integer: (name, min, max) => readNumber(name, min, max, true),
    choice(name, names) {
      const property = find(name);
      if (property === undefined) return undefined;
      const chosen = names.find(
        (candidate) => property.type === 'string' && foldName(candidate) === foldName(property.value),
      );
      return chosen ?? reportWrongValue(property, `one of: ${names.join(', ')}`);
    },
    warnOfUnknown(isExempt) {
      for (const property of properties) {
        if (asked.has(foldName(property.name)) || isExempt(property)) continue;
        const advice = suggest(property.name, [...asked.values()]);
        diagnostics.push(
          warning(
            property.at,
            `${label}: "${property.name}" is not one of its properties, and is ignored. ${advice}`,
          ),
        );
      }
    },
  };
}
