// Combat's state for one map, and the `Battle` object that joins that state with its data and caches.

import { findById, HERO_ID } from '../world/actor.ts';
import type { Camera, ScreenArea } from '../world/camera.ts';
import type { Random } from '../world/random.ts';
import type { World } from '../world/world.ts';
import type { ShotGroups } from './bullets/broad-phase.ts';
import type { Bullets } from './bullets/store.ts';
import type { CueList, PooledCue } from './cue-list.ts';
import { listEnemySpecs, type EnemySpecs } from './enemies/spec-cache.ts';
import type { Entity } from './entity.ts';
import { ENEMY_FACTION } from './factions.ts';
import type { JumpState } from './side/state.ts';
import type { Arena, BulletSpec, CombatRules, EnemySpec, EntitySpec, HeroSpec, MeleeRules } from './specs.ts';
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
  readonly elevation: number;
  readonly damage: number;
  /** The IDs of the entities that it has already hit. */
  readonly struck: number[];
}

/** A lasting beam. It has no position, because it always runs from its shooter to the first wall. */
export interface Laser extends Pick<Shockwave, 'kind' | 'owner' | 'faction' | 'damage'> {
  /** The direction, in tenths of a degree. */
  angle: number;
  /** How many ticks it has lasted, including its warning. */
  ticks: number;
  /** The ID of the actor that it homes on, or NO_EVENT. */
  target: number;
  /** The actors that it has hit lately, each with the value of `ticks` from which it can be hit again. */
  struck: { readonly id: number; readonly until: number }[];
}

/** Where and why a shot ended. */
export interface ShotEnd extends Pick<Shockwave, 'kind' | 'owner' | 'x' | 'y'> {
  readonly angle: number;
  /** The ID of the actor that stopped it, or NO_EVENT. */
  readonly target: number;
  readonly hitWall: boolean;
}

export type OnShotEnd = (end: ShotEnd) => void;

/** What a melee attack does to the targets that it finds. */
export interface Blow {
  /** The name that scripts read as `hit_attack`. */
  readonly attack: string;
  readonly reachCells: number;
  readonly damage: number;
  /** The maximum number of targets. */
  readonly targets: number;
  /** Whether it hits on every side, instead of along the lanes ahead. */
  readonly isAround: boolean;
  /** Replaces the target's own knockback, unless that is 0. */
  readonly knockbackCells: number | undefined;
}

/** One of the hero's swings: the sword's own, or one that a script describes. */
export type SwordMove = Blow & Pick<MeleeRules, 'startTicks' | 'activeTicks' | 'recoveryTicks'>;

