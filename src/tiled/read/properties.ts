import type { Place } from '../../diagnostics/diagnostic.ts';
import { GENERATED_LIST, memberEntry } from '../generated.ts';
import { checkNesting, spend } from '../limits.ts';
import type { Described, Property, PropertyValue } from '../model.ts';
import { childrenOf, type Element } from '../parse/element.ts';
import { quote } from '../report.ts';
import { readClassName, readText } from './attributes.ts';
import { failValue, guessType, placeOfText, readScalar, writtenValue } from './property-values.ts';
import { fail, warn, warnOfUnknownChildren, type CustomType, type Reading } from './reading.ts';

/** What a class can be given to, in the words of a project's `useAs`. */
export type ClassUse = 'property' | 'map' | 'layer' | 'object' | 'tile' | 'tileset';

/** The place, class and properties of something that inherits from its class alone. */
export function describe(reading: Reading, element: Element, use: ClassUse): Described {
  const className = readClassName(reading, element);
  const defaults = classDefaults(reading, className, use, element.at);
  return {
    at: element.at,
    className,
    properties: inherit(reading, element.at, readProperties(reading, element), defaults),
  };
}

/** Adds the inherited properties that no nearer one hides. */
export function inherit(
  reading: Reading,
  at: Place,
  nearer: readonly Property[],
  inherited: readonly Property[],
): readonly Property[] {
  if (inherited.length === 0) return nearer;
  spend(reading.budget, 'properties', nearer.length + inherited.length, at);
  if (nearer.length === 0) return inherited;
  const hidden = new Set(nearer.map(({ name }) => name.toLowerCase()));
  return [...nearer, ...inherited.filter(({ name }) => !hidden.has(name.toLowerCase()))];
}

/**
 * An element's own properties, in order of name as Tiled saves them.
 * `declared` holds the members of its class, which give JSON the types that it leaves out.
 */
export function readProperties(
  reading: Reading,
  holder: Element,
  declared: readonly Property[] = [],
  depth = 0,
): Property[] {
  const lists = childrenOf(holder, 'properties');
  for (const list of lists) warnOfUnknownChildren(reading, list, ['property', 'member']);
  // Only an object type in XML holds its properties directly.
  const elements = [holder, ...lists].flatMap(({ children }) => children.filter(isProperty));
  if (elements.length === 0) return [];
  spend(reading.budget, 'properties', elements.length + declared.length, holder.at);

  const members = new Map(declared.map((member) => [member.name.toLowerCase(), member]));
  const spellings = new Map<string, string>();
  const properties = new Map<string, Property>();
  for (const element of elements) {
    const name = readText(reading, element, 'name');
    const earlier = spellings.get(name.toLowerCase());
    if (earlier === name)
      warn(reading, element, 'it is written twice, and only this later one counts. Remove one of them.');
    else if (earlier !== undefined) {
      warn(
        reading,
        element,
        `only letter case tells it from ${quote(earlier)}, so one may hide the other. Remove or rename one of them.`,
      );
    }
    spellings.set(name.toLowerCase(), name);
    const value = readValue(reading, element, members.get(name.toLowerCase()), depth);
    properties.set(name, { name, at: value.type === 'string' ? placeOfText(element) : element.at, ...value });
  }
  return [...properties.values()].toSorted((a, b) => (a.name < b.name ? -1 : 1));
}

function isProperty({ tag }: Element): boolean {
  return tag === 'property' || tag === 'member';
}

function readValue(
  reading: Reading,
  element: Element,
  member: Property | undefined,
  depth: number,
): PropertyValue {
  checkNesting(depth, element.at);
  const written = writtenValue(element);
  const implied = element.syntax === 'json' ? (member?.type ?? guessType(written)) : 'string';
  const type = readText(reading, element, 'type', implied).toLowerCase();
  const customType = readText(
    reading,
    element,
    'propertytype',
    member?.type === type ? member.customType : '',
  );
  if (type !== 'class' && type !== 'list') return readScalar(reading, element, type, customType);

  if (written && written.value !== '' && guessType(written) !== type)
    failValue(reading, element, type, written);
  if (type === 'list') {
    const value = childrenOf(element, 'item').map((item) => readValue(reading, item, undefined, depth + 1));
    return { type, customType, value };
  }
  // A member can override some defaults of its own class, and then those stand in for them.
  const defaults =
    member?.type === 'class' && member.customType === customType
      ? member.value
      : classDefaults(reading, customType, 'property', element.at, depth + 1);
  return {
    type,
    customType,
    value: inherit(reading, element.at, readProperties(reading, element, defaults, depth + 1), defaults),
  };
}

/** The members of a class in the project, or none when there is no such class. */
export function classDefaults(
  reading: Reading,
  className: string,
  use: ClassUse,
  at: Place,
  depth = 0,
): readonly Property[] {
  const type = findClass(reading, className, use);
  if (!type) return [];
  if (type.defaults === 'being read') {
    fail(
      reading,
      type.element,
      "it contains itself, directly or through another class. Remove that member in Tiled's Custom Types Editor.",
    );
    return [];
  }
  if (type.defaults === 'unread') {
    type.defaults = 'being read';
    const before = reading.budget.properties;
    const properties = authoredMembers(reading, type, depth);
    type.defaults = { properties, size: reading.budget.properties - before };
  } else if (use === 'property') {
    // Sharing makes a nested class cheap here, but whoever walks the result visits every copy.
    spend(reading.budget, 'properties', type.defaults.size, at);
  }
  return type.defaults.properties;
}

/** A generated class stands both in the project and in Tiled 1.8's object types, and an author may add to either. */
function authoredMembers(reading: Reading, type: CustomType, depth: number): readonly Property[] {
  const generated = reading.customTypes.get(GENERATED_LIST)?.[0]?.choices;
  if (!generated?.has(type.name)) return readProperties(reading, type.element, [], depth);
  return reading.customTypes
    .get(type.name.toLowerCase())!
    .filter(({ name, choices }) => name === type.name && !choices)
    .map(({ element }) =>
      readProperties(reading, element, [], depth).filter(
        ({ name, value }) => !generated.has(memberEntry(type.name, name, value)),
      ),
    )
    .reduce<readonly Property[]>((earlier, later) => inherit(reading, type.element.at, later, earlier), []);
}

function findClass(reading: Reading, className: string, use: ClassUse): CustomType | undefined {
  const namesakes = reading.customTypes.get(className.toLowerCase())?.filter(({ choices }) => !choices) ?? [];
  const meant = namesakes.filter(({ uses }) => uses?.has(use));
  // A value keeps its class even after that class is no longer offered for new properties.
  const usable = meant.length > 0 ? meant : namesakes.filter(({ uses }) => !uses || use === 'property');
  return usable.find(({ name }) => name === className) ?? usable[0];
}
