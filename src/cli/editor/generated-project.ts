// Tells whether a Tiled project has only what Halfstep generated. The loader takes nothing from such a project.

import { findFilesIn, type GameFiles } from '../../content/game-files.ts';
import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import { GENERATED_LIST, GENERATED_PREFIX } from '../../tiled/generated.ts';
import type { FoundFile } from '../../tiled/model.ts';
import { parseJson } from '../../tiled/parse/json.ts';
import { resolvePath } from '../../tiled/paths.ts';
import { mergeClasses, type ProjectClass } from './merge-classes.ts';
import { readObjectTypes } from './object-types.ts';

export interface Project {
  readonly propertyTypes?: readonly (Partial<ProjectClass> & {
    name: string;
    type?: string;
    values?: string[];
  })[];
  readonly objectTypesFile?: string;
}

export const EMPTY_PROJECT = new TextEncoder().encode(JSON.stringify({ propertyTypes: [] }));

/** A reload asks about the same two files again. */
const verdicts = new WeakMap<
  FoundFile,
  { typesPath: string; types: FoundFile | undefined; isGenerated: boolean }
>();

/** Whether Halfstep generated every type and the author has changed none. */
export function isAllGenerated(
  { propertyTypes = [] }: Project,
  objectTypes: Uint8Array | undefined,
): boolean {
  try {
    const generated = new Set(propertyTypes.find(({ name }) => name === GENERATED_LIST)?.values);
    const types = [
      ...propertyTypes.flatMap((type) =>
        type.type !== 'class' && type.name.startsWith(GENERATED_PREFIX) ? [] : { members: [], ...type },
      ),
      ...(objectTypes ? readObjectTypes(new TextDecoder().decode(objectTypes)) : []),
    ];
    return mergeClasses(types, [], generated, (name) => ({ name, members: [] })).length === 0;
  } catch {
    // The loader accepts files that Tiled would not write. Those are left to it.
    return false;
  }
}

/** A project that has anything to report, such as a missing file of object types, does not count. */
async function isGenerated(read: GameFiles['read'], path: string): Promise<boolean> {
  const file = await read(path);
  if (file === undefined) return false;
  const earlier = verdicts.get(file);
  if (earlier && earlier.types === (earlier.typesPath ? await read(earlier.typesPath) : undefined))
    return earlier.isGenerated;
  const problems: Diagnostic[] = [];
  const project = parseJson(file, problems)?.value as Project | undefined;
  if (project?.propertyTypes === undefined || problems.length > 0) return false;
  const typesPath = project.objectTypesFile ? resolvePath(path, project.objectTypesFile) : '';
  const types = typesPath ? await read(typesPath) : undefined;
  const verdict = (types?.path ?? '') === typesPath && isAllGenerated(project, types?.bytes);
  verdicts.set(file, { typesPath, types, isGenerated: verdict });
  return verdict;
}

/** Finds the projects that `play` keeps up to date: those next to game.json and in maps/. */
export async function findProjects(files: Pick<GameFiles, 'list'>): Promise<string[]> {
  return (
    await Promise.all(['', 'maps'].map((folder) => findFilesIn(files, folder, '.tiled-project', 0)))
  ).flat();
}

export async function findGeneratedProjects(files: Pick<GameFiles, 'read' | 'list'>): Promise<Set<string>> {
  const generated = new Set<string>();
  for (const path of await findProjects(files))
    if (await isGenerated(files.read, path).catch(() => false)) generated.add(path);
  return generated;
}
