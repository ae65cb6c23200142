import { clearSteps, offsetAt, stepsIn } from '../world/line.ts';
import type { Terrain } from '../world/terrain.ts';
import * as units from '../world/units.ts';
import { findFighter, type Battle } from './battle.ts';
import { pickNearWalls } from './bullet-sieve.ts';
import { dropEnded, FLYING, SPENT, STOPPED, type Bullets } from './bullet-store.ts';
import { cueImpact } from './cue-list.ts';
import { lastMoveOf, MOST_TRACED_SHOTS } from './trace.ts';

const { MILLI } = units;

function stopAtWall(terrain: Terrain, bullets: Bullets, i: number): void {
  const { x, y, lastX, lastY, fate } = bullets;
  const dx = x[i]! - lastX[i]!;
  const dy = y[i]! - lastY[i]!;
  const steps = stepsIn(dx, dy);
  const clear = clearSteps(terrain, lastX[i]!, lastY[i]!, dx, dy);
  if (clear === steps) return;
  x[i] = lastX[i]! + offsetAt(dx, clear, steps);
  y[i] = lastY[i]! + offsetAt(dy, clear, steps);
  if (fate[i] === FLYING) fate[i] = STOPPED;
}

/** Moves along one axis by the whole pixels in each running total. */
function advance(count: number, at: Int32Array, last: Int32Array, step: Int32Array, rest: Int32Array): void {
  for (let i = 0; i < count; i++) {
    const total = (rest[i]! + step[i]!) | 0;
    // Truncating toward zero makes mirrored shots fly mirrored paths.
    const pixels = (total / MILLI) | 0;
    rest[i] = total - Math.imul(pixels, MILLI);
    at[i] = (last[i] = at[i]!) + pixels;
  }
}

/** Moves each bullet as far as the first wall. */
export function moveBullets({ world: { terrain } }: Battle, bullets: Bullets): void {
  const { count, x, y, lastX, lastY, lifeTicks, fate } = bullets;
  if (count === 0) return;
  advance(count, x, lastX, bullets.stepX, bullets.restX);
  advance(count, y, lastY, bullets.stepY, bullets.restY);
  for (let i = 0; i < count; i++) if (--lifeTicks[i]! === 0) fate[i] = SPENT;
  const near = pickNearWalls(bullets, terrain);
  for (let n = 0; n < near; n++) stopAtWall(terrain, bullets, bullets.picked[n]!);
}

/** Removes the bullets that ended this tick or left the screen. */
export function endBullets({ state, cues, trace }: Battle): void {
  const { bullets, camera } = state;
  const { count, x, y, owner, fate, picked } = bullets;
  const left = Math.ceil(camera.left / MILLI) | 0;
  const top = Math.ceil(camera.top / MILLI) | 0;
  const right = (Math.ceil(camera.right / MILLI) - 1) | 0;
  const bottom = (Math.ceil(camera.bottom / MILLI) - 1) | 0;
  let ended = 0;
  for (let i = 0; i < count; i++) {
    if (((x[i]! - left) | (right - x[i]!) | (y[i]! - top) | (bottom - y[i]!)) < 0) fate[i] = SPENT;
    picked[ended] = i;
    ended += Number(fate[i] !== FLYING);
  }
  for (let n = 0; n < ended; n++) {
    const i = picked[n]!;
    if (n < MOST_TRACED_SHOTS) trace?.push(lastMoveOf(bullets, i));
    if (fate[i] === STOPPED) cueImpact(cues, x[i]!, y[i]!);
    const mind = findFighter(state, owner[i]!)?.mind;
    if (mind) mind.liveShots -= 1;
  }
  if (ended > 0) dropEnded(bullets);
}

/** A hitscan lasts no longer than the tick that fired it. */
export function endHitscans({ state: { hitscans }, cues, trace }: Battle): void {
  for (let i = 0; i < hitscans.count; i++) {
    trace?.push(lastMoveOf(hitscans, i));
    if (hitscans.fate[i] === STOPPED) cueImpact(cues, hitscans.x[i]!, hitscans.y[i]!);
  }
  hitscans.count = 0;
}
