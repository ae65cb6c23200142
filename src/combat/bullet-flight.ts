import { onScreen } from '../world/camera.ts';
import { clearSteps, offsetAt, stepsIn } from '../world/line.ts';
import { MILLI } from '../world/units.ts';
import { findFighter, type Battle } from './battle.ts';
import { dropEnded, FLYING, SPENT, STOPPED, type Bullets } from './bullet-store.ts';
import { lastMoveOf } from './trace.ts';

/** Moves each bullet by the whole pixels in its running totals, as far as the first wall. */
export function moveBullets({ world }: Battle, bullets: Bullets): void {
  const { count, x, y, lastX, lastY, stepX, stepY, restX, restY, lifeTicks, fate } = bullets;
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
export function endBullets({ state, cue, trace }: Battle): void {
  const { count, x, y, owner, fate } = state.bullets;
  for (let i = 0; i < count; i++) {
    if (!onScreen(state.camera, x[i]! * MILLI, y[i]! * MILLI)) fate[i] = SPENT;
    if (fate[i] === FLYING) continue;
    trace?.push(lastMoveOf(state.bullets, i));
    if (fate[i] === STOPPED) cue({ type: 'impact', x: x[i]!, y: y[i]! });
    const mind = findFighter(state, owner[i]!)?.mind;
    if (mind) mind.liveShots -= 1;
  }
  dropEnded(state.bullets);
}

/** A hitscan lasts no longer than the tick that fired it. */
export function endHitscans({ state: { hitscans }, cue, trace }: Battle): void {
  for (let i = 0; i < hitscans.count; i++) {
    trace?.push(lastMoveOf(hitscans, i));
    if (hitscans.fate[i] === STOPPED) cue({ type: 'impact', x: hitscans.x[i]!, y: hitscans.y[i]! });
  }
  hitscans.count = 0;
}
