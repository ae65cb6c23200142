// Builds the simulation's data for one loaded map.

import { terrainAt } from '../../combat/elevation.ts';
import type { TerrainBrush } from '../../events/tiles/layers.ts';
import type { ShapedExit } from '../../game/exits.ts';
import type { Level, MapScale } from '../../game/game.ts';
import { FOUR_DIRECTIONS } from '../../geometry/directions.ts';
import { touchesOutline, type Outline } from '../../geometry/outline.ts';
import { middleOf, touchesCells, type Body } from '../../world/actor.ts';
import { isWalkable, type Terrain } from '../../world/terrain.ts';
import type { MapLinks } from '../game-index.ts';
import type { LoadedMap, UnlinkedExit } from './loaded-map.ts';
import { exactOutline, type BodySize } from './object-bodies.ts';
import { namedSpotsOf, objectLevelsOf } from './object-index.ts';
import { createTileLayers } from './tile-layers.ts';

export function scaleOf({ contents: { map } }: LoadedMap): MapScale {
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

export function buildLevel(
  loadedMap: LoadedMap,
  links: MapLinks,
  hero: BodySize,
  brush?: TerrainBrush,
): Level {
  const destinations = new Map(links.exits.map(({ id, to }) => [id, to]));
  const exits = loadedMap.exits.flatMap((exit): ShapedExit[] => {
    const { id } = exit.source.object;
    const to = destinations.get(id);
    return to ? [{ id, ...exit.area, outline: reachableOutline(loadedMap, exit, hero), to }] : [];
  });
  return {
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
    ground: createTileLayers(loadedMap.contents, brush),
    events: new Map(loadedMap.events.map(({ spec }) => [spec.id, spec])),
    exits: [...exits, ...(links.closedEdges ?? [])],
    neighbours: links.neighbours,
  };
}
