import type { Direction } from '../geometry/directions.ts';
import { middleOf, type Actor } from '../world/actor.ts';
import type { FighterSpec } from './specs.ts';

export const MOTIONS = ['idle', 'run', 'attack', 'hurt', 'defeated'] as const;
export type Motion = (typeof MOTIONS)[number];

/** What an enemy has in mind. */
export interface Mind {
  mode: 'calm' | 'alert' | 'returning';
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

export interface Fighter extends Actor {
  hp: number;
  readonly maxHp: number;
  invincibleTicks: number;
  hurtTicks: number;
  stunTicks: number;
  /** Ticks into a swing or the warning before a shot, from 1; 0 when not attacking. */
  attackTicks: number;
  /** The speed of a knockback under way, or 0; its direction; and the steps that it has yet to start. */
  knockSpeed: number;
  knockX: number;
  knockY: number;
  knockCells: number;
  motion: Motion;
  /** Ticks since the motion began, from 0. */
  motionTicks: number;
  readonly mind: Mind | undefined;
}

function calmMind(): Mind {
  return {
    mode: 'calm',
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

export function createFighter(spec: FighterSpec): Fighter {
  const x = middleOf(spec.cellX, spec.widthCells);
  const y = middleOf(spec.cellY, spec.heightCells);
  return {
    id: spec.id,
    role: spec.role,
    through: spec.through,
    widthCells: spec.widthCells,
    heightCells: spec.heightCells,
    radius: spec.radius,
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
    knockCells: 0,
    motion: 'idle',
    motionTicks: 0,
    mind: spec.enemy && calmMind(),
  };
}

export function isDefeated(fighter: Fighter): boolean {
  return fighter.hp === 0 && fighter.maxHp > 0;
}

/** Readies a fighter for a new tick. */
export function runTimers(fighter: Fighter): void {
  fighter.lastX = fighter.x;
  fighter.lastY = fighter.y;
  if (fighter.invincibleTicks > 0) fighter.invincibleTicks -= 1;
  if (fighter.hurtTicks > 0) fighter.hurtTicks -= 1;
  if (fighter.stunTicks > 0) fighter.stunTicks -= 1;
}
