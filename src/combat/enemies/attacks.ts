// Enemies' shots and melee attacks. Each attack comes after a warning, during which the enemy stands still.

import { angle, distance } from '../../geometry/angles.ts';
import { FACING_ANGLE } from '../../geometry/directions.ts';
import { isOnScreen } from '../../world/camera.ts';
import { toPixels } from '../../world/units.ts';
import { enemySpecOf, type Battle, type OnHit } from '../battle.ts';
import { fireFan } from '../bullets/shooting.ts';
import type { Entity, Mind } from '../entity.ts';
import { restartMotion } from '../motion.ts';
import type { EnemySpec } from '../specs.ts';
import { isAsleep } from './alertness.ts';
import { faceMeleeTarget, findMeleeTarget } from './melee-targets.ts';

/** How long an enemy holds its attack pose after the attack. */
const FOLLOW_THROUGH_TICKS = 8;

function angleTo(from: Entity, to: Entity): number {
  return angle(toPixels(to.x) - toPixels(from.x), toPixels(to.y) - toPixels(from.y));
}

/**
 * Whether the enemy's shot can reach its foe. A bullet has no maximum range, but the other types
 * do.
 */
export function isFoeInRange({ rules }: Battle, enemy: Entity, spec: EnemySpec, foe: Entity): boolean {
  const { type, rangePx } = rules.bullets[spec.bullet]!;
  return (
    type === 'bullet' ||
    distance(toPixels(foe.x - enemy.x), toPixels(foe.y - enemy.y)) <= rangePx + foe.extent
  );
}

/** Whether the enemy can start an attack now. It may turn to make a melee attack possible. */
function prepareAttack(
  battle: Battle,
  enemy: Entity,
  mind: Mind,
  spec: EnemySpec,
  foe: Entity | undefined,
): boolean {
  // An attack cannot start during the cooldown (`reloadTicks`) or during the warning for another.
  if (mind.reloadTicks > 0 || (enemy.attackTicks > 0 && enemy.attackTicks <= spec.warnTicks)) return false;
  if (spec.onSight !== 'shoot') return spec.reachCells > 0 && faceMeleeTarget(battle, enemy, mind, spec);
  if (foe === undefined || mind.mode !== 'alert' || mind.lostTicks > 0) return false;
  if (battle.state.lasers.some(({ owner }) => owner === enemy.id)) return false;
  const underShotLimit = spec.shotLimit === 0 || mind.liveShots < spec.shotLimit;
  return (
    underShotLimit &&
    isOnScreen(battle.state.camera, enemy.x, enemy.y) &&
    isFoeInRange(battle, enemy, spec, foe)
  );
}

/**
 * Starts or advances an enemy's attack, and fires when the warning ends. `findEnemyMeleeHits` deals melee
 * damage.
 */
export function updateEnemyAttack(
  battle: Battle,
  enemy: Entity,
  mind: Mind,
  spec: EnemySpec,
  foe: Entity | undefined,
): void {
  if (prepareAttack(battle, enemy, mind, spec, foe)) {
    enemy.attackTicks = 1;
    if (foe) mind.aim = angleTo(enemy, foe);
    restartMotion(enemy);
  } else if (enemy.attackTicks > 0) {
    const finished = enemy.attackTicks === spec.warnTicks + FOLLOW_THROUGH_TICKS;
    enemy.attackTicks = finished ? 0 : enemy.attackTicks + 1;
  }
  // The attack itself happens on the first tick after the warning.
  if (enemy.attackTicks !== spec.warnTicks + 1) return;
  mind.reloadTicks = spec.reloadTicks;
  if (spec.onSight !== 'shoot' || !foe || !isOnScreen(battle.state.camera, enemy.x, enemy.y)) return;
  // Nobody could dodge an instant shot that followed them, so it keeps the aim from the start of the warning.
  const { type, warnTicks } = battle.rules.bullets[spec.bullet]!;
  const aim = type === 'hitscan' || (type === 'laser' && warnTicks === 0) ? mind.aim : angleTo(enemy, foe);
  const shots = spec.shotLimit === 0 ? spec.count : Math.min(spec.count, spec.shotLimit - mind.liveShots);
  fireFan(battle, enemy, spec.bullet, aim, shots, spec.spread);
}

/** Finds the hits of the enemies whose melee warning ends in this tick. */
export function findEnemyMeleeHits(battle: Battle, onHit: OnHit): void {
  for (const enemy of battle.state.events) {
    if (enemy.mind === undefined || enemy.attackTicks === 0) continue;
    const spec = enemySpecOf(battle, enemy);
    if (spec.onSight === 'shoot' || enemy.attackTicks !== spec.warnTicks + 1 || isAsleep(battle, enemy))
      continue;
    const target = spec.reachCells > 0 ? findMeleeTarget(battle, enemy, spec) : undefined;
    if (target === undefined) continue;
    const freezes = target.role === 'hero';
    onHit({
      target,
      source: enemy.id,
      damage: spec.contactDamage,
      angle: FACING_ANGLE[enemy.facing],
      freezes,
      attack: 'melee',
    });
  }
}
