// Tests the lint warnings of `halfstep check`. Each case is paired with a similar one that must give no warning.

import { describe, expect, test } from 'vitest';
import { loadAndCheck } from '../support/check.ts';
import { ROOT } from '../support/command.ts';
import { layer, load, object, objects, point, properties, tile, tileset, tmx } from '../support/maps.ts';
import { scriptedPoint } from '../support/scripts.ts';

const TILESET = tileset([tile(0, { solid: true }), tile(1, { low: true, counter: true })]);
const HERO = point(1, 'player', 8, 8);
const TALKS = 'on talk\nsay "Hello."\nend';
const at = (column) => 16 * column + 8;
const event = (id, column, script, values = {}, name = '') =>
  scriptedPoint(id, 'event', at(column), 8, script, values, name);
const exit = (id, column, values) =>
  object({ id, type: 'exit', x: 16 * column, y: 0, width: 16, height: 16 }, values);
const namedPoint = (id, column, name) => point(id, '', at(column), 8, {}, name);
/** One row of tiles: 1 is a wall and 2 a counter. */
const row = (tiles, things, more = []) =>
  tmx(tiles.length, 1, [...more, TILESET, layer('walls', [tiles]), objects(things)]);

async function check(map, files = {}, settings = {}) {
  const all = { 'game.json': JSON.stringify({ start: 'map.tmx', ...settings }), 'map.tmx': map, ...files };
  return (await load(all, { otherMaps: Object.keys(all).filter((name) => name.endsWith('.tmx')) })).messages;
}

const oneMessage = (pattern) => [expect.stringMatching(pattern)];
const unreachableWarning = (id, file = 'map') =>
  oneMessage(new RegExp(`^${file}.tmx:\\d+: warning: Object ${id} .*the hero cannot reach it`));

test.each(['', '/docs/cookbook'])('the game in the repository%s has no warning', async (folder) => {
  expect((await loadAndCheck({ root: ROOT + folder, map: undefined })).diagnostics).toEqual([]);
});

describe('walls', () => {
  test('an exit, a door and a transfer that lead into a wall', async () => {
    const entrances = [
      HERO,
      exit(2, 1, { map: 'b.tmx', to: 'in' }),
      point(3, 'door', at(2), 8, { map: 'b.tmx', to: 'in' }),
      event(4, 3, 'on talk\ntransfer "b.tmx", in\nend'),
    ];
    const messages = await check(row('....', entrances), { 'b.tmx': row('.1.', [namedPoint(1, 1, 'in')]) });
    expect(messages).toEqual(
      [2, 3, 4].flatMap((id) => oneMessage(new RegExp(`Object ${id} .*leads into a wall: "in" in b.tmx`))),
    );
    expect(await check(row('....', entrances), { 'b.tmx': row('.1.', [namedPoint(1, 2, 'in')]) })).toEqual(
      [],
    );
  });

  test('a door that opens onto a wall gets a warning, unless it leads elsewhere or stands in a gap', async () => {
    const door = (values) => [HERO, point(2, 'door', at(1), 8, values), namedPoint(3, 2, 'yard')];
    expect(await check(row('.1.', door()))).toEqual(
      oneMessage(/Object 2 .*opens onto the wall that it stands in/),
    );
    expect(await check(row('.1.', door({ to: 'yard' })))).toEqual([]);
    expect(await check(row('...', door()))).toEqual([]);
  });

  test('an event that should walk is stuck in a wall, and a sign is not', async () => {
    expect(await check(row('.1.', [HERO, event(2, 1, 'route\nstep_random\nend')]))).toEqual(
      oneMessage(/Object 2 .*overlaps a wall, so it can never take a step/),
    );
    expect(await check(row('.1.', [HERO, point(2, 'sign', at(1), 8)]))).toEqual([]);
  });
});

