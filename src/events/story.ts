// The context in which scripts run: the story's state, the game's read-only data, and the current thread.

import { findEntity, type Battle } from '../combat/battle.ts';
import type { ShotBonus } from '../combat/bullets/shooting.ts';
import { isDefeated, type Entity } from '../combat/entity.ts';
import type { EntitySpec } from '../combat/specs.ts';
import type { EventScript, Machine, Program } from '../script/program.ts';
import type { Text, Value } from '../script/values.ts';
import { findById, HERO_ID, type Body } from '../world/actor.ts';
import type { Terrain } from '../world/terrain.ts';
import type { Variant } from './combat/variant.ts';
import type { PlainData, PluginState } from './saved-variable.ts';
import type { ObjectLevel } from './spots.ts';
import type { EventState, HandlerRun, StoryState, TriggerFiring } from './state.ts';
import type { TileLayers } from './tiles/layers.ts';
import type { TileStrip } from './tiles/state.ts';

export interface ItemSpec {
  readonly name: string;
  /** The name that the player sees. */
  readonly label: Text;
  /** The item's description. */
  readonly text: Text;
  /** A sprite's folded name, or ''. */
  readonly sprite: string;
  /** The maximum number that the hero can carry. */
  readonly maxCount: number;
}

/** A map object that has a script of its own, or whose class has one. */
export interface ScriptedObject {
  /** An index into the program's scripts. */
  readonly script: number;
  readonly properties: readonly Value[];
  /** Describes the object in error messages. */
  readonly label: string;
  readonly file: string;
  readonly line: number;
}

/** The part of a level that scripts need. */
export interface StoryLevel {
  readonly terrain: Terrain;
  /** Where the hero starts. */
  readonly hero: Body;
  /** The objects that have scripts, by object ID. */
  readonly scripted: ReadonlyMap<number, ScriptedObject>;
  /** The spot of each named object, by folded name. */
  readonly places: ReadonlyMap<string, number>;
  /** On a map with height levels, where each object was placed. */
  readonly objectLevels?: readonly ObjectLevel[];
  /** The map's tile layers. */
  readonly ground: TileLayers;
}

export interface StoryData {
  readonly program: Program;
  /** By folded name. */
  readonly items: ReadonlyMap<string, ItemSpec>;
  /** The spec that `spawn` uses for each class, by folded name. */
  readonly spawnTemplates: ReadonlyMap<string, EntitySpec>;
  /** Builds the spec of a variant, with this ID. Throws a ScriptError if a value is wrong. */
  readonly buildVariant: (variant: Variant, id: number) => EntitySpec;
  readonly levels: ReadonlyMap<string, StoryLevel>;
  /** The damage formula's routine, and the defaults of any parameters after its first three. */
  readonly formula?: { readonly routine: number; readonly defaults: readonly Value[] } | undefined;
  /** The state that each plugin starts with, by the plugin's name. */
  readonly plugins?: Readonly<Record<string, PluginState>> | undefined;
  /** The actual path of a map, for each way in which a script writes it. */
  readonly mapPaths: ReadonlyMap<string, string>;
  /** The game's own pause menu: its index among the hero's handlers, and its parameters' defaults. */
  readonly pauseMenu?: { readonly handler: number; readonly args: readonly Value[] } | undefined;
  /** Why each map that was left out cannot be entered, by path. Only a game under test has any. */
  readonly brokenMaps?: ReadonlyMap<
    string,
    { readonly file: string; readonly line: number; readonly message: string }
  >;
}

/** A screen of the page that a script can ask for. */
export type EngineScreen = 'options' | 'saves' | 'title';

export type StoryCue =
  | { readonly type: 'say'; readonly event: number; readonly text: Text; readonly speaker: Text | undefined }
  | { readonly type: 'choose'; readonly options: readonly Text[] }
  | { readonly type: 'chose'; readonly text: Text | undefined }
  | { readonly type: 'log'; readonly event: number; readonly text: string }
  | { readonly type: 'give' | 'take'; readonly item: string; readonly count: number }
  | { readonly type: 'use'; readonly item: string }
  | { readonly type: 'signal' | 'sound' | 'music'; readonly name: string }
  | { readonly type: 'blocked'; readonly target: number; readonly source: number }
  | { readonly type: 'heal'; readonly target: number; readonly amount: number }
  | { readonly type: 'remove'; readonly event: number }
  | { readonly type: 'shake'; readonly ticks: number; readonly strength: number }
  | { readonly type: 'flash'; readonly ticks: number; readonly colour: string }
  | { readonly type: 'plugin'; readonly plugin: string; readonly name: string; readonly data: PlainData }
  | { readonly type: 'open'; readonly screen: EngineScreen }
  | { readonly type: 'save' | 'checkpoint' }
  | { readonly type: 'error'; readonly file: string; readonly line: number; readonly message: string };

