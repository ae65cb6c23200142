// Applies a hit: damage, the hit freeze, knockback, stun and defeat.

import { removeFromWorld } from '../world/world.ts';
import { enemySpecOf, specOf, worldOf, type Battle, type Hit } from './battle.ts';
import { cueHit } from './cue-list.ts';
import { alertEnemy } from './enemies/alertness.ts';
import type { Entity } from './entity.ts';
import { PLAYER_FACTION } from './factions.ts';
import { startKnockback } from './knockback.ts';
import { restartMotion } from './motion.ts';

function defeat(battle: Battle, target: Entity): void {
  const { state } = battle;
  removeFromWorld(worldOf(battle, target), target);
  battle.cue({ type: 'defeated', target: target.id });
  if (target.role !== 'enemy' || target.faction === PLAYER_FACTION) return;
  state.kills += 1;
  const { experience } = enemySpecOf(battle, target);
  if (experience > 0)
    state.survival?.pickups.push({
      x: target.x,
      y: target.y,
      fallSpeed: 0,
      value: experience,
      elevation: target.elevation,
    });
}

/** Whether a hit would have any effect on its target. */
export function wouldLand({ target, damage }: Hit): boolean {
  // `feels` means that the target has no HP, but has a script that handles hits.
  return damage > 0 && (target.hp > 0 || target.feels) && target.invincibleTicks === 0;
}

/** Applies a hit. Every kind of attack deals its damage through this function. */
export function applyHit(battle: Battle, hit: Hit): void {
  if (!wouldLand(hit)) return;
  const { target, source, damage, angle, freezes } = hit;
  const { state, rules } = battle;
  target.hp = Math.max(0, target.hp - damage);
  cueHit(battle.cues, target.id, source, damage);
  if (hit.isQuiet && target.hp > 0) return;
  const { hurtTicks, knockbackCells } = specOf(battle, target);
  target.hurtTicks = hurtTicks;
  target.attackTicks = 0;
  restartMotion(target);
  if (freezes && target.role !== 'prop') {
    state.freezeTicks = Math.max(
      state.freezeTicks,
      target.hp === 0 ? rules.killFreezeTicks : rules.hitFreezeTicks,
    );
  }

  // An event with no HP is hit only so that its script can react.
  if (target.maxHp === 0) return;
  if (target.hp === 0) return defeat(battle, target);
  if (angle !== undefined && knockbackCells > 0)
    startKnockback(battle, target, angle, hit.knockbackCells ?? knockbackCells);
  if (target.role === 'hero') {
    target.invincibleTicks = rules.invincibleTicks;
  } else {
    target.stunTicks = Math.max(target.stunTicks, rules.stunTicks);
    alertEnemy(battle, target, source);
  }
}
