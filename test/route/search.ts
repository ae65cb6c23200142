// A best-first search for sections that depend on timing. It tries moves on copies of the game, and returns
// the buttons of those that worked.

import { isGrounded } from '../../src/combat/side/motion.ts';
import { bitOf } from '../../src/game/buttons.ts';
import { resumeSnapshot, takeSnapshot } from '../../src/game/snapshot.ts';
import { tick } from '../../src/game/tick.ts';
import { distancePx } from './queries.ts';
import { buttonsFor, STEP_DIRECTIONS } from './steer.ts';

/** The search gives up after expanding this many states. */
const MAX_EXPANSIONS = 2500;
/** A move that lasts longer than this is abandoned. */
const MAX_MOVE_TICKS = 90;
/** The cost of a tick, in cells. It is small, so that the search tries waiting before it tries going back. */
const TICK_COST = 0.03;

const [LEFT, RIGHT, JUMP, ATTACK, DOWN] = ['left', 'right', 'jump', 'attack', 'down'].map(bitOf);

/**
 * Makes a move. A move is a function that returns the buttons for its tick `t`, or undefined once it is over.
 */
const holding = (buttons, ticks) => (t) => (t < ticks ? buttons : undefined);

/** A move that presses `jump`, holds `direction` from `fromTick` until `toTick`, and ends on landing. */
const leap = (direction, fromTick, toTick, jump) => (t, game) =>
  t > 2 && isGrounded(game.battle, game.state.battle.hero)
    ? undefined
    : (t >= fromTick && t < toTick ? direction : 0) | (t > 0 && t <= 22 ? jump : 0);

export const SNEAK_MOVES = STEP_DIRECTIONS.map((direction) => holding(buttonsFor(direction), 16));

export const CLIMB_MOVES = [
  holding(0, 24),
  leap(0, 0, 0, JUMP),
  leap(0, 0, 0, JUMP | DOWN),
  ...[LEFT, RIGHT].flatMap((direction) => [
    (t, game) => (t < 8 ? direction : leap(direction, 0, 22, 0)(t, game)),
    (t) => (t === 0 ? direction | ATTACK : t < 18 ? 0 : undefined),
    leap(direction, 0, 99, JUMP),
    leap(direction, 0, 26, JUMP),
    leap(direction, 12, 99, JUMP),
  ]),
];

const isFallOrHit = (cue) => cue.type === 'fell' || (cue.type === 'hit' && cue.target === 0);

/**
 * Returns the buttons that bring the hero unhurt to distance 0, or to `goalMap` if one is given. With
 * `stealthy`, the hero must also stay unseen.
 */
export function search({ game: start }, moves, distance, { stealthy, goalMap } = {}) {
  const { data, state: startState } = start;
  const frontier = [{ snapshot: takeSnapshot(startState), presses: [], score: 0 }];
  const seen = new Set();
  let closest = { presses: [0], steps: Infinity };
  for (let expanded = 0; expanded < MAX_EXPANSIONS && frontier.length > 0; expanded++) {
    const node = frontier.sort((a, b) => b.score - a.score).pop();
    next: for (const move of moves) {
      const game = resumeSnapshot(data, node.snapshot);
      const presses = [...node.presses];
      for (let t = 0, buttons; (buttons = move(t, game)) !== undefined; t++) {
        const cues = tick(game, buttons);
        presses.push(buttons);
        const { hero, events } = game.state.battle;
        const noticed =
          stealthy &&
          (events.some(({ mind }) => mind?.mode === 'alert') ||
            (game.state.story.hold !== 'none' && cues.some(({ name }) => name === 'caught')));
        if (t > MAX_MOVE_TICKS || noticed || cues.some(isFallOrHit)) continue next;
        if (
          game.state.map === goalMap ||
          (game.state.map === startState.map && distance(hero.cellX, hero.cellY) === 0 && !goalMap)
        )
          return presses;
        if (game.state.map !== startState.map) continue next;
      }
      const { hero, kills, events } = game.state.battle;
      // States that differ only in time count as distinct only near a platform or an enemy.
      const timeMatters = events.some(
        (entity) =>
          (entity.ride || entity.mind) &&
          distancePx(hero, entity) < (entity.ride ? 200 : stealthy ? 110 : 40),
      );
      const key = [hero.cellX, hero.cellY, kills, timeMatters && Math.floor(presses.length / 32)].join();
      if (seen.has(key)) continue;
      seen.add(key);
      const steps = distance(hero.cellX, hero.cellY);
      if (steps < closest.steps) closest = { presses, steps };
      frontier.push({
        snapshot: takeSnapshot(game.state),
        presses,
        score: steps + presses.length * TICK_COST,
      });
    }
  }
  // No safe path was found, so the player goes as near as it can and searches again from there.
  return closest.presses;
}
