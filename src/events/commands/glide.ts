import { WAIT } from '../../script/vocabulary.ts';
import { elapsed } from '../declare.ts';
import type { Story } from '../story.ts';

/** Takes some numbers evenly from what they were when the command started to their goals, and waits until they are there. */
export function glide<Key extends string>(
  story: Story,
  target: Record<NoInfer<Key>, number>,
  goals: Record<Key, number>,
  ticks: number,
): typeof WAIT | undefined {
  const done = elapsed(story);
  Object.keys(goals).forEach((name, n) => {
    const key = name as Key;
    const from = (story.memo[n + 1] ??= target[key]);
    target[key] = done >= ticks ? goals[key] : from + Math.trunc(((goals[key] - from) * done) / ticks);
  });
  return done < ticks ? WAIT : undefined;
}
