// Tests where Mothlight's hero can wait safely, and where the guards see them.

import { expect, test } from 'vitest';
import { openGame } from '../../src/testing/index.ts';
import { mapPath } from '../route/queries.ts';
import { loadMothlight, ROOT } from '../route/recording.ts';
import { ACT_TWO, startAt } from '../support/mothlight-game.ts';

let content;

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

const ACT_TWO_MAPS = ['quay', 'downs', 'marsh', 'mill', 'millpool', 'cliffs', 'tower', 'gallery', 'lantern'];

test.each(ACT_TWO_MAPS)(
  'nothing hurts a hero who waits at any entrance or waystone of the map %s',
  async (map) => {
    content ??= await loadMothlight();
    const places = content.maps
      .get(mapPath(map))
      .contents.objects.map(({ object }) => object.name)
      .filter((name) => /^from |waystone/.test(name))
      // These stairs end in the room of a fight that comes on the way up, and whose prisms stay beaten.
      .filter((name) => map !== 'tower' || name !== 'from gallery');
    const isHurt = (at) =>
      startAt(content, map, { ...ACT_TWO, at })
        .play('wait*59 cancel '.repeat(20))
        .entries('hit')
        .some(({ target }) => target === 0);
    expect(places).not.toEqual([]);
    expect(places.filter(isHurt)).toEqual([]);
  },
);

test.each([
  ['in the gap between the hedges is caught and sent back', 'right*48 up*52', true],
  ['behind a hedge is not seen', 'right*16 up*20', false],
])('in the fort, a hero %s', async (_, input, caught) => {
  const game = await openGame(ROOT, { map: 'maps/fort.tmx', at: 'hide 1' });
  const { log } = game.play(`${input} ${'wait*59 cancel '.repeat(15)}`);
  expect(['seen', 'transfer'].map((kind) => log.some(({ type }) => type === kind))).toEqual([caught, caught]);
});
