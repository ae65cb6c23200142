// The playable data that combat reads and never changes. Speeds are thousandths of a pixel a tick.

import type { Facing } from '../geometry/directions.ts';
import type { HitShape } from '../geometry/shapes.ts';
import type { Body } from '../world/actor.ts';
import type { Sight } from '../world/vision.ts';
import type { SurvivalPlan, SurvivalRules, WeaponSpec } from './survival/state.ts';

export const MAX_HP = 999_999;

interface Pixel {
  readonly x: number;
  readonly y: number;
}

/** An actor as the author placed it. */
export interface EntitySpec extends Body {
  readonly id: number;
  readonly name: string;
  readonly facing: Facing;
  readonly role: 'hero' | 'enemy' | 'prop';
  readonly through: boolean;
  readonly shape: HitShape;
  readonly faction: number;
  /** In side view, an event's exact centre and size in pixels, and the centres that it visits in turn. */
  readonly box: (Pixel & { readonly width: number; readonly height: number }) | undefined;
  readonly track: readonly Pixel[];
  /** 0 for scenery, which cannot be hit. */
  readonly hp: number;
  readonly speed: number;
  readonly knockbackCells: number;
  /** The lengths of its hurt and defeated clips. */
  readonly hurtTicks: number;
  readonly defeatedTicks: number;
  /** Whether it is back, once defeated, when the hero enters the map again. */
  readonly respawn: boolean;
  readonly enemy: EnemySpec | undefined;
}

export interface HeroSpec extends EntitySpec {
  readonly reachCells: number;
  /** An index into the rules' weapons, or −1. */
  readonly weapon: number;
}

export const MOVES = ['still', 'wander', 'patrol', 'chase'] as const;
export const REACTIONS = ['chase', 'shoot', 'none'] as const;

export interface EnemySpec extends Sight {
  readonly move: (typeof MOVES)[number];
  /** The places that a patrol visits, round and round. With none, it paces to and fro. */
  readonly route: readonly Body[];
  readonly onSight: (typeof REACTIONS)[number];
  readonly contactDamage: number;
  /** An index into the rules' bullets. */
  readonly bullet: number;
  /** How many of its bullets may fly at once; 0 for no limit. */
  readonly shotLimit: number;
  /** Shots in a fan, and the angle between them. */
  readonly count: number;
  readonly spread: number;
  readonly keepAwayCells: number;
  /** Of its blow; 0 if it has none. */
  readonly reachCells: number;
  readonly flies: boolean;
  readonly experience: number;
  readonly warnTicks: number;
  readonly reloadTicks: number;
}

export interface BulletSpec {
  readonly name: string;
  /** The name as a script has it, folded. */
  readonly key: string;
  readonly type: 'bullet' | 'hitscan' | 'shockwave';
  readonly speed: number;
  readonly shape: HitShape;
  /** How a point meets a box. When not given, it is lenient against the hero and exact against others. */
  readonly edges: 'exact' | 'lenient' | undefined;
  /** Of a hitscan or a shockwave. */
  readonly rangePx: number;
  readonly damage: number;
  readonly pierce: number;
  readonly lifeTicks: number;
}

export interface MeleeRules {
  readonly mode: 'fair' | 'wolf';
  readonly damage: number;
  readonly targets: number;
  readonly startTicks: number;
  readonly activeTicks: number;
  readonly recoveryTicks: number;
  /** How long a press that comes too early is remembered. */
  readonly bufferTicks: number;
  /** Tile tags that end a lane as a wall does. */
  readonly stopTags: readonly number[];
}

export interface SideRules {
  /** Speed gained in a tick. */
  readonly gravity: number;
  readonly mostFallSpeed: number;
  readonly jumpSpeed: number;
  /** What is left of a jump's speed once the button is let go. */
  readonly shortJumpSpeed: number;
  /** How long after leaving a ledge, and how long before landing, a press still jumps. */
  readonly graceTicks: number;
  readonly bufferTicks: number;
  readonly fallDamage: number;
}

/** What kind of place a map is. */
export interface Arena {
  readonly side: boolean;
  readonly rooms: readonly Body[];
  readonly survival: SurvivalPlan | undefined;
}

export interface CombatRules {
  readonly side: SideRules;
  readonly survival: SurvivalRules;
  readonly weapons: readonly WeaponSpec[];
  readonly pierceOrder: 'nearest' | 'id';
  /** Of any shot, with every upgrade taken. */
  readonly mostPierce: number;
  readonly melee: MeleeRules;
  readonly bullets: readonly BulletSpec[];
  readonly invincibleTicks: number;
  readonly stunTicks: number;
  readonly knockbackTicks: number;
  readonly hitFreezeTicks: number;
  readonly killFreezeTicks: number;
  /** How long an enemy stands still on seeing the hero, and how long it hunts without sight. */
  readonly noticeTicks: number;
  readonly giveUpTicks: number;
}
