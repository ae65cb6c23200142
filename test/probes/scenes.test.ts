// What a test can do to a scene between ticks.

import { expect, test } from 'vitest';
import { eventAt, flyBullet, listEvents, scanMelee } from '../../src/probes/index.ts';
import { openGame, scene } from '../../src/testing/index.ts';
import { tempFolder } from '../support/command.ts';
import { BRIDGE } from '../support/heights.ts';
import { layer, objects, point, png, tile, tileset, tmx } from '../support/maps.ts';
import { logEntries } from '../support/rooms.ts';
import { loggedTexts } from '../support/scripts.ts';

const SCRIPTS = `record quest(title: text, stage = 0)
  global open = false
  global gold = 0
  global rate = 1.5
  global prize: item = none
  global home: spot = none
  global rival: actor = none
  global quests: list of quest = []
  common add(a: int, b = 10): int
    gold += 1
    log "adding"
    return a + b
  end
  common grow(numbers: list of int = [1]): list of int
    append numbers, 2
    return numbers
  end
  common later(ticks: int): text
    wait ticks
    return "after {ticks}"
  end
  common ask(): bool
    say "Ready?"
    return true
  end
  common forever()
    wait until open
  end
  common divide(by: int): int
    return 10 / by
  end
  common ring()
    signal bell
  end
  on signal bell
    gold = 50
  end`;

const gateRoom = () =>
  scene('>G.e', {
    reach: 6,
    scripts: SCRIPTS,
    events: { G: { script: 'page\n  solid\npage when open\n  absent' } },
  });

test('a moved actor is probed, drawn and hit where it now stands', () => {
  const room = scene('>...e');
  expect(room.scanMelee().id).toBe(-1);
  room.move('e', { x: 2, y: 0 }).move('player', { x: 5, facing: 'left' });
  expect(room.draw(room.scanMelee())).toBe('..ee*<<...\n..ee*<<...');
  expect(room.play('attack wait*20').event('e').hp).toBe(1);
});

test('a grid that is kept follows the play, and leaves out the defeated', () => {
  const room = scene('>e', { events: { e: { hp: 1 } } });
  const { grid } = room;
  expect(eventAt(grid, 2, 0)).toBe(1);
  room.play('attack wait*5');
  expect([eventAt(grid, 2, 0), listEvents(grid), room.draw()]).toEqual([-1, [], '>>..\n>>..']);
  expect(() => room.move('e', { x: 0 })).toThrow('there is no actor "e" on the map.');
});

test('a global changes pages at once', () => {
  const room = gateRoom();
  expect([room.scanMelee().id, room.setGlobal('open', true).scanMelee().id, room.tick]).toEqual([-1, 2, 0]);
});

test('a global of any type reads back as it was set', () => {
  const room = gateRoom();
  const values = {
    open: true,
    gold: -7,
    rate: 0.125,
    prize: 'key',
    home: [3, 1],
    rival: 2,
    quests: [{ title: 'Find {it}', stage: 2 }],
  };
  for (const [name, value] of Object.entries(values)) room.setGlobal(name, value);
  expect(room.globals).toEqual(values);
  room
    .setGlobal('Prize', '')
    .setGlobal('rival', 'player')
    .setGlobal('quests', [{ title: 'New' }]);
  expect(room.globals).toMatchObject({ prize: '', rival: 0, quests: [{ title: 'New', stage: 0 }] });
});

test('a common event that does not wait runs between two ticks', () => {
  const room = gateRoom();
  expect([room.call('add', 1, 2), room.call('add', 1), room.tick, room.globals.gold]).toEqual([3, 11, 0, 2]);
  expect(loggedTexts(room)).toEqual(['adding', 'adding']);
  expect([room.call('grow'), room.call('grow'), room.call('ring')]).toEqual([[1, 2], [1, 2], undefined]);
  expect(room.play('wait').globals.gold).toBe(50);
});

test('call plays the ticks that a common event waits for, and stops at a message', () => {
  const room = gateRoom();
  expect([room.call('later', 30), room.tick]).toEqual(['after 30', 30]);
  expect([room.call('ask'), room.message?.text]).toEqual([undefined, 'Ready?']);
  expect(room.play('confirm wait').held).toBe(false);
});

test('start leaves the ticks to the test', () => {
  const room = gateRoom();
  const [question, slow, fast] = [room.start('ask'), room.start('later', 9), room.start('later', 2)];
  room.play('wait*3');
  expect([question.done, slow.result, fast.result]).toEqual([false, undefined, 'after 2']);
  room.play('confirm wait*9');
  expect([question.result, slow.result]).toEqual([true, 'after 9']);
});

