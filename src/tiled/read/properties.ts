// Reads custom properties, and adds those that are inherited from classes.

import type { Place } from '../../diagnostics/diagnostic.ts';
import { GENERATED_LIST, memberEntry } from '../generated.ts';
import { checkNesting, spend } from '../limits.ts';
import type { Described, Property, PropertyValue } from '../model.ts';
import { childrenOf, type Element } from '../parse/element.ts';
import { quote } from '../report.ts';
import { readClassName, readText } from './attributes.ts';
import {
  reportError,
  reportWarning,
  warnAboutUnknownChildren,
  type CustomType,
  type ReadContext,
} from './context.ts';
import { guessType, placeOfText, readScalar, reportWrongValue, writtenValue } from './property-values.ts';

/** What a class can be used for, as a project's `useAs` spells it. */
export type ClassUse = 'property' | 'map' | 'layer' | 'object' | 'tile' | 'tileset';

/** Reads the place, class and properties of an element that inherits only from its class. */
export function readDescribed(context: ReadContext, element: Element, use: ClassUse): Described {
  const className = readClassName(context, element);
  const defaults = classDefaultsOf(context, className, use, element.at);
  return {
    at: element.at,
    className,
    properties: withInherited(context, element.at, readOwnProperties(context, element), defaults),
  };
}

/** Returns `own` followed by the inherited properties whose names it does not have, in any letter case. */
export function withInherited(
  context: ReadContext,
  at: Place,
  own: readonly Property[],
  inherited: readonly Property[],
): readonly Property[] {
  if (inherited.length === 0) return own;
  spend(context.budget, 'properties', own.length + inherited.length, at);
  if (own.length === 0) return inherited;
  const ownNames = new Set(own.map(({ name }) => name.toLowerCase()));
  return [...own, ...inherited.filter(({ name }) => !ownNames.has(name.toLowerCase()))];
}

/**
 * Reads an element's own properties, sorted by name as Tiled saves them. `declared` holds the members of its
 * class, which supply the types that JSON leaves out.
 */
export function readOwnProperties(
  context: ReadContext,
  owner: Element,
  declared: readonly Property[] = [],
  depth = 0,
): Property[] {
  const lists = childrenOf(owner, 'properties');
  for (const list of lists) warnAboutUnknownChildren(context, list, ['property', 'member']);
  // Only an object type in XML holds its properties directly.
  const elements = [owner, ...lists].flatMap(({ children }) => children.filter(isProperty));
  if (elements.length === 0) return [];
  spend(context.budget, 'properties', elements.length + declared.length, owner.at);

  const members = new Map(declared.map((member) => [member.name.toLowerCase(), member]));
  const spellings = new Map<string, string>();
  const properties = new Map<string, Property>();
  for (const element of elements) {
    const name = readText(context, element, 'name');
    const earlier = spellings.get(name.toLowerCase());
    if (earlier === name)
      reportWarning(
        context,
        element,
        'it is written twice, and only this later one counts. Remove one of them.',
      );
    else if (earlier !== undefined) {
      reportWarning(
        context,
        element,
        `only letter case tells it from ${quote(earlier)}, so one may hide the other. Remove or rename one of them.`,
      );
    }
    spellings.set(name.toLowerCase(), name);
    const value = readValue(context, element, members.get(name.toLowerCase()), depth);
    properties.set(name, { name, at: value.type === 'string' ? placeOfText(element) : element.at, ...value });
  }
  return [...properties.values()].toSorted((a, b) => (a.name < b.name ? -1 : 1));
}

function isProperty({ tag }: Element): boolean {
  return tag === 'property' || tag === 'member';
}

function readValue(
  context: ReadContext,
  element: Element,
  member: Property | undefined,
  depth: number,
): PropertyValue {
  checkNesting(depth, element.at);
  const written = writtenValue(element);
  const impliedType = element.syntax === 'json' ? (member?.type ?? guessType(written)) : 'string';
  const type = readText(context, element, 'type', impliedType).toLowerCase();
  const customType = readText(
    context,
    element,
    'propertytype',
    member?.type === type ? member.customType : '',
  );
  if (type !== 'class' && type !== 'list') return readScalar(context, element, type, customType);

  if (written && written.value !== '' && guessType(written) !== type)
    reportWrongValue(context, element, type, written);
  if (type === 'list') {
    const value = childrenOf(element, 'item').map((item) => readValue(context, item, undefined, depth + 1));
    return { type, customType, value };
  }
  // A member's declaration can override defaults of the member's class, and is then used in their place.
  const defaults =
    member?.type === 'class' && member.customType === customType
      ? member.value
      : classDefaultsOf(context, customType, 'property', element.at, depth + 1);
  return {
    type,
    customType,
    value: withInherited(
      context,
      element.at,
      readOwnProperties(context, element, defaults, depth + 1),
      defaults,
    ),
  };
}

/** Returns the members of a class in the project, or an empty list if there is no such class. */
export function classDefaultsOf(
  context: ReadContext,
  className: string,
  use: ClassUse,
  at: Place,
  depth = 0,
): readonly Property[] {
  const type = findClass(context, className, use);
  if (!type) return [];
  if (type.defaults === 'being read') {
    reportError(
      context,
      type.element,
      "it contains itself, directly or through another class. Remove that member in Tiled's Custom Types Editor.",
    );
    return [];
  }
  if (type.defaults === 'unread') {
    type.defaults = 'being read';
    const countBefore = context.budget.properties;
    const properties = authoredMembers(context, type, depth);
    type.defaults = { properties, size: context.budget.properties - countBefore };
  } else if (use === 'property') {
    // A nested class is shared and so costs little here, but code that walks the result visits every copy.
    spend(context.budget, 'properties', type.defaults.size, at);
  }
  return type.defaults.properties;
}

/**
 * Returns a class's members without those that Halfstep generated. A generated class appears both in the project
 * and in Tiled 1.8's object types, and an author may add members to either.
 */
function authoredMembers(context: ReadContext, type: CustomType, depth: number): readonly Property[] {
  const generated = context.customTypes.get(GENERATED_LIST)?.[0]?.enumValues;
  if (!generated?.has(type.name)) return readOwnProperties(context, type.element, [], depth);
  return context.customTypes
    .get(type.name.toLowerCase())!
    .filter(({ name, enumValues }) => name === type.name && !enumValues)
    .map(({ element }) =>
      readOwnProperties(context, element, [], depth).filter(
        ({ name, value }) => !generated.has(memberEntry(type.name, name, value)),
      ),
    )
    .reduce<readonly Property[]>(
      (earlier, later) => withInherited(context, type.element.at, later, earlier),
      [],
    );
}

function findClass(context: ReadContext, className: string, use: ClassUse): CustomType | undefined {
  const sameName =
    context.customTypes.get(className.toLowerCase())?.filter(({ enumValues }) => !enumValues) ?? [];
  const forThisUse = sameName.filter(({ useAs }) => useAs?.has(use));
  // A value keeps its class even after that class is no longer offered for new properties.
  const usable =
    forThisUse.length > 0 ? forThisUse : sameName.filter(({ useAs }) => !useAs || use === 'property');
  return usable.find(({ name }) => name === className) ?? usable[0];
}
