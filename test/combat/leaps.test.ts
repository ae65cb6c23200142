// Tests `dash`, `jump` and `jump_to`.

import { describe, expect, test } from 'vitest';
import { scene } from '../../src/testing/index.ts';
import { createRandom, randomBetween } from '../../src/world/random.ts';
import { layer, object } from '../support/maps.ts';
import { loggedTexts, startSession, yardMap } from '../support/scripts.ts';

/** The hero runs these lines on the item button. */
const onItem = (picture, lines, options = {}) =>
  scene(picture, { ...options, scripts: `on parallel\nif pressed(item)\n${lines}\nend\nend` });
const at = ({ x, y }) => [x, y];
const FIELD = '......\n......\n..>...\n......\n......\n......';

describe('a dash', () => {
  test('goes its cells in its ticks, whatever is held meanwhile', () => {
    const room = onItem(FIELD, 'log "{dash(5, 18)}"').play('item left*16');
    expect(room.player).toMatchObject({ x: 78, facing: 'right' });
    expect(at(room.play('left').player)).toEqual([80, 40]);
    expect(loggedTexts(room.play('wait'))).toEqual(['true']);
  });

  test.each([
    ['up', [40, 8]],
    ['left', [8, 40]],
    ['down+right', [64, 64]],
  ])('follows the steering %s, and is no longer on a diagonal', (keys, end) => {
    expect(at(onItem(FIELD, 'dash 4, 10').play(`${keys}+item wait*20`).player)).toEqual(end);
  });

  test.each(['>.#...', '>.~...', '>.E...'])('stops in %s', (picture) => {
    const room = onItem(picture, 'log "{dash(8, 2)}"').play('item wait*5');
    expect([room.player.x, loggedTexts(room)]).toEqual([24, ['false']]);
  });

  test('slides along a wall', () => {
    expect(at(onItem('#####\n>....', 'dash 6, 10, up_right').play('item wait*20').player)).toEqual([40, 24]);
  });

  test('can go backward without turning', () => {
    const { player } = onItem(FIELD, 'dash 2, 6, left, turn: false').play('item wait*9');
    expect(player).toMatchObject({ x: 24, facing: 'right' });
  });

  test('is not knocked off its way by a hit', () => {
    const room = onItem('>.e....', 'dash 10, 20').play('item wait*60');
    expect(room.player).toMatchObject({ x: 88, hp: 5 });
  });

  test('is refused to a stunned hero, and waits for a stunned enemy', () => {
    const events = { e: { script: 'on start\nstun self, 30\ndash 2, 4, right\nend' } };
    const room = onItem('>..e..', 'stun player, 9\nlog "{dash(2)}"', { events }).play('item wait*20');
    expect([room.player.x, room.event('e').x, loggedTexts(room)]).toEqual([8, 56, ['false']]);
    expect(room.play('wait*20').event('e').x).toBe(72);
  });

  test('stops at an event that holds the hero', () => {
    const events = { T: { through: true, script: 'on touch\nsay "Halt!"\nend' } };
    expect(onItem('>.T....', 'dash 12, 24', { events }).play('item wait*30').player.x).toBe(32);
  });

  test('on a button does nothing during a message', () => {
    const events = { E: { script: 'on auto\nsay "Wait."\nend' } };
    expect(onItem('>...E', 'dash 2', { events }).play('wait item wait*20').player.x).toBe(8);
  });
});

describe('a jump', () => {
  test.each([
    ['>~~...', 56, 'true'],
    ['>E~...', 56, 'true'],
    ['>.#...', 24, 'false'],
    ['>.~~..', 24, 'false'],
    ['>~~E..', 8, 'false'],
    ['>~.', 40, 'false'],
  ])('of 6 cells in %s ends at x = %i', (picture, x, arrived) => {
    const room = onItem(picture, 'log "{jump(6)}"').play('item wait*30');
    expect([room.player.x, loggedTexts(room)]).toEqual([x, [arrived]]);
  });

  test('does not slip between two walls that meet at a corner', () => {
    expect(at(onItem('>#.\n#..\n...', 'jump_to tile(2, 2)').play('item wait*30').player)).toEqual([8, 8]);
  });

  test('passes over an enemy and a plate without touching them', () => {
    const events = { P: { through: true, script: 'on touch\nlog "plate"\nend' } };
    const room = onItem('>eP..', 'jump 8', { events }).play('item wait*30');
    expect([room.player.x, room.player.hp, loggedTexts(room)]).toEqual([72, 6, []]);
    expect(loggedTexts(onItem('>eP..', 'jump 4', { events }).play('item wait*30'))).toEqual(['plate']);
  });

  test('turns back if a door shuts ahead of it', () => {
    const events = {
      D: {
        script: 'temp shut = false\non start\nwait 8\nshut = true\nend\npage\nthrough\npage when shut\nsolid',
      },
    };
    expect(onItem('>~~D..', 'jump 8', { events }).play('item wait*30').player.x).toBe(8);
  });

  test.each([
    ['a message opens', 'say "Oh!"'],
    ['the hero is hit', 'damage player, 1'],
    ['the hero is defeated', 'damage player, 99'],
    ['its event is removed', 'remove J'],
  ])('comes down on the far bank if %s', (_, line) => {
    const room = scene('>~~..\nJK...', {
      scripts: 'on defeated\nheal player\nend',
      events: {
        J: { script: 'on parallel\njump 6, who: player\nwait 9s\nend' },
        K: { script: `on start\nwait 10\n${line}\nend` },
      },
    });
    expect(room.play('wait*60').player.x).toBe(56);
  });

  test('ends when the actor is placed elsewhere', () => {
    const events = { K: { script: 'on start\nwait 10\nplace tile(3, 1), player\nend' } };
    const room = onItem('>~~..\nK....', 'log "{jump(6)}"', { events }).play('item wait*40');
    expect([at(room.player), loggedTexts(room)]).toEqual([[56, 24], ['false']]);
  });

  test('waits for another leap, and a walk waits for both', () => {
    const room = onItem('>.......', 'together\njump 4\ndash 4\nstep right, 2\nend').play('item wait*90');
    expect(at(room.player)).toEqual([88, 8]);
  });

  test('leaves no wall behind a solid event', () => {
    const script =
      'solid\non start\njump 4, direction: right\nlog "{wall(tile(1, 0))} {wall(tile(3, 0))}"\nend';
    expect(loggedTexts(scene('>E...', { events: { E: { script } } }).play('wait*30'))).toEqual([
      'false true',
    ]);
  });

  test('never crosses a wall or ends on water, in random rooms', () => {
    const random = createRandom(7);
    const pick = (max) => randomBetween(random, 0, max);
    for (let n = 0; n < 40; n++) {
      const tiles = Array.from({ length: 8 }, () => Array.from({ length: 8 }, () => '#~~.......'[pick(9)]));
      tiles[4][4] = '>';
      const moves = Array.from({ length: 6 }, () => `jump_to cell(${pick(15)}, ${pick(15)}), 12\nwait 2`);
      const room = onItem(tiles.map((row) => row.join('')).join('\n'), moves.join('\n')).play('item');
      const under = (inset) =>
        [-inset, inset - 1].flatMap((dx) =>
          [-inset, inset - 1].map((dy) => tiles[(room.player.y + dy) >> 4][(room.player.x + dx) >> 4]),
        );
      for (let move = 0; move < moves.length; move++) {
        for (let tick = 0; tick < 12; tick++) {
          expect(under(4)).not.toContain('#');
          room.play('wait');
        }
        expect(under(8).join('')).toMatch(/^[.>]+$/);
        room.play('wait*2');
      }
    }
  });
});

