// Applies changes to the tiles and layers of the current map, and brings its terrain and actors up to date.

import { worldOf } from '../../combat/battle.ts';
import { isDefeated } from '../../combat/entity.ts';
import { ScriptError } from '../../script/values.ts';
import { covers, type Body } from '../../world/actor.ts';
import { isInWall } from '../../world/pixels.ts';
import { isWalkable, type Terrain } from '../../world/terrain.ts';
import { invalidatePathCaches } from '../../world/world.ts';
import type { Story } from '../story.ts';
import { placeActor } from '../walking.ts';
import { changedGidsIn, createTileWriter, setLayerShown } from './changes.ts';
import { editLastingChanges } from './lasting.ts';
import type { TileBox, TileCanvas } from './layers.ts';
import type { TileStrip } from './state.ts';

// What a change takes from the thread's instruction budget. Painting also takes one for each tile.
const REPAINT_COST = 40;
const LAYER_COST = 20_000;
/** This lets one command paint a map of any size. */
const MAX_AREA_COST = 50_000;

/** How far from a changed tile it may open or close ground. */
const NEAR_CELLS = 12;

/**
 * Whether a change may have buried an actor, or made room for one who had none. While a map is solid all over,
 * this spares each command a search of the whole map.
 */
function concerns({ left, top, right, bottom }: TileBox, terrain: Terrain, actor: Body): boolean {
  for (let y = 2 * top - NEAR_CELLS; y < 2 * bottom + NEAR_CELLS; y++)
    for (let x = 2 * left - NEAR_CELLS; x < 2 * right + NEAR_CELLS; x++)
      if (covers(actor, x, y) || isWalkable(terrain, x, y, actor.widthCells, actor.heightCells)) return true;
  return false;
}

/** Moves aside the hero and any enemy that is inside a wall. */
export function freeBuriedActors(story: Story, changed?: TileBox): void {
  const { state, arena } = story.battle;
  for (const actor of [state.hero, ...state.events]) {
    const { cellX, cellY, fromX, fromY, widthCells, heightCells } = actor;
    const [width, height] = [widthCells + Math.abs(cellX - fromX), heightCells + Math.abs(cellY - fromY)];
    if (actor.role === 'prop' || isDefeated(actor)) continue;
    const world = worldOf(story.battle, actor);
    const isBuried = arena.side
      ? isInWall(world.terrain, actor)
      : !isWalkable(world.terrain, Math.min(cellX, fromX), Math.min(cellY, fromY), width, height);
    if (isBuried && (!changed || concerns(changed, world.terrain, actor)))
      placeActor(story, actor, { cellX, cellY, widthCells, heightCells });
  }
}

function rebuildTerrain(story: Story, changed?: TileBox): void {
  story.battle.worlds.forEach((world, elevation) => {
    story.level.ground.repaint(world.terrain, elevation, story.state.scenery, changed);
    invalidatePathCaches(world);
  });
  story.battle.shotGroups = undefined;
  freeBuriedActors(story, changed);
}

/** Returns a lookup of the gids that a layer has now. */
export function readLayer({ level: { ground }, state, map }: Story, layer: string): TileCanvas['get'] {
  if (ground.layers.get(layer) !== true) throw new ScriptError(`${map} has no tile layer named "${layer}".`);
  const changedGidAt = changedGidsIn(state.scenery, layer);
  return (x, y) => changedGidAt(x, y) ?? ground.loadedGidAt(layer, x, y);
}

function createLastingWriter({ state, map }: Story, layer: string): TileCanvas['set'] {
  const changes = editLastingChanges(state.progress, map);
  // Nothing compares this list with an earlier one, so it grows in place.
  return createTileWriter(changes, changes.tiles as TileStrip[], layer);
}

/** Lets `draw` change a layer, and then recomputes the terrain once, around what has changed. */
export function paintLayer(
  story: Story,
  layer: string,
  forever: boolean,
  draw: (canvas: TileCanvas) => void,
): void {
  const { scenery } = story.state;
  const get = readLayer(story, layer);
  const changedGidAt = changedGidsIn(scenery, layer);
  const changed = { left: Infinity, top: Infinity, right: 0, bottom: 0 };
  let write: TileCanvas['set'] | undefined;
  let writeLasting: TileCanvas['set'] | undefined;
  let area = 0;
  let repaintCost = 0;
  const set: TileCanvas['set'] = (x, y, gid) => {
    area++;
    if (forever) (writeLasting ??= createLastingWriter(story, layer))(x, y, gid);
    const oldGid = changedGidAt(x, y);
    if (oldGid === gid) return;
    // A tile's first change costs nothing extra, since a loop soon runs out of such tiles.
    if (oldGid !== undefined) repaintCost = REPAINT_COST + (story.battle.state.events.length >> 2);
    // The view redraws when it is given a new list, so the first change in each tick copies the list.
    write ??= createTileWriter(scenery, (scenery.tiles = story.editedTiles ??= [...scenery.tiles]), layer);
    const isAsItWas = get(x, y) === gid;
    write(x, y, gid);
    if (isAsItWas) return;
    changed.left = Math.min(changed.left, x);
    changed.top = Math.min(changed.top, y);
    changed.right = Math.max(changed.right, x + 1);
    changed.bottom = Math.max(changed.bottom, y + 1);
  };
  draw({ get, set });
  story.budget -= repaintCost + Math.min(MAX_AREA_COST, Math.max(0, area - 1));
  if (changed.right > 0) rebuildTerrain(story, changed);
}

export function showLayer(story: Story, layer: string, shown: boolean, forever: boolean): void {
  const { scenery, progress } = story.state;
  if (!story.level.ground.layers.has(layer))
    throw new ScriptError(`${story.map} has no layer named "${layer}".`);
  if (forever) setLayerShown(editLastingChanges(progress, story.map), layer, shown);
  if (scenery.layers.some((change) => change.layer === layer && change.shown === shown)) return;
  setLayerShown(scenery, layer, shown);
  story.budget -= LAYER_COST + story.battle.state.events.length;
  rebuildTerrain(story);
}
