// Plays a route with nothing but buttons. It always works on the first goal that is not done, so it can take over a game in any state.

import { holdsHero } from '../../src/events/state.ts';
import { bitOf } from '../../src/game/buttons.ts';
import { playLogged } from '../../src/game/report.ts';
import { createTimeline, playLive } from '../../src/game/timeline.ts';
import { showValue } from '../../src/script/text.ts';
import { drink } from './actions.ts';
import { carries, pathOf } from './look.ts';

const [CONFIRM, DOWN] = ['confirm', 'down'].map(bitOf);
/** So that a recording can be followed by eye. */
const READING_TICKS = 45;
const PATIENCE_TICKS = 10 * 60 * 60;
const UPGRADES = ['nova', 'volley', 'power', 'pierce', 'haste', 'heart', 'beam', 'boots'];

export function createPlayer(content, game) {
  return { content, game, timeline: createTimeline(game, false), log: [], answers: [], task: undefined };
}

export function press(player, buttons) {
  const cues = playLogged(player.game, player.log, () => playLive(player.timeline, buttons));
  const fault = cues.find(({ type }) => type === 'error');
  if (fault) throw new Error(`${fault.file}:${fault.line}: ${fault.message}`);
  if (cues.some(({ type }) => type === 'transfer' || type === 'restart')) player.task = undefined;
}

function pick(player, downs, pauseTicks) {
  for (let n = 0; n < pauseTicks; n++) press(player, 0);
  for (let n = 0; n < downs; n++) for (const buttons of [DOWN, 0]) press(player, buttons);
  press(player, CONFIRM);
  press(player, 0);
}

/** Deals with any screen or message, and says whether there was one. */
export function answer(player) {
  const { phase, story, battle } = player.game.state;
  if (phase === 'upgrade') {
    const { offer, marked } = battle.survival;
    const ranks = offer.map((index) =>
      UPGRADES.indexOf(player.game.data.rules.survival.upgrades[index].name),
    );
    pick(player, (ranks.indexOf(Math.min(...ranks)) - marked + offer.length) % offer.length, READING_TICKS);
  } else if (phase === 'title' || phase === 'gameover') {
    pick(player, 0, READING_TICKS);
  } else if (phase === 'playing' && story.message) {
    const { options, marked, cancel } = story.message;
    const wanted = options.length > 0 ? player.answers.shift() : undefined;
    const named = options.findIndex(({ text }) => wanted && showValue(text).startsWith(wanted));
    // With nothing in mind, the player leaves a shop and says yes to all else.
    const chosen =
      named >= 0 ? named : options.length > 2 ? options.findIndex(({ index }) => index === cancel) : 0;
    pick(player, options.length > 0 ? (chosen - marked + options.length) % options.length : 0, READING_TICKS);
  } else if (phase === 'playing' && (holdsHero(story) || battle.hero.hp === 0)) {
    press(player, 0);
  } else {
    return false;
  }
  return true;
}

/** The actions that lead one map nearer to another. */
function wayToward(ways, from, to) {
  const queue = [[from, undefined]];
  for (const [map, first] of queue) {
    if (map === to) return first;
    for (const [next, actions] of Object.entries(ways[map]))
      if (!queue.some(([known]) => known === next)) queue.push([next, first ?? actions]);
  }
  throw new Error(`The route knows no way from ${from} to ${to}.`);
}

function* work(player, { ways }, { map, actions }) {
  const here = Object.keys(ways).find((name) => pathOf(name) === player.game.state.map);
  for (const action of here === map ? actions : wayToward(ways, here, map)) yield* action(player);
  yield 0;
}

export function nextGoal(player, route) {
  return route.goals.find(({ done }) => !done(player));
}

/** Plays until the game is cleared, or until `stop` is true of the player. It throws if a goal cannot be done. */
export function playRoute(player, route, stop = () => false) {
  const { state } = player.game;
  let goal;
  let deadline = Infinity;
  let drinking;
  while (state.phase !== 'clear' && !stop(player)) {
    if (state.tick > deadline) {
      const { hero } = state.battle;
      throw new Error(
        `"${goal.name}" cannot be done. The hero is on ${state.map}, at tile ${hero.cellX / 2}, ${hero.cellY / 2}.`,
      );
    }
    if (answer(player)) continue;
    if (player.task === undefined) {
      const next = nextGoal(player, route);
      if (next === undefined) return player;
      if (next !== goal) [goal, deadline] = [next, state.tick + PATIENCE_TICKS];
      player.goal = goal;
      player.task = work(player, route, goal);
    }
    const { hero } = state.battle;
    if (
      state.phase === 'playing' &&
      hero.hp <= 2 &&
      !player.game.battle.arena.side &&
      carries('potion')(player)
    )
      drinking ??= drink(player);
    const { done, value } = (drinking ?? player.task).next();
    if (!done) press(player, value);
    else if (drinking) drinking = undefined;
    else player.task = undefined;
  }
  return player;
}
