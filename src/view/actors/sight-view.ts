// Draws an enemy's field of vision on the ground.

import { Graphics } from 'pixi.js';
import type { Entity } from '../../combat/entity.ts';
import type { MapScale } from '../../game/game.ts';
import { FOUR_DIRECTIONS } from '../../geometry/directions.ts';
import type { Cell } from '../../world/actor.ts';
import { blocksWalking, flagsAt, type Terrain } from '../../world/terrain.ts';
import { watchedCells, type Sight } from '../../world/vision.ts';

interface Palette {
  readonly calm: number;
  readonly alert: number;
  /** The field is drawn in bands of distance. These are their opacities, nearest first. */
  readonly opacities: readonly number[];
}

const PLAIN: Palette = { calm: 0xfff08c, alert: 0xff4a3d, opacities: [0.44, 0.38, 0.32, 0.27, 0.22] };
/** A screen tint dulls the field along with the ground, so under one it is purer and more opaque. */
const UNDER_TINT: Palette = { calm: 0xffff5c, alert: 0xff2a1a, opacities: [0.7, 0.65, 0.6, 0.55, 0.5] };
const SHADOW_COLOUR = 0x1b1429;
/** The width of the border: one pixel, measured in cells. */
const BORDER_CELLS = 1 / 8;

export interface SightView {
  readonly root: Graphics;
  readonly update: (watcher: Entity, terrain: Terrain, isTinted: boolean) => void;
}

function traceOutline(root: Graphics, cells: readonly Cell[], inset: number): void {
  const inside = new Set(cells.map(({ cellX, cellY }) => `${cellX} ${cellY}`));
  for (const { cellX, cellY } of cells) {
    for (const { x, y } of FOUR_DIRECTIONS) {
      if (inside.has(`${cellX + x} ${cellY + y}`)) continue;
      root.rect(
        cellX + (x > 0 ? 1 - BORDER_CELLS - inset : -x * inset),
        cellY + (y > 0 ? 1 - BORDER_CELLS - inset : -y * inset),
        x === 0 ? 1 : BORDER_CELLS,
        y === 0 ? 1 : BORDER_CELLS,
      );
    }
  }
}

/**
 * Draws a field that fades with distance. Its border is a light line inside a dark one, so it shows on any
 * ground. Both are within the field, since the next cell may be a wall.
 */
function drawField(
  root: Graphics,
  cells: readonly Cell[],
  watcher: Entity,
  { sightCells }: Sight,
  { calm, alert, opacities }: Palette,
): void {
  const color = watcher.mind?.mode === 'alert' ? alert : calm;
  const bandOf = ({ cellX, cellY }: Cell): number => {
    const dx = cellX + 0.5 - watcher.cellX - watcher.widthCells / 2;
    const dy = cellY + 0.5 - watcher.cellY - watcher.heightCells / 2;
    return Math.min(
      opacities.length - 1,
      Math.floor((Math.hypot(dx, dy) * opacities.length) / (sightCells + 1)),
    );
  };
  for (const [band, alpha] of opacities.entries()) {
    const bandCells = cells.filter((cell) => bandOf(cell) === band);
    for (const { cellX, cellY } of bandCells) root.rect(cellX, cellY, 1, 1);
    if (bandCells.length > 0) root.fill({ color, alpha });
  }
  traceOutline(root, cells, BORDER_CELLS);
  root.fill({ color, alpha: 0.95 });
  traceOutline(root, cells, 0);
  root.fill({ color: SHADOW_COLOUR, alpha: 0.75 });
}

/**
 * Returns a number that changes when a door or tile within sight changes. It is 0 while the terrain is
 * `borrowed`, which means that it still shares the level's arrays and so has not changed.
 */
function hashNearbyWalls(
  terrain: Terrain,
  { cellX, cellY, widthCells, heightCells }: Entity,
  { sightCells }: Sight,
): number {
  let hash = 0;
  for (let y = cellY - sightCells; y < cellY + heightCells + sightCells && !terrain.borrowed; y++) {
    for (let x = cellX - sightCells; x < cellX + widthCells + sightCells; x++)
      hash = (31 * hash + flagsAt(terrain, x, y)) | 0;
  }
  return hash;
}

/** Highlights exactly the open ground on which an enemy would see the hero. */
export function createSightView(sight: Sight, map: MapScale): SightView {
  const root = new Graphics({
    x: map.originX,
    y: map.originY,
    scale: { x: map.tileWidth / 2, y: map.tileHeight / 2 },
  });
  let drawnKey = '';
  return {
    root,
    update(watcher, terrain, isTinted) {
      const isAlert = watcher.mind?.mode === 'alert';
      const key = `${watcher.cellX} ${watcher.cellY} ${watcher.facing} ${isAlert} ${isTinted} ${hashNearbyWalls(terrain, watcher, sight)}`;
      root.visible = watcher.hp > 0;
      if (key === drawnKey) return;
      drawnKey = key;
      root.clear();
      // An enemy sees over a fence or a fire, but that is not ground.
      const cells = watchedCells(terrain, watcher, sight).filter(
        ({ cellX, cellY }) => !blocksWalking(terrain, cellX, cellY),
      );
      drawField(root, cells, watcher, sight, isTinted ? UNDER_TINT : PLAIN);
    },
  };
}
