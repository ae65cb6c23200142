// Commands for companions.

import { CHANGES_PROGRESS, REARRANGES, type Command } from '../../script/vocabulary.ts';
import { command, query, WHO } from '../declare.ts';
import { findLiveEntity } from '../story.ts';
import { dismiss, join, MAX_COMPANIONS } from './members.ts';
import { findCompanion } from './queries.ts';

export const PARTY_COMMANDS: readonly Command[] = [
  command(
    'join_party',
    {
      help: `Makes an event or an enemy a [companion](companions.md), who follows the hero from map to map. There can be ${MAX_COMPANIONS}.`,
      takes: [WHO],
      effects: CHANGES_PROGRESS | REARRANGES,
    },
    (story, actorId) => {
      const actor = findLiveEntity(story, actorId);
      if (actor) join(story, actor);
    },
  ),
  command(
    'dismiss',
    {
      help: 'Takes a companion out of the party. It stays where it is until the hero leaves the map.',
      takes: [WHO],
      effects: CHANGES_PROGRESS,
    },
    (story, actorId) => dismiss(story, actorId),
  ),
  query(
    'is_companion',
    { help: 'Whether the actor is in the party.', takes: [WHO], returns: 'bool' },
    (story, actorId) => findCompanion(story, actorId) !== undefined,
  ),
  query(
    'companions',
    {
      help: 'The companions who are on the map and not defeated, in the order that they walk in.',
      returns: 'actors',
    },
    (story) => (story.state.progress.party ?? []).flatMap(({ id }) => findLiveEntity(story, id)?.id ?? []),
  ),
];
