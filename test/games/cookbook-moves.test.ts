// Plays the cookbook's jobs about rolling, throwing pots and the hookshot.

import { expect, test } from 'vitest';
import { linesOfScript, startRecipeGame } from '../support/recipes.ts';

const heroOf = (room) => room.game.state.battle.hero;

test.each([
  ['41-roll', 8],
  ['50-pots', 15],
  ['51-hookshot', 15],
])('%s takes at most %i lines', (name, most) => {
  expect(linesOfScript(name)).toBeLessThanOrEqual(most);
});

test('41: a roll takes 18 ticks and 40 pixels, and is invincible for the first 12', async () => {
  const room = await startRecipeGame('41-roll');
  const ticks = Array.from({ length: 20 }, (_, n) => ({ ...heroOf(room.play(n === 0 ? 'roll' : 'wait')) }));
  expect(ticks.filter(({ x, lastX }) => x > lastX)).toHaveLength(18);
  expect(ticks.filter(({ motion }) => motion === 'roll')).toHaveLength(18);
  expect(ticks.findIndex(({ invincibleTicks }) => invincibleTicks === 0)).toBe(12);
  expect(room.now.player.x).toBe(56 + 40);
});

test.each([
  ['roll', 6],
  ['wait', 5],
])('41: meeting an arrow with "%s" leaves %i HP', async (input, hp) => {
  const room = await startRecipeGame('41-roll');
  for (let n = 0; n < 300 && !room.now.bullets.some(({ x }) => x < 90); n++) room.play('wait');
  expect(room.play(`${input} wait*25`).now.player.hp).toBe(hp);
});

test('50: a pot is lifted, carried, and thrown over water, where it breaks on an enemy', async () => {
  const room = await startRecipeGame('50-pots');
  room.walk('right', 1).play('attack+confirm wait*20').walk('right', 3);
  expect([heroOf(room).appearance, room.event('near')]).toEqual([{ carried: 'pot' }, undefined]);
  room.play('attack+confirm wait*30');
  expect(heroOf(room).appearance).toBeUndefined();
  expect([room.now.kills, room.entries('defeated').length]).toEqual([1, 2]);
});

test('51: the hook pulls the hero over water to a post and back, and a miss does not', async () => {
  const room = await startRecipeGame('51-hookshot');
  room.press(3).play('item wait*40');
  expect(room.now.player).toMatchObject({ x: 56, y: 72 });
  room.walk('right', 1).play('item wait*5');
  expect(heroOf(room).tether).toBeDefined();
  expect(room.play('wait*60').now.player).toMatchObject({ x: 152, y: 72 });
  expect(heroOf(room).tether).toBeUndefined();
  room.walk('down', 1).play('left item wait*60');
  expect(room.now.player).toMatchObject({ x: 72, y: 88 });
});
