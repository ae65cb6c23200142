// An entity is an actor with combat state: the hero, an enemy or a prop.

import type { Direction } from '../geometry/directions.ts';
import { extentOf, type HitShape } from '../geometry/shapes.ts';
import { HERO_ID, middleOf, type Actor, type Body } from '../world/actor.ts';
import { CELL_PX, MILLI } from '../world/units.ts';
import { ageAppearance, type Appearance, type Tether } from './appearance.ts';
import type { Leap } from './leap-state.ts';
import { ageModifiers, type Modifier } from './modifiers.ts';
import type { EntitySpec } from './specs.ts';

/** What an entity can be doing, which selects its animation. */
export const MOTIONS = ['idle', 'run', 'attack', 'hurt', 'defeated'] as const;
export type Motion = (typeof MOTIONS)[number];

export function isMotion(clip: string): clip is Motion {
  return MOTIONS.some((motion) => motion === clip);
}

/** The state of an enemy's AI. */
export interface Mind {
  /**
   * An enemy is `calm` until it notices its foe, `alert` while it fights, and `returning` after it gives up.
   */
  mode: 'calm' | 'alert' | 'returning';
  /** Where it was placed or spawned. */
  readonly home: Body;
  /** The ID of the entity that it is fighting. */
  foe: number;
  /** The angle to the foe when the warning before its attack began, in tenths of a degree. */
  aim: number;
  /** Ticks left of standing still in surprise after noticing its foe. */
  noticeTicks: number;
  /** Ticks since an alert enemy last saw its foe. It is 0 while the foe is in sight. */
  lostTicks: number;
  /** Ticks left of waiting before it walks again. */
  restTicks: number;
  /** Steps left before a wandering enemy stops to rest. */
  strollCells: number;
  /** The index of the point on its patrol route that it is walking to. */
  waypoint: number;
  /** Whether another actor stood in its path when it last tried to step. */
  blocked: boolean;
  /** The steps that lead round that actor, last step first. */
  detour: Direction[];
  /** Ticks until it can attack again. */
  reloadTicks: number;
  /** How many of its bullets are in flight. */
  liveShots: number;
}

export interface Entity extends Actor {
  /**
   * The ID of its spec: that of the map object that it was made from, or a negative ID for a spawn template.
   */
  readonly kind: number;
  /** Its side in a fight. See factions.ts. */
  faction: number;
  readonly shape: HitShape;
  /** Its walking speed, in thousandths of a pixel a tick. */
  speed: number;
  /** How much of `speed` comes from modifiers. */
  speedBonus: number;
  /**
   * The value of each of the game's stats, which only scripts read. One that is null or missing has its default.
   * The hero's stats and modifiers are in the progress instead.
   */
  stats: unknown[] | undefined;
  modifiers: Modifier[] | undefined;
  hp: number;
  /** 0 for scenery, which has no HP and cannot be defeated. */
  maxHp: number;
  /** Ticks left in which hits have no effect on it. */
  invincibleTicks: number;
  /** Ticks left of its hurt animation. */
  hurtTicks: number;
  /** Ticks left in which it cannot act, as an enemy cannot after a hit. */
  stunTicks: number;
  /**
   * Ticks since the swing or the warning before an attack began, counted from 1. It is 0 when not attacking.
   */
  attackTicks: number;
  /** The speed of the current knockback, or 0 if there is none. */
  knockSpeed: number;
  /** The direction of the knockback. Each of `knockX` and `knockY` is −1, 0 or 1. */
  knockX: number;
  knockY: number;
  /** The steps left of the knockback, or in side view the ticks left. */
  knockLeft: number;
  /** The downward speed in side view. It is negative while the entity rises. */
  fallSpeed: number;
  /** In side view, the movement that is carried over to the next tick, in thousandths of a pixel. */
  restX: number;
  restY: number;
  /**
   * For a moving platform, the index of the track point that it is heading for, and the ticks left of its
   * pause.
   */
  readonly ride: { waypoint: number; restTicks: number } | undefined;
  /** The name of the clip that it shows: one of MOTIONS, or any other that a script has asked for. */
  motion: string;
  /** Ticks since the motion began, from 0. */
  motionTicks: number;
  /** The state of its AI. Only an enemy has this. */
  readonly mind: Mind | undefined;
  /** The sprite that a script has set for it, or '' for its own. */
  look: string;
  /** A clip that a script makes it show for another `poseTicks` ticks. */
  pose: string;
  poseTicks: number;
  /** The clip that it shows while it attacks. */
  attackClip: string;
  /** Whether it can be hit even though it has no HP, because its active page handles hits. */
  feels: boolean;
  /** While a script moves it, the distance that it may still move in this tick. Otherwise NOT_SCRIPTED. */
  stride: number;
  /** The jump or dash that it is making. */
  leap: Leap | undefined;
  /** Whether its last jump or dash went the whole way. */
  hasLeapArrived: boolean;
  /** Its tint, flash and opacity, and what it carries. */
  appearance: Appearance | undefined;
  /** The chain that is drawn from it. It lasts only on this map. */
  tether?: Tether | undefined;
  /** Whether it holds a ladder. */
  climbing?: boolean;
  /** The radius of the light that it casts on a dark map. */
  lightPx: number;
}

