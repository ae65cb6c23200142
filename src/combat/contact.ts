import { angle } from '../geometry/angles.ts';
import { FACING_ANGLE, OPPOSITE_FACING } from '../geometry/directions.ts';
import { shapesHit } from '../geometry/shapes.ts';
import { toPixels } from '../world/units.ts';
import { enemySpecOf, type Battle, type OnHit } from './battle.ts';
import { isHostile } from './factions.ts';
import { isJumping } from './leap-state.ts';

/** Finds a hit on the hero for each hostile enemy that touches them, in ID order. */
export function findContacts(battle: Battle, onHit: OnHit): void {
  const { hero, events } = battle.state;
  for (const enemy of events) {
    const dx = toPixels(hero.x) - toPixels(enemy.x);
    if (Math.abs(dx) > hero.extent + enemy.extent || enemy.elevation !== hero.elevation) continue;
    // A top-down jump passes over actors.
    if (!battle.arena.side && (isJumping(hero) || isJumping(enemy))) continue;
    const dy = toPixels(hero.y) - toPixels(enemy.y);
    if (!isHostile(enemy) || !shapesHit(enemy.shape, hero.shape, dx, dy, true)) continue;
    onHit({
      target: hero,
      source: enemy.id,
      damage: enemySpecOf(battle, enemy).contactDamage,
      // If the two centres coincide, the hero is knocked straight backward.
      angle: dx === 0 && dy === 0 ? FACING_ANGLE[OPPOSITE_FACING[hero.facing]] : angle(dx, dy),
      freezes: true,
      attack: 'touch',
    });
  }
}
