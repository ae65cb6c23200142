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
      help: 'Gives the hero an item, up to the `most` that they can carry.',
      takes: [ITEM, COUNT],
    },
    (story, item, count) => giveItem(story, item, within(count, 0, LARGEST_INT, 'The count')),
  ),
  command(
    'take',
    {
      effects: KEEPS,
      help: 'Takes that many, or none if the hero has too few, and gives whether it did.',
      takes: [ITEM, COUNT],
      returns: 'bool',
    },
    (story, item, count) => takeItem(story, item, within(count, 0, LARGEST_INT, 'The count')),
  ),
  command(
    'equip',
    {
      effects: KEEPS,
      help: 'Puts an item that the hero has on the item button. `none` takes it off.',
      takes: [ITEM],
    },
    ({ state }, item) => {
      if (item === '' || countOf(state.progress, item) > 0) state.progress.equipped = item;
    },
  ),
  query(
    'has',
    { help: 'Whether the hero has at least that many.', takes: [ITEM, COUNT], returns: 'bool' },
    ({ state }, item, count) => countOf(state.progress, item) >= count,
  ),
  query('item_count', { help: 'How many the hero has.', takes: [ITEM], returns: 'int' }, ({ state }, item) =>
    countOf(state.progress, item),
  ),
  query(
    'has_room',
    { help: 'Whether the hero can carry that many more.', takes: [ITEM, COUNT], returns: 'bool' },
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
