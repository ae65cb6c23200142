// Tests what maps from other projects have: their names for walls, merged IDs, and enums saved as numbers.

import { describe, expect, test } from 'vitest';
import { layer, load, object, objects, point, tile, tileset, tmx } from '../support/maps.ts';

const hero = point(1, 'player', 8, 8);
const row = (...parts) => tmx(3, 1, [...parts, objects([hero])]);
const inGame = (collision = {}) => ({ 'game.json': JSON.stringify({ start: 'map.tmx', collision }) });
const [WALLED, OPEN] = ['....##', '......'];

describe('names for walls', () => {
  test.each([
    ['house-collisions', row(tileset(), layer('house-collisions', ['..1'])), { layers: ['*collision*'] }],
    [
      'a group',
      row(tileset(), `<group name="My Collisions">${layer('a', ['..1'])}</group>`),
      { layers: ['*collision*'] },
    ],
    [
      'ge_collide',
      row(tileset([tile(0, { ge_collide: true })]), layer('a', ['..1'])),
      { properties: ['ge_collide'] },
    ],
  ])(
    '%s blocks with no game.json, and in a game once it has the setting that the warning gives',
    async (_name, map, setting) => {
      const alone = await load({ 'map.tmx': map });
      expect([alone.cells()[0], alone.messages]).toEqual([WALLED, []]);
      const game = await load({ 'map.tmx': map, ...inGame() });
      expect([game.cells()[0], game.messages.length]).toEqual([OPEN, 1]);
      expect(JSON.parse(/"collision": (\{.*\})/.exec(game.messages[0])[1])).toEqual(setting);
      const mended = await load({ 'map.tmx': map, ...inGame(setting) });
      expect([mended.cells()[0], mended.messages]).toEqual([WALLED, []]);
    },
  );

  test.each([
    ['no collision', {}],
    ['DecorNoCollision', {}],
    ['non-collision', {}],
    ['collision art', { solid: false }],
  ])('the layer "%s" with %j neither blocks nor is warned of', async (name, values) => {
    for (const settings of [{}, inGame()]) {
      const game = await load({ 'map.tmx': row(tileset(), layer(name, ['..1'], values)), ...settings });
      expect([game.cells()[0], game.messages]).toEqual([OPEN, []]);
    }
  });

  test('a layer that is painted all over blocks only where its tiles say so', async () => {
    const map = row(tileset([tile(1, { collides: true })]), layer('ground and collisions', ['112']));
    expect((await load({ 'map.tmx': map })).cells()[0]).toBe(WALLED);
  });

  test.each([
    [row(tileset(), layer('Walls', ['..1'])), '"layers": ["Walls"]'],
    [row(tileset([tile(0, { isObstacle: true })]), layer('a', ['..1'])), '"properties": ["isObstacle"]'],
  ])('a map with no walls and a likely name for them gets a warning', async (map, advice) => {
    const game = await load({ 'map.tmx': map });
    expect([game.cells()[0], game.messages]).toEqual([OPEN, [expect.stringContaining(advice)]]);
  });

  test.each([
    ['rock*', WALLED],
    ['*K (b)', WALLED],
    ['r*c*)', WALLED],
    ['rock', OPEN],
    ['r.*', OPEN],
    ['rock (b)*)', OPEN],
  ])('the pattern %s gives %s for the name "Rock (b)" in each setting', async (pattern, cells) => {
    const name = 'Rock (b)';
    const maps = {
      layers: row(tileset(), layer(name, ['..1'])),
      properties: row(tileset([tile(0, { [name]: true })]), layer('a', ['..1'])),
      classes: row(objects([object({ id: 2, type: name, x: 32, y: 0, width: 16, height: 16 })])),
    };
    for (const [key, map] of Object.entries(maps))
      expect((await load({ 'map.tmx': map, ...inGame({ [key]: [pattern] }) })).cells()[0]).toBe(cells);
  });
});

