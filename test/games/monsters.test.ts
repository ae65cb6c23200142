// Plays the cookbook's monsters from a spreadsheet.

import { expect, test } from 'vitest';
import { linesOfScript, startRecipeGame } from '../support/recipes.ts';

test('each monster has the HP and the speed of its row', async () => {
  const game = (await startRecipeGame('25-monsters')).play('wait');
  const { events } = game.game.state.battle;
  expect(events.map(({ hp, maxHp, speed }) => [hp, maxHp, speed])).toEqual([
    [1, 1, 250],
    [2, 2, 1250],
    [5, 5, 500],
  ]);
  expect(game.play('right*16 attack wait*20').entries('defeated')).toMatchObject([{ target: 2 }]);
  expect(linesOfScript('25-monsters')).toBeLessThanOrEqual(8);
});
