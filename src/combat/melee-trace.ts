// Finds out, for the debugger, why a swing had no effect. It runs during the scan, since actors move afterwards.

import { AHEAD } from '../geometry/directions.ts';
import { covers, isWithin, rectanglesOf, type Body } from '../world/actor.ts';
import type { Battle, Hit, OnHit, Swing } from './battle.ts';
import { isDefeated, type Entity } from './entity.ts';
import { canHurt } from './factions.ts';
import type { NoEffect, Scan } from './trace.ts';

/** An actor that is farther than this beyond the reach is not a near miss. */
const NEAR_MISS_CELLS = 8;

/** Returns why a swing cannot hurt an actor, wherever that actor stands. */
export function explainImmunity(target: Entity): NoEffect {
  const { id, role, hp, feels } = target;
  if (hp === 0 && !feels) return { id, cause: 'scenery' };
  return { id, cause: role === 'prop' ? 'prop' : 'ally' };
}

/** Applies a hit, and records the cause if it had no effect. */
export function applyTracedHit({ unhurt }: Scan, hit: Hit, onHit: OnHit): void {
  const { id, hp, invincibleTicks } = hit.target;
  onHit(hit);
  if (invincibleTicks > 0) unhurt.push({ id, cause: 'invincible', ticks: invincibleTicks });
  else if (hit.damage === 0) unhurt.push({ id, cause: 'harmless' });
  // A hit that lands restarts the animation, even of a target that has no HP to lose.
  else if (hit.target.hp === hp && hit.target.motionTicks >= 0) unhurt.push({ id, cause: 'blocked' });
}

interface Offset {
  /** The steps along the lanes at which the body starts and ends. Step 0 is the attacker's own front. */
  readonly firstStep: number;
  readonly lastStep: number;
  /** How many cells it would have to move sideways to be in a lane. */
  readonly asideCells: number;
}

function offsetFrom(attacker: Entity, body: Body): Offset {
  // Returns the range of cells on one axis, measured from the attacker's last cell in the direction of `sign`.
  const span = (
    start: 'cellX' | 'cellY',
    size: 'widthCells' | 'heightCells',
    sign: number,
  ): [number, number] => {
    const first =
      sign > 0
        ? body[start] - attacker[start] - attacker[size] + 1
        : attacker[start] - body[start] - body[size] + 1;
    return [first, first + body[size] - 1];
  };
  const { x, y } = AHEAD[attacker.facing];
  const [firstStep, lastStep] = x === 0 ? span('cellY', 'heightCells', y) : span('cellX', 'widthCells', x);
  const [start, size] = x === 0 ? (['cellX', 'widthCells'] as const) : (['cellY', 'heightCells'] as const);
  return { firstStep, lastStep, asideCells: Math.max(0, span(start, size, 1)[0], span(start, size, -1)[0]) };
}

/** Returns how many cells a body is from the area that the lanes would cover with no walls. */
function cellsFromLanes({ firstStep, lastStep, asideCells }: Offset, reachCells: number): number {
  return asideCells + Math.max(0, firstStep - reachCells, 1 - lastStep);
}

function explainPosition(
  { attacker, reachCells, targets, struck }: Swing,
  target: Entity,
  offset: Offset,
): NoEffect {
  const { id } = target;
  const { firstStep, lastStep, asideCells } = offset;
  if (lastStep < 1)
    return {
      id,
      cause: isWithin(attacker, 0, target) ? 'overlapping' : asideCells > 0 ? 'beside' : 'behind',
    };
  const shortCells = Math.max(0, firstStep - reachCells);
  if (shortCells + asideCells > 0) return { id, cause: 'far', shortCells, asideCells };
  return { id, cause: struck.length >= targets ? 'used up' : 'wall' };
}

/** Adds to a scan the actors that its lanes passed over, and the nearest one that it could have hurt. */
export function explainMisses({ state }: Battle, swing: Swing, scan: Scan): void {
  const { attacker, faction, reachCells, targets, struck, brushed } = swing;
  const wasWasted = scan.unhurt.length > 0;
  let nearestGap = Infinity;
  for (const actor of [state.hero, ...state.events]) {
    const { id } = actor;
    if (actor === attacker || isDefeated(actor) || scan.won.includes(id)) continue;
    if (actor.elevation !== attacker.elevation || !isWithin(attacker, reachCells + NEAR_MISS_CELLS, actor))
      continue;
    const wasHit = struck.includes(id) || brushed.includes(id);
    if (canHurt(faction, actor) && !wasHit) {
      // A swing that has hurt all that it can has missed nothing.
      if (struck.length >= targets && !wasWasted) continue;
      const offset = rectanglesOf(actor)
        .map((rectangle) => offsetFrom(attacker, rectangle))
        .reduce((a, b) => (cellsFromLanes(b, reachCells) < cellsFromLanes(a, reachCells) ? b : a));
      const gap = cellsFromLanes(offset, reachCells);
      if (gap < nearestGap) [scan.nearestMiss, nearestGap] = [explainPosition(swing, actor, offset), gap];
    } else if (
      scan.cells.some(({ cellX, cellY, ends }) => (!ends || actor.solid) && covers(actor, cellX, cellY))
    ) {
      scan.unhurt.push(wasHit ? { id, cause: 'already hit' } : explainImmunity(actor));
    }
  }
}
