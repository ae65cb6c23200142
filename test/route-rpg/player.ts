// Plays the chapter using only buttons, and reads its messages at a person's pace. The player always works on
// the first goal that is not done, so it can take over a game in any state.

import { isHeroHeld } from '../../src/events/state.ts';
import { bitOf } from '../../src/game/buttons.ts';
import { formatValue } from '../../src/script/text.ts';
import { nextGoal, press, pursueGoal } from '../route/player.ts';
import { ROUTE } from './route.ts';

const [CONFIRM, CANCEL, DOWN, RIGHT] = ['confirm', 'cancel', 'down', 'right'].map(bitOf);
export const HERO_NAME = 'Tamsin';
/** 15 characters a second is about 170 words a minute. */
const READING_TICKS_PER_CHARACTER = 4;
const GLANCE_TICKS = 30;
/** A goal that takes longer than this, four minutes, is reported as impossible. */
const GOAL_TIMEOUT_TICKS = 4 * 60 * 60;

function pressAfter(player, ticks, buttons) {
  for (let n = 0; n < ticks; n++) press(player, 0);
  press(player, buttons);
  press(player, 0);
}

/** Takes the next planned answer if it is on offer. Otherwise it leaves a menu, or takes the first choice. */
function answerMessage(player, message) {
  const readingTicks = GLANCE_TICKS + formatValue(message.text ?? '').length * READING_TICKS_PER_CHARACTER;
  if (message.entry) press(player, 0, HERO_NAME);
  const wanted = message.options.find(
    ({ text, isDisabled }) => !isDisabled && formatValue(text).startsWith(player.answers[0]),
  );
  if (wanted === undefined) return pressAfter(player, readingTicks, message.menu ? CANCEL : CONFIRM);
  const distance = message.options.indexOf(wanted) - message.marked;
  if (distance !== 0) return pressAfter(player, 10, distance % (message.menu?.columns ?? 1) ? RIGHT : DOWN);
  player.answers.shift();
  return pressAfter(player, readingTicks, CONFIRM);
}

/** Responds to any screen, message or cutscene that has control. Returns whether there was one. */
function answerPrompt(player) {
  const { phase, story, battle } = player.game.state;
  if (phase !== 'playing') pressAfter(player, GLANCE_TICKS, CONFIRM);
  else if (story.message) answerMessage(player, story.message);
  else if (isHeroHeld(story) || battle.hero.hp === 0) press(player, 0);
  else return false;
  return true;
}

/** Plays until the chapter is cleared, or until `stop` is true of the player. It throws if a goal cannot be done. */
export function playChapter(player, stop = () => false) {
  const { state } = player.game;
  let deadline = state.tick + GOAL_TIMEOUT_TICKS;
  while (state.phase !== 'clear' && !stop(player)) {
    if (state.tick > deadline) {
      const { cellX, cellY } = state.battle.hero;
      throw new Error(
        `"${player.goal?.name}" cannot be done. The hero is on ${state.map}, at tile ${cellX / 2}, ${cellY / 2}.`,
      );
    }
    if (answerPrompt(player)) continue;
    if (player.task === undefined) {
      const goal = nextGoal(player, ROUTE);
      if (goal !== player.goal) deadline = state.tick + GOAL_TIMEOUT_TICKS;
      player.goal = goal;
      player.task = pursueGoal(player, ROUTE, goal);
    }
    const { done, value } = player.task.next();
    if (done) player.task = undefined;
    else press(player, value);
  }
  return player;
}
