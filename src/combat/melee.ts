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
  readonly targets: number;
  /** The IDs that it has used itself up on, and those of the props that it has hit besides. */
  readonly struck: number[];
  readonly brushed: number[];
}

/** The candidates at one step of the scan, lowest ID first. Lanes that end here are taken out of `lanes`. */
function scanStep(
  { world, rules: { melee } }: Battle,
  { attacker, faction }: Swing,
  lanes: Set<number>,
  step: number,
  cells: ScannedCell[] | undefined,
): Entity[] {
  const found = new Set<Entity>();
  for (const lane of lanes) {
    const x = laneX(attacker, lane, step);
    const y = laneY(attacker, lane, step);
    const ends = isWall(world.terrain, x, y) || melee.stopTags.includes(tagAt(world.terrain, x, y));
    if (ends) lanes.delete(lane);
    cells?.push({ cellX: x, cellY: y, step, ends, ids: [] });
    for (const one of [world.hero, ...eventsNear(world.grid, x, y)]) {
      // A solid event ends the lane, and can itself be hit.
      if (one === attacker || (ends && !one.solid)) continue;
      if (!(melee.mode === 'wolf' ? covers(one, x, y) : canHurt(faction, one) && coversOrLeaves(one, x, y)))
        continue;
      found.add(one);
      cells?.at(-1)!.ids.push(one.id);
    }
  }
  return [...found].toSorted((a, b) => a.id - b.id);
}

/** Scans ahead of the attacker until the swing is used up. */
export function scanMelee(battle: Battle, swing: Swing, onHit: OnHit): void {
  const { attacker, faction, damage, targets, struck, brushed } = swing;
  const lanes = new Set(Array.from({ length: laneCount(attacker) }, (_, lane) => lane));
  const scan =
    battle.trace && struck.length < targets ? { cells: [] as ScannedCell[], won: [] as number[] } : undefined;
  if (scan) battle.trace!.push({ type: 'scan', attacker: attacker.id, ...scan });
  for (let step = 1; step <= swing.reachCells && struck.length < targets; step++) {
    for (const target of scanStep(battle, swing, lanes, step, scan?.cells)) {
      const met = battle.rules.melee.mode === 'wolf' || target.role !== 'prop' ? struck : brushed;
      if ((met === struck && struck.length === targets) || met.includes(target.id)) continue;
      met.push(target.id);
      scan?.won.push(target.id);
      const freezes = attacker.role === 'hero' || target.role === 'hero';
      if (!canHurt(faction, target)) battle.cue({ type: 'masked', target: target.id });
      else onHit({ target, source: attacker.id, damage, angle: FACING_ANGLE[attacker.facing], freezes });
    }
  }
}

/** The hero's sword scans on each active tick of a swing. */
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
