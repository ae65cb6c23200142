// Each bullet is swept along its move of this tick, against targets where their own moves left them.

import { extentOf, sweepHits } from '../geometry/shapes.ts';
import { coversOrLeaves } from '../world/actor.ts';
import { bucketOf, eventsNear } from '../world/actor-grid.ts';
import { CELL_SHIFT, toPixels } from '../world/units.ts';
import type { Battle, Hit, OnHit } from './battle.ts';
import { pickNearActor, pickNearEvents } from './bullet-sieve.ts';
import { hasHit, SPENT, STOPPED, type Bullets } from './bullet-store.ts';
import { canHurt, PLAYER_FACTION } from './factions.ts';
import type { Fighter } from './fighter.ts';
import type { BulletSpec } from './specs.ts';

/** Beyond any real measure, and still a small integer, which costs no memory to pass. */
const MISS = 0x3fff_ffff;

function mayHit(bullets: Bullets, i: number, target: Fighter): boolean {
  return (
    target.id !== bullets.owner[i] && canHurt(bullets.faction[i]!, target) && !hasHit(bullets, i, target.id)
  );
}

/** A measure of how far along the bullet's move the target stands, or MISS. */
function meeting(bullets: Bullets, i: number, spec: BulletSpec, target: Fighter): number {
  if (!mayHit(bullets, i, target)) return MISS;
  const moveX = bullets.x[i]! - bullets.lastX[i]!;
  const moveY = bullets.y[i]! - bullets.lastY[i]!;
  const dx = toPixels(target.x) - bullets.lastX[i]!;
  const dy = toPixels(target.y) - bullets.lastY[i]!;
  // Lenient edges are the same on all four sides, which is what a dodging player expects.
  const exact = spec.edges === undefined ? target.role !== 'hero' : spec.edges === 'exact';
  if (!sweepHits(spec.shape, moveX, moveY, target.shape, dx, dy, exact)) return MISS;
  return dx * moveX + dy * moveY;
}

/** The event that the bullet meets first; between equals, the lowest ID. */
function firstEventMet({ world: { grid }, rules }: Battle, bullets: Bullets, i: number): Fighter | undefined {
  const { x, y, lastX, lastY } = bullets;
  const spec = rules.bullets[bullets.kind[i]!]!;
  const reach = extentOf(spec.shape);
  const left = bucketOf((Math.min(x[i]!, lastX[i]!) - reach) >> CELL_SHIFT, grid.columns);
  const right = bucketOf((Math.max(x[i]!, lastX[i]!) + reach) >> CELL_SHIFT, grid.columns);
  const top = bucketOf((Math.min(y[i]!, lastY[i]!) - reach) >> CELL_SHIFT, grid.rows);
  const bottom = bucketOf((Math.max(y[i]!, lastY[i]!) + reach) >> CELL_SHIFT, grid.rows);
  let first: Fighter | undefined;
  let nearest = MISS;
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      const bucket = grid.buckets[row * grid.columns + column];
      if (bucket === undefined) continue;
      for (const event of bucket) {
        const met = meeting(bullets, i, spec, event);
        if (met === MISS) continue;
        const along = rules.pierceOrder === 'id' ? 0 : met;
        if (first === undefined || along < nearest || (along === nearest && event.id < first.id)) {
          first = event;
          nearest = along;
        }
      }
    }
  }
  return first;
}

/** The solid event that stopped a bullet at its edge, which its hit shape may not reach. */
function solidAhead({ world: { grid } }: Battle, bullets: Bullets, i: number): Fighter | undefined {
  let first: Fighter | undefined;
  // The pixel ahead on one axis, on the other, and on both.
  for (let axes = 1; axes <= 3; axes++) {
    const cellX = (bullets.x[i]! + (axes & 1) * Math.sign(bullets.stepX[i]!)) >> CELL_SHIFT;
    const cellY = (bullets.y[i]! + (axes >> 1) * Math.sign(bullets.stepY[i]!)) >> CELL_SHIFT;
    for (const event of eventsNear(grid, cellX, cellY)) {
      if (!event.solid || (first && first.id < event.id)) continue;
      if (coversOrLeaves(event, cellX, cellY) && mayHit(bullets, i, event)) first = event;
    }
  }
  return first;
}

/** One serves every bullet of a pass. */
type Landing = { -readonly [Key in keyof Hit]: Hit[Key] };

function blankLanding({ state }: Battle): Landing {
  return { target: state.hero, source: 0, damage: 0, angle: 0, freezes: false, bullet: 0 };
}

function land(battle: Battle, bullets: Bullets, i: number, target: Fighter, hit: Landing): Hit {
  if (bullets.hits[i] === bullets.pierce[i]) bullets.fate[i] = SPENT;
  else bullets.history[i * bullets.historySize + bullets.hits[i]!++] = target.id;
  hit.target = target;
  hit.source = bullets.owner[i]!;
  hit.damage = bullets.damage[i]!;
  hit.angle = bullets.angle[i]!;
  hit.freezes = shotFreezes(battle, hit.source, target);
  hit.bullet = bullets.kind[i]!;
  return hit;
}

/** A freeze marks the player's own hits. Shots that fire by themselves would keep the game stuttering. */
export function shotFreezes({ arena, state }: Battle, owner: number, target: Fighter): boolean {
  return target.role === 'hero' || (owner === state.hero.id && arena.survival === undefined);
}

/** Where all enemies are on one side, their bullets can hit no event. */
export function findShotsOnEvents(battle: Battle, bullets: Bullets, onHit: OnHit): void {
  const { count, faction, fate, picked } = bullets;
  const { world, state, rules, hasRivals } = battle;
  if (count === 0 || !(hasRivals || faction.lastIndexOf(PLAYER_FACTION, count - 1) >= 0)) return;
  const hit = blankLanding(battle);
  const near = pickNearEvents(bullets, rules.bullets, world, state.events);
  for (let n = 0; n < near; n++) {
    const i = picked[n]!;
    if (faction[i] !== PLAYER_FACTION && !hasRivals) continue;
    while (fate[i] !== SPENT) {
      const stopped = fate[i] === STOPPED && !world.terrain.borrowed;
      const target =
        firstEventMet(battle, bullets, i) ?? (stopped ? solidAhead(battle, bullets, i) : undefined);
      if (target === undefined) break;
      onHit(land(battle, bullets, i, target, hit));
    }
  }
}

export function findShotsOnHero(battle: Battle, bullets: Bullets, onHit: OnHit): void {
  const { count, kind, fate, picked } = bullets;
  const { state, rules } = battle;
  if (count === 0) return;
  const hit = blankLanding(battle);
  const near = pickNearActor(bullets, rules.bullets, state.hero);
  for (let n = 0; n < near; n++) {
    const i = picked[n]!;
    if (fate[i] !== SPENT && meeting(bullets, i, rules.bullets[kind[i]!]!, state.hero) !== MISS)
      onHit(land(battle, bullets, i, state.hero, hit));
  }
}
