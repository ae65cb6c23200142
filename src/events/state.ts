// The story's state: everything that scripts change. Like all state, it is plain data.

import type { Appearance } from '../combat/appearance.ts';
import type { Entity } from '../combat/entity.ts';
import type { Modifier } from '../combat/modifiers.ts';
import type { Facing } from '../geometry/directions.ts';
import { copyValue } from '../script/lists.ts';
import type { Thread, WrittenCells } from '../script/program.ts';
import type { Text, Value } from '../script/values.ts';
import type { Cell } from '../world/actor.ts';
import type { EndedShot } from './combat/ended-shot.ts';
import type { Variant } from './combat/variant.ts';
import type { Message } from './menus/message.ts';
import type { ShownPanel } from './panels/panel.ts';
import type { Companion, Trail } from './party/state.ts';
import type { FloatingText, Picture } from './pictures/picture.ts';
import type { PluginState, SavedCell, SavedPluginValue, SavedVar, SavedVariable } from './saved-variable.ts';
import type { LastingTiles, TileStrip } from './tiles/state.ts';

/** The part of the story that lasts the whole game, across maps. */
export interface Progress {
  readonly globals: Value[];
  /** The cells that scripts have written, by the index of their table. */
  readonly cells: readonly WrittenCells[];
  /**
   * The vars of each event on the maps visited so far, by the event's `keptAs`. Events without vars have no
   * entry. A null var has not been initialised yet.
   */
  readonly vars: Record<string, Value[]>;
  /** The events that have been removed permanently. */
  readonly gone: { readonly map: string; readonly id: number }[];
  /** The inventory, in the order in which the items were first received. */
  items: { readonly name: string; count: number }[];
  /** The item on the item button, or ''. */
  equipped: string;
  /** What scripts have added to the hero's maximum HP. */
  extraHp: number;
  /** What scripts have added to the hero's speed, in thousandths of a pixel per tick. */
  extraSpeed: number;
  /** The hero's modifiers. Their effect on speed is not part of `extraSpeed`. */
  modifiers?: Modifier[] | undefined;
  /** The companions, in the order that they walk in. */
  party?: Companion[] | undefined;
  /** Whether the attack button swings, if a script has said so. */
  hasSword?: boolean | undefined;
  /** The sprite that a script has given the hero, or ''. */
  look: string;
  /** The tint that a script last asked for. `StoryState.tint` is the one on the screen, which may still be fading to it. */
  tint: Readonly<ColourOverlay>;
  /**
   * The tiles that the hero has seen, by map and then by row. A row lists the first column of each run of seen
   * tiles, and the column after its last. Only a game with a minimap has this.
   */
  explored?: Record<string, Record<string, number[]>>;
  /** The tiles that scripts have painted for good. */
  lastingTiles?: LastingTiles | undefined;
  /** The pictures that were shown with `keep`, sorted by number. */
  readonly pictures: Picture[];
  /** The state of each plugin that has changed it, by the plugin's name. */
  plugins?: Readonly<Record<string, PluginState>>;
  /** Data from a loaded save that this version of the game does not declare. It is saved again unchanged. */
  readonly unclaimed?: {
    readonly globals: readonly SavedVariable[];
    readonly vars: readonly SavedVar[];
    readonly cells: readonly SavedCell[];
    readonly items: Progress['items'];
    readonly party: readonly unknown[];
    readonly plugins?: readonly SavedPluginValue[];
  };
}

/** Copies the progress. For many vars or a long list of records, this is much faster than `structuredClone`. */
export function copyProgress(progress: Progress): Progress {
  const vars: Progress['vars'] = {};
  for (const key of Object.keys(progress.vars)) vars[key] = progress.vars[key]!.map(copyValue);
  const rest = structuredClone({ ...progress, globals: [], vars: {} });
  return { ...rest, globals: progress.globals.map(copyValue), vars };
}

/** The minimum that is needed to continue a game: the progress, and the hero's position and condition. */
export interface ResumePoint extends Transfer {
  readonly progress: Progress;
  /** 0 means full health. */
  readonly hp: number;
  readonly appearance?: Appearance | undefined;
  readonly kills: number;
}

export interface HitDetails {
  /** The ID of the actor that was hit. */
  readonly target: number;
  readonly damage: number;
  /** The direction in which the attack travelled, in tenths of a degree, or −1. */
  readonly angle: number;
  /** The folded name of its bullet, or ''. */
  readonly bullet: string;
  /** The name of its attack, such as `swing` or `touch`. */
  readonly attack: string;
}

/** A signal or a transfer that a script made. */
export interface ChainLink {
  readonly command: 'signal' | 'transfer';
  /** The signal's name, or the map. */
  readonly target: string;
  /** Tells apart links with the same target: a signal's two actors, or the line that made a transfer. */
  readonly origin: string;
  /** Whether its handler may act differently next time. */
  readonly mayEnd: boolean;
}

/** Signals and transfers that have set each other off with no wait between them. See chains.ts. */
export interface Chain {
  /** Oldest first. Each lap of a loop is cut out, so that no link appears twice. */
  readonly links: readonly ChainLink[];
  readonly laps: number;
}

