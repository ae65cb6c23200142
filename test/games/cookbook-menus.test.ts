// Plays the cookbook's recipes that are made of menus.

import { expect, test } from 'vitest';
import { linesOfScript, startRecipeGame } from '../support/recipes.ts';

test.each([
  ['26-shop', 15],
  ['27-equipment', 30],
  ['28-quest-log', 20],
  ['35-pause-menu', 20],
  ['36-crafting', 20],
])('%s takes at most %i lines', (name, most) => {
  expect(linesOfScript(name)).toBeLessThanOrEqual(most);
});

test('26: the shop sells what the hero can pay for', async () => {
  const game = await startRecipeGame('26-shop', 'ja');
  game.play('up').press(2).play('right').press(2).play('right down').press(2);
  expect(game.now.items).toEqual({ coin: 20, potion: 1, lantern: 1 });
  expect(game.now.texts.slice(0, 6)).toEqual(['道具屋', 'コイン：20', '消耗品', '道具', 'カギ', '25']);
  expect(game.play('cancel').now.held).toBe(false);
});

test('27: the equipment screen compares, and then changes the stats', async () => {
  const game = await startRecipeGame('27-equipment');
  game.press().play('up');
  expect(game.now.texts.at(-1)).toBe('HP 6 → 10\nSpeed 1.5 → 1.25');
  game.press();
  expect(game.now.player.maxHp).toBe(10);
  expect(game.now.message.options).toEqual(['Stone shield', 'Old lantern', "Scout's bow"]);
  expect(game.now.texts.at(-1)).toBe('HP 10 → 4\nSpeed 1.25 → 2');
});

test('28: the log gains a quest, and moves one that is done', async () => {
  const game = await startRecipeGame('28-quest-log');
  game.play('up').press(2).play('quests down');
  expect(game.now.message.options).toEqual(['Slime trouble', 'Things with wings']);
  expect(game.press().now.globals.goal).toBe('Find the bat in the west corner.');
  game.walk('right', 2).play('attack wait*40').walk('up', 2).walk('right', 2).play('attack wait*40');
  expect(game.play('quests right').now.message.options).toEqual(['Slime trouble']);
});

test("35: the pause menu uses an item, and leads to the engine's screens", async () => {
  const game = await startRecipeGame('35-pause-menu');
  game.play('right*60 left*20 wait*20');
  const { hp } = game.now.player;
  game.play('menu').press().play('wait*2');
  expect(game.now.player.hp).toBeGreaterThan(hp);
  expect(game.now.items).toEqual({ potion: 1, key: 1, herb: 3 });
  game.play('right confirm down confirm down confirm cancel');
  expect(game.entries('open').map(({ screen }) => screen)).toEqual(['options', 'saves', 'title']);
  expect(game.now.held).toBe(false);
});

test('36: crafting turns parts into items, and those into others', async () => {
  const game = await startRecipeGame('36-crafting');
  game.play('up').press(2).play('down').press(2).play('right').press(2).play('down').press(2);
  expect(game.now.items).toEqual({ herb: 5, coin: 11, key: 1 });
  expect(game.now.texts.at(-1)).toContain('Potion ×1 (you have 0)');
});
