// What the scripts work with: the state, the data behind it, and the thread whose turn it is.

import { findEntity, type Battle } from '../combat/battle.ts';
import type { Bonus } from '../combat/bullets/shooting.ts';
import { isDefeated, type Entity } from '../combat/entity.ts';
import type { EntitySpec } from '../combat/specs.ts';
import type { EventScript, Machine, Program } from '../script/program.ts';
import type { Text, Value } from '../script/values.ts';
import { findById, HERO_ID, type Body } from '../world/actor.ts';
import type { Terrain } from '../world/terrain.ts';
import type { EventState, Run, Scenery, StoryState, TriggerFiring } from './state.ts';

export interface ItemSpec {
  readonly name: string;
  readonly label: Text;
  readonly text: Text;
  /** A sprite's folded name, or ''. */
  readonly sprite: string;
  readonly most: number;
}

/** An object that has a script, or a class that has one. */
export interface Scripted {
  readonly script: number;
  readonly properties: readonly Value[];
  /** The object, for messages. */
  readonly label: string;
  readonly file: string;
  readonly line: number;
}

/** How a map's tiles make its terrain. */
export interface Ground {
  /** The folded names of its layers and groups, and whether each is a tile layer. */
  readonly layers: ReadonlyMap<string, boolean>;
  /** The gid of a tile, by its ID in a tileset. With no name, that is the map's first. */
  readonly gidOf: (tileset: string, id: number) => number | undefined;
  /** Works the terrain out again: all of it, or round one tile. */
  readonly repaint: (
    terrain: Terrain,
    scenery: Scenery,
    tile?: { readonly x: number; readonly y: number },
  ) => void;
}

export interface StoryLevel {
  readonly terrain: Terrain;
  readonly hero: Body;
  /** By object ID. */
  readonly scripted: ReadonlyMap<number, Scripted>;
  /** The spot of each named object, by folded name. */
  readonly places: ReadonlyMap<string, number>;
  readonly ground: Ground;
}

export interface StoryData {
  readonly program: Program;
  /** These two are by folded name. A template is the body of a spawned event. */
  readonly items: ReadonlyMap<string, ItemSpec>;
  readonly spawnTemplates: ReadonlyMap<string, EntitySpec>;
  readonly levels: ReadonlyMap<string, StoryLevel>;
  /** The true path of a map, by each spelling that a script uses. */
  readonly mapPaths: ReadonlyMap<string, string>;
}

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
  | { readonly type: 'save' | 'checkpoint' }
  | { readonly type: 'error'; readonly file: string; readonly line: number; readonly message: string };

export interface Story extends Machine {
  readonly state: StoryState;
  readonly data: StoryData;
  readonly map: string;
  readonly level: StoryLevel;
  readonly battle: Battle;
  readonly cue: (cue: StoryCue) => void;
  /** Whether a button is down in this tick, or with `newly`, went down in it. */
  readonly button: (name: string, newly: boolean) => boolean;
  /** By script. */
  readonly traits: Uint8Array;
  /** Each `shoot` fills this in afresh, so that it makes no garbage. */
  readonly bonus: Bonus;
  /** The blocked steps of this tick: who walked, and into whom. */
  presses: (readonly [number, number])[];
  /** Whose script is running, and what it answers. A page's condition has no run. */
  event: EventState;
  occasion: TriggerFiring;
  run: Run | undefined;
}

export function scriptOf({ program }: Story, event: EventState): EventScript {
  return program.scripts[event.script]!;
}

export function hasTrait({ traits }: Story, event: EventState, trait: number): boolean {
  return (traits[event.script]! & trait) !== 0;
}

export function eventOf({ state: { hero, events } }: Story, id: number): EventState | undefined {
  return id === HERO_ID ? hero : findById(events, id);
}

/** An actor that is on the map and not defeated. */
export function present(story: Story, id: number): Entity | undefined {
  const fighter = findEntity(story.battle.state, id);
  return fighter && !isDefeated(fighter) ? fighter : undefined;
}

/** An actor's body, even if it is absent or has just gone. */
export function bodyOf(story: Story, id: number): Entity | undefined {
  return findEntity(story.battle.state, id) ?? eventOf(story, id)?.away;
}

/** Points the machine at an event's variables. */
export function turnTo(story: Story, event: EventState, occasion: TriggerFiring): void {
  story.event = event;
  story.occasion = occasion;
  story.properties = event.properties;
  story.vars = event.keptAs === '' ? event.vars : story.state.progress.vars[event.keptAs]!;
  story.temps = event.temps;
}
