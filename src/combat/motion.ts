// Works out which motion, and so which animation, each entity shows.

import { isDefeated, type Entity } from './entity.ts';

function motionOf(entity: Entity): string {
  if (isDefeated(entity)) return 'defeated';
  if (entity.hurtTicks > 0) return 'hurt';
  if (entity.poseTicks > 0) return entity.pose;
  if (entity.attackTicks > 0) return entity.attackClip;
  return entity.x === entity.lastX && entity.y === entity.lastY ? 'idle' : 'run';
}

/**
 * Restarts the animation: `motionTicks` will be 0 at the end of this tick, even if the motion stays the same.
 */
export function restartMotion(entity: Entity): void {
  entity.motionTicks = -1;
}

export function updateMotion(entity: Entity): void {
  const motion = motionOf(entity);
  entity.motionTicks = motion === entity.motion ? entity.motionTicks + 1 : 0;
  entity.motion = motion;
}
