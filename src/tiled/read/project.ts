// Reads the custom types (classes and enums) of a .tiled-project file.

import { warning } from '../../diagnostics/diagnostic.ts';
import type { ReadFile } from '../model.ts';
import { placeOfAttribute, type Element } from '../parse/element.ts';
import { resolvePath } from '../paths.ts';
import { addDiagnostic, quotePath } from '../report.ts';
import { readBoolean, readText, toText } from './attributes.ts';
import type { CustomType, ReadContext } from './context.ts';
import { openDocument } from './documents.ts';
import { isMissing } from './files.ts';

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
    const useAs = textsOf(element, 'useAs');
    addType(
      context,
      element,
      useAs && new Set(useAs),
      isEnum ? (textsOf(element, 'values') ?? []) : undefined,
    );
  }

  const typesFile = readText(context, project, 'objectTypesFile');
  if (typesFile === '') return;
  const typesPath = resolvePath(project.at.file, typesFile);
  const namedAt = placeOfAttribute(project, 'objectTypesFile');
  if (await isMissing(read, typesPath)) {
    const message = `There is no file ${quotePath(typesPath)}, so objects get no defaults from the project's object types. Put the file back. In a game, "halfstep play" writes it again.`;
    return addDiagnostic(context.diagnostics, warning(namedAt, message));
  }
  const types = await openDocument(context, read, {
    kind: 'objecttypes',
    path: typesPath,
    from: namedAt,
    what: "the project's object types",
  });
  for (const element of types?.children ?? [])
    addType(context, element, new Set(['object', 'tile']), undefined);
}

function addType(
  context: ReadContext,
  element: Element,
  useAs: CustomType['useAs'],
  enumList: readonly string[] | undefined,
): void {
  const name = readText(context, element, 'name');
  const sameName = context.customTypes.get(name.toLowerCase()) ?? [];
  if (name === '' || sameName.length >= MAX_TYPES_PER_NAME) return;
  context.customTypes.set(name.toLowerCase(), [
    ...sameName,
    {
      element,
      name,
      useAs,
      enumValues: enumList && new Set(enumList),
      enumList: enumList ?? [],
      isFlags: readBoolean(context, element, 'valuesAsFlags'),
      defaults: 'unread',
    },
  ]);
}

function textsOf(element: Element, name: string): string[] | undefined {
  const list = element.get(name)?.value;
  return Array.isArray(list) ? list.map((item) => toText(item) ?? '') : undefined;
}
