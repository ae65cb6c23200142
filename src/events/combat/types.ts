// The script types for stats, attacks, modifiers and the ways that enemies behave.

import { SPEED } from '../../combat/modifiers.ts';
import { ENEMY_PROPERTIES } from '../../combat/properties/enemy.ts';
import { ANY_NAME, closedNames, namedType } from '../../script/name-types.ts';
import type { Variable } from '../../script/program.ts';
import { foldName } from '../../script/source.ts';
import { formatValue } from '../../script/text.ts';
import { DECIMAL, INT } from '../../script/types.ts';
import type { NameLookup, TypeDefinition } from '../../script/vocabulary.ts';

/** A class may hold such a name as text, as in `move: text = "wander"`. */
const FROM_TEXT: Partial<TypeDefinition> = {
  isReplaceable: true,
  from: { text: (_, text) => foldName(formatValue(text)) },
};

/** These names are everyday words, so they get their type only where it is expected. */
function choicesOf({ choices }: { readonly choices: readonly string[] }): NameLookup {
  return { ...closedNames(() => choices), open: true };
}

export function createCombatTypes(stats: () => readonly Variable[]): TypeDefinition[] {
  const { move, onSight } = ENEMY_PROPERTIES;
  return [
    namedType(
      'stat',
      'a stat',
      '`speed`, or a [stat](combat.md#stats) that is a number.',
      {
        ...closedNames(
          () => [
            SPEED,
            ...stats().flatMap(({ name, type }) => (type === INT || type === DECIMAL ? name : [])),
          ],
          'Only "speed" and a stat that is a number can be modified. Declare one as in: stat attack = 1',
        ),
        // So that `speed` alone is not taken for this name where a number is meant.
        open: true,
      },
      { isReplaceable: true, usageHint: 'Say whose it is, as in: self.speed = 2' },
    ),
    namedType('attack', 'the name of an attack', 'Any name.', ANY_NAME, { isReplaceable: true }),
    namedType('modifier', 'the name of a modifier', 'Any name.', ANY_NAME, { isReplaceable: true }),
    namedType(
      'movement',
      'a way of moving',
      `An enemy's \`move\`: ${move.choices.join(', ')}.`,
      choicesOf(move),
      { ...FROM_TEXT, blank: 'still', optional: false },
    ),
    namedType(
      'reaction',
      'a reaction',
      `An enemy's \`onSight\`: ${onSight.choices.join(', ')}.`,
      choicesOf(onSight),
      { ...FROM_TEXT, blank: 'none' },
    ),
    namedType('faction', 'a faction', 'Any name, such as `player` or `enemy`.', ANY_NAME, {
      ...FROM_TEXT,
      blank: 'enemy',
      optional: false,
    }),
  ];
}
