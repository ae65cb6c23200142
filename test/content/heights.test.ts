// Height levels as an author draws, scripts and checks them.

import { expect, test } from 'vitest';
import { scene } from '../../src/testing/index.ts';
import {
  BRIDGE,
  BRIDGE_YARD,
  elevationViolations,
  HEIGHT_TILES,
  levelMap,
  onTile,
  pictureLayer,
} from '../support/heights.ts';
import { load, object, objects, properties, tmx } from '../support/maps.ts';
import { expectSavesToKeepHashes, reloadProgress } from '../support/round-trip.ts';
import { createSession, escapeXml, startSession } from '../support/scripts.ts';

const UP = { elevation: 1 };
const script = (text) => ({ script: escapeXml(text).replaceAll('\n', '&#10;') });
const hero = (column, row, values = {}) => onTile(1, 'player', column, row, values);
const start = (mapObjects, pictures = BRIDGE, files = {}) =>
  startSession({ 'map.tmx': levelMap(pictures, mapObjects), ...files });
const messagesOf = async (map) => (await load({ 'map.tmx': map }, { otherMaps: [] })).messages;

/** Returns the tile at an actor's centre, and its level. */
function placeOf(room, id = 0) {
  const { hero: player, events } = room.game.state.battle;
  const { x, y, elevation } = [player, ...events].find((actor) => actor.id === id);
  return [Math.floor(x / 16_000), Math.floor(y / 16_000), elevation];
}

const RIVER = '...~~...';
const rampObject = (id, column) => object({ id, type: 'ramp', x: 16 * column, y: 0, width: 16, height: 16 });
const ground = pictureLayer('ground', RIVER);
const deck = (picture) => pictureLayer('deck', picture, UP);

test.each(
  Object.entries({
    'ramp tiles on the deck': [ground, deck('--+..+--')],
    'ramp tiles on the ground': [pictureLayer('ground', '..+~~+..'), deck('---..---')],
    'ramp tiles under the deck': [pictureLayer('ground', '..+~~+..'), deck('--....--')],
    'objects on the ground': [ground, deck('--....--'), objects([rampObject(2, 2), rampObject(3, 5)])],
    'a layer of ramps': [ground, pictureLayer('steps', '--.--.--', { ramp: true }), deck('---..---')],
    'stairs over a cliff': [pictureLayer('ground', '..####..'), deck('--+..+--')],
    'stairs over a cliff on the ground': [
      pictureLayer('ground', '..####..'),
      pictureLayer('steps', '--+--+--'),
      deck('---..---'),
    ],
    'a group': [ground, `<group name="up">${properties(UP)}${pictureLayer('deck', '--+..+--')}</group>`],
  }),
)('a bridge can be crossed with %s', async (_, parts) => {
  const room = await startSession({ 'map.tmx': tmx(8, 1, [HEIGHT_TILES, ...parts, objects([hero(0, 0)])]) });
  expect(placeOf(room.walk('right', 3))).toEqual([3, 0, 1]);
  expect(placeOf(room.walk('right', 4))).toEqual([7, 0, 0]);
});

test('the hero walks under a deck, and cannot climb its ramp from there or step off its side', async () => {
  const room = await start([hero(4, 0)]);
  expect(placeOf(room.walk('down', 3).walk('left', 4))).toEqual([3, 3, 0]);
  room.walk('down', 3).walk('left', 2).walk('up', 3);
  expect(placeOf(room.walk('right', 3).walk('down', 3))).toEqual([4, 4, 1]);
});

test('a gate at either end of a ramp stops the hero, who can talk to it', async () => {
  const gate = (column, values) =>
    onTile(2, 'event', column, 0, { ...values, ...script('on talk\nlog "gate"\nend') });
  const pictures = [RIVER, '--+..+--'];
  const atTop = (await start([hero(0, 0), gate(3, UP)], pictures)).walk('right', 6).press();
  const atFoot = (await start([hero(0, 0), gate(6, {})], pictures)).walk('right', 7).press();
  expect([placeOf(atTop), atTop.texts('log')]).toEqual([[2, 0, 1], ['gate']]);
  expect([placeOf(atFoot), atFoot.texts('log')]).toEqual([[5, 0, 0], ['gate']]);
});

