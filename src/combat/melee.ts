// Picks the targets of a melee swing, by scanning the lanes in front of the attacker from near to far.
//
// In `fair` mode, the scan finds only what the swing can hurt, and props do not count toward its limit of
// targets. In `wolf` mode, which imitates WOLF RPG Editor, any event counts, so scenery can use up a swing.

import { FACING_ANGLE } from '../geometry/directions.ts';
import { eventsNear } from '../world/actor-grid.ts';
import { covers, coversOrLeaves } from '../world/actor.ts';
import { laneCount, laneX, laneY } from '../world/probes.ts';
import { isWall, tagAt } from '../world/terrain.ts';
import type { Battle, OnHit } from './battle.ts';
import type { Entity } from './entity.ts';
import { canHurt } from './factions.ts';
import type { ScannedCell } from './trace.ts';

export interface Swing {
  readonly attacker: Entity;
  readonly faction: number;
  readonly reachCells: number;
  readonly damage: number;
  /** The maximum number of targets. */
  readonly targets: number;
  /** The IDs that the swing has hit and that count toward `targets`. */
  readonly struck: number[];
  /** The IDs of the props that it has hit without counting toward `targets`. */
  readonly brushed: number[];
}

/**
 * Returns the candidates at one step of the scan, lowest ID first. Lanes that end at this step are removed
 * from `lanes`. `tracedCells` collects the scanned cells for the debugger.
 */
function scanStep(
  { world, rules: { melee } }: Battle,
  { attacker, faction }: Swing,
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
    for (const candidate of [world.hero, ...eventsNear(world.grid, x, y)]) {
      // A solid event ends the lane, but can itself be hit.
      if (candidate === attacker || (endsLane && !candidate.solid)) continue;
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

/** Scans ahead of the attacker until the swing reaches its limit of targets or the end of its reach. */
export function scanMelee(battle: Battle, swing: Swing, onHit: OnHit): void {
  const { attacker, faction, damage, targets, struck, brushed } = swing;
  const lanes = new Set(Array.from({ length: laneCount(attacker) }, (_, lane) => lane));
  // For the debugger, record the scanned cells and, in `won`, the IDs that the swing chooses.
  const traced =
    battle.trace && struck.length < targets ? { cells: [] as ScannedCell[], won: [] as number[] } : undefined;
  if (traced) battle.trace!.push({ type: 'scan', attacker: attacker.id, ...traced });
  for (let step = 1; step <= swing.reachCells && struck.length < targets; step++) {
    for (const target of scanStep(battle, swing, lanes, step, traced?.cells)) {
      // A target in `struck` counts toward the limit of targets, and one in `brushed` does not.
      const hitList = battle.rules.melee.mode === 'wolf' || target.role !== 'prop' ? struck : brushed;
      if ((hitList === struck && struck.length === targets) || hitList.includes(target.id)) continue;
      hitList.push(target.id);
      traced?.won.push(target.id);
      const freezes = attacker.role === 'hero' || target.role === 'hero';
      // The `masked` cue reports that the swing was used up on something that it cannot hurt.
      if (!canHurt(faction, target)) battle.cue({ type: 'masked', target: target.id });
      else onHit({ target, source: attacker.id, damage, angle: FACING_ANGLE[attacker.facing], freezes });
    }
  }
}

/** Finds the hits of the hero's sword, which scans on each active tick of a swing. */
export function findMeleeHits(battle: Battle, onHit: OnHit): void {
  const { hero, struck, brushed } = battle.state;
  const { startTicks, activeTicks, targets, damage } = battle.rules.melee;
  if (hero.attackTicks <= startTicks || hero.attackTicks > startTicks + activeTicks) return;
  const { reachCells } = battle.heroSpec;
  scanMelee(
    battle,
    { attacker: hero, faction: hero.faction, reachCells, damage, targets, struck, brushed },
    onHit,
  );
}
