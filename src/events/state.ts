// What the scripts change. Like all state, it is plain data.

import type { Entity } from '../combat/entity.ts';
import type { Facing } from '../geometry/directions.ts';
import type { Thread } from '../script/program.ts';
import type { Text, Value } from '../script/values.ts';
import type { Cell } from '../world/actor.ts';

/** A value as a save writes it. A spot is its column and row. */
export type SavedValue =
  | number
  | boolean
  | string
  | readonly SavedValue[]
  | { readonly text: string; readonly values: readonly SavedValue[] };

/** A global, or with a map and an ID an event's var. */
export interface SavedVariable {
  readonly map?: string;
  readonly id?: number;
  readonly name: string;
  readonly type: string;
  readonly value: SavedValue;
}

/** What lasts the whole game. */
export interface Progress {
  readonly globals: Value[];
  /** The vars of each event that has any and has been met, by its `keptAs`. One that is null has no first value yet. */
  readonly vars: Record<string, Value[]>;
  /** Events that do not come back. */
  readonly gone: { readonly map: string; readonly id: number }[];
  /** In the order in which they were first got. */
  items: { readonly name: string; count: number }[];
  /** The item on the item button, or ''. */
  equipped: string;
  /** What scripts have added to the hero, and the sprite that they have given them. */
  extraHp: number;
  extraSpeed: number;
  look: string;
  /** What a loaded save held that this version of the game has no place for. It is saved again as it was. */
  readonly unclaimed?: {
    readonly globals: readonly SavedVariable[];
    readonly vars: readonly Required<SavedVariable>[];
    readonly items: Progress['items'];
  };
}

/** Enough to go on from: the progress, and the hero. An `hp` of 0 is all of it. */
export interface Milestone extends Transfer {
  readonly progress: Progress;
  readonly hp: number;
  readonly kills: number;
}

export interface HitFacts {
  readonly damage: number;
  /** The way that it travelled, or −1. */
  readonly angle: number;
  /** The folded name of its bullet, or ''. */
  readonly bullet: string;
}

/** Something that has happened to an event. */
export interface TriggerFiring {
  readonly trigger: string;
  /** The item or the signal, or ''. */
  readonly argument: string;
  readonly other: number;
  readonly hit: HitFacts | undefined;
}

/** A handler under way. A `parallel` or a route keeps its run from one round to the next. */
export interface Run {
  /** An index into its script's handlers. */
  readonly handler: number;
  readonly occasion: TriggerFiring;
  readonly thread: Thread;
  /** One that `waits` for the hero has not begun. */
  hold: 'no' | 'waits' | 'holds';
  /** For how long it has held the hero with nothing to read. */
  silentTicks: number;
  /** The message on the screen is its own. */
  speaks: boolean;
  /** It has asked for a transfer, and so goes on over there. */
  travels: boolean;
  ended: boolean;
  /** How things stood when it began, if it may hold the hero. */
  before?: Milestone | undefined;
}

export const NO_PAGE = -1;

/** The scripted side of an event. Its body is the fighter with the same ID. */
export interface EventState {
  readonly id: number;
  /** The map and the object or class that it came from. */
  readonly map: string;
  readonly kind: number;
  readonly script: number;
  readonly properties: Value[];
  /** Where its vars are in the progress. A spawned event has '', and keeps them here. */
  readonly keptAs: string;
  readonly vars: Value[];
  readonly temps: Value[];
  page: number;
  runs: Run[];
  /** What its handlers have yet to answer. */
  pending: TriggerFiring[];
  /** The IDs of the actors that are on it, and of those together with any that press against it. */
  over: number[];
  touching: number[];
  /** Its body, while that is not on the map. */
  away: Entity | undefined;
  /** It is defeated, removed or left on another map, and stays only until its threads end. */
  gone: boolean;
  /** The conditions and settings that have stopped with an error, and are not tried again. */
  readonly failed: number[];
}

export interface Message {
  readonly text: Text | null;
  readonly speaker: Text | null;
  readonly portrait: string;
  /** Each with its index among the options as written. */
  readonly options: readonly { readonly text: Text; readonly index: number }[];
  /** The index that the cancel button chooses, or −1. */
  readonly cancel: number;
  marked: number;
  answer: number | undefined;
}

/** Positions are in pixels, the angle is in tenths of a degree, and the scale and opacity are in percent. */
export interface Picture {
  readonly number: number;
  readonly image: string;
  readonly onMap: boolean;
  x: number;
  y: number;
  angle: number;
  scale: number;
  opacity: number;
  offsetX: number;
  offsetY: number;
}

export interface TileChange {
  /** The layer's folded name, and the tile's column and row on the grid. */
  readonly layer: string;
  readonly x: number;
  readonly y: number;
  readonly gid: number;
}

/** What scripts have done to the map. It is forgotten when the hero leaves. */
export interface Scenery {
  tiles: readonly TileChange[];
  layers: readonly { readonly layer: string; readonly shown: boolean }[];
  /** By number. */
  pictures: Picture[];
  /** In percent. */
  darkness: number;
  bossBar: { readonly id: number; readonly label: Text | null } | undefined;
  /** In place of the map's own. '' is silence. */
  music: string | undefined;
}

/** A colour over the whole picture, by so many thousandths. */
export interface Wash {
  colour: string;
  amount: number;
}

export interface Transfer extends Cell {
  readonly map: string;
  readonly facing: Facing;
}

export interface StoryState {
  readonly progress: Progress;
  /** The handlers that stand outside any event. */
  readonly hero: EventState;
  /** In ID order. */
  events: EventState[];
  scenery: Scenery;
  readonly fade: Wash;
  readonly tint: Wash;
  message: Message | undefined;
  /** Whether a thread holds the hero, and if so whether the fighting goes on. */
  hold: 'none' | 'still' | 'fighting';
  /** Requests that the game carries out at the end of the tick. */
  transfer: Transfer | undefined;
  wantsCheckpoint: boolean;
  ending: 'won' | 'lost' | undefined;
}

export function holdsHero({ hold, message }: StoryState): boolean {
  return hold !== 'none' || message !== undefined;
}

export function stopsFighting({ hold, message }: StoryState): boolean {
  return hold === 'none' ? message !== undefined : hold === 'still';
}
