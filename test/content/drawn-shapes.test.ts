// Tests exits, rooms and events that are drawn as polygons, lines, ellipses and turned rectangles.

import { describe, expect, test } from 'vitest';
import { exitsUnder } from '../../src/game/exits.ts';
import { covers } from '../../src/world/actor.ts';
import { isWall } from '../../src/world/terrain.ts';
import { layer, load, object, objects, point, properties, tileset, tmx } from '../support/maps.ts';
import { escapeXml, startSession, yardMap } from '../support/scripts.ts';

/** A bar along the top of the yard from x = 80, and one down to the bottom from x = 128 to 144. */
const HOOK = [{ x: 80, y: 0 }, '<polygon points="0,0 64,0 64,112 48,112 48,16 0,16"/>'];
const drawn = (id, type, [attributes, xml], values = {}) => object({ id, type, ...attributes }, values, xml);
const script = (text) => ({ script: { value: escapeXml(text).replaceAll('\n', '&#10;') } });
const exitMap = (shape) => ({
  'map.tmx': yardMap([drawn(2, 'exit', shape, { to: 'far' }), point(3, '', 8, 104, {}, 'far')]),
});

describe('an exit', () => {
  test.each([
    ['a polygon', HOOK, [136, 56], [120, 56]],
    ['an ellipse', [{ x: 80, y: 16, width: 80, height: 80 }, '<ellipse/>'], [94, 30], [90, 26]],
    ['a capsule', [{ x: 80, y: 16, width: 80, height: 40 }, '<capsule/>'], [100, 17], [83, 19]],
    ['a turned rectangle', [{ x: 120, y: 16, width: 48, height: 48, rotation: 45 }], [105, 35], [101, 31]],
    ['a turned tile', [{ gid: 1, x: 88, y: 48, width: 48, height: 48, rotation: 45 }], [107, 33], [103, 29]],
    ['a line', [{ x: 80, y: 16 }, '<polyline points="0,0 64,0 64,80"/>'], [144, 56], [136, 32]],
  ])('drawn as %s works only inside it', async (_, shape, inside, outside) => {
    const { content } = await load(exitMap(shape));
    const exitsAt = ([x, y]) =>
      exitsUnder(content.data.levels.get('map.tmx'), {
        elevation: 0,
        x: x * 1000,
        y: y * 1000,
        lastX: x * 1000,
        lastY: y * 1000,
      });
    expect([exitsAt(inside).length, exitsAt(outside).length]).toEqual([1, 0]);
  });

  test.each([
    ['a polygon', HOOK, 59],
    ['a slanting line', [{ x: 81, y: 0 }, '<polyline points="0,0 100,112"/>'], 61],
    ['a line along the edge of the map', [{ x: 190, y: 0 }, '<polyline points="0,0 1,50 0,112"/>'], 96],
    [
      'a speck between the lines that the hero walks on',
      [{ x: 98, y: 58, width: 4, height: 4 }, '<ellipse/>'],
      38,
    ],
  ])('drawn as %s is taken by walking to it', async (_, shape, tick) => {
    const game = (await startSession(exitMap(shape))).play('right*100');
    expect(game.entries('transfer')[0].tick).toBe(tick);
  });

  test('whose shape is all in walls gets a warning, though its box has open ground', async () => {
    const walls = layer('Collision', ['....111111..', '....111111..', ...Array(5).fill('.......111..')]);
    const { messages } = await load({
      'map.tmx': yardMap([drawn(2, 'exit', HOOK, { map: 'map.tmx' })], [walls]),
    });
    expect(messages).toEqual([expect.stringContaining("the hero's centre cannot touch it")]);
  });
});

describe('an event drawn as a polygon', () => {
  const start = (values, others = []) =>
    startSession({ 'map.tmx': yardMap([drawn(2, 'event', HOOK, values), ...others]) });

  test('is touched and left at its own edges', async () => {
    const game = await start({
      through: true,
      ...script('on contact\nlog "in"\nend\non leave\nlog "out"\nend'),
    });
    expect(game.walk('right', 5).texts('log')).toEqual([]);
    expect(game.walk('right', 1).texts('log')).toEqual(['in']);
    expect(game.walk('left', 1).texts('log')).toEqual(['in', 'out']);
  });

  test('blocks walking, sight and paths only where it is', async () => {
    const game = await start(script('solid'), [point(3, 'enemy', 104, 104, { move: 'chase', damage: 0 })]);
    const { terrain } = game.game.battle.world;
    expect([isWall(terrain, 12, 1), isWall(terrain, 12, 2), isWall(terrain, 16, 9)]).toEqual([
      true,
      false,
      true,
    ]);
    expect(game.play('right*100 wait*200').now.player.x).toBe(120);
    expect(game.now.events[1]).toMatchObject({ x: 120, y: 56 });
  });

  test('takes its shape along when it moves', async () => {
    const game = (await start(script('on start\nstep right, 2\nend'))).play('wait*40');
    const [event] = game.game.state.battle.events;
    expect(Array.from({ length: 6 }, (_, n) => Number(covers(event, 15 + n, 7))).join('')).toBe('000110');
  });

  test('in side view is stood on where it is', async () => {
    const step = drawn(2, 'event', [{ x: 0, y: 32 }, '<polygon points="0,48 64,48 64,0 96,0 96,64 0,64"/>']);
    const map = tmx(8, 7, [
      properties({ view: 'side' }),
      tileset(),
      objects([point(1, 'player', 24, 8), step]),
    ]);
    const game = await startSession({ 'map.tmx': map });
    expect(game.play('wait*60 right*60').now.player).toMatchObject({ x: 56, y: 72 });
  });
});

test('a room drawn as a polygon holds only the enemies inside it', async () => {
  const count = script('on start\nlog "{count_in_room()}"\nend');
  const game = await startSession({
    'map.tmx': yardMap([
      drawn(2, 'room', HOOK),
      point(3, 'enemy', 136, 88),
      point(4, 'enemy', 104, 56, { move: 'chase', damage: 0 }),
      point(5, 'event', 88, 8, count),
    ]),
  });
  expect(game.play('wait*120').texts('log')).toEqual(['1']);
  expect(game.now.events[1]).toMatchObject({ x: 40, y: 56 });
});