test('objects with one ID all play, and a reference means the first', async () => {
  const exit = object(
    { id: 3, type: 'exit', x: 16, y: 0, width: 8, height: 16 },
    { to: { type: 'object', value: 2 } },
  );
  const twins = [56, 88, 120].map((x) => point(2, 'event', x, 8, { through: true }));
  const game = await load({ 'map.tmx': tmx(8, 1, [objects([hero, ...twins, exit])]) });
  expect(game.messages).toEqual([4, 5].map((id) => expect.stringMatching(`warning: .*given the ID ${id}`)));
  const { events, player } = game.run('right*6');
  expect([player.x, events.map(({ id, x }) => [id, x])]).toEqual([
    56,
    [
      [2, 56],
      [4, 88],
      [5, 120],
    ],
  ]);
});

describe('an enum that is saved as a number', () => {
  const numbered = (value) => ({ type: 'int', propertytype: 'Choice', value });
  const projectWith = (values, valuesAsFlags = false, more = []) => ({
    'a.tiled-project': JSON.stringify({
      propertyTypes: [{ name: 'Choice', type: 'enum', storageType: 'int', values, valuesAsFlags }, ...more],
    }),
  });
  const mapWith = (type, values) => ({
    'map.tmx': row(objects([point(2, type, 8, 24, values)])).replace('height="1"', 'height="2"'),
  });

  test.each([
    ['facing', ['down', 'left'], 1, { facing: 'left' }],
    ['facing', ['up', 'up', 'Right'], 2, { facing: 'right' }],
    ['hp', ['5', '20'], 1, { hp: 20 }],
    ['hp', ['none', 'weak', 'fair', 'strong'], 3, { hp: 3 }],
  ])('%s of %j at %i gives %j', async (name, values, value, expected) => {
    const game = await load({ ...projectWith(values), ...mapWith('enemy', { [name]: numbered(value) }) });
    expect([game.messages, game.run().events[0]]).toMatchObject([[], expected]);
  });

  test("names a script class's item, also as the default of a class in the project", async () => {
    const member = { name: 'contents', type: 'int', propertyType: 'Choice', value: 1 };
    const project = projectWith(['coin', 'key'], false, [
      { name: 'chest', type: 'class', members: [member] },
    ]);
    const game = await load({ ...project, ...mapWith('chest', {}) });
    expect(game.run('confirm wait').items).toEqual({ key: 1 });
  });

  test.each([
    [0, 40],
    [0b0100, 24],
    [0b1001, 40],
    [0b0101, 24],
  ])('flags of %i in blockedEdges let the hero walk to %i', async (flags, x) => {
    const map = row(tileset([tile(0, { blockedEdges: numbered(flags) })]), layer('a', ['..1']));
    const game = await load({ ...projectWith(['up', 'down', 'left', 'right'], true), 'map.tmx': map });
    expect([game.messages, game.run('right*40').player.x]).toEqual([[], x]);
  });

  test('changes the fingerprint when its names change', async () => {
    const map = mapWith('enemy', { facing: numbered(0) });
    const [up, left] = await Promise.all(
      ['up', 'left'].map((name) => load({ ...projectWith([name]), ...map })),
    );
    expect(up.content.fingerprint).not.toBe(left.content.fingerprint);
  });

  test.each([
    [{}, /names of its enum "Choice" come from a .tiled-project/],
    [projectWith(['up']), /7 is not a value of the enum "Choice"/],
  ])('is explained when it has no name', async (project, cause) => {
    const game = await load({ ...project, ...mapWith('enemy', { facing: numbered(7) }) });
    expect(game.messages.join('\n')).toMatch(cause);
  });
});

test('tiles that a script wrote as 1.0 are whole numbers', async () => {
  const layers = [{ type: 'tilelayer', name: 'collision', width: 3, height: 1, data: [0, 0, 1] }];
  const size = { tilewidth: 16, tileheight: 16 };
  const tilesets = [{ firstgid: 1, name: 'tiles', image: 'tiles.png', ...size }];
  const map = JSON.stringify({ type: 'map', width: 3, height: 1, ...size, layers, tilesets });
  const game = await load({ 'map.tmx': map.replace('[0,0,1]', '[0.0, 0.0, 1.0]') });
  expect(game.cells()[0]).toBe(WALLED);
});
