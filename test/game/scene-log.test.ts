// Tests choosing what a scene logs, and the log of a run that is too long to keep.

import { expect, test } from 'vitest';
import { startGame } from '../../src/game/enter.ts';
import { parseInputText } from '../../src/game/input-text.ts';
import { playSteps } from '../../src/game/report.ts';
import { scene } from '../../src/testing/index.ts';
import { sceneData } from '../../src/testing/scene-data.ts';

const TALKS = { E: { script: 'on start\nlog "one"\nsignal two\ngive coin\nend' } };

test.each([
  [undefined, ['log', 'signal', 'give']],
  ['all', ['log', 'signal', 'give']],
  ['none', []],
  [
    ['give', 'log'],
    ['log', 'give'],
  ],
])('log: %j logs %j', (log, types) => {
  expect(
    scene('>.E', { log, events: TALKS })
      .play('wait')
      .log.map(({ type }) => type),
  ).toEqual(types);
});

test('a type that does not exist is refused', () => {
  expect(() => scene('>.', { log: ['sya'] })).toThrow(
    'log: "sya" is not a type of log entry. Use all, none, or',
  );
});

test("a script's error is thrown although nothing is logged", () => {
  const room = scene('>.E', { log: 'none', events: { E: { script: 'on start\ngive coin, -1\nend' } } });
  expect(() => room.play('wait')).toThrow('The count is -1');
});

test('a log that is too long to keep is whole when it is read', () => {
  const script = 'on parallel\nrepeat 500\nsound alarm\nend\nlog "{random(1, 99)} {player.x}"\nend';
  const options = { events: { E: { script } } };
  const input = 'wait*205 right*5 attack wait*5';
  const expected = [];
  playSteps(startGame(sceneData('>...E', options), 1), parseInputText(input), expected);
  const { log } = scene('>...E', options).play(input);
  expect(log).toHaveLength(expected.length);
  expect(JSON.stringify(log.slice(-10_000))).toBe(JSON.stringify(expected.slice(-10_000)));
});
