// What the parts of the page that appear only during play have in common.

import type { MashGuard } from '../input/mash-guard.ts';
import type { ScreenContext } from '../menus/screen.ts';

export interface WindowContext extends ScreenContext {
  readonly mashGuard: MashGuard;
  /** Plays the menu sound. */
  readonly playClick: () => void;
}

export interface GameWindow {
  /** Updates the page to match the game. It is called on every frame. */
  readonly show: () => void;
  /** Is given the buttons that were just pressed or are auto-repeating, before the game's tick. */
  readonly press?: (pressed: number) => void;
}
