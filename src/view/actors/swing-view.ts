// Draws the hero's sword swing as an arc.

import { Graphics } from 'pixi.js';
import type { Entity } from '../../combat/entity.ts';
import type { MeleeRules } from '../../combat/specs.ts';
import { AHEAD } from '../../geometry/directions.ts';
import { laneCount, laneX, laneY } from '../../world/probes.ts';
import { isWall, type Terrain } from '../../world/terrain.ts';
import { CELL_PX, TILE_PX } from '../../world/units.ts';
import { drawPosition, type Projection } from '../projection.ts';

export interface SwingView {
  readonly root: Graphics;
  readonly update: (hero: Entity, projection: Projection, terrain: Terrain) => void;
}

/** Returns how many cells the swing reaches in its longest lane before a wall stops it. */
function longestLane(terrain: Terrain, hero: Entity, reachCells: number): number {
  const lengths = Array.from({ length: laneCount(hero) }, (_, lane) => {
    let step = 0;
    while (step < reachCells && !isWall(terrain, laneX(hero, lane, step + 1), laneY(hero, lane, step + 1)))
      step++;
    return step;
  });
  return Math.max(...lengths);
}

/** Draws an arc at the end of the sword's reach, for a hero whose sprite does not show that reach. */
export function createSwingView(reachCells: number, { startTicks, activeTicks }: MeleeRules): SwingView {
  const root = new Graphics();
  return {
    root,
    update(hero, projection, terrain) {
      const elapsedTicks = hero.attackTicks - startTicks;
      root.visible = elapsedTicks > 0 && elapsedTicks <= activeTicks;
      if (!root.visible) return;
      const { x, y } = AHEAD[hero.facing];
      const tipPx =
        (x === 0 ? hero.heightPx : hero.widthPx) / 2 + longestLane(terrain, hero, reachCells) * CELL_PX;
      const halfWidthPx = (laneCount(hero) * CELL_PX) / 2 + 4;
      // The crescent is drawn pointing right, and then rotated to the hero's facing.
      root
        .clear()
        .moveTo(tipPx - 10, -halfWidthPx)
        .quadraticCurveTo(tipPx + 10, 0, tipPx - 10, halfWidthPx)
        .quadraticCurveTo(tipPx + 1, 0, tipPx - 10, -halfWidthPx)
        .fill({ color: 0xffffff, alpha: 1 - (0.6 * elapsedTicks) / activeTicks });
      root.position.copyFrom(drawPosition(projection, hero));
      root.rotation = Math.atan2(y, x);
      root.scale.set((x === 0 ? projection.map.tileHeight : projection.map.tileWidth) / TILE_PX);
    },
  };
}
