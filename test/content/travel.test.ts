// Tests travel between maps, through exits and over the edges of a Tiled world.
import { describe, expect, test } from 'vitest';
import { layer, load, object, objects, point, tileset, tmx } from '../support/maps.ts';

const exit = (id, x, values, name = '') =>
  object({ id, name, type: 'exit', x, y: 0, width: 16, height: 16 }, values);
const hall = (list) => tmx(6, 1, [objects(list)]);
const transfers = ({ log }) => log.filter(({ type }) => type === 'transfer').map(({ map }) => map);

function twoMaps(enemy = {}, toCave = { map: { type: 'file', value: 'deep\\cave.tmx' }, to: 'stairs' }) {
  return load({
    'map.tmx': hall([
      point(1, 'player', 8, 8, { hp: 9, facing: 'right' }),
      point(2, 'enemy', 24, 8, { hp: 1, ...enemy }),
      exit(3, 80, toCave, 'door'),
    ]),
    'deep/cave.tmx': hall([
      exit(1, 32, { map: '../map.tmx', to: 'door' }, 'stairs'),
      point(2, 'player', 88, 8, { hp: 2 }),
    ]),
  });
}

describe('exits', () => {
  test('an exit leads to the named object, and the hero keeps HP and facing', async () => {
    const result = (await twoMaps({ knockback: 0 })).run('right*20');
    expect(result.player.hp).toBe(8);
    expect((await twoMaps()).run('attack wait*30 right*48')).toMatchObject({
      map: 'deep/cave.tmx',
      player: { x: 40, hp: 9, facing: 'right' },
    });
  });

  test('the exit that the hero arrives on does not fire until they have left it', async () => {
    const game = await twoMaps();
    expect(transfers(game.run('attack wait*30 right*48 wait*100 right*32'))).toEqual(['deep/cave.tmx']);
    expect(transfers(game.run('attack wait*30 right*48 right*16 left*16'))).toEqual([
      'deep/cave.tmx',
      'map.tmx',
    ]);
  });

  test.each([
    [true, 1],
    [false, 0],
  ])('with respawn %s, a defeated enemy is back %i times', async (respawn, count) => {
    const result = (await twoMaps({ respawn })).run('attack wait*30 right*64 left*16');
    expect([result.map, result.events.length, result.kills]).toEqual(['map.tmx', count, 1]);
  });

  test("without `to` the hero arrives at the map's player; without `map`, elsewhere on the same map", async () => {
    expect((await twoMaps({}, { map: 'deep/cave.tmx' })).run('attack wait*30 right*48').player.x).toBe(88);
    const same = await load({
      'map.tmx': hall([point(1, 'player', 8, 8), exit(2, 16, { to: 'far' }), point(3, '', 72, 8, {}, 'far')]),
    });
    expect(same.run('right*6').player.x).toBe(72);
  });

  test('a missing map or object is an error at the line of the property', async () => {
    expect((await twoMaps({}, { map: 'cave.tmx' })).messages).toEqual([
      expect.stringMatching(
        /^map.tmx:12: Cannot find the map that Object 3 "door" \(exit\) leads to: there is no file "cave.tmx"/,
      ),
    ]);
    expect((await twoMaps({}, { map: 'deep/cave.tmx', to: 'stair' })).messages).toEqual([
      'map.tmx:13: Object 3 "door" (exit): deep/cave.tmx has no object named "stair". Did you mean "stairs"?',
    ]);
  });
});

describe('worlds', () => {
  const start = tmx(4, 4, [objects([point(1, 'player', 24, 24)])]);
  const worldOf = (places) =>
    JSON.stringify({
      type: 'world',
      maps: Object.entries(places).map(([fileName, [x, y]]) => ({ fileName, x, y })),
    });
  const cross = {
    'map.tmx': start,
    'a.world': worldOf({
      'map.tmx': [100, 200],
      'east.tmx': [164, 184],
      'west.tmx': [4, 200],
      'north.tmx': [100, 136],
      'south.tmx': [100, 264],
    }),
    'east.tmx': tmx(4, 4, []),
    'west.tmx': tmx(6, 4, []),
    'north.tmx': tmx(2, 2, [], { tilewidth: 32, tileheight: 32 }),
    'south.tmx': tmx(4, 4, []),
  };

  test.each([
    ['right*22', 'east.tmx', 8, 40],
    ['left*11', 'west.tmx', 88, 24],
    ['up*11', 'north.tmx', 32, 48],
    ['down*22', 'south.tmx', 24, 8],
  ])('walking off the edge with %s enters %s at the same place in the world', async (input, map, x, y) => {
    const game = await load(cross);
    expect([game.messages, game.run(input)]).toMatchObject([[], { map, player: { x, y } }]);
  });

  test('the hero can walk back, and does not cross by standing at the edge or walking along it', async () => {
    const game = await load(cross);
    expect(game.run('right*22 left')).toMatchObject({ map: 'map.tmx', player: { x: 56, y: 24 } });
    expect(transfers(game.run('right*20 wait*30 down*10'))).toEqual([]);
  });

  test('an edge with no neighbour, or with a wall behind it, stops the hero', async () => {
    const walled = await load({
      ...cross,
      'east.tmx': tmx(4, 4, [tileset(), layer('collision', Array(4).fill('1...'))]),
    });
    expect(walled.run('right*60')).toMatchObject({ map: 'map.tmx', player: { x: 56 } });
    expect((await load(cross)).run('down*18 wait*9 right*60')).toMatchObject({
      map: 'map.tmx',
      player: { x: 56, y: 56 },
    });
  });

  test('a world can place its maps by a pattern', async () => {
    const patterns = [{ regexp: 'f_(\\d+)_(\\d+)\\.tmx', multiplierX: 64, multiplierY: 64 }];
    const game = await load({
      'game.json': '{ "start": "maps/f_0_0.tmx" }',
      'maps/all.world': JSON.stringify({ patterns }),
      'maps/f_0_0.tmx': start,
      'maps/f_1_0.tmx': tmx(4, 4, []),
      'maps/f_1_1.tmx': tmx(4, 4, []),
    });
    expect(transfers(game.run('right*40 down*40'))).toEqual(['maps/f_1_0.tmx', 'maps/f_1_1.tmx']);
  });

  test("a missing map is an error in its own world's file, and does not affect a map outside that world", async () => {
    const { 'east.tmx': _east, ...rest } = cross;
    expect((await load(rest)).messages).toEqual([expect.stringMatching(/^a.world:1: .*"east.tmx"/)]);
    expect((await load({ 'map.tmx': start, 'b.world': worldOf({ 'gone.tmx': [0, 0] }) })).messages).toEqual(
      [],
    );
  });
});
