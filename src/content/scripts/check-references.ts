// Checks what scripts refer to against the whole game: the places that they send the hero to, their signals, and their
// layers, tiles and terrains.

import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import { nearestName, suggest } from '../../diagnostics/suggestions.ts';
import { SURVIVED_SIGNAL } from '../../events/triggers.ts';
import { didYouMean } from '../../script/source.ts';
import type { TileIndex } from '../maps/tile-index.ts';
import { checkTiles } from './check-tiles.ts';
import { diagnoseAt, type ScriptReferences } from './references.ts';

/** The references of each map's scripts, by its path. Those of the script files are under `undefined`. */
export type GameReferences = ReadonlyMap<string | undefined, ScriptReferences>;

/** `placesOf` returns the folded names of a map's objects, or undefined if the map could not be read. */
export function checkArrivals(
  references: GameReferences,
  mapPaths: ReadonlyMap<string, string>,
  placesOf: (map: string) => readonly string[] | undefined,
): Diagnostic[] {
  return [...references.values()].flatMap(({ arrivals }) =>
    arrivals.flatMap(({ map: writtenPath, place, site }) => {
      const map = mapPaths.get(writtenPath) ?? writtenPath;
      const places = placesOf(map);
      if (places === undefined || place === '' || places.includes(place)) return [];
      const advice = suggest(place, places) || 'Add a point with that name where the hero should arrive.';
      return diagnoseAt(site, 'error', `${map} has no object named "${place}". ${advice}`);
    }),
  );
}

/**
 * Warns about signals whose sender and handler cannot meet. An unmatched signal may be meant for a map that
 * is not made yet, so it is reported only if it looks like a typo, or is handled only on another map.
 */
export function checkSignals(references: GameReferences): Diagnostic[] {
  const sent = new Set<string>();
  const handlersByName = new Map<string, Set<string | undefined>>();
  for (const [map, { signals }] of references)
    for (const { name, isHandled } of signals) {
      if (isHandled) handlersByName.set(name, (handlersByName.get(name) ?? new Set()).add(map));
      else sent.add(name);
    }
  sent.add(SURVIVED_SIGNAL);
  return [...references].flatMap(([map, { signals }]) =>
    signals.flatMap(({ name, isHandled, site }) => {
      const handlingMaps = isHandled || map === undefined ? undefined : handlersByName.get(name);
      if (handlingMaps && !handlingMaps.has(undefined) && !handlingMaps.has(map)) {
        const [first] = handlingMaps;
        const message = `A signal stays on its map, and this one is answered only on ${first}. To reach another map, set a global.`;
        return diagnoseAt(site, 'warning', message);
      }
      const counterparts = isHandled ? sent : handlersByName;
      const suggestion = !counterparts.has(name) && didYouMean(nearestName, name, counterparts.keys());
      const message = `Nothing ${isHandled ? 'sends' : 'answers'} the signal "${name}".`;
      return suggestion ? diagnoseAt(site, 'warning', message + suggestion) : [];
    }),
  );
}

/** Returns the problems of each map's scripts and of the script files, apart from their arrivals and signals. */
export function checkByOwner(
  references: GameReferences,
  tilesByMap: ReadonlyMap<string, TileIndex>,
): Map<string | undefined, Diagnostic[]> {
  const hasBrushes = [...references.values()].some(({ usesBrushes }) => usesBrushes);
  return new Map(
    [...references].map(([map, own]) => {
      const grounds = map === undefined ? [...tilesByMap.values()] : [tilesByMap.get(map)!];
      return [
        map,
        [...own.diagnostics, ...checkTiles(own, { grounds, isShared: map === undefined, hasBrushes })],
      ];
    }),
  );
}
