// The attack button also confirms, and the jump button also cancels. This guard keeps a player who is mashing either
// of them from dismissing a message or a screen, or picking a choice, that has only just appeared.

import type { Message } from '../../events/menus/message.ts';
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

const ANSWERS = bitOf('confirm') | bitOf('cancel');

export interface MashGuard {
  /** Each is called when confirm or cancel is pressed. If one returns true, it has used the press, and the game does not get it. */
  readonly answerListeners: (() => boolean)[];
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
  const answerListeners: MashGuard['answerListeners'] = [];
  let heldAnswers = 0;
  let usedAnswers = 0;
  let previousButtons = 0;
  let addedButtons = 0;
  /** `mashTicks` and `graceTicks` count down, and the guard is up until both reach 0. */
  let mashTicks = 0;
  let graceTicks = 0;
  /**
   * The same delay for a list of choices or an entry, however it was opened. Moving the highlight ends it. It does not hold up
   * a tap, which is aimed at one choice.
   */
  let choiceTicks = 0;
  let lastMessage: Message | undefined;
  let firstMarked = 0;
  let hadControl = false;
  let wasPlaying = false;
  let isAwaitingAnswer = false;
  const isGuarding = (): boolean => isAwaitingAnswer && mashTicks + graceTicks > 0;
  const ignoresButtons = (): boolean => isGuarding() || choiceTicks > 0;
  return {
    isGuarding,
    answerListeners,
    addSecondMeanings(buttons, game) {
      const pressed = buttons & ~previousButtons;
      previousButtons = buttons;
      isAwaitingAnswer = awaitsAnswer(game);
      for (const [button, impliedButton] of SECOND_MEANINGS) {
        if ((buttons & button) === 0) addedButtons &= ~impliedButton;
        if ((pressed & button) === 0) continue;
        if (!ignoresButtons()) addedButtons |= impliedButton;
        // Each further press restarts the countdown, so the guard stays up until the player stops mashing.
        if (mashTicks > 0 || ignoresButtons()) mashTicks = MASH_TICKS;
      }
      const answers = (buttons | addedButtons) & ANSWERS;
      if (answers & ~heldAnswers && answerListeners.some((listener) => listener())) usedAnswers = answers;
      heldAnswers = answers;
      usedAnswers &= answers;
      return (buttons | addedButtons) & ~usedAnswers;
    },
    afterTick(cues, game) {
      const { phase, story } = game.state;
      const swungOrJumped = cues.some(({ type }) => type === 'swing' || type === 'jump');
      const isPausing = phase === 'paused' || has(game.pressed, 'menu');
      mashTicks = isPausing ? 0 : swungOrJumped ? MASH_TICKS : Math.max(0, mashTicks - 1);
      graceTicks = Math.max(0, graceTicks - 1);
      isAwaitingAnswer = awaitsAnswer(game);
      // A message that the player asked for, by talking or pausing, is not an interruption.
      const wasAskedFor = isPausing || has(game.pressed, 'confirm');
      const interrupted = phase === 'playing' ? hadControl && !wasAskedFor : wasPlaying;
      if (isAwaitingAnswer && interrupted) graceTicks = GRACE_TICKS;
      const { message } = story;
      if (message !== lastMessage) {
        firstMarked = message?.marked ?? 0;
        // One menu that leads straight to another is no surprise, and neither is the pause menu.
        const isExpected = message?.menu && (lastMessage?.menu ?? has(game.pressed, 'menu'));
        choiceTicks = (message?.options.length || message?.entry) && !isExpected ? GRACE_TICKS : 0;
      } else {
        choiceTicks = message?.marked === firstMarked ? Math.max(0, choiceTicks - 1) : 0;
      }
      lastMessage = message;
      wasPlaying = phase === 'playing';
      hadControl = phase === 'playing' && !isHeroHeld(story);
    },
  };
}
