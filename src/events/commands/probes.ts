// Queries that probe the map: converting between spots and coordinates, and finding what is at a spot.

import { worldOf } from '../../combat/battle.ts';
import type { Command } from '../../script/vocabulary.ts';
import { covers, HERO_ID } from '../../world/actor.ts';
import { isOnScreen } from '../../world/camera.ts';
import { hasFloorAt } from '../../world/floors.ts';
import { clearSteps, stepsIn } from '../../world/line.ts';
import { eventAt, eventsAt, laneCount, laneX, laneY } from '../../world/probes.ts';
import { flagsAt, isWall, LOW, SOLID_EVENT, tagAt, WALL } from '../../world/terrain.ts';
import { CELL_SHIFT, MILLI } from '../../world/units.ts';
import { DEFAULT_SIGHT_CELLS, hasLineOfSight, sees } from '../../world/vision.ts';
import { checkArgument, optional, optionalOrNull, query, ranged, required, WHO } from '../declare.ts';
import { vectorOfDirection } from '../directions.ts';
import { findEventByName } from '../named-objects.ts';
import { NOWHERE, spotAt, spotX, spotY } from '../spots.ts';
import { findAnyEntity, findLiveEntity } from '../story.ts';
import { probedWorld } from './elevations.ts';

const SPOT = required('spot', 'spot');
const X = required('x', 'int');
const Y = required('y', 'int');
const TARGET = optional('target', 'actor', HERO_ID);
/** The limit on the length of a move, or the size of a shape, that a script can test. */
export const MAX_PROBE_PX = 4096;
export const MOVE_X = ranged(required('dx', 'int'), -MAX_PROBE_PX, MAX_PROBE_PX, 'The move across');
export const MOVE_Y = ranged(required('dy', 'int'), -MAX_PROBE_PX, MAX_PROBE_PX, 'The move down');
const SIGHT_CELLS = ranged(optionalOrNull('cells', 'int'), 0, 256, 'The count of cells');

