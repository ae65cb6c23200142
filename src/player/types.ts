// The types of `halfstep/player`, which the engine in a built folder implements.

import type { Report } from '../game/report.ts';

/** The second argument of `mount`. */
export interface MountOptions {
  /**
   * The address of a folder that `halfstep build` made, or the one that `halfstep play` prints. A relative one is
   * resolved as a link in the page would be.
   */
  readonly url: string | URL;
}

/** What a listener is given, for each type of event. */
export interface GameEvents {
  /** The game has sent a signal, as a script's `signal` command does. */
  readonly signal: { readonly name: string };
  /** The game has been won or lost. The player can still try again, so this may come more than once. */
  readonly end: { readonly won: boolean };
  /** The game cannot go on, and shows why in its place. An error in a script does not cause this. */
  readonly error: { readonly error: Error };
}

/** A game in a page. */
export interface MountedGame {
  /**
   * Adds a listener, and returns a function that removes it. Listeners are called at the end of the frame in which
   * the event happened. What one throws goes to the console, and the game goes on.
   */
  readonly on: <Type extends keyof GameEvents>(
    type: Type,
    listener: (event: GameEvents[Type]) => void,
  ) => () => void;
  /** Stops the game's ticks and its music until `resume`. The player cannot undo this. */
  readonly pause: () => void;
  /** Undoes `pause`, and the pause that losing the focus causes. It does not move the focus. */
  readonly resume: () => void;
  /** Gives the game the keyboard and the gamepads, as a click on it does. */
  readonly focus: () => void;
  /** Returns the game as `halfstep run --json` would print it, with only the recent part of the log. */
  readonly report: () => Report;
  /**
   * Autosaves as leaving the page would, then removes the game and frees all that it used. After that, `report`
   * returns the last state and the other methods do nothing.
   */
  readonly destroy: () => void;
}
