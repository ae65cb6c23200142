// A game's own pause menu: a common event that runs as a handler of the hero, while everything else stands still.

import { startThread } from '../../script/machine.ts';
import { copyValue } from '../../script/lists.ts';
import { HERO_ID } from '../../world/actor.ts';
import { endRun, holdHero, startRun } from '../handler-runs.ts';
import type { HandlerRun } from '../state.ts';
import { scriptOf, type Story } from '../story.ts';
import { createFiring } from '../triggers.ts';

/** The trigger of that handler. Scripts cannot name it. */
export const PAUSE_TRIGGER = 'pauseMenu';

export function isPauseMenuRun({ occasion, ended }: HandlerRun): boolean {
  return occasion.trigger === PAUSE_TRIGGER && !ended;
}

export function pauseMenuRun({ data, state }: Story): HandlerRun | undefined {
  return data.pauseMenu && state.hero.runs.find(isPauseMenuRun);
}

export function isPauseMenuOpen(story: Story): boolean {
  return pauseMenuRun(story) !== undefined;
}

/** Whether another script, such as the handler of an item that the menu has used, is playing a scene. */
export function isSceneInPauseMenu({ state }: Story): boolean {
  return [state.hero, ...state.events].some(({ runs }) =>
    runs.some((run) => !run.ended && !isPauseMenuRun(run) && (run.speaks || run.hold === 'holds')),
  );
}

/** The run has no resume point, so a save that is made from the menu has everything that the menu has changed. */
export function openPauseMenu(story: Story): void {
  const { hero } = story.state;
  const { handler, args } = story.data.pauseMenu!;
  const run = startRun(hero, handler, createFiring(PAUSE_TRIGGER, HERO_ID));
  const { frames } = startThread(story, run.thread, scriptOf(story, hero).handlers[handler]!.routine);
  for (const [slot, value] of args.entries()) frames[0]!.locals[slot] = copyValue(value);
  run.pictures = [];
  holdHero(story, run, false);
}

/** Stops the menu's script wherever it is, and takes away what it has put on the screen. */
export function closePauseMenu(story: Story, run: HandlerRun): void {
  const { state } = story;
  endRun(story, run);
  state.hero.runs = state.hero.runs.filter((other) => other !== run);
  if (run.speaks) state.message = undefined;
  state.scenery.pictures = state.scenery.pictures.filter(({ number }) => !run.pictures!.includes(number));
  // A script that was stopped between `fade_out` and `fade_in` would leave the screen covered.
  state.fade.amount = 0;
}
