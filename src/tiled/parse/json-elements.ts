// The building blocks that json-files.ts uses to convert JSON nodes and properties into elements.

import { error, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import { spend, type Budget } from '../limits.ts';
import { addDiagnostic } from '../report.ts';
import { subjectOf, type Element, type ValueNode } from './element.ts';

/** Attributes that JSON names differently or keeps somewhere else. */
type RenamedAttributes = Readonly<Record<string, ValueNode | undefined>>;

/** What is shared while one JSON file is converted. */
export interface JsonContext {
  readonly file: string;
  readonly budget: Budget;
  readonly diagnostics: Diagnostic[];
}

/** Returns a member of a JSON object. A member whose value is `null` counts as absent. */
export function memberOf(node: ValueNode | undefined, name: string): ValueNode | undefined {
  const member = node?.value instanceof Map ? node.value.get(name) : undefined;
  return member?.value === null ? undefined : member;
}

export function membersOf(node: ValueNode | undefined): [string, ValueNode][] {
  return node?.value instanceof Map ? [...node.value] : [];
}

/** Makes an element whose attributes are the node's members, and appends it to its parent. */
export function addElement(
  { file, budget }: JsonContext,
  parent: Element | undefined,
  tag: string,
  node: ValueNode,
  renamed?: RenamedAttributes,
): Element {
  const element: Element = {
    tag,
    syntax: 'json',
    at: { file, line: node.line },
    parent,
    get: (name) => (renamed && name in renamed ? renamed[name] : memberOf(node, name)),
    children: [],
    text: '',
    rawData: undefined,
  };
  // `scanJson` has already counted the nodes that are JSON objects.
  if (!(node.value instanceof Map)) spend(budget, 'elements', 1, element.at);
  parent?.children.push(element);
  return element;
}

/**
 * Returns the objects in the list called `name`. Any other value is reported, so that it does not pass for an
 * empty list.
 */
export function objectsIn(
  context: JsonContext,
  owner: Element,
  name: string,
  list: ValueNode | undefined = owner.get(name),
): ValueNode[] {
  if (!list) return [];
  const items = Array.isArray(list.value) ? list.value : undefined;
  // Tools written in Lua or PHP cannot tell an empty list from an empty object.
  if (list.value instanceof Map && list.value.size === 0) return [];
  const invalid = items ? items.find((item) => !(item.value instanceof Map)) : list;
  if (!invalid) return items ?? [];
  reportWrongShape(context, owner, name, invalid, 'a list of entries, like [{ … }]');
  return [];
}

/** Returns the object called `name`, and reports any other kind of value. */
export function objectIn(context: JsonContext, owner: Element, name: string): ValueNode | undefined {
  const node = owner.get(name);
  if (!node || node.value instanceof Map) return node;
  reportWrongShape(context, owner, name, node, 'an entry in braces, like { … }');
  return undefined;
}

function reportWrongShape(
  context: JsonContext,
  owner: Element,
  name: string,
  invalid: ValueNode,
  expected: string,
): void {
  const message = `In ${subjectOf(owner)}: "${name}" must be ${expected}. Correct it, or export the file from Tiled again.`;
  addDiagnostic(context.diagnostics, error({ file: context.file, line: invalid.line }, message));
}

/** Adds a `properties` element. Up to Tiled 1.1, properties are one JSON object and their types are in a second one. */
export function addProperties(
  context: JsonContext,
  owner: Element,
  list: ValueNode | undefined = owner.get('properties'),
  types: ValueNode | undefined = owner.get('propertytypes'),
): void {
  if (!list) return;
  const properties = addElement(context, owner, 'properties', list);
  if (list.value instanceof Map) addMembers(context, properties, list, types);
  else
    for (const node of objectsIn(context, owner, 'properties', list))
      addValue(context, properties, 'property', node);
}

/** Adds a `member` element for each entry. Unlike a `property`, a member does not have to state its type. */
function addMembers(context: JsonContext, properties: Element, members: ValueNode, types?: ValueNode): void {
  for (const [name, value] of membersOf(members)) {
    addValue(context, properties, 'member', value, {
      name: { value: name, line: value.line },
      type: memberOf(types, name),
      propertytype: undefined,
      value: value.value === null ? undefined : value,
    });
  }
}

function addValue(
  context: JsonContext,
  parent: Element,
  tag: string,
  node: ValueNode,
  renamed?: RenamedAttributes,
): void {
  // A project spells this key with a capital, and a map without.
  const propertytype = memberOf(node, 'propertytype') ?? memberOf(node, 'propertyType');
  const element = addElement(context, parent, tag, node, renamed ?? { propertytype });
  const content = element.get('value');
  if (content?.value instanceof Map) {
    addMembers(context, addElement(context, element, 'properties', content), content);
  } else if (Array.isArray(content?.value)) {
    for (const item of content.value) {
      const isTyped = memberOf(item, 'type') && memberOf(item, 'value');
      const untyped = { type: undefined, propertytype: undefined, value: item };
      addValue(context, element, 'item', item, isTyped ? undefined : untyped);
    }
  }
}
