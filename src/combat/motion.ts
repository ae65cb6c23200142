// Works out which motion, and so which animation, each entity shows.

import { isDefeated, type Entity } from './entity.ts';

export function isStill({ x, y, lastX, lastY }: Entity): boolean {
  return x === lastX && y === lastY;
}

function motionOf(entity: Entity): string {
  if (isDefeated(entity)) return 'defeated';
  if (entity.hurtTicks > 0) return 'hurt';
  if (entity.poseTicks > 0) return entity.pose;
  if (entity.attackTicks > 0) return entity.attackClip;
  if (entity.climbing) return 'climb';
  return isStill(entity) ? 'idle' : 'run';
}

/**
 * Restarts the animation: `motionTicks` will be 0 at the end of this tick, even if the motion stays the same.
 */
export function restartMotion(entity: Entity): void {
  entity.motionTicks = -1;
}

export function updateMotion(entity: Entity): void {
  const motion = motionOf(entity);
  // A climber's clip stands still while the climber does.
  const isPaused = entity.climbing && motion === 'climb' && isStill(entity) && entity.motionTicks >= 0;
  entity.motionTicks = motion === entity.motion ? entity.motionTicks + (isPaused ? 0 : 1) : 0;
  entity.motion = motion;
}
