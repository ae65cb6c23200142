// Shows the screen for each phase of the game (title, pause, upgrade, ending) in #banner, and runs its menu.
// The page tracks the selected entry itself, and sends the game only the presses that carry out a choice.

import { directionHeld, has } from '../../game/buttons.ts';
import type { Phase } from '../../game/game.ts';
import { UI_TEXT } from '../../i18n/interface-text.ts';
import type { MashGuard } from '../input/mash-guard.ts';
import { element, elementWithClass, menu, setBarFill } from '../page/elements.ts';
import { selectRow } from '../page/focus.ts';
import { elementById } from '../page/page.ts';
import { renderPart } from '../page/parts.ts';
import { nextInDirection, nextInOrder } from './navigation.ts';
import { endScreen, upgradeScreen } from './outcome-screens.ts';
import { pauseScreen } from './pause-screen.ts';
import type { MenuEntry, ScreenContext, ScreenFactory } from './screen.ts';
import { titleScreen, waitScreen } from './title-screen.ts';

const SCREENS: Partial<Record<Phase, ScreenFactory>> = {
  title: titleScreen,
  paused: pauseScreen,
  upgrade: upgradeScreen,
  gameover: endScreen,
  clear: endScreen,
};

export interface Banner {
  readonly show: () => void;
  /**
   * Handles newly pressed buttons, and returns those to forward to the game. Returns undefined if no screen
   * is showing.
   */
  readonly press: (pressed: number) => number | undefined;
}

export function createBanner(context: ScreenContext, mashGuard: MashGuard, playClick: () => void): Banner {
  const { page, session, words, assets } = context;
  let rows: { readonly entry: MenuEntry; readonly row: HTMLElement }[] = [];
  let detail = element('div');
  let forwardedButtons = 0;
  let selectedIndex = 0;
  let lastStateKey = '';
  let subScreen: ScreenFactory | undefined;

  const select = (rowIndex: number): void => {
    selectedIndex = Math.max(0, Math.min(rowIndex, rows.length - 1));
    selectRow(
      page,
      rows.map(({ row }) => row),
      selectedIndex,
    );
    detail.replaceChildren(...(rows[selectedIndex]?.entry.detail?.() ?? []));
  };
  const moveSelection = (rowIndex: number): void => {
    if (rowIndex === selectedIndex) return;
    playClick();
    select(rowIndex);
  };
  const choose = (): void => {
    playClick();
    rows[selectedIndex]?.entry.choose();
    show();
  };
  const createMenu = (entries: readonly MenuEntry[]): HTMLElement => {
    const node = menu(entries.map(({ contents }) => contents));
    for (const [index, entry] of entries.entries()) {
      const row = node.children[index] as HTMLElement;
      const rowIndex = rows.push({ entry, row }) - 1;
      row.dataset['entry'] = entry.name;
      row.addEventListener('pointermove', ({ pointerType, movementX, movementY }) => {
        if (pointerType === 'mouse' && (movementX || movementY) && !entry.detail) moveSelection(rowIndex);
      });
      row.addEventListener('click', () => {
        if (session.watchedReplay || mashGuard.isGuarding()) return;
        // An entry with a description takes one click to select and another to choose.
        if (entry.detail && rowIndex !== selectedIndex) return moveSelection(rowIndex);
        select(rowIndex);
        choose();
      });
    }
    return node;
  };

  const showSubScreen = (screen?: ScreenFactory): void => {
    subScreen = screen;
    selectedIndex = 0;
  };

  const show = (): void => {
    const { game } = session.timeline;
    const { phase, battle, story } = game.state;
    const createWaitScreen = waitScreen(assets);
    const createScreen = createWaitScreen ?? SCREENS[phase];
    const isUnfocused = session.pauseReasons.has('away') && session.pauseReasons.size === 1;
    // The game's own selection (`marked`) is used when a screen opens and while a replay is playing.
    const gameSelection =
      phase === 'upgrade' ? battle.survival!.marked : phase === 'paused' ? game.state.marked : 0;
    const stateKey = JSON.stringify([
      phase,
      battle.survival?.level,
      session.watchedReplay && gameSelection,
      createWaitScreen && assets.state,
    ]);
    if (lastStateKey !== stateKey)
      selectedIndex = Math.min(
        gameSelection,
        phase === 'paused' ? story.progress.items.length - 1 : gameSelection,
      );
    if (lastStateKey !== stateKey) subScreen = undefined;
    lastStateKey = stateKey;
    const { equipped, items } = story.progress;
    const key = createScreen
      ? JSON.stringify([stateKey, equipped, items, subScreen !== undefined])
      : isUnfocused
        ? 'away'
        : '';
    renderPart(page, 'banner', key, () => {
      elementById(page, 'banner').className = phase;
      rows = [];
      detail = elementWithClass('detail', 'div');
      if (!createScreen)
        return [
          element('h1', ...words.uiText(UI_TEXT.paused)),
          // No button reaches a game in somebody else's page until it has the focus.
          element('p', ...words.uiText(page.isWhole ? UI_TEXT.clickToResume : UI_TEXT.clickGameToResume)),
        ];
      const screen = (subScreen ?? createScreen)(context, game);
      const contents = screen.build(createMenu, detail, showSubScreen);
      ({ forwardedButtons } = screen);
      select(selectedIndex);
      return contents;
    });
    if (createWaitScreen) setBarFill(elementById(page, 'banner').querySelector('.gauge'), assets.progress);
  };

  return {
    show,
    press(pressed) {
      if (session.timeline.game.state.phase === 'playing') return undefined;
      if (pressed === 0) return 0;
      show();
      const direction = directionHeld(pressed);
      const { phase, story } = session.timeline.game.state;
      const isCyclingItems = rows[selectedIndex]?.entry.detail !== undefined && direction.x !== 0;
      // Upgrade cards and items cycle in order, as in the game's own menus, whatever their layout.
      // So does the title's menu with up and down, which then reach every entry even if it is in columns.
      const cycleLength =
        phase === 'upgrade' || (phase === 'title' && direction.y !== 0)
          ? rows.length
          : isCyclingItems
            ? story.progress.items.length
            : 0;
      moveSelection(
        cycleLength > 0
          ? nextInOrder(cycleLength, selectedIndex, direction.x || direction.y)
          : nextInDirection(
              rows.map(({ row }) => row),
              selectedIndex,
              direction,
            ),
      );
      const forwarded = pressed & forwardedButtons;
      if (subScreen && (has(pressed, 'cancel') || has(pressed, 'jump') || has(pressed, 'menu')))
        showSubScreen();
      else if (has(pressed, 'confirm')) choose();
      else if (has(pressed, 'item') && rows[selectedIndex]?.entry.equip) {
        playClick();
        rows[selectedIndex]!.entry.equip!();
      }
      return forwarded;
    },
  };
}
