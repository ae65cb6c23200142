// A laser is a beam that lasts. It runs from its shooter to the first wall, and passes through every actor.

import { cos, sin, wrapAngle } from '../../geometry/angles.ts';
import type { Point } from '../../geometry/outline.ts';
import { sweepHits } from '../../geometry/shapes.ts';
import { coversOrLeaves, NO_EVENT } from '../../world/actor.ts';
import { isOnScreen } from '../../world/camera.ts';
import { clearSteps, lineIsClear, offsetAt, stepsIn } from '../../world/line.ts';
import { CELL_SHIFT, MILLI, toPixels } from '../../world/units.ts';
import { findEntity, worldOf, type Battle, type Laser, type OnHit, type OnShotEnd } from '../battle.ts';
import { isDefeated, type Entity } from '../entity.ts';
import { canHurt, PLAYER_FACTION } from '../factions.ts';
import { findNearest, findQuarry, listQuarries } from './homing.ts';
import { edgeOf } from './shooting.ts';
import { homingTurn } from './steering.ts';

/** A sweeping beam is tested at least once in this many tenths of a degree, so that it does not skip a target. */
const MAX_SWEEP_STEP = 20;

/** A laser's centre line, from the pixel (`x`, `y`) to the one that is (`dx`, `dy`) from it. */
export interface Beam extends Point {
  readonly dx: number;
  readonly dy: number;
  /** The next pixel of the line, if a wall has stopped it. */
  readonly wall: Point | undefined;
  readonly shooter: Entity;
}

/** Returns where a laser lies now, or undefined if its shooter has gone, or is an enemy that has left the screen. */
export function beamOf(battle: Battle, { kind, owner, angle }: Laser): Beam | undefined {
  const shooter = findEntity(battle.state, owner);
  if (shooter === undefined || isDefeated(shooter)) return undefined;
  if (shooter.role === 'enemy' && !isOnScreen(battle.state.camera, shooter.x, shooter.y)) return undefined;
  const { rangePx } = battle.rules.bullets[kind]!;
  const { x, y } = edgeOf(shooter, angle);
  const dx = Math.trunc((cos(angle) * rangePx) / MILLI);
  const dy = Math.trunc((sin(angle) * rangePx) / MILLI);
  const steps = stepsIn(dx, dy);
  const clear = clearSteps(worldOf(battle, shooter).terrain, x, y, dx, dy);
  const wall =
    clear < steps
      ? { x: x + offsetAt(dx, clear + 1, steps), y: y + offsetAt(dy, clear + 1, steps) }
      : undefined;
  return { x, y, dx: offsetAt(dx, clear, steps), dy: offsetAt(dy, clear, steps), wall, shooter };
}

/** Whether a laser is still a harmless line. */
export function isWarning({ rules }: Battle, { kind, ticks }: Laser): boolean {
  const { warnTicks } = rules.bullets[kind]!;
  return warnTicks > 0 && ticks <= warnTicks;
}

function beamHits(battle: Battle, { kind }: Laser, { x, y, dx, dy, wall }: Beam, target: Entity): boolean {
  if (target.solid && wall && coversOrLeaves(target, wall.x >> CELL_SHIFT, wall.y >> CELL_SHIFT)) return true;
  const { shape, edges } = battle.rules.bullets[kind]!;
  const toX = toPixels(target.x) - x;
  const toY = toPixels(target.y) - y;
  const exact = edges === undefined ? target.role !== 'hero' : edges === 'exact';
  if (!sweepHits(shape, dx, dy, target.shape, toX, toY, exact)) return false;
  if (target.solid) return true;
  // A wide beam overlaps the walls beside it, so the way from the beam to the target must be clear too.
  const steps = stepsIn(dx, dy);
  const nearest = Math.floor((steps * (toX * dx + toY * dy)) / (dx * dx + dy * dy || 1));
  const step = Math.max(0, Math.min(steps, nearest));
  const [besideX, besideY] = [offsetAt(dx, step, steps), offsetAt(dy, step, steps)];
  const { terrain } = worldOf(battle, target);
  return (
    lineIsClear(terrain, x, y, toX, toY) ||
    lineIsClear(terrain, x + besideX, y + besideY, toX - besideX, toY - besideY)
  );
}

