// An enemy's shots and blows. Each comes after a warning, during which the enemy stands still.

import { angle } from '../geometry/angles.ts';
import { FACING_ANGLE } from '../geometry/directions.ts';
import { onScreen } from '../world/camera.ts';
import { toPixels } from '../world/units.ts';
import { sees } from '../world/vision.ts';
import { foeOf, isAsleep } from './alertness.ts';
import { specOf, type Battle, type OnHit } from './battle.ts';
import type { Fighter, Mind } from './fighter.ts';
import { restartMotion } from './motion.ts';
import { fireFan } from './shooting.ts';
import type { EnemySpec } from './specs.ts';

/** How long it holds its pose after the attack. */
const FOLLOW_THROUGH_TICKS = 8;

function angleTo(from: Fighter, to: Fighter): number {
  return angle(toPixels(to.x) - toPixels(from.x), toPixels(to.y) - toPixels(from.y));
}

/** A blow scans the same lanes as the hero's sword. */
function inReach({ world }: Battle, enemy: Fighter, spec: EnemySpec, foe: Fighter): boolean {
  return sees(world.terrain, enemy, { vision: 'lanes', sightCells: spec.reachCells }, foe);
}

function isReady(battle: Battle, enemy: Fighter, mind: Mind, spec: EnemySpec, foe: Fighter): boolean {
  if (mind.reloadTicks > 0 || (enemy.attackTicks > 0 && enemy.attackTicks <= spec.warnTicks)) return false;
  if (spec.onSight !== 'shoot') return inReach(battle, enemy, spec, foe);
  const loaded = spec.shotLimit === 0 || mind.liveShots < spec.shotLimit;
  return (
    loaded && mind.mode === 'alert' && mind.lostTicks === 0 && onScreen(battle.state.camera, enemy.x, enemy.y)
  );
}

export function attack(battle: Battle, enemy: Fighter, mind: Mind, spec: EnemySpec, foe: Fighter): void {
  if (isReady(battle, enemy, mind, spec, foe)) {
    enemy.attackTicks = 1;
    mind.aim = angleTo(enemy, foe);
    restartMotion(enemy);
  } else if (enemy.attackTicks > 0) {
    const over = enemy.attackTicks === spec.warnTicks + FOLLOW_THROUGH_TICKS;
    enemy.attackTicks = over ? 0 : enemy.attackTicks + 1;
  }
  if (enemy.attackTicks !== spec.warnTicks + 1) return;
  mind.reloadTicks = spec.reloadTicks;
  if (spec.onSight !== 'shoot' || !onScreen(battle.state.camera, enemy.x, enemy.y)) return;
  // Nobody could dodge a hitscan that followed them, so it keeps the aim that the warning began with.
  const aim = battle.rules.bullets[spec.bullet]!.type === 'hitscan' ? mind.aim : angleTo(enemy, foe);
  fireFan(battle, enemy, spec.bullet, aim, spec.count, spec.spread);
}

export function findBlows(battle: Battle, onHit: OnHit): void {
  for (const enemy of battle.state.events) {
    if (enemy.mind === undefined || enemy.attackTicks === 0) continue;
    const spec = specOf(battle, enemy).enemy!;
    if (spec.onSight === 'shoot' || enemy.attackTicks !== spec.warnTicks + 1 || isAsleep(battle, enemy))
      continue;
    const target = foeOf(battle, enemy, enemy.mind);
    if (target === undefined || !inReach(battle, enemy, spec, target)) continue;
    const freezes = target.role === 'hero';
    onHit({
      target,
      source: enemy.id,
      damage: spec.contactDamage,
      angle: FACING_ANGLE[enemy.facing],
      freezes,
    });
  }
}
