import { HERO_ID } from '../world/actor.ts';
import type { Progress } from './state.ts';
import type { Story } from './story.ts';
import { anyoneAnswers, broadcast, occasionOf } from './triggers.ts';

export function countOf({ items }: Progress, item: string): number {
  return items.find(({ name }) => name === item)?.count ?? 0;
}

export function roomFor({ state, data }: Story, item: string): number {
  return (data.items.get(item)?.most ?? 0) - countOf(state.progress, item);
}

export function isUsable(story: Story, item: string): boolean {
  return anyoneAnswers(story, 'use', item);
}

/** The first usable item goes on the item button, unless a weapon is there. */
export function takeInHand(story: Story, item: string): void {
  const { progress } = story.state;
  if (progress.equipped === '' && story.battle.heroSpec.weapon < 0 && isUsable(story, item))
    progress.equipped = item;
}

/** What does not fit is lost. */
export function giveItem(story: Story, item: string, wanted: number): void {
  const { progress } = story.state;
  const count = Math.min(wanted, roomFor(story, item));
  if (count <= 0) return;
  const held = progress.items.find(({ name }) => name === item);
  if (held) held.count += count;
  else progress.items.push({ name: item, count });
  if (!held) takeInHand(story, item);
  story.cue({ type: 'give', item, count });
}

/** Takes all that is asked or nothing, and says which. */
export function takeItem(story: Story, item: string, count: number): boolean {
  const { progress } = story.state;
  const held = progress.items.find(({ name }) => name === item);
  if (count === 0) return true;
  if (held === undefined || held.count < count) return false;
  held.count -= count;
  progress.items = progress.items.filter((one) => one.count > 0);
  if (held.count === 0 && progress.equipped === item) progress.equipped = '';
  story.cue({ type: 'take', item, count });
  return true;
}

/** Says whether anything answers. It is for the handler to take the item, if it is used up. */
export function useItem(story: Story, item: string): boolean {
  if (!isUsable(story, item)) return false;
  story.cue({ type: 'use', item });
  broadcast(story, occasionOf('use', HERO_ID, item));
  return true;
}
