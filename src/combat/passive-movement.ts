// Moves that finish by themselves: a step or a knockback that nobody is steering.

import { travel } from '../world/steps.ts';
import type { Battle } from './battle.ts';
import { FREE, isDefeated, type Entity } from './entity.ts';
import { flyBack } from './knockback.ts';
import { fall, slideBack } from './side/motion.ts';

function coast(battle: Battle, fighter: Entity): void {
  if (isDefeated(fighter)) return;
  if (battle.arena.side) slideBack(battle, fighter);
  else if (!flyBack(battle, fighter) && fighter.stride === FREE) travel(battle.world, fighter, fighter.speed);
}

export function coastProps(battle: Battle): void {
  for (const event of battle.state.events) if (event.role === 'prop') coast(battle, event);
}

/** While fighting is stopped, the hero comes to rest, and enemies stay as they are unless they are being thrown. */
export function comeToRest(battle: Battle): void {
  const { state } = battle;
  const { hero } = state;
  hero.attackTicks = state.bufferedTicks = state.jump.bufferedTicks = 0;
  coast(battle, hero);
  if (battle.arena.side) fall(battle, hero);
  for (const event of state.events) if (event.role === 'prop' || event.knockSpeed > 0) coast(battle, event);
}