test.each([0, 1])('only what is on level %i is met by a hero there', async (elevation) => {
  const sign = script('on talk\nlog "talk {self.elevation}"\nend\non hit\nlog "hit {self.elevation}"\nend');
  const plate = { through: true, ...script('on touch\nlog "touch {self.elevation}"\nend') };
  const room = await start([
    hero(3, 3, { elevation }),
    ...[0, 1].flatMap((level) => [
      onTile(2 + level, 'event', 4, 3, { ...plate, elevation: level }),
      onTile(4 + level, 'event', 5, 3, { ...sign, elevation: level }),
    ]),
  ]);
  room.walk('right', 2).press().play('attack wait*30');
  expect(room.texts('log')).toEqual(['touch', 'talk', 'hit'].map((word) => `${word} ${elevation}`));
});

test('probes look at the level of the event that asks', async () => {
  const probe = script(
    'on start\nlog "{id(event_at(tile(5, 3)))} {blocked(tile(6, 3))} {blocked(tile(4, 0))} {sees(player, 12, circle)} {line_of_sight()}"\nend',
  );
  const room = await start([
    hero(3, 2, UP),
    onTile(2, 'event', 4, 3, probe),
    onTile(3, 'event', 4, 3, { ...probe, ...UP }),
    onTile(4, 'event', 5, 3),
    onTile(5, 'event', 5, 3, UP),
  ]);
  expect(room.play('wait').texts('log')).toEqual(['4 true false false false', '5 false true true true']);
});

test('chasers of any size find a ramp, up and down', async () => {
  const chaser = { move: 'chase', damage: 0, speed: 2, through: true };
  const giant = object({ id: 3, type: 'enemy', x: 64, y: 80, width: 32, height: 32 }, chaser);
  const up = await start([hero(5, 3, UP), onTile(2, 'enemy', 5, 3, chaser), giant]);
  const down = await start([hero(4, 3), onTile(2, 'enemy', 4, 3, { ...chaser, ...UP })]);
  expect([placeOf(up.play('wait*300'), 2), placeOf(up, 3)[2]]).toEqual([[5, 3, 1], 1]);
  expect(placeOf(down.play('wait*300'), 2)).toEqual([4, 3, 0]);
});

test('a guard who has lost the hero goes back up to their post', async () => {
  const lure = script(
    'on start\nwait 5\nplace tile(0, 6), who: player\nplace tile(4, 3), who: guard, elevation: 0\nwait 5\nplace tile(11, 6), who: player\nend',
  );
  const guard = { ...UP, sight: 2, vision: 'circle', onSight: 'chase', damage: 0, speed: 0.3 };
  const room = await start([
    hero(3, 3, UP),
    onTile(2, 'enemy', 4, 3, guard, 'guard'),
    onTile(3, 'event', 0, 0, lure),
  ]);
  expect(placeOf(room.play('wait*30'), 2)[2]).toBe(0);
  expect(placeOf(room.play('wait*1500'), 2)).toEqual([4, 3, 1]);
});

test('a companion follows over the bridge and under it', async () => {
  const room = await start([hero(1, 3), onTile(2, 'event', 0, 3, script('on start\njoin_party\nend'))]);
  expect(placeOf(room.walk('right', 5).play('wait*20'), 2)).toEqual([5, 3, 1]);
  room.walk('right', 4).walk('down', 3).walk('left', 3).walk('up', 4);
  expect(placeOf(room.play('wait*20'), 2)).toEqual([7, 3, 0]);
});

