// Each bullet is swept along its move of this tick, against targets where their own moves left them.

import { extentOf, sweepHits } from '../geometry/shapes.ts';
import { coversOrLeaves } from '../world/actor.ts';
import { bucketOf, eventsNear } from '../world/actor-grid.ts';
import { CELL_SHIFT, toPixels } from '../world/units.ts';
import type { Battle, OnHit } from './battle.ts';
import { hasHit, SPENT, STOPPED, type Bullets } from './bullet-store.ts';
import { canHurt, PLAYER_FACTION } from './factions.ts';
import type { Fighter } from './fighter.ts';
import type { BulletSpec } from './specs.ts';

const MISS = Number.MAX_SAFE_INTEGER;

/** A measure of how far along the bullet's move the target stands, or MISS. */
function meeting(bullets: Bullets, i: number, spec: BulletSpec, target: Fighter): number {
  const moveX = bullets.x[i]! - bullets.lastX[i]!;
  const moveY = bullets.y[i]! - bullets.lastY[i]!;
  const dx = toPixels(target.x) - bullets.lastX[i]!;
  const dy = toPixels(target.y) - bullets.lastY[i]!;
  // Lenient edges are the same on all four sides, which is what a dodging player expects.
  const exact = spec.edges === undefined ? target.role !== 'hero' : spec.edges === 'exact';
  if (!sweepHits(spec.shape, moveX, moveY, target.shape, dx, dy, exact)) return MISS;
  return target.id !== bullets.owner[i] &&
    canHurt(bullets.faction[i]!, target) &&
    !hasHit(bullets, i, target.id)
    ? dx * moveX + dy * moveY
    : MISS;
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
  const [x, y] = [bullets.x[i]!, bullets.y[i]!];
  const [dx, dy] = [Math.sign(bullets.stepX[i]!), Math.sign(bullets.stepY[i]!)];
  const found = [
    [dx, 0],
    [0, dy],
    [dx, dy],
  ].flatMap(([across = 0, down = 0]) => {
    const [cellX, cellY] = [(x + across) >> CELL_SHIFT, (y + down) >> CELL_SHIFT];
    return (eventsNear(grid, cellX, cellY) ?? []).filter(
      (event) => event.solid && coversOrLeaves(event, cellX, cellY),
    );
  });
  return found
    .toSorted((a, b) => a.id - b.id)
    .find(
      (event) =>
        event.id !== bullets.owner[i] && canHurt(bullets.faction[i]!, event) && !hasHit(bullets, i, event.id),
    );
}

function land(battle: Battle, bullets: Bullets, i: number, target: Fighter, onHit: OnHit): void {
  if (bullets.hits[i] === bullets.pierce[i]) bullets.fate[i] = SPENT;
  else bullets.history[i * bullets.historySize + bullets.hits[i]!++] = target.id;
  const freezes = shotFreezes(battle, bullets.owner[i]!, target);
  onHit({
    target,
    source: bullets.owner[i]!,
    damage: bullets.damage[i]!,
    angle: bullets.angle[i]!,
    freezes,
    bullet: bullets.kind[i]!,
  });
}

/** A freeze marks the player's own hits. Shots that fire by themselves would keep the game stuttering. */
export function shotFreezes({ arena, state }: Battle, owner: number, target: Fighter): boolean {
  return target.role === 'hero' || (owner === state.hero.id && arena.survival === undefined);
}

export function findShotsOnEvents(battle: Battle, bullets: Bullets, onHit: OnHit): void {
  const { count, faction, fate } = bullets;
  for (let i = 0; i < count; i++) {
    // Where all enemies are on one side, their bullets can hit no event.
    if (faction[i] !== PLAYER_FACTION && !battle.hasRivals) continue;
    while (fate[i] !== SPENT) {
      const stopped = fate[i] === STOPPED && !battle.world.terrain.borrowed;
      const target =
        firstEventMet(battle, bullets, i) ?? (stopped ? solidAhead(battle, bullets, i) : undefined);
      if (target === undefined) break;
      land(battle, bullets, i, target, onHit);
    }
  }
}

export function findShotsOnHero(battle: Battle, bullets: Bullets, onHit: OnHit): void {
  const { hero } = battle.state;
  for (let i = 0; i < bullets.count; i++) {
    if (bullets.faction[i] === PLAYER_FACTION || bullets.fate[i] === SPENT) continue;
    const spec = battle.rules.bullets[bullets.kind[i]!]!;
    if (meeting(bullets, i, spec, hero) !== MISS) land(battle, bullets, i, hero, onHit);
  }
}
