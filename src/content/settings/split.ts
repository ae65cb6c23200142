// A bullet's `split` key, which is a count, a bullet's name or a group of settings.

import * as z from 'zod/mini';
import { MAX_SHOTS, MAX_TICKS } from '../../combat/properties/limits.ts';
import type { SplitSpec } from '../../combat/specs.ts';
import { group, integer, oneOf, optionalKey, text } from './setting-values.ts';

const DEFAULT_COUNT = 3;

const count = integer(1, MAX_SHOTS);

const splitGroup = group({
  bullet: optionalKey(text, 'The bullet that each piece is. The default is the same bullet.'),
  count: optionalKey(count, `How many pieces there are. The default is ${DEFAULT_COUNT}.`),
  spread: optionalKey(
    integer(0, 3600),
    'The angle between the pieces, in tenths of a degree. By default they fill a circle.',
  ),
  after: optionalKey(integer(1, MAX_TICKS), 'Ticks until it splits.'),
  when: optionalKey(
    oneOf(['end', 'hit', 'wall', 'time']),
    'Which ending splits it. The default is time if "after" is set, and otherwise any end.',
  ),
});

export const splitSchema = optionalKey(
  z.union([count, text, splitGroup], {
    error: `a count from 1 to ${MAX_SHOTS}, a bullet's name, or a group such as { "bullet": "orb", "count": 3, "spread": 300, "after": 40, "when": "end" }, where "when" is "end", "hit", "wall" or "time"`,
  }),
  'The pieces that it breaks into: a count, the name of a bullet, or a group of settings.',
);

/** `findBullet` returns the index of a bullet, or with no name, that of the bullet that splits. */
export function splitSpec(
  written: NonNullable<z.infer<typeof splitSchema>>,
  lifeTicks: number,
  findBullet: (name?: string) => number,
): SplitSpec {
  const split: z.infer<typeof splitGroup> =
    typeof written === 'number'
      ? { count: written }
      : typeof written === 'string'
        ? { bullet: written }
        : written;
  return {
    bullet: findBullet(split.bullet),
    count: split.count ?? DEFAULT_COUNT,
    spread: split.spread,
    afterTicks: Math.min(lifeTicks, split.after ?? lifeTicks),
    when: split.when ?? (split.after === undefined ? 'end' : 'time'),
  };
}
