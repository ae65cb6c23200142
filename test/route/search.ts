// A best-first search for sections that depend on timing. It tries moves on copies of the game, and returns
// the buttons of those that worked.

import { isHostile } from '../../src/combat/factions.ts';
import { isGrounded } from '../../src/combat/side/motion.ts';
import { bitOf } from '../../src/game/buttons.ts';
import { resumeSnapshot, takeSnapshot } from '../../src/game/snapshot.ts';
import { tick } from '../../src/game/tick.ts';
import { topOf } from '../../src/world/pixels.ts';
import { distancePx, nearest } from './queries.ts';
import { buttonsFor, STEP_DIRECTIONS } from './steer.ts';

/** The search gives up after expanding this many states. */
const MAX_EXPANSIONS = 2500;
/** A move that lasts longer than this is abandoned, unless the search is given a limit of its own. */
const MAX_MOVE_TICKS = 90;
/** The cost of a tick, in cells. It is small, so that the search tries waiting before it tries going back. */
const TICK_COST = 0.03;

const [LEFT, RIGHT, JUMP, ATTACK, UP, DOWN] = ['left', 'right', 'jump', 'attack', 'up', 'down'].map(bitOf);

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

/** Returns where the middle of an actor's feet is, in pixels. */
export const feetOf = (actor) => ({ x: actor.x / 1000, y: topOf(actor) + actor.heightPx });

export const hasFooting = ({ battle }) => battle.state.hero.climbing || isGrounded(battle, battle.state.hero);

/** Returns the button that takes the hero toward a column of pixels, or 0 if they are there. */
const across = (feet, x) => (Math.abs(x - feet.x) <= 2 ? 0 : x < feet.x ? LEFT : RIGHT);

/** The only props that can be broken and are quick are those that roll at the hero. */
const isHazard = (actor) =>
  isHostile(actor) || (actor.maxHp > 0 && actor.speed > 1000 && actor.role === 'prop');

/** Whether the hero must jump to go on toward a column: from a ladder, or over whoever is just ahead. */
function mustJump({ state: { battle } }, x, stuckTicks) {
  const way = Math.sign(x * 1000 - battle.hero.x);
  const ahead = { x: battle.hero.x + way * 20_000, y: battle.hero.y };
  return stuckTicks > 2 || battle.events.some((one) => isHazard(one) && distancePx(one, ahead) < 22);
}

/** A move that goes to a point's column, and takes the ladder there. It ends when the hero is stuck. */
function headFor(point, jumpsAtOnce) {
  let [last, movedAt, jumpedAt] = [undefined, 0, 0];
  return (t, game) => {
    const feet = feetOf(game.state.battle.hero);
    if (t === 0) jumpedAt = jumpsAtOnce ? 0 : -Infinity;
    if (t === 0 || feet.x !== last.x || feet.y !== last.y) [last, movedAt] = [feet, t];
    if (t > movedAt + 8) return undefined;
    const sideways = across(feet, point.x);
    if (t > jumpedAt + 22 && sideways && hasFooting(game) && mustJump(game, point.x, t - movedAt))
      jumpedAt = t;
    if (t <= jumpedAt + 22) return sideways | (t > jumpedAt ? JUMP : 0);
    return sideways || (point.y > feet.y && hasFooting(game) ? DOWN : UP);
  };
}

/** A move that waits for the nearest moving platform, rides it until it is beside a point, and steps off. */
export const rideTo = (point) => (_, game) => {
  const { hero, events } = game.state.battle;
  const platform = nearest(
    hero,
    events.filter(({ ride }) => ride),
  );
  const [feet, deck] = [feetOf(hero), { x: platform.x / 1000, y: topOf(platform) }];
  const isBeside = ({ x, y }) => Math.abs(x - deck.x) <= 38 && Math.abs(y - deck.y) <= 1;
  if (Math.abs(feet.y - deck.y) > 1 && !hasFooting(game)) return undefined;
  return isBeside(feet) ? across(feet, isBeside(point) ? point.x : deck.x) : 0;
};

/** The moves for reaching a point nearby. The direct ones come first, and most searches need no others. */
export const movesToward = (point) => [
  headFor(point, false),
  headFor(point, true),
  holding(0, 24),
  holding(UP, 24),
  holding(DOWN, 24),
  leap(0, 0, 0, JUMP),
  ...[LEFT, RIGHT].flatMap((direction) => [holding(direction, 20), leap(direction, 0, 99, JUMP)]),
];

const isFallOrHit = (cue) => cue.type === 'fell' || (cue.type === 'hit' && cue.target === 0);

/**
 * Returns the buttons that bring the hero unhurt to distance 0, or to `goalMap` if one is given. With
 * `stealthy`, the hero must also stay unseen. `distance` is given the hero's cell, and the copy of the game.
 */
export function search({ game: start }, moves, distance, options = {}) {
  const { stealthy, goalMap, maxExpansions = MAX_EXPANSIONS, maxMoveTicks = MAX_MOVE_TICKS } = options;
  const { data, state: startState } = start;
  const frontier = [{ snapshot: takeSnapshot(startState), presses: [], score: 0 }];
  const seen = new Set();
  let closest = { presses: [0], steps: Infinity };
  for (let expanded = 0; expanded < maxExpansions && frontier.length > 0; expanded++) {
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
        if (t > maxMoveTicks || noticed || cues.some(isFallOrHit)) continue next;
        if (
          game.state.map === goalMap ||
          (game.state.map === startState.map && distance(hero.cellX, hero.cellY, game) === 0 && !goalMap)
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
      const steps = distance(hero.cellX, hero.cellY, game);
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
