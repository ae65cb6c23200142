// Plays the cookbook's jobs about the damage formula, swings, modifiers and companions.

import { expect, test } from 'vitest';
import { linesOfScript, startRecipeGame } from '../support/recipes.ts';

test.each([
  ['37-formula', 12],
  ['39-combo', 15],
  ['40-charge', 12],
  ['42-guard', 14],
  ['43-poison', 15],
  ['44-companion', 5],
  ['54-followers', 4],
])('%s takes at most %i lines', (name, most) => {
  expect(linesOfScript(name)).toBeLessThanOrEqual(most);
});

const damages = (room, target) =>
  room.entries('hit').flatMap((hit) => (hit.target === target ? hit.damage : []));

test('37: defence lowers a hit, a weakness triples it, and some hits are doubled', async () => {
  const room = await startRecipeGame('37-formula');
  room.play('item*400').walk('down', 1).play('attack wait*25 '.repeat(20));
  expect([new Set(damages(room, 2)), new Set(damages(room, 3))]).toEqual([
    new Set([12, 24]),
    new Set([1, 2]),
  ]);
});

test('39: three quick presses make three different moves, and a pause starts again', async () => {
  const room = await startRecipeGame('39-combo');
  const press = (rest) => {
    const { clip, motion } = room.play('attack wait*15').now.player;
    room.play(`wait*${rest}`);
    return clip ?? motion;
  };
  expect([press(1), press(3), press(60), press(30), press(30)]).toEqual([
    'attack',
    'backslash',
    'thrust',
    'attack',
    'attack',
  ]);
  expect(damages(room, 2)).toEqual([1, 1, 3]);
});

test('40: holding does not swing, letting go spins, and a tap is a plain swing', async () => {
  const room = await startRecipeGame('40-charge');
  expect([room.play('wait attack*60').entries('swing'), room.now.player.clip]).toEqual([[], 'charge']);
  expect(room.play('wait*60').now.kills).toBe(3);
  const tap = (await startRecipeGame('40-charge')).play('wait attack*5 wait*30');
  expect(tap.entries('hit').map(({ target, damage }) => [target, damage])).toEqual([[2, 1]]);
});

test('42: a guard stops hits from the front only, and a late one stuns the attacker', async () => {
  const open = await startRecipeGame('42-guard');
  const [{ tick }] = open.play('wait*300').entries('hit');
  const guardFrom = async (lead, turn = 'wait') => {
    const room = (await startRecipeGame('42-guard')).play(`wait*${tick - lead - 1} ${turn} guard*${lead}`);
    return [room.now.player.hp, room.game.state.battle.events[0].stunTicks > 0];
  };
  expect([await guardFrom(8), await guardFrom(9)]).toEqual([
    [6, true],
    [6, false],
  ]);
  const turned = (await startRecipeGame('42-guard')).play('left wait*9 guard*300');
  expect(turned.now.player.hp).toBeLessThan(6);
});

test('43: a touch poisons and slows, a message stops the poison, and both wear off', async () => {
  const room = await startRecipeGame('43-poison');
  while (room.entries('hit').length === 0) room.play('right');
  const { hero } = room.game.state.battle;
  expect([room.play('wait*20').now.player.stats.poison, hero.speed]).toEqual([1, 750]);
  while (hero.cellX > 6) room.play('left');
  const { hp } = room.play('up*40 confirm wait').now.player;
  expect([room.play('wait*600').now.message.text, room.now.player.hp, room.now.player.stats.poison]).toEqual([
    'Poison waits while you read.',
    hp,
    1,
  ]);
  // The first of the four doses comes while the hero is still invincible from the touch.
  expect([room.play('confirm wait*600').now.player.hp, room.now.player.stats.poison, hero.speed]).toEqual([
    16, 0, 1500,
  ]);
});

test('44: the squire follows down the stairs and clears the cellar', async () => {
  const room = await startRecipeGame('44-companion');
  room.play('confirm wait right*130 wait*60');
  expect([room.now.map, room.play('wait*1200').now.kills, room.event('squire').hp]).toEqual([
    'cellar.tmx',
    2,
    8,
  ]);
});

test('54: the followers end up a tile apart behind the hero', async () => {
  const room = await startRecipeGame('54-followers');
  room.play('confirm wait right*90 wait*60');
  const { x, y } = room.now.player;
  expect(['villager', 'merchant'].map((name) => [x - room.event(name).x, room.event(name).y])).toEqual([
    [16, y],
    [32, y],
  ]);
});
