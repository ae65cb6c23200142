// The adventure that ships in this folder. test/long/winnable.test.ts shows that it cannot be made unwinnable.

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
/** The number of ticks on which the hero could act, and the first such tick. */
const playable = { ticks: 0, first: undefined };

beforeAll(async () => {
  content = await loadMothlight();
  saves = savesAt(content, ['ring', 'vesper']);
  for (const { game, log } of watchRecording(content)) {
    const { tick, phase, story } = game.state;
    if (
      phase === 'playing' &&
      story.hold === 'none' &&
      !story.message &&
      log.some(({ type }) => type === 'say')
    ) {
      playable.ticks += 1;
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

test('it takes over eight minutes, not counting messages, scenes and menus', () => {
  expect(playable.ticks).toBeGreaterThan(8 * MINUTE);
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
    'chose Potion (15 coins)',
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
    'clear',
  ];
  let from = 0;
  expect(milestones.filter((name) => (from = names.indexOf(name, from) + 1) === 0)).toEqual([]);
  expect([
    end.globals.beacon_lit,
    end.player.maxHp,
    entriesOfType(end, 'error'),
    names.includes('sound caught'),
  ]).toEqual([true, 12, [], false]);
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
