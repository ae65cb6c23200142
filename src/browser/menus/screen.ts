// The types and small builders that the title, pause and outcome screens share.

import type { Game } from '../../game/game.ts';
import { TICKS_PER_SECOND } from '../../world/units.ts';
import type { ButtonPrompts } from '../input/button-prompts.ts';
import type { Contents } from '../page/elements.ts';
import type { Page } from '../page/page.ts';
import type { Session } from '../session.ts';
import type { DeferredAssets } from '../startup/deferred-assets.ts';
import type { Saving } from '../storage/saving.ts';
import type { Words } from '../words.ts';

/** The services and actions that a screen can use. */
export interface ScreenContext {
  readonly page: Page;
  readonly session: Session;
  readonly words: Words;
  readonly prompts: ButtonPrompts;
  readonly saving: Saving;
  readonly assets: DeferredAssets;
  readonly openSaves: () => void;
  readonly openOptions: () => void;
  /** Returns to the title screen. It is undefined if the game was started directly on a map. */
  readonly toTitle: (() => void) | undefined;
}

export interface MenuEntry {
  /** Becomes the row's `data-entry`, which style sheets and tests use. */
  readonly name: string;
  readonly contents: Contents;
  readonly choose: () => void;
  /** Called when the item button is pressed on this entry. */
  readonly equip?: () => void;
  /**
   * Builds the description shown while the entry is selected. Such an entry takes one tap to select and
   * another to choose.
   */
  readonly detail?: () => Contents;
}

export interface Screen {
  /**
   * Builds the screen. `createMenu` turns entries into a menu, and `detail` is the element that describes the
   * selected entry. `showSubScreen` replaces this screen with another, or goes back if called with no
   * argument.
   */
  readonly build: (
    createMenu: (entries: readonly MenuEntry[]) => HTMLElement,
    detail: HTMLElement,
    showSubScreen: (screen?: ScreenFactory) => void,
  ) => Contents;
  /** A bit mask of the buttons that are passed on to the game unchanged. */
  readonly forwardedButtons: number;
}

export type ScreenFactory = (context: ScreenContext, game: Game) => Screen;

/** Returns an entry labelled with one of the engine's texts, or an empty array if there is no action. */
export function commandEntry(
  { words }: ScreenContext,
  name: string,
  label: string,
  choose: (() => void) | undefined,
): MenuEntry[] {
  return choose ? [{ name, contents: words.uiText(label), choose }] : [];
}

/** Formats a duration as minutes and seconds. */
export function formatTime(ticks: number): string {
  const seconds = Math.ceil(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
