// Where the hero comes back after falling off a side-view map.

import { middleOf } from '../../world/actor.ts';
import { floorAt, leftOf, topOf } from '../../world/pixels.ts';
import { isWalkable, type Terrain } from '../../world/terrain.ts';
import { CELL_PX, MILLI } from '../../world/units.ts';
import type { Battle, Spot } from '../battle.ts';

/** Ground is safe when it is under both feet and is not an event, which might move away. */
function isFirm(terrain: Terrain, left: number, below: number, widthPx: number): boolean {
  return floorAt(terrain, left, below) && floorAt(terrain, left + widthPx - 1, below);
}

export function noteSafeGround({ state: { hero, jump }, world: { terrain } }: Battle): void {
  if (isFirm(terrain, leftOf(hero), topOf(hero) + hero.heightPx, hero.widthPx))
    jump.safe = { x: hero.x, y: hero.y };
}

function* placesToStand({ state: { hero, events }, world: { terrain } }: Battle): Generator<Spot> {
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
    const across = Math.ceil((left + widthPx) / CELL_PX) - cellX;
    const down = Math.ceil((top + heightPx) / CELL_PX) - cellY;
    if (event.role === 'prop' && !event.through && isWalkable(terrain, cellX, cellY, across, down)) {
      yield { x: event.x, y: (top + heightPx / 2) * MILLI };
    }
  }
}

/** The last firm ground. A hero who has stood on none gets the ground or platform that is nearest to where they came in. */
export function safeSpot(battle: Battle): Spot {
  const { safe, entry } = battle.state.jump;
  if (safe !== undefined) return safe;
  let best = entry;
  let nearest = Infinity;
  for (const spot of placesToStand(battle)) {
    const gap = Math.abs(spot.x - entry.x) + Math.abs(spot.y - entry.y);
    if (gap < nearest) [best, nearest] = [spot, gap];
  }
  return best;
}