export interface Story extends Machine {
  readonly state: StoryState;
  readonly data: StoryData;
  readonly map: string;
  readonly level: StoryLevel;
  readonly battle: Battle;
  /** Tells the interface and the log about something that has happened. */
  readonly cue: (cue: StoryCue) => void;
  /** Whether a button is down, or if `newly` is true, whether it was pressed in this tick. */
  readonly button: (name: string, newly: boolean) => boolean;
  /** Whether a button was let go in this tick. */
  readonly wasReleased: (name: string) => boolean;
  /** How many ticks a button has been down for. */
  readonly heldTicks: (name: string) => number;
  /** The flags from traits.ts, by script index. */
  readonly traits: Uint8Array;
  /** The flags that any of those has. It depends on which maps are in memory, so use it only to skip work. */
  readonly anyTraits: number;
  /** What a `shoot` changes about its bullet. The object is reused, so that the command allocates nothing. */
  readonly bonus: ShotBonus;
  /** The `Entity.kind` of each variant on this map, by its JSON. */
  readonly variantKinds: Map<string, number>;
  /** The scripted steps that an actor blocked in this tick, as [walker's ID, blocker's ID]. */
  blockedSteps: (readonly [number, number])[];
  /** The list of changed tiles, if it has been copied in this tick and so may be changed in place. */
  editedTiles: TileStrip[] | undefined;
  /** The event whose script is running. */
  event: EventState;
  /** The trigger firing that the script is handling. */
  firing: TriggerFiring;
  /** The handler that is running. Undefined between handlers, as when pages are being chosen. */
  run: HandlerRun | undefined;
}

export function scriptOf({ program }: Story, event: EventState): EventScript {
  return program.scripts[event.script]!;
}

/** Whether an event's class is this one, or extends it. */
export function extendsClass(story: Story, event: EventState, name: string): boolean {
  const { className, ancestors } = scriptOf(story, event);
  return name !== '' && (className === name || ancestors.includes(name));
}

export function hasTrait({ traits }: Story, event: EventState, trait: number): boolean {
  return (traits[event.script]! & trait) !== 0;
}

export function eventOf({ state: { hero, events } }: Story, id: number): EventState | undefined {
  return id === HERO_ID ? hero : findById(events, id);
}

/** Returns the entity with this ID if it is on the map and not defeated. */
export function findLiveEntity(story: Story, id: number): Entity | undefined {
  const entity = findEntity(story.battle.state, id);
  return entity && !isDefeated(entity) ? entity : undefined;
}

/** Returns the entity with this ID, even if it is absent, or was just defeated or removed. */
export function findAnyEntity(story: Story, id: number): Entity | undefined {
  // `away` holds an event's entity while it is off the map.
  return findEntity(story.battle.state, id) ?? eventOf(story, id)?.away;
}

/**
 * Returns the entity that attacks. An absent event cannot attack, but a defeated or removed one still can,
 * for example to explode.
 */
export function findAttacker(story: Story, actorId: number): Entity | undefined {
  const event = eventOf(story, actorId);
  // `away` is set while the entity is off the map, and `gone` once it is defeated or removed.
  return event?.away && !event.gone ? undefined : findAnyEntity(story, actorId);
}

/** Makes an event the current one, and points the machine's banks at its variables. */
export function switchToEvent(story: Story, event: EventState, firing: TriggerFiring): void {
  story.event = event;
  story.firing = firing;
  story.properties = event.properties;
  // `keptAs` is the key of the event's vars in the progress, or '' if the event stores them itself.
  story.vars = event.keptAs === '' ? event.vars : story.state.progress.vars[event.keptAs]!;
  story.temps = event.temps;
}
