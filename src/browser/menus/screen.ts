// What the screens over the picture are made of.

import type { Game } from '../../game/game.ts';
import { TICKS_PER_SECOND } from '../../world/units.ts';
import type { Caps } from '../input/caps.ts';
import type { Contents } from '../page.ts';
import type { Session } from '../session.ts';
import type { DeferredAssets } from '../startup/deferred-assets.ts';
import type { Saving } from '../storage/saving.ts';
import type { Words } from '../words.ts';

/** What a screen can show and do. */
export interface Desk {
  readonly session: Session;
  readonly words: Words;
  readonly caps: Caps;
  readonly saving: Saving;
  readonly arrival: DeferredAssets;
  readonly openSaves: () => void;
  readonly openOptions: () => void;
  /** None in a game that was opened on a map. */
  readonly toTitle: (() => void) | undefined;
}

export interface Entry {
  /** For style sheets and tests. */
  readonly name: string;
  readonly contents: Contents;
  readonly choose: () => void;
  /** What the item button does. */
  readonly equip?: () => void;
  /** Shown while it is marked. An entry that has this takes one tap to mark and another to choose. */
  readonly detail?: () => Contents;
}

export interface Screen {
  /** `list` makes some entries into a menu. `detail` is where the marked one is described. `turn` shows another screen in its place. */
  readonly build: (
    list: (entries: readonly Entry[]) => HTMLElement,
    detail: HTMLElement,
    turn: (to?: ScreenOf) => void,
  ) => Contents;
  /** The buttons that go on to the game as they are. */
  readonly passes: number;
}

export type ScreenOf = (desk: Desk, game: Game) => Screen;

/** An entry that is one of the engine's texts. With nothing to do, there is none. */
export function command(
  { words }: Desk,
  name: string,
  source: string,
  choose: (() => void) | undefined,
): Entry[] {
  return choose ? [{ name, contents: words.fill(source), choose }] : [];
}

export function clockText(ticks: number): string {
  const seconds = Math.ceil(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
