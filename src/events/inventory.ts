// The hero's inventory: giving, taking, equipping and using items.

import { HERO_ID } from '../world/actor.ts';
import type { Progress } from './state.ts';
import type { Story } from './story.ts';
import { anyEventHandles, broadcastTrigger, createFiring } from './triggers.ts';

export function itemCount({ items }: Progress, item: string): number {
  return items.find(({ name }) => name === item)?.count ?? 0;
}

export function remainingCapacity({ state, data }: Story, item: string): number {
  return (data.items.get(item)?.maxCount ?? 0) - itemCount(state.progress, item);
}

export function isUsable(story: Story, item: string): boolean {
  return anyEventHandles(story, 'use', item);
}

/** Equips a usable item, unless the item button already has an item or a weapon. */
export function autoEquip(story: Story, item: string): void {
  const { progress } = story.state;
  if (progress.equipped === '' && story.battle.heroSpec.weapon < 0 && isUsable(story, item))
    progress.equipped = item;
}

/** Adds items to the inventory. Any beyond the item's maximum are lost. */
export function giveItem(story: Story, item: string, requested: number): void {
  const { progress } = story.state;
  const count = Math.min(requested, remainingCapacity(story, item));
  if (count <= 0) return;
  const stack = progress.items.find(({ name }) => name === item);
  if (stack) stack.count += count;
  else progress.items.push({ name: item, count });
  if (!stack) autoEquip(story, item);
  story.cue({ type: 'give', item, count });
}

/** Removes `count` items and returns true, or removes nothing and returns false if there are too few. */
export function takeItem(story: Story, item: string, count: number): boolean {
  const { progress } = story.state;
  const stack = progress.items.find(({ name }) => name === item);
  if (count === 0) return true;
  if (stack === undefined || stack.count < count) return false;
  stack.count -= count;
  progress.items = progress.items.filter((entry) => entry.count > 0);
  if (stack.count === 0 && progress.equipped === item) progress.equipped = '';
  story.cue({ type: 'take', item, count });
  return true;
}

/** Fires the item's `use` handlers, and returns whether there were any. Consuming the item is up to them. */
export function useItem(story: Story, item: string): boolean {
  if (!isUsable(story, item)) return false;
  story.cue({ type: 'use', item });
  broadcastTrigger(story, createFiring('use', HERO_ID, item));
  return true;
}
