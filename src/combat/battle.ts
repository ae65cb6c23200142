// Combat's state for one map, and the `Battle` object that joins that state with its data and caches.

import { findById, HERO_ID } from '../world/actor.ts';
import type { Camera } from '../world/camera.ts';
import type { Random } from '../world/random.ts';
import type { World } from '../world/world.ts';
import type { ShotGroups } from './bullets/broad-phase.ts';
import type { Bullets } from './bullets/store.ts';
import type { CueList, PooledCue } from './cue-list.ts';
import type { EnemySpecs } from './enemies/spec-cache.ts';
import type { Entity } from './entity.ts';
import type { Arena, CombatRules, EnemySpec, EntitySpec, HeroSpec } from './specs.ts';
import type { SurvivalState } from './survival/state.ts';
import type { Trace } from './trace.ts';

/** A ring that grows from a point and damages what it passes. */
export interface Shockwave {
  /** The centre, in pixels. */
  readonly x: number;
  readonly y: number;
  /** The radius, in thousandths of a pixel. */
  radius: number;
  /** How much the radius grows in a tick. */
  readonly speed: number;
  /** An index into the rules' bullets. */
  readonly kind: number;
  /** The ID of the entity that fired it. */
  readonly owner: number;
  readonly faction: number;
  readonly damage: number;
  /** The IDs of the entities that it has already hit. */
  readonly struck: number[];
}

/** A position for the hero's centre in side view, in thousandths of a pixel. */
export interface StandingPosition {
  x: number;
  y: number;
}

/** Combat's part of the state. It is created afresh each time the hero enters a map. */
export interface BattleState {
  readonly hero: Entity;
  /** The events, in ID order. A defeated event stays in the list until its animation has played. */
  events: Entity[];
  /** The ID for the next spawned event. It is above every ID on the map, and no ID is used twice. */
  nextId: number;
  readonly bullets: Bullets;
  /** The hitscans (instant shots) that were fired in this tick. */
  readonly hitscans: Bullets;
  shockwaves: Shockwave[];
  readonly camera: Camera;
  readonly random: Random;
  /** How many more ticks an early press of the attack button is remembered for. */
  bufferedTicks: number;
  /** The IDs of the events that the current swing has hit and that count toward its limit of targets. */
  struck: number[];
  /** The IDs of the props that the current swing has hit without counting toward that limit. */
  brushed: number[];
  /** Ticks until each of the rules' weapons can fire again. */
  readonly cooldowns: number[];
  /** The state of the hero's jumping, in side view. */
  readonly jump: {
    /** How many more ticks an early press of the jump button is remembered for. */
    bufferedTicks: number;
    /** How many more ticks the hero can still jump for after leaving the ground. */
    graceTicks: number;
    /** Firm ground that the hero has stood on, latest last. It is undefined until they first stand or fall. */
    safe: StandingPosition[] | undefined;
    /** Whether the hero fell with nowhere to come back to, and hangs in the air until the player moves. */
    hanging?: boolean;
    /** Where the hero entered the map. */
    readonly entry: StandingPosition;
  };
  /** This is undefined except on a survival map. */
  readonly survival: SurvivalState | undefined;
  /** Ticks left of the hit freeze: the brief pause of the whole world after a hit. */
  freezeTicks: number;
  /** How many hostile enemies have been defeated. */
  kills: number;
}

/** Something that happened, for graphics, sound and the log. IDs are event IDs, and the hero's is 0. */
export type CombatCue =
  | { readonly type: 'swing' | 'jump' | 'fell' }
  | { readonly type: 'pickup'; readonly experience: number }
  | { readonly type: 'level'; readonly level: number }
  | { readonly type: 'upgrade'; readonly name: string }
  /** The swing was used up on an event that it cannot hurt. This happens only in `wolf` mode (see melee.ts). */
  | { readonly type: 'masked'; readonly target: number }
  | { readonly type: 'defeated'; readonly target: number }
  /** An enemy noticed its foe, gave up looking for it, or was spawned. */
  | { readonly type: 'seen' | 'lost' | 'spawn'; readonly event: number }
  | PooledCue;

/** What the combat code works with: the state, the read-only data, the caches and somewhere to put cues. */
export interface Battle {
  readonly state: BattleState;
  readonly world: World<Entity>;
  /** The map's settings, such as whether it is in side view. */
  readonly arena: Arena;
  readonly rules: CombatRules;
  /**
   * Whether any event or spawn template is in a faction other than ENEMY_FACTION. If none is, enemies'
   * attacks need not be tested against events.
   */
  readonly hasRivals: boolean;
  readonly heroSpec: HeroSpec;
  /** The specs of the map's events and of the spawn templates, by `Entity.kind`. */
  readonly eventSpecs: ReadonlyMap<number, EntitySpec>;
  readonly enemySpecs: EnemySpecs;
  readonly cue: (cue: CombatCue) => void;
  /** The list that `cue` adds to. */
  readonly cues: CueList<unknown>;
  /** Working memory for moving shots. It is created for the first shot, and kept until the terrain changes. */
  shotGroups: ShotGroups | undefined;
  /** The debugger sets this to collect what the tick probes. */
  trace?: Trace[];
}

/** A melee attack that scans for targets. */
export interface Swing {
  readonly attacker: Entity;
  readonly faction: number;
  readonly reachCells: number;
  readonly damage: number;
  /** The maximum number of targets. */
  readonly targets: number;
  /** The IDs that the swing has hit and that count toward `targets`. */
  readonly struck: number[];
  /** The IDs of the props that it has hit without counting toward `targets`. */
  readonly brushed: number[];
}

/** A hit that has been found but not yet applied. */
export interface Hit {
  readonly target: Entity;
  /** The attacker's ID. */
  readonly source: number;
  readonly damage: number;
  /** The direction of the knockback, in tenths of a degree, or undefined for no knockback. */
  readonly angle: number | undefined;
  /** Whether the hit starts a hit freeze, which pauses the world briefly. */
  readonly freezes: boolean;
  /** For a shot, an index into the rules' bullets. */
  readonly bullet?: number;
}

/**
 * Applies each hit as soon as it is found, so that the search for the next hit sees its effect. The callback
 * must not keep the `Hit`, because the object may be reused.
 */
export type OnHit = (hit: Hit) => void;

export function specOf(battle: Battle, entity: Entity): EntitySpec {
  return entity.id === HERO_ID ? battle.heroSpec : battle.eventSpecs.get(entity.kind)!;
}

/** Returns an enemy's spec. The entity must be an enemy, that is, have a `mind`. */
export function enemySpecOf({ enemySpecs: { list, lowestKind } }: Battle, enemy: Entity): EnemySpec {
  return list[enemy.kind - lowestKind]!;
}

export function findEntity({ hero, events }: BattleState, id: number): Entity | undefined {
  return id === HERO_ID ? hero : findById(events, id);
}
