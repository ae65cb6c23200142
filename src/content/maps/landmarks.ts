// The objects of a map, as scripts can refer to them.

import { objectFinder } from '../../events/names.ts';
import { spotOf } from '../../events/spots.ts';
import type { Landmark } from '../../script/compile/scope.ts';
import { foldName } from '../../script/source.ts';
import { HERO_ID } from '../../world/actor.ts';
import { bodyOf } from './bodies.ts';
import type { MapContents } from './classify.ts';

/** An object: the actor that it is, if any, and where it was placed. */
export interface Mark {
  readonly id: number;
  readonly name: string;
  readonly actor: number | undefined;
  readonly spot: number;
}

export interface Landmarks {
  /** In ID order. */
  readonly marks: readonly Mark[];
  /** By folded name. */
  readonly names: ReadonlyMap<string, Landmark>;
}

/** An object with one of these names would hide the word from its map's scripts. */
const KEPT_WORDS = new Set(['', 'player', 'self', 'other', 'none']);

export function nameMarks(marks: readonly Mark[]): Landmarks {
  const names = new Map<string, Landmark>();
  for (const { name, actor, spot } of marks.filter((mark) => !KEPT_WORDS.has(foldName(mark.name)))) {
    const type = actor === undefined ? 'spot' : 'actor';
    const find = actor === HERO_ID ? (): number => HERO_ID : objectFinder(name, type, actor ?? spot);
    names.set(foldName(name), { name, type, find: names.has(foldName(name)) ? undefined : find });
  }
  return { marks, names };
}

function marksOf({ map, objects }: MapContents): Mark[] {
  return objects.map((surveyed) => {
    const { object, role } = surveyed;
    const actor = role === 'player' ? HERO_ID : role === 'enemy' || role === 'event' ? object.id : undefined;
    return { id: object.id, name: object.name, actor, spot: spotOf(bodyOf(map, surveyed)) };
  });
}

/** They are worked out when first asked for, since most maps of other engines have no script. */
export function landmarksOf(contents: MapContents): () => Landmarks {
  let known: Landmarks | undefined;
  return () => (known ??= nameMarks(marksOf(contents)));
}

/** Where the hero can be sent. Of two objects with one name, it is the one with the lower ID. */
export function placesOf(contents: MapContents): Map<string, number> {
  const named = { ...contents, objects: contents.objects.filter(({ object }) => object.name !== '') };
  return new Map(
    marksOf(named)
      .toReversed()
      .map(({ name, spot }) => [foldName(name), spot]),
  );
}
