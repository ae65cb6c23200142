// Builds the debugger's lines about an actor's stats and modifiers.

import type { Entity } from '../../combat/entity.ts';
import { UNTIL_REMOVED, type Modifier } from '../../combat/modifiers.ts';
import { modifierOwner, statsOf } from '../../events/combat/stats.ts';
import type { Game } from '../../game/game.ts';
import { DECIMAL_SCALE } from '../../script/values.ts';
import { variableLines } from './value-lines.ts';

function signed(value: number): string {
  return value < 0 ? String(value) : `+${value}`;
}

function describeModifier({ stat, name, amount, percent, ticks }: Modifier): string {
  const parts = [
    name && `${name}:`,
    stat,
    amount && signed(amount / DECIMAL_SCALE),
    percent && `${signed(percent)}%`,
  ];
  return `${parts.filter(Boolean).join(' ')}, ${ticks === UNTIL_REMOVED ? 'until removed' : `${ticks} more ticks`}`;
}

/** Returns no section that would be empty. */
export function statSections(game: Game, actor: Entity): (readonly [string, string[]])[] {
  const { modifiers = [] } = modifierOwner(game.story, actor);
  const sections = [
    ['Stats', variableLines(game, game.data.program.stats, statsOf(game.story, actor))],
    ['Modifiers', modifiers.map(describeModifier)],
  ] as const;
  return sections.filter(([, lines]) => lines.length > 0);
}
