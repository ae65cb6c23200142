import type { ReadFile } from '../model.ts';
import { placeOf, type Element } from '../parse/element.ts';
import { resolvePath } from '../paths.ts';
import { readText, toText } from './attributes.ts';
import { openDocument } from './documents.ts';
import type { CustomType, Reading } from './reading.ts';

/** Notes the project's classes and enums, and the object types that Tiled 1.8 keeps in a file apart. */
export async function openProject(reading: Reading, read: ReadFile, path: string): Promise<void> {
  const from = { file: path, line: 1 };
  const project = await openDocument(reading, read, { kind: 'project', path, from, what: 'the project' });
  if (!project) return;
  for (const element of project.children) {
    const isEnum = readText(reading, element, 'type', 'enum') === 'enum';
    const choices = isEnum ? (textsOf(element, 'values') ?? new Set<string>()) : undefined;
    addType(reading, element, textsOf(element, 'useAs'), choices);
  }

  const typesFile = readText(reading, project, 'objectTypesFile');
  if (typesFile === '') return;
  const types = await openDocument(reading, read, {
    kind: 'objecttypes',
    path: resolvePath(project.at.file, typesFile),
    from: placeOf(project, 'objectTypesFile'),
    what: "the project's object types",
  });
  for (const element of types?.children ?? [])
    addType(reading, element, new Set(['object', 'tile']), undefined);
}

function addType(
  reading: Reading,
  element: Element,
  uses: CustomType['uses'],
  choices: CustomType['choices'],
): void {
  const name = readText(reading, element, 'name');
  const namesakes = reading.customTypes.get(name.toLowerCase()) ?? [];
  // Tiled keeps names unique, so a few cover every use and letter case, and a lookup stays quick.
  if (name === '' || namesakes.length >= 16) return;
  reading.customTypes.set(name.toLowerCase(), [
    ...namesakes,
    { element, name, uses, choices, defaults: 'unread' },
  ]);
}

function textsOf(element: Element, name: string): Set<string> | undefined {
  const list = element.get(name)?.value;
  return Array.isArray(list) ? new Set(list.map((item) => toText(item) ?? '')) : undefined;
}
