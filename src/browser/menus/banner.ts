// Shows the screen of each game state, and works its menu. The mark is the page's own: the game is given only
// the presses that carry out a choice.

import { directionHeld, has } from '../../game/buttons.ts';
import type { Phase } from '../../game/game.ts';
import { WORDS } from '../../i18n/interface-text.ts';
import type { MashGuard } from '../input/mash-guard.ts';
import { classed, element, keep, markOnly, menu, part, showShare } from '../page.ts';
import { endScreen, upgradeScreen } from './outcome-screens.ts';
import { pauseScreen } from './pause-screen.ts';
import type { Desk, Entry, ScreenOf } from './screen.ts';
import { steer } from './steer.ts';
import { titleScreen, waitScreen } from './title-screen.ts';

const SCREENS: Partial<Record<Phase, ScreenOf>> = {
  title: titleScreen,
  paused: pauseScreen,
  upgrade: upgradeScreen,
  gameover: endScreen,
  clear: endScreen,
};

export interface Banner {
  readonly show: () => void;
  /** Takes the buttons that went down, and gives those that the game is to have. With no screen up, it gives nothing. */
  readonly press: (pressed: number) => number | undefined;
}

export function createBanner(desk: Desk, flurry: MashGuard, click: () => void): Banner {
  const { session, words, arrival } = desk;
  let rows: { readonly entry: Entry; readonly row: HTMLElement }[] = [];
  let detail = element('div');
  let passes = 0;
  let marked = 0;
  let occasion = '';
  let inPlace: ScreenOf | undefined;

  const mark = (n: number): void => {
    marked = Math.max(0, Math.min(n, rows.length - 1));
    markOnly(
      rows.map(({ row }) => row),
      marked,
    );
    detail.replaceChildren(...(rows[marked]?.entry.detail?.() ?? []));
  };
  const move = (n: number): void => {
    if (n === marked) return;
    click();
    mark(n);
  };
  const choose = (): void => {
    click();
    rows[marked]?.entry.choose();
    show();
  };
  const list = (entries: readonly Entry[]): HTMLElement => {
    const made = menu(entries.map(({ contents }) => contents));
    for (const [index, entry] of entries.entries()) {
      const row = made.children[index] as HTMLElement;
      const n = rows.push({ entry, row }) - 1;
      row.dataset['entry'] = entry.name;
      row.addEventListener('pointermove', ({ pointerType, movementX, movementY }) => {
        if (pointerType === 'mouse' && (movementX || movementY) && !entry.detail) move(n);
      });
      row.addEventListener('click', () => {
        if (session.watching || flurry.guards()) return;
        if (entry.detail && n !== marked) return move(n);
        mark(n);
        choose();
      });
    }
    return made;
  };

  const turn = (to?: ScreenOf): void => {
    inPlace = to;
    marked = 0;
  };

  const show = (): void => {
    const { game } = session.timeline;
    const { phase, battle, story } = game.state;
    const wait = waitScreen(arrival);
    const screenOf = wait ?? SCREENS[phase];
    const isAway = session.stops.has('away') && session.stops.size === 1;
    // The game's own mark is where a replay shows it, and where it was left.
    const own = phase === 'upgrade' ? battle.survival!.marked : phase === 'paused' ? game.state.marked : 0;
    const now = JSON.stringify([
      phase,
      battle.survival?.level,
      session.watching && own,
      wait && arrival.state,
    ]);
    if (occasion !== now) marked = Math.min(own, phase === 'paused' ? story.progress.items.length - 1 : own);
    if (occasion !== now) inPlace = undefined;
    occasion = now;
    const { equipped, items } = story.progress;
    const key = screenOf
      ? JSON.stringify([now, equipped, items, inPlace !== undefined])
      : isAway
        ? 'away'
        : '';
    keep('banner', key, () => {
      part('banner').className = phase;
      rows = [];
      detail = classed('detail', 'div');
      if (!screenOf)
        return [element('h1', ...words.fill(WORDS.paused)), element('p', ...words.fill(WORDS.click))];
      const screen = (inPlace ?? screenOf)(desk, game);
      const contents = screen.build(list, detail, turn);
      ({ passes } = screen);
      mark(marked);
      return contents;
    });
    if (wait) showShare(part('banner').querySelector('.gauge'), arrival.share);
  };

  return {
    show,
    press(pressed) {
      if (session.timeline.game.state.phase === 'playing') return undefined;
      if (pressed === 0) return 0;
      show();
      const way = directionHeld(pressed);
      const { phase, story } = session.timeline.game.state;
      const onItem = rows[marked]?.entry.detail !== undefined && way.x !== 0;
      // Cards and items go round in order, as in the game's own menus, however they are laid out.
      const ring = phase === 'upgrade' ? rows.length : onItem ? story.progress.items.length : 0;
      move(
        ring > 0
          ? (marked + (way.x || way.y) + ring) % ring
          : steer(
              rows.map(({ row }) => row),
              marked,
              way,
            ),
      );
      const passed = pressed & passes;
      if (inPlace && (has(pressed, 'cancel') || has(pressed, 'jump') || has(pressed, 'menu'))) turn();
      else if (has(pressed, 'confirm')) choose();
      else if (has(pressed, 'item') && rows[marked]?.entry.equip) {
        click();
        rows[marked]!.entry.equip!();
      }
      return passed;
    },
  };
}
