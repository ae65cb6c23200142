// Decides what each enemy does in a tick, and moves it.

import { distance } from '../../geometry/angles.ts';
import { facingToward } from '../../geometry/directions.ts';
import { advanceStep } from '../../world/steps.ts';
import { CELL_PX, toPixels } from '../../world/units.ts';
import { enemySpecOf, worldOf, type Battle } from '../battle.ts';
import { NOT_SCRIPTED, type Entity, type Mind } from '../entity.ts';
import { advanceKnockback } from '../knockback.ts';
import { moveSideEnemy } from '../side/enemy.ts';
import { advanceSideKnockback, applyGravity } from '../side/motion.ts';
import type { EnemySpec } from '../specs.ts';
import { foeOf, isAsleep } from './alertness.ts';
import { isFoeInRange, updateEnemyAttack } from './attacks.ts';
import { startEnemyStep, type EnemyIntent } from './walking.ts';

/**
 * A shooter that keeps its distance stands still within a band this wide, so that it does not jitter to and
 * fro.
 */
const KEEP_AWAY_BAND_CELLS = 4;

function chooseShooterIntent(
  battle: Battle,
  enemy: Entity,
  mind: Mind,
  spec: EnemySpec,
  foe: Entity,
): EnemyIntent {
  const { move, keepAwayCells } = spec;
  // The foe is out of sight or out of range.
  if (mind.lostTicks > 0 || !isFoeInRange(battle, enemy, spec, foe))
    return move === 'chase' || keepAwayCells > 0 ? 'chase' : 'stay';
  if (keepAwayCells === 0) return 'stay';
  const gapCells = Math.floor(distance(toPixels(foe.x - enemy.x), toPixels(foe.y - enemy.y)) / CELL_PX);
  if (gapCells < keepAwayCells) return 'flee';
  return gapCells > keepAwayCells + KEEP_AWAY_BAND_CELLS ? 'chase' : 'stay';
}

function chooseIntent(
  battle: Battle,
  enemy: Entity,
  mind: Mind,
  spec: EnemySpec,
  foe: Entity | undefined,
): EnemyIntent {
  const { move, onSight, route } = spec;
  // An enemy stands still while it waits and while it attacks.
  if (mind.restTicks > 0 || enemy.attackTicks > 0) return 'stay';
  if (mind.mode === 'returning') {
    // These enemies can resume their routine from anywhere, so they need not walk home first.
    const resumesAnywhere =
      move === 'chase' || (move === 'patrol' && route.length > 0) || (onSight === 'none' && move !== 'still');
    if (!resumesAnywhere) return 'return';
    mind.mode = 'calm';
  }
  if (mind.mode === 'calm' || onSight === 'none' || foe === undefined) return 'routine';
  return onSight === 'chase' ? 'chase' : chooseShooterIntent(battle, enemy, mind, spec, foe);
}

function moveEnemy(battle: Battle, enemy: Entity, mind: Mind): void {
  const spec = enemySpecOf(battle, enemy);
  const isSideView = battle.arena.side;
  const surprised = mind.noticeTicks > 0;
  if (surprised) mind.noticeTicks -= 1;
  if (mind.reloadTicks > 0) mind.reloadTicks -= 1;
  if (mind.restTicks > 0) mind.restTicks -= 1;
  if (isSideView && !spec.flies) applyGravity(battle, enemy);
  if (
    (isSideView ? advanceSideKnockback(battle, enemy) : advanceKnockback(battle, enemy)) ||
    enemy.stunTicks > 0
  )
    return;

  const foe = foeOf(battle, enemy, mind);
  const watching = mind.mode === 'alert' && spec.onSight !== 'none' && mind.lostTicks === 0;
  if (foe && watching && (surprised || spec.onSight === 'shoot')) {
    enemy.facing = facingToward(enemy.facing, foe.x - enemy.x, isSideView ? 0 : foe.y - enemy.y);
  }
  const isMovedByScript = enemy.stride !== NOT_SCRIPTED;
  let distanceLeft = isMovedByScript ? 0 : advanceStep(worldOf(battle, enemy), enemy, enemy.speed);
  if (surprised) return;
  updateEnemyAttack(battle, enemy, mind, spec, foe);
  if (isMovedByScript) return;
  const target = foe ?? battle.state.hero;
  if (isSideView)
    return moveSideEnemy(battle, enemy, mind, chooseIntent(battle, enemy, mind, spec, foe), target);
  while (
    distanceLeft > 0 &&
    startEnemyStep(battle, enemy, mind, chooseIntent(battle, enemy, mind, spec, foe), target)
  ) {
    distanceLeft = advanceStep(worldOf(battle, enemy), enemy, distanceLeft);
  }
}

/** Enemies act in ID order, so the lower ID gets a cell that two of them want. */
export function moveEnemies(battle: Battle): void {
  for (const enemy of battle.state.events) {
    if (enemy.mind === undefined || enemy.hp === 0) continue;
    if (isAsleep(battle, enemy)) enemy.attackTicks = 0;
    else moveEnemy(battle, enemy, enemy.mind);
  }
}
