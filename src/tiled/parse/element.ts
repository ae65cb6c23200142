// The tree that both XML and JSON files are parsed into, and functions that search it.

import type { Place } from '../../diagnostics/diagnostic.ts';
import { quote } from '../report.ts';
import type { RawData } from './markup.ts';

/** A JSON value or an XML attribute, with its line. A member of a JSON object has the line of its name. */
export interface ValueNode {
  readonly value: string | number | boolean | null | ValueNode[] | Map<string, ValueNode>;
  readonly line: number;
  /** The content of a string or a list that was cut out before parsing. `value` is then empty. */
  readonly rawData?: RawData | undefined;
}

/**
 * A part of a Tiled file, named and nested as in TMX. JSON is converted to the same shape, so that one reader
 * serves both.
 */
export interface Element {
  readonly tag: string;
  readonly syntax: 'xml' | 'json';
  readonly at: Place;
  readonly parent: Element | undefined;
  /** Returns an attribute. In XML its value is always a string. */
  readonly get: (name: string) => ValueNode | undefined;
  readonly children: Element[];
  /** The text directly inside an XML element. It is always '' for JSON. */
  readonly text: string;
  /** The content of an XML `data` or `chunk` element, if it was cut out before parsing. */
  readonly rawData: RawData | undefined;
}

export const LAYER_TAGS: readonly string[] = ['layer', 'objectgroup', 'imagelayer', 'group'];

export function childOf(element: Element | undefined, tag: string): Element | undefined {
  return element?.children.find((child) => child.tag === tag);
}

export function childrenOf(element: Element | undefined, tag: string): Element[] {
  return element?.children.filter((child) => child.tag === tag) ?? [];
}

/** Returns every descendant of an element that passes the test, in file order. */
export function descendantsOf(element: Element, test: (element: Element) => boolean): Element[] {
  const found: Element[] = [];
  const visit = (current: Element): void => {
    for (const child of current.children) {
      if (test(child)) found.push(child);
      visit(child);
    }
  };
  visit(element);
  return found;
}

/** Returns an attribute's own line, which in JSON can be far from the start of its element. */
export function placeOfAttribute(element: Element, attribute: string): Place {
  const line = element.get(attribute)?.line;
  return line === undefined ? element.at : { file: element.at.file, line };
}

/** Describes an element for a message, in the author's terms, such as `layer "things", object 3 "chest"`. */
export function subjectOf(element: Element): string {
  const labels: string[] = [];
  let root = element;
  for (let part: Element | undefined = element; part; part = part.parent) {
    const label = labelOf(part);
    if (label !== undefined) labels.unshift(label);
    root = part;
  }
  // A long chain is shortened to its first two labels and its last three.
  if (labels.length > 6) labels.splice(2, labels.length - 5, '…');
  return labels.length > 0 ? labels.join(', ') : `the ${root.tag}`;
}

function labelOf(element: Element): string | undefined {
  const name = element.get('name')?.value;
  const id = element.get('id')?.value;
  const nameSuffix = typeof name === 'string' && name !== '' ? ` ${quote(name)}` : '';
  const idSuffix = typeof id !== 'object' && /^\d{1,10}$/.test(String(id)) ? ` ${id}` : '';
  switch (element.tag) {
    case 'layer':
    case 'imagelayer':
    case 'objectgroup':
      return element.parent?.tag === 'tile' ? undefined : `layer${nameSuffix || idSuffix}`;
    case 'group':
    case 'tileset':
    case 'property':
      return element.tag + nameSuffix;
    case 'member':
      return `property${nameSuffix}`;
    case 'objecttype':
    case 'propertytype':
      return `class${nameSuffix}`;
    case 'object':
    case 'tile':
      return element.tag + idSuffix + nameSuffix;
    default:
      return undefined;
  }
}
