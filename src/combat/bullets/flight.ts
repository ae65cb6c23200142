// Steers and moves bullets and hitscans, before a tick's hits are found.

import { extentOf } from '../../geometry/shapes.ts';
import type { ShotContext } from '../battle.ts';
import { createBroadPhase, runBroadPhase, type ShotGroups } from './broad-phase.ts';
import { steerBullets } from './steering.ts';
import { createTargetGrid, fillTargetGrid, type TargetGrid } from './targets.ts';

export function createShotGroups(state: ShotContext['state'], targets: TargetGrid): ShotGroups {
  return {
    bullets: { bullets: state.bullets, broadPhase: createBroadPhase(), targets },
    hitscans: { bullets: state.hitscans, broadPhase: createBroadPhase(), targets },
  };
}

/**
 * Moves each shot by this tick's whole pixels, stopping at the first wall. Returns undefined if there are no
 * shots.
 */
export function moveShots(battle: ShotContext): ShotGroups | undefined {
  const { worlds, state } = battle;
  const { hero, events, bullets, hitscans, camera } = state;
  if (bullets.count + hitscans.count === 0) return undefined;
  const groups = (battle.shotGroups ??= createShotGroups(state, createTargetGrid(worlds)));
  const { targets } = groups.bullets;
  const kindBits = bullets.kinds | hitscans.kinds;
  // Find the largest extent among the kinds of shot that are in flight.
  const reachPx = battle.rules.bullets.reduce(
    (max, { shape }, kind) => (kindBits & (1 << kind) ? Math.max(max, extentOf(shape)) : max),
    0,
  );
  fillTargetGrid(targets, hero, events, reachPx);
  steerBullets(battle);
  runBroadPhase(bullets, groups.bullets.broadPhase, worlds, targets, camera);
  runBroadPhase(hitscans, groups.hitscans.broadPhase, worlds, targets, camera);
  return groups;
}