test.each([
  [(room) => room.setGlobal('glod', 1), 'setGlobal: there is no global "glod". Did you mean "gold"?'],
  [(room) => room.setGlobal('gold', '1'), 'setGlobal: gold is "1", but must be a whole number'],
  [(room) => room.setGlobal('open', 1), 'open is 1, but must be true or false.'],
  [(room) => room.setGlobal('prize', 'kye'), 'prize: "kye" is not an item. Did you mean "key"?'],
  [
    (room) => room.setGlobal('quests', [{ titel: '' }]),
    'quests[0] has no field "titel". Did you mean "title"?',
  ],
  [(room) => room.setGlobal('quests', [{}]), 'quests[0]: A "quest" record needs its field "title".'],
  [(room) => room.call('ad'), 'call: there is no common event "ad". Did you mean "add"?'],
  [(room) => room.call('add'), `"add"'s argument a is missing`],
  [(room) => room.call('add', 1, 2, 3), '"add" takes a, b, but was given 3.'],
  [(room) => room.call('divide', 0), /^Scene, tick 0: scripts:30: /],
  [(room) => room.call('forever'), 'still waiting after 3600 ticks. Use `start`'],
  [(room) => room.move('plaeyr', {}), 'Did you mean "player"?'],
  [(room) => room.move('e', { x: 7 }), 'move: "e" would overlap a wall or an edge at cell 7, 0.'],
  [(room) => room.move('e', [2, 0]), 'move: to is a list of 2, but must be an object.'],
  [(room) => room.scanMelee({ raech: 1 }), 'Did you mean "reach"?'],
  [(room) => room.flyBullet('arow', 0, 1), 'Did you mean "arrow"?'],
])('a mistake is named (%#)', (act, message) => {
  expect(() => act(gateRoom())).toThrow(message);
});

test('a scene probes and draws the level that the hero has been moved to', () => {
  const room = scene(BRIDGE[0].replace('.', '>'), {
    levels: [BRIDGE[1]],
    events: { e: { at: [10, 6], elevation: 1 } },
  });
  expect(room.move('player', { x: 8, y: 6 }).scanMelee().id).toBe(-1);
  expect(room.move('player', { elevation: 1 }).scanMelee().id).toBe(1);
  expect([room.draw(), room.draw([], 0)].map((picture) => picture.split('\n')[6])).toEqual([
    '----++..>>ee......++----',
    '............~~..........',
  ]);
  expect(() => room.move('player', { x: 0, y: 0 })).toThrow('no floor at cell 0, 0 of level 1.');
});

function largeTileMap(row, things) {
  const size = { tilewidth: 48, tileheight: 48 };
  return tmx(
    row.length,
    1,
    [tileset([tile(1, { solid: true })], size), layer('ground', [row]), objects(things)],
    size,
  );
}

test('an opened game with 48 px tiles is probed in cells, and flies bullets in its own pixels', async () => {
  const folder = tempFolder({
    'game.json': JSON.stringify({ start: 'maps/a.tmx' }),
    'maps/tiles.png': png(96, 96),
    'maps/a.tmx': largeTileMap('11112', [
      point(1, 'player', 24, 24, { facing: 'right' }),
      point(2, 'enemy', 120, 24, {}, 'bat'),
    ]),
    'maps/b.tmx': largeTileMap('11', [point(1, '', 72, 24, {}, 'door')]),
    'maps/game.event': 'common leave(): int\n  transfer "b.tmx", door\n  wait 2\n  return 7\nend',
  });
  const game = await openGame(folder);
  const { grid } = game;
  expect([game.draw(), scanMelee(grid, 0, { reach: 3 }).id]).toEqual(['>>..bb..##\n>>..bb..##', 2]);
  game.move('bat', { x: 0 }).move('player', { x: 4 });
  const flight = game.flyBullet('arrow', 0, 60);
  expect([flight.x, flyBullet(grid, { x: 40, y: 8, angle: 0 }, 60).x]).toEqual([189, 63]);
  expect(game.shoot('arrow', 0).play('wait').bullets[0]).toMatchObject({ x: flight.path[0][0], y: 24 });
  expect(logEntries(game.play('wait*20'), 'impact')).toMatchObject([{ x: 189, y: 24 }]);
  expect([game.call('leave'), game.map, grid.columns]).toEqual([7, 'maps/b.tmx', 4]);
});
