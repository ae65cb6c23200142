// Builds the levels once every map is loaded: resolves where each exit leads, and which maps touch in a Tiled
// world.

import { terrainAt } from '../../combat/elevation.ts';
import { error, warning, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import { suggest } from '../../diagnostics/suggestions.ts';
import type { ShapedExit } from '../../game/exits.ts';
import type { Level, MapScale, Neighbour } from '../../game/game.ts';
import { FOUR_DIRECTIONS } from '../../geometry/directions.ts';
import { touchesOutline, type Outline } from '../../geometry/outline.ts';
import type { WorldMap } from '../../tiled/model.ts';
import { middleOf, overlaps, touchesCells, type Body } from '../../world/actor.ts';
import { findNearestOpenGround } from '../../world/open-ground.ts';
import { isWalkable, type Terrain } from '../../world/terrain.ts';
import { objectNamedBy } from '../actors/place-actors.ts';
import type { LoadedMap, UnlinkedExit } from './loaded-map.ts';
import { bodyAround, centreOf, exactOutline, objectBody, type BodySize } from './object-bodies.ts';
import { namedSpotsOf, objectLevelsOf } from './object-index.ts';
import { objectLabel } from './object-label.ts';
import { createTileLayers } from './tile-layers.ts';

/** All the loaded maps of a game. */
export interface MapSet {
  /** Keyed by canonical path, which is the path as the file system spells it. */
  readonly maps: ReadonlyMap<string, LoadedMap>;
  /** Maps each path as an author wrote it to the file's canonical path. */
  readonly canonicalPaths: ReadonlyMap<string, string>;
  /** The members of each Tiled .world file. */
  readonly worlds: readonly (readonly WorldMap[])[];
}

function scaleOf({ contents: { map } }: LoadedMap): MapScale {
  const { tileWidth, tileHeight, bounds } = map;
  return { tileWidth, tileHeight, originX: bounds.x * tileWidth, originY: bounds.y * tileHeight };
}

/**
 * Returns whether the hero's centre can be on an area. `canStand` tests a position of the hero's top-left
 * cell.
 */
export function canHeroTouch(
  terrain: Terrain,
  area: Body,
  { widthCells, heightCells }: BodySize,
  canStand = (x: number, y: number): boolean => isWalkable(terrain, x, y, widthCells, heightCells),
): boolean {
  const lastX = Math.min(terrain.columns, area.cellX + area.widthCells - widthCells / 2);
  const lastY = Math.min(terrain.rows, area.cellY + area.heightCells - heightCells / 2);
  for (let y = Math.max(0, Math.ceil(area.cellY - heightCells / 2)); y <= lastY; y++) {
    for (let x = Math.max(0, Math.ceil(area.cellX - widthCells / 2)); x <= lastX; x++) {
      const [centreX, centreY] = [middleOf(x, widthCells), middleOf(y, heightCells)];
      if (canStand(x, y) && touchesCells(area, centreX, centreY, centreX, centreY)) return true;
    }
  }
  return false;
}

/**
 * Returns an exit's exact shape, if the hero's centre can get to it. Otherwise the exit's cells stand in for
 * it, which keeps a shape usable when it is tiny or is drawn along a wall.
 */
function reachableOutline(loadedMap: LoadedMap, exit: UnlinkedExit, hero: BodySize): Outline | undefined {
  const terrain = terrainAt(loadedMap, exit.source.elevation)!;
  const outline = exactOutline(loadedMap.contents.map, exit.source);
  if (outline === undefined) return undefined;
  const { widthCells, heightCells } = hero;
  const canStepOn = (cellX: number, cellY: number): boolean =>
    FOUR_DIRECTIONS.some(({ x, y }) => {
      const [left, top] = [cellX + Math.min(x, 0), cellY + Math.min(y, 0)];
      return (
        isWalkable(terrain, left, top, widthCells + Math.abs(x), heightCells + Math.abs(y)) &&
        touchesOutline(
          outline,
          middleOf(left, widthCells),
          middleOf(top, heightCells),
          middleOf(left + Math.abs(x), widthCells),
          middleOf(top + Math.abs(y), heightCells),
        )
      );
    });
  return canHeroTouch(terrain, exit.area, hero, canStepOn) ? outline : undefined;
}

/** Resolves an exit's destination. Returns an empty list if it has none, and otherwise a list of one. */
function linkExit(
  mapSet: MapSet,
  from: string,
  exit: UnlinkedExit,
  hero: BodySize,
  diagnostics: Diagnostic[],
): ShapedExit[] {
  const { object } = exit.source;
  const map = exit.map ? mapSet.canonicalPaths.get(exit.map.path) : from;
  const loadedMap = map === undefined ? undefined : mapSet.maps.get(map);
  // If the map could not be read, that has been reported already.
  if (map === undefined || loadedMap === undefined) return [];
  const report = (createDiagnostic: typeof error, message: string): [] => {
    diagnostics.push(createDiagnostic(exit.to?.at ?? object.at, `${objectLabel(object)}: ${message}`));
    return [];
  };
  const origin = mapSet.maps.get(from)!;
  // In side view (`arena.side`) this is not checked, since an exit may lie under a pit.
  if (!origin.arena.side && !canHeroTouch(terrainAt(origin, exit.source.elevation)!, exit.area, hero)) {
    const message =
      "the hero's centre cannot touch it, since it is in a wall or off the map. Stretch it half a tile onto open ground.";
    diagnostics.push(warning(object.at, `${objectLabel(object)}: ${message}`));
  }
  const { to } = exit;
  // An object reference is valid only within one map, since Tiled cannot refer to an object on another.
  if (
    to !== undefined &&
    to.type !== 'string' &&
    to.type !== 'int' &&
    (to.type !== 'object' || map !== from)
  ) {
    return report(error, `the property "${to.name}" must be a string: the name of an object in ${map}.`);
  }
  const target = to && objectNamedBy(loadedMap.contents, to);
  if (to !== undefined && target === undefined) {
    const names = new Set(
      loadedMap.contents.objects.map((candidate) => candidate.object.name).filter((name) => name !== ''),
    );
    const advice =
      suggest(String(to.value), [...names]) || 'Add a point with that name where the hero should arrive.';
    return report(error, `${map} has no object named "${to.value}". ${advice}`);
  }
  if (to === undefined && loadedMap.hero.source === undefined) {
    report(
      warning,
      `${map} has no player, so the hero arrives on open ground. Name an object there in a "to" property.`,
    );
  }
  const arrival = bodyAround(
    centreOf(target ? objectBody(loadedMap.contents.map, target) : loadedMap.hero.spec),
    hero,
  );
  const { elevation } = target ?? loadedMap.hero.spec;
  const openBody = findNearestOpenGround(terrainAt(loadedMap, elevation)!, arrival);
  if (openBody === undefined)
    return report(error, `${map} has no room for the hero. Clear some ground there.`);
  const outline = reachableOutline(origin, exit, hero);
  return [
    {
      id: object.id,
      ...exit.area,
      outline,
      aim: { cellX: arrival.cellX, cellY: arrival.cellY },
      to: { map, cellX: openBody.cellX, cellY: openBody.cellY, ...(elevation > 0 && { elevation }) },
    },
  ];
}

/** Returns the maps that touch this one in a world, with their bounds in this map's cells. */
function neighboursOf(mapSet: MapSet, path: string, loadedMap: LoadedMap): Neighbour[] {
  const ownScale = scaleOf(loadedMap);
  const toCellsX = (pixels: number): number => Math.round((2 * pixels) / ownScale.tileWidth);
  const toCellsY = (pixels: number): number => Math.round((2 * pixels) / ownScale.tileHeight);
  return mapSet.worlds.flatMap((world) => {
    const ownEntry = world.find((entry) => mapSet.canonicalPaths.get(entry.path) === path);
    return world.flatMap((entry) => {
      const map = mapSet.canonicalPaths.get(entry.path) ?? '';
      const other = mapSet.maps.get(map);
      if (ownEntry === undefined || other === undefined || other === loadedMap) return [];
      const scale = scaleOf(other);
      const neighbour = {
        map,
        cellX: toCellsX(entry.x + scale.originX - ownEntry.x - ownScale.originX),
        cellY: toCellsY(entry.y + scale.originY - ownEntry.y - ownScale.originY),
        widthCells: toCellsX((other.terrain.columns * scale.tileWidth) / 2),
        heightCells: toCellsY((other.terrain.rows * scale.tileHeight) / 2),
      };
      // The maps touch if the other overlaps this one grown by a cell on each side.
      return overlaps(neighbour, -1, -1, loadedMap.terrain.columns + 2, loadedMap.terrain.rows + 2)
        ? [neighbour]
        : [];
    });
  });
}

export function linkLevels(mapSet: MapSet, hero: BodySize, diagnostics: Diagnostic[]): Map<string, Level> {
  const levels = new Map<string, Level>();
  for (const [path, loadedMap] of mapSet.maps) {
    levels.set(path, {
      ...loadedMap.arena,
      lastId: loadedMap.contents.objects.at(-1)?.object.id ?? 0,
      terrain: loadedMap.terrain,
      scale: scaleOf(loadedMap),
      hero: loadedMap.hero.spec,
      scripted: new Map(
        loadedMap.events.flatMap(({ spec, scripted }) => (scripted ? [[spec.id, scripted]] : [])),
      ),
      places: namedSpotsOf(loadedMap.contents),
      objectLevels: objectLevelsOf(loadedMap.contents),
      ground: createTileLayers(loadedMap.contents),
      events: new Map(loadedMap.events.map(({ spec }) => [spec.id, spec])),
      exits: loadedMap.exits.flatMap((exit) => linkExit(mapSet, path, exit, hero, diagnostics)),
      neighbours: neighboursOf(mapSet, path, loadedMap),
    });
  }
  return levels;
}
