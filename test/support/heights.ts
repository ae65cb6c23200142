// Maps with height levels, and the rules that must hold on them in every tick.

import { findEntity } from '../../src/combat/battle.ts';
import { DECK, floorUnder, RAMP } from '../../src/world/floors.ts';
import { isWalkable } from '../../src/world/terrain.ts';
import { layer, objects, point, tile, tileset, tmx } from './maps.ts';

/** In a picture, `.` is plain floor, `#` a wall, `~` water, `+` a ramp, and `-` has no tile. */
const GIDS = { '-': 0, '.': 1, '#': 2, '~': 3, '+': 4 };
export const HEIGHT_TILES = tileset([
  tile(1, { solid: true }),
  tile(2, { low: true }),
  tile(3, { ramp: true }),
]);

export const rowsOf = (picture) => picture.trim().split(/\s+/);

export function pictureLayer(name, picture, values = {}) {
  const rows = rowsOf(picture).map((row) => row.split('').map((symbol) => GIDS[symbol]));
  return layer(name, rows, values);
}

/** Returns a map with a layer for each picture, the ground first. The layers are named level0, level1 and so on. */
export function levelMap(pictures, mapObjects, parts = []) {
  const rows = rowsOf(pictures[0]);
  const layers = pictures.map((picture, elevation) =>
    pictureLayer(`level${elevation}`, picture, { elevation }),
  );
  return tmx(rows[0].length, rows.length, [HEIGHT_TILES, ...layers, objects(mapObjects), ...parts]);
}

/** Returns a point at the middle of a tile. */
export function onTile(id, type, column, row, values = {}, name = '') {
  return point(id, type, 16 * column + 8, 16 * row + 8, values, name);
}

/** A bridge over a path and a stream, with a ramp at each end. */
export const BRIDGE = [
  `......~.....
   ......~.....
   ......~.....
   ......~.....
   ......~.....
   ......~.....
   ......~.....`,
  `------------
   ------------
   --+......+--
   --+......+--
   --+......+--
   ------------
   ------------`,
];

const SHOOTER = { sight: 6, vision: 'circle', bullet: 'orb', hp: 99 };
export const BRIDGE_YARD = levelMap(BRIDGE, [
  onTile(1, 'player', 1, 3, { hp: 99 }),
  onTile(2, 'enemy', 4, 0, { move: 'chase', hp: 30 }),
  onTile(3, 'enemy', 7, 3, { move: 'chase', hp: 30, reach: 2, elevation: 1 }),
  onTile(4, 'enemy', 4, 3, SHOOTER),
  onTile(5, 'enemy', 6, 2, { ...SHOOTER, elevation: 1 }),
]);

/** Returns what is wrong after a tick: someone off their level's floor, or a blow from another level. */
export function elevationViolations({ battle }, cues) {
  const { hero, events } = battle.state;
  const stranded = [hero, ...events].filter((actor) => {
    if (actor.role === 'prop' || actor.leap || actor.hp === 0) return false;
    const { terrain } = battle.worlds[actor.elevation];
    const floor = floorUnder(terrain, actor);
    const isOpen = isWalkable(terrain, actor.cellX, actor.cellY, actor.widthCells, actor.heightCells);
    return battle.worlds.length > 1 && !(isOpen && (floor & DECK || floor === RAMP));
  });
  // A shooter may have changed level while the shot flew, and a hit may knock its target onto another level.
  const crossed = cues.filter((cue) => {
    if (cue.type !== 'hit' || cue.bullet !== undefined) return false;
    const [source, target] = [cue.source, cue.target].map((id) => findEntity(battle.state, id));
    return source && target && source.elevation !== target.elevation && target.knockSpeed === 0;
  });
  return [
    ...stranded.map(({ id }) => `${id} off its level's floor`),
    ...crossed.map(({ target }) => `${target} hit from another level`),
  ];
}
