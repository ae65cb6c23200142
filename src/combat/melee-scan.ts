// Picks the targets of a melee swing, by scanning the lanes in front of the attacker from near to far.
//
// In `fair` mode, the scan finds only what the swing can hurt, and props do not count toward its limit of
// targets. In `wolf` mode, which imitates WOLF RPG Editor, any event counts, so scenery can use up a swing.

import { eventsNear } from '../world/actor-grid.ts';
import { covers, coversOrLeaves } from '../world/actor.ts';
import { laneCount, laneX, laneY } from '../world/probes.ts';
import { isWall, tagAt } from '../world/terrain.ts';
import { hasLineOfSight } from '../world/vision.ts';
import type { World } from '../world/world.ts';
import type { Swing } from './battle.ts';
import type { Entity } from './entity.ts';
import { canHurt } from './factions.ts';
import type { MeleeRules } from './specs.ts';
import type { ScannedCell } from './trace.ts';

type ScanRules = Pick<MeleeRules, 'mode' | 'stopTags'>;
type ScanningSwing = Omit<Swing, 'attack' | 'damage' | 'knockbackCells'>;

/** Returns the others on the attacker's level who may be on a cell. */
function othersNear({ hero, grid }: World<Entity>, attacker: Entity, x: number, y: number): Entity[] {
  return [hero, ...eventsNear(grid, x, y)].filter(
    (other) => other.id !== attacker.id && other.elevation === attacker.elevation,
  );
}

/**
 * Returns the candidates at one step of the scan, lowest ID first. Lanes that end at this step are removed
 * from `lanes`. `tracedCells` collects the scanned cells for the debugger.
 */
function scanStep(
  world: World<Entity>,
  melee: ScanRules,
  { attacker, faction }: ScanningSwing,
  lanes: Set<number>,
  step: number,
  tracedCells: ScannedCell[] | undefined,
): Entity[] {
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
  world: World<Entity>,
  { attacker, faction }: ScanningSwing,
  tracedCells: ScannedCell[] | undefined,
): Entity[] {
  const { cellX, cellY, widthCells, heightCells } = attacker;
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
  world: World<Entity>,
  { attacker, faction }: ScanningSwing,
  step: number,
  tracedCells: ScannedCell[] | undefined,
): Entity[] {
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

/**
 * Scans ahead of the attacker until the swing reaches its limit of targets or the end of its reach. A `fair`
 * swing that the lanes have not used up then scans the attacker's own cells. Each target is added to the swing's
 * `struck` or `brushed`, and passed to `onTarget` before the scan goes on.
 */
export function pickTargets(
  world: World<Entity>,
  melee: ScanRules,
  swing: ScanningSwing,
  tracedCells: ScannedCell[] | undefined,
  onTarget: (target: Entity, step: number) => void,
): void {
  const { attacker, reachCells, targets, struck, brushed } = swing;
  const pick = (candidates: readonly Entity[], step: number): void => {
    for (const target of candidates) {
      // A target in `struck` counts toward the limit of targets, and one in `brushed` does not.
      const hitList = melee.mode === 'wolf' || target.role !== 'prop' ? struck : brushed;
      if ((hitList === struck && struck.length === targets) || hitList.includes(target.id)) continue;
      hitList.push(target.id);
      onTarget(target, step);
    }
  };
  if (swing.isAround) {
    for (let step = 0; step <= reachCells && struck.length < targets; step++)
      pick(scanRing(world, swing, step, tracedCells), step);
    return;
  }
  const lanes = new Set(Array.from({ length: laneCount(attacker) }, (_, lane) => lane));
  for (let step = 1; step <= reachCells && struck.length < targets; step++)
    pick(scanStep(world, melee, swing, lanes, step, tracedCells), step);
  if (melee.mode === 'fair' && reachCells > 0 && struck.length < targets)
    pick(scanOwnCells(world, swing, tracedCells), 0);
}
