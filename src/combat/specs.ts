// Specs and rules: the data that the loader makes, and that combat reads and never changes.
// Speeds are in thousandths of a pixel a tick.

import type { Facing } from '../geometry/directions.ts';
import type { HitShape } from '../geometry/shapes.ts';
import type { Body } from '../world/actor.ts';
import type { BULLET_KEYS, BulletKind } from './properties/bullet.ts';
import type { SpecFields } from './properties/declaration.ts';
import type { ENEMY_PROPERTIES } from './properties/enemy.ts';
import type { SurvivalPlan, SurvivalRules, WeaponSpec } from './survival/state.ts';

interface Pixel {
  readonly x: number;
  readonly y: number;
}

/** An actor as the author placed it. */
export interface EntitySpec extends Body {
  readonly id: number;
  readonly name: string;
  readonly facing: Facing;
  /** The height level that it starts on. */
  readonly elevation: number;
  readonly role: 'hero' | 'enemy' | 'prop';
  /** Whether other actors can walk through it. */
  readonly through: boolean;
  readonly shape: HitShape;
  readonly faction: number;
  /** In side view, an event's exact centre and size in pixels. */
  readonly box: (Pixel & { readonly width: number; readonly height: number }) | undefined;
  /** In side view, the points that a moving platform's centre visits in turn. */
  readonly track: readonly Pixel[];
  /** Whether it is a prop that falls in side view. */
  readonly falls?: boolean;
  /** 0 for scenery, which cannot be hit. */
  readonly hp: number;
  readonly speed: number;
  /** How far a hit pushes it. */
  readonly knockbackCells: number;
  /** The lengths of its hurt and defeated animations. */
  readonly hurtTicks: number;
  readonly defeatedTicks: number;
  /** Whether it comes back after a defeat, when the hero enters the map again. */
  readonly respawn: boolean;
  /** The first value of each stat that its properties set, as in `Entity.stats`. */
  readonly stats: readonly unknown[] | undefined;
  /** Only an enemy has this. */
  readonly enemy: EnemySpec | undefined;
}

export interface HeroSpec extends EntitySpec {
  /** How far the sword reaches. */
  readonly reachCells: number;
  /** An index into the rules' weapons, or −1 for none. */
  readonly weapon: number;
}

/** How an enemy behaves. Most of its fields are declared, with their help, in properties/enemy.ts. */
export interface EnemySpec extends SpecFields<typeof ENEMY_PROPERTIES> {
  /** The places that a patrol visits in a loop. With none, it paces between walls. */
  readonly route: readonly Body[];
  /** An index into the rules' bullets. */
  readonly bullet: number;
}

/** One kind of shot. The rest of its fields are declared, with their help, in properties/bullet.ts. */
export interface BulletSpec extends SpecFields<typeof BULLET_KEYS> {
  readonly name: string;
  /** The case-folded name, which is how scripts refer to it. */
  readonly key: string;
  readonly type: BulletKind;
  readonly shape: HitShape;
  /** How far a hitscan, a shockwave or a laser reaches. */
  readonly rangePx: number;
  readonly lifeTicks: number;
  /** The speed at which `acceleration` stops. */
  readonly finalSpeed: number;
  /** Whether it is a bullet whose velocity changes in each tick. */
  readonly isSteered: boolean;
  readonly split: SplitSpec | undefined;
}

/** How a shot breaks into pieces. */
export interface SplitSpec {
  /** An index into the rules' bullets. */
  readonly bullet: number;
  readonly count: number;
  /** The angle between the pieces, or undefined if they fill a circle. */
  readonly spread: number | undefined;
  /** Replaces the life of a bullet that has yet to split. */
  readonly afterTicks: number;
  readonly when: 'end' | 'hit' | 'wall' | 'time';
}

export interface MeleeRules {
  /** Which events a swing can find. melee-scan.ts and docs/rules.md describe the two modes. */
  readonly mode: 'fair' | 'wolf';
  /** Whether the attack button swings, until a script says otherwise. */
  readonly hasSword: boolean;
  readonly damage: number;
  /** How many events one swing can hit. */
  readonly targets: number;
  /** The three phases of a swing: before it can hit, while it can, and until the hero can act again. */
  readonly startTicks: number;
  readonly activeTicks: number;
  readonly recoveryTicks: number;
  /** How long a press that comes too early is remembered. */
  readonly bufferTicks: number;
  /** Tile tags that end a lane as a wall does. */
  readonly stopTags: readonly number[];
}

export interface SideRules {
  /** The downward speed that is gained in each tick. */
  readonly gravity: number;
  readonly maxFallSpeed: number;
  readonly jumpSpeed: number;
  /** Releasing the button cuts the upward speed to this. */
  readonly shortJumpSpeed: number;
  /** How long after leaving a ledge the hero can still jump (coyote time). */
  readonly graceTicks: number;
  /** How long before landing a press of jump is remembered. */
  readonly bufferTicks: number;
  /** The HP that the hero loses by falling off the map. */
  readonly fallDamage: number;
}

/** The settings of one map that affect combat. */
export interface Arena {
  /** Whether the map is in side view, with gravity. */
  readonly side: boolean;
  /** The areas that the camera shows one at a time. */
  readonly rooms: readonly Body[];
  /** Only a survival map has this. */
  readonly survival: SurvivalPlan | undefined;
}

export interface CombatRules {
  /** The physics of side view. */
  readonly side: SideRules;
  readonly survival: SurvivalRules;
  readonly weapons: readonly WeaponSpec[];
  /** Which target a shot hits first, when several are in its way in one tick. */
  readonly pierceOrder: 'nearest' | 'id';
  /** The highest pierce that any shot can have, with every upgrade taken. A piece's parent's target counts too. */
  readonly maxPierce: number;
  readonly melee: MeleeRules;
  readonly bullets: readonly BulletSpec[];
  /** How long the hero cannot be hurt after a hit. */
  readonly invincibleTicks: number;
  /** How long an enemy cannot act after a hit. */
  readonly stunTicks: number;
  /** How long a knockback takes. */
  readonly knockbackTicks: number;
  /** The length of the hit freeze, in which the whole world pauses, after a hit and after a defeat. */
  readonly hitFreezeTicks: number;
  readonly killFreezeTicks: number;
  /** How long an enemy stands still on seeing the hero, and how long it hunts without sight. */
  readonly noticeTicks: number;
  readonly giveUpTicks: number;
}
