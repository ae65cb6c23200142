import type { Direction } from '../geometry/directions.ts';
import { extentOf, type HitShape } from '../geometry/shapes.ts';
import { HERO_ID, middleOf, type Actor, type Body } from '../world/actor.ts';
import { CELL_PX, MILLI } from '../world/units.ts';
import type { EntitySpec } from './specs.ts';

export const MOTIONS = ['idle', 'run', 'attack', 'hurt', 'defeated'] as const;
export type Motion = (typeof MOTIONS)[number];

/** What an enemy has in mind. */
export interface Mind {
  mode: 'calm' | 'alert' | 'returning';
  /** Where it was placed or spawned. */
  readonly home: Body;
  /** The ID of whom it fights, and the angle to them when its warning began. */
  foe: number;
  aim: number;
  /** Ticks left of standing surprised. */
  noticeTicks: number;
  /** Ticks since an alert enemy last saw the hero; 0 while it does. */
  lostTicks: number;
  /** Ticks left of standing about. */
  restTicks: number;
  /** Steps left of a wanderer's stroll. */
  strollCells: number;
  waypoint: number;
  /** Another actor stood in its path when it last tried to step. */
  blocked: boolean;
  /** Steps to take round that actor, last first. */
  detour: Direction[];
  reloadTicks: number;
  liveShots: number;
}

export interface Entity extends Actor {
  /** The ID of the object that it was made from, or below zero the class that a script spawned it from. */
  readonly kind: number;
  readonly faction: number;
  readonly shape: HitShape;
  speed: number;
  hp: number;
  maxHp: number;
  invincibleTicks: number;
  hurtTicks: number;
  stunTicks: number;
  /** Ticks into a swing or the warning before a shot, from 1; 0 when not attacking. */
  attackTicks: number;
  /** The speed of a knockback under way, or 0; its direction; and its steps to come, or in side view its ticks. */
  knockSpeed: number;
  knockX: number;
  knockY: number;
  knockLeft: number;
  /** In side view: the speed downward, and the fractions of a pixel that are carried over. */
  fallSpeed: number;
  restX: number;
  restY: number;
  /** A moving platform's place on its track. */
  readonly ride: { waypoint: number; restTicks: number } | undefined;
  motion: Motion;
  /** Ticks since the motion began, from 0. */
  motionTicks: number;
  readonly mind: Mind | undefined;
  /** The sprite that a script has given it, or '' for its own. */
  look: string;
  /** A motion that a script has it show, and for how much longer. */
  pose: Motion;
  poseTicks: number;
  /** It has no HP, but its page answers hits. */
  feels: boolean;
  /** What is left of this tick's move while a script leads it, and otherwise FREE. */
  stride: number;
  /** How far it lights a dark map, in pixels. */
  lightPx: number;
}

export const FREE = -1;

function calmMind({ cellX, cellY, widthCells, heightCells }: Body): Mind {
  return {
    mode: 'calm',
    home: { cellX, cellY, widthCells, heightCells },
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
    widthCells: spec.widthCells,
    heightCells: spec.heightCells,
    widthPx: box?.width ?? spec.widthCells * CELL_PX,
    heightPx: box?.height ?? spec.heightCells * CELL_PX,
    shape: spec.shape,
    extent: extentOf(spec.shape),
    speed: spec.speed,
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
    mind: spec.enemy && calmMind(spec),
    look: '',
    pose: 'idle',
    poseTicks: 0,
    feels: false,
    stride: FREE,
    lightPx: 0,
  };
}

export function isDefeated(fighter: Entity): boolean {
  return fighter.hp === 0 && fighter.maxHp > 0;
}

/** Readies a fighter for a new tick. Being safe or stunned does not wear off while there is no `fighting`. */
export function runTimers(fighter: Entity, fighting: boolean): void {
  fighter.lastX = fighter.x;
  fighter.lastY = fighter.y;
  fighter.stride = FREE;
  if (fighter.hurtTicks > 0) fighter.hurtTicks -= 1;
  if (fighter.poseTicks > 0) fighter.poseTicks -= 1;
  if (!fighting) return;
  if (fighter.invincibleTicks > 0) fighter.invincibleTicks -= 1;
  if (fighter.stunTicks > 0) fighter.stunTicks -= 1;
}
