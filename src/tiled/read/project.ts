// Reads the custom types (classes and enums) of a .tiled-project file.

import type { ReadFile } from '../model.ts';
import { placeOfAttribute, type Element } from '../parse/element.ts';
import { resolvePath } from '../paths.ts';
import { readText, toText } from './attributes.ts';
import type { CustomType, ReadContext } from './context.ts';
import { openDocument } from './documents.ts';

/** Tiled keeps names unique, so this many cover every use and letter case. The limit keeps lookups quick. */
const MAX_TYPES_PER_NAME = 16;

/**
 * Adds the project's classes and enums to the context, along with the object types that Tiled 1.8 keeps in a
 * separate file.
 */
export async function openProject(context: ReadContext, read: ReadFile, path: string): Promise<void> {
  const from = { file: path, line: 1 };
  const project = await openDocument(context, read, { kind: 'project', path, from, what: 'the project' });
  if (!project) return;
  for (const element of project.children) {
    const isEnum = readText(context, element, 'type', 'enum') === 'enum';
    const enumValues = isEnum ? (textsOf(element, 'values') ?? new Set<string>()) : undefined;
    addType(context, element, textsOf(element, 'useAs'), enumValues);
  }

  const typesFile = readText(context, project, 'objectTypesFile');
  if (typesFile === '') return;
  const types = await openDocument(context, read, {
    kind: 'objecttypes',
    path: resolvePath(project.at.file, typesFile),
    from: placeOfAttribute(project, 'objectTypesFile'),
    what: "the project's object types",
  });
  for (const element of types?.children ?? [])
    addType(context, element, new Set(['object', 'tile']), undefined);
}

function addType(
  context: ReadContext,
  element: Element,
  useAs: CustomType['useAs'],
  enumValues: CustomType['enumValues'],
): void {
  const name = readText(context, element, 'name');
  const sameName = context.customTypes.get(name.toLowerCase()) ?? [];
  if (name === '' || sameName.length >= MAX_TYPES_PER_NAME) return;
  context.customTypes.set(name.toLowerCase(), [
    ...sameName,
    { element, name, useAs, enumValues, defaults: 'unread' },
  ]);
}

function textsOf(element: Element, name: string): Set<string> | undefined {
  const list = element.get(name)?.value;
  return Array.isArray(list) ? new Set(list.map((item) => toText(item) ?? '')) : undefined;
}
