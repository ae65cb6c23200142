// The tint and the play time, across defeats and across saves that cannot be resumed exactly.

import { expect, test } from 'vitest';
import { digestOf } from '../../src/game/digest.ts';
import { startGame } from '../../src/game/enter.ts';
import { loadSave, readSave, writeSave } from '../../src/saves/save-file.ts';
import { load } from '../support/maps.ts';
import { createSession, scriptedPoint, yardMap } from '../support/scripts.ts';

const NIGHT = { colour: '#2f4fa8', amount: 500 };

async function yardWith(script, phase = 'playing') {
  const { content } = await load({
    'game.json': '{ "start": "a.tmx" }',
    'a.tmx': yardMap([scriptedPoint(2, 'event', 56, 56, script)]),
  });
  const session = createSession(content, 'en', startGame(content.data, 1, phase));
  const reload = (text = writeSave(content, session.game, { progressOnly: true })) =>
    loadSave(content, readSave(content, text)).state;
  return { content, session, reload };
}

test('the tint is part of the progress, even while it is still fading in', async () => {
  const { session, reload } = await yardWith(
    'var night = false\non start\nif not night\nnight = true\ntint blue, 50, 100\nend\nend',
  );
  expect(session.play('wait*51').game.state.story.tint.amount).toBeLessThan(300);
  expect(reload().story.tint).toEqual(NIGHT);
});

test('the tint outlasts a defeat, and not a new game', async () => {
  const { session } = await yardWith(
    'var lost = false\non talk\nif lost\nend_game\nelse\nlost = true\ntint blue, 50\nend_game false\nend\nend',
  );
  expect(session.press().now.state).toBe('gameover');
  expect(session.press().game.state.story.tint).toEqual(NIGHT);
  expect(session.press().now.state).toBe('clear');
  expect([session.play('confirm').game.state.story.tint.amount, session.game.state.playTicks]).toEqual([
    0, 0,
  ]);
});

test('a save from simulation 2 gets its tint from its snapshot, and its play time from its ticks', async () => {
  const { content, session, reload } = await yardWith('on talk\ntint blue, 50\nend');
  const { checksum: _checksum, ...save } = JSON.parse(writeSave(content, session.press(3).game));
  delete save.progress.tint;
  delete save.progress.playTicks;
  save.snapshot.simulation = 2;
  const state = reload(JSON.stringify({ ...save, checksum: digestOf(save) }));
  expect([state.story.tint, state.playTicks]).toEqual([NIGHT, 6]);
});

test('the play time leaves out the title and pauses', async () => {
  const { session, reload } = await yardWith('on talk\nsay "Hello."\nend', 'title');
  session.play('wait*500 confirm wait*30 menu wait*700 menu wait*12');
  expect([session.game.state.playTicks, reload().playTicks, reload().tick]).toEqual([42, 42, 1245]);
});
