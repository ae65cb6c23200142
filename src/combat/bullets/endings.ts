// Deals with the bullets and hitscans that a tick has stopped: they bounce, or else end and perhaps split.

import { FULL_TURN, wrapAngle } from '../../geometry/angles.ts';
import type { Point } from '../../geometry/outline.ts';
import { NO_EVENT } from '../../world/actor.ts';
import { clearSteps, offsetAt, stepsIn } from '../../world/line.ts';
import { toPixels } from '../../world/units.ts';
import {
  findEntity,
  type Battle,
  type BattleState,
  type OnShotEnd,
  type ShotContext,
  type ShotEnd,
} from '../battle.ts';
import { cueImpact } from '../cue-list.ts';
import { lastMoveOf, MAX_TRACED_SHOTS } from '../trace.ts';
import { reflectOffWall, tryBounce } from './bounce.ts';
import { FLAG_REASONS, selectFlagged, type ShotGroup, type ShotGroups } from './broad-phase.ts';
import { angleInFan, createBonus, launch, type ShotSource } from './shooting.ts';
import {
  addToHistory,
  BULLET_SIZE,
  elevationOf,
  EXTRAS,
  extrasStartOf,
  FATES,
  FIELDS,
  MAX_BULLETS,
  mayHave,
  removeBullets,
  type Bullets,
} from './store.ts';

const { FLYING, STOPPED, SPENT, LANDED } = FATES;
const { x: X, y: Y, lastX: LAST_X, lastY: LAST_Y, angle: ANGLE, lifeTicks: LIFE } = FIELDS;
const { kind: KIND, owner: OWNER, fate: FATE } = FIELDS;

/** A shot that is to split, once the ended shots have been removed. */
interface Parent extends ShotEnd, ShotSource {
  readonly damage: number;
}

/** Changes a shooter's count of its bullets in flight. */
export function countLiveShots(state: BattleState, owner: number, change: number): void {
  const mind = findEntity(state, owner)?.mind;
  if (mind) mind.liveShots += change;
}

/**
 * Fills `picked` with the offsets of the bullets that ended or left the screen in this tick, and returns how
 * many there are.
 */
function selectEnded(battle: Battle, { bullets, broadPhase }: ShotGroup): number {
  const { data } = bullets;
  const { picked } = broadPhase;
  for (let index = selectFlagged(broadPhase, FLAG_REASONS.OFF_SCREEN) - 1; index >= 0; index--)
    if (data[picked[index]! + FATE] !== LANDED) data[picked[index]! + FATE] = SPENT;
  if (mayHave(bullets, battle.rules.bullets, ({ bounces }) => bounces > 0))
    for (let index = 0, count = selectFlagged(broadPhase, FLAG_REASONS.ENDED); index < count; index++)
      if (tryBounce(battle, bullets, picked[index]!))
        cueImpact(battle.cues, data[picked[index]! + X]!, data[picked[index]! + Y]!);
  // −1 has every bit set, so it selects all flagged bullets. The loop keeps those that are no longer flying.
  let endedCount = 0;
  for (let index = 0, flaggedCount = selectFlagged(broadPhase, -1); index < flaggedCount; index++) {
    const offset = (picked[endedCount] = picked[index]!);
    endedCount += Number(data[offset + FATE] !== FLYING);
  }
  return endedCount;
}

/** Returns where a shot ended. A fast one's move can go far past its target, so it is cut short beside the target. */
export function endPoint(
  { state, worlds }: ShotContext,
  bullets: Bullets,
  offset: number,
  targetId: number,
): Point {
  const { data } = bullets;
  const [x, y] = [data[offset + LAST_X]!, data[offset + LAST_Y]!];
  let [dx, dy] = [data[offset + X]! - x, data[offset + Y]! - y];
  const cutAt = (step: number): void => {
    const steps = stepsIn(dx, dy);
    [dx, dy] = [offsetAt(dx, step, steps), offsetAt(dy, step, steps)];
  };
  const target = findEntity(state, targetId);
  const dot = target ? (toPixels(target.x) - x) * dx + (toPixels(target.y) - y) * dy : Infinity;
  if (dot < dx * dx + dy * dy) {
    cutAt(dot <= 0 ? 0 : Math.floor((stepsIn(dx, dy) * dot) / (dx * dx + dy * dy)));
    // The shorter line may round to other pixels.
    cutAt(clearSteps(worlds[elevationOf(bullets, offset)]!.terrain, x, y, dx, dy));
  }
  return { x: x + dx, y: y + dy };
}

