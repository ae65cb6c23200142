// Resolves where each exit leads, and which maps touch in a Tiled world. It needs only the maps' summaries.

import { error, warning, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import { suggest } from '../../diagnostics/suggestions.ts';
import type { Destination, Neighbour } from '../../game/game.ts';
import { overlaps } from '../../world/actor.ts';
import { objectNamedBy } from '../actors/place-actors.ts';
import type { MapLinks } from '../game-index.ts';
import { closedDestination, closedEdges, type BrokenMaps, type WorldMember } from './broken-maps.ts';
import type { MapSet } from './load-maps.ts';
import type { BuiltSummary, ExitSummary } from './map-summary.ts';
import { bodyAround, type BodySize } from '../maps/object-bodies.ts';

export interface Linking {
  /** It holds no broken map. */
  readonly mapSet: MapSet;
  /** Given if the ways that cannot be taken are to be closed. Otherwise they are left out. */
  readonly broken: BrokenMaps | undefined;
  readonly hero: BodySize;
  readonly diagnostics: Diagnostic[];
}

/** Returns where an exit leads on `map`, or the error that keeps it from leading there. */
function findDestination(
  { hero, diagnostics }: Linking,
  [map, target]: readonly [string, BuiltSummary],
  { label, at, to, isTouchable }: ExitSummary,
  staysOnMap: boolean,
): Destination | Diagnostic {
  const diagnose = (create: typeof error, message: string): Diagnostic =>
    create(to?.at ?? at, `${label}: ${message}`);
  if (!isTouchable) {
    const message =
      "the hero's centre cannot touch it, since it is in a wall or off the map. Stretch it half a tile onto open ground.";
    diagnostics.push(warning(at, `${label}: ${message}`));
  }
  // An object reference is valid only within one map, since Tiled cannot refer to an object on another.
  if (to !== undefined && to.type !== 'string' && to.type !== 'int' && (to.type !== 'object' || !staysOnMap))
    return diagnose(error, `the property "${to.name}" must be a string: the name of an object in ${map}.`);
  const named = to && objectNamedBy(target, to);
  if (to !== undefined && named === undefined) {
    const names = new Set(target.objects.map(({ object }) => object.name).filter((name) => name !== ''));
    const advice =
      suggest(String(to.value), [...names]) || 'Add a point with that name where the hero should arrive.';
    return diagnose(error, `${map} has no object named "${to.value}". ${advice}`);
  }
  if (to === undefined && !target.hero.isPlaced) {
    const message = `${map} has no player, so the hero arrives on open ground. Name an object there in a "to" property.`;
    diagnostics.push(diagnose(warning, message));
  }
  const { centre, elevation } = named ?? target.hero;
  if (!target.hasRoom[elevation])
    return diagnose(error, `${map} has no room for the hero. Clear some ground there.`);
  const { cellX, cellY } = bodyAround(centre, hero);
  return { map, cellX, cellY, ...(elevation > 0 && { elevation }) };
}

function linkExit(linking: Linking, from: string, exit: ExitSummary): Destination | undefined {
  const { mapSet, broken, diagnostics } = linking;
  const map = exit.map ? (mapSet.canonicalPaths.get(exit.map.path) ?? exit.map.path) : from;
  const target = mapSet.maps.get(map)?.built;
  // If the map could not be read, that has been reported already.
  if (target === undefined) return broken?.has(map) ? closedDestination(map, broken.get(map)!) : undefined;
  const result = findDestination(linking, [map, target], exit, map === from);
  if (!('message' in result)) return result;
  diagnostics.push(result);
  return broken && closedDestination(map, result);
}

/** Returns the maps that touch this one in a world, with their bounds in this map's cells. */
function neighboursOf(members: readonly WorldMember[], own: WorldMember): Neighbour[] {
  const { columns, rows, description } = own.built!;
  const ownScale = description.scale;
  const toCellsX = (pixels: number): number => Math.round((2 * pixels) / ownScale.tileWidth);
  const toCellsY = (pixels: number): number => Math.round((2 * pixels) / ownScale.tileHeight);
  const neighbours = [];
  for (const { map, entry, built } of members) {
    if (built === undefined || map === own.map) continue;
    const { scale } = built.description;
    const neighbour = {
      map,
      cellX: toCellsX(entry.x + scale.originX - own.entry.x - ownScale.originX),
      cellY: toCellsY(entry.y + scale.originY - own.entry.y - ownScale.originY),
      widthCells: toCellsX((built.columns * scale.tileWidth) / 2),
      heightCells: toCellsY((built.rows * scale.tileHeight) / 2),
    };
    // The maps touch if the other overlaps this one grown by a cell on each side.
    if (overlaps(neighbour, -1, -1, columns + 2, rows + 2)) neighbours.push(neighbour);
  }
  return neighbours;
}

export function linkMaps(linking: Linking): Map<string, MapLinks> {
  const { mapSet, broken, hero } = linking;
  const worlds = mapSet.worlds.map((world) =>
    world.map((entry): WorldMember => {
      const map = mapSet.canonicalPaths.get(entry.path) ?? entry.path;
      return { map, entry, built: mapSet.maps.get(map)?.built };
    }),
  );
  return new Map(
    [...mapSet.maps].map(([path, { built }]) => {
      const places = worlds.flatMap((members) => {
        const own = members.find(({ map }) => map === path);
        return own ? { members, own } : [];
      });
      const edges = broken?.size
        ? places.flatMap(({ members, own }) => closedEdges(members, own, broken, hero))
        : [];
      const links: MapLinks = {
        exits: built.exits.flatMap((exit) => {
          const to = linkExit(linking, path, exit);
          return to ? { id: exit.id, to } : [];
        }),
        neighbours: places.flatMap(({ members, own }) => neighboursOf(members, own)),
        // They have negative IDs, since they are not objects.
        ...(edges.length > 0 && { closedEdges: edges.map((edge, n) => ({ ...edge, id: -1 - n })) }),
      };
      return [path, links];
    }),
  );
}
