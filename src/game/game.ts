// Joins each folder's part of the data and of the state into a game.

import type { Battle, BattleState, CombatCue } from '../combat/battle.ts';
import type { CueList } from '../combat/cue-list.ts';
import type { Arena, CombatRules, EntitySpec, HeroSpec } from '../combat/specs.ts';
import type { Progress, StoryState } from '../events/state.ts';
import type { Story, StoryCue, StoryData, StoryLevel } from '../events/story.ts';
import type { Facing } from '../geometry/directions.ts';
import type { Translate } from '../script/text.ts';
import type { Body, Cell } from '../world/actor.ts';

/** Where the hero comes into a map: the top-left cell of the body. */
export interface Arrival extends Cell {
  readonly map: string;
}

export interface Exit extends Body {
  readonly id: number;
  readonly to: Arrival;
}

/** A map that touches this one in a world, and the rectangle that it takes in this map's cells. */
export interface Neighbour extends Body {
  readonly map: string;
}

/** How the grid lies over the map that the author sees in Tiled. */
export interface MapScale {
  readonly tileWidth: number;
  readonly tileHeight: number;
  /** The map pixel at the grid's top-left corner. Only an infinite map has it away from zero. */
  readonly originX: number;
  readonly originY: number;
}

export interface Level extends Arena, StoryLevel {
  /** The highest ID of any object on the map. */
  readonly lastId: number;
  readonly scale: MapScale;
  /** The hero of a game that starts here. */
  readonly hero: HeroSpec;
  /** In ID order. */
  readonly events: ReadonlyMap<number, EntitySpec>;
  readonly exits: readonly Exit[];
  readonly neighbours: readonly Neighbour[];
}

export interface GameData extends StoryData {
  readonly start: string;
  readonly screenWidthPx: number;
  readonly screenHeightPx: number;
  readonly rules: CombatRules;
  readonly levels: ReadonlyMap<string, Level>;
}

export interface Checkpoint extends Arrival {
  readonly facing: Facing;
  readonly kills: number;
  /** On a survival map, the progress that a new try starts from. */
  readonly progress?: Progress;
}

export type Phase = 'title' | 'playing' | 'upgrade' | 'paused' | 'gameover' | 'clear';

/** All that a tick can change: integers, strings and booleans, in plain objects and arrays. */
export interface GameState {
  tick: number;
  readonly seed: number;
  phase: Phase;
  /** The buttons of the last tick, to tell a press from a hold. */
  held: number;
  /** Whether the last tick moved the world, which only play outside a freeze does. */
  moving: boolean;
  /** Whether it also moved the enemies and shots, which a script that holds the hero stops. */
  fought: boolean;
  map: string;
  /** Where the hero comes back after a defeat. */
  checkpoint: Checkpoint;
  /** The exits that the hero arrived on and has not yet left. */
  restingExits: number[];
  /** Which item is marked on the pause screen. */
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
  /** `state.battle` with its data and caches. It is made anew for each map. */
  battle: Battle;
  /** The same for `state.story`. */
  story: Story;
  /** The buttons that went down in the tick being played. */
  pressed: number;
  /** Puts reports into the player's language. The state never depends on it. */
  translate?: Translate | undefined;
  /** The cues since the last tick ended. */
  readonly cues: CueList<Cue>;
}

export function levelOf(data: GameData, map: string): Level {
  const level = data.levels.get(map);
  if (level === undefined) throw new Error(`The game has no map "${map}".`);
  return level;
}
