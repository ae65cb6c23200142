// Ren's combo, spin and roll, the lessons that teach them, and the charms that change them.

import { beforeAll, expect, test } from 'vitest';
import { loadMothlight } from '../route/recording.ts';
import { startAt } from '../support/mothlight-game.ts';

let content;
beforeAll(async () => (content = await loadMothlight()));

const AWAKE = { woken: true, has_ember: true };
const begin = (map, at, globals = {}, items = {}) =>
  startAt(content, map, { at, globals: { ...AWAKE, ...globals }, items });
const wearing = (...charms) => ({ worn: charms.map((name) => `${name}_charm`).join() });
const damageDealt = (game) =>
  game.entries('hit').flatMap(({ source, damage }) => (source === 0 ? damage : []));
const heroHits = (game) => game.entries('hit').filter(({ target }) => target === 0);

/** A hero next to the Warden, who has just stamped and is open. */
function besideWarden(globals) {
  const game = begin('undercroft', 'warden ambush', globals);
  game.game.state.battle.hero.invincibleTicks = 9999;
  return game.play('wait*80 up*12');
}

test.each([
  [12, [1, 2, 3, 1]],
  [22, [1, 2, 3, 1]],
  [40, [1, 1, 1, 1]],
])('presses %i ticks apart are the blows %j of the combo', (gap, blows) => {
  const game = begin('village', 'homecoming');
  const steps = blows.map(
    (_, n) => game.play(`attack wait*${gap + (n === 2 ? 8 : 0)}`).now.globals.combo_step,
  );
  expect(steps).toEqual(blows);
});

test.each([
  [[], [1, 1, 2]],
  [['thistle'], [1, 1, 4]],
  [['glass'], [2, 2, 4]],
  [
    ['thistle', 'glass'],
    [2, 2, 8],
  ],
])('with the charms %j, the combo deals %j', (charms, damage) => {
  const game = besideWarden(wearing(...charms));
  expect(damageDealt(game.play('attack wait*16 '.repeat(3)))).toEqual(damage);
});

test.each([
  [[], 40, false],
  [[], 46, true],
  [['wick'], 26, true],
])('with the charms %j, letting go after %i ticks rings every chime: %s', (charms, ticks, isRung) => {
  const game = begin('fields', 'chimes', wearing(...charms));
  game.play(`wait*2 attack*${ticks + 4} wait*30`);
  expect(game.event('chimes').variables.rung).toBe(isRung);
});

test.each([
  [[], 40],
  [['feather'], 56],
])('with the charms %j, a roll goes %i px in 18 ticks', (charms, px) => {
  const game = begin('fields', 'west', wearing(...charms));
  const { x } = game.now.player;
  expect(game.play('right+roll wait*19').now.player.x - x).toBe(px);
});

test('a roll is invincible for 12 ticks, and a press during one starts the next', () => {
  const game = begin('fields', 'west').play('roll');
  const safe = Array.from(
    { length: 17 },
    (_, n) => game.play(n === 9 ? 'roll' : 'wait').now.player.invincible,
  );
  expect(safe.filter(Boolean).length).toBe(11);
  game.play('wait*30');
  expect(game.entries('sound').filter(({ name }) => name === 'roll')).toHaveLength(2);
});

test('the knots across the road stop single blows, teach the combo, and break on its last blow', () => {
  const game = begin('fields', 'west').play('right*110');
  const before = game.now.player.x;
  game.play(`${'attack wait*50 '.repeat(3)} right*20`);
  expect([game.now.player.x, game.now.texts]).toEqual([
    before,
    [expect.stringMatching(/^Press three times/)],
  ]);
  game.play(`${'attack wait*16 '.repeat(3)} wait*60`);
  expect([game.entries('defeated').length > 0, game.now.texts, game.now.tables.lesson]).toMatchObject([
    true,
    [],
    { combo: { learnt: true } },
  ]);
});

test.each([
  ['right*40', 1],
  ['right*6 right+roll wait*20 right*20', 0],
])('crossing the caltrops on the bridge by %s costs %i', (input, hits) => {
  const game = begin('fields', 'bridge').play(input);
  expect(heroHits(game)).toHaveLength(hits);
});

test.each([
  ['cinder', 'attack wait*4', ['ren_spark']],
  ['fletch', 'item wait*4', ['ren_arrow', 'ren_arrow', 'ren_arrow']],
  ['gale', 'attack*50 wait*4', ['gust']],
])('the %s charm fires on %s', (charm, input, shots) => {
  const fired = (globals) =>
    begin('village', 'homecoming', globals, { bow: 1 })
      .play(input)
      .entries('shot')
      .map(({ bullet }) => bullet);
  expect(fired(wearing(charm))).toEqual(shots);
  expect(fired({}).length).toBeLessThan(shots.length);
});

test('the burr charm hurts in a roll, and the moth charm heals on the eighth blow', () => {
  expect(damageDealt(besideWarden(wearing('burr')).play('up+roll wait*24'))).toEqual([2]);
  const game = besideWarden({ ...wearing('moth'), moth_hits: 6 });
  game.game.state.battle.hero.hp = 2;
  expect([1, 2].map(() => game.play('attack wait*16').now.player.hp)).toEqual([2, 3]);
});

test('the swap button goes round the usable items', () => {
  const game = begin('village', 'homecoming', {}, { bow: 1, ember: 1, bomb: 2, potion: 1 }).play('wait');
  expect([1, 2, 3].map(() => game.play('swap wait').now.equipped)).toEqual(['bomb', 'potion', 'bow']);
});
