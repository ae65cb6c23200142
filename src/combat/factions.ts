// Factions decide who can hurt whom.

import type { Entity } from './entity.ts';

/** The faction of the hero and their allies. */
export const PLAYER_FACTION = 0;
/** The default faction of enemies. */
export const ENEMY_FACTION = 1;

/**
 * Whether a faction's attacks hurt a target. They hurt other factions, but only the player's faction can hit
 * props, such as grass and pots.
 */
export function canHurt(faction: number, target: Entity): boolean {
  // `feels` means that the target has no HP, but has a script that handles hits.
  return (
    (target.hp > 0 || target.feels) &&
    (target.role === 'prop' ? faction === PLAYER_FACTION : faction !== target.faction)
  );
}

/** Whether an event is a living enemy that is not the hero's ally. */
export function isHostile(event: Entity): boolean {
  return event.role === 'enemy' && event.hp > 0 && event.faction !== PLAYER_FACTION;
}
