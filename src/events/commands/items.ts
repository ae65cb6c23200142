// Commands and queries for the hero's inventory.

import { literalText } from '../../script/text.ts';
import { MAX_INT } from '../../script/values.ts';
import { CHANGES_PROGRESS, HOLDS_HERO, WAITS, type Command } from '../../script/vocabulary.ts';
import { checkArgument, command, optional, query, ranged, required } from '../declare.ts';
import { giveItem, isUsable, itemCount, remainingCapacity, takeItem } from '../inventory.ts';
import { useItemAndWait } from '../menus/use-item.ts';

const ITEM = required('item', 'item');
const COUNT = optional('count', 'int', 1);
const MOVED_COUNT = ranged(COUNT, 0, MAX_INT);

export const ITEM_COMMANDS: readonly Command[] = [
  command(
    'give',
    {
      effects: CHANGES_PROGRESS,
      help: "Gives items to the hero, up to the limit that the item's `most` sets.",
      takes: [ITEM, MOVED_COUNT],
    },
    (story, item, count) => giveItem(story, item, checkArgument(MOVED_COUNT, count)),
  ),
  command(
    'take',
    {
      effects: CHANGES_PROGRESS,
      help: 'Takes `count` of an item from the hero, and returns true. If the hero has too few, it takes nothing and returns false.',
      takes: [ITEM, MOVED_COUNT],
      returns: 'bool',
    },
    (story, item, count) => takeItem(story, item, checkArgument(MOVED_COUNT, count)),
  ),
  command(
    'equip',
    {
      effects: CHANGES_PROGRESS,
      help: 'Puts an item that the hero has on the item button. `none` clears the button.',
      takes: [ITEM],
    },
    ({ state }, item) => {
      if (item === '' || itemCount(state.progress, item) > 0) state.progress.equipped = item;
    },
  ),
  command(
    'use_item',
    {
      effects: WAITS | HOLDS_HERO | CHANGES_PROGRESS,
      help: "Runs the item's `on use` handlers, and waits while they show messages or hold the hero. Returns false if the hero has none of the item, or it is not usable.",
      takes: [ITEM],
      returns: 'bool',
    },
    useItemAndWait,
  ),
  query(
    'is_usable',
    { help: 'Whether an `on use` handler would answer the item here.', takes: [ITEM], returns: 'bool' },
    isUsable,
  ),
  query(
    'description',
    { help: "The item's `text` in game.json.", takes: [ITEM], returns: 'text' },
    ({ data }, item) => data.items.get(item)?.text ?? literalText(''),
  ),
  query(
    'has',
    { help: 'Whether the hero has at least `count` of the item.', takes: [ITEM, COUNT], returns: 'bool' },
    ({ state }, item, count) => itemCount(state.progress, item) >= count,
  ),
  query(
    'item_count',
    { help: 'How many of the item the hero has.', takes: [ITEM], returns: 'int' },
    ({ state }, item) => itemCount(state.progress, item),
  ),
  query(
    'has_room',
    { help: 'Whether the hero can carry `count` more of the item.', takes: [ITEM, COUNT], returns: 'bool' },
    (story, item, count) => remainingCapacity(story, item) >= count,
  ),
  query(
    'items',
    {
      help: 'The items that the hero has, in the order in which they were first received.',
      returns: 'list of item',
    },
    ({ state }) => state.progress.items.map(({ name }) => name),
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
