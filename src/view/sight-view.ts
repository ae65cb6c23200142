import { Graphics } from 'pixi.js';
import type { Fighter } from '../combat/fighter.ts';
import type { MapScale } from '../game/game.ts';
import type { Terrain } from '../world/terrain.ts';
import { watchedCells, type Sight } from '../world/vision.ts';

const CALM = { color: 0xffe36b, alpha: 0.35 };
const ALERT = { color: 0xff4a3d, alpha: 0.35 };

export interface SightView {
  readonly root: Graphics;
  readonly update: (watcher: Fighter) => void;
}

/** Tints the very cells on which an enemy would see the hero. */
export function createSightView(sight: Sight, terrain: Terrain, map: MapScale): SightView {
  const root = new Graphics({
    x: map.originX,
    y: map.originY,
    scale: { x: map.tileWidth / 2, y: map.tileHeight / 2 },
  });
  let drawn = '';
  return {
    root,
    update(watcher) {
      const alert = watcher.mind?.mode === 'alert';
      const pose = `${watcher.cellX} ${watcher.cellY} ${watcher.facing} ${alert}`;
      root.visible = watcher.hp > 0;
      if (pose === drawn) return;
      drawn = pose;
      root.clear();
      for (const { cellX, cellY } of watchedCells(terrain, watcher, sight)) root.rect(cellX, cellY, 1, 1);
      root.fill(alert ? ALERT : CALM);
    },
  };
}
