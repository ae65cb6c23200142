import { cos, sin, wrapAngle } from '../geometry/angles.ts';
import { onScreen } from '../world/camera.ts';
import { clearSteps, offsetAt, stepsIn } from '../world/line.ts';
import { MILLI, toPixels } from '../world/units.ts';
import { findFighter, type Battle } from './battle.ts';
import { addBullet, dropEnded, FLYING, SPENT, STOPPED } from './bullet-store.ts';
import type { Fighter } from './fighter.ts';

/** Starts a bullet at the shooter's centre. */
export function fire(battle: Battle, shooter: Fighter, kind: number, tenths: number): void {
  const spec = battle.rules.bullets[kind]!;
  const { bullets } = battle.state;
  const angle = wrapAngle(tenths);
  const i = addBullet(bullets);
  bullets.x[i] = bullets.lastX[i] = toPixels(shooter.x);
  bullets.y[i] = bullets.lastY[i] = toPixels(shooter.y);
  bullets.stepX[i] = Math.trunc((cos(angle) * spec.speed) / MILLI);
  bullets.stepY[i] = Math.trunc((sin(angle) * spec.speed) / MILLI);
  bullets.restX[i] = bullets.restY[i] = bullets.hits[i] = 0;
  bullets.angle[i] = angle;
  bullets.lifeTicks[i] = spec.lifeTicks;
  bullets.kind[i] = kind;
  bullets.owner[i] = shooter.id;
  bullets.fate[i] = FLYING;
  if (shooter.mind) shooter.mind.liveShots += 1;
  battle.cue({ type: 'shot', event: shooter.id, bullet: spec.name, angle });
}

/** Moves each bullet by the whole pixels in its running totals, as far as the first wall. */
export function moveBullets({ state, world }: Battle): void {
  const { count, x, y, lastX, lastY, stepX, stepY, restX, restY, lifeTicks, fate } = state.bullets;
  for (let i = 0; i < count; i++) {
    const totalX = restX[i]! + stepX[i]!;
    const totalY = restY[i]! + stepY[i]!;
    // Truncating toward zero makes mirrored shots fly mirrored paths.
    const dx = (totalX / MILLI) | 0;
    const dy = (totalY / MILLI) | 0;
    restX[i] = totalX - dx * MILLI;
    restY[i] = totalY - dy * MILLI;
    const fromX = (lastX[i] = x[i]!);
    const fromY = (lastY[i] = y[i]!);
    const steps = stepsIn(dx, dy);
    const clear = clearSteps(world.terrain, fromX, fromY, dx, dy);
    x[i] = fromX + offsetAt(dx, clear, steps);
    y[i] = fromY + offsetAt(dy, clear, steps);
    if (--lifeTicks[i]! === 0) fate[i] = SPENT;
    else if (clear < steps) fate[i] = STOPPED;
  }
}

/** Removes the bullets that ended this tick or left the screen. */
export function endBullets({ state, cue }: Battle): void {
  const { count, x, y, owner, fate } = state.bullets;
  for (let i = 0; i < count; i++) {
    if (!onScreen(state.camera, x[i]! * MILLI, y[i]! * MILLI)) fate[i] = SPENT;
    if (fate[i] === FLYING) continue;
    if (fate[i] === STOPPED) cue({ type: 'impact', x: x[i]!, y: y[i]! });
    const mind = findFighter(state, owner[i]!)?.mind;
    if (mind) mind.liveShots -= 1;
  }
  dropEnded(state.bullets);
}
