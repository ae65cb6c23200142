// Shows a script's menu, and turns taps on it into presses.

import type { Message } from '../../events/menus/message.ts';
import { isPauseMenuOpen } from '../../events/menus/pause-menu.ts';
import { isSameValue } from '../../events/panels/panel.ts';
import { isHeroHeld } from '../../events/state.ts';
import { bitOf, has } from '../../game/buttons.ts';
import { keepFitted } from '../fitting/keep-in-view.ts';
import { DIRECTION_BITS } from '../input/stick.ts';
import { elementWithClass, setBarFill } from '../page/elements.ts';
import { elementById, type Page } from '../page/page.ts';
import { renderPart } from '../page/parts.ts';
import { advance, press, type Session } from '../session.ts';
import { listenForScreens } from './engine-screens.ts';
import type { GameWindow, WindowContext } from './game-window.ts';
import { entryAt } from './menu-list.ts';
import { createMenuPanel, type MenuPanel } from './menu-panel.ts';
import { markOption, openTab, pickOption } from './pick-option.ts';

/** A menu stays on the page for this long after it has been answered, in case a loop is about to reopen it. */
const LINGER_TICKS = 4;

function openMessage({ timeline }: Session): Message | undefined {
  const { phase, story } = timeline.game.state;
  return phase === 'playing' ? story.message : undefined;
}

/**
 * Returns a function that makes a held direction repeat in a menu or a choice, by letting go of it for a tick. A
 * direction that has been held since the hero was walking does not repeat.
 */
function createRepeater(session: Session): (pressed: number) => void {
  let pressedHere = 0;
  return (pressed) => {
    const message = openMessage(session);
    const { held } = session.timeline.game.state;
    const directions = message?.menu
      ? DIRECTION_BITS
      : message?.options.length
        ? bitOf('up') | bitOf('down')
        : 0;
    pressedHere = ((pressedHere & held) | (pressed & ~held)) & directions;
    const repeated = pressed & held & pressedHere;
    if (repeated !== 0) advance(session, held & ~repeated);
  };
}

/**
 * Returns a function that hides a game's own touch buttons while its pause menu waits on a window, when no script
 * can read them. They come back if the menu's script goes on without one, as it may be waiting for a press.
 */
function createOwnButtonHider(page: Page, session: Session): () => void {
  let windowTick = -Infinity;
  return () => {
    const { tick, story } = session.timeline.game.state;
    if (story.message) windowTick = tick;
    const hasWindow = tick >= windowTick && tick <= windowTick + LINGER_TICKS;
    page.body.classList.toggle('in-pause-menu', hasWindow && isPauseMenuOpen(session.timeline.game.story));
  };
}

/** Fills the bar of a menu, or of a choice in the message window. */
function showTimeLeft(page: Page, message: Message | undefined, panel: MenuPanel | undefined): void {
  const dialogue = elementById(page, 'dialogue');
  const timeout = message?.timeout;
  dialogue.toggleAttribute('data-timed', timeout !== undefined);
  if (timeout === undefined) return;
  const fraction = timeout.ticksLeft / timeout.ticks;
  if (message?.menu) setBarFill(panel!.element.querySelector('.gauge'), fraction);
  else dialogue.style.setProperty('--full', `${100 * fraction}%`);
}

/** A help that every entry has is on the screen already, whichever of them is marked. */
function hasOwnHelp({ options }: Message, position: number): boolean {
  const help = options[position]?.help;
  return help !== undefined && options.some((other) => !isSameValue(other.help ?? null, help));
}

function handleClick(session: Session, message: Message, event: MouseEvent): void {
  const position = entryAt(event);
  const target = (event.target as Element).closest<HTMLElement>('[role=tab], [role=button]');
  if (position !== undefined) {
    // An entry with its own help takes one tap to mark, so that the help can be read, and another to choose.
    const isReading = position !== message.marked && hasOwnHelp(message, position);
    (isReading ? markOption : pickOption)(session, message, position);
  } else if (target?.role === 'tab') {
    openTab(session, message, [...target.parentElement!.children].indexOf(target));
  } else if (target) {
    press(session, target.dataset['entry'] === 'back' ? 'cancel' : 'confirm');
  }
}

export function createMenuWindow(context: WindowContext): GameWindow {
  const { page, session, mashGuard, playClick } = context;
  const container = Object.assign(elementWithClass('fitted', 'div'), { id: 'menu', hidden: true });
  const repeatDirections = createRepeater(session);
  const hideOwnButtons = createOwnButtonHider(page, session);
  let panel: MenuPanel | undefined;
  /** The menu on the page, its options, and the last tick on which it was open. */
  let shown:
    { readonly message: Message; readonly options: Message['options']; readonly tick: number } | undefined;
  /** Counts the menus shown, so that each one gets a new render key. */
  let menuCount = 0;
  let scrollTop = 0;
  /** Returns the open menu, if the page shows it as it is and the player may work it. */
  const tappableMenu = (): Message | undefined => {
    const message = openMessage(session);
    const isCurrent = shown && message === shown.message && message.options === shown.options;
    return isCurrent && !session.watchedReplay && !mashGuard.isGuarding() ? message : undefined;
  };

  elementById(page, 'dialogue').after(container);
  keepFitted(page, container);
  listenForScreens(context);
  container.addEventListener('click', (event) => {
    const message = tappableMenu();
    if (message) handleClick(session, message, event);
  });
  container.addEventListener('pointermove', (event) => {
    const [message, position] = [tappableMenu(), entryAt(event)];
    const isHovering = event.pointerType === 'mouse' && (event.movementX !== 0 || event.movementY !== 0);
    if (message && position !== undefined && isHovering && session.pauseReasons.size === 0)
      markOption(session, message, position);
  });

  return {
    press(pressed) {
      repeatDirections(pressed);
      if (has(pressed, 'item') && shown) panel!.scrollHelp();
    },
    show() {
      hideOwnButtons();
      const { tick, phase, story } = session.timeline.game.state;
      const message = openMessage(session);
      const isBetweenMenus = phase === 'playing' && message === undefined && isHeroHeld(story);
      if (shown && isBetweenMenus && tick > shown.tick && tick <= shown.tick + LINGER_TICKS) return;
      const menu = message?.menu;
      if (shown && message !== shown.message) ({ scrollTop } = panel!.entries);
      if (menu && message !== shown?.message) menuCount += 1;
      shown = menu && { message, options: message.options, tick };
      const previousPanel = panel;
      renderPart(page, 'menu', menu ? String(menuCount) : '', () => [
        (panel = createMenuPanel(context, message!, menu!)).element,
      ]);
      const isNew = panel !== previousPanel;
      if (menu && panel!.update() && !isNew) playClick();
      // A reopened menu is scrolled as it was. Any other then scrolls back to its highlight.
      if (isNew) panel!.entries.scrollTop = scrollTop;
      showTimeLeft(page, message, panel);
    },
  };
}
