// Speed, gravity and knockback in side view. Fractions of a pixel carry over from tick to tick.

import { canShift, moveByPixels } from '../../world/pixels.ts';
import { MILLI } from '../../world/units.ts';
import type { Battle } from '../battle.ts';
import type { Entity } from '../entity.ts';

/** Says whether the way was clear. */
export function moveSideways({ world }: Battle, fighter: Entity, speed: number): boolean {
  const total = speed === 0 ? 0 : fighter.restX + speed;
  const pixels = (total / MILLI) | 0;
  const clear = moveByPixels(world, fighter, pixels, 0);
  fighter.restX = clear ? total - pixels * MILLI : 0;
  return clear;
}

export function moveUpright({ world }: Battle, fighter: Entity, speed: number, dropping: boolean): boolean {
  const total = speed === 0 ? 0 : fighter.restY + speed;
  const pixels = (total / MILLI) | 0;
  const clear = moveByPixels(world, fighter, 0, pixels, dropping);
  fighter.restY = clear ? total - pixels * MILLI : 0;
  return clear;
}

export function isGrounded({ world }: Battle, fighter: Entity): boolean {
  return fighter.fallSpeed >= 0 && !canShift(world, fighter, 0, 1);
}

export function fall(battle: Battle, fighter: Entity): void {
  const { gravity, mostFallSpeed } = battle.rules.side;
  fighter.fallSpeed = isGrounded(battle, fighter) ? 0 : Math.min(mostFallSpeed, fighter.fallSpeed + gravity);
  if (!moveUpright(battle, fighter, fighter.fallSpeed, false)) fighter.fallSpeed = 0;
}

/** Carries on a knockback, and says whether that took this tick's move. */
export function slideBack(battle: Battle, fighter: Entity): boolean {
  if (fighter.knockSpeed === 0) return false;
  const clear = moveSideways(battle, fighter, fighter.knockX * fighter.knockSpeed);
  if (--fighter.knockLeft === 0 || !clear) fighter.knockSpeed = fighter.knockLeft = 0;
  return true;
}
