// Lint checks for height levels that would not work as they were drawn.

import { warning, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import { FOUR_DIRECTIONS } from '../../geometry/directions.ts';
import type { Described } from '../../tiled/model.ts';
import { covers } from '../../world/actor.ts';
import { DECK, floorsOf, floorUnder, NO_FLOOR, RAMP, type FloorTerrain } from '../../world/floors.ts';
import { blocksWalking, isWalkable } from '../../world/terrain.ts';
import type { Content } from '../content.ts';
import { hasRamp, isRampObject, layerElevation, readElevation } from '../maps/elevations.ts';
import type { LoadedMap } from '../maps/loaded-map.ts';
import { objectArea } from '../maps/object-bodies.ts';
import { objectLabel } from '../maps/object-label.ts';

/** Ramp cells that touch each other. */
interface Ramp {
  readonly firstCell: number;
  /** The kinds of floor that can be walked to from it. */
  readonly leadsTo: number;
}

function findRamps(terrain: FloorTerrain): Ramp[] {
  const { columns, floor = new Uint8Array() } = terrain;
  const ramps: Ramp[] = [];
  const seen = new Set<number>();
  for (let firstCell = floor.indexOf(RAMP); firstCell >= 0; firstCell = floor.indexOf(RAMP, firstCell + 1)) {
    if (seen.has(firstCell)) continue;
    const cells = new Set([firstCell]);
    let leadsTo = 0;
    for (const cell of cells) {
      seen.add(cell);
      const [x, y] = [cell % columns, Math.floor(cell / columns)];
      for (const { x: dx, y: dy } of FOUR_DIRECTIONS) {
        const next = cell + dy * columns + dx;
        if (x + dx >= 0 && x + dx < columns && floor[next] === RAMP) cells.add(next);
        const [width, height] = [1 + Math.abs(dx), 1 + Math.abs(dy)];
        if (isWalkable(terrain, x + Math.min(dx, 0), y + Math.min(dy, 0), width, height))
          leadsTo |= floor[next]!;
      }
    }
    ramps.push({ firstCell, leadsTo });
  }
  return ramps;
}

/** Returns the object or the layer that makes a cell a ramp, with its name for a message. */
function findRampSource({ contents }: LoadedMap, cellX: number, cellY: number): [Described, string] {
  const { map, objects, layers } = contents;
  const found = objects.find((classified) => {
    const area = isRampObject(map, classified.object) && objectArea(map, classified);
    return area && covers(area, cellX, cellY);
  });
  if (found) return [found.object, objectLabel(found.object)];
  const candidates = layers.map(({ layer }) => layer).filter((layer) => hasRamp(map, layer));
  const layer = candidates.find(({ kind }) => kind === 'tiles') ?? candidates[0]!;
  return [layer, `Layer "${layer.name}"`];
}

function checkRamps(loadedMap: LoadedMap): Diagnostic[] {
  const { map, layers } = loadedMap.contents;
  return floorsOf(loadedMap.terrain).flatMap((terrain, level) => {
    if (level === 0) return [];
    const ramps = findRamps(terrain);
    const { layer } = layers.find(({ elevation }) => elevation >= level)!;
    if (ramps.length === 0) {
      const message = `Layer "${layer.name}": no ramp leads up to level ${level}. Mark a tile or a rectangle as a "ramp", on a layer with that elevation.`;
      return [warning(layer.at, message)];
    }
    return ramps.flatMap(({ firstCell, leadsTo }) => {
      if (leadsTo & DECK && leadsTo & NO_FLOOR) return [];
      const [x, y] = [firstCell % terrain.columns, Math.floor(firstCell / terrain.columns)];
      const [source, label] = findRampSource(loadedMap, x, y);
      const message = `${label}: the ramp at tile ${map.bounds.x + (x >> 1)}, ${map.bounds.y + (y >> 1)} joins level ${level - 1} to level ${level}, but has no way onto level ${leadsTo & DECK ? level - 1 : level}. It needs open floor of the lower level at one end, and of the upper level at the other.`;
      return [warning(source.at, message)];
    });
  });
}

function checkObjects({ contents, terrain, hero, events }: LoadedMap): Diagnostic[] {
  const { map, objects, topElevation } = contents;
  const specs = new Map([hero, ...events].map(({ source, spec }) => [source, spec]));
  return objects.flatMap((classified) => {
    const { object, layer, role } = classified;
    const written = readElevation(object) ?? layerElevation(layer);
    const body = specs.get(classified) ?? { ...objectArea(map, classified), elevation: classified.elevation };
    const needsFloor = role !== 'room' && (role !== 'scenery' || object.shape.kind === 'point');
    const [own, above] = floorsOf(terrain).slice(body.elevation);
    const isBuried =
      role === 'event' &&
      above !== undefined &&
      floorUnder(above, body) === DECK &&
      blocksWalking(own!, body.cellX, body.cellY);
    const problem = [
      written > topElevation &&
        `its elevation is ${written}, but the highest tile layer's is ${topElevation}, so it is on that level.`,
      needsFloor &&
        floorUnder(own!, body) === NO_FLOOR &&
        `it is on level ${body.elevation}, which has no floor there. Move it onto that level's tiles, or change its "elevation".`,
      isBuried &&
        `it is on blocked ground under level ${body.elevation + 1}, where it is hidden. To put it on top, set its "elevation" to ${body.elevation + 1}.`,
    ].find(Boolean);
    return problem ? [warning(object.at, `${objectLabel(object)}: ${problem}`)] : [];
  });
}

/** Explains why a map that mentions elevation or ramps has no levels. */
function checkFlatMap({ contents: { map, layers, objects }, arena }: LoadedMap): Diagnostic[] {
  const raised = [
    ...layers
      .filter(({ layer }) => layerElevation(layer) > 0)
      .map(({ layer }) => [layer, `Layer "${layer.name}"`] as const),
    ...objects
      .filter(
        ({ object, role, script }) => role !== 'scenery' && script === undefined && readElevation(object),
      )
      .map(({ object }) => [object, objectLabel(object)] as const),
  ][0];
  const ramp = arena.side ? undefined : layers.find(({ layer }) => hasRamp(map, layer))?.layer;
  if (ramp) {
    const message = `Layer "${ramp.name}": its ramp leads nowhere, since no tile layer has an "elevation" above 0.`;
    return [warning(ramp.at, message)];
  }
  if (raised === undefined) return [];
  const cause = arena.side
    ? 'side view has no height levels.'
    : 'the map has no ramp. Mark a tile or a rectangle as a "ramp" where two levels meet.';
  return [warning(raised[0].at, `${raised[1]}: its "elevation" is ignored, since ${cause}`)];
}

export function findElevationMistakes({ maps }: Content): Diagnostic[] {
  return [...maps.values()].flatMap((loadedMap) => {
    const { layers, objects, topElevation } = loadedMap.contents;
    // A map with none of the engine's objects was made for another engine, where these names may mean anything.
    if (topElevation === 0 && objects.every(({ role }) => role === 'scenery')) return [];
    const found =
      topElevation === 0 ? checkFlatMap(loadedMap) : [...checkRamps(loadedMap), ...checkObjects(loadedMap)];
    if (topElevation > 0 || found.length > 0)
      for (const owner of new Set(layers.flatMap(({ layer }) => [layer, ...layer.groups])))
        readElevation(owner, `Layer "${owner.name}"`, found);
    return found;
  });
}
