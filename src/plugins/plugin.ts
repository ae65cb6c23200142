// The types of a plugin, and of the handle on the game that its commands and queries get. They are public.

import type { ActorBody, Grid } from '../probes/types.ts';
import type {
  ArgumentsOf,
  DeclaredParameter,
  DeclaredType,
  KeepLiterals,
  ResultOf,
  Spot,
} from './argument-types.ts';

/** The hero or an event at one moment. Its box is in cells, so any probe takes it as it is. */
export interface PluginActor extends ActorBody {
  /** The name of its object in Tiled. */
  readonly name: string;
  /** Its height level. The ground is 0. */
  readonly elevation: number;
  readonly hp: number;
  readonly maxHp: number;
  /** Whether it is an enemy that is hostile to the hero. */
  readonly hostile: boolean;
}

export type DeepReadonly<Data> = { readonly [Key in keyof Data]: DeepReadonly<Data[Key]> };

interface GameView {
  /** The path of the current map. */
  readonly map: string;
  /** The map's walls and events on the height level of `self`, for the functions of `halfstep/probes`. */
  readonly grid: Grid;
  readonly hero: PluginActor;
  /** The actor whose script made the call. Outside any event, it is the hero. */
  readonly self: PluginActor;
  /** The events that are on the map and not defeated, lowest ID first. */
  readonly events: readonly PluginActor[];
  /** Returns the hero or an event by its ID, or undefined if it is absent, defeated or removed. */
  actor(id: number): PluginActor | undefined;
}

/** The game as a query sees it. A query can be asked at any time, so it changes nothing. */
export interface QueryContext<State = object> extends GameView {
  /** The plugin's own state. */
  readonly state: DeepReadonly<State>;
}

/** The game as a command sees it. Its changes are made in order once `run` returns, and none is made if it throws. */
export interface CommandContext<State = object> extends GameView {
  /** The plugin's own state. Change it in place. It lasts the whole game, and saves and rewinds with it. */
  readonly state: State;
  /** A whole number from `low` to `high`, including both, from the game's seeded generator. */
  random(low: number, high: number): number;
  /** Does what the script command `damage` does. */
  damage(id: number, amount: number): void;
  /** Does what the script command `heal` does. */
  heal(id: number, amount: number): void;
  /** Does what the script command `place` does: it centres the actor on a cell. */
  place(id: number, spot: Spot): void;
  /** Does what the script command `signal` does. */
  signal(name: string): void;
  /** Tells the page parts and the log that something has happened. `data` is plain data, as state is. */
  cue(name: string, data?: unknown): void;
}

/** TypeScript infers one type from each mapped type, so `takes` and `returns` have one each. */
export type Functions<Takes, Returns, Context, Required = unknown> = {
  readonly [Name in keyof Takes]: {
    /** What it does, in a sentence for the authors of scripts. */
    readonly help: string;
    /** The type of each argument, in the order that a script writes them. */
    readonly takes?: Takes[Name];
    /** Must give the same result for the same arguments and game. */
    readonly run: (
      args: ArgumentsOf<Takes[Name]>,
      game: Context,
    ) => NoInfer<ResultOf<Name extends keyof Returns ? Returns[Name] : undefined>> | KeepLiterals;
  };
} & {
  readonly [Name in keyof Returns]: {
    /** The type of the result. A query must have one. */
    readonly returns?: Returns[Name];
  };
} & NoInfer<{
    readonly [Name in keyof Takes]: Required & {
      readonly takes?: { readonly [Key in keyof Takes[Name]]: DeclaredParameter<Takes[Name][Key]> };
      readonly returns?: DeclaredType;
    };
  }>;

/** What `definePlugin` returns. */
export interface Plugin<State = object> {
  readonly name: string;
  readonly state?: State;
}