describe('what the hero cannot reach', () => {
  test.each([
    ['a wall', '..1..', [], true],
    ['nothing', '.....', [], false],
    ['a counter', '..22.', [], false],
    ['a counter and a wall', '..21.', [], true],
    ['a chest', '.....', [point(3, 'chest', at(2), 8)], true],
    ['a door', '.....', [point(3, 'door', at(2), 8)], false],
    ['a pot', '.....', [point(3, 'pot', at(2), 8)], false],
    ['a block', '.....', [point(3, 'push_block', at(2), 8)], false],
    ['an enemy', '.....', [point(3, 'enemy', at(2), 8)], false],
    [
      'a rock that a script removes',
      '.....',
      [point(3, 'event', at(2), 8, {}, 'rock'), event(4, 0, 'through\non start\nremove rock\nend')],
      false,
    ],
    ['a wall that a script hides', '..1..', [event(3, 1, 'through\non talk\nhide_layer walls\nend')], false],
    [
      'a wall that a script lifts the hero over',
      '..1..',
      [event(3, 1, 'on talk\nplace tile(3, 0), who: player\nend')],
      false,
    ],
    ['a wall with an exit past it', '..1..', [exit(3, 1, { to: 'past' }), namedPoint(4, 3, 'past')], false],
    [
      'a wall with a door past it',
      '..1..',
      [point(3, 'door', at(1), 8, { to: 'past' }), namedPoint(4, 3, 'past')],
      false,
    ],
  ])('a villager behind %s', async (_name, tiles, things, isUnreachable) => {
    expect(await check(row(tiles, [HERO, event(2, 4, TALKS), ...things]))).toEqual(
      isUnreachable ? unreachableWarning(2) : [],
    );
  });

  test('what is shot, runs by itself or is only a picture need not be reached', async () => {
    const things = [
      point(2, 'switch', at(2), 8),
      event(3, 3, 'on auto\nsay "Hello."\nend'),
      point(4, 'event', at(4), 8),
      point(5, 'enemy', at(5), 8),
    ];
    expect(await check(row('.1....', [HERO, ...things]))).toEqual([]);
  });

  test('a gap of half a tile is too narrow', async () => {
    const gap = (top) =>
      tmx(3, 2, [
        objects([
          HERO,
          event(2, 2, TALKS),
          object({ id: 3, type: 'solid', x: 16, y: top, width: 8, height: 32 }),
        ]),
      ]);
    expect([await check(gap(8)), await check(gap(16))]).toEqual([unreachableWarning(2), []]);
  });

  test('an exit that only the way back from its own map leads to', async () => {
    const cave = { 'b.tmx': row('...', [namedPoint(1, 0, 'in'), exit(2, 2, { map: 'map.tmx', to: 'out' })]) };
    const things = [HERO, namedPoint(2, 2, 'out'), exit(3, 3, { map: 'b.tmx', to: 'in' })];
    expect([await check(row('.1..', things), cave), await check(row('....', things), cave)]).toEqual([
      unreachableWarning(3),
      [],
    ]);
  });

  test('a part that is entered through another map, or over the edge of a world', async () => {
    const map = row('..1..', [
      HERO,
      exit(2, 1, { map: 'b.tmx', to: 'in' }),
      namedPoint(3, 3, 'yard'),
      event(4, 4, TALKS, { through: true }),
    ]);
    const cave = (tiles) => ({
      'b.tmx': row(tiles, [namedPoint(1, 0, 'in'), event(2, 3, 'on touch\ntransfer "map.tmx", yard\nend')]),
    });
    const world = JSON.stringify({
      type: 'world',
      maps: [
        { fileName: 'b.tmx', x: 80, y: 0 },
        { fileName: 'map.tmx', x: 0, y: 0 },
      ],
    });
    expect(await check(map, cave('....'))).toEqual([]);
    expect(await check(map, cave('.1..'))).toEqual([...unreachableWarning(4), ...unreachableWarning(2, 'b')]);
    expect(await check(map, { 'b.tmx': row('..', [namedPoint(1, 0, 'in')]), 'all.world': world })).toEqual(
      [],
    );
  });

  test('a map that is played by itself, and an exit under a pit in side view', async () => {
    const side = (tiles) =>
      row(
        tiles,
        [HERO, object({ id: 2, type: 'exit', x: 32, y: 32, width: 16, height: 8 }, { map: 'map.tmx' })],
        [properties({ view: 'side' })],
      );
    expect([
      await check(row('.', [HERO]), { 'b.tmx': side('.1.') }),
      await check(row('.', [HERO]), { 'b.tmx': side('...') }),
    ]).toEqual([unreachableWarning(2, 'b'), []]);
  });
});

