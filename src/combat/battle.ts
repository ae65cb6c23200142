import { findById, HERO_ID } from '../world/actor.ts';
import type { Camera } from '../world/camera.ts';
import type { Random } from '../world/random.ts';
import type { World } from '../world/world.ts';
import type { Flights } from './bullets/broad-phase.ts';
import type { Bullets } from './bullets/store.ts';
import type { CueList, FleetingCue } from './cue-list.ts';
import type { EnemySpecs } from './enemies/spec-cache.ts';
import type { Entity } from './entity.ts';
import type { Arena, CombatRules, EnemySpec, EntitySpec, HeroSpec } from './specs.ts';
import type { SurvivalState } from './survival/state.ts';
import type { Trace } from './trace.ts';

export interface Shockwave {
  /** Its centre in pixels. */
  readonly x: number;
  readonly y: number;
  /** In thousandths of a pixel. */
  radius: number;
  readonly kind: number;
  readonly owner: number;
  readonly faction: number;
  readonly damage: number;
  readonly struck: number[];
}

/** In thousandths of a pixel. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** Everything that changes on one map. */
export interface BattleState {
  readonly hero: Entity;
  /** In ID order. A defeated event stays until its clip has played. */
  events: Entity[];
  /** For the next event to be spawned: above the map's own, and never used twice. */
  nextId: number;
  readonly bullets: Bullets;
  /** Those fired in this tick. */
  readonly hitscans: Bullets;
  shockwaves: Shockwave[];
  readonly camera: Camera;
  readonly random: Random;
  /** Ticks left for which an early press of attack still counts. */
  bufferedTicks: number;
  /** The events that the present swing has used itself up on. */
  struck: number[];
  /** The props that it has hit besides. */
  brushed: number[];
  /** Ticks until each of the rules' weapons can fire again. */
  readonly cooldowns: number[];
  /** In side view: how long a press still counts, how long a jump is still allowed, the last firm ground, and where the hero came in. */
  readonly jump: { bufferedTicks: number; graceTicks: number; safe: Spot | undefined; readonly entry: Spot };
  readonly survival: SurvivalState | undefined;
  freezeTicks: number;
  kills: number;
}

/** Something that happened, for the picture, the sound and the log. IDs are event IDs; the hero's is 0. */
export type CombatCue =
  | { readonly type: 'swing' | 'jump' | 'fell' }
  | { readonly type: 'pickup'; readonly experience: number }
  | { readonly type: 'level'; readonly level: number }
  | { readonly type: 'upgrade'; readonly name: string }
  /** In `wolf` mode, scenery took the swing. */
  | { readonly type: 'masked'; readonly target: number }
  | { readonly type: 'defeated'; readonly target: number }
  | { readonly type: 'seen' | 'lost' | 'spawn'; readonly event: number }
  | FleetingCue;

/** What the rules of combat work with: the state, the data behind it and somewhere to put cues. */
export interface Battle {
  readonly state: BattleState;
  readonly world: World<Entity>;
  readonly arena: Arena;
  readonly rules: CombatRules;
  /** Some enemy may be of another faction than the usual one. */
  readonly hasRivals: boolean;
  readonly heroSpec: HeroSpec;
  readonly eventSpecs: ReadonlyMap<number, EntitySpec>;
  readonly enemySpecs: EnemySpecs;
  readonly cue: (cue: CombatCue) => void;
  /** What `cue` adds to. */
  readonly cues: CueList<unknown>;
  /** Made for the first shot, and kept until the ground changes. */
  flights: Flights | undefined;
  /** The debugger sets this to be told what is probed. */
  trace?: Trace[];
}

/** A hit that has been found and not yet applied. */
export interface Hit {
  readonly target: Entity;
  readonly source: number;
  readonly damage: number;
  /** The way that it pushes, if it does. */
  readonly angle: number | undefined;
  readonly freezes: boolean;
  /** For a shot, an index into the rules' bullets. */
  readonly bullet?: number;
}

/** Takes each hit as it is found, so that the next search sees what it did. It must not keep the object. */
export type OnHit = (hit: Hit) => void;

export function specOf(battle: Battle, fighter: Entity): EntitySpec {
  return fighter.id === HERO_ID ? battle.heroSpec : battle.eventSpecs.get(fighter.kind)!;
}

/** For a fighter that has a mind. */
export function enemySpecOf({ enemySpecs: { list, lowestKind } }: Battle, enemy: Entity): EnemySpec {
  return list[enemy.kind - lowestKind]!;
}

export function findEntity({ hero, events }: BattleState, id: number): Entity | undefined {
  return id === HERO_ID ? hero : findById(events, id);
}