/** The value of `stride` when no script is moving the entity. */
export const NOT_SCRIPTED = -1;

function createMind({ cellX, cellY, widthCells, heightCells, elevation }: EntitySpec): Mind {
  const home = { cellX, cellY, widthCells, heightCells, elevation };
  return {
    mode: 'calm',
    home,
    foe: HERO_ID,
    aim: 0,
    noticeTicks: 0,
    lostTicks: 0,
    restTicks: 0,
    strollCells: 0,
    waypoint: 0,
    blocked: false,
    detour: [],
    reloadTicks: 0,
    liveShots: 0,
  };
}

export function createEntity(spec: EntitySpec, id: number): Entity {
  const { box } = spec;
  const x = box ? box.x * MILLI : middleOf(spec.cellX, spec.widthCells);
  const y = box ? box.y * MILLI : middleOf(spec.cellY, spec.heightCells);
  return {
    id,
    kind: spec.id,
    faction: spec.faction,
    role: spec.role,
    through: spec.through,
    solid: false,
    // A moving platform keeps to its track.
    ...(spec.falls && spec.track.length === 0 && { falls: true }),
    widthCells: spec.widthCells,
    heightCells: spec.heightCells,
    parts: spec.parts,
    widthPx: box?.width ?? spec.widthCells * CELL_PX,
    heightPx: box?.height ?? spec.heightCells * CELL_PX,
    shape: spec.shape,
    extent: extentOf(spec.shape),
    speed: spec.speed,
    speedBonus: 0,
    stats: spec.stats && [...spec.stats],
    modifiers: undefined,
    cellX: spec.cellX,
    cellY: spec.cellY,
    fromX: spec.cellX,
    fromY: spec.cellY,
    stepLeft: 0,
    x,
    y,
    lastX: x,
    lastY: y,
    facing: spec.facing,
    elevation: spec.elevation,
    hp: spec.hp,
    maxHp: spec.hp,
    invincibleTicks: 0,
    hurtTicks: 0,
    stunTicks: 0,
    attackTicks: 0,
    knockSpeed: 0,
    knockX: 0,
    knockY: 0,
    knockLeft: 0,
    fallSpeed: 0,
    restX: 0,
    restY: 0,
    ride: spec.track.length > 0 ? { waypoint: 0, restTicks: 0 } : undefined,
    motion: 'idle',
    motionTicks: 0,
    mind: spec.enemy && createMind(spec),
    look: '',
    pose: 'idle',
    poseTicks: 0,
    attackClip: 'attack',
    feels: false,
    stride: NOT_SCRIPTED,
    leap: undefined,
    hasLeapArrived: false,
    appearance: undefined,
    lightPx: 0,
  };
}

export function isDefeated(entity: Entity): boolean {
  return entity.hp === 0 && entity.maxHp > 0;
}

/** Prepares an entity for a new tick. Invincibility, stun and modifiers count down only while `combatRunning` is true. */
export function runTimers(entity: Entity, combatRunning: boolean): void {
  entity.lastX = entity.x;
  entity.lastY = entity.y;
  entity.stride = NOT_SCRIPTED;
  if (entity.hurtTicks > 0) entity.hurtTicks -= 1;
  if (entity.poseTicks > 0) entity.poseTicks -= 1;
  if (entity.appearance) entity.appearance = ageAppearance(entity.appearance, combatRunning);
  if (!combatRunning) return;
  if (entity.invincibleTicks > 0) entity.invincibleTicks -= 1;
  if (entity.stunTicks > 0) entity.stunTicks -= 1;
  if (entity.modifiers) entity.modifiers = ageModifiers(entity, entity.modifiers);
}
