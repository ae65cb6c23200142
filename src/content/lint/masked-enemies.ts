// A lint check for enemies that the sword cannot hit, because an overlapping event takes the swing.

import { canHurt, isHostile, PLAYER_FACTION } from '../../combat/factions.ts';
import { warning, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import { createProgress } from '../../events/lifecycle.ts';
import { startFrom } from '../../game/enter.ts';
import { overlaps } from '../../world/actor.ts';
import type { Content } from '../content.ts';
import { objectLabel } from '../maps/object-label.ts';

/**
 * In `wolf` melee mode, which imitates WOLF RPG Editor, a swing hits the lowest ID on a cell. Each map is
 * checked in the state that it has when first entered.
 */
export function findMaskedEnemies({ data, maps }: Content): Diagnostic[] {
  if (data.rules.melee.mode !== 'wolf' || data.rules.melee.targets > 1) return [];
  return [...maps].flatMap(([map, { hero, events: placedEvents }]) => {
    const start = { ...hero.spec, map, hp: 0, kills: 0, progress: createProgress(data.program) };
    const { events } = startFrom(data, { tick: 0, playTicks: 0, seed: 1, random: 1 }, start).state.battle;
    const objects = new Map(placedEvents.map(({ spec, source }) => [spec.id, source!.object]));
    // An event that a swing can destroy masks the enemy only briefly, so it is ignored.
    const indestructible = events.filter((event) => event.hp === 0 || !canHurt(PLAYER_FACTION, event));
    return events.filter(isHostile).flatMap(({ id, cellX, cellY, widthCells, heightCells }) => {
      const maskingEvent = indestructible.find(
        (event) => event.id < id && overlaps(event, cellX, cellY, widthCells, heightCells),
      );
      if (maskingEvent === undefined) return [];
      const enemy = objects.get(id)!;
      const message = `${objectLabel(enemy)}: it is masked by ${objectLabel(objects.get(maskingEvent.id)!)}, which shares its cells and has a lower ID, so in "wolf" mode that takes the swing. Move them apart, or cut and paste the other to give it a higher ID.`;
      return [warning(enemy.at, message)];
    });
  });
}
