// Tests that a save holds only the vars that play has changed, and still loads exactly.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { digestOf } from '../../src/game/digest.ts';
import { hashState } from '../../src/game/hash.ts';
import { createTimeline } from '../../src/game/timeline.ts';
import { unpackSnapshot } from '../../src/saves/packed-snapshot.ts';
import { readReplay, writeReplay } from '../../src/saves/replay-file.ts';
import { loadSave, readSave, writeSave } from '../../src/saves/save-file.ts';
import { ROOT } from '../support/command.ts';
import { load } from '../support/maps.ts';
import { savedGame, TRIVIAL_EDIT } from '../support/saved.ts';
import { createSession, scriptedPoint, yardMap } from '../support/scripts.ts';

async function gameOf(files) {
  const { content, messages } = await load({ 'game.json': '{ "id": "a", "start": "0.tmx" }', ...files });
  if (content === undefined) throw new Error(messages.join('\n'));
  return content;
}

const event = (id, script) => scriptedPoint(id, 'event', 8, 8, script);
const withScript = (script) => gameOf({ '0.tmx': yardMap([event(2, script)]) });
const reloaded = (content, text) => loadSave(content, readSave(content, text));
const savedVars = (text) => JSON.parse(text).progress.vars.map(({ name, value }) => [name, value]);

/** Plays through maps of 50 events each, and stops in a message on the last, which has no others. */
async function tour(mapCount, script) {
  const files = { [`${mapCount}.tmx`]: yardMap([event(2, 'on start\nsay "The end"\nend')]) };
  for (let map = 0; map < mapCount; map++)
    files[`${map}.tmx`] = yardMap([
      event(2, `on start\nwait 2\ntransfer "${map + 1}.tmx"\nend`),
      ...Array.from({ length: 50 }, (_, n) => event(10 + n, script(n))),
    ]);
  const content = await gameOf(files);
  const { game } = createSession(content).play(`wait*${60 * mapCount}`);
  expect(Object.keys(game.state.story.progress.vars)).toHaveLength(50 * mapCount);
  return { content, game };
}

test('an untouched map adds a few bytes to a save and to a replay, which both load exactly', async () => {
  const [near, far] = [await tour(2, () => 'var n = 0'), await tour(22, () => 'var n = 0')];
  const { content, game } = far;
  const text = writeSave(content, game);
  const replay = writeReplay(content, createTimeline(game));
  expect(game.state.story.events[0]!.runs[0]!.before).toBeDefined();
  expect(text.length - writeSave(near.content, near.game).length).toBeLessThan(20 * 30);
  expect(replay.length - text.length).toBeLessThan(500);
  expect(hashState(reloaded(content, text).state)).toBe(hashState(game.state));
  expect(hashState(readReplay(content, replay).game.state)).toBe(hashState(game.state));
});

test('a game that was loaded from its progress, and has few vars of each map, is saved exactly', async () => {
  const { content, game } = await tour(
    3,
    (n) => `var m = 1\nvar n = 0\non start\nn = ${Number(n === 7)}\nend`,
  );
  const sparse = reloaded(content, writeSave(content, game, { progressOnly: true }));
  expect(sparse.state.story.progress.vars).toEqual({
    '0.tmx#17': [null, 1],
    '1.tmx#17': [null, 1],
    '2.tmx#17': [null, 1],
  });
  expect(hashState(reloaded(content, writeSave(content, sparse)).state)).toBe(hashState(sparse.state));
});

test('a var is left out only while it has a constant initial value', async () => {
  const content = await gameOf({
    'a.event': 'global gold = 5',
    '0.tmx': yardMap([
      event(
        2,
        `var same = -3\nvar word = "Hi"\nvar list = [1, 2]\nvar blank: int\nvar back = 1
        var changed = 1\nvar grown = [1]\nvar rolled = random(0, 0)\nvar copied = gold
        on start\nback = 2\nback = 1\nchanged = 0\ngrown[0] = 2\nend`,
      ),
    ]),
  });
  const { game } = createSession(content).play('wait*2');
  const text = writeSave(content, game);
  expect(savedVars(text)).toEqual([
    ['changed', 0],
    ['grown', [2]],
    ['rolled', 0],
    ['copied', 5],
  ]);
  expect(hashState(reloaded(content, text).state)).toBe(hashState(game.state));
});

test('events of one class do not share a list after a load', async () => {
  const content = await gameOf({
    'a.event': 'event box\nvar list = [1]\nend',
    '0.tmx': yardMap([2, 3].map((id) => scriptedPoint(id, 'box', 8, 8, ''))),
  });
  const { vars } = reloaded(content, writeSave(content, createSession(content).game)).state.story.progress;
  expect(vars).toEqual({ '0.tmx#2': [[1]], '0.tmx#3': [[1]] });
  expect(vars['0.tmx#2']![0]).not.toBe(vars['0.tmx#3']![0]);
});

test('an unchanged var follows an edit of its initial value, and a changed one does not', async () => {
  const before = await withScript('var a = 1\nvar b = 1\non start\nb = 2\nend');
  const after = await withScript('var a = 7\nvar b = 7');
  const text = writeSave(before, createSession(before).play('wait*2').game);
  expect(reloaded(after, text).state.story.progress.vars).toEqual({ '0.tmx#2': [7, 2] });
});

test('an unchanged var is saved ahead of a value that is kept from an earlier version', async () => {
  const before = await withScript('var a = ""\non start\na = "many"\nend');
  const after = await withScript('var a = 0');
  const game = reloaded(after, writeSave(before, createSession(before).play('wait*2').game));
  expect(savedVars(writeSave(after, game))).toEqual([
    ['a', 0],
    ['a', { text: 'many', values: [] }],
  ]);
});

test('the save of format 2, which must never be written again, loads completely', async () => {
  const text = readFileSync(join(ROOT, 'test/fixtures/save-2/save.json'), 'utf8');
  const [content, edited] = [await savedGame(), await savedGame(TRIVIAL_EDIT)];
  const snapshot = unpackSnapshot(content, readSave(content, text).snapshot!.state);
  expect(digestOf({ ...snapshot, tick: 0, playTicks: 0 })).toBe('6b5da28f52f6a249');
  expect(JSON.parse(writeSave(edited, reloaded(edited, text))).progress).toEqual(JSON.parse(text).progress);
});
