// Each bullet is swept along its move of this tick, against targets where their own moves left them.

import { sweepHits } from '../../geometry/shapes.ts';
import { eventsNear } from '../../world/actor-grid.ts';
import { coversOrLeaves } from '../../world/actor.ts';
import { CELL_SHIFT, toPixels } from '../../world/units.ts';
import type { Battle, Hit, OnHit } from '../battle.ts';
import type { Entity } from '../entity.ts';
import { canHurt, PLAYER_FACTION } from '../factions.ts';
import { NOTED, pick, type Flight } from './broad-phase.ts';
import { FATES, FIELDS, hasHit, historyOf, type Bullets } from './store.ts';
import { findNear } from './targets.ts';

const { STOPPED, SPENT } = FATES;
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

/** Beyond any real measure, and still a small integer, which costs no memory to pass. */
const MISS = 0x3fff_ffff;

function mayHit(bullets: Bullets, at: number, target: Entity): boolean {
  const { data } = bullets;
  return (
    target.id !== data[at + OWNER] && canHurt(data[at + FACTION]!, target) && !hasHit(bullets, at, target.id)
  );
}

/** A measure of how far along the bullet's move the target stands, or MISS. */
function meeting({ rules }: Battle, bullets: Bullets, at: number, target: Entity): number {
  if (!mayHit(bullets, at, target)) return MISS;
  const { data } = bullets;
  const { shape, edges } = rules.bullets[data[at + KIND]!]!;
  const moveX = data[at + X]! - data[at + LAST_X]!;
  const moveY = data[at + Y]! - data[at + LAST_Y]!;
  const dx = toPixels(target.x) - data[at + LAST_X]!;
  const dy = toPixels(target.y) - data[at + LAST_Y]!;
  // Lenient edges are the same on all four sides, which is what a dodging player expects.
  const exact = edges === undefined ? target.role !== 'hero' : edges === 'exact';
  return sweepHits(shape, moveX, moveY, target.shape, dx, dy, exact) ? dx * moveX + dy * moveY : MISS;
}

/** The event that the bullet meets first; between equals, the lowest ID. */
function firstEventMet(battle: Battle, { bullets, targets }: Flight, at: number): Entity | undefined {
  let first: Entity | undefined;
  let nearest = MISS;
  for (let n = findNear(targets, bullets.data, at) - 1; n >= 0; n--) {
    const event = battle.state.events[targets.near[n]!]!;
    const met = event === first ? MISS : meeting(battle, bullets, at, event);
    if (met === MISS) continue;
    const along = battle.rules.pierceOrder === 'id' ? 0 : met;
    if (first === undefined || along < nearest || (along === nearest && event.id < first.id)) {
      first = event;
      nearest = along;
    }
  }
  return first;
}

/** The solid event that stopped a bullet at its edge, which its hit shape may not reach. */
function solidAhead({ world: { grid } }: Battle, bullets: Bullets, at: number): Entity | undefined {
  const { data } = bullets;
  let first: Entity | undefined;
  // The pixel ahead on one axis, on the other, and on both.
  for (let axes = 1; axes <= 3; axes++) {
    const cellX = (data[at + X]! + (axes & 1) * Math.sign(data[at + FIELDS.stepX]!)) >> CELL_SHIFT;
    const cellY = (data[at + Y]! + (axes >> 1) * Math.sign(data[at + FIELDS.stepY]!)) >> CELL_SHIFT;
    for (const event of eventsNear(grid, cellX, cellY)) {
      if (!event.solid || (first && first.id < event.id)) continue;
      if (coversOrLeaves(event, cellX, cellY) && mayHit(bullets, at, event)) first = event;
    }
  }
  return first;
}

/** One serves every bullet of a pass. */
type Landing = { -readonly [Key in keyof Hit]: Hit[Key] };

function blankLanding({ state }: Battle): Landing {
  return { target: state.hero, source: 0, damage: 0, angle: 0, freezes: false, bullet: 0 };
}

function land(battle: Battle, bullets: Bullets, at: number, target: Entity, hit: Landing): Hit {
  const { data } = bullets;
  if (data[at + HITS] === data[at + FIELDS.pierce]) data[at + FATE] = SPENT;
  else bullets.history[historyOf(bullets, at) + data[at + HITS]!++] = target.id;
  hit.target = target;
  hit.source = data[at + OWNER]!;
  hit.damage = data[at + FIELDS.damage]!;
  hit.angle = data[at + FIELDS.angle]!;
  hit.freezes = shotFreezes(battle, hit.source, target);
  hit.bullet = data[at + KIND]!;
  return hit;
}

/** A freeze marks the player's own hits. Shots that fire by themselves would keep the game stuttering. */
export function shotFreezes({ arena, state }: Battle, owner: number, target: Entity): boolean {
  return target.role === 'hero' || (owner === state.hero.id && arena.survival === undefined);
}

export function findShotsOnEvents(battle: Battle, flight: Flight, onHit: OnHit): void {
  const { bullets, sieve } = flight;
  const { data } = bullets;
  const hit = blankLanding(battle);
  for (let n = 0, near = pick(sieve, NOTED.NEAR_EVENT); n < near; n++) {
    const at = sieve.picked[n]!;
    // Where all enemies are on one side, their bullets can hit no event.
    if (data[at + FACTION] !== PLAYER_FACTION && !battle.hasRivals) continue;
    while (data[at + FATE] !== SPENT) {
      const stopped = !battle.world.terrain.borrowed && data[at + FATE] === STOPPED;
      const target =
        firstEventMet(battle, flight, at) ?? (stopped ? solidAhead(battle, bullets, at) : undefined);
      if (target === undefined) break;
      onHit(land(battle, bullets, at, target, hit));
    }
  }
}

export function findShotsOnHero(battle: Battle, { bullets, sieve }: Flight, onHit: OnHit): void {
  const { hero } = battle.state;
  const hit = blankLanding(battle);
  for (let n = 0, near = pick(sieve, NOTED.NEAR_HERO); n < near; n++) {
    const at = sieve.picked[n]!;
    if (bullets.data[at + FATE] !== SPENT && meeting(battle, bullets, at, hero) !== MISS)
      onHit(land(battle, bullets, at, hero, hit));
  }
}
