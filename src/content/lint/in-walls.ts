// Arrivals and walkers that have been put in a wall. The loader itself speaks of the hero and of enemies.

import { warning, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import { spotOf, spotX, spotY } from '../../events/spots.ts';
import { foldName } from '../../script/source.ts';
import { isWalkable, stopsFeet, type Terrain } from '../../world/terrain.ts';
import { objectNamedBy } from '../actors/place-actors.ts';
import type { Content } from '../content.ts';
import { bodyOf } from '../maps/bodies.ts';
import { objectLabel } from '../maps/object-label.ts';
import { scriptArrivals } from '../scripts/check-scripts.ts';
import { doesItself, WALKS, type Deeds } from './commands-used.ts';

/** A point that is only near a wall moves the hero by half a tile, which does no harm. */
function isInWall(terrain: Terrain, spot: number): boolean {
  const [x, y] = [spotX(spot), spotY(spot)];
  return [0, 1].every((up) => [0, 1].every((left) => stopsFeet(terrain, x - left, y - up)));
}

function complaint(place: string, map: string): string {
  return `leads into a wall: "${place}" in ${map} is on blocked ground, so the hero arrives on whatever open ground is nearest. Move it there.`;
}

export function findArrivalsInWalls({ data, maps, catalogue }: Content): Diagnostic[] {
  const byExit = [...maps].flatMap(([home, { doorways }]) =>
    doorways.flatMap(({ source: { object }, map: named, to }) => {
      const map = named ? data.mapPaths.get(named.path)! : home;
      const { contents, terrain } = maps.get(map)!;
      const target = to && objectNamedBy(contents, to);
      if (!target || !isInWall(terrain, spotOf(bodyOf(contents.map, target)))) return [];
      return [
        warning(
          to.at,
          `${objectLabel(object)}: it ${complaint(target.object.name || String(target.object.id), map)}`,
        ),
      ];
    }),
  );
  const byScript = scriptArrivals(catalogue.scripts).flatMap(({ map: spelling, place, tell }) => {
    const map = data.mapPaths.get(spelling) ?? spelling;
    const level = data.levels.get(map);
    const spot = level?.places.get(place);
    return spot !== undefined && isInWall(level!.terrain, spot)
      ? [tell('warning', `This ${complaint(place, map)}`)]
      : [];
  });
  return [...byExit, ...byScript];
}

/** A sign or a torch belongs on a wall, so only an event that is meant to walk is mentioned. */
export function findWalkersInWalls({ maps }: Content, deeds: Deeds): Diagnostic[] {
  return [...maps.values()].flatMap(({ events, terrain }) =>
    events.flatMap(({ spec: { role, cellX, cellY, widthCells, heightCells }, source, scripted }) => {
      const uses = deeds(scripted?.script);
      const isStuck =
        role === 'prop' &&
        doesItself(uses, WALKS) &&
        !doesItself(uses, ['place']) &&
        !isWalkable(terrain, cellX, cellY, widthCells, heightCells);
      const message = `${objectLabel(source!.object)}: it overlaps a wall, so it can never take a step. Move it onto open ground.`;
      return isStuck ? [warning(source!.object.at, message)] : [];
    }),
  );
}

/** With any of these, a door leads away, or a script may take away the wall as it opens. */
const WAYS_ON = ['map', 'to', 'opens_on', 'script'];

export function findDoorsInWalls({ data, maps }: Content): Diagnostic[] {
  const door = data.program.classes.get('door');
  return [...maps.values()].flatMap(({ events, terrain }) =>
    events.flatMap(({ spec, source, scripted }) => {
      if (door === undefined || scripted?.script !== door || !isInWall(terrain, spotOf(spec))) return [];
      const { object } = source!;
      if (object.properties.some(({ name, value }) => WAYS_ON.includes(foldName(name)) && value)) return [];
      const message = `${objectLabel(object)}: it opens onto the wall that it stands in. Paint floor under it, or give it a "map" or a "to".`;
      return [warning(object.at, message)];
    }),
  );
}
