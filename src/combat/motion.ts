import { isDefeated, type Entity, type Motion } from './entity.ts';

function motionOf(fighter: Entity): Motion {
  if (isDefeated(fighter)) return 'defeated';
  if (fighter.hurtTicks > 0) return 'hurt';
  if (fighter.poseTicks > 0) return fighter.pose;
  if (fighter.attackTicks > 0) return 'attack';
  return fighter.x === fighter.lastX && fighter.y === fighter.lastY ? 'idle' : 'run';
}

/** Makes the clock read 0 at the end of this tick, even if the motion stays the same. */
export function restartMotion(fighter: Entity): void {
  fighter.motionTicks = -1;
}

export function updateMotion(fighter: Entity): void {
  const motion = motionOf(fighter);
  fighter.motionTicks = motion === fighter.motion ? fighter.motionTicks + 1 : 0;
  fighter.motion = motion;
}
