// Reads and writes the object types file, where Tiled 1.8 keeps the properties of objects. Later versions
// import it once and then ignore it.

import { parseXml, XmlElement } from '@rgrove/parse-xml';
import * as z from 'zod';
import type { ProjectClass, ProjectMember } from './merge-classes.ts';

const jsonSchema = z.array(
  z.looseObject({
    name: z.string(),
    color: z.string().optional(),
    properties: z
      .array(z.looseObject({ name: z.string(), propertytype: z.string().optional(), value: z.unknown() }))
      .default([]),
  }),
);

/** The source text of each member that was read from XML, so that it is written back unchanged. */
const originalXml = new WeakMap<ProjectMember, string>();

export function escapeMarkup(text: string): string {
  return text.replaceAll(/[&<>"\n\r\t]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function formatTag(name: string, attributes: Readonly<Record<string, unknown>>, end: string): string {
  const pairs = Object.entries(attributes).flatMap(([key, value]) =>
    typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean'
      ? [` ${key}="${escapeMarkup(String(value))}"`]
      : [],
  );
  return `<${name}${pairs.join('')}${end}`;
}

function childElements(parent: XmlElement | null): XmlElement[] {
  return parent?.children.filter((child) => child instanceof XmlElement) ?? [];
}

/** Parses either the JSON or the XML format, and throws if the text is neither. */
export function readObjectTypes(text: string): ProjectClass[] {
  if (text.trimStart().startsWith('['))
    return jsonSchema.parse(JSON.parse(text)).map(({ properties, ...type }) => ({
      ...type,
      members: properties.map(({ propertytype, ...member }) => ({ ...member, propertyType: propertytype })),
    }));
  const { root } = parseXml(text, { includeOffsets: true });
  if (root?.name !== 'objecttypes') throw new Error('it is not a file of object types');
  return childElements(root).map((type) => ({
    name: type.attributes['name'] ?? '',
    color: type.attributes['color'],
    members: childElements(type).map(({ attributes: { name = '', default: value = '' }, start, end }) => {
      const member = { name, value };
      originalXml.set(member, text.slice(start, end));
      return member;
    }),
  }));
}

export function writeObjectTypes(types: readonly ProjectClass[], path: string): string {
  if (/\.json$/i.test(path)) {
    const jsonTypes = types.map(({ members, ...type }) => ({
      ...type,
      properties: members.map(({ propertyType, ...member }) => ({ ...member, propertytype: propertyType })),
    }));
    return JSON.stringify(jsonTypes, undefined, 4);
  }
  const memberLine = (member: ProjectMember): string => {
    const { name, type, propertyType: propertytype, value } = member;
    return `  ${originalXml.get(member) ?? formatTag('property', { name, type, propertytype, default: value }, '/>')}`;
  };
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<objecttypes>',
    ...types.flatMap(({ name, color, members }) =>
      members.length === 0
        ? [` ${formatTag('objecttype', { name, color }, '/>')}`]
        : [` ${formatTag('objecttype', { name, color }, '>')}`, ...members.map(memberLine), ' </objecttype>'],
    ),
    '</objecttypes>',
  ].join('\n');
}
