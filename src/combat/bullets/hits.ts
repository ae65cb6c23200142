// Finds what bullets and hitscans hit. Each shot is swept along its move of this tick, and tested against the
// targets at the positions where their own moves ended.

import { sweepHits } from '../../geometry/shapes.ts';
import { eventsNear } from '../../world/actor-grid.ts';
import { coversOrLeaves } from '../../world/actor.ts';
import { CELL_SHIFT, toPixels } from '../../world/units.ts';
import type { ShotContext, Hit, OnHit } from '../battle.ts';
import type { Entity } from '../entity.ts';
import { canHurt, PLAYER_FACTION } from '../factions.ts';
import { FLAG_REASONS, selectFlagged, type ShotGroup } from './broad-phase.ts';
import { addToHistory, BULLET_SIZE, elevationOf, FATES, FIELDS, hasHit, type Bullets } from './store.ts';
import { findNear } from './targets.ts';

const { STOPPED, SPENT, LANDED } = FATES;
const {
  x: X,
  y: Y,
  lastX: LAST_X,
  lastY: LAST_Y,
  kind: KIND,
  owner: OWNER,
  faction: FACTION,
  fate: FATE,
  hits: HITS,
} = FIELDS;

/**
 * This is larger than any real result of `distanceToHit`. Unlike Infinity, it is a small integer, so V8
 * returns it without allocating.
 */
const MISS = 0x3fff_ffff;

function mayHit(bullets: Bullets, offset: number, target: Entity): boolean {
  const { data } = bullets;
  return (
    target.id !== data[offset + OWNER] &&
    target.elevation === elevationOf(bullets, offset) &&
    canHurt(data[offset + FACTION]!, target) &&
    !hasHit(bullets, offset, target.id)
  );
}

/**
 * Returns how far along the bullet's move the target is, or MISS if the bullet does not hit it. The result is
 * a dot product, so it is only good for comparing targets of the same bullet.
 */
function distanceToHit({ rules }: ShotContext, bullets: Bullets, offset: number, target: Entity): number {
  if (!mayHit(bullets, offset, target)) return MISS;
  const { data } = bullets;
  const { shape, edges } = rules.bullets[data[offset + KIND]!]!;
  const moveX = data[offset + X]! - data[offset + LAST_X]!;
  const moveY = data[offset + Y]! - data[offset + LAST_Y]!;
  const dx = toPixels(target.x) - data[offset + LAST_X]!;
  const dy = toPixels(target.y) - data[offset + LAST_Y]!;
  // The hero's edges are lenient by default: a box then reaches equally far on all four sides, which is what a
  // dodging player expects.
  const exact = edges === undefined ? target.role !== 'hero' : edges === 'exact';
  return sweepHits(shape, moveX, moveY, target.shape, dx, dy, exact) ? dx * moveX + dy * moveY : MISS;
}

/**
 * Returns the event that the bullet hits first. The lowest ID wins a tie, and always wins if `pierceOrder` is
 * `id`.
 */
function findFirstEventHit(
  battle: ShotContext,
  { bullets, targets }: ShotGroup,
  offset: number,
): Entity | undefined {
  let first: Entity | undefined;
  let firstRank = MISS;
  for (let index = findNear(targets, bullets.data, offset) - 1; index >= 0; index--) {
    const event = battle.state.events[targets.nearbyEvents[index]!]!;
    const distance = event === first ? MISS : distanceToHit(battle, bullets, offset, event);
    if (distance === MISS) continue;
    const rank = battle.rules.pierceOrder === 'id' ? 0 : distance;
    if (first === undefined || rank < firstRank || (rank === firstRank && event.id < first.id)) {
      first = event;
      firstRank = rank;
    }
  }
  return first;
}

/**
 * Returns the solid event whose cells stopped a bullet. That counts as a hit even if the event's hit shape is
 * smaller than its cells.
 */
