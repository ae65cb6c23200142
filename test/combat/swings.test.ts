// Swings that scripts change or start, stuns, and clips of any name.

import { expect, test } from 'vitest';
import { scene } from '../../src/testing/index.ts';
import { load, png } from '../support/maps.ts';
import { loggedTexts, yardMap } from '../support/scripts.ts';

const entries = (room, type) => room.log.filter((entry) => entry.type === type);
const hitsOf = (room) => entries(room, 'hit').map(({ tick, target, damage }) => [tick, target, damage]);
const ON_PRESS = (lines) => ({
  game: { melee: { sword: false } },
  scripts: `on parallel\nwait until pressed(attack)\n${lines}\nend`,
});

test('a plain `swing` plays tick for tick as the sword does', () => {
  const [own, scripted] = [{}, ON_PRESS('swing')].map((options) => scene('>a....', options));
  for (const input of ['wait', 'attack', ...Array(40).fill('right')])
    expect([scripted.play(input).player, scripted.log]).toEqual([own.play(input).player, own.log]);
  expect(hitsOf(own)[0]).toEqual([5, 1, 1]);
});

test('`on swing` changes a swing before it can hit, even one with no wind-up', () => {
  const options = {
    game: { melee: { start: 0 } },
    scripts: 'on swing\nswing thrust, damage: 4, reach: 4, start: 2\nend',
  };
  const room = scene('>.a', { ...options, events: { a: { hp: 9 } } }).play('wait attack wait*2');
  expect([hitsOf(room), entries(room, 'swing').length, room.player.motion, room.player.clip]).toEqual([
    [[4, 1, 4]],
    1,
    'attack',
    'thrust',
  ]);
});

test('`sword` switches the button off and on', () => {
  const room = scene('>a', { scripts: 'on start\nsword false\nwait 30\nsword true\nend' });
  expect([hitsOf(room.play('wait attack wait*40')), hitsOf(room.play('attack wait*5')).length]).toEqual([
    [],
    1,
  ]);
});

test('an attack on every side reaches corners, not through walls, and throws outward', () => {
  const picture = '.......\n..a....\n...>#c.\n...d...\n.......\n.......';
  const room = scene(picture, ON_PRESS('swing around: true, reach: 4, knockback: 4')).play(
    'wait attack wait*40',
  );
  expect(['a', 'c', 'd'].map((name) => room.event(name).hp)).toEqual([1, 2, 1]);
  expect([room.event('d').y, room.event('a').x < 40]).toEqual([88, true]);
});

test('a stunned hero neither walks, turns nor swings, and a stunned enemy loses its attack', () => {
  const hero = scene('.>a', { scripts: 'on start\nstun self, 20\nend' }).play('wait left+attack left*10');
  expect([hero.player.x, hero.player.facing, hitsOf(hero)]).toEqual([24, 'right', []]);
  const script = 'on start\nwait 10\nstun self, 60\nend';
  const enemy = scene('>a', { events: { a: { reach: 2, facing: 'left', script } } });
  expect([hitsOf(enemy.play('wait*90')), hitsOf(enemy.play('wait*20')).length]).toEqual([[], 1]);
});

test('`held_ticks` counts from the press to the release', () => {
  const room = scene('>', { scripts: 'on parallel\nlog "{held_ticks(jump)}"\nend' });
  expect(loggedTexts(room.play('wait jump*2 wait*2 jump wait'))).toEqual('0 1 2 3 0 1 2'.split(' '));
});

test('a sprite has clips of any name, and a near miss that no script shows gets a warning', async () => {
  const clips = { run: { frames: [0] }, Dance: { frames: [1, 2], loop: true }, atack: { frames: [3] } };
  const files = (script) => ({
    'game.json': JSON.stringify({
      start: 'map.tmx',
      sprites: { imp: { image: 'imp.png', frame: [16, 16], clips } },
    }),
    'imp.png': png(64, 16),
    'map.tmx': yardMap([]),
    'a.event': `on start\n${script}\nend`,
  });
  const { content, messages } = await load(files('animate dance'));
  const { clip, loops } = content.catalogue.sprites.get('imp').namedClips.get('dance');
  expect([clip.down.frames.map(({ x }) => x), loops]).toEqual([[16, 32], true]);
  expect(messages).toEqual([
    expect.stringMatching(/no script shows the clip "atack". Did you mean "attack"/),
  ]);
  expect((await load(files('animate atack\nanimate dnace'))).messages).toEqual([
    expect.stringMatching(/a\.event:3.*Did you mean "dance"/),
  ]);
});
