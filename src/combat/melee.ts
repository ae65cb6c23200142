import { FACING_ANGLE } from '../geometry/directions.ts';
import { covers, coversOrLeaves } from '../world/actor.ts';
import { eventsNear } from '../world/actor-grid.ts';
import { laneCount, laneX, laneY } from '../world/probes.ts';
import { isWall, tagAt } from '../world/terrain.ts';
import type { Battle, OnHit } from './battle.ts';
import { canHurt } from './factions.ts';
import type { Fighter } from './fighter.ts';

/** The candidates at one step of the scan, lowest ID first. Lanes that end here are taken out of `lanes`. */
function scanStep(
  { world, rules: { melee } }: Battle,
  attacker: Fighter,
  lanes: Set<number>,
  step: number,
): Fighter[] {
  const found = new Set<Fighter>();
  for (const lane of lanes) {
    const x = laneX(attacker, lane, step);
    const y = laneY(attacker, lane, step);
    if (isWall(world.terrain, x, y) || melee.stopTags.includes(tagAt(world.terrain, x, y))) {
      lanes.delete(lane);
      continue;
    }
    for (const event of eventsNear(world.grid, x, y) ?? []) {
      if (
        melee.mode === 'wolf'
          ? covers(event, x, y)
          : canHurt(attacker.faction, event) && coversOrLeaves(event, x, y)
      )
        found.add(event);
    }
  }
  return [...found].toSorted((a, b) => a.id - b.id);
}

/** Scans ahead of the hero on each active tick of a swing, until the swing is used up. */
export function findMeleeHits(battle: Battle, onHit: OnHit): void {
  const { hero, struck } = battle.state;
  const { mode, startTicks, activeTicks, targets, damage } = battle.rules.melee;
  if (hero.attackTicks <= startTicks || hero.attackTicks > startTicks + activeTicks) return;
  const lanes = new Set(Array.from({ length: laneCount(hero) }, (_, lane) => lane));
  for (let step = 1; step <= battle.heroSpec.reachCells && struck.length < targets; step++) {
    for (const target of scanStep(battle, hero, lanes, step)) {
      if (mode === 'wolf' || target.role !== 'prop') {
        if (struck.length === targets || struck.includes(target.id)) continue;
        struck.push(target.id);
      }
      if (!canHurt(hero.faction, target)) battle.cue({ type: 'masked', target: target.id });
      else onHit({ target, source: hero.id, damage, angle: FACING_ANGLE[hero.facing], freezes: true });
    }
  }
}
