// Plays the cookbook's jobs about bullets and lasers.

import { expect, test } from 'vitest';
import { bulletsOf } from '../support/rooms.ts';
import { linesOfScript, startRecipeGame } from '../support/recipes.ts';

test.each([
  ['45-shots', 4],
  ['46-laser', 6],
  ['47-reflect', 6],
])('%s takes at most %i lines', (name, most) => {
  expect(linesOfScript(name)).toBeLessThanOrEqual(most);
});

test('45: shots curve, bounce and split, and one fired away from the enemies homes on the nearest', async () => {
  const room = await startRecipeGame('45-shots');
  const anglesByName = {};
  room.play('up+item');
  for (let tick = 0; tick < 240; tick++)
    for (const { kind, angle } of bulletsOf(room.play('wait').game.state.battle))
      (anglesByName[room.game.data.rules.bullets[kind].name] ??= new Set()).add(angle);
  expect(anglesByName.curl.size).toBeGreaterThan(100);
  expect(anglesByName.ball.size).toBeGreaterThan(1);
  expect(anglesByName.orb.size).toBe(5);
  expect(room.entries('hit')).toContainEqual(expect.objectContaining({ source: 0, target: 2 }));
});

test('46: the laser warns, then sweeps over a hero in the open, but not one behind a pillar', async () => {
  const open = await startRecipeGame('46-laser');
  expect(open.play('wait*40').now.lasers).toMatchObject([{ warning: true, angle: 1320 }]);
  expect(open.play('wait*170').now.player.hp).toBe(5);
  const hidden = await startRecipeGame('46-laser');
  expect(hidden.walk('up', 2).walk('right', 3).play('wait*400').now.player.hp).toBe(6);
});

test('47: a swing sends a shot back to its turret, and without one the hero is hit', async () => {
  const idle = await startRecipeGame('47-reflect');
  expect(idle.play('wait*200').entries('hit')[0]).toMatchObject({ target: 0 });
  const room = await startRecipeGame('47-reflect');
  const isNear = ({ x }) => x < room.now.player.x + 30;
  for (let tick = 0; tick < 200 && !room.now.bullets.some(isNear); tick++) room.play('wait');
  expect(room.play('attack wait*60').entries('hit')).toMatchObject([
    { source: 0, target: 3 },
    { source: 0, target: 2 },
  ]);
});
