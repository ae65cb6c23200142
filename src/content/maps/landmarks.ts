// Indexes a map's objects by ID and name, so that scripts and properties can refer to them.

import { objectFinder } from '../../events/names.ts';
import { spotOf } from '../../events/spots.ts';
import type { Landmark } from '../../script/compile/scope.ts';
import { foldName } from '../../script/source.ts';
import { HERO_ID } from '../../world/actor.ts';
import { bodyOf } from './bodies.ts';
import type { MapContents } from './classify.ts';

/** A map object, as a script can refer to it. */
export interface Mark {
  readonly id: number;
  readonly name: string;
  /** Its actor ID, or undefined if it is not an actor. */
  readonly actor: number | undefined;
  /** Where it was placed in Tiled. */
  readonly spot: number;
}

export interface Landmarks {
  /** In ID order. */
  readonly marks: readonly Mark[];
  /** Keyed by folded name. If several objects share a name, its entry has no `find`. */
  readonly names: ReadonlyMap<string, Landmark>;
}

/** Objects with these names are not indexed, since they would shadow the script language's own words. */
const RESERVED_NAMES = new Set(['', 'player', 'self', 'other', 'none']);

export function nameMarks(objects: readonly Mark[]): Landmarks {
  const names = new Map<string, Landmark>();
  for (const { name, actor, spot } of objects.filter((entry) => !RESERVED_NAMES.has(foldName(entry.name)))) {
    const type = actor === undefined ? 'spot' : 'actor';
    const find = actor === HERO_ID ? (): number => HERO_ID : objectFinder(name, type, actor ?? spot);
    names.set(foldName(name), { name, type, find: names.has(foldName(name)) ? undefined : find });
  }
  return { marks: objects, names };
}

function listObjects({ map, objects }: MapContents): Mark[] {
  return objects.map((classified) => {
    const { object, role } = classified;
    const actor = role === 'player' ? HERO_ID : role === 'enemy' || role === 'event' ? object.id : undefined;
    return { id: object.id, name: object.name, actor, spot: spotOf(bodyOf(map, classified)) };
  });
}

/**
 * Returns a function that builds the index on first use, since most maps made for other engines have no
 * scripts.
 */
export function landmarksOf(contents: MapContents): () => Landmarks {
  let cached: Landmarks | undefined;
  return () => (cached ??= nameMarks(listObjects(contents)));
}

/**
 * Returns the spots that the hero can be sent to, by folded name. If two objects share a name, the lower ID
 * wins.
 */
export function placesOf(contents: MapContents): Map<string, number> {
  const named = { ...contents, objects: contents.objects.filter(({ object }) => object.name !== '') };
  return new Map(
    listObjects(named)
      .toReversed()
      .map(({ name, spot }) => [foldName(name), spot]),
  );
}