/** One occurrence of a trigger, which an event's handlers respond to. */
export interface TriggerFiring {
  readonly trigger: string;
  /** The item or the signal, or ''. */
  readonly argument: string;
  /** The ID of the actor that caused it, or NO_EVENT. */
  readonly other: number;
  readonly hit: HitDetails | undefined;
  /** The shot that ended, for `bullet_end`. */
  readonly shot?: EndedShot;
  readonly chain?: Chain | undefined;
}

/** A handler that is running. A `parallel` handler or a route reuses its run each time that it repeats. */
export interface HandlerRun {
  /** An index into its script's handlers. */
  readonly handler: number;
  /** The trigger firing that started the handler. */
  readonly occasion: TriggerFiring;
  readonly thread: Thread;
  /**
   * Whether the run holds the hero, which takes control away from the player. `waits` means that the run
   * cannot start until the hero is free.
   */
  hold: 'no' | 'waits' | 'holds';
  /** How long it has held the hero with no message on the screen. */
  silentTicks: number;
  /** Whether the message on the screen belongs to this run. */
  speaks: boolean;
  /** Whether it has requested a transfer, and so continues on the new map. */
  travels: boolean;
  ended: boolean;
  /** What led to this run, until it first waits. */
  chain: Chain | undefined;
  /** The state when the run started, if it may hold the hero. See resume-point.ts. */
  before?: ResumePoint | undefined;
  /** Whether a `use_item` is waiting for it. It may then hold the hero, even if its caller does. */
  isCalled?: boolean;
  /** The numbers of the pictures that it has shown. Only the pause menu's run has this. */
  pictures?: number[];
}

export const NO_PAGE = -1;

/** The script state of an event. Its position and combat state are in the entity with the same ID. */
export interface EventState {
  readonly id: number;
  /** The map that it came from. */
  readonly map: string;
  /** Identifies the map object or the class that it was created from. */
  readonly kind: number;
  /** An index into the program's scripts. */
  readonly script: number;
  readonly properties: Value[];
  /** The key of its vars in `Progress.vars`. A spawned event has '', and uses `vars` below instead. */
  readonly keptAs: string;
  readonly vars: Value[];
  readonly temps: Value[];
  /** The index of the active page, or NO_PAGE. */
  page: number;
  /** Set while it has no page only because someone stands where it would be solid. */
  isWaiting?: true | undefined;
  runs: HandlerRun[];
  /** The trigger firings that have not been handled yet. */
  pending: TriggerFiring[];
  /** The IDs of the actors that overlap it. */
  over: number[];
  /** The IDs of the actors that overlap it or push against it. */
  touching: number[];
  /** Its entity, while that is not on the map. */
  away: Entity | undefined;
  /** Whether it was defeated, removed or left on another map. It is then kept only until its threads end. */
  gone: boolean;
  /** The routines of conditions and settings that have failed with an error. They are not run again. */
  readonly failed: number[];
}

/** The changes that scripts have made to the current map. They are discarded when the hero leaves. */
export interface Scenery {
  tiles: readonly TileStrip[];
  layers: readonly { readonly layer: string; readonly shown: boolean }[];
  /** Sorted by picture number. */
  pictures: Picture[];
  /** Oldest first. */
  readonly floatingTexts: FloatingText[];
  /** In percent. */
  darkness: number;
  bossBar: { readonly id: number; readonly label: Text | null } | undefined;
  /** Overrides the map's own music. '' means silence. */
  music: string | undefined;
  /** The variants that have been spawned on this map. See variants.ts. */
  variants?: Variant[];
  /** Only a party has this. */
  trail?: Trail;
  /** The stats of the events that left most recently, for the shots that they leave in flight. */
  lastStats?: { readonly id: number; readonly values: readonly Value[] }[];
}

/** A colour that is drawn over the whole view. */
export interface ColourOverlay {
  colour: string;
  /** The opacity, in thousandths. */
  amount: number;
}

export interface Transfer extends Cell {
  readonly map: string;
  readonly facing: Facing;
  /** The height level. It is left out for the ground. */
  readonly elevation?: number | undefined;
}

export interface StoryState {
  readonly progress: Progress;
  /** The event that runs the handlers declared outside any event. */
  readonly hero: EventState;
  /** In ID order. */
  events: EventState[];
  scenery: Scenery;
  readonly fade: ColourOverlay;
  readonly tint: ColourOverlay;
  message: Message | undefined;
  /** What the game's panels show at present. A panel keeps its object for as long as it shows the same. */
  panels: readonly ShownPanel[];
  /** Whether a thread holds the hero. Combat stops during `still`, and continues during `fighting`. */
  hold: 'none' | 'still' | 'fighting';
  /** The buttons that scripts have seen go down, each with how long ago. */
  buttonHolds: { readonly bit: number; ticks: number }[];
  /** This field and the next two are requests, which the game carries out at the end of the tick. */
  transfer: Transfer | undefined;
  wantsCheckpoint: boolean;
  ending: 'won' | 'lost' | undefined;
}

/** Whether a script or a message has taken control of the hero away from the player. */
export function isHeroHeld({ hold, message }: StoryState): boolean {
  return hold !== 'none' || message !== undefined;
}

/** A message stops combat too, unless the script that holds the hero has asked for `fighting`. */
export function isCombatStopped({ hold, message }: StoryState): boolean {
  return hold === 'none' ? message !== undefined : hold === 'still';
}
