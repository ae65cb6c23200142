// Commands that change the tiles and layers of the current map.

import { worldOf } from '../../combat/battle.ts';
import { isDefeated } from '../../combat/entity.ts';
import { ScriptError } from '../../script/values.ts';
import { REARRANGES, type Command } from '../../script/vocabulary.ts';
import { isInWall } from '../../world/pixels.ts';
import { isWalkable, onMap } from '../../world/terrain.ts';
import { invalidatePathCaches } from '../../world/world.ts';
import { command, optional, required } from '../declare.ts';
import { spotX, spotY } from '../spots.ts';
import type { Story } from '../story.ts';
import { placeActor } from '../walking.ts';
import { changedGidsIn, recordTileChange } from './changes.ts';
import type { TileBox } from './layers.ts';

const LAYER = required('layer', 'layer');
// What changing a tile again, or a layer, takes from the thread's instruction budget.
const TILE_COST = 40;
const LAYER_COST = 20_000;

/** Recomputes the terrain after a change, and moves aside the hero and any enemy that is now inside a wall. */
function rebuildTerrain(story: Story, changed?: TileBox): void {
  const { worlds, state, arena } = story.battle;
  worlds.forEach((world, elevation) => {
    story.level.ground.repaint(world.terrain, elevation, story.state.scenery, changed);
    invalidatePathCaches(world);
  });
  story.battle.shotGroups = undefined;
  for (const actor of [state.hero, ...state.events]) {
    const { cellX, cellY, fromX, fromY, widthCells, heightCells } = actor;
    const [width, height] = [widthCells + Math.abs(cellX - fromX), heightCells + Math.abs(cellY - fromY)];
    if (actor.role === 'prop' || isDefeated(actor)) continue;
    const world = worldOf(story.battle, actor);
    const isBuried = arena.side
      ? isInWall(world.terrain, actor)
      : !isWalkable(world.terrain, Math.min(cellX, fromX), Math.min(cellY, fromY), width, height);
    if (isBuried) placeActor(story, actor, { cellX, cellY, widthCells, heightCells });
  }
}

function setTile(story: Story, layer: string, spot: number, gid: number): void {
  const { scenery } = story.state;
  if (story.level.ground.layers.get(layer) !== true)
    throw new ScriptError(`${story.map} has no tile layer named "${layer}".`);
  if (!onMap(story.level.terrain, spotX(spot), spotY(spot))) return;
  // A tile is two cells wide and two cells high.
  const tile = { x: spotX(spot) >> 1, y: spotY(spot) >> 1 };
  const oldGid = changedGidsIn(scenery, layer)(tile.x, tile.y);
  if (oldGid === gid) return;
  // A tile's first change costs nothing extra, since a loop soon runs out of such tiles.
  if (oldGid !== undefined) story.budget -= TILE_COST + (story.battle.state.events.length >> 2);
  recordTileChange(story, { layer, ...tile, gid });
  rebuildTerrain(story, { left: tile.x, top: tile.y, right: tile.x + 1, bottom: tile.y + 1 });
}

function showLayer(story: Story, layer: string, shown: boolean): void {
  const { scenery } = story.state;
  if (!story.level.ground.layers.has(layer))
    throw new ScriptError(`${story.map} has no layer named "${layer}".`);
  if (scenery.layers.some((change) => change.layer === layer && change.shown === shown)) return;
  scenery.layers = [...scenery.layers.filter((change) => change.layer !== layer), { layer, shown }];
  story.budget -= LAYER_COST + story.battle.state.events.length;
  rebuildTerrain(story);
}

export const TILE_COMMANDS: readonly Command[] = [
  command(
    'set_tile',
    {
      help: "Replaces the tile at a spot, including its collision and tag, until the hero leaves the map. `tile` is the ID that Tiled shows. It is in the map's first tileset unless you name another.",
      takes: [LAYER, required('spot', 'spot'), required('tile', 'int'), optional('tileset', 'tileset', '')],
      effects: REARRANGES,
    },
    (story, layer, spot, tile, tileset) => {
      const gid = story.level.ground.gidOf(tileset, tile);
      if (gid === undefined)
        throw new ScriptError(
          `${story.map} has no tile ${tile} in ${tileset === '' ? 'its first tileset' : `a tileset named "${tileset}"`}.`,
        );
      setTile(story, layer, spot, gid);
    },
  ),
  command(
    'erase_tile',
    {
      help: 'Erases the tile at a spot until the hero leaves the map.',
      takes: [LAYER, required('spot', 'spot')],
      effects: REARRANGES,
    },
    (story, layer, spot) => setTile(story, layer, spot, 0),
  ),
  command(
    'hide_layer',
    {
      help: 'Hides a layer until the hero leaves the map. A hidden layer blocks nothing, but its events stay.',
      takes: [LAYER],
      effects: REARRANGES,
    },
    (story, layer) => showLayer(story, layer, false),
  ),
  command(
    'show_layer',
    {
      help: 'Shows a layer that was hidden by `hide_layer` or in Tiled.',
      takes: [LAYER],
      effects: REARRANGES,
    },
    (story, layer) => showLayer(story, layer, true),
  ),
];