export interface ScriptedSwing extends SwordMove {
  /** Whether its first tick has yet to look for hits. */
  isNew: boolean;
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
  lasers: Laser[];
  readonly camera: Camera;
  readonly random: Random;
  /** How many more ticks an early press of the attack button is remembered for. */
  bufferedTicks: number;
  /** The hero's current swing, if a script has started it. */
  scriptedSwing: ScriptedSwing | undefined;
  /** The IDs of the events that the current swing has hit and that count toward its limit of targets. */
  struck: number[];
  /** The IDs of the props that the current swing has hit without counting toward that limit. */
  brushed: number[];
  /** Ticks until each of the rules' weapons can fire again. */
  readonly cooldowns: number[];
  /** The state of the hero's jumping, in side view. */
  readonly jump: JumpState;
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
  /** The swing was used up on an event that it cannot hurt. This happens only in `wolf` mode (see melee-scan.ts). */
  | { readonly type: 'masked'; readonly target: number }
  | { readonly type: 'defeated'; readonly target: number }
  /** An enemy noticed its foe, gave up looking for it, or was spawned. */
  | { readonly type: 'seen' | 'lost' | 'spawn'; readonly event: number }
  | PooledCue;

/** What the combat code works with: the state, the read-only data, the caches and somewhere to put cues. */
export interface Battle {
  readonly state: BattleState;
  /** The ground level. It is `worlds[0]`. */
  readonly world: World<Entity>;
  /** The terrain and the events of each height level, by elevation. */
  readonly worlds: readonly World<Entity>[];
  /** The map's settings, such as whether it is in side view. */
  readonly arena: Arena;
  readonly rules: CombatRules;
  /**
   * Whether any event or spawn template is in a faction other than ENEMY_FACTION. If none is, enemies'
   * attacks need not be tested against events.
   */
  hasRivals: boolean;
  readonly heroSpec: HeroSpec;
  /** The swing that the attack button starts. */
  readonly sword: SwordMove;
  /** The specs of the map's events and of the spawn templates, by `Entity.kind`. */
  readonly eventSpecs: Map<number, EntitySpec>;
  enemySpecs: EnemySpecs;
  readonly cue: (cue: CombatCue) => void;
  /** The list that `cue` adds to. */
  readonly cues: CueList<unknown>;
  /** Working memory for moving shots. It is created for the first shot, and kept until the terrain changes. */
  shotGroups: ShotGroups | undefined;
  /** The debugger sets this to collect what the tick probes. */
  trace?: Trace[];
}

/** The part of a bullet's spec that decides how it flies and what it hits. */
export type FlightSpec = Omit<BulletSpec, 'name' | 'key' | 'widthPx' | 'warnTicks' | 'intervalTicks'>;

/** The part of a battle that shots need in order to fly and hit. A probe flies its bullet in one of its own. */
export interface ShotContext extends Pick<Battle, 'worlds' | 'hasRivals' | 'shotGroups'> {
  readonly state: Pick<BattleState, 'hero' | 'events' | 'bullets' | 'hitscans' | 'shockwaves'> & {
    readonly camera: ScreenArea;
  };
  readonly rules: Pick<CombatRules, 'pierceOrder'> & { readonly bullets: readonly FlightSpec[] };
  readonly arena: Pick<Arena, 'survival'>;
}

/** A melee attack that scans for targets. */
export interface Swing extends Blow {
  readonly attacker: Entity;
  readonly faction: number;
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
  /** The name that scripts read as `hit_attack`. A shot has none. */
  readonly attack?: string;
  /** Replaces the target's own knockback, unless that is 0. */
  readonly knockbackCells?: number | undefined;
  /** Whether it only takes HP, with no flinch, stun or invincibility, as poison does. */
  readonly isQuiet?: boolean;
  /** Whether it is meant to defeat its target, and so skips the damage formula. */
  readonly isFinal?: boolean;
}

/**
 * Applies each hit as soon as it is found, so that the search for the next hit sees its effect. The callback
 * must not keep the `Hit`, because the object may be reused.
 */
export type OnHit = (hit: Hit) => void;

/** Returns the world of the height level that an entity is on. */
export function worldOf({ worlds }: Battle, { elevation }: Entity): World<Entity> {
  return worlds[elevation]!;
}

/** Makes a spec known to the battle, so that entities of its kind can be added. */
export function addSpec(battle: Battle, spec: EntitySpec): void {
  battle.eventSpecs.set(spec.id, spec);
  battle.enemySpecs = listEnemySpecs([...battle.eventSpecs.values()]);
  battle.hasRivals ||= spec.faction !== ENEMY_FACTION;
}

export function specOf(battle: Battle, entity: Entity): EntitySpec {
  return entity.id === HERO_ID ? battle.heroSpec : battle.eventSpecs.get(entity.kind)!;
}

/** Returns an enemy's spec. The entity must be an enemy, that is, have a `mind`. */
export function enemySpecOf({ enemySpecs: { list, lowestKind } }: Battle, enemy: Entity): EnemySpec {
  return list[enemy.kind - lowestKind]!;
}

export function findEntity(
  { hero, events }: Pick<BattleState, 'hero' | 'events'>,
  id: number,
): Entity | undefined {
  return id === HERO_ID ? hero : findById(events, id);
}
