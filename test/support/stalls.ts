// Watches a game for fights that have stalled and falls that repeat.

import { isAsleep } from '../../src/combat/enemies/alertness.ts';
import { isGrounded } from '../../src/combat/side/motion.ts';

/** Two opponents that stand together for this long with no attack have stalled. It is several reloads. */
const STALL_TICKS = 200;

/** Whether two bodies overlap or share part of an edge. */
function areTogether(a, b) {
  const gapX = Math.max(a.cellX - b.cellX - b.widthCells, b.cellX - a.cellX - a.widthCells);
  const gapY = Math.max(a.cellY - b.cellY - b.heightCells, b.cellY - a.cellY - a.heightCells);
  return Math.max(gapX, gapY) <= 0 && Math.min(gapX, gapY) < 0;
}

/**
 * Returns a function to call after each tick with that tick's cues. It returns a description of each enemy with
 * a melee attack that has stood by an opponent for too long without attacking or being hit.
 */
export function watchForStalls() {
  let idleTicks = new Map();
  return ({ state, battle }, cues) => {
    if (state.phase !== 'playing') return [];
    const fighters = state.battle.events.filter(
      (event) => event.mind && event.hp > 0 && !isAsleep(battle, event),
    );
    const idlers = fighters.filter(
      (fighter) =>
        battle.eventSpecs.get(fighter.kind).enemy.reachCells > 0 &&
        fighter.attackTicks === 0 &&
        !cues.some(({ type, target }) => type === 'hit' && target === fighter.id) &&
        fighters.some((other) => other.faction !== fighter.faction && areTogether(fighter, other)),
    );
    idleTicks = new Map(idlers.map((idler) => [idler, (idleTicks.get(idler) ?? 0) + 1]));
    return idlers
      .filter((idler) => idleTicks.get(idler) >= STALL_TICKS)
      .map(({ id }) => `${id} has stalled beside an opponent`);
  };
}

/** Like `watchForStalls`, for a hero who falls off the map again without having stood anywhere in between. */
export function watchForRepeatedFalls() {
  let hasStood = true;
  return ({ battle }, cues) => {
    const fell = cues.some(({ type }) => type === 'fell');
    const repeats = fell && !hasStood;
    if (fell) hasStood = false;
    hasStood ||= battle.arena.side && isGrounded(battle, battle.state.hero);
    return repeats ? ['a fall repeats'] : [];
  };
}
