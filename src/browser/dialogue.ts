// A script's messages and choices.

import type { Message } from '../events/state.ts';
import { directionHeld } from '../game/buttons.ts';
import { MILLI } from '../world/units.ts';
import type { MashGuard } from './input/mash-guard.ts';
import { classed, element, keep, markOnly, menu, part, type Contents } from './page.ts';
import { pick, press, type Session } from './session.ts';
import type { Words } from './words.ts';

/** The message goes to the top when the hero is further down the screen than this. */
const LOW_ON_SCREEN = 0.62;

export interface Dialogue {
  readonly show: () => void;
  /** Takes the buttons that went down, or are held long enough to repeat. */
  readonly scroll: (pressed: number) => void;
}

function contentsOf({ say, portrait: face }: Words, { text, speaker, portrait, options }: Message): Contents {
  const words = classed(
    'words',
    'div',
    ...(speaker ? [element('strong', say(speaker))] : []),
    ...(text ? [element('p', say(text))] : []),
  );
  const hasOptions = options.length > 0;
  const box = classed(
    'panel',
    'div',
    ...face(portrait),
    words,
    ...(hasOptions ? [] : [classed('onward', 'span')]),
  );
  const choices = Object.assign(menu(options.map((option) => [say(option.text)])), { className: 'panel' });
  return [...(text || speaker || portrait || !hasOptions ? [box] : []), ...(hasOptions ? [choices] : [])];
}

export function createDialogue(
  session: Session,
  words: Words,
  flurry: MashGuard,
  click: () => void,
): Dialogue {
  const target = part('dialogue');
  const rows = (): HTMLElement[] => [...target.querySelectorAll('li')];
  let shown: Message | undefined;
  let count = 0;
  let marked = 0;

  target.addEventListener('click', (event) => {
    const { phase, story } = session.timeline.game.state;
    const { message } = story;
    if (!message || message !== shown || phase !== 'playing' || session.watching || flurry.guards()) return;
    const tapped = rows().findIndex((row) => event.target instanceof Node && row.contains(event.target));
    if (message.options.length === 0) press(session, 'confirm');
    else if (tapped >= 0) pick(session, message.marked, tapped, 'confirm');
  });

  return {
    // A message takes one press however long it is, so one that does not fit is scrolled.
    scroll(pressed) {
      const { x, y } = directionHeld(pressed);
      const way = shown && (x || (shown.options.length === 0 ? y : 0));
      const text = way ? target.querySelector('.words') : null;
      text?.scrollBy(0, (way! * text.clientHeight) / 2);
    },
    show() {
      const { story, battle, phase } = session.timeline.game.state;
      const message = phase === 'playing' ? story.message : undefined;
      if (message && message !== shown) {
        const low = (battle.hero.y - battle.camera.y) / MILLI > battle.camera.heightPx * LOW_ON_SCREEN;
        target.className = low && battle.camera.held === undefined && story.fade.amount === 0 ? 'top' : '';
        count += 1;
      } else if (message && message.marked !== marked) {
        click();
      }
      shown = message;
      keep('dialogue', message ? String(count) : '', () => {
        marked = -1;
        return contentsOf(words, message!);
      });
      if (message && message.marked !== marked) markOnly(rows(), (marked = message.marked));
    },
  };
}
