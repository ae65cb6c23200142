// Commands that move the hero to another map, or change the tiles and layers of the current one.

import { isDefeated } from '../../combat/entity.ts';
import { facingToward } from '../../geometry/directions.ts';
import { WAIT } from '../../script/program.ts';
import { ScriptError } from '../../script/values.ts';
import { WAITS, type Command } from '../../script/vocabulary.ts';
import { findNearestOpenGround } from '../../world/open-ground.ts';
import { isInWall } from '../../world/pixels.ts';
import { isWalkable, onMap } from '../../world/terrain.ts';
import { invalidatePathCaches } from '../../world/world.ts';
import { extendChain } from '../chains.ts';
import { command, countElapsedTicks, optional, optionalOrNull, required } from '../declare.ts';
import { vectorOfDirection } from '../directions.ts';
import { bodyAt, spotOf, spotX, spotY } from '../spots.ts';
import type { Story } from '../story.ts';
import { changedGidsIn, recordTileChange } from '../tile-changes.ts';
import { placeActor } from '../walking.ts';

const LAYER = required('layer', 'layer');
// What changing a tile again, or a layer, takes from the thread's instruction budget.
const TILE_COST = 40;
const LAYER_COST = 20_000;
/**
 * If the new map's scripts send the hero straight on, `transfer` waits for that too. The limit keeps waiting
 * threads from piling up while there is a transfer in every tick.
 */
const MAX_FORWARDING_TICKS = 8;

/** Requests a transfer, and waits until the game has carried it out. */
function transfer(
  story: Story,
  writtenPath: string,
  place: string,
  direction: string | null,
): typeof WAIT | undefined {
  const { state, data, memo, battle } = story;
  // The memo is empty until the transfer has been requested, so a filled one means that it is done.
  if (memo.length > 0)
    return state.transfer && countElapsedTicks(story) < MAX_FORWARDING_TICKS ? WAIT : undefined;
  if (state.transfer !== undefined) return WAIT;
  const map = writtenPath === '' ? story.map : (data.mapPaths.get(writtenPath) ?? writtenPath);
  const level = data.levels.get(map);
  const problem = data.brokenMaps?.get(map);
  if (problem) throw new ScriptError(`${problem.message} (${problem.file}:${problem.line})`);
  if (level === undefined) throw new ScriptError(`The game has no map "${map}".`);
  const spot = place === '' ? spotOf(level.hero) : level.places.get(place);
  if (spot === undefined)
    throw new ScriptError(
      `${map} has no object named "${place}". Add a point with that name where the hero should arrive.`,
    );
  const { hero } = battle.state;
  const body = findNearestOpenGround(level.terrain, bodyAt(spot, hero));
  if (body === undefined) throw new ScriptError(`${map} has no room for the hero. Clear some ground there.`);
  const facing =
    direction === null
      ? hero.facing
      : facingToward(hero.facing, vectorOfDirection(direction).x, vectorOfDirection(direction).y);
  const steps = story.run!.thread.frames.map(({ routine, pc }) => `${routine}:${pc}`).join();
  story.run!.chain = extendChain(story, 'transfer', map, `${story.map} ${spot} ${steps}`);
  state.transfer = { map, cellX: body.cellX, cellY: body.cellY, facing };
  // `travels` makes the run continue on the new map.
  story.run!.travels = true;
  countElapsedTicks(story);
  return WAIT;
}

/** Recomputes the terrain after a change, and moves aside the hero and any enemy that is now inside a wall. */
function rebuildTerrain(story: Story, tile?: { x: number; y: number }): void {
  const { world, state, arena } = story.battle;
  story.level.ground.repaint(world.terrain, story.state.scenery, tile);
  invalidatePathCaches(world);
  story.battle.shotGroups = undefined;
  for (const actor of [state.hero, ...state.events]) {
    const { cellX, cellY, fromX, fromY, widthCells, heightCells } = actor;
    const [width, height] = [widthCells + Math.abs(cellX - fromX), heightCells + Math.abs(cellY - fromY)];
    if (actor.role === 'prop' || isDefeated(actor)) continue;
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
  rebuildTerrain(story, tile);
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

export const WORLD_COMMANDS: readonly Command[] = [
  command(
    'transfer',
    {
      help: "Moves the hero to the object named `to` on a map, or to that map's `player` if you name none. The handler continues on the new map, but its event stays behind.",
      takes: [required('map', 'map'), optional('to', 'place', ''), optionalOrNull('facing', 'direction')],
      effects: WAITS,
    },
    transfer,
  ),
  command(
    'set_tile',
    {
      help: "Replaces the tile at a spot, including its collision and tag, until the hero leaves the map. `tile` is the ID that Tiled shows. It is in the map's first tileset unless you name another.",
      takes: [LAYER, required('spot', 'spot'), required('tile', 'int'), optional('tileset', 'tileset', '')],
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
    },
    (story, layer, spot) => setTile(story, layer, spot, 0),
  ),
  command(
    'hide_layer',
    {
      help: 'Hides a layer until the hero leaves the map. A hidden layer blocks nothing, but its events stay.',
      takes: [LAYER],
    },
    (story, layer) => showLayer(story, layer, false),
  ),
  command(
    'show_layer',
    { help: 'Shows a layer that was hidden by `hide_layer` or in Tiled.', takes: [LAYER] },
    (story, layer) => showLayer(story, layer, true),
  ),
];
