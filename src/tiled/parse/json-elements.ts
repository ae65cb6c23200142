// Arranges Tiled's JSON, in the forms of every version since 1.0, as the elements of its XML.

import { error, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import { spend, type Budget } from '../limits.ts';
import { report } from '../report.ts';
import { subjectOf, type Element } from './element.ts';
import type { JsonNode } from './json.ts';

/** Attributes that JSON names differently or keeps somewhere else. */
type Renamed = Readonly<Record<string, JsonNode | undefined>>;

export interface Arranging {
  readonly file: string;
  readonly budget: Budget;
  readonly diagnostics: Diagnostic[];
}

export function memberOf(node: JsonNode | undefined, name: string): JsonNode | undefined {
  const member = node?.value instanceof Map ? node.value.get(name) : undefined;
  return member?.value === null ? undefined : member;
}

export function entriesOf(node: JsonNode | undefined): [string, JsonNode][] {
  return node?.value instanceof Map ? [...node.value] : [];
}

/** Makes an element whose attributes are the node's members, and appends it to its parent. */
export function addElement(
  { file, budget }: Arranging,
  parent: Element | undefined,
  tag: string,
  node: JsonNode,
  renamed?: Renamed,
): Element {
  const element: Element = {
    tag,
    syntax: 'json',
    at: { file, line: node.line },
    parent,
    get: (name) => (renamed && name in renamed ? renamed[name] : memberOf(node, name)),
    children: [],
    text: '',
    bulk: undefined,
  };
  // The scan has counted those that stand in braces.
  if (!(node.value instanceof Map)) spend(budget, 'elements', 1, element.at);
  parent?.children.push(element);
  return element;
}

/** The objects in a list. Anything else in that place is reported, so that it is not taken for none. */
export function objectsIn(
  arranging: Arranging,
  holder: Element,
  name: string,
  list: JsonNode | undefined = holder.get(name),
): JsonNode[] {
  if (!list) return [];
  const items = Array.isArray(list.value) ? list.value : undefined;
  // Tools written in Lua or PHP cannot tell an empty list from an empty object.
  if (list.value instanceof Map && list.value.size === 0) return [];
  const misfit = items ? items.find((item) => !(item.value instanceof Map)) : list;
  if (!misfit) return items ?? [];
  reportMisfit(arranging, holder, name, misfit, 'a list of entries, like [{ … }]');
  return [];
}

export function objectIn(arranging: Arranging, holder: Element, name: string): JsonNode | undefined {
  const node = holder.get(name);
  if (!node || node.value instanceof Map) return node;
  reportMisfit(arranging, holder, name, node, 'an entry in braces, like { … }');
  return undefined;
}

function reportMisfit(
  arranging: Arranging,
  holder: Element,
  name: string,
  misfit: JsonNode,
  form: string,
): void {
  const message = `In ${subjectOf(holder)}: "${name}" must be ${form}. Correct it, or export the file from Tiled again.`;
  report(arranging.diagnostics, error({ file: arranging.file, line: misfit.line }, message));
}

/** Up to Tiled 1.1, properties are an object, and their types are in a second one. */
export function addProperties(
  arranging: Arranging,
  holder: Element,
  list: JsonNode | undefined = holder.get('properties'),
  types: JsonNode | undefined = holder.get('propertytypes'),
): void {
  if (!list) return;
  const properties = addElement(arranging, holder, 'properties', list);
  if (list.value instanceof Map) addMembers(arranging, properties, list, types);
  else
    for (const node of objectsIn(arranging, holder, 'properties', list))
      addValue(arranging, properties, 'property', node);
}

/** A `member` differs from a `property` in that it may not state its type. */
function addMembers(arranging: Arranging, properties: Element, members: JsonNode, types?: JsonNode): void {
  for (const [name, value] of entriesOf(members)) {
    addValue(arranging, properties, 'member', value, {
      name: { value: name, line: value.line },
      type: memberOf(types, name),
      propertytype: undefined,
      value: value.value === null ? undefined : value,
    });
  }
}

function addValue(
  arranging: Arranging,
  parent: Element,
  tag: string,
  node: JsonNode,
  renamed?: Renamed,
): void {
  // A project spells this key with a capital, and a map without.
  const propertytype = memberOf(node, 'propertytype') ?? memberOf(node, 'propertyType');
  const element = addElement(arranging, parent, tag, node, renamed ?? { propertytype });
  const content = element.get('value');
  if (content?.value instanceof Map) {
    addMembers(arranging, addElement(arranging, element, 'properties', content), content);
  } else if (Array.isArray(content?.value)) {
    for (const item of content.value) {
      const isTyped = memberOf(item, 'type') && memberOf(item, 'value');
      const bare = { type: undefined, propertytype: undefined, value: item };
      addValue(arranging, element, 'item', item, isTyped ? undefined : bare);
    }
  }
}
