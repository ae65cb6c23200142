// What scripts put on the page: messages and choices, items as they are got, a boss's bar, and their own errors.

import { findFighter } from '../combat/battle.ts';
import { countOf } from '../events/inventory.ts';
import type { Message } from '../events/state.ts';
import type { Cue, Game } from '../game/game.ts';
import { formatDiagnostic } from '../tiled/diagnostic.ts';
import { MILLI, TICKS_PER_SECOND } from '../world/units.ts';
import { element, gauge, keep, menu, part, type Contents } from './page.ts';
import type { Words } from './words.ts';

const NOTICE_TICKS = 2.5 * TICKS_PER_SECOND;
const MOST_ERRORS = 5;
/** The message goes to the top when the hero is further down the screen than this. */
const LOW_ON_SCREEN = 0.62;

export interface StoryScreens {
  readonly hear: (cue: Cue, tick: number) => void;
  readonly show: (game: Game) => void;
  readonly forgetErrors: () => void;
}

function dialogueOf({ say, icon }: Words, { text, speaker, portrait, options, marked }: Message): Contents {
  const words = element(
    'div',
    ...(speaker ? [element('strong', say(speaker))] : []),
    ...(text ? [element('p', say(text))] : []),
  );
  const more = Object.assign(element('span'), { className: 'more' });
  return [
    ...icon(portrait),
    words,
    options.length > 0
      ? menu(
          options.map((option) => [say(option.text)]),
          marked,
        )
      : more,
  ];
}

function showBoss({ say }: Words, { state }: Game): void {
  const bar = state.story.scenery.bossBar;
  const boss = bar && findFighter(state.battle, bar.id);
  const shown = boss !== undefined && boss.hp > 0 && state.story.message === undefined;
  keep('boss', shown ? `${boss.hp}/${boss.maxHp} ${say(bar!.label)}` : '', () => [
    element('span', say(bar!.label)),
    gauge(boss!.hp / boss!.maxHp),
  ]);
}

export function createStoryScreens(words: Words): StoryScreens {
  const errors = new Set<string>();
  /** When each item's count last changed. */
  const changed = new Map<string, number>();
  const numbers = new WeakMap<Message, number>();
  let messages = 0;
  // A message takes one press however long it is, so one that does not fit is scrolled.
  window.addEventListener('keydown', ({ code }) => {
    const text = document.querySelector('#dialogue:not(:has(ul)) > div');
    const way =
      Number(code === 'ArrowDown' || code === 'KeyS') - Number(code === 'ArrowUp' || code === 'KeyW');
    text?.scrollBy(0, (way * text.clientHeight) / 2);
  });

  const showDialogue = ({ state: { story, battle, phase } }: Game): void => {
    const message = phase === 'playing' ? story.message : undefined;
    if (message && !numbers.has(message)) {
      numbers.set(message, ++messages);
      const low = (battle.hero.y - battle.camera.y) / MILLI > battle.camera.heightPx * LOW_ON_SCREEN;
      part('dialogue').className = low && battle.camera.held === undefined ? 'top' : '';
    }
    keep('dialogue', message ? `${numbers.get(message)} ${message.marked}` : '', () =>
      dialogueOf(words, message!),
    );
  };

  const showBelongings = ({ data, state: { story, tick, phase } }: Game): void => {
    const { progress, message, fade } = story;
    const shopping = (message?.options.length ?? 0) > 0;
    const recent = [...changed].flatMap(([item, when]) =>
      tick >= when && (tick < when + NOTICE_TICKS || (shopping && tick < when + 4 * NOTICE_TICKS))
        ? [item]
        : [],
    );
    const items = [...new Set([progress.equipped, ...recent])].filter((item) => data.items.has(item));
    const key = items
      .map((item) => `${item} ${countOf(progress, item)} ${item === progress.equipped}`)
      .join();
    keep('belongings', phase === 'playing' && fade.amount === 0 ? key : '', () =>
      items.map((item) => {
        const { sprite, label, most } = data.items.get(item)!;
        const count = countOf(progress, item);
        const button = item === progress.equipped ? [element('kbd', 'C')] : [];
        return element(
          'div',
          ...button,
          ...words.icon(sprite),
          words.say(label),
          most > 1 || count === 0 ? ` ×${count}` : '',
        );
      }),
    );
  };

  return {
    forgetErrors: () => errors.clear(),
    hear(cue, tick) {
      if (cue.type === 'give' || cue.type === 'take') changed.set(cue.item, tick);
      if (cue.type === 'log') console.log(cue.text);
      if (cue.type === 'error' && errors.size < MOST_ERRORS)
        errors.add(formatDiagnostic({ ...cue, severity: 'error' }));
    },
    show(game) {
      showDialogue(game);
      showBelongings(game);
      showBoss(words, game);
      keep('errors', errors.size === 0 ? '' : String(errors.size), () => [
        element('strong', 'A script has stopped. The game goes on without it.'),
        ...[...errors].map((line) => element('p', line)),
      ]);
    },
  };
}