test('move_to, place and spawn take the level of what they name', async () => {
  const walker = script(`on start
    move_to top
    log "{self.elevation}"
    log "{spawn(pebble).elevation}"
    log "{spawn(pebble, player).elevation}"
    log "{spawn(pebble, player, elevation: 1).elevation}"
    place top, who: player
    log "{player.elevation}"
    player.elevation = 0
    log "{player.elevation}"
    place tile(6, 2), who: player
    log "{player.elevation}"
  end`);
  const room = await start(
    [hero(3, 4), onTile(2, 'event', 4, 3, walker), onTile(3, '', 5, 3, UP, 'top')],
    BRIDGE,
    { 'game.event': 'event pebble(through = true)\nend' },
  );
  expect([room.play('wait*400').texts('log').join(' '), room.entries('error')]).toEqual([
    '1 1 0 1 1 0 1',
    [],
  ]);
});

test('an elevation that the map lacks is an error', async () => {
  const room = await start([
    hero(0, 0),
    onTile(2, 'event', 1, 0, script('on start\nplayer.elevation = 2\nend')),
  ]);
  expect(room.play('wait').entries('error')[0].message).toContain('no level with the elevation 2');
});

test('exits, transfers and start options keep to the level of their object', async () => {
  const door = script('on talk\ntransfer "map.tmx", under\nend');
  const map = levelMap(BRIDGE, [
    hero(4, 0),
    object({ id: 2, type: 'exit', x: 64, y: 48, width: 16, height: 16 }, { to: 'under', ...UP }),
    object({ id: 3, type: 'exit', x: 64, y: 96, width: 16, height: 16 }, { to: 'over' }),
    onTile(4, '', 7, 3, UP, 'over'),
    onTile(5, '', 7, 3, {}, 'under'),
    onTile(6, 'event', 7, 4, { ...door, ...UP }),
  ]);
  const room = await startSession({ 'map.tmx': map });
  expect(placeOf(room.walk('down', 7))).toEqual([7, 3, 1]);
  expect(placeOf(room.press().play('wait*5'))).toEqual([7, 3, 0]);
  const { content } = await load({ 'map.tmx': map }, { startOptions: { at: 'over' } });
  expect(content.customStart.resumePoint.elevation).toBe(1);
});

test('a deck that is erased drops the hero, and one that is painted carries them', async () => {
  const mason = script(
    'on start\nwait 5\nerase_tile level1, tile(2, 0)\nwait 60\nset_tile level1, tile(2, 0), 0\nend',
  );
  const room = await start([hero(2, 0, UP), onTile(2, 'event', 5, 0, mason)], ['......', '-+..--']);
  expect(placeOf(room.play('wait*10'))).toEqual([2, 0, 0]);
  expect(placeOf(room.walk('left', 2).play('wait*60').walk('right', 3))).toEqual([3, 0, 1]);
  const { terrain } = room.game.data.levels.get('map.tmx');
  expect(room.game.battle.worlds.map((world) => world.terrain.flags)).toEqual([
    terrain.flags,
    terrain.upper[0].flags,
  ]);
});

test('saves keep the hashes, and a save of progress alone resumes on the deck', async () => {
  const { content, messages } = await load({ 'map.tmx': BRIDGE_YARD });
  const game = expectSavesToKeepHashes(content, 'right*45 attack wait*20 left*60 down*40 right*30 up*30');
  expect([messages, elevationViolations(game, [])]).toEqual([[], []]);
  const room = (await start([hero(1, 3)])).walk('right', 4);
  const plain = (await load({ 'map.tmx': levelMap(BRIDGE, [hero(1, 3)]) })).content;
  expect(placeOf(createSession(plain, 'en', reloadProgress(plain, room.game)))).toEqual([5, 3, 1]);
});

test('a map with no ramp is flat, whatever its layers say', async () => {
  const parts = [HEIGHT_TILES, pictureLayer('ground', '....'), pictureLayer('trees', '--#-', UP)];
  const { content, messages } = await load({
    'map.tmx': tmx(4, 1, [...parts, pictureLayer('sky', '----', { elevation: 'high' })]),
  });
  const { worlds } = createSession(content).game.battle;
  expect([messages, worlds.length, worlds[0].terrain.flags[4]]).toEqual([
    [expect.stringContaining('no object of class')],
    1,
    1,
  ]);
});

