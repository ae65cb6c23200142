// A plugin's state in saves, rewinds and edits.

import { expect, test } from 'vitest';
import { pluginLines } from '../../src/browser/plugins/state-lines.ts';
import { describeUnclaimed } from '../../src/cli/unclaimed.ts';
import { startGame } from '../../src/game/enter.ts';
import { hashState } from '../../src/game/hash.ts';
import { parseInputText } from '../../src/game/input-text.ts';
import { createTimeline, seek } from '../../src/game/timeline.ts';
import { readSave, writeSave } from '../../src/saves/save-file.ts';
import { openGame } from '../../src/testing/index.ts';
import { playPluginGame, pluginFiles, pluginWith } from '../support/plugin-game.ts';
import { expectSavesToKeepHashes, reloadProgress } from '../support/round-trip.ts';
import { createSession } from '../support/scripts.ts';

// Each of these would go wrong after a save if the state were kept as the command left it.
const TRICKY = pluginWith(
  'state: { seen: {}, left: [], right: [], total: 0, first: "" },',
  "commands: { roll: { help: '', run(_, { state, random }) {",
  "state.seen[['z', 'a', 'k', 'm'][random(0, 3)]] = -0;",
  'state.first = Object.keys(state.seen)[0];',
  'state.left.push(random(1, 6));',
  'state.total += state.right.length + (1 / state.seen[state.first] > 0 ? 1 : 0);',
  'state.right = state.left;',
  '} } },',
);
const ROLLING = pluginFiles(TRICKY, 'on parallel\nroll\nwait 2\nend');

test('saving and loading after every tick keeps the hashes', async () => {
  const { content } = await playPluginGame(ROLLING);
  const game = expectSavesToKeepHashes(content, 'attack wait*20 menu wait menu down*20');
  expect(game.state.story.progress.plugins.dice.left.length).toBeGreaterThan(10);
});

test('a rewind gives the state of that tick, and playing on gives the same again', async () => {
  const { content } = await playPluginGame(ROLLING);
  const timeline = createTimeline(startGame(content.data, 1), true, parseInputText('wait*200'));
  const hashAt = (tick) => (seek(timeline, tick), hashState(timeline.game.state));
  const forwards = [1, 70, 130, 200].map(hashAt);
  expect([200, 130, 70, 1].map(hashAt).toReversed()).toEqual(forwards);
  expect(new Set(forwards).size).toBe(4);
  expect(pluginLines(timeline.game)).toContain('dice.total = 0');
});

test('two games of one folder share neither state nor variables', async () => {
  const first = await playPluginGame(ROLLING);
  const second = createSession(first.content);
  first.play('wait*30');
  expect(second.now.plugins.dice.left).toEqual([]);
  expect(second.play('wait*30').now.hash).toBe(first.now.hash);
});

test('a save fits an edited plugin, and loses nothing while the plugin is changed or taken out', async () => {
  const version = (state, more = '') =>
    playPluginGame(pluginFiles(pluginWith(`state: ${state},`, more), more && 'on swing\nset\nend'));
  const setter =
    "commands: { set: { help: '', run: (_, { state }) => Object.assign(state, { gold: 5, bag: [1], extra: true }) } },";
  const first = (await version('{ gold: 0, bag: [] }', setter)).play('attack wait*5');
  const edited = await version('{ gold: 0, bag: "empty", luck: 3 }');
  const without = await playPluginGame(pluginFiles(undefined, '', {}, { plugins: [] }));
  const stateIn = ({ content }, game) => createSession(content, 'en', game).now.plugins;

  const afterEdit = reloadProgress(first.content, first.game, edited.content);
  expect(stateIn(edited, afterEdit)).toEqual({ dice: { gold: 5, bag: 'empty', luck: 3, extra: true } });
  const afterRemoval = reloadProgress(edited.content, afterEdit, without.content);
  expect(stateIn(without, afterRemoval)).toBeUndefined();
  const afterReturn = reloadProgress(without.content, afterRemoval, first.content);
  expect(stateIn(first, afterReturn)).toEqual({ dice: { gold: 5, bag: [1], luck: 3, extra: true } });
  expect(
    describeUnclaimed(edited.content, readSave(edited.content, writeSave(first.content, first.game))),
  ).toEqual([
    'The game has no place for some saved values of the plugin "dice": "bag". They are kept in later saves.',
  ]);
});

test('the weather example starts a storm, whose lightning defeats both slimes', async () => {
  const garden = await openGame('examples/weather');
  garden.play('confirm wait*30 down wait down wait confirm wait*900');
  expect([garden.plugins, garden.kills]).toEqual([{ weather: { sky: 'storm', strength: 100 } }, 2]);
});
