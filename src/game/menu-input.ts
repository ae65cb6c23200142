// What the buttons do while a message or a menu is open, and what the menu button does during play.

import { answerMessage } from '../events/dialogue.ts';
import type { Message } from '../events/menus/message.ts';
import { jumpHighlight, moveHighlight } from '../events/menus/navigation.ts';
import {
  closePauseMenu,
  isSceneInPauseMenu,
  openPauseMenu,
  pauseMenuRun,
} from '../events/menus/pause-menu.ts';
import { ageFloatingTexts } from '../events/pictures/floating-text.ts';
import { isHeroHeld } from '../events/state.ts';
import type { Story } from '../events/story.ts';
import { handlePendingTriggers, runThreads } from '../events/threads.ts';
import { bitOf, directionHeld, has } from './buttons.ts';
import type { Game } from './game.ts';
import { playTick } from './play-tick.ts';
import { applyCheckpointAndTransfer } from './transfer.ts';

export function pressInMessage(story: Story, message: Message, pressed: number): void {
  if (message.answer !== undefined || pressed === 0) return;
  const direction = directionHeld(pressed);
  if (message.menu && story.button('item', false)) jumpHighlight(message, message.menu, direction);
  // A stick that wobbles while it is held up or down does not change the tab.
  else if (direction.y !== 0 || !(story.button('up', false) || story.button('down', false)))
    moveHighlight(message, direction);
  answerMessage(story, message, has(pressed, 'confirm'), has(pressed, 'cancel'));
}

/** Handles the menu button. Returns whether the tick should do nothing more. */
export function pressMenu({ data, state, story }: Game): boolean {
  const run = pauseMenuRun(story);
  if (run && !isSceneInPauseMenu(story)) {
    const { message } = state.story;
    // A plain message may stand between a payment and its goods, so it is dismissed and the script goes on.
    if (message && !message.menu && !message.entry && message.options.length === 0)
      answerMessage(story, message, false, true);
    else closePauseMenu(story, run);
  } else if (data.pauseMenu && !isHeroHeld(state.story) && state.battle.hero.hp > 0) {
    openPauseMenu(story);
    return false;
  } else {
    state.phase = 'paused';
  }
  return true;
}

/** Plays a tick while the game's own pause menu is open. Actors move only for a scene that the menu has started. */
export function tickPauseMenu(game: Game, pressed: number): void {
  const { state, story } = game;
  const run = pauseMenuRun(story)!;
  game.scriptPresses = pressed & ~bitOf('menu');
  state.moving = state.story.message === undefined && isSceneInPauseMenu(story);
  if (state.moving) {
    playTick(game, 0);
  } else {
    runThreads(story);
    handlePendingTriggers(story);
    ageFloatingTexts(story);
    applyCheckpointAndTransfer(game, directionHeld(0));
  }
  // A thread that ends with calls on its stack has failed. The engine's screen then offers Options and Saves.
  if (!run.ended || run.thread.frames.length === 0) return;
  closePauseMenu(game.story, run);
  state.phase = 'paused';
}
