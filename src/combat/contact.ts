import { angle } from '../geometry/angles.ts';
import { circlesHit } from '../geometry/circles.ts';
import { BEHIND, FACING_ANGLE } from '../geometry/directions.ts';
import { toPixels } from '../world/units.ts';
import { specOf, type Battle, type OnHit } from './battle.ts';

/** Finds the enemies that touch the hero, in ID order. */
export function findContacts(battle: Battle, onHit: OnHit): void {
  const { hero, events } = battle.state;
  for (const enemy of events) {
    if (enemy.role !== 'enemy' || enemy.hp === 0) continue;
    const dx = toPixels(hero.x) - toPixels(enemy.x);
    const dy = toPixels(hero.y) - toPixels(enemy.y);
    if (!circlesHit(dx, dy, hero.radius + enemy.radius)) continue;
    onHit({
      target: hero,
      source: enemy.id,
      damage: specOf(battle, enemy).enemy!.contactDamage,
      angle: dx === 0 && dy === 0 ? FACING_ANGLE[BEHIND[hero.facing]] : angle(dx, dy),
    });
  }
}
