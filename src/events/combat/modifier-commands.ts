// Commands that add and remove modifiers: changes to speed and stats that stack and wear off.

import { keepModifiers, UNTIL_REMOVED, type Modifier } from '../../combat/modifiers.ts';
import { MAX_TICKS } from '../../combat/properties/limits.ts';
import { ScriptError } from '../../script/values.ts';
import { CHANGES_PROGRESS, type Command } from '../../script/vocabulary.ts';
import { checkArgument, command, optional, optionalOrNull, query, ranged, required } from '../declare.ts';
import { findAnyEntity, type Story } from '../story.ts';
import { modifierOwner } from './stats.ts';

const MAX_MODIFIERS = 256;
const ACTOR = required('who', 'actor');
const PERCENT = ranged(optional('percent', 'int', 0), -100, 10_000);
const TICKS = ranged(optionalOrNull('ticks', 'int'), 0, MAX_TICKS, 'The count of ticks');

function modify(
  story: Story,
  id: number,
  stat: string,
  by: number,
  percent: number,
  ticks: number | null,
  name: string,
): void {
  const actor = findAnyEntity(story, id);
  if (actor === undefined || stat === '') return;
  const modifier: Modifier = {
    stat,
    name,
    amount: by,
    percent: checkArgument(PERCENT, percent),
    ticks: ticks === null ? UNTIL_REMOVED : checkArgument(TICKS, ticks),
  };
  const owner = modifierOwner(story, actor);
  const others = (owner.modifiers ?? []).filter(
    (other) => name === '' || other.name !== name || other.stat !== stat,
  );
  if (others.length >= MAX_MODIFIERS)
    throw new ScriptError(
      `This actor has ${MAX_MODIFIERS} modifiers already, which is the limit. Give this one a "name", so that it replaces the last.`,
    );
  story.budget -= others.length;
  owner.modifiers = keepModifiers(actor, [...others, modifier], (kept) => kept.ticks !== 0);
}

/** Removes the hero's modifiers that would wear off, as a game over does. */
export function dropTimedModifiers(progress: Story['state']['progress']): void {
  const lasting = progress.modifiers?.filter(({ ticks }) => ticks === UNTIL_REMOVED);
  progress.modifiers = lasting?.length ? lasting : undefined;
}

export const MODIFIER_COMMANDS: readonly Command[] = [
  command(
    'modify',
    {
      help: "Adds `by` and then `percent` to an actor's stat or `speed`, for a number of ticks of combat or else until it is removed. [Modifiers](combat.md#modifiers) stack, except that one replaces another with the same `name` and stat.",
      takes: [
        ACTOR,
        required('stat', 'stat'),
        optional('by', 'decimal', 0),
        PERCENT,
        TICKS,
        optional('name', 'modifier', ''),
      ],
      effects: CHANGES_PROGRESS,
    },
    modify,
  ),
  command(
    'remove_modifier',
    {
      help: "Removes an actor's modifiers with this name. With no name, it removes all that would wear off.",
      takes: [ACTOR, optionalOrNull('name', 'modifier')],
      effects: CHANGES_PROGRESS,
    },
    (story, id, name) => {
      const actor = findAnyEntity(story, id);
      const owner = actor && modifierOwner(story, actor);
      const isKept = (modifier: Modifier): boolean =>
        name === null ? modifier.ticks === UNTIL_REMOVED : modifier.name !== name;
      if (owner?.modifiers) owner.modifiers = keepModifiers(actor!, owner.modifiers, isKept);
    },
  ),
  query(
    'has_modifier',
    {
      help: 'Whether the actor has a modifier with this name.',
      takes: [ACTOR, required('name', 'modifier')],
      returns: 'bool',
    },
    (story, id, name) => {
      const actor = findAnyEntity(story, id);
      return (
        (actor && modifierOwner(story, actor).modifiers?.some((modifier) => modifier.name === name)) ?? false
      );
    },
  ),
];
