// Where timing is everything, the player tries moves on copies of the game, and presses only those that worked.

import { isGrounded } from '../../src/combat/side/motion.ts';
import { bitOf } from '../../src/game/buttons.ts';
import { resumeSnapshot, takeSnapshot } from '../../src/game/snapshot.ts';
import { tick } from '../../src/game/tick.ts';
import { gap } from './look.ts';
import { buttonsFor, WAYS } from './steer.ts';

const MAX_TRIED = 2500;
const LONGEST_FLIGHT_TICKS = 90;
/** A tick is worth this much of a cell, so waiting is tried first, and going back in the end. */
const TICK_COST = 0.03;

const [LEFT, RIGHT, JUMP, ATTACK, DOWN] = ['left', 'right', 'jump', 'attack', 'down'].map(bitOf);

/** A move gives the buttons for each of its ticks, and then nothing. */
const holding = (buttons, ticks) => (t) => (t < ticks ? buttons : undefined);

const leap = (way, from, to, jump) => (t, game) =>
  t > 2 && isGrounded(game.battle, game.state.battle.hero)
    ? undefined
    : (t >= from && t < to ? way : 0) | (t > 0 && t <= 22 ? jump : 0);

export const CREEPING = WAYS.map((way) => holding(buttonsFor(way), 16));

export const CLIMBING = [
  holding(0, 24),
  leap(0, 0, 0, JUMP),
  leap(0, 0, 0, JUMP | DOWN),
  ...[LEFT, RIGHT].flatMap((way) => [
    (t, game) => (t < 8 ? way : leap(way, 0, 22, 0)(t, game)),
    (t) => (t === 0 ? way | ATTACK : t < 18 ? 0 : undefined),
    leap(way, 0, 99, JUMP),
    leap(way, 0, 26, JUMP),
    leap(way, 12, 99, JUMP),
  ]),
];

const isMishap = (cue) => cue.type === 'fell' || (cue.type === 'hit' && cue.target === 0);

/** Gives the buttons that bring the hero to distance 0, or else to `goalMap`, unhurt. `stealthy` also wants them unseen. */
export function search({ game: start }, moves, distance, { stealthy, goalMap } = {}) {
  const { data, state: first } = start;
  const frontier = [{ snapshot: takeSnapshot(first), presses: [], score: 0 }];
  const seen = new Set();
  let closest = { presses: [0], steps: Infinity };
  for (let tried = 0; tried < MAX_TRIED && frontier.length > 0; tried++) {
    const from = frontier.sort((a, b) => b.score - a.score).pop();
    next: for (const move of moves) {
      const game = resumeSnapshot(data, from.snapshot);
      const presses = [...from.presses];
      for (let t = 0, buttons; (buttons = move(t, game)) !== undefined; t++) {
        const cues = tick(game, buttons);
        presses.push(buttons);
        const { hero, events } = game.state.battle;
        const noticed =
          stealthy &&
          (events.some(({ mind }) => mind?.mode === 'alert') ||
            (game.state.story.hold !== 'none' && cues.some(({ name }) => name === 'caught')));
        if (t > LONGEST_FLIGHT_TICKS || noticed || cues.some(isMishap)) continue next;
        if (
          game.state.map === goalMap ||
          (game.state.map === first.map && distance(hero.cellX, hero.cellY) === 0 && !goalMap)
        )
          return presses;
        if (game.state.map !== first.map) continue next;
      }
      const { hero, kills, events } = game.state.battle;
      // The time matters only near something that moves.
      const timed = events.some(
        (one) => (one.ride || one.mind) && gap(hero, one) < (one.ride ? 200 : stealthy ? 110 : 40),
      );
      const key = [hero.cellX, hero.cellY, kills, timed && Math.floor(presses.length / 32)].join();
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
  // From a spot with no clean way on, the player takes what comes and thinks again.
  return closest.presses;
}
