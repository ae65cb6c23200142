// Plays a route using only buttons. The player always works on the first goal that is not done, so it can
// take over a game in any state.

import { isHeroHeld } from '../../src/events/state.ts';
import { bitOf } from '../../src/game/buttons.ts';
import { playLogged } from '../../src/game/report.ts';
import { createTimeline, playLive } from '../../src/game/timeline.ts';
import { formatValue } from '../../src/script/text.ts';
import { drink } from './actions.ts';
import { carries, mapPath } from './queries.ts';

const [CONFIRM, CANCEL, DOWN, RIGHT] = ['confirm', 'cancel', 'down', 'right'].map(bitOf);
/** The pause before each answer, so that someone watching a recording can read the screen. */
const READING_TICKS = 45;
/** A goal that takes longer than this, ten minutes, is reported as impossible. */
const GOAL_TIMEOUT_TICKS = 10 * 60 * 60;
/** The survival upgrades, most wanted first. */
const UPGRADES = ['nova', 'volley', 'power', 'pierce', 'haste', 'heart', 'beam', 'boots'];

/**
 * `answers` holds the options to choose in the next dialogue, and `task` is the generator of the buttons for
 * the current goal.
 */
export function createPlayer(content, game) {
  return { content, game, timeline: createTimeline(game, false), log: [], answers: [], task: undefined };
}

/**
 * Plays one tick with these buttons. It throws on a script error, and drops the task after a transfer or
 * restart.
 */
export function press(player, buttons, typed) {
  const cues = playLogged(player.game, player.log, () => playLive(player.timeline, buttons, typed));
  const error = cues.find(({ type }) => type === 'error');
  if (error) throw new Error(`${error.file}:${error.line}: ${error.message}`);
  if (cues.some(({ type }) => type === 'transfer' || type === 'restart')) player.task = undefined;
}

/** Waits, moves down a menu `downs` times and confirms. */
function chooseEntry(player, downs, pauseTicks) {
  for (let n = 0; n < pauseTicks; n++) press(player, 0);
  for (let n = 0; n < downs; n++) for (const buttons of [DOWN, 0]) press(player, buttons);
  press(player, CONFIRM);
  press(player, 0);
}

/** Takes the next planned answer in one of the game's own menus, or else leaves the menu. */
function answerMenu(player, { options, marked, menu }) {
  const wanted = options.findIndex(
    ({ text, isDisabled }) => !isDisabled && formatValue(text).startsWith(player.answers[0]),
  );
  const isMarked = wanted === marked;
  if (isMarked) player.answers.shift();
  const move = (wanted - marked) % menu.columns ? RIGHT : DOWN;
  for (let n = 0; n < (wanted < 0 || isMarked ? READING_TICKS : 6); n++) press(player, 0);
  press(player, wanted < 0 ? CANCEL : isMarked ? CONFIRM : move);
  press(player, 0);
}

/** Responds to any screen, message or cutscene that has control. Returns whether there was one. */
export function answerPrompt(player) {
  const { phase, story, battle } = player.game.state;
  if (phase === 'upgrade') {
    const { offer, marked } = battle.survival;
    const ranks = offer.map((index) =>
      UPGRADES.indexOf(player.game.data.rules.survival.upgrades[index].name),
    );
    chooseEntry(
      player,
      (ranks.indexOf(Math.min(...ranks)) - marked + offer.length) % offer.length,
      READING_TICKS,
    );
  } else if (phase === 'title' || phase === 'gameover') {
    chooseEntry(player, 0, READING_TICKS);
  } else if (phase === 'playing' && story.message?.menu) {
    answerMenu(player, story.message);
  } else if (phase === 'playing' && story.message) {
    const { options, marked, cancel } = story.message;
    const wanted = options.length > 0 ? player.answers.shift() : undefined;
    const named = options.findIndex(({ text }) => wanted && formatValue(text).startsWith(wanted));
    // With no planned answer, the player cancels out of a shop (over two options), or takes the first.
    const chosen =
      named >= 0 ? named : options.length > 2 ? options.findIndex(({ index }) => index === cancel) : 0;
    chooseEntry(
      player,
      options.length > 0 ? (chosen - marked + options.length) % options.length : 0,
      READING_TICKS,
    );
  } else if (phase === 'playing' && (isHeroHeld(story) || battle.hero.hp === 0)) {
    press(player, 0);
  } else {
    return false;
  }
  return true;
}

/** Returns the actions that cross to the next map on the shortest path from one map to another. */
function actionsToward(player, connections, from, to) {
  const queue = [[from, undefined]];
  for (const [map, firstActions] of queue) {
    if (map === to) return firstActions;
    for (const [next, actions] of Object.entries(connections[map]))
      if (actions.isOpen?.(player) !== false && !queue.some(([known]) => known === next))
        queue.push([next, firstActions ?? actions]);
  }
  throw new Error(`The route knows no way from ${from} to ${to}.`);
}

/** Yields the buttons for a goal's actions, or for moving one map nearer if the goal is on another map. */
export function* pursueGoal(player, { connections }, { map, actions }) {
  const here = Object.keys(connections).find((name) => mapPath(name) === player.game.state.map);
  for (const action of here === map ? actions : actionsToward(player, connections, here, map))
    yield* action(player);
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
    if (answerPrompt(player)) continue;
    if (player.task === undefined) {
      const next = nextGoal(player, route);
      if (next === undefined) return player;
      if (next !== goal) [goal, deadline] = [next, state.tick + GOAL_TIMEOUT_TICKS];
      player.goal = goal;
      player.task = pursueGoal(player, route, goal);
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
