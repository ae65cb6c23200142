import { removeFromWorld } from '../world/world.ts';
import { alertEnemy } from './alertness.ts';
import { specOf, type Battle, type Hit } from './battle.ts';
import { startKnockback } from './knockback.ts';
import { restartMotion } from './motion.ts';

/** The one path for damage: every kind of attack ends here. */
export function applyHit(battle: Battle, { target, source, damage, angle }: Hit): void {
  if (damage === 0 || target.hp === 0 || target.invincibleTicks > 0) return;
  const { state, rules } = battle;
  target.hp = Math.max(0, target.hp - damage);
  target.hurtTicks = specOf(battle, target).hurtTicks;
  target.attackTicks = 0;
  restartMotion(target);
  battle.cue({ type: 'hit', target: target.id, source, damage });
  if (target.role !== 'prop') {
    state.freezeTicks = Math.max(
      state.freezeTicks,
      target.hp === 0 ? rules.killFreezeTicks : rules.hitFreezeTicks,
    );
  }

  if (target.hp === 0) {
    removeFromWorld(battle.world, target);
    if (target.role === 'enemy') state.kills += 1;
    battle.cue({ type: 'defeated', target: target.id });
    return;
  }
  startKnockback(battle, target, angle);
  if (target.role === 'hero') {
    target.invincibleTicks = rules.invincibleTicks;
  } else {
    target.stunTicks = rules.stunTicks;
    alertEnemy(battle, target);
  }
}