export const PROBE_QUERIES: readonly Command[] = [
  query(
    'cell',
    {
      help: "The spot at a column and row of cells, counted from 0 at the map's top-left corner.",
      takes: [X, Y],
      returns: 'spot',
    },
    (_, x, y) => spotAt(x, y),
  ),
  query(
    'tile',
    { help: 'The spot at the centre of the tile at a column and row.', takes: [X, Y], returns: 'spot' },
    // A tile is two cells wide and two cells high.
    (_, x, y) => spotAt(2 * x + 1, 2 * y + 1),
  ),
  query(
    'pixel',
    { help: 'The spot that contains a pixel of the map.', takes: [X, Y], returns: 'spot' },
    (_, x, y) => spotAt(x >> CELL_SHIFT, y >> CELL_SHIFT),
  ),
  query('cell_x', { help: "The spot's column, in cells.", takes: [SPOT], returns: 'int' }, (_, spot) =>
    spotX(spot),
  ),
  query('cell_y', { help: "The spot's row, in cells.", takes: [SPOT], returns: 'int' }, (_, spot) =>
    spotY(spot),
  ),
  query(
    'tile_x',
    { help: "The spot's column, in tiles.", takes: [SPOT], returns: 'int' },
    (_, spot) => spotX(spot) >> 1,
  ),
  query(
    'tile_y',
    { help: "The spot's row, in tiles.", takes: [SPOT], returns: 'int' },
    (_, spot) => spotY(spot) >> 1,
  ),
  query(
    'beside',
    {
      help: 'The spot that is a number of cells away from another spot, in a direction.',
      takes: [SPOT, required('direction', 'direction'), optional('cells', 'int', 1)],
      returns: 'spot',
    },
    (_, spot, direction, cells) =>
      spotAt(
        spotX(spot) + vectorOfDirection(direction).x * cells,
        spotY(spot) + vectorOfDirection(direction).y * cells,
      ),
  ),
  query(
    'ahead',
    {
      help: "The spot that is a number of cells in front of the actor. Lanes count from 0 at the actor's top or left, and the default is the lane of its centre.",
      takes: [optional('cells', 'int', 1), optionalOrNull('lane', 'int'), WHO],
      returns: 'spot',
    },
    (story, cells, requestedLane, actorId) => {
      const actor = findAnyEntity(story, actorId);
      if (actor === undefined) return NOWHERE;
      const lane = requestedLane ?? laneCount(actor) >> 1;
      return spotAt(laneX(actor, lane, cells), laneY(actor, lane, cells));
    },
  ),
  query(
    'event_at',
    {
      help: 'The event on a spot, or `none`, which is −1. If there are several, it returns the one with the lowest ID. The hero is not an event.',
      takes: [SPOT],
      returns: 'actor',
    },
    (story, spot) => eventAt(probedWorld(story), spotX(spot), spotY(spot)),
  ),
  query(
    'events_at',
    { help: 'All the events on a spot, lowest ID first.', takes: [SPOT], returns: 'actors' },
    (story, spot) => eventsAt(probedWorld(story), spotX(spot), spotY(spot)),
  ),
  query(
    'event_named',
    {
      help: 'The event on the map with that name, or `none`. If there are several, it returns the one with the lowest ID.',
      takes: [required('name', 'place')],
      returns: 'actor',
    },
    findEventByName,
  ),
  query(
    'spot_named',
    {
      help: 'Where the object with that name was placed on the map, or `none`.',
      takes: [required('name', 'place')],
      returns: 'spot',
    },
    ({ level }, name) => level.places.get(name) ?? NOWHERE,
  ),
  query(
    'touches',
    {
      help: "Whether the actor's body covers a spot.",
      takes: [required('who', 'actor'), SPOT],
      returns: 'bool',
    },
    (story, actorId, spot) => {
      const actor = findLiveEntity(story, actorId);
      return actor !== undefined && covers(actor, spotX(spot), spotY(spot));
    },
  ),
  query(
    'blocked',
    {
      help: 'Whether the spot cannot be walked on, because of a wall, low ground, a solid event, or the edge of the map or of a height level.',
      takes: [SPOT],
      returns: 'bool',
    },
    (story, spot) => {
      const [{ terrain }, x, y] = [probedWorld(story), spotX(spot), spotY(spot)];
      return (flagsAt(terrain, x, y) & (WALL | LOW | SOLID_EVENT)) !== 0 || !hasFloorAt(terrain, x, y);
    },
  ),
  query(
    'wall',
    {
      help: 'Whether the spot stops sight and shots. This is like `blocked`, but low ground does not count.',
      takes: [SPOT],
      returns: 'bool',
    },
    (story, spot) => isWall(probedWorld(story).terrain, spotX(spot), spotY(spot)),
  ),
  query(
    'tag',
    { help: 'The tag of the tile at the spot, or 0 if it has none.', takes: [SPOT], returns: 'int' },
    (story, spot) => tagAt(probedWorld(story).terrain, spotX(spot), spotY(spot)),
  ),
  query(
    'on_screen',
    {
      help: 'Whether a pixel of the map is on the screen, or in the current room if there is one.',
      takes: [X, Y],
      returns: 'bool',
    },
    ({ battle }, x, y) => isOnScreen(battle.state.camera, x * MILLI, y * MILLI),
  ),
  query(
    'hits_wall',
    {
      help: 'Whether a bullet would hit a wall if it started at the pixel `x`, `y` and moved by `dx`, `dy`.',
      takes: [X, Y, MOVE_X, MOVE_Y],
      returns: 'bool',
    },
    (story, x, y, dx, dy) =>
      clearSteps(probedWorld(story).terrain, x, y, checkArgument(MOVE_X, dx), checkArgument(MOVE_Y, dy)) <
      stepsIn(dx, dy),
  ),
  query(
    'sees',
    {
      help: "Whether the actor can see the target, by the rules that enemies use. `cells` and `vision` default to the enemy's own, or else to 12 cells and `lanes`.",
      takes: [TARGET, SIGHT_CELLS, optionalOrNull('vision', 'vision'), WHO],
      returns: 'bool',
    },
    (story, target, cells, vision, actorId) => {
      const [watcher, targetEntity] = [findLiveEntity(story, actorId), findLiveEntity(story, target)];
      if (watcher === undefined || targetEntity === undefined) return false;
      const enemySpec = story.battle.eventSpecs.get(watcher.kind)?.enemy;
      const sightCells = checkArgument(SIGHT_CELLS, cells ?? (enemySpec?.sightCells || DEFAULT_SIGHT_CELLS));
      return sees(
        worldOf(story.battle, watcher).terrain,
        watcher,
        { sightCells, vision: vision ?? enemySpec?.vision ?? 'lanes' },
        targetEntity,
      );
    },
  ),
  query(
    'line_of_sight',
    {
      help: "Whether the line from the actor's centre to the target's centre is free of walls.",
      takes: [TARGET, WHO],
      returns: 'bool',
    },
    (story, target, actorId) => {
      const [from, to] = [findLiveEntity(story, actorId), findLiveEntity(story, target)];
      return (
        from !== undefined &&
        to !== undefined &&
        hasLineOfSight(worldOf(story.battle, from).terrain, from, to)
      );
    },
  ),
];