test('on a flat map, a class may have an elevation of its own', async () => {
  const bird =
    'event bird(elevation = 50)\non start\nlog "{elevation}"\nend\nend\non start\nspawn bird, elevation: 90\nend';
  const room = await start([hero(0, 0), onTile(2, 'bird', 2, 0, { elevation: 70 })], ['....'], {
    'game.event': bird,
  });
  expect([new Set(room.play('wait*2').texts('log')), room.entries('error')]).toEqual([
    new Set(['70', '90']),
    [],
  ]);
});

test('a wall object blocks the level that its own property names', async () => {
  const rock = object({ id: 2, x: 64, y: 0, width: 16, height: 16 }, { solid: true, ...UP });
  const room = await start([hero(0, 0), rock], ['........', '--+..+--']);
  expect(placeOf(room.walk('right', 7))).toEqual([3, 0, 1]);
});

test('waves come to a hero who is on a deck', async () => {
  const map = levelMap(
    BRIDGE,
    [hero(5, 3, { ...UP, hp: 99 }), onTile(2, 'enemy', 0, 0, { move: 'chase', hp: 99 }, 'slime')],
    [properties({ waves: 'night' })],
  );
  const settings = JSON.stringify({ waves: { night: [{ enemy: 'slime', count: 3 }] } });
  const { battle } = (await startSession({ 'map.tmx': map, 'game.json': settings })).play('wait*600').game;
  expect(battle.state.events.some(({ elevation }) => elevation === 1)).toBe(true);
});

const talker = (column, values) =>
  onTile(2, 'event', column, 0, { ...values, ...script('on talk\nlog "hello"\nend') });

test.each([
  ['the map has no ramp', levelMap([RIVER, '--....--'], [hero(0, 0)])],
  ['its ramp leads nowhere', levelMap(['..+..'], [hero(0, 0)])],
  ['no ramp leads up to level 2', levelMap([RIVER, '--+..+--', '---.----'], [hero(0, 0)])],
  ['has no way onto level 1', levelMap([RIVER, '-+-..---'], [hero(0, 0)])],
  ['has no way onto level 0', levelMap([RIVER, '--.+.---'], [hero(0, 0)])],
  ['which has no floor there', levelMap([RIVER, '--+..+--'], [hero(0, 0, UP)])],
  ['set its "elevation" to 1', levelMap([RIVER, '--+..+--'], [hero(3, 0)])],
  ["the highest tile layer's is 1", levelMap([RIVER, '--+..+--'], [hero(3, 0, { elevation: 3 })])],
  [
    'from 0 to 7',
    levelMap([RIVER, '--+..+--'], [hero(0, 0)], [pictureLayer('sky', '--------', { elevation: 9 })]),
  ],
  [
    'side view has no height levels',
    levelMap(['....', '-+.-'], [hero(0, 0)], [properties({ view: 'side' })]),
  ],
  ['where it is hidden', levelMap([RIVER, '--+..+--'], [hero(0, 0), onTile(2, 'event', 3, 0)])],
  ['cannot reach it', levelMap(['........', '-+.--..-'], [hero(0, 0), talker(6, UP)])],
  ['cannot reach it', levelMap(['..#..#..', '-+....+-'], [hero(0, 0), talker(4, {})])],
])('check warns: %s', async (words, map) => {
  expect(await messagesOf(map)).toEqual([expect.stringContaining(words)]);
});

test('check follows a bridge to what is on it and beyond it', async () => {
  const pictures = [RIVER, '--+..+--'];
  expect(await messagesOf(levelMap(pictures, [hero(0, 0), talker(7, {})]))).toEqual([]);
  expect(await messagesOf(levelMap(pictures, [hero(0, 0), talker(3, UP)]))).toEqual([]);
});

test.each([
  [0, 1],
  [1, 3],
])('in a scene, a sword on the ground leaves an enemy on level %i with %i HP', (elevation, hp) => {
  const room = scene('..>e.', {
    levels: ['-+...'],
    reach: 2,
    events: { e: { elevation, hp: 3 } },
    game: { melee: { damage: 2 } },
  });
  expect(room.play('attack wait*20').event('e').hp).toBe(hp);
});
