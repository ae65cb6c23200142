// Updates the generated classes of a Tiled project, and keeps whatever the author added or changed.

import type { EditorClass, EditorMember } from '../../content/actors/editor-classes.ts';
import { GENERATED_PREFIX, memberEntry } from '../../tiled/generated.ts';

/** A class member as a project file stores it. Keys that are not declared here are preserved. */
export interface ProjectMember {
  readonly name: string;
  readonly type?: string | undefined;
  readonly propertyType?: string | undefined;
  readonly value?: unknown;
}

export interface ProjectClass {
  readonly name: string;
  readonly color?: string | undefined;
  readonly members: readonly ProjectMember[];
}

const COLOURS: Readonly<Record<EditorClass['kind'], string>> = {
  player: '#4fb85c',
  enemy: '#e8434f',
  event: '#f5b942',
  exit: '#5fd8f0',
  room: '#a98be0',
  collision: '#a0a0a4',
  map: '#a0a0a4',
};

function toProjectMember({ name, type, list, value }: EditorMember): ProjectMember {
  return { name, ...(list && { propertyType: GENERATED_PREFIX + list }), type, value };
}

/** Returns the entries that record a class and its members as generated. */
export function generatedEntries({ name, members }: EditorClass): string[] {
  return [name, ...members.map((member) => memberEntry(name, member.name, member.value))];
}

/**
 * Returns the members that the author added or changed. `generated` holds the entries written by the last
 * update.
 */
export function authoredMembers(
  { name, members }: ProjectClass,
  generated: ReadonlySet<string>,
): ProjectMember[] {
  return members.filter((member) => !generated.has(memberEntry(name, member.name, member.value)));
}

/** Sorts members by name, as Tiled saves them. If two have the same name, the later one wins. */
function mergeMembers(...groups: readonly (readonly ProjectMember[])[]): ProjectMember[] {
  const unique = new Map(groups.flat().map((member) => [member.name.toLowerCase(), member]));
  return [...unique.values()].toSorted((a, b) => (a.name < b.name ? -1 : 1));
}

/**
 * Returns the `existing` classes with their generated members brought up to date, and any missing class added.
 * A generated class that is no longer `wanted` is dropped, unless the author has given it members.
 * `externalMembers` returns the members that the author gave a class in another file. `create` makes an empty
 * class.
 */
export function mergeClasses<Class extends ProjectClass>(
  existing: readonly Class[],
  wanted: readonly EditorClass[],
  generated: ReadonlySet<string>,
  create: (name: string, color: string) => Class,
  externalMembers: (name: string) => readonly ProjectMember[] = () => [],
): Class[] {
  const missing = wanted.filter(({ name }) => !existing.some((entry) => entry.name === name));
  return [...existing, ...missing.map((entry) => create(entry.name, COLOURS[entry.kind]))].flatMap(
    (entry) => {
      const declared = wanted.find(({ name }) => name === entry.name);
      if (declared === undefined && !generated.has(entry.name)) return [entry];
      const members = mergeMembers(
        declared?.members.map(toProjectMember) ?? [],
        externalMembers(entry.name),
        authoredMembers(entry, generated),
      );
      return declared || members.length > 0 ? [{ ...entry, members }] : [];
    },
  );
}
