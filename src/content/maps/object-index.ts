// Indexes a map's objects by ID and name, so that scripts and properties can refer to them.

import { createObjectFinder } from '../../events/named-objects.ts';
import { spotOf, type ObjectLevel } from '../../events/spots.ts';
import type { NamedObject } from '../../script/compile/scope.ts';
import { foldName } from '../../script/source.ts';
import { basicType } from '../../script/types.ts';
import { HERO_ID } from '../../world/actor.ts';
import type { MapContents } from './classify.ts';
import { objectBody } from './object-bodies.ts';

/** A map object, as a script can refer to it. */
export interface IndexedObject {
  readonly id: number;
  readonly name: string;
  /** Its actor ID, or undefined if it is not an actor. */
  readonly actor: number | undefined;
  /** Where it was placed in Tiled, packed into one number by `spotOf`. */
  readonly spot: number;
}

export interface ObjectIndex {
  /** In ID order. */
  readonly objects: readonly IndexedObject[];
  /** Keyed by folded name. If several objects share a name, its entry has no `find`. */
  readonly names: ReadonlyMap<string, NamedObject>;
}

/** Objects with these names are not indexed, since they would shadow the script language's own words. */
const RESERVED_NAMES = new Set(['', 'player', 'self', 'other', 'none']);

export function indexObjects(objects: readonly IndexedObject[]): ObjectIndex {
  const names = new Map<string, NamedObject>();
  for (const { name, actor, spot } of objects.filter((entry) => !RESERVED_NAMES.has(foldName(entry.name)))) {
    const type = actor === undefined ? 'spot' : 'actor';
    const find = actor === HERO_ID ? (): number => HERO_ID : createObjectFinder(name, type, actor ?? spot);
    names.set(foldName(name), {
      name,
      type: basicType(type),
      find: names.has(foldName(name)) ? undefined : find,
    });
  }
  return { objects, names };
}

function listObjects({ map, objects }: MapContents): IndexedObject[] {
  return objects.map((classified) => {
    const { object, role } = classified;
    const actor = role === 'player' ? HERO_ID : role === 'enemy' || role === 'event' ? object.id : undefined;
    return { id: object.id, name: object.name, actor, spot: spotOf(objectBody(map, classified)) };
  });
}

/**
 * Returns a function that builds the index on first use, since most maps made for other engines have no
 * scripts.
 */
export function lazyObjectIndex(contents: MapContents): () => ObjectIndex {
  let cached: ObjectIndex | undefined;
  return () => (cached ??= indexObjects(listObjects(contents)));
}

/**
 * Returns the spots that the hero can be sent to, by folded name. If two objects share a name, the lower ID
 * wins.
 */
export function namedSpotsOf(contents: MapContents): Map<string, number> {
  const named = { ...contents, objects: contents.objects.filter(({ object }) => object.name !== '') };
  return new Map(
    listObjects(named)
      .toReversed()
      .map(({ name, spot }) => [foldName(name), spot]),
  );
}

/** Returns the level of each object, in ID order. A map that has only the ground needs no such list. */
export function objectLevelsOf(contents: MapContents): ObjectLevel[] {
  if (contents.topElevation === 0) return [];
  return listObjects(contents).map(({ name, spot, actor }, index) => ({
    name: foldName(name),
    spot,
    isActor: actor !== undefined,
    elevation: contents.objects[index]!.elevation,
  }));
}
