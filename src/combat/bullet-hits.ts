// Each bullet is swept along its move of this tick, against targets where their own moves left them.

import { sweepHitsCircle } from '../geometry/circles.ts';
import { HERO_ID } from '../world/actor.ts';
import { bucketOf } from '../world/actor-grid.ts';
import { CELL_SHIFT, toPixels } from '../world/units.ts';
import type { Battle, OnHit } from './battle.ts';
import { hasHit, SPENT, type Bullets } from './bullet-store.ts';
import type { Fighter } from './fighter.ts';

const MISS = Number.MAX_SAFE_INTEGER;

/** A measure of how far along the bullet's move the target stands, or MISS. */
function meeting(bullets: Bullets, i: number, radius: number, target: Fighter): number {
  const moveX = bullets.x[i]! - bullets.lastX[i]!;
  const moveY = bullets.y[i]! - bullets.lastY[i]!;
  const dx = toPixels(target.x) - bullets.lastX[i]!;
  const dy = toPixels(target.y) - bullets.lastY[i]!;
  if (!sweepHitsCircle(moveX, moveY, dx, dy, radius + target.radius)) return MISS;
  return target.hp === 0 || hasHit(bullets, i, target.id) ? MISS : dx * moveX + dy * moveY;
}

/** The event that the bullet meets first; between equals, the lowest ID. */
function firstEventMet(
  { state: { bullets }, world: { grid } }: Battle,
  i: number,
  radius: number,
): Fighter | undefined {
  const { x, y, lastX, lastY } = bullets;
  const left = bucketOf((Math.min(x[i]!, lastX[i]!) - radius) >> CELL_SHIFT, grid.columns);
  const right = bucketOf((Math.max(x[i]!, lastX[i]!) + radius) >> CELL_SHIFT, grid.columns);
  const top = bucketOf((Math.min(y[i]!, lastY[i]!) - radius) >> CELL_SHIFT, grid.rows);
  const bottom = bucketOf((Math.max(y[i]!, lastY[i]!) + radius) >> CELL_SHIFT, grid.rows);
  let first: Fighter | undefined;
  let nearest = MISS;
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      const bucket = grid.buckets[row * grid.columns + column];
      if (bucket === undefined) continue;
      for (const event of bucket) {
        const along = meeting(bullets, i, radius, event);
        if (along < nearest || (along === nearest && first !== undefined && event.id < first.id)) {
          first = event;
          nearest = along;
        }
      }
    }
  }
  return first;
}

function land({ state: { bullets }, rules }: Battle, i: number, target: Fighter, onHit: OnHit): void {
  const spec = rules.bullets[bullets.kind[i]!]!;
  if (bullets.hits[i] === spec.pierce) bullets.fate[i] = SPENT;
  else bullets.history[i * bullets.historySize + bullets.hits[i]!++] = target.id;
  onHit({ target, source: bullets.owner[i]!, damage: spec.damage, angle: bullets.angle[i]! });
}

export function findShotsOnEvents(battle: Battle, onHit: OnHit): void {
  const { count, owner, kind, fate } = battle.state.bullets;
  for (let i = 0; i < count; i++) {
    if (owner[i] !== HERO_ID) continue;
    const { radius } = battle.rules.bullets[kind[i]!]!;
    while (fate[i] !== SPENT) {
      const target = firstEventMet(battle, i, radius);
      if (target === undefined) break;
      land(battle, i, target, onHit);
    }
  }
}

export function findShotsOnHero(battle: Battle, onHit: OnHit): void {
  const { bullets, hero } = battle.state;
  for (let i = 0; i < bullets.count; i++) {
    if (bullets.owner[i] === HERO_ID || bullets.fate[i] === SPENT) continue;
    const { radius } = battle.rules.bullets[bullets.kind[i]!]!;
    if (meeting(bullets, i, radius, hero) !== MISS) land(battle, i, hero, onHit);
  }
}
