// Keeps the classes and commands in a game's Tiled project up to date.

import { readFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import * as z from 'zod';
import { editorTypes, type EditorTypes } from '../../content/actors/editor-classes.ts';
import type { Catalogue } from '../../content/catalogue.ts';
import { warning, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import { digestOf, withSortedKeys } from '../../game/digest.ts';
import { GENERATED_LIST, GENERATED_PREFIX } from '../../tiled/generated.ts';
import { diskFiles, isWithin } from '../disk.ts';
import { errorCodeOf, writeAtomically } from '../records.ts';
import { mergeCommands, usesLauncher } from './commands.ts';
import { findProjects } from './generated-project.ts';
import { writeLauncher } from './launcher.ts';
import {
  authoredMembers,
  generatedEntries,
  mergeClasses,
  type ProjectClass,
  type ProjectMember,
} from './merge-classes.ts';
import { readObjectTypes, writeObjectTypes } from './object-types.ts';

const OBJECT_TYPES = 'objecttypes.xml';

const typeSchema = z.looseObject({
  id: z.number().optional(),
  name: z.string(),
  type: z.string().optional(),
  values: z.array(z.string()).optional(),
  members: z.array(z.looseObject({ name: z.string(), value: z.unknown().optional() })).optional(),
  useAs: z.array(z.string()).optional(),
});
const projectSchema = z.looseObject({
  commands: z
    .array(
      z.looseObject({
        name: z.string().optional(),
        command: z.string().optional(),
        arguments: z.string().optional(),
        workingDirectory: z.string().optional(),
      }),
    )
    .default([]),
  objectTypesFile: z.string().optional(),
  propertyTypes: z.array(typeSchema).default([]),
});

type CustomType = z.infer<typeof typeSchema>;

async function readText(file: string): Promise<string | undefined> {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(await readFile(file));
  } catch (thrown) {
    if (errorCodeOf(thrown) === 'ENOENT') return undefined;
    throw thrown;
  }
}

function classesIn(types: readonly CustomType[]): (CustomType & ProjectClass)[] {
  return types.flatMap((type) => (type.type === 'class' ? [{ ...type, members: type.members ?? [] }] : []));
}

/** Tiled identifies a type by its ID, so existing types keep theirs. */
function mergeTypes(
  existing: readonly CustomType[],
  { classes, lists }: EditorTypes,
  generated: ReadonlySet<string>,
): object[] {
  const enums = [
    ...[...lists].map(([name, values]) => ({ name: GENERATED_PREFIX + name, values })),
    { name: GENERATED_LIST, values: classes.flatMap(generatedEntries) },
  ].map(({ name, values }) => ({
    ...existing.find((entry) => entry.name === name),
    name,
    storageType: 'string',
    type: 'enum',
    values,
    valuesAsFlags: false,
  }));
  const merged = mergeClasses<ProjectClass & Pick<CustomType, 'id' | 'type' | 'useAs'>>(
    classesIn(existing),
    classes,
    generated,
    (name, color) => ({ name, color, members: [], type: 'class' }),
  ).map((entry) => {
    const kind = classes.find(({ name }) => name === entry.name)?.kind;
    // Tiled 1.8 drops `useAs` when it saves the project, so it is restored here.
    return kind ? { ...entry, useAs: entry.useAs ?? (kind === 'map' ? ['map'] : ['object', 'tile']) } : entry;
  });
  const others = existing.filter(
    ({ name, type }) => type !== 'class' && !enums.some((entry) => entry.name === name),
  );
  // Existing types keep their order, and new ones go last.
  const positionOf = ({ name }: { readonly name: string }): number =>
    existing.findIndex((entry) => entry.name === name) + 1 || existing.length + 1;
  let lastId = Math.max(0, ...existing.map(({ id }) => id ?? 0));
  return [...others, ...merged, ...enums]
    .toSorted((a, b) => positionOf(a) - positionOf(b))
    .map((type) => ({ ...type, id: type.id ?? ++lastId }));
}

/**
 * Returns the new text of the object types file, or undefined if it is unchanged. Newer versions of Tiled
 * replace the project's classes with these types, so they must include what the author added to the project.
 */
async function objectTypesText(
  file: string,
  project: readonly CustomType[],
  { classes }: EditorTypes,
  generated: ReadonlySet<string>,
): Promise<string | undefined> {
  const text = await readText(file);
  const existing = text === undefined ? [] : readObjectTypes(text);
  const externalMembers = (name: string): ProjectMember[] =>
    classesIn(project).flatMap((entry) => (entry.name === name ? authoredMembers(entry, generated) : []));
  const types = mergeClasses(
    existing,
    classes.filter(({ kind }) => kind !== 'map'),
    generated,
    (name, color) => ({ name, color, members: [] }),
    externalMembers,
  );
  const updatedText = writeObjectTypes(types, file);
  return `${updatedText}\n` === text?.replaceAll('\r\n', '\n') ? undefined : updatedText;
}

async function updateProject(root: string, file: string, types: EditorTypes): Promise<void> {
  const folder = dirname(file);
  const json: unknown = JSON.parse((await readText(file)) ?? '');
  const project = projectSchema.parse(json);
  const { propertyTypes } = project;
  const generated = new Set(propertyTypes.find(({ name }) => name === GENERATED_LIST)?.values);
  const isFirstTime = generated.size === 0;
  const isFromNewerTiled = 'compatibilityVersion' in project || propertyTypes.some(({ useAs }) => useAs);
  // Only Tiled 1.8 needs an object types file. It is added once, so that the author can remove it.
  const objectTypesFile = project.objectTypesFile || (isFirstTime && !isFromNewerTiled ? OBJECT_TYPES : '');
  const typesFile = resolve(folder, objectTypesFile);
  // Object types that lie outside the game may be shared with other games.
  const typesText =
    objectTypesFile !== '' && isWithin(root, typesFile)
      ? await objectTypesText(typesFile, propertyTypes, types, generated)
      : undefined;
  const updated = {
    ...project,
    ...(objectTypesFile && { objectTypesFile }),
    commands: mergeCommands(project.commands, folder, root, isFirstTime),
    propertyTypes: mergeTypes(propertyTypes, types, generated),
  };
  if (updated.commands.some(usesLauncher)) await writeLauncher(folder);
  if (typesText !== undefined) await writeAtomically(typesFile, typesText);
  // Tiled sorts the keys too, so version control shows only what has changed.
  if (digestOf(updated) !== digestOf(json))
    await writeAtomically(file, JSON.stringify(updated, withSortedKeys, 4));
}

/**
 * Updates each project next to game.json or in maps/. A project that cannot be read or written is left
 * unchanged, with a warning.
 */
export async function updateProjects(root: string, catalogue: Catalogue): Promise<Diagnostic[]> {
  if (!catalogue.hasSettingsFile) return [];
  const warnings: Diagnostic[] = [];
  for (const file of await findProjects(diskFiles(root))) {
    await updateProject(root, join(root, file), editorTypes(catalogue)).catch((thrown: unknown) => {
      const cause =
        thrown instanceof z.ZodError
          ? 'it is not as Tiled saves it'
          : (thrown as Error).message.split('\n')[0];
      warnings.push(warning({ file, line: 1 }, `Its classes could not be brought up to date: ${cause}`));
    });
  }
  return warnings;
}