describe('in side view', () => {
  const map = { view: 'side' };

  test('a jump rises by its height and clears a pit', () => {
    const room = onItem('.....\n.....\n>....\n#..##', 'jump 6, 24, 20', { map }).play('item wait*11');
    expect(room.player.y).toBe(20);
    expect(room.play('wait*20').player).toMatchObject({ x: 56, y: 40, hp: 6 });
  });

  test('jump_to reaches a ledge', () => {
    const room = onItem('....\n....\n....\n>.##\n####', 'jump_to tile(3, 2), height: 20', { map });
    expect(at(room.play('item wait*40').player)).toEqual([56, 40]);
  });

  test('a dash goes only sideways, and stops at a wall', () => {
    const room = onItem('.....\n>..#.\n#####', 'dash 8, 10', { map }).play('up+item wait*20');
    expect(at(room.player)).toEqual([40, 24]);
  });
});

const startYard = (lines, mapObjects, parts = []) =>
  startSession({
    'map.tmx': yardMap(mapObjects, parts),
    'a.event': `on parallel\nif pressed(item)\n${lines}\nend\nend`,
  });

test.each([
  ['dash 8, 4', 1],
  ['jump 8', 0],
  ['jump 4', 1],
])('"%s" toward an exit makes %i transfers', async (line, count) => {
  const exit = object({ id: 2, type: 'exit', x: 64, y: 48, width: 16, height: 16 }, { map: 'map.tmx' });
  expect((await startYard(line, [exit])).play('item wait*40').entries('transfer')).toHaveLength(count);
});

test.each([
  ['dash 6', { cellX: 10, cellY: 6, elevation: 1 }],
  ['dash 6\ndash 4, 8, down', { cellX: 10, cellY: 6, elevation: 1 }],
  ['dash 6\njump 4', { cellX: 14, cellY: 6, elevation: 1 }],
  ['dash 6\njump 4, direction: down', { cellX: 10, cellY: 10, elevation: 0 }],
  ['jump 6', { cellX: 10, cellY: 6, elevation: 1 }],
])('toward a bridge, %j ends at %j', async (lines, end) => {
  const rows = Array.from({ length: 7 }, (_, y) => (y === 3 ? '...111111...' : '.'.repeat(12)));
  const ramp = object({ id: 2, type: 'ramp', x: 48, y: 48, width: 16, height: 16 });
  const room = await startYard(lines, [ramp], [layer('deck', rows, { elevation: 1 })]);
  expect(room.play('item wait*60').game.state.battle.hero).toMatchObject(end);
});

test('heading() is the steering, or else the facing', () => {
  const room = onItem(FIELD, 'log "{heading()}"').play('item wait up+left+item wait*9 item');
  expect(loggedTexts(room)).toEqual(['right', 'up_left', 'left']);
});

test('the names of these commands are still free for buttons, clips and variables', () => {
  const room = scene('>....', {
    game: { buttons: { dash: {} } },
    scripts:
      'global heading = 2\non parallel\nif pressed(jump)\njump\nlog "hop"\nelse if pressed(dash)\nanimate carry\ndash heading\nend\nend',
  }).play('jump wait*30 dash wait*30');
  expect([room.player.x, loggedTexts(room)]).toEqual([24, ['hop']]);
});

test('a time out of range is an error', () => {
  expect(() => onItem('>.', 'jump 0, player.hp - 6').play('item')).toThrow(/The time .*1 to 600/);
});