function findLaserHits(battle: Battle, laser: Laser, beam: Beam, onHit: OnHit): void {
  const { hero, events, camera } = battle.state;
  const { kind, owner, faction, damage, angle, struck } = laser;
  for (const target of [...events, hero]) {
    if (target.id === owner || target.elevation !== beam.shooter.elevation || !canHurt(faction, target))
      continue;
    if (target.invincibleTicks > 0 || !isOnScreen(camera, target.x, target.y)) continue;
    if (!beamHits(battle, laser, beam, target) || struck.some(({ id }) => id === target.id)) continue;
    struck.push({ id: target.id, until: laser.ticks + battle.rules.bullets[kind]!.intervalTicks });
    // A freeze for each hit on an enemy would keep the game stuttering.
    onHit({ target, source: owner, damage, angle, freezes: target.role === 'hero', bullet: kind });
  }
}

/** Returns how far a laser turns in this tick, and chooses its target if it homes. */
function turnOf({ state, rules }: Battle, laser: Laser, shooter: Entity): number {
  const { turn, homing } = rules.bullets[laser.kind]!;
  if (homing === 0) return turn;
  const [x, y] = [toPixels(shooter.x), toPixels(shooter.y)];
  const quarries = listQuarries(state, shooter.elevation);
  const target =
    laser.faction === PLAYER_FACTION
      ? (findQuarry(quarries, laser.target) ?? findNearest(quarries, x, y, (id) => id === laser.owner))
      : quarries.hero;
  laser.target = target?.id ?? NO_EVENT;
  return turn + (target ? homingTurn(wrapAngle(laser.angle + turn), target.x - x, target.y - y, homing) : 0);
}

/** Advances a laser by a tick, and returns whether it lasts. */
function updateLaser(battle: Battle, laser: Laser, onHit: OnHit, onEnd: OnShotEnd | undefined): boolean {
  let beam = beamOf(battle, laser);
  if (beam === undefined) return false;
  const { kind, owner, angle } = laser;
  const { warnTicks, lifeTicks } = battle.rules.bullets[kind]!;
  laser.ticks += 1;
  if (laser.ticks > warnTicks + lifeTicks) {
    const [x, y] = [beam.x + beam.dx, beam.y + beam.dy];
    onEnd?.({ kind, owner, x, y, angle, target: NO_EVENT, hitWall: beam.wall !== undefined });
    return false;
  }
  if (!isWarning(battle, laser)) {
    laser.struck = laser.struck.filter(({ until }) => until > laser.ticks);
    // It starts to burn exactly where it was aimed.
    const turn = laser.ticks === warnTicks + 1 ? 0 : turnOf(battle, laser, beam.shooter);
    const parts = Math.ceil(Math.abs(turn) / MAX_SWEEP_STEP) || 1;
    for (let part = 1; part <= parts; part++) {
      laser.angle = wrapAngle(angle + Math.trunc((turn * part) / parts));
      beam = beamOf(battle, laser) ?? beam;
      findLaserHits(battle, laser, beam, onHit);
    }
  }
  const { x, y, dx, dy } = beam;
  battle.trace?.push({ type: 'shot', kind, lastX: x, lastY: y, x: x + dx, y: y + dy });
  return true;
}

/** Turns each laser, applies its hits, and removes those that have ended. */
export function updateLasers(battle: Battle, onHit: OnHit, onEnd: OnShotEnd | undefined): void {
  const { state } = battle;
  if (state.lasers.length > 0)
    state.lasers = state.lasers.filter((laser) => updateLaser(battle, laser, onHit, onEnd));
}
