// Queries that take a list or a text. A text counts as the characters that it reads as in the game's own language.

import { copyInScript } from '../../script/lists.ts';
import { verbatimText } from '../../script/text.ts';
import { isList, MAX_INT, type Text, type Value } from '../../script/values.ts';
import { ENTRY, LIST_OR_TEXT, type Command } from '../../script/vocabulary.ts';
import { checkArgument, optional, query, ranged, required } from '../declare.ts';
import type { Story } from '../story.ts';
import { indexOfEntry } from './lists.ts';

const SEQUENCE = required('of', LIST_OR_TEXT);
const VALUE = required('value', ENTRY);
const START = ranged(required('start', 'int'), 0, MAX_INT);
const COUNT = ranged(optional('count', 'int', MAX_INT), 0, MAX_INT);

/** Returns a text's characters. A character is a Unicode code point. */
export function charactersOf(story: Story, text: Text): string[] {
  story.budget -= text.size >> 2;
  return Array.from(story.program.readText(text));
}

function find(story: Story, sequence: readonly Value[] | Text, value: Value): number {
  if (isList(sequence)) return indexOfEntry(story, sequence, value);
  const { readText } = story.program;
  const whole = readText(sequence);
  const offset = whole.indexOf(readText(value));
  story.budget -= sequence.size >> 2;
  return offset < 0 ? -1 : Array.from(whole.slice(0, offset)).length;
}

export const SEQUENCE_QUERIES: readonly Command[] = [
  query(
    'length',
    {
      help: 'The number of entries in a list, or of characters in a text.',
      takes: [SEQUENCE],
      returns: 'int',
    },
    (story, sequence) => (isList(sequence) ? sequence : charactersOf(story, sequence)).length,
  ),
  query(
    'contains',
    {
      help: 'Whether a list has the value as an entry, or a text has it as a part.',
      takes: [SEQUENCE, VALUE],
      returns: 'bool',
    },
    (story, sequence, value) => find(story, sequence, value) >= 0,
  ),
  query(
    'find',
    {
      help: 'The index at which the value first comes in a list or a text, or −1 if it is not there.',
      takes: [SEQUENCE, VALUE],
      returns: 'int',
    },
    find,
  ),
  query(
    'slice',
    {
      help: 'The part of a list or a text that begins at the index `start`. It has at most `count` entries or characters.',
      takes: [SEQUENCE, START, COUNT],
      returns: LIST_OR_TEXT,
    },
    (story, sequence, start, count) => {
      const end = checkArgument(START, start) + checkArgument(COUNT, count);
      return isList(sequence)
        ? (copyInScript(story, sequence.slice(start, end)) as readonly Value[])
        : verbatimText(charactersOf(story, sequence).slice(start, end).join(''));
    },
  ),
];
