import { angle } from '../geometry/angles.ts';
import { facingToward } from '../geometry/directions.ts';
import { onScreen } from '../world/camera.ts';
import { travel } from '../world/steps.ts';
import { toPixels } from '../world/units.ts';
import { specOf, type Battle } from './battle.ts';
import { fire } from './bullet-flight.ts';
import { goAboutRoutine, headFor, returnToPost } from './enemy-walks.ts';
import type { Fighter, Mind } from './fighter.ts';
import { flyBack } from './knockback.ts';
import { restartMotion } from './motion.ts';
import type { EnemySpec, FighterSpec } from './specs.ts';

/** How long a shooter holds its pose after the shot. */
const FOLLOW_THROUGH_TICKS = 8;

/** Gives a warning, and then fires at where the hero is by then. */
function shoot(battle: Battle, enemy: Fighter, mind: Mind, spec: EnemySpec): void {
  const { hero, camera } = battle.state;
  const visible = onScreen(camera, enemy.x, enemy.y);
  const loaded = mind.reloadTicks === 0 && (spec.shotLimit === 0 || mind.liveShots < spec.shotLimit);
  const warning = enemy.attackTicks > 0 && enemy.attackTicks <= spec.warnTicks;
  if (!warning && loaded && visible && mind.lostTicks === 0) {
    enemy.attackTicks = 1;
    restartMotion(enemy);
  } else if (enemy.attackTicks > 0) {
    const over = enemy.attackTicks === spec.warnTicks + FOLLOW_THROUGH_TICKS;
    enemy.attackTicks = over ? 0 : enemy.attackTicks + 1;
  }
  if (enemy.attackTicks !== spec.warnTicks + 1 || !visible) return;
  fire(
    battle,
    enemy,
    spec.bullet,
    angle(toPixels(hero.x) - toPixels(enemy.x), toPixels(hero.y) - toPixels(enemy.y)),
  );
  mind.reloadTicks = spec.reloadTicks;
}

function startStep(battle: Battle, enemy: Fighter, mind: Mind, spec: FighterSpec): boolean {
  if (mind.restTicks > 0 || enemy.attackTicks > 0) return false;
  if (mind.mode === 'calm') return goAboutRoutine(battle, enemy, mind, spec);
  if (mind.mode === 'returning') return returnToPost(battle, enemy, mind, spec);
  const { onSight, move } = spec.enemy!;
  if (onSight === 'none') return goAboutRoutine(battle, enemy, mind, spec);
  // A shooter holds its ground, though one that always chases goes after a hero whom it cannot see.
  const chases = onSight === 'chase' || (move === 'chase' && mind.lostTicks > 0);
  return chases && headFor(battle, enemy, mind, battle.state.hero) === 'stepped';
}

function moveEnemy(battle: Battle, enemy: Fighter, mind: Mind): void {
  const spec = specOf(battle, enemy);
  const { onSight } = spec.enemy!;
  const { hero } = battle.state;
  const surprised = mind.noticeTicks > 0;
  if (surprised) mind.noticeTicks -= 1;
  if (mind.reloadTicks > 0) mind.reloadTicks -= 1;
  if (mind.restTicks > 0) mind.restTicks -= 1;
  if (flyBack(battle, enemy) || enemy.stunTicks > 0) return;

  const alert = mind.mode === 'alert' && onSight !== 'none';
  if (alert && mind.lostTicks === 0 && (surprised || onSight === 'shoot')) {
    enemy.facing = facingToward(enemy.facing, hero.x - enemy.x, hero.y - enemy.y);
  }
  let left = travel(battle.world, enemy, spec.speed);
  if (surprised) return;
  if (alert && onSight === 'shoot') shoot(battle, enemy, mind, spec.enemy!);
  while (left > 0 && startStep(battle, enemy, mind, spec)) left = travel(battle.world, enemy, left);
}

/** Enemies act in ID order, so the lower ID gets a cell that two of them want. */
export function moveEnemies(battle: Battle): void {
  for (const enemy of battle.state.events) {
    if (enemy.mind !== undefined && enemy.hp > 0) moveEnemy(battle, enemy, enemy.mind);
  }
}
