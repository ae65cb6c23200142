// The types of the part of a plugin that draws. They are public, and name no type of PixiJS, which need not be installed.

import type { LogEntry } from '../game/report.ts';
import type { DeepReadonly } from './plugin.ts';

/** A position in map pixels, as Tiled counts them. */
interface Point {
  readonly x: number;
  readonly y: number;
}

/** What a page part draws from. */
export interface PageFrame<State = object> {
  /** The plugin's state. */
  readonly state: DeepReadonly<State>;
  /** The game's tick. It goes back on a rewind, and goes on while the pause screen is open. */
  readonly tick: number;
  /** The ticks of play so far, with a fraction between two ticks. It stands still in a pause, so animate by this. */
  readonly time: number;
  /** The path of the current map. */
  readonly map: string;
  /** The part of the map that is on the screen, in map pixels. */
  readonly view: Point & { readonly width: number; readonly height: number };
  /** Whether the player has asked for less motion and no flashes. */
  readonly reducedMotion: boolean;
  /** Returns where the centre of an actor is drawn, or undefined if it is not on the map. The hero's ID is 0. */
  positionOf(id: number): Point | undefined;
}

/** A `Container` of PixiJS, or anything that extends it. */
interface Container {
  readonly isRenderGroup: boolean;
}

/** A `Filter` of PixiJS. */
interface Filter {
  readonly blendRequired: boolean;
}

export interface Drawing<State> {
  /** Drawn over the map, in map pixels. It scrolls with the map. */
  readonly world?: Container;
  /** Drawn over that, in map pixels from the top-left corner of the screen. */
  readonly screen?: Container;
  /** Applied to the picture of the map. Set a filter's `enabled` to turn it on and off. */
  readonly filters?: readonly Filter[];
  /** Called before each frame is drawn. */
  readonly draw?: (frame: PageFrame<State>) => void;
  /** Called with each entry of the game's log, as it happens. */
  onCue?(cue: LogEntry): void;
  /** Frees what the part made, apart from `world`, `screen` and `filters`, which the engine destroys. */
  destroy?(): void;
}

/** The default export of a plugin's page part. It is called for each view of the game, and again after an edit. It can be async. */
export type PagePart<State = object> = () => Drawing<State> | Promise<Drawing<State>>;
