import { WAIT } from '../../script/program.ts';
import { countElapsedTicks } from '../declare.ts';
import type { Story } from '../story.ts';

/** The memo holds the elapsed ticks first, and each field's starting value from this index on. */
const FIRST_START_VALUE = 1;

/**
 * Moves fields of `target` linearly from their starting values to `goals` over a number of ticks. A command
 * calls it once per tick, and it returns WAIT until the goals are reached.
 */
export function tween<Key extends string>(
  story: Story,
  target: Record<NoInfer<Key>, number>,
  goals: Record<Key, number>,
  ticks: number,
): typeof WAIT | undefined {
  const elapsedTicks = countElapsedTicks(story);
  Object.keys(goals).forEach((name, index) => {
    const key = name as Key;
    const from = (story.memo[FIRST_START_VALUE + index] ??= target[key]);
    target[key] =
      elapsedTicks >= ticks ? goals[key] : from + Math.trunc(((goals[key] - from) * elapsedTicks) / ticks);
  });
  return elapsedTicks < ticks ? WAIT : undefined;
}
