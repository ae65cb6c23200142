// Plays the cookbook's job about height levels.

import { expect, test } from 'vitest';
import { linesOfScript, startRecipeGame } from '../support/recipes.ts';

test('48: the path leads under the bridge unseen, and the stairs lead onto it', async () => {
  expect(linesOfScript('48-bridge')).toBe(0);
  const room = await startRecipeGame('48-bridge');
  room.walk('up', 6).play('attack wait*200');
  expect([room.now.player.y, room.entries('seen'), room.entries('hit')]).toEqual([56, [], []]);
  room.walk('down', 8).walk('left', 7).walk('up', 8).walk('right', 7).play('wait*200');
  expect(room.now.player.elevation).toBe(1);
  expect(room.entries('hit')).toContainEqual(expect.objectContaining({ source: 4, target: 0 }));
});
