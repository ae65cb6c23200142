// Picks the targets of a melee swing, by scanning the lanes in front of the attacker from near to far.
//
// In `fair` mode, the scan finds only what the swing can hurt, and props do not count toward its limit of
// targets. In `wolf` mode, which imitates WOLF RPG Editor, any event counts, so scenery can use up a swing.

import { angle } from '../geometry/angles.ts';
import { FACING_ANGLE } from '../geometry/directions.ts';
import { eventsNear } from '../world/actor-grid.ts';
import { covers, coversOrLeaves } from '../world/actor.ts';
import { laneCount, laneX, laneY } from '../world/probes.ts';
import { isWall, tagAt } from '../world/terrain.ts';
import { toPixels } from '../world/units.ts';
import { hasLineOfSight } from '../world/vision.ts';
import type { World } from '../world/world.ts';
import { worldOf, type Battle, type OnHit, type Swing } from './battle.ts';
import type { Entity } from './entity.ts';
import { canHurt } from './factions.ts';
import { applyTracedHit, explainImmunity, explainMisses } from './melee-trace.ts';
import type { Scan, ScannedCell } from './trace.ts';

/** Returns the others on the attacker's level who may be on a cell. */
function othersNear({ hero, grid }: World<Entity>, attacker: Entity, x: number, y: number): Entity[] {
  return [hero, ...eventsNear(grid, x, y)].filter(
    (other) => other !== attacker && other.elevation === attacker.elevation,
  );
}

/**
 * Returns the candidates at one step of the scan, lowest ID first. Lanes that end at this step are removed
 * from `lanes`. `tracedCells` collects the scanned cells for the debugger.
 */
function scanStep(
  battle: Battle,
  { attacker, faction }: Swing,
  lanes: Set<number>,
  step: number,
  tracedCells: ScannedCell[] | undefined,
): Entity[] {
  const world = worldOf(battle, attacker);
  const { melee } = battle.rules;
  const found = new Set<Entity>();
  for (const lane of lanes) {
    const x = laneX(attacker, lane, step);
    const y = laneY(attacker, lane, step);
    const endsLane = isWall(world.terrain, x, y) || melee.stopTags.includes(tagAt(world.terrain, x, y));
    if (endsLane) lanes.delete(lane);
    tracedCells?.push({ cellX: x, cellY: y, step, ends: endsLane, ids: [] });
    for (const candidate of othersNear(world, attacker, x, y)) {
      // A solid event ends the lane, but can itself be hit.
      if (endsLane && !candidate.solid) continue;
      const isFound =
        melee.mode === 'wolf'
          ? covers(candidate, x, y)
          : canHurt(faction, candidate) && coversOrLeaves(candidate, x, y);
      if (!isFound) continue;
      found.add(candidate);
      tracedCells?.at(-1)!.ids.push(candidate.id);
    }
  }
  return [...found].toSorted((a, b) => a.id - b.id);
}

/**
 * Returns the opponents on the attacker's own cells, lowest ID first. An enemy can walk onto the hero, and the
 * lanes start beyond it.
 */
function scanOwnCells(
  battle: Battle,
  { attacker, faction }: Swing,
  tracedCells: ScannedCell[] | undefined,
): Entity[] {
  const { cellX, cellY, widthCells, heightCells } = attacker;
  const world = worldOf(battle, attacker);
  const found = new Set<Entity>();
  for (let y = cellY; y < cellY + heightCells; y++) {
    for (let x = cellX; x < cellX + widthCells; x++) {
      const opponents = othersNear(world, attacker, x, y).filter(
        (other) => other.role !== 'prop' && canHurt(faction, other) && coversOrLeaves(other, x, y),
      );
      if (opponents.length === 0 || !covers(attacker, x, y)) continue;
      for (const opponent of opponents) found.add(opponent);
      tracedCells?.push({ cellX: x, cellY: y, step: 0, ends: false, ids: opponents.map(({ id }) => id) });
    }
  }
  return [...found].toSorted((a, b) => a.id - b.id);
}

/**
 * Returns what an attack on every side can hurt in one ring of cells round the attacker, lowest ID first. A wall
 * between the two centres shields a target.
 */
