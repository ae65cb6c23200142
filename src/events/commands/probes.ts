import type { Command } from '../../script/vocabulary.ts';
import { covers, HERO_ID } from '../../world/actor.ts';
import { onScreen } from '../../world/camera.ts';
import { clearSteps, stepsIn } from '../../world/line.ts';
import { eventAt, eventsAt, laneCount, laneX, laneY } from '../../world/probes.ts';
import { flagsAt, isWall, LOW, SHUT, tagAt, WALL } from '../../world/terrain.ts';
import { CELL_SHIFT, MILLI } from '../../world/units.ts';
import { hasLineOfSight, sees } from '../../world/vision.ts';
import { optional, optionalOrNone, query, required, WHO, within } from '../declare.ts';
import { wayOf } from '../directions.ts';
import { eventNamed } from '../names.ts';
import { NOWHERE, spotAt, spotX, spotY } from '../spots.ts';
import { bodyOf, present } from '../story.ts';

const SPOT = required('spot', 'spot');
const X = required('x', 'int');
const Y = required('y', 'int');
const TARGET = optional('target', 'actor', HERO_ID);
const DEFAULT_SIGHT_CELLS = 12;
export const FARTHEST_PX = 4096;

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
  query('tile', { help: 'The spot at the centre of a tile.', takes: [X, Y], returns: 'spot' }, (_, x, y) =>
    spotAt(2 * x + 1, 2 * y + 1),
  ),
  query('pixel', { help: 'The spot that holds a pixel.', takes: [X, Y], returns: 'spot' }, (_, x, y) =>
    spotAt(x >> CELL_SHIFT, y >> CELL_SHIFT),
  ),
  query('cell_x', { help: 'Its column of cells.', takes: [SPOT], returns: 'int' }, (_, spot) => spotX(spot)),
  query('cell_y', { help: 'Its row of cells.', takes: [SPOT], returns: 'int' }, (_, spot) => spotY(spot)),
  query(
    'tile_x',
    { help: 'Its column of tiles.', takes: [SPOT], returns: 'int' },
    (_, spot) => spotX(spot) >> 1,
  ),
  query(
    'tile_y',
    { help: 'Its row of tiles.', takes: [SPOT], returns: 'int' },
    (_, spot) => spotY(spot) >> 1,
  ),
  query(
    'beside',
    {
      help: 'The spot some cells from another.',
      takes: [SPOT, required('direction', 'direction'), optional('cells', 'int', 1)],
      returns: 'spot',
    },
    (_, spot, direction, cells) =>
      spotAt(spotX(spot) + wayOf(direction).x * cells, spotY(spot) + wayOf(direction).y * cells),
  ),
  query(
    'ahead',
    {
      help: "The spot that many cells past the actor's front edge. Lanes count from 0 at its top or left, and the default is that of its centre.",
      takes: [optional('cells', 'int', 1), optionalOrNone('lane', 'int'), WHO],
      returns: 'spot',
    },
    (story, cells, given, who) => {
      const actor = bodyOf(story, who);
      if (actor === undefined) return NOWHERE;
      const lane = given ?? laneCount(actor) >> 1;
      return spotAt(laneX(actor, lane, cells), laneY(actor, lane, cells));
    },
  ),
  query(
    'event_at',
    {
      help: 'The event with the lowest ID on a spot, or `none`, which is −1. The hero is not an event.',
      takes: [SPOT],
      returns: 'actor',
    },
    ({ battle }, spot) => eventAt(battle.world, spotX(spot), spotY(spot)),
  ),
  query(
    'events_at',
    { help: 'All the events on a spot, lowest ID first.', takes: [SPOT], returns: 'actors' },
    ({ battle }, spot) => eventsAt(battle.world, spotX(spot), spotY(spot)),
  ),
  query(
    'event_named',
    {
      help: 'The event on the map with that name and the lowest ID, or `none`.',
      takes: [required('name', 'place')],
      returns: 'actor',
    },
    eventNamed,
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
    (story, who, spot) => {
      const actor = present(story, who);
      return actor !== undefined && covers(actor, spotX(spot), spotY(spot));
    },
  ),
  query(
    'blocked',
    {
      help: "Whether a wall, low ground, a solid event or the map's edge stops feet there.",
      takes: [SPOT],
      returns: 'bool',
    },
    ({ battle }, spot) =>
      (flagsAt(battle.world.terrain, spotX(spot), spotY(spot)) & (WALL | LOW | SHUT)) !== 0,
  ),
  query(
    'wall',
    {
      help: 'The same without low ground: whether it stops sight and shots.',
      takes: [SPOT],
      returns: 'bool',
    },
    ({ battle }, spot) => isWall(battle.world.terrain, spotX(spot), spotY(spot)),
  ),
  query(
    'tag',
    { help: 'The tag of the tile there, or 0.', takes: [SPOT], returns: 'int' },
    ({ battle }, spot) => tagAt(battle.world.terrain, spotX(spot), spotY(spot)),
  ),
  query(
    'on_screen',
    {
      help: 'Whether a pixel of the map is on the screen, or in the room if there is one.',
      takes: [X, Y],
      returns: 'bool',
    },
    ({ battle }, x, y) => onScreen(battle.state.camera, x * MILLI, y * MILLI),
  ),
  query(
    'hits_wall',
    {
      help: 'Whether a bullet that moves from a pixel by `dx` and `dy` would meet a wall.',
      takes: [X, Y, required('dx', 'int'), required('dy', 'int')],
      returns: 'bool',
    },
    ({ battle }, x, y, dx, dy) =>
      clearSteps(battle.world.terrain, x, y, dx, dy) <
      within(stepsIn(dx, dy), 0, FARTHEST_PX, 'The length of the move'),
  ),
  query(
    'sees',
    {
      help: "Whether the actor sees the target as an enemy would. The cells and vision are the enemy's own unless given, or else 12 cells and lanes.",
      takes: [TARGET, optionalOrNone('cells', 'int'), optionalOrNone('vision', 'vision'), WHO],
      returns: 'bool',
    },
    (story, target, cells, vision, who) => {
      const [watcher, watched] = [present(story, who), present(story, target)];
      if (watcher === undefined || watched === undefined) return false;
      const own = story.battle.eventSpecs.get(watcher.kind)?.enemy;
      const sightCells = within(
        cells ?? (own?.sightCells || DEFAULT_SIGHT_CELLS),
        0,
        256,
        'The count of cells',
      );
      return sees(
        story.battle.world.terrain,
        watcher,
        { sightCells, vision: vision ?? own?.vision ?? 'lanes' },
        watched,
      );
    },
  ),
  query(
    'line_of_sight',
    {
      help: "Whether no wall is between its centre and the target's.",
      takes: [TARGET, WHO],
      returns: 'bool',
    },
    (story, target, who) => {
      const [from, to] = [present(story, who), present(story, target)];
      return from !== undefined && to !== undefined && hasLineOfSight(story.battle.world.terrain, from, to);
    },
  ),
];