describe('conditions', () => {
  const SHARED =
    'global stage = 0\nglobal gold = 0\nglobal price = 5\non use key\nstage = 1\nstage = 2\ngold += 1\nend';
  const scriptOn = (script, shared = SHARED) =>
    check(row('..', [HERO, event(2, 1, script, {}, 'Ann')]), { 'a.event': shared });

  test.each([
    ['page when gold > 1\npage', 1, 'a later page always hides this one'],
    ['page when gold >= 5\npage when gold >= 3', 1, 'a later page'],
    ['page when has(key) and gold > 0\npage when has(key)', 1, 'a later page'],
    ['page\npage when has(key)\npage when not has(key)', 1, 'a later page'],
    ['page\npage when stage == 3', 2, 'can never hold. "stage" is only ever 0 or 1 or 2'],
    ['page\npage when gold > 5 and gold < 6', 2, 'can never hold'],
    ['page\npage when false', 2, 'can never hold'],
  ])('%j has a page that is never live', async (script, line, cause) => {
    expect(await scriptOn(script)).toEqual(
      oneMessage(
        new RegExp(
          `warning: Object 2 "Ann" \\(event\\), script line ${line},.*This page can never be live: .*${cause}`,
        ),
      ),
    );
  });

  test.each([
    'page\npage when gold >= 3\npage when gold >= 5',
    'page when has(key)\npage when has(coin)',
    'page when has(key)\npage when has(key, 2)',
    'page\npage when stage == 1\npage when stage == 2',
    'page\npage when gold >= price',
    'page when equipped() == key\npage when equipped() == potion',
    'var open = false\non talk\nopen = not open\nend\npage\npage when open',
    'var lucky = chance(50)\npage\npage when lucky',
  ])('%j gets no warning', async (script) => {
    expect(await scriptOn(script)).toEqual([]);
  });

  test.each([
    [
      'var paid = false\npage\npage when paid',
      '"paid" is tested here, but nothing ever sets it, so it is always false',
    ],
    ['on talk\nif gold > 0 and price == 6\nlog "a"\nend\nend', '"price" .* always 5'],
    ['temp ready = false\non start\nwait until ready\nend', '"ready"'],
  ])('%j tests a variable that is never set', async (script, message) => {
    expect(await scriptOn(script)).toEqual(oneMessage(new RegExp(`Object 2 "Ann" .*${message}`)));
  });

  test("a class's var may be set by one object's script, and a global on a map that a lone map does not lead to", async () => {
    const lamp = {
      'a.event': 'global night = false\nevent lamp()\nvar lit = false\npage\npage when lit or night\nend',
    };
    const map = (script) => row('..', [HERO, scriptedPoint(2, 'lamp', at(1), 8, script)]);
    const other = { 'b.tmx': row('..', [HERO, event(2, 1, 'on talk\nnight = true\nend')]) };
    expect(await check(map(''), { ...lamp, ...other })).toEqual(
      oneMessage(/^a.event:5: warning: In event "lamp".*"lit" is tested/),
    );
    expect(await check(map('on talk\nlit = true\nend'), { ...lamp, ...other })).toEqual([]);
    expect(
      (await load({ ...lamp, 'map.tmx': map('on talk\nlit = true\nend') }, { otherMaps: [] })).messages,
    ).toEqual([]);
  });
});

test('in wolf mode an enemy is masked by a lower ID on its cells, and the swing shows it', async () => {
  const wolf = { melee: { mode: 'wolf' } };
  const map = (rug, values = {}) =>
    row('...', [
      point(1, 'player', 8, 8, { facing: 'right' }),
      point(rug, 'event', at(1), 8, { through: true, ...values }, 'rug'),
      point(3, 'enemy', at(1), 8, {}, 'bat'),
    ]);
  expect(await check(map(2), {}, wolf)).toEqual(
    oneMessage(/Object 3 "bat" \(enemy\): it is masked by Object 2 "rug"/),
  );
  const game = await load({ 'map.tmx': map(2), 'game.json': JSON.stringify(wolf) });
  expect(game.run('attack wait*9').log).toContainEqual(
    expect.objectContaining({ type: 'masked', target: 2 }),
  );
  expect([
    await check(map(4), {}, wolf),
    await check(map(2)),
    await check(map(2, { hp: 1 }), {}, wolf),
    await check(map(2, { script: 'absent' }), {}, wolf),
  ]).toEqual([[], [], [], []]);
});
