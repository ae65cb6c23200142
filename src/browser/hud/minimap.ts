// Draws the explored part of the current map, around the hero.

import type { Entity } from '../../combat/entity.ts';
import { firstColumnOf, firstRowOf, isExplored } from '../../events/panels/explored.ts';
import type { PanelParts } from '../../events/panels/panel.ts';
import { levelOf, type Game } from '../../game/game.ts';
import type { Body } from '../../world/actor.ts';
import { fineCellAt } from '../../world/fine-cells.ts';
import { hasFloorAt } from '../../world/floors.ts';
import {
  EDGE_BELOW,
  EDGE_RIGHT,
  flagsAt,
  LOW,
  ONE_WAY,
  onMap,
  WALL,
  type Terrain,
} from '../../world/terrain.ts';
import { CELL_PX, MILLI } from '../../world/units.ts';

const CELLS_PER_TILE = 2;
/** Red, green, blue and alpha. */
const COLOURS = {
  floor: [74, 79, 110, 255],
  wall: [216, 182, 119, 255],
  insideWall: [36, 31, 59, 255],
  obstacle: [50, 114, 188, 255],
  exit: [111, 224, 126, 255],
};
const HERO_COLOURS = { edge: '#cf3641', middle: '#fff9ea' };

/** Returns the map pixel at which the view starts. A map that fits is centred, and a larger one follows the hero. */
function viewStart(heroPx: number, viewPx: number, mapPx: number): number {
  if (mapPx <= viewPx) return (mapPx - viewPx) >> 1;
  return Math.max(0, Math.min(mapPx - viewPx, heroPx - (viewPx >> 1)));
}

/** A wall is outlined where it has open ground within `reachCells`, and is dark inside. */
function colourOf(terrain: Terrain, cellX: number, cellY: number, reachCells: number): readonly number[] {
  const flags = flagsAt(terrain, cellX, cellY);
  if (flags & ONE_WAY) return COLOURS.wall;
  // The cells along a slope are LOW, but they are not water.
  if (flags & LOW && fineCellAt(terrain, cellX, cellY)) return COLOURS.wall;
  if (!(flags & WALL)) return flags & (LOW | EDGE_RIGHT | EDGE_BELOW) ? COLOURS.obstacle : COLOURS.floor;
  for (let y = cellY - reachCells; y <= cellY + reachCells; y++)
    for (let x = cellX - reachCells; x <= cellX + reachCells; x++)
      if (!(flagsAt(terrain, x, y) & WALL)) return COLOURS.wall;
  return COLOURS.insideWall;
}

function cellOf(milliPx: number): number {
  return Math.floor(milliPx / (CELL_PX * MILLI));
}

/** Returns the map's exits, and the events on it whose properties name a map, as a `door`'s can. */
function waysOut({ data, state }: Game): Body[] {
  const { exits, scripted } = levelOf(data, state.map);
  const leadsToMap = ({ kind, role }: Entity): boolean => {
    const object = scripted.get(kind);
    if (object === undefined || role === 'enemy') return false;
    const { properties } = data.program.scripts[object.script]!;
    return properties.some(({ type }, n) => type.name === 'map' && object.properties[n] !== '');
  };
  return [...exits, ...state.battle.events.filter(leadsToMap)];
}

/** Returns everything that the picture depends on. More is explored only when the hero moves to another cell. */
export function minimapInputs({ state, story }: Game): readonly unknown[] {
  const { hero, camera, events } = state.battle;
  const { tiles, layers } = state.story.scenery;
  // The story is a new object on each map, and after a load or a rewind.
  return [story, cellOf(hero.x), cellOf(hero.y), hero.elevation, camera.room, tiles, layers, events.length];
}

/** The work depends on the size of the picture, and not on that of the map. */
export function drawMinimap(
  context: CanvasRenderingContext2D,
  { widthPx, heightPx, tilePx }: PanelParts['minimap'],
  game: Game,
): void {
  const { data, state, battle } = game;
  const { terrain } = battle.world;
  // Where the hero's level has no floor, the map shows what lies below.
  const floors = battle.worlds.slice(0, state.battle.hero.elevation + 1).map((world) => world.terrain);
  const floorAt = (cellX: number, cellY: number): Terrain =>
    floors.findLast((floor) => hasFloorAt(floor, cellX, cellY))!;
  const { scale } = levelOf(data, state.map);
  const explored = state.story.progress.explored?.[state.map] ?? {};
  const toPx = (cell: number): number => Math.floor((cell * tilePx) / CELLS_PER_TILE);
  const toCell = (px: number): number => Math.floor((px * CELLS_PER_TILE) / tilePx);
  const [heroX, heroY] = [toPx(cellOf(state.battle.hero.x)), toPx(cellOf(state.battle.hero.y))];
  const left = viewStart(heroX, widthPx, toPx(terrain.columns));
  const top = viewStart(heroY, heightPx, toPx(terrain.rows));
  const [firstColumn, firstRow] = [firstColumnOf(scale), firstRowOf(scale)];
  const cellsPerPx = Math.ceil(CELLS_PER_TILE / tilePx);
  const image = new ImageData(widthPx, heightPx);
  const paint = (x: number, y: number, colour?: readonly number[]): void => {
    const [cellX, cellY] = [toCell(left + x), toCell(top + y)];
    if (
      onMap(terrain, cellX, cellY) &&
      isExplored(explored, firstColumn + (cellX >> 1), firstRow + (cellY >> 1))
    )
      image.data.set(
        colour ?? colourOf(floorAt(cellX, cellY), cellX, cellY, cellsPerPx),
        4 * (y * widthPx + x),
      );
  };

  for (let y = 0; y < heightPx; y++) for (let x = 0; x < widthPx; x++) paint(x, y);
  for (const { cellX, cellY, widthCells, heightCells } of waysOut(game)) {
    // Even the thinnest exit gets a pixel.
    const right = Math.min(widthPx, Math.max(toPx(cellX) + 1, toPx(cellX + widthCells)) - left);
    const bottom = Math.min(heightPx, Math.max(toPx(cellY) + 1, toPx(cellY + heightCells)) - top);
    for (let y = Math.max(0, toPx(cellY) - top); y < bottom; y++)
      for (let x = Math.max(0, toPx(cellX) - left); x < right; x++) paint(x, y, COLOURS.exit);
  }
  context.putImageData(image, 0, 0);
  context.fillStyle = HERO_COLOURS.edge;
  context.fillRect(heroX - left - 2, heroY - top - 1, 4, 2);
  context.fillRect(heroX - left - 1, heroY - top - 2, 2, 4);
  context.fillStyle = HERO_COLOURS.middle;
  context.fillRect(heroX - left - 1, heroY - top - 1, 2, 2);
}
