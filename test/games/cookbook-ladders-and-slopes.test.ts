// Plays the cookbook's job 49.

import { expect, test } from 'vitest';
import { linesOfScript, startRecipeGame } from '../support/recipes.ts';

const NAME = '49-ladders-and-slopes';

test('49: with no script and no jump, the hero crosses the hill and climbs the cliff', async () => {
  const session = await startRecipeGame(NAME);
  const walkTo = (x) => {
    for (let n = 0; n < 400 && session.now.player.x < x; n++) session.play('right');
    return session.now.player.y;
  };
  expect([walkTo(152), walkTo(260)]).toEqual([136, 184]);
  expect(session.play('up*100').now.player).toMatchObject({ x: 264, y: 104 });
  walkTo(310);
  expect(session.play('up*60 right*15').now.player.y).toBe(56);
  expect([session.entries('jump'), linesOfScript(NAME)]).toEqual([[], 0]);
});
