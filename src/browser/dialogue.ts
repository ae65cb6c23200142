// Shows a script's messages and choices.

import type { Message } from '../events/state.ts';
import { directionHeld } from '../game/buttons.ts';
import { MILLI } from '../world/units.ts';
import type { MashGuard } from './input/mash-guard.ts';
import {
  element,
  elementById,
  elementWithClass,
  menu,
  renderPart,
  selectRow,
  type Contents,
} from './page.ts';
import { pickMenuEntry, press, type Session } from './session.ts';
import type { Words } from './words.ts';

/** The message moves to the top when the hero is below this fraction of the screen's height. */
const LOW_SCREEN_FRACTION = 0.62;

export interface Dialogue {
  readonly show: () => void;
  /** Scrolls a long message. `pressed` holds the buttons that were just pressed or are auto-repeating. */
  readonly scroll: (pressed: number) => void;
}

function buildMessage(
  { format, portrait: face }: Words,
  { text, speaker, portrait, options }: Message,
): Contents {
  const words = elementWithClass(
    'words',
    'div',
    ...(speaker ? [element('strong', format(speaker))] : []),
    ...(text ? [element('p', format(text))] : []),
  );
  const hasOptions = options.length > 0;
  const box = elementWithClass(
    'panel',
    'div',
    ...face(portrait),
    words,
    ...(hasOptions ? [] : [elementWithClass('onward', 'span')]),
  );
  const choices = Object.assign(menu(options.map((option) => [format(option.text)])), { className: 'panel' });
  return [...(text || speaker || portrait || !hasOptions ? [box] : []), ...(hasOptions ? [choices] : [])];
}

export function createDialogue(
  session: Session,
  words: Words,
  mashGuard: MashGuard,
  playClick: () => void,
): Dialogue {
  const target = elementById('dialogue');
  const rows = (): HTMLElement[] => [...target.querySelectorAll('li')];
  let shown: Message | undefined;
  let messageCount = 0;
  let marked = 0;

  target.addEventListener('click', (event) => {
    const { phase, story } = session.timeline.game.state;
    const { message } = story;
    if (
      !message ||
      message !== shown ||
      phase !== 'playing' ||
      session.watchedReplay ||
      mashGuard.isGuarding()
    )
      return;
    const tapped = rows().findIndex((row) => event.target instanceof Node && row.contains(event.target));
    if (message.options.length === 0) press(session, 'confirm');
    else if (tapped >= 0) pickMenuEntry(session, message.marked, tapped, 'confirm');
  });

  return {
    // One press dismisses a message of any length, so a message that does not fit has to be scrollable.
    scroll(pressed) {
      const { x, y } = directionHeld(pressed);
      const direction = shown && (x || (shown.options.length === 0 ? y : 0));
      const text = direction ? target.querySelector('.words') : null;
      text?.scrollBy(0, (direction! * text.clientHeight) / 2);
    },
    show() {
      const { story, battle, phase } = session.timeline.game.state;
      const message = phase === 'playing' ? story.message : undefined;
      if (message && message !== shown) {
        const low = (battle.hero.y - battle.camera.y) / MILLI > battle.camera.heightPx * LOW_SCREEN_FRACTION;
        target.className = low && battle.camera.held === undefined && story.fade.amount === 0 ? 'top' : '';
        messageCount += 1;
      } else if (message && message.marked !== marked) {
        playClick();
      }
      shown = message;
      renderPart('dialogue', message ? String(messageCount) : '', () => {
        marked = -1;
        return buildMessage(words, message!);
      });
      if (message && message.marked !== marked) selectRow(rows(), (marked = message.marked));
    },
  };
}
