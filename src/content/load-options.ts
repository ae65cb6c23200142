// What a game is loaded with: which maps, and where play begins.

/** Options for starting somewhere other than the beginning of the game. */
export interface StartOptions {
  /** A map's path in the game's folder. */
  readonly map?: string | undefined;
  /** The name or ID of an object on that map. */
  readonly at?: string | number | undefined;
  /** Starting values for global variables, by name. */
  readonly globals?: Readonly<Record<string, string | number | boolean>> | undefined;
  /** The number of each item that the hero starts with. */
  readonly items?: Readonly<Record<string, number>> | undefined;
}

export interface LoadOptions {
  /** A map to start on instead of game.json's `start`. With this, the game needs no game.json. */
  readonly map?: string | undefined;
  /**
   * Where play begins, and with which globals and items. Unlike `map`, this does not change the game's first
   * map or hero.
   */
  readonly startOptions?: StartOptions | undefined;
  /**
   * Extra maps to check even if nothing leads to them. Passing this also turns on the lint and translation
   * checks.
   */
  readonly otherMaps?: readonly string[];
  /** Extra maps to load even if nothing leads to them, with no further checks. */
  readonly unlinkedMaps?: readonly string[];
  /**
   * Leaves out each map that has an error, with a warning, unless play starts on it. The ways that lead there
   * are closed.
   */
  readonly skipBrokenMaps?: boolean;
}
