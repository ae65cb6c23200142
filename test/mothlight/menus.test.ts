// The pause menu's screens, the guide, the gentle setting and Tansy.

import { beforeAll, expect, test } from 'vitest';
import { loadSave, readSave, writeSave } from '../../src/saves/save-file.ts';
import { loadMothlight } from '../route/recording.ts';
import { ACT_TWO, startAt } from '../support/mothlight-game.ts';
import { createSession } from '../support/scripts.ts';

let content;
beforeAll(async () => (content = await loadMothlight()));

const begin = (map, { globals, ...options } = {}) =>
  startAt(content, map, { ...options, globals: { woken: true, has_ember: true, ...globals } }).play('wait*2');

/** Chooses each of these entries in turn, opening the pause menu first if no menu is open. */
function pick(game, ...entries) {
  if (!game.now.message) game.play('menu wait');
  for (const entry of entries) {
    const wanted = game.now.message.options.indexOf(entry);
    expect(game.now.message.options).toContain(entry);
    const { columns } = game.game.state.story.message.menu;
    if ((wanted - game.now.message.marked) % columns !== 0) game.play('right wait');
    for (let n = 0; n < 9 && game.now.message.marked !== wanted; n++) game.play('down wait');
    game.press();
  }
  return game;
}

test('two charms can be worn, and a third takes off the first', () => {
  const game = begin('village', { items: { thistle_charm: 1, wick_charm: 1, glass_charm: 1 } });
  expect(pick(game, 'Charms', 'Thistle charm', 'Wick charm', 'Glass charm').now.globals.worn).toEqual([
    'wick_charm',
    'glass_charm',
  ]);
  expect(pick(game, 'Wick charm').now.globals.worn).toEqual(['glass_charm']);
});

test('choosing a tool equips it, and choosing a potion drinks it', () => {
  const game = begin('village', { items: { bow: 1, bomb: 2, potion: 2 } });
  game.game.state.battle.hero.hp = 1;
  expect(pick(game, 'Items', 'Bomb', 'Potion').now).toMatchObject({
    equipped: 'bomb',
    items: { bomb: 2, potion: 1 },
    player: { hp: 5 },
  });
});

test("the journal lists the story's quests from its globals, with the open ones first", () => {
  const game = begin('village', { ...ACT_TWO, items: { moonherb: 2 } });
  expect(pick(game, 'Journal').now.message.options).toEqual([
    'The Far Light',
    'Tea for Wickmere',
    'The Last Ember',
  ]);
  expect(game.play('down wait').now.texts.join()).toContain('You have 2.');
});

test.each(['cancel', 'menu'])('the map closes on %s', (button) => {
  const game = pick(begin('village'), 'Map');
  expect(game.now.texts).toEqual(['Back']);
  expect(game.play(`${button} wait*2`).now.texts).not.toContain('Back');
});

test.each([
  ['village', { has_ember: false }, 'The ember is', 'great lamp'],
  ['keeper', {}, "Tam's garden", 'way out'],
  ['village', { garden_pests: 0 }, 'Follow the road', 'to fields'],
  ['fields', { garden_pests: 0, fort_open: true }, 'There is a key', 'to fort'],
  ['stair', { fort_open: true }, 'Beyond the Warden', 'to ring'],
  ['fields', ACT_TWO.globals, 'My boat goes', 'to village'],
  ['village', { ...ACT_TWO.globals, quay_briefed: true }, 'Leave Tallowquay', 'ferry'],
  ['marsh', { ...ACT_TWO.globals, lure_beaten: true }, 'The key opens', 'to downs'],
])('on the map %s with %j, the guide says "%s…" and points at "%s"', (map, globals, hint, target) => {
  const game = pick(begin(map, { globals }), 'What next?');
  expect(game.now.message.text.slice(0, hint.length)).toBe(hint);
  const { player, pictures } = game.press().play('wait*2').now;
  const { objects } = content.maps.get(`maps/${map}.tmx`).contents;
  const { x, y, width, height } = objects.find(({ object }) => object.name === target).object;
  const wanted = Math.atan2(y + height / 2 - player.y, x + width / 2 - player.x);
  expect(Math.cos((pictures[0].angle * Math.PI) / 1800 - wanted)).toBeGreaterThan(0.9);
});

test.each([
  ['Normal', [2], 4],
  ['Gentle', [1], 6],
])("on %s, the Warden's stamp deals %j, and the hero later has %i HP", (setting, damage, hp) => {
  const game = pick(begin('undercroft', { at: 'warden ambush' }), 'Difficulty', setting).play(
    'cancel wait*120',
  );
  expect(game.entries('hit').map((hit) => hit.damage)).toEqual(damage);
  game.game.state.battle.hero.invincibleTicks = 999;
  expect(game.play('wait*200').now.player.hp).toBe(hp);
});

test.each([
  [false, 5],
  [true, 6],
])('with gentle %s, a hero who walks off the Wind Stair comes back with %i HP', (gentle, hp) => {
  const game = begin('stair', { at: 'waystone', globals: { gentle } });
  while (game.entries('fell').length === 0 && game.now.tick < 900) game.play('right');
  expect([game.entries('fell').length, game.play('wait*60').now.player.hp]).toEqual([1, hp]);
});

test('the second defeat points out the gentle setting', () => {
  const game = begin('undercroft', { at: 'warden ambush', globals: { defeats: 1 } });
  while (game.now.state === 'playing' && game.now.tick < 3000) game.play('wait*60');
  expect(game.press().play('wait*5').now.texts).toContain('Too hard? The menu has a gentle difficulty.');
});

test('there is one Tansy, on the next map and after a load', () => {
  const game = begin('village', { ...ACT_TWO, at: 'east' }).play('right*60');
  const save = writeSave(content, game.game, { progressOnly: true });
  const loaded = createSession(content, 'en', loadSave(content, readSave(content, save))).play('wait*5');
  expect([loaded.now.map, JSON.parse(writeSave(content, loaded.game)).progress.party.length]).toEqual([
    'maps/fields.tmx',
    1,
  ]);
});
