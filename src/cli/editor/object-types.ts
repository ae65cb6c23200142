// The file in which Tiled 1.8 keeps the properties of objects. Later versions import it once, and forget it.

import { parseXml, XmlElement } from '@rgrove/parse-xml';
import * as z from 'zod';
import type { Member, ProjectClass } from './merge-classes.ts';

const jsonSchema = z.array(
  z.looseObject({
    name: z.string(),
    color: z.string().optional(),
    properties: z
      .array(z.looseObject({ name: z.string(), propertytype: z.string().optional(), value: z.unknown() }))
      .default([]),
  }),
);

/** A member that was read from XML goes back as it was written. */
const VERBATIM = new WeakMap<Member, string>();

export function escapeMarkup(text: string): string {
  return text.replaceAll(/[&<>"\n\r\t]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

function tag(name: string, attributes: Readonly<Record<string, unknown>>, end: string): string {
  const pairs = Object.entries(attributes).flatMap(([key, value]) =>
    typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean'
      ? [` ${key}="${escapeMarkup(String(value))}"`]
      : [],
  );
  return `<${name}${pairs.join('')}${end}`;
}

function elementsIn(holder: XmlElement | null): XmlElement[] {
  return holder?.children.filter((child) => child instanceof XmlElement) ?? [];
}

/** It throws if the text is neither of the two formats. */
export function readObjectTypes(text: string): ProjectClass[] {
  if (text.trimStart().startsWith('['))
    return jsonSchema.parse(JSON.parse(text)).map(({ properties, ...type }) => ({
      ...type,
      members: properties.map(({ propertytype, ...member }) => ({ ...member, propertyType: propertytype })),
    }));
  const { root } = parseXml(text, { includeOffsets: true });
  if (root?.name !== 'objecttypes') throw new Error('it is not a file of object types');
  return elementsIn(root).map((type) => ({
    name: type.attributes['name'] ?? '',
    color: type.attributes['color'],
    members: elementsIn(type).map(({ attributes: { name = '', default: value = '' }, start, end }) => {
      const member = { name, value };
      VERBATIM.set(member, text.slice(start, end));
      return member;
    }),
  }));
}

export function writeObjectTypes(types: readonly ProjectClass[], path: string): string {
  if (/\.json$/i.test(path)) {
    const listed = types.map(({ members, ...type }) => ({
      ...type,
      properties: members.map(({ propertyType, ...member }) => ({ ...member, propertytype: propertyType })),
    }));
    return JSON.stringify(listed, undefined, 4);
  }
  const line = (member: Member): string => {
    const { name, type, propertyType: propertytype, value } = member;
    return `  ${VERBATIM.get(member) ?? tag('property', { name, type, propertytype, default: value }, '/>')}`;
  };
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<objecttypes>',
    ...types.flatMap(({ name, color, members }) =>
      members.length === 0
        ? [` ${tag('objecttype', { name, color }, '/>')}`]
        : [` ${tag('objecttype', { name, color }, '>')}`, ...members.map(line), ' </objecttype>'],
    ),
    '</objecttypes>',
  ].join('\n');
}
