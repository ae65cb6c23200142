// Where the hero comes back after falling off a side-view map.

import { middleOf } from '../../world/actor.ts';
import { floorAt, leftOf, topOf } from '../../world/pixels.ts';
import { isWalkable, type Terrain } from '../../world/terrain.ts';
import { CELL_PX, MILLI } from '../../world/units.ts';
import type { Battle, StandingPosition } from '../battle.ts';

/**
 * Whether there is terrain under both of a body's bottom corners. Events do not count, because they might
 * move away.
 */
function isFirm(terrain: Terrain, left: number, floorY: number, widthPx: number): boolean {
  return floorAt(terrain, left, floorY) && floorAt(terrain, left + widthPx - 1, floorY);
}

export function rememberSafeGround({ state: { hero, jump }, world: { terrain } }: Battle): void {
  if (isFirm(terrain, leftOf(hero), topOf(hero) + hero.heightPx, hero.widthPx))
    jump.safe = { x: hero.x, y: hero.y };
}

/** Yields every position on firm ground, and then the position on top of each prop that can be stood on. */
function* placesToStand({
  state: { hero, events },
  world: { terrain },
}: Battle): Generator<StandingPosition> {
  const { widthCells, heightCells, widthPx, heightPx } = hero;
  for (let cellY = 0; cellY + heightCells < terrain.rows; cellY++) {
    for (let cellX = 0; cellX < terrain.columns; cellX++) {
      const firm = isFirm(terrain, cellX * CELL_PX, (cellY + heightCells) * CELL_PX, widthPx);
      if (firm && isWalkable(terrain, cellX, cellY, widthCells, heightCells)) {
        yield { x: middleOf(cellX, widthCells), y: middleOf(cellY, heightCells) };
      }
    }
  }
  for (const event of events) {
    const left = event.x / MILLI - widthPx / 2;
    const top = topOf(event) - heightPx;
    const [cellX, cellY] = [Math.floor(left / CELL_PX), Math.floor(top / CELL_PX)];
    const columns = Math.ceil((left + widthPx) / CELL_PX) - cellX;
    const rows = Math.ceil((top + heightPx) / CELL_PX) - cellY;
    if (event.role === 'prop' && !event.through && isWalkable(terrain, cellX, cellY, columns, rows)) {
      yield { x: event.x, y: (top + heightPx / 2) * MILLI };
    }
  }
}

/**
 * Returns the last firm ground that the hero stood on. If there has been none, returns the ground or platform
 * that is nearest to where the hero entered the map.
 */
export function findSafePosition(battle: Battle): StandingPosition {
  const { safe, entry } = battle.state.jump;
  if (safe !== undefined) return safe;
  let best = entry;
  let bestGap = Infinity;
  for (const position of placesToStand(battle)) {
    const gap = Math.abs(position.x - entry.x) + Math.abs(position.y - entry.y);
    if (gap < bestGap) [best, bestGap] = [position, gap];
  }
  return best;
}
