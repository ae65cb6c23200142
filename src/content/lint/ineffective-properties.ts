// Warns of enemy properties that are valid one by one, but have no effect or the wrong effect together.

import { PLAYER_FACTION } from '../../combat/factions.ts';
import type { EntitySpec } from '../../combat/specs.ts';
import { warning, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import { foldName } from '../../script/source.ts';
import type { PropertyReader } from '../properties.ts';

export function warnOfIneffectiveProperties(
  label: string,
  properties: PropertyReader,
  spec: EntitySpec,
  diagnostics: Diagnostic[],
): void {
  const { onSight, reachCells, keepAwayCells, count, sightCells } = spec.enemy!;
  const warn = (name: string, message: string): void => {
    diagnostics.push(warning(properties.find(name)!.at, `${label}: ${message}`));
  };
  if (onSight !== 'shoot') {
    if (keepAwayCells > 0)
      warn('keepAway', '"keepAway" does nothing, since it does not shoot. Give it a "bullet".');
    if (count > 1) warn('count', '"count" does nothing, since it does not shoot. Give it a "bullet".');
  } else if (reachCells > 0) {
    warn('reach', '"reach" does nothing, since it shoots. Take away one of the two.');
  }
  if (spec.faction === PLAYER_FACTION && sightCells > 0 && onSight === 'chase' && reachCells === 0) {
    warn(
      'faction',
      'an ally\'s touch hurts nobody, so it will chase enemies to no end. Give it a "reach" or a "bullet".',
    );
  }
  const faction = properties.find('faction');
  if (
    /^(ally|allies|friend|friendly|hero)$/.test(faction?.type === 'string' ? foldName(faction.value) : '')
  ) {
    warn('faction', 'every faction but "player" is hostile to the hero. Use "player" for an ally.');
  }
}
