// Assigns the IDs of a map's layers and objects.

import { descendantsOf, LAYER_TAGS, subjectOf, type Element } from '../parse/element.ts';
import { readInteger, toNumber } from './attributes.ts';
import { reportWarning, type ReadContext } from './context.ts';

/** A next-ID counter must be below this, which leaves room for new IDs within 32 bits. */
const NEXT_ID_LIMIT = 2 ** 30;

/**
 * Returns the ID of every layer and object. Those without an ID, as in old files, get the next free ones in file
 * order. So does an object whose ID an earlier one has, since Tiled resolves a reference to the first.
 */
export function assignIds(context: ReadContext, map: Element): Map<Element, number> {
  const layers = descendantsOf(map, ({ tag, parent }) => LAYER_TAGS.includes(tag) && parent?.tag !== 'tile');
  const objects = layers.flatMap(({ children }) => children.filter(({ tag }) => tag === 'object'));
  const ids = new Map<Element, number>();
  numberElements(context, layers, nextIdOf(map, 'nextlayerid'), ids);
  let freeId = numberElements(context, objects, nextIdOf(map, 'nextobjectid'), ids);

  const owners = new Map<number | undefined, Element>();
  for (const object of objects) {
    const owner = owners.get(ids.get(object));
    if (!owner) owners.set(ids.get(object), object);
    else {
      ids.set(object, freeId);
      const message = `its ID is also that of ${subjectOf(owner)}, on line ${owner.at.line}, so it is given the ID ${freeId++}. Cut it and paste it back in Tiled, which gives it a lasting one.`;
      reportWarning(context, object, message, 'id');
    }
  }
  return ids;
}

/** Reads the map's next-ID counter. It only says where to start numbering, so an invalid one is not an error. */
function nextIdOf(map: Element, name: string): number {
  const node = map.get(name);
  const nextId = (node && toNumber(node)) ?? 1;
  return Number.isInteger(nextId) && nextId > 0 && nextId < NEXT_ID_LIMIT ? nextId : 1;
}

/** Returns the next ID that is still free. */
function numberElements(
  context: ReadContext,
  elements: readonly Element[],
  firstId: number,
  ids: Map<Element, number>,
): number {
  const savedIds = elements.map((element) => readInteger(context, element, 'id', 0) ?? 0);
  let nextId = savedIds.reduce((firstFree, id) => Math.max(firstFree, id + 1), firstId);
  elements.forEach((element, i) => ids.set(element, savedIds[i] || nextId++));
  return nextId;
}
