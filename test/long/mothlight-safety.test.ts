// Tests where Mothlight's hero can wait safely, and where the guards see them.

import { expect, test } from 'vitest';
import { openGame } from '../../src/testing/index.ts';
import { ROOT } from '../route/recording.ts';

test.each([
  ...['village', 'fields', 'fort', 'undercroft', 'stair', 'beacon'].flatMap((map) => [
    [map, undefined],
    [map, 'waystone'],
  ]),
  ['fields', 'Wend'],
  ...['hide 1', 'cover 2', 'cover 3'].map((at) => ['fort', at]),
])('nothing attacks or catches a hero who waits in the %s, at %s', async (map, at) => {
  const game = await openGame(ROOT, { map: `maps/${map}.tmx`, at, globals: { woken: true } });
  expect(game.play('wait*1800').log.filter(({ type }) => type === 'hit' || type === 'seen')).toEqual([]);
});

test.each([
  ['in the gap between the hedges is caught and sent back', 'right*48 up*52', true],
  ['behind a hedge is not seen', 'right*16 up*20', false],
])('in the fort, a hero %s', async (_, input, caught) => {
  const game = await openGame(ROOT, { map: 'maps/fort.tmx', at: 'hide 1' });
  const { log } = game.play(`${input} ${'wait*59 cancel '.repeat(15)}`);
  expect(['seen', 'transfer'].map((kind) => log.some(({ type }) => type === kind))).toEqual([caught, caught]);
});
