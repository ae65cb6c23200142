// Brings the generated classes of a Tiled project up to date, and keeps whatever its author added or changed.

import type { EditorClass, EditorMember } from '../../content/actors/editor-classes.ts';
import { GENERATED_PREFIX, memberEntry } from '../../tiled/generated.ts';

/** As a project holds it. Keys that are not named here are carried along. */
export interface Member {
  readonly name: string;
  readonly type?: string | undefined;
  readonly propertyType?: string | undefined;
  readonly value?: unknown;
}

export interface ProjectClass {
  readonly name: string;
  readonly color?: string | undefined;
  readonly members: readonly Member[];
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

function memberOf({ name, type, list, value }: EditorMember): Member {
  return { name, ...(list && { propertyType: GENERATED_PREFIX + list }), type, value };
}

export function entriesOf({ name, members }: EditorClass): string[] {
  return [name, ...members.map((member) => memberEntry(name, member.name, member.value))];
}

/** `generated` is what was written the last time. */
export function authoredIn({ name, members }: ProjectClass, generated: ReadonlySet<string>): Member[] {
  return members.filter((member) => !generated.has(memberEntry(name, member.name, member.value)));
}

/** In order of name, as Tiled saves them. Of two with one name, the later counts. */
function membersOf(...groups: readonly (readonly Member[])[]): Member[] {
  const unique = new Map(groups.flat().map((member) => [member.name.toLowerCase(), member]));
  return [...unique.values()].toSorted((a, b) => (a.name < b.name ? -1 : 1));
}

/** `borrowed` gives the author's members of a class from another file, and `create` makes an empty class. */
export function mergeClasses<Class extends ProjectClass>(
  present: readonly Class[],
  wanted: readonly EditorClass[],
  generated: ReadonlySet<string>,
  create: (name: string, color: string) => Class,
  borrowed: (name: string) => readonly Member[] = () => [],
): Class[] {
  const missing = wanted.filter(({ name }) => !present.some((one) => one.name === name));
  return [...present, ...missing.map((one) => create(one.name, COLOURS[one.kind]))].flatMap((one) => {
    const declared = wanted.find(({ name }) => name === one.name);
    if (declared === undefined && !generated.has(one.name)) return [one];
    const members = membersOf(
      declared?.members.map(memberOf) ?? [],
      borrowed(one.name),
      authoredIn(one, generated),
    );
    return declared || members.length > 0 ? [{ ...one, members }] : [];
  });
}
