// The types of a whole game: its read-only data, its state, and the object that joins the two with their
// caches.

import type { Battle, BattleState, CombatCue } from '../combat/battle.ts';
import type { CueList } from '../combat/cue-list.ts';
import type { Arena, CombatRules, EntitySpec, HeroSpec } from '../combat/specs.ts';
import type { Progress, StoryState } from '../events/state.ts';
import type { Story, StoryCue, StoryData, StoryLevel } from '../events/story.ts';
import type { Facing } from '../geometry/directions.ts';
import type { Translate } from '../script/text.ts';
import type { Body, Cell } from '../world/actor.ts';

/** Where the hero enters a map. The cell is the top-left one of the hero's body. */
export interface Destination extends Cell {
  readonly map: string;
  /** The height level. It is left out for the ground. */
  readonly elevation?: number | undefined;
}

export interface Exit extends Body {
  readonly id: number;
  /** If that is blocked, the hero arrives on the nearest open ground. */
  readonly to: Destination;
}

/** A map that touches this one in a Tiled world, and the rectangle that it occupies, in this map's cells. */
export interface Neighbour extends Body {
  readonly map: string;
}

/** How the simulation's grid corresponds to the map that the author sees in Tiled. */
export interface MapScale {
  readonly tileWidth: number;
  readonly tileHeight: number;
  /** The map pixel at the grid's top-left corner. It is zero except on an infinite map. */
  readonly originX: number;
  readonly originY: number;
}

/** The simulation's read-only data for one map. */
export interface Level extends Arena, StoryLevel {
  /** The highest ID of any object on the map. */
  readonly lastId: number;
  readonly scale: MapScale;
  /** The hero's spec, which is used if the game starts on this map. */
  readonly hero: HeroSpec;
  /** The events that are placed on the map, by ID and in ID order. */
  readonly events: ReadonlyMap<number, EntitySpec>;
  readonly exits: readonly Exit[];
  readonly neighbours: readonly Neighbour[];
}

export interface GameData extends StoryData {
  /** The name of the map that a new game starts on. */
  readonly start: string;
  readonly screenWidthPx: number;
  readonly screenHeightPx: number;
  readonly rules: CombatRules;
  /** It has every map's key, but getting a level that is not in memory throws: see unloaded-maps.ts. */
  readonly levels: ReadonlyMap<string, Level>;
  readonly hasUnloadedMaps?: () => boolean;
  /** The folded names of the buttons that game.json declares, in the order of their bits. */
  readonly ownButtons?: readonly string[];
}

export interface Checkpoint extends Destination {
  readonly facing: Facing;
  /** The count of defeated enemies to go back to. */
  readonly kills: number;
  /** The progress that a new attempt starts from. Only the entry to a survival map has it. */
  readonly progress?: Progress;
}

/** `upgrade` is the menu of upgrades on a survival map, and `clear` is the screen after a win. */
export type Phase = 'title' | 'playing' | 'upgrade' | 'paused' | 'gameover' | 'clear';

/** Everything that a tick can change: integers, strings and booleans, in plain objects and arrays. */
export interface GameState {
  tick: number;
  /** The play time: the ticks spent in the `playing` phase, and not on the title, in a pause or on another screen. */
  playTicks: number;
  readonly seed: number;
  phase: Phase;
  /** The buttons that were held on the last tick, as bits. They distinguish a new press from a hold. */
  held: number;
  /**
   * The presses that scripts have not seen yet, oldest first, as one set of buttons for each tick that had any.
   * A negative entry is a set of buttons that were released. Scripts do not run during a hit freeze, so presses
   * wait here, and each later tick hands over one set.
   */
  unseenPresses: number[];
  /** The buttons whose press has been queued for scripts, and whose release has not. */
  unreleased: number;
  /**
   * Whether the last tick moved the world, which happens only in the `playing` phase and outside a hit
   * freeze.
   */
  moving: boolean;
  /**
   * Whether the last tick also ran combat, moving the enemies and shots. Combat stops while a script has
   * taken control of the hero.
   */
  fought: boolean;
  map: string;
  /** Where the hero comes back after a defeat. */
  checkpoint: Checkpoint;
  /** The IDs of the exits that the hero arrived on. They do nothing until the hero has stepped off them. */
  restingExits: number[];
  /** The index of the highlighted item on the pause screen. */
  marked: number;
  battle: BattleState;
  story: StoryState;
}

export type Cue =
  | CombatCue
  | StoryCue
  | { readonly type: 'transfer'; readonly map: string }
  | { readonly type: 'gameover' | 'clear' | 'restart' };

export interface Game {
  readonly data: GameData;
  readonly state: GameState;
  /** `state.battle` with its data and caches. It is rebuilt for each map. */
  battle: Battle;
  /** `state.story` with its data and caches. It is rebuilt for each map too. */
  story: Story;
  /** The buttons that went down in the tick being played. */
  pressed: number;
  /** The buttons that a script's `pressed` reports in this tick. See `unseenPresses`. */
  scriptPresses: number;
  /** The same for `released`. */
  scriptReleases: number;
  /** What was typed in the tick being played, if anything. */
  typed: string | undefined;
  /** Translates the text in reports into the player's language. The state never depends on it. */
  translate?: Translate | undefined;
  /** The cues since the last tick ended. */
  readonly cues: CueList<Cue>;
}

export function levelOf(data: GameData, map: string): Level {
  const level = data.levels.get(map);
  if (level === undefined) throw new Error(`The game has no map "${map}".`);
  return level;
}
