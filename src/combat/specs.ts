// The playable data that combat reads and never changes. Speeds are thousandths of a pixel a tick.

import type { Facing } from '../geometry/directions.ts';
import type { Body } from '../world/actor.ts';
import type { Sight } from '../world/vision.ts';

/** An actor as the author placed it. */
export interface FighterSpec extends Body {
  readonly id: number;
  readonly name: string;
  readonly facing: Facing;
  readonly role: 'hero' | 'enemy' | 'prop';
  readonly through: boolean;
  readonly radius: number;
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

export interface HeroSpec extends FighterSpec {
  readonly reachCells: number;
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
  readonly warnTicks: number;
  readonly reloadTicks: number;
}

export interface BulletSpec {
  readonly name: string;
  readonly speed: number;
  readonly radius: number;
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

export interface CombatRules {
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
