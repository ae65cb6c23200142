import type { Entity } from './entity.ts';

/** The hero's faction, and that of enemies who are given no other. */
export const PLAYER_FACTION = 0;
export const ENEMY_FACTION = 1;

/** Attacks hurt those of other factions. Only the hero's side breaks grass and pots. */
export function canHurt(faction: number, target: Entity): boolean {
  return (
    (target.hp > 0 || target.feels) &&
    (target.role === 'prop' ? faction === PLAYER_FACTION : faction !== target.faction)
  );
}

export function isHostile(event: Entity): boolean {
  return event.role === 'enemy' && event.hp > 0 && event.faction !== PLAYER_FACTION;
}
