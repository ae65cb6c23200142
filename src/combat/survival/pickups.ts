// Moves and collects the experience that defeated enemies drop on a survival map.

import { angle, cos, distance, sin } from '../../geometry/angles.ts';
import { floorAt } from '../../world/pixels.ts';
import { CELL_PX, MILLI, toPixels } from '../../world/units.ts';
import type { Battle } from '../battle.ts';
import type { Pickup, SurvivalState } from './state.ts';

/** How far a pickup moves toward the hero in a tick. */
const PULL_PX = 3;
/** A pickup this near to the hero is collected. */
const COLLECT_PX = 8;
/** A pickup's middle rests this far above the floor. */
const HALF_HEIGHT_PX = 4;

function applyPickupGravity({ world: { terrain }, rules }: Battle, pickup: Pickup): void {
  pickup.fallSpeed = Math.min(rules.side.maxFallSpeed, pickup.fallSpeed + rules.side.gravity);
  for (let pixelsLeft = Math.ceil(pickup.fallSpeed / MILLI); pixelsLeft > 0; pixelsLeft--) {
    if (floorAt(terrain, toPixels(pickup.x), toPixels(pickup.y) + HALF_HEIGHT_PX)) {
      pickup.fallSpeed = 0;
      return;
    }
    pickup.y += MILLI;
  }
}

/** Pulls nearby pickups toward the hero, and collects those that arrive. In side view, the others fall. */
export function movePickups(battle: Battle, survival: SurvivalState): void {
  const { hero } = battle.state;
  survival.pickups = survival.pickups.filter((pickup) => {
    if ((pickup.elevation ?? 0) !== hero.elevation) return true;
    const dx = toPixels(hero.x - pickup.x);
    const dy = toPixels(hero.y - pickup.y);
    const gap = distance(dx, dy);
    if (gap <= COLLECT_PX) {
      survival.experience += pickup.value;
      battle.cue({ type: 'pickup', experience: pickup.value });
      return false;
    }
    if (gap <= battle.rules.survival.magnetPx) {
      pickup.x += cos(angle(dx, dy)) * PULL_PX;
      pickup.y += sin(angle(dx, dy)) * PULL_PX;
    } else if (battle.arena.side) {
      applyPickupGravity(battle, pickup);
    }
    return pickup.y < battle.world.terrain.rows * CELL_PX * MILLI;
  });
}
