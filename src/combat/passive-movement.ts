// Passive movement: steps, knockbacks and falls that have begun, and finish without anyone steering them.

import { advanceStep } from '../world/steps.ts';
import type { Battle } from './battle.ts';
import { isDefeated, NOT_SCRIPTED, type Entity } from './entity.ts';
import { advanceKnockback } from './knockback.ts';
import { advanceSideKnockback, applyGravity } from './side/motion.ts';

/**
 * Advances an entity's knockback, and a prop's fall. On a top-down map, an entity with none finishes its step, unless a script
 * is moving it.
 */
function movePassively(battle: Battle, entity: Entity): void {
  if (isDefeated(entity)) return;
  if (battle.arena.side) {
    advanceSideKnockback(battle, entity);
    if (entity.falls) applyGravity(battle, entity);
  } else if (!advanceKnockback(battle, entity) && entity.stride === NOT_SCRIPTED) {
    advanceStep(battle.world, entity, entity.speed);
  }
}

export function movePropsPassively(battle: Battle): void {
  for (const event of battle.state.events) if (event.role === 'prop') movePassively(battle, event);
}

/**
 * Runs instead of normal movement while combat is stopped. The hero and the props finish their moves, and
 * enemies stay where they are unless they are being knocked back.
 */
export function moveWhileCombatStopped(battle: Battle): void {
  const { state } = battle;
  const { hero } = state;
  // Cancel the swing, and any buffered press of attack or jump.
  hero.attackTicks = state.bufferedTicks = state.jump.bufferedTicks = 0;
  movePassively(battle, hero);
  if (battle.arena.side) applyGravity(battle, hero);
  for (const event of state.events)
    if (event.role === 'prop' || event.knockSpeed > 0) movePassively(battle, event);
}