function findSolidEventAhead({ worlds }: ShotContext, bullets: Bullets, offset: number): Entity | undefined {
  const { grid, terrain } = worlds[elevationOf(bullets, offset)]!;
  // A solid event writes to the terrain, so there is none while the terrain is still shared with the loaded map.
  if (terrain.borrowed) return undefined;
  const { data } = bullets;
  let first: Entity | undefined;
  // Test the next pixel along x, then along y, and then along both.
  for (let axes = 1; axes <= 3; axes++) {
    const cellX = (data[offset + X]! + (axes & 1) * Math.sign(data[offset + FIELDS.stepX]!)) >> CELL_SHIFT;
    const cellY = (data[offset + Y]! + (axes >> 1) * Math.sign(data[offset + FIELDS.stepY]!)) >> CELL_SHIFT;
    for (const event of eventsNear(grid, cellX, cellY)) {
      if (!event.solid || (first && first.id < event.id)) continue;
      if (coversOrLeaves(event, cellX, cellY) && mayHit(bullets, offset, event)) first = event;
    }
  }
  return first;
}

/** An object of this type is reused for every hit in a search, so that the loop allocates nothing. */
type ReusableHit = { -readonly [Key in keyof Hit]: Hit[Key] };

function createReusableHit({ state }: ShotContext): ReusableHit {
  return { target: state.hero, source: 0, damage: 0, angle: 0, freezes: false, bullet: 0 };
}

/**
 * Records a hit in the bullet's history, or marks the bullet LANDED if it can pierce no more. Then fills in
 * and returns `hit`.
 */
function recordHit(
  battle: ShotContext,
  { bullets, broadPhase }: ShotGroup,
  offset: number,
  target: Entity,
  hit: ReusableHit,
): Hit {
  const { data } = bullets;
  if (data[offset + HITS] === data[offset + FIELDS.pierce]) {
    data[offset + FATE] = LANDED;
    broadPhase.victims[offset / BULLET_SIZE] = target.id;
  } else {
    addToHistory(bullets, offset, target.id);
  }
  hit.target = target;
  hit.source = data[offset + OWNER]!;
  hit.damage = data[offset + FIELDS.damage]!;
  hit.angle = data[offset + FIELDS.angle]!;
  hit.freezes = shotFreezes(battle, hit.source, target);
  hit.bullet = data[offset + KIND]!;
  return hit;
}

/**
 * Whether a shot starts a hit freeze. Hits on the hero and by the hero do, except for a survival map's
 * automatic shots, which would keep the game stuttering.
 */
export function shotFreezes({ arena, state }: ShotContext, owner: number, target: Entity): boolean {
  return target.role === 'hero' || (owner === state.hero.id && arena.survival === undefined);
}

export function findShotsOnEvents(battle: ShotContext, group: ShotGroup, onHit: OnHit): void {
  const { bullets, broadPhase } = group;
  const { data } = bullets;
  const hit = createReusableHit(battle);
  for (let index = 0, count = selectFlagged(broadPhase, FLAG_REASONS.NEAR_EVENT); index < count; index++) {
    const offset = broadPhase.picked[index]!;
    // If all enemies are in one faction, their bullets cannot hit any event.
    if (data[offset + FACTION] !== PLAYER_FACTION && !battle.hasRivals) continue;
    while (data[offset + FATE]! < SPENT) {
      const target =
        findFirstEventHit(battle, group, offset) ??
        (data[offset + FATE] === STOPPED ? findSolidEventAhead(battle, bullets, offset) : undefined);
      if (target === undefined) break;
      onHit(recordHit(battle, group, offset, target, hit));
    }
  }
}

export function findShotsOnHero(battle: ShotContext, group: ShotGroup, onHit: OnHit): void {
  const { bullets, broadPhase } = group;
  const { hero } = battle.state;
  const hit = createReusableHit(battle);
  for (let index = 0, count = selectFlagged(broadPhase, FLAG_REASONS.NEAR_HERO); index < count; index++) {
    const offset = broadPhase.picked[index]!;
    if (bullets.data[offset + FATE]! < SPENT && distanceToHit(battle, bullets, offset, hero) !== MISS)
      onHit(recordHit(battle, group, offset, hero, hit));
  }
}
