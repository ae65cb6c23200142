import { Graphics } from 'pixi.js';
import type { Fighter } from '../combat/fighter.ts';
import type { MapScale } from '../game/game.ts';
import { FOUR_WAYS } from '../geometry/directions.ts';
import type { Cell } from '../world/actor.ts';
import { isWall, type Terrain } from '../world/terrain.ts';
import { watchedCells, type Sight } from '../world/vision.ts';

const CALM = 0xffc531;
const ALERT = 0xff3b30;
/** One pixel, in cells. */
const RIM = 1 / 8;

export interface SightView {
  readonly root: Graphics;
  readonly update: (watcher: Fighter, terrain: Terrain) => void;
}

/** A wash with a rim, which shows on ground of any colour. */
function paint(root: Graphics, cells: readonly Cell[], color: number): void {
  for (const { cellX, cellY } of cells) root.rect(cellX, cellY, 1, 1);
  root.fill({ color, alpha: 0.3 });
  const inside = new Set(cells.map(({ cellX, cellY }) => `${cellX} ${cellY}`));
  for (const { cellX, cellY } of cells) {
    for (const { x, y } of FOUR_WAYS) {
      if (inside.has(`${cellX + x} ${cellY + y}`)) continue;
      root.rect(
        cellX + (x > 0 ? 1 - RIM : 0),
        cellY + (y > 0 ? 1 - RIM : 0),
        x === 0 ? 1 : RIM,
        y === 0 ? 1 : RIM,
      );
    }
  }
  root.fill({ color, alpha: 0.85 });
}

/** A number that changes when a door or a tile within sight does. */
function wallsAround(
  terrain: Terrain,
  { cellX, cellY, widthCells, heightCells }: Fighter,
  { sightCells }: Sight,
): number {
  let sum = 0;
  for (let y = cellY - sightCells; y < cellY + heightCells + sightCells && !terrain.borrowed; y++) {
    for (let x = cellX - sightCells; x < cellX + widthCells + sightCells; x++)
      sum = (31 * sum + Number(isWall(terrain, x, y))) | 0;
  }
  return sum;
}

/** Tints the very cells on which an enemy would see the hero. */
export function createSightView(sight: Sight, map: MapScale): SightView {
  const root = new Graphics({
    x: map.originX,
    y: map.originY,
    scale: { x: map.tileWidth / 2, y: map.tileHeight / 2 },
  });
  let drawn = '';
  return {
    root,
    update(watcher, terrain) {
      const alert = watcher.mind?.mode === 'alert';
      const pose = `${watcher.cellX} ${watcher.cellY} ${watcher.facing} ${alert} ${wallsAround(terrain, watcher, sight)}`;
      root.visible = watcher.hp > 0;
      if (pose === drawn) return;
      drawn = pose;
      root.clear();
      paint(root, watchedCells(terrain, watcher, sight), alert ? ALERT : CALM);
    },
  };
}
