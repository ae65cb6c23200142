import { Graphics } from 'pixi.js';
import type { Entity } from '../../combat/entity.ts';
import type { MapScale } from '../../game/game.ts';
import { FOUR_WAYS } from '../../geometry/directions.ts';
import type { Cell } from '../../world/actor.ts';
import { isWall, type Terrain } from '../../world/terrain.ts';
import { watchedCells, type Sight } from '../../world/vision.ts';

const CALM = 0xfff08c;
const ALERT = 0xff4a3d;
const SHADE = 0x1b1429;
/** The opacity of each band, nearest first. */
const BEAM = [0.44, 0.38, 0.32, 0.27, 0.22];
/** One pixel, in cells. */
const RIM = 1 / 8;

export interface SightView {
  readonly root: Graphics;
  /** The same shape again, to be drawn over a tint. */
  readonly echo: Graphics;
  readonly update: (watcher: Entity, terrain: Terrain) => void;
}

function outline(root: Graphics, cells: readonly Cell[], inset: number): void {
  const inside = new Set(cells.map(({ cellX, cellY }) => `${cellX} ${cellY}`));
  for (const { cellX, cellY } of cells) {
    for (const { x, y } of FOUR_WAYS) {
      if (inside.has(`${cellX + x} ${cellY + y}`)) continue;
      root.rect(
        cellX + (x > 0 ? 1 - RIM - inset : -x * inset),
        cellY + (y > 0 ? 1 - RIM - inset : -y * inset),
        x === 0 ? 1 : RIM,
        y === 0 ? 1 : RIM,
      );
    }
  }
}

/** A beam that pales with distance. Its rim is light within dark, so it shows on ground of any colour. */
function paint(
  root: Graphics,
  cells: readonly Cell[],
  watcher: Entity,
  { sightCells }: Sight,
  color: number,
): void {
  const bandOf = ({ cellX, cellY }: Cell): number => {
    const dx = cellX + 0.5 - watcher.cellX - watcher.widthCells / 2;
    const dy = cellY + 0.5 - watcher.cellY - watcher.heightCells / 2;
    return Math.min(BEAM.length - 1, Math.floor((Math.hypot(dx, dy) * BEAM.length) / (sightCells + 1)));
  };
  for (const [band, alpha] of BEAM.entries()) {
    const own = cells.filter((cell) => bandOf(cell) === band);
    for (const { cellX, cellY } of own) root.rect(cellX, cellY, 1, 1);
    if (own.length > 0) root.fill({ color, alpha });
  }
  outline(root, cells, -RIM);
  root.fill({ color: SHADE, alpha: 0.5 });
  outline(root, cells, 0);
  root.fill({ color, alpha: 0.95 });
}

/** A number that changes when a door or a tile within sight does. */
function wallsAround(
  terrain: Terrain,
  { cellX, cellY, widthCells, heightCells }: Entity,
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
  const place = {
    x: map.originX,
    y: map.originY,
    scale: { x: map.tileWidth / 2, y: map.tileHeight / 2 },
  };
  const root = new Graphics(place);
  const echo = new Graphics({ ...place, context: root.context });
  let drawn = '';
  return {
    root,
    echo,
    update(watcher, terrain) {
      const alert = watcher.mind?.mode === 'alert';
      const pose = `${watcher.cellX} ${watcher.cellY} ${watcher.facing} ${alert} ${wallsAround(terrain, watcher, sight)}`;
      root.visible = echo.visible = watcher.hp > 0;
      if (pose === drawn) return;
      drawn = pose;
      root.clear();
      paint(root, watchedCells(terrain, watcher, sight), watcher, sight, alert ? ALERT : CALM);
    },
  };
}
