// Commands and queries for the hero's inventory.

import { LARGEST_INT } from '../../script/values.ts';
import { KEEPS, type Command } from '../../script/vocabulary.ts';
import { command, optional, query, required, within } from '../declare.ts';
import { countOf, giveItem, roomFor, takeItem } from '../inventory.ts';

const ITEM = required('item', 'item');
const COUNT = optional('count', 'int', 1);

export const ITEM_COMMANDS: readonly Command[] = [
  command(
    'give',
    {
      effects: KEEPS,
      help: "Gives items to the hero, up to the limit that the item's `most` sets.",
      takes: [ITEM, COUNT],
    },
    (story, item, count) => giveItem(story, item, within(count, 0, LARGEST_INT, 'The count')),
  ),
  command(
    'take',
    {
      effects: KEEPS,
      help: 'Takes `count` of an item from the hero, and gives true. If the hero has too few, it takes nothing and gives false.',
      takes: [ITEM, COUNT],
      returns: 'bool',
    },
    (story, item, count) => takeItem(story, item, within(count, 0, LARGEST_INT, 'The count')),
  ),
  command(
    'equip',
    {
      effects: KEEPS,
      help: 'Puts an item that the hero has on the item button. `none` clears the button.',
      takes: [ITEM],
    },
    ({ state }, item) => {
      if (item === '' || countOf(state.progress, item) > 0) state.progress.equipped = item;
    },
  ),
  query(
    'has',
    { help: 'Whether the hero has at least `count` of the item.', takes: [ITEM, COUNT], returns: 'bool' },
    ({ state }, item, count) => countOf(state.progress, item) >= count,
  ),
  query(
    'item_count',
    { help: 'How many of the item the hero has.', takes: [ITEM], returns: 'int' },
    ({ state }, item) => countOf(state.progress, item),
  ),
  query(
    'has_room',
    { help: 'Whether the hero can carry `count` more of the item.', takes: [ITEM, COUNT], returns: 'bool' },
    (story, item, count) => roomFor(story, item) >= count,
  ),
  query(
    'equipped',
    { help: 'The item on the item button, or `none`.', returns: 'item' },
    ({ state }) => state.progress.equipped,
  ),
  query(
    'icon',
    { help: "The item's sprite, or `none`.", takes: [ITEM], returns: 'sprite' },
    ({ data }, item) => data.items.get(item)?.sprite ?? '',
  ),
];
