// Reading or writing one entry of a list costs the same at any length.

import { expect, test } from 'vitest';
import { startGame } from '../../src/game/enter.ts';
import { tick } from '../../src/game/tick.ts';
import { load } from '../support/maps.ts';
import { yardMap } from '../support/scripts.ts';

const PASSES = 1000;

/** Returns the instructions and the least time of a tick that reads and writes entries all over two lists. */
async function measure(length) {
  const script = `
record unit(hp = 1)
global numbers = filled(1, ${length})
global units: list of unit = []
common at(list: list of int, n: int)
  return list[n]
end
on parallel
  if length(units) == 0
    units = filled(unit(), ${length})
  end
  for pass from 1 to ${PASSES}
    let n = pass * 97 % length(numbers)
    numbers[n] = at(numbers, n) + 1
    units[n].hp += numbers[0]
  end
end`;
  const { content, messages } = await load({ 'map.tmx': yardMap([]), 'a.event': script });
  expect(messages).toEqual([]);
  const game = startGame(content.data, 1);
  const times = Array.from({ length: 40 }, () => {
    const start = performance.now();
    tick(game, 0);
    return performance.now() - start;
  });
  const written = game.state.story.progress.globals[0].reduce((sum, number) => sum + number - 1, 0);
  expect(written).toBeGreaterThanOrEqual(39 * PASSES);
  return { instructions: game.story.granted - game.story.budget, ms: Math.min(...times) };
}

test('one entry is read and written as quickly in a list of 100,000 as in one of 100', async () => {
  const [short, long] = [await measure(100), await measure(100_000)];
  expect(short.instructions).toBeGreaterThan(PASSES);
  expect(long.instructions).toBe(short.instructions);
  // A copy or a scan would take a thousand times as long. The least of many times is not changed by a busy machine.
  expect(long.ms / short.ms).toBeLessThan(20);
});
