// Lint checks for arrival points, walking events and doors placed in walls. The loader itself checks the hero
// and enemies.

import { terrainAt } from '../../combat/elevation.ts';
import { warning, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import { arrivalElevation } from '../../events/commands/elevations.ts';
import { spotOf, spotX, spotY } from '../../events/spots.ts';
import { foldName } from '../../script/source.ts';
import { blocksWalking, isWalkable, type Terrain } from '../../world/terrain.ts';
import { objectNamedBy } from '../actors/place-actors.ts';
import type { Content } from '../content.ts';
import { objectBody } from '../maps/object-bodies.ts';
import { objectLabel } from '../maps/object-label.ts';
import { scriptArrivals } from '../scripts/check-scripts.ts';
import { usesOnSelf, WALK_COMMANDS, type CommandsUsed } from './commands-used.ts';
import { withSlopesOpen } from './side-marks.ts';

/**
 * Returns whether all four cells around a spot are blocked. A spot that is only near a wall moves the hero by
 * half a tile, which is harmless.
 */
function isInWall(loaded: Terrain, spot: number): boolean {
  const terrain = withSlopesOpen(loaded);
  const [x, y] = [spotX(spot), spotY(spot)];
  return [0, 1].every((up) => [0, 1].every((left) => blocksWalking(terrain, x - left, y - up)));
}

function arrivalMessage(place: string, map: string): string {
  return `leads into a wall: "${place}" in ${map} is on blocked ground, so the hero arrives on whatever open ground is nearest. Move it there.`;
}

export function findArrivalsInWalls({ data, maps, catalogue }: Content): Diagnostic[] {
  const fromExits = [...maps].flatMap(([sourceMap, { exits }]) =>
    exits.flatMap(({ source: { object }, map: destination, to }) => {
      const map = destination ? data.mapPaths.get(destination.path)! : sourceMap;
      const loadedMap = maps.get(map)!;
      const { contents } = loadedMap;
      const target = to && objectNamedBy(contents, to);
      if (
        !target ||
        !isInWall(terrainAt(loadedMap, target.elevation)!, spotOf(objectBody(contents.map, target)))
      )
        return [];
      return [
        warning(
          to.at,
          `${objectLabel(object)}: it ${arrivalMessage(target.object.name || String(target.object.id), map)}`,
        ),
      ];
    }),
  );
  const fromScripts = scriptArrivals(catalogue.scripts).flatMap(({ map: writtenPath, place, diagnose }) => {
    const map = data.mapPaths.get(writtenPath) ?? writtenPath;
    const level = data.levels.get(map);
    const spot = level?.places.get(place);
    return spot !== undefined && isInWall(terrainAt(level!, arrivalElevation(level!, place))!, spot)
      ? [diagnose('warning', `This ${arrivalMessage(place, map)}`)]
      : [];
  });
  return [...fromExits, ...fromScripts];
}

/** A sign or a torch belongs on a wall, so this warns only about events whose scripts walk. */
export function findWalkersInWalls({ maps }: Content, commandsUsed: CommandsUsed): Diagnostic[] {
  return [...maps.values()].flatMap(({ events, terrain }) =>
    events.flatMap(
      ({ spec: { role, cellX, cellY, widthCells, heightCells, elevation }, source, scripted }) => {
        const uses = commandsUsed(scripted?.script);
        const isStuck =
          role === 'prop' &&
          usesOnSelf(uses, WALK_COMMANDS) &&
          !usesOnSelf(uses, ['place']) &&
          !isWalkable(
            withSlopesOpen(terrainAt({ terrain }, elevation)!),
            cellX,
            cellY,
            widthCells,
            heightCells,
          );
        const message = `${objectLabel(source!.object)}: it overlaps a wall, so it can never take a step. Move it onto open ground.`;
        return isStuck ? [warning(source!.object.at, message)] : [];
      },
    ),
  );
}

/**
 * A door with any of these properties leads elsewhere, or may have a script that removes the wall as it
 * opens.
 */
const EXEMPTING_PROPERTIES = ['map', 'to', 'opens_on', 'script'];

export function findDoorsInWalls({ data, maps }: Content): Diagnostic[] {
  const door = data.program.classes.get('door');
  return [...maps.values()].flatMap(({ events, terrain }) =>
    events.flatMap(({ spec, source, scripted }) => {
      if (
        door === undefined ||
        scripted?.script !== door ||
        !isInWall(terrainAt({ terrain }, spec.elevation)!, spotOf(spec))
      )
        return [];
      const { object } = source!;
      if (object.properties.some(({ name, value }) => EXEMPTING_PROPERTIES.includes(foldName(name)) && value))
        return [];
      const message = `${objectLabel(object)}: it opens onto the wall that it stands in. Paint floor under it, or give it a "map" or a "to".`;
      return [warning(object.at, message)];
    }),
  );
}