/** Tells `onEnd` of a shot's end, and adds the shot to `parents` if that end splits it. */
function recordEnd(
  battle: Battle,
  { bullets, broadPhase }: ShotGroup,
  offset: number,
  parents: Parent[],
  onEnd: OnShotEnd | undefined,
): void {
  const { data, extras } = bullets;
  const kind = data[offset + KIND]!;
  const { split } = battle.rules.bullets[kind]!;
  if (onEnd === undefined && split === undefined) return;
  const [owner, fate] = [data[offset + OWNER]!, data[offset + FATE]];
  const target = fate === LANDED ? broadPhase.victims[offset / BULLET_SIZE]! : NO_EVENT;
  const hitWall = fate === STOPPED;
  const point = endPoint(battle, bullets, offset, target);
  const end = { kind, owner, ...point, angle: data[offset + ANGLE]!, target, hitWall };
  onEnd?.(end);
  const hasLeftScreen = fate === SPENT && data[offset + LIFE] !== 0;
  if (split === undefined || hasLeftScreen || extras[extrasStartOf(offset) + EXTRAS.isPiece] === 1) return;
  if (split.when !== 'end' && split.when !== (fate === LANDED ? 'hit' : hitWall ? 'wall' : 'time')) return;
  // The pieces fan out from the wall, not into it.
  if (hitWall) reflectOffWall(battle, bullets, offset);
  parents.push({
    ...end,
    angle: data[offset + ANGLE]!,
    id: owner,
    faction: data[offset + FIELDS.faction]!,
    elevation: elevationOf(bullets, offset),
    damage: data[offset + FIELDS.damage]!,
  });
}

/** Changes the last shot of a list, which has just been launched, into a piece of `parent`. */
function markPiece({ rules }: Battle, bullets: Bullets, parent: Parent): void {
  const { data } = bullets;
  const offset = (bullets.count - 1) * BULLET_SIZE;
  // A piece starts on its parent's target, which it passes through for free.
  if (parent.target !== NO_EVENT) {
    addToHistory(bullets, offset, parent.target);
    data[offset + FIELDS.pierce]! += 1;
  }
  if (data[offset + KIND] !== parent.kind) return;
  const { type, lifeTicks } = rules.bullets[parent.kind]!;
  if (type === 'bullet') data[offset + LIFE] = lifeTicks;
  data[offset + FIELDS.damage] = parent.damage;
  bullets.extras[extrasStartOf(offset) + EXTRAS.isPiece] = 1;
  bullets.hasExtras = true;
}

function splitShot(battle: Battle, parent: Parent): void {
  const { state, rules } = battle;
  const { bullet, count, spread } = rules.bullets[parent.kind]!.split!;
  const { type } = rules.bullets[bullet]!;
  if (state.bullets.count + state.hitscans.count + state.shockwaves.length + count > MAX_BULLETS) return;
  const bonus = createBonus();
  if (type === 'shockwave') return launch(battle, parent, bullet, parent.x, parent.y, 0, bonus);
  for (let index = 0; index < count; index++) {
    const turn =
      spread === undefined ? Math.trunc((index * FULL_TURN) / count) : angleInFan(index, count, spread);
    launch(battle, parent, bullet, parent.x, parent.y, wrapAngle(parent.angle + turn), bonus);
    markPiece(battle, type === 'hitscan' ? state.hitscans : state.bullets, parent);
  }
  if (type === 'bullet') countLiveShots(state, parent.owner, count);
}

/** Traces a shot that has ended, and cues its impact. */
function showEnd({ trace, cues }: Battle, bullets: Bullets, offset: number, isTraced: boolean): void {
  const { data } = bullets;
  if (isTraced) trace?.push(lastMoveOf(bullets, offset));
  if (data[offset + FATE] === STOPPED) cueImpact(cues, data[offset + X]!, data[offset + Y]!);
}

function finishBullets(battle: Battle, endedOffsets: Int32Array, count: number): void {
  const { state } = battle;
  for (let index = 0; index < count; index++) {
    showEnd(battle, state.bullets, endedOffsets[index]!, index < MAX_TRACED_SHOTS);
    countLiveShots(state, state.bullets.data[endedOffsets[index]! + OWNER]!, -1);
  }
}

/**
 * Removes the bullets that have ended, and every hitscan, since a hitscan lasts only for the tick that fired
 * it.
 */
export function endShots(battle: Battle, groups: ShotGroups, onEnd: OnShotEnd | undefined): void {
  const { bullets, hitscans } = battle.state;
  const parents: Parent[] = [];
  for (let offset = 0; offset < hitscans.count * BULLET_SIZE; offset += BULLET_SIZE) {
    showEnd(battle, hitscans, offset, true);
    recordEnd(battle, groups.hitscans, offset, parents, onEnd);
  }
  hitscans.count = 0;
  const endedCount = selectEnded(battle, groups.bullets);
  const { picked } = groups.bullets.broadPhase;
  finishBullets(battle, picked, endedCount);
  if (onEnd || mayHave(bullets, battle.rules.bullets, ({ split }) => split !== undefined))
    for (let index = 0; index < endedCount; index++)
      recordEnd(battle, groups.bullets, picked[index]!, parents, onEnd);
  removeBullets(bullets, picked, endedCount);
  for (const parent of parents) splitShot(battle, parent);
}
