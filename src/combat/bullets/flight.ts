// Moves bullets and hitscans before a tick's hits are found. Afterwards, removes the ones that have ended.

import { extentOf } from '../../geometry/shapes.ts';
import { findEntity, type Battle } from '../battle.ts';
import { cueImpact } from '../cue-list.ts';
import { PLAYER_FACTION } from '../factions.ts';
import { lastMoveOf, MAX_TRACED_SHOTS } from '../trace.ts';
import {
  createBroadPhase,
  FLAG_REASONS,
  runBroadPhase,
  selectFlagged,
  type ShotGroup,
  type ShotGroups,
} from './broad-phase.ts';
import { BULLET_SIZE, FATES, FIELDS, removeBullets } from './store.ts';
import { createTargetGrid, fillTargetGrid } from './targets.ts';

const { FLYING, STOPPED, SPENT } = FATES;
const { x: X, y: Y, owner: OWNER, fate: FATE } = FIELDS;

function createShotGroups({ state, world }: Battle): ShotGroups {
  const targets = createTargetGrid(world.terrain);
  return {
    bullets: { bullets: state.bullets, broadPhase: createBroadPhase(), targets },
    hitscans: { bullets: state.hitscans, broadPhase: createBroadPhase(), targets },
  };
}

/**
 * Moves each shot by this tick's whole pixels, stopping at the first wall. Returns undefined if there are no
 * shots.
 */
export function moveShots(battle: Battle): ShotGroups | undefined {
  const { world, state } = battle;
  const { events, bullets, hitscans, camera } = state;
  if (bullets.count + hitscans.count === 0) return undefined;
  const groups = (battle.shotGroups ??= createShotGroups(battle));
  const { targets } = groups.bullets;
  const kindBits = bullets.kinds | hitscans.kinds;
  // Find the largest extent among the kinds of shot that are in flight.
  const reachPx = battle.rules.bullets.reduce(
    (max, { shape }, kind) => (kindBits & (1 << kind) ? Math.max(max, extentOf(shape)) : max),
    0,
  );
  fillTargetGrid(targets, world, events, reachPx);
  runBroadPhase(bullets, groups.bullets.broadPhase, world.terrain, targets, camera);
  runBroadPhase(hitscans, groups.hitscans.broadPhase, world.terrain, targets, camera);
  return groups;
}

/** Takes a bullet off its shooter's count of bullets in flight. */
function decrementLiveShots({ state }: Battle, offset: number): void {
  const mind = findEntity(state, state.bullets.data[offset + OWNER]!)?.mind;
  if (mind) mind.liveShots -= 1;
}

/**
 * Fills `picked` with the offsets of the bullets that ended or left the screen in this tick, and returns how
 * many there are.
 */
function selectEnded({ bullets: { data }, broadPhase }: ShotGroup): number {
  const { picked } = broadPhase;
  for (let index = selectFlagged(broadPhase, FLAG_REASONS.OFF_SCREEN) - 1; index >= 0; index--)
    data[picked[index]! + FATE] = SPENT;
  // −1 has every bit set, so it selects all flagged bullets. The loop keeps those that are no longer flying.
  let endedCount = 0;
  for (let index = 0, flaggedCount = selectFlagged(broadPhase, -1); index < flaggedCount; index++) {
    const offset = (picked[endedCount] = picked[index]!);
    endedCount += Number(data[offset + FATE] !== FLYING);
  }
  return endedCount;
}

function finishBullet(battle: Battle, offset: number, traced: boolean): void {
  const { bullets } = battle.state;
  const { data } = bullets;
  if (traced) battle.trace?.push(lastMoveOf(bullets, offset));
  if (data[offset + FATE] === STOPPED) cueImpact(battle.cues, data[offset + X]!, data[offset + Y]!);
  decrementLiveShots(battle, offset);
}

function finishBullets(battle: Battle, endedOffsets: Int32Array, count: number): void {
  for (let index = 0; index < count; index++)
    finishBullet(battle, endedOffsets[index]!, index < MAX_TRACED_SHOTS);
}

/**
 * Removes the bullets that have ended, and every hitscan, since a hitscan lasts only for the tick that fired
 * it.
 */
export function endShots(battle: Battle, groups: ShotGroups): void {
  const { hitscans } = battle.state;
  const { data } = hitscans;
  for (let offset = 0; offset < hitscans.count * BULLET_SIZE; offset += BULLET_SIZE) {
    battle.trace?.push(lastMoveOf(hitscans, offset));
    if (data[offset + FATE] === STOPPED) cueImpact(battle.cues, data[offset + X]!, data[offset + Y]!);
  }
  hitscans.count = 0;
  const { bullets, broadPhase } = groups.bullets;
  const endedCount = selectEnded(groups.bullets);
  finishBullets(battle, broadPhase.picked, endedCount);
  removeBullets(bullets, broadPhase.picked, endedCount);
}

export function removeHostileBullets(battle: Battle): void {
  const { bullets } = battle.state;
  const hostileOffsets = [];
  for (let offset = 0; offset < bullets.count * BULLET_SIZE; offset += BULLET_SIZE)
    if (bullets.data[offset + FIELDS.faction] !== PLAYER_FACTION) hostileOffsets.push(offset);
  for (const offset of hostileOffsets) decrementLiveShots(battle, offset);
  removeBullets(bullets, Int32Array.from(hostileOffsets), hostileOffsets.length);
}
