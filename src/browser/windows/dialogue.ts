// Shows a script's messages and choices.

import type { Message } from '../../events/menus/message.ts';
import { directionHeld } from '../../game/buttons.ts';
import { UI_TEXT } from '../../i18n/interface-text.ts';
import { MILLI } from '../../world/units.ts';
import type { ButtonPrompts } from '../input/button-prompts.ts';
import { nextInDirection } from '../menus/navigation.ts';
import { element, elementWithClass, menu, type Contents } from '../page/elements.ts';
import { selectRow } from '../page/focus.ts';
import { elementById, listen } from '../page/page.ts';
import { renderPart } from '../page/parts.ts';
import { press } from '../session.ts';
import type { Words } from '../words.ts';
import type { WindowContext } from './game-window.ts';
import { pickOption } from './pick-option.ts';
import { createReveal, type Reveal } from './reveal.ts';

/** The message moves to the top when the hero is below this fraction of the screen's height. */
const LOW_SCREEN_FRACTION = 0.62;
/** Messages say how to go on until the player has dismissed this many. */
const HINTED_MESSAGES = 5;

export interface Dialogue {
  readonly show: () => void;
  /**
   * Scrolls a long message, and moves between columns of choices. `pressed` holds the buttons that were just
   * pressed or are auto-repeating.
   */
  readonly scroll: (pressed: number) => void;
}

/** The style sheet shows the part for the device that was last used. */
function buildHint(words: Words, prompts: ButtonPrompts): HTMLElement {
  return elementWithClass(
    'onward-hint',
    'div',
    elementWithClass('by-button', 'span', ...words.uiText(UI_TEXT.goOnHint, { key: prompts.of('confirm') })),
    elementWithClass('by-tap', 'span', ...words.uiText(UI_TEXT.tapToGoOn)),
  );
}

function buildMessage(
  words: Words,
  { text, speaker, portrait, options }: Message,
  reveal: Reveal | undefined,
  hint: Contents,
): Contents {
  const textBlock = elementWithClass(
    'words',
    'div',
    ...(speaker ? [element('strong', ...words.rich(speaker))] : []),
    ...(text ? [element('p', ...(reveal?.contents ?? words.rich(text)))] : []),
  );
  const hasOptions = options.length > 0;
  const box = elementWithClass(
    'panel',
    'div',
    ...words.portrait(portrait),
    textBlock,
    ...(hasOptions ? [] : [...hint, elementWithClass('onward', 'span')]),
  );
  const choices = Object.assign(menu(options.map((option) => words.rich(option.text))), {
    className: 'panel',
  });
  return [...(text || speaker || portrait || !hasOptions ? [box] : []), ...(hasOptions ? [choices] : [])];
}

export function createDialogue({
  page,
  session,
  words,
  prompts,
  mashGuard,
  playClick,
}: WindowContext): Dialogue {
  const container = elementById(page, 'dialogue');
  const rows = (): HTMLElement[] => [...container.querySelectorAll('li')];
  let shownMessage: Message | undefined;
  /** Counts the messages shown, so that each one gets a new render key. */
  let messageCount = 0;
  /** How many messages the player has gone on from. Choices and recordings do not count. */
  let dismissedCount = 0;
  /** The highlighted option on the page, or -1 for none. It follows the game's own `message.marked`. */
  let selectedIndex = 0;
  /** Present while a part of the message is still to come. */
  let reveal: Reveal | undefined;
  /** The tick on which the message appeared, or −Infinity once the player has asked for the rest. */
  let startTick = 0;

  const updateReveal = (): void => {
    if (!reveal?.showUntil(session.timeline.game.state.tick - startTick)) reveal = undefined;
    container.toggleAttribute('data-revealing', reveal !== undefined);
  };
  /** Shows the rest of the message, and returns whether there was any. */
  const finishReveal = (): boolean => {
    if (!reveal) return false;
    startTick = -Infinity;
    updateReveal();
    return true;
  };

  const answerTap = (event: MouseEvent): void => {
    const { phase, story } = session.timeline.game.state;
    const { message } = story;
    if (
      !message ||
      message !== shownMessage ||
      phase !== 'playing' ||
      session.watchedReplay ||
      mashGuard.isGuarding() ||
      finishReveal()
    )
      return;
    const tappedIndex = rows().findIndex((row) => event.target instanceof Node && row.contains(event.target));
    if (message.options.length === 0) press(session, 'confirm');
    else if (tappedIndex >= 0) pickOption(session, message, tappedIndex);
  };
  container.addEventListener('click', answerTap);
  // A finger can also tap the picture. A mouse cannot, since its clicks there pick actors for the debugger.
  listen<'click'>(page, 'click', (event) => {
    if (event.target instanceof HTMLCanvasElement && page.body.dataset['device'] === 'touch')
      answerTap(event);
  });

  const dialogue: Dialogue = {
    // One press dismisses a message of any length, so a message that does not fit has to be scrollable.
    scroll(pressed) {
      const { x, y } = directionHeld(pressed);
      // Left and right always scroll. Up and down scroll only if there are no options for them to select.
      const direction = shownMessage && (x || (shownMessage.options.length === 0 ? y : 0));
      const text = direction ? container.querySelector('.words') : null;
      text?.scrollBy(0, (direction! * text.clientHeight) / 2);
      const { message } = session.timeline.game.state.story;
      if (x === 0 || y !== 0 || !message?.options.length || message !== shownMessage) return;
      // The game knows its choices only as a list, so the page presses up or down until it reaches the next column.
      const steps = nextInDirection(rows(), message.marked, { x, y }) - message.marked;
      for (let left = Math.abs(steps); left > 0; left--) press(session, steps > 0 ? 'down' : 'up');
    },
    show() {
      const { story, battle, phase, tick } = session.timeline.game.state;
      const message =
        phase === 'playing' && !story.message?.menu && !story.message?.entry ? story.message : undefined;
      if (
        phase === 'playing' &&
        message !== shownMessage &&
        shownMessage?.options.length === 0 &&
        !session.watchedReplay
      )
        dismissedCount += 1;
      if (message && message !== shownMessage) {
        // The message moves up to uncover the hero, unless a script has fixed the camera (`held`) or faded the screen.
        const isHeroLow =
          (battle.hero.y - battle.camera.y) / MILLI > battle.camera.heightPx * LOW_SCREEN_FRACTION;
        container.className =
          isHeroLow && battle.camera.held === undefined && story.fade.amount === 0 ? 'top' : '';
        messageCount += 1;
        startTick = tick;
      } else if (message && message.marked !== selectedIndex) {
        playClick();
      }
      shownMessage = message;
      renderPart(page, 'dialogue', message ? String(messageCount) : '', () => {
        selectedIndex = -1;
        // A choice that times out is shown at once, so that the player has all of its time.
        reveal = message!.timeout ? undefined : createReveal(words, message!.text);
        const needsHint = dismissedCount < HINTED_MESSAGES && !session.watchedReplay;
        return buildMessage(words, message!, reveal, needsHint ? [buildHint(words, prompts)] : []);
      });
      if (!message) reveal = undefined;
      updateReveal();
      if (message && message.marked !== selectedIndex)
        selectRow(page, rows(), (selectedIndex = message.marked));
    },
  };
  mashGuard.answerListeners.push(() => {
    // A frame can hold several ticks, so the message may not have been shown yet.
    dialogue.show();
    return finishReveal();
  });
  return dialogue;
}