function scanRing(
  battle: Battle,
  { attacker, faction }: Swing,
  step: number,
  tracedCells: ScannedCell[] | undefined,
): Entity[] {
  const world = worldOf(battle, attacker);
  const [left, top] = [attacker.cellX - step, attacker.cellY - step];
  const [right, bottom] = [
    left + attacker.widthCells + 2 * step - 1,
    top + attacker.heightCells + 2 * step - 1,
  ];
  const found = new Set<Entity>();
  for (let y = top; y <= bottom; y++) {
    // Step 0 is the attacker's own cells, so it has no hole in the middle.
    const stride = step === 0 || y === top || y === bottom ? 1 : right - left;
    for (let x = left; x <= right; x += stride) {
      const here = othersNear(world, attacker, x, y).filter(
        (other) =>
          canHurt(faction, other) &&
          coversOrLeaves(other, x, y) &&
          hasLineOfSight(world.terrain, attacker, other),
      );
      for (const other of here) found.add(other);
      tracedCells?.push({ cellX: x, cellY: y, step, ends: false, ids: here.map(({ id }) => id) });
    }
  }
  return [...found].toSorted((a, b) => a.id - b.id);
}

/** Hits each candidate in turn, as far as the swing's limit of targets allows. */
function hitCandidates(
  battle: Battle,
  { attacker, faction, damage, targets, struck, brushed, attack, isAround, knockbackCells }: Swing,
  candidates: readonly Entity[],
  onHit: OnHit,
  scan: Scan | undefined,
): void {
  for (const target of candidates) {
    // A target in `struck` counts toward the limit of targets, and one in `brushed` does not.
    const hitList = battle.rules.melee.mode === 'wolf' || target.role !== 'prop' ? struck : brushed;
    if ((hitList === struck && struck.length === targets) || hitList.includes(target.id)) continue;
    hitList.push(target.id);
    scan?.won.push(target.id);
    if (!canHurt(faction, target)) {
      // The `masked` cue reports that the swing was used up on something that it cannot hurt.
      battle.cue({ type: 'masked', target: target.id });
      scan?.unhurt.push(explainImmunity(target));
      continue;
    }
    const freezes = attacker.role === 'hero' || target.role === 'hero';
    const [dx, dy] = [toPixels(target.x - attacker.x), toPixels(target.y - attacker.y)];
    const direction = isAround && (dx !== 0 || dy !== 0) ? angle(dx, dy) : FACING_ANGLE[attacker.facing];
    const hit = { target, source: attacker.id, damage, angle: direction, freezes, attack, knockbackCells };
    if (scan) applyTracedHit(scan, hit, onHit);
    else onHit(hit);
  }
}

/**
 * Scans ahead of the attacker until the swing reaches its limit of targets or the end of its reach. A `fair`
 * swing that the lanes have not used up then scans the attacker's own cells.
 */
export function scanMelee(battle: Battle, swing: Swing, onHit: OnHit): void {
  const { attacker, reachCells, targets, struck } = swing;
  if (struck.length >= targets) return;
  const lanes = new Set(Array.from({ length: laneCount(attacker) }, (_, lane) => lane));
  const scan: Scan | undefined = battle.trace && {
    type: 'scan',
    attacker: attacker.id,
    cells: [],
    won: [],
    unhurt: [],
    nearestMiss: undefined,
  };
  if (scan) battle.trace!.push(scan);
  if (swing.isAround) {
    for (let step = 0; step <= reachCells && struck.length < targets; step++)
      hitCandidates(battle, swing, scanRing(battle, swing, step, scan?.cells), onHit, scan);
    return;
  }
  for (let step = 1; step <= reachCells && struck.length < targets; step++)
    hitCandidates(battle, swing, scanStep(battle, swing, lanes, step, scan?.cells), onHit, scan);
  if (battle.rules.melee.mode === 'fair' && reachCells > 0 && struck.length < targets)
    hitCandidates(battle, swing, scanOwnCells(battle, swing, scan?.cells), onHit, scan);
  if (scan) explainMisses(battle, swing, scan);
}
