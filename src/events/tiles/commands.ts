// Commands that read and change the tiles and layers of the current map.

import { ScriptError } from '../../script/values.ts';
import { CHANGES_PROGRESS, REARRANGES, type Command } from '../../script/vocabulary.ts';
import { onMap } from '../../world/terrain.ts';
import { command, optional, query, required } from '../declare.ts';
import { NOWHERE, spotX, spotY } from '../spots.ts';
import type { Story } from '../story.ts';
import type { TileBox, TileCanvas } from './layers.ts';
import { paintLayer, readLayer, showLayer } from './painting.ts';

/** The commands that can put a tile where the map's file has none. */
export const TILE_PAINTING_COMMANDS = [
  'set_tile',
  'erase_tile',
  'fill_tiles',
  'erase_tiles',
  'paint_terrain',
];

/** The ID that scripts use for no tile. */
export const NO_TILE = -1;

const LAYER = required('layer', 'layer');
const SPOT = required('spot', 'spot');
const FROM = required('from', 'spot');
const TO = required('to', 'spot');
const TILE = required('tile', 'int');
const TILESET = optional('tileset', 'tileset', '');
const FOREVER = optional('forever', 'bool', false);
const effects = REARRANGES | CHANGES_PROGRESS;

/** Paints the part of a rectangle that is on the map. The spots are in any two opposite corners. */
function paintBetween(
  story: Story,
  layer: string,
  [from, to]: readonly [number, number],
  forever: boolean,
  draw: (canvas: TileCanvas, box: TileBox) => void,
): void {
  const { columns, rows } = story.level.terrain;
  // A tile is two cells wide and two cells high.
  const box = {
    left: Math.max(0, Math.min(spotX(from), spotX(to))) >> 1,
    top: Math.max(0, Math.min(spotY(from), spotY(to))) >> 1,
    right: (Math.min(columns - 1, Math.max(spotX(from), spotX(to))) >> 1) + 1,
    bottom: (Math.min(rows - 1, Math.max(spotY(from), spotY(to))) >> 1) + 1,
  };
  paintLayer(story, layer, forever, (canvas) => {
    if (from !== NOWHERE && to !== NOWHERE && box.left < box.right && box.top < box.bottom) draw(canvas, box);
  });
}

function fillTiles(
  story: Story,
  layer: string,
  from: number,
  to: number,
  tile: number,
  tileset: string,
  forever: boolean,
): void {
  const gid = tile === NO_TILE ? 0 : story.level.ground.gidOf(tileset, tile);
  if (gid === undefined)
    throw new ScriptError(
      `${story.map} has no tile ${tile} in ${tileset === '' ? 'its first tileset' : `a tileset named "${tileset}"`}.`,
    );
  paintBetween(story, layer, [from, to], forever, ({ set }, { left, top, right, bottom }) => {
    for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) set(x, y, gid);
  });
}

function gidAtSpot(story: Story, layer: string, spot: number): number {
  const gidAt = readLayer(story, layer);
  const [cellX, cellY] = [spotX(spot), spotY(spot)];
  return onMap(story.level.terrain, cellX, cellY) ? gidAt(cellX >> 1, cellY >> 1) : 0;
}

export const TILE_COMMANDS: readonly Command[] = [
  command(
    'set_tile',
    {
      help: "Replaces the tile at a spot, including its collision and tag, until the hero leaves the map or [`forever`](tiles.md#changes-that-last). `tile` is the ID that Tiled shows, or −1 for none. It is in the map's first tileset unless you name another.",
      takes: [LAYER, SPOT, TILE, TILESET, FOREVER],
      effects,
    },
    (story, layer, spot, ...rest) => fillTiles(story, layer, spot, spot, ...rest),
  ),
  command(
    'erase_tile',
    { help: 'Erases the tile at a spot.', takes: [LAYER, SPOT, FOREVER], effects },
    (story, layer, spot, forever) => fillTiles(story, layer, spot, spot, NO_TILE, '', forever),
  ),
  command(
    'fill_tiles',
    {
      help: 'Does `set_tile` for a rectangle. `from` and `to` are in opposite corners, and are included.',
      takes: [LAYER, FROM, TO, TILE, TILESET, FOREVER],
      effects,
    },
    fillTiles,
  ),
  command(
    'erase_tiles',
    { help: 'Erases a rectangle of tiles.', takes: [LAYER, FROM, TO, FOREVER], effects },
    (story, layer, from, to, forever) => fillTiles(story, layer, from, to, NO_TILE, '', forever),
  ),
  command(
    'paint_terrain',
    {
      help: "Paints a rectangle with one of Tiled's [terrains](tiles.md#terrains), and mends the edges around it. `none` erases.",
      takes: [LAYER, required('terrain', 'terrain'), FROM, TO, TILESET, FOREVER],
      effects,
    },
    (story, layer, terrain, from, to, tileset, forever) => {
      const { brush } = story.level.ground;
      if (!brush || (terrain !== '' && !brush.namesIn(tileset).includes(terrain)))
        throw new ScriptError(
          `${story.map} has no terrain named "${terrain}"${tileset && ` in a tileset named "${tileset}"`}.`,
        );
      paintBetween(story, layer, [from, to], forever, (canvas, box) =>
        brush.paint(canvas, box, terrain, tileset),
      );
    },
  ),
  command(
    'hide_layer',
    {
      help: 'Hides a layer until the hero leaves the map, or `forever`. A hidden layer blocks nothing, but its events stay.',
      takes: [LAYER, FOREVER],
      effects,
    },
    (story, layer, forever) => showLayer(story, layer, false, forever),
  ),
  command(
    'show_layer',
    { help: 'Shows a layer that was hidden by `hide_layer` or in Tiled.', takes: [LAYER, FOREVER], effects },
    (story, layer, forever) => showLayer(story, layer, true, forever),
  ),
  query(
    'tile_at',
    {
      help: 'The ID that Tiled shows for the tile at a spot, however it is flipped, or −1 for none. If you name a tileset, a tile of any other is −1 too.',
      takes: [LAYER, SPOT, TILESET],
      returns: 'int',
    },
    (story, layer, spot, tileset) => {
      const tile = story.level.ground.tileOf(gidAtSpot(story, layer, spot));
      return tile && (tileset === '' || tileset === tile.tileset) ? tile.id : NO_TILE;
    },
  ),
  query(
    'tileset_at',
    { help: 'The tileset of the tile at a spot, or `none`.', takes: [LAYER, SPOT], returns: 'tileset' },
    (story, layer, spot) => story.level.ground.tileOf(gidAtSpot(story, layer, spot))?.tileset ?? '',
  ),
  query(
    'terrain_at',
    { help: 'The terrain at a spot, or `none`.', takes: [LAYER, SPOT], returns: 'terrain' },
    (story, layer, spot) =>
      story.level.ground.brush?.terrainOf(gidAtSpot(story, layer, spot), spotX(spot), spotY(spot)) ?? '',
  ),
  query(
    'map_width',
    { help: "The map's width in tiles.", returns: 'int' },
    ({ level }) => level.terrain.columns >> 1,
  ),
  query(
    'map_height',
    { help: "The map's height in tiles.", returns: 'int' },
    ({ level }) => level.terrain.rows >> 1,
  ),
];
