// The recording of Mothlight, from its title to its last ending.

import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { newGame } from '../../src/content/start-options.ts';
import { hashState } from '../../src/game/hash.ts';
import { report } from '../../src/game/report.ts';
import { loadSave, readSave } from '../../src/saves/save-file.ts';
import { savesAt } from '../route/moments.ts';
import { answerPrompt, createPlayer, press } from '../route/player.ts';
import { loadMothlight, RECORDING, watchRecording } from '../route/recording.ts';

const MINUTE = 3600;

let content;
let end;
let saves;
/** The number of ticks on which the hero could act, of those on which they did, and the first such tick. */
const playable = { ticks: 0, busyTicks: 0, first: undefined };

beforeAll(async () => {
  content = await loadMothlight();
  saves = savesAt(content, ['ring', 'vesper']);
  for (const { game, log } of watchRecording(content)) {
    const { tick, phase, story, held, battle } = game.state;
    const { stepLeft, attackTicks, leap } = battle.hero;
    if (
      phase === 'playing' &&
      story.hold === 'none' &&
      !story.message &&
      log.some(({ type }) => type === 'say')
    ) {
      playable.ticks += 1;
      if (held || stepLeft > 0 || attackTicks > 0 || leap) playable.busyTicks += 1;
      playable.first ??= tick;
    }
    if (phase === 'clear') end = report(game, log);
  }
});

const entriesOfType = ({ log }, type) => log.filter((entry) => entry.type === type);

test('the recording is nothing but buttons, from the title of a new game to Clear', () => {
  const { title, opening, start, seed, hash } = JSON.parse(readFileSync(RECORDING, 'utf8'));
  expect([title, opening, end.state, end.hash]).toEqual([true, undefined, 'clear', hash]);
  expect(hashState(loadSave(content, start).state)).toBe(hashState(newGame(content, seed, 'title').state));
});

test('it takes over 25 minutes, and the hero is moving or fighting for most of them', () => {
  expect(end.tick).toBeGreaterThan(25 * MINUTE);
  expect(playable.ticks).toBeGreaterThan(20 * MINUTE);
  expect(playable.busyTicks / end.tick).toBeGreaterThan(0.6);
});

test('it visits every map, and there are at least 18', () => {
  const visited = new Set(entriesOfType(end, 'transfer').map(({ map }) => map));
  expect([...content.maps.keys()].filter((map) => !visited.has(map))).toEqual([]);
  expect(visited.size).toBeGreaterThanOrEqual(18);
});

test('it finishes every side quest, and learns the combo, the spin and the roll', () => {
  const [done, learnt] = [{ done: true }, { learnt: true }];
  expect(end.tables).toMatchObject({
    quest: { moonherbs: done, ewes: done, bottles: done, locket: done },
    lesson: { combo: learnt, spin: learnt, roll: learnt },
  });
});

test('it passes the milestones in order', () => {
  const names = end.log.map(({ type, item, name, map, text }) =>
    `${type} ${item ?? name ?? map ?? text ?? ''}`.trim(),
  );
  const milestones = [
    'give ember',
    'transfer maps/herbalist.tmx',
    'transfer maps/fields.tmx',
    'use bomb',
    'transfer maps/grotto.tmx',
    'take moonherb',
    'transfer maps/shop.tmx',
    'give potion',
    'transfer maps/fort.tmx',
    'give fort_key',
    'transfer maps/undercroft.tmx',
    'signal west_key',
    'take key',
    'give bow',
    'signal turrets_off',
    'signal east_key',
    'take key',
    'signal lights_on',
    'signal warden_down',
    'transfer maps/stair.tmx',
    'jump',
    'transfer maps/ring.tmx',
    'upgrade nova',
    'signal survived',
    'transfer maps/beacon.tmx',
    'sound screech',
    'sound screech',
    'sound screech',
    'take ember',
    'transfer maps/village.tmx',
    'transfer maps/quay.tmx',
    'transfer maps/downs.tmx',
    'transfer maps/marsh.tmx',
    'give hook',
    'transfer maps/millpool.tmx',
    'give tower_key',
    'transfer maps/cliffs.tmx',
    'give mirror',
    'give locket',
    'transfer maps/lantern.tmx',
    'transfer maps/quay.tmx',
    'clear',
  ];
  let from = 0;
  expect(milestones.filter((name) => (from = names.indexOf(name, from) + 1) === 0)).toEqual([]);
  expect(end.globals).toMatchObject({ beacon_lit: true, far_light_lit: true, gentle: false });
  expect(end.player.maxHp).toBeGreaterThanOrEqual(16);
  expect(entriesOfType(end, 'error')).toEqual([]);
  expect(names).not.toContain('sound caught');
});

test('there is something to do within ten seconds, and something to fight within a minute', () => {
  expect([playable.first < 600, entriesOfType(end, 'hit')[0].tick < MINUTE]).toEqual([true, true]);
});

test.each([
  ['ring', 'maps/ring.tmx'],
  ['vesper', 'maps/beacon.tmx'],
])('from the %s on, a hero who only answers prompts loses', (moment, map) => {
  const player = createPlayer(content, loadSave(content, readSave(content, saves[moment])));
  const { state } = player.game;
  const deadline = state.tick + 4 * MINUTE;
  while (state.phase !== 'gameover' && state.tick < deadline) if (!answerPrompt(player)) press(player, 0);
  expect([state.phase, state.map, entriesOfType(player, 'signal')]).toEqual(['gameover', map, []]);
});
