// Joins the maps of a game, once all are read: where each exit leads, and which maps touch in a world.

import { error, warning, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import { suggest } from '../../diagnostics/suggestions.ts';
import type { Exit, Level, MapScale, Neighbour } from '../../game/game.ts';
import type { WorldMap } from '../../tiled/model.ts';
import { overlaps, type Body } from '../../world/actor.ts';
import { nearestOpen } from '../../world/open-ground.ts';
import { isWalkable, type Terrain } from '../../world/terrain.ts';
import { objectNamedBy } from '../actors/place-actors.ts';
import { bodyAround, bodyOf, centreOf, type Size } from './bodies.ts';
import { groundOf } from './ground.ts';
import { placesOf } from './landmarks.ts';
import type { Doorway, LoadedMap } from './loaded-map.ts';
import { objectLabel } from './object-label.ts';

export interface Atlas {
  /** By each map's true path. */
  readonly maps: ReadonlyMap<string, LoadedMap>;
  /** The true path for each spelling that led to a file. */
  readonly truePaths: ReadonlyMap<string, string>;
  readonly worlds: readonly (readonly WorldMap[])[];
}

function scaleOf({ contents: { map } }: LoadedMap): MapScale {
  const { tileWidth, tileHeight, bounds } = map;
  return { tileWidth, tileHeight, originX: bounds.x * tileWidth, originY: bounds.y * tileHeight };
}

/** Whether the hero's centre is on an area from any top-left cell where they `canStand`. */
export function canTouch(
  terrain: Terrain,
  area: Body,
  { widthCells, heightCells }: Size,
  canStand = (x: number, y: number): boolean => isWalkable(terrain, x, y, widthCells, heightCells),
): boolean {
  const lastX = Math.min(terrain.columns, area.cellX + area.widthCells - widthCells / 2);
  const lastY = Math.min(terrain.rows, area.cellY + area.heightCells - heightCells / 2);
  for (let y = Math.max(0, Math.ceil(area.cellY - heightCells / 2)); y <= lastY; y++) {
    for (let x = Math.max(0, Math.ceil(area.cellX - widthCells / 2)); x <= lastX; x++) {
      if (canStand(x, y)) return true;
    }
  }
  return false;
}

function linkExit(
  atlas: Atlas,
  from: string,
  doorway: Doorway,
  hero: Size,
  diagnostics: Diagnostic[],
): Exit[] {
  const { object } = doorway.source;
  const map = doorway.map ? atlas.truePaths.get(doorway.map.path) : from;
  const stage = map === undefined ? undefined : atlas.maps.get(map);
  // Why a map could not be read has been reported already.
  if (map === undefined || stage === undefined) return [];
  const report = (kind: typeof error, message: string): [] => {
    diagnostics.push(kind(doorway.to?.at ?? object.at, `${objectLabel(object)}: ${message}`));
    return [];
  };
  const own = atlas.maps.get(from)!;
  // In side view, an exit may lie under a pit.
  if (!own.arena.side && !canTouch(own.terrain, doorway.area, hero)) {
    const message =
      "the hero's centre cannot touch it, since it is in a wall or off the map. Stretch it half a tile onto open ground.";
    diagnostics.push(warning(object.at, `${objectLabel(object)}: ${message}`));
  }
  const { to } = doorway;
  if (
    to !== undefined &&
    to.type !== 'string' &&
    to.type !== 'int' &&
    (to.type !== 'object' || map !== from)
  ) {
    return report(error, `the property "${to.name}" must be a string: the name of an object in ${map}.`);
  }
  const target = to && objectNamedBy(stage.contents, to);
  if (to !== undefined && target === undefined) {
    const names = new Set(stage.contents.objects.map((one) => one.object.name).filter((name) => name !== ''));
    const advice =
      suggest(String(to.value), [...names]) || 'Add a point with that name where the hero should arrive.';
    return report(error, `${map} has no object named "${to.value}". ${advice}`);
  }
  if (to === undefined && stage.hero.source === undefined) {
    report(
      warning,
      `${map} has no player, so the hero arrives on open ground. Name an object there in a "to" property.`,
    );
  }
  const wanted = bodyAround(centreOf(target ? bodyOf(stage.contents.map, target) : stage.hero.spec), hero);
  const open = nearestOpen(stage.terrain, wanted);
  if (open === undefined) return report(error, `${map} has no room for the hero. Clear some ground there.`);
  return [{ id: object.id, ...doorway.area, to: { map, cellX: open.cellX, cellY: open.cellY } }];
}

function neighboursOf(atlas: Atlas, path: string, stage: LoadedMap): Neighbour[] {
  const own = scaleOf(stage);
  const across = (pixels: number): number => Math.round((2 * pixels) / own.tileWidth);
  const down = (pixels: number): number => Math.round((2 * pixels) / own.tileHeight);
  return atlas.worlds.flatMap((world) => {
    const here = world.find((entry) => atlas.truePaths.get(entry.path) === path);
    return world.flatMap((entry) => {
      const map = atlas.truePaths.get(entry.path) ?? '';
      const other = atlas.maps.get(map);
      if (here === undefined || other === undefined || other === stage) return [];
      const scale = scaleOf(other);
      const neighbour = {
        map,
        cellX: across(entry.x + scale.originX - here.x - own.originX),
        cellY: down(entry.y + scale.originY - here.y - own.originY),
        widthCells: across((other.terrain.columns * scale.tileWidth) / 2),
        heightCells: down((other.terrain.rows * scale.tileHeight) / 2),
      };
      return overlaps(neighbour, -1, -1, stage.terrain.columns + 2, stage.terrain.rows + 2)
        ? [neighbour]
        : [];
    });
  });
}

export function linkLevels(atlas: Atlas, hero: Size, diagnostics: Diagnostic[]): Map<string, Level> {
  const levels = new Map<string, Level>();
  for (const [path, stage] of atlas.maps) {
    levels.set(path, {
      ...stage.arena,
      lastId: stage.contents.objects.at(-1)?.object.id ?? 0,
      terrain: stage.terrain,
      scale: scaleOf(stage),
      hero: stage.hero.spec,
      scripted: new Map(
        stage.events.flatMap(({ spec, scripted }) => (scripted ? [[spec.id, scripted]] : [])),
      ),
      places: placesOf(stage.contents),
      ground: groundOf(stage.contents),
      events: new Map(stage.events.map(({ spec }) => [spec.id, spec])),
      exits: stage.doorways.flatMap((doorway) => linkExit(atlas, path, doorway, hero, diagnostics)),
      neighbours: neighboursOf(atlas, path, stage),
    });
  }
  return levels;
}
