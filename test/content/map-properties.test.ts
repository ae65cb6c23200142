// Tests the warnings for typos in a map's own properties.
import { expect, test } from 'vitest';
import { load, properties } from '../support/maps.ts';
import { yardMap } from '../support/scripts.ts';

test("a map's mistyped property gets a warning, and one for another tool gets none", async () => {
  const values = { metre: true, veiw: 'side', water: 3, author: 'me' };
  const { messages } = await load({ 'map.tmx': yardMap([], [properties(values)]) });
  expect(messages).toEqual([
    expect.stringMatching(/^map.tmx:\d+: .*"metre" .* Did you mean "meter"\?$/),
    expect.stringMatching(/^map.tmx:\d+: .*"veiw" .* Did you mean "view"\?$/),
  ]);
});
