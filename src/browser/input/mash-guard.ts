// The attack button also confirms, and the jump button also cancels. This guard keeps a player who is mashing either
// of them from dismissing a message or a screen that has only just appeared.

import { isHeroHeld } from '../../events/state.ts';
import { bitOf, CONTROL_TABLE, controlsWith, has } from '../../game/buttons.ts';
import type { Cue, Game } from '../../game/game.ts';

/** Presses that come closer together than this count as mashing. */
const MASH_TICKS = 30;
/** A message or a screen that interrupts play ignores these buttons for this long. */
const GRACE_TICKS = 20;

/** Each pair is a button, and the button that it also counts as. */
const SECOND_MEANINGS = controlsWith('alsoPresses').map(
  (button) => [bitOf(button), bitOf(CONTROL_TABLE[button].alsoPresses)] as const,
);

export interface MashGuard {
  /** Returns a tick's buttons with confirm and cancel added, unless the guard is up. */
  readonly addSecondMeanings: (buttons: number, game: Game) => number;
  /** Call this after each tick. */
  readonly afterTick: (cues: readonly Cue[], game: Game) => void;
  /** Whether a press or a tap would now be taken as an accident. */
  readonly isGuarding: () => boolean;
}

/** Whether a message or a screen is waiting for the player's answer. */
function awaitsAnswer({ state: { phase, story } }: Game): boolean {
  return phase === 'playing' ? story.message !== undefined : phase !== 'paused' && phase !== 'title';
}

export function createMashGuard(): MashGuard {
  let before = 0;
  let added = 0;
  let mashTicks = 0;
  let graceTicks = 0;
  let wasFree = false;
  let wasPlaying = false;
  let isAwaiting = false;
  const isGuarding = (): boolean => isAwaiting && mashTicks + graceTicks > 0;
  return {
    isGuarding,
    addSecondMeanings(buttons, game) {
      const pressed = buttons & ~before;
      before = buttons;
      isAwaiting = awaitsAnswer(game);
      for (const [first, second] of SECOND_MEANINGS) {
        if ((buttons & first) === 0) added &= ~second;
        if ((pressed & first) === 0) continue;
        if (!isGuarding()) added |= second;
        if (mashTicks > 0 || isGuarding()) mashTicks = MASH_TICKS;
      }
      return buttons | added;
    },
    afterTick(cues, game) {
      const { phase, story } = game.state;
      const fought = cues.some(({ type }) => type === 'swing' || type === 'jump');
      mashTicks = phase === 'paused' ? 0 : fought ? MASH_TICKS : Math.max(0, mashTicks - 1);
      graceTicks = Math.max(0, graceTicks - 1);
      isAwaiting = awaitsAnswer(game);
      const talked = phase === 'playing' && has(game.pressed, 'confirm');
      const interrupted = phase === 'playing' ? wasFree && !talked : wasPlaying;
      if (isAwaiting && interrupted) graceTicks = GRACE_TICKS;
      wasPlaying = phase === 'playing';
      wasFree = phase === 'playing' && !isHeroHeld(story);
    },
  };
}
