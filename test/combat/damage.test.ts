// Tests the order of hits within a tick, damage, invincibility, motions and defeat.
import { expect, test } from 'vitest';
import { scene } from '../../src/testing/index.ts';
import { hitTargets, logEntries, NO_FREEZE, sceneGame } from '../support/rooms.ts';

const onHero = (values = {}) => ({ at: [0, 0], ...values });
const noKnockback = (player = {}) => ({ ...NO_FREEZE, player: { knockback: 0, ...player } });
const hitTicks = (room) => logEntries(room, 'hit').map(({ tick }) => tick);

test('within a tick: vision, melee, shots against enemies, contact, shots against the hero, defeat', () => {
  const room = scene('>a.\n...\nb.c', {
    hp: 2,
    events: { b: { facing: 'up', sight: 2 }, d: onHero({ size: [1, 1], radius: 3 }) },
    game: { melee: { start: 0 }, player: { invincible: 0 }, bullets: { bolt: { speed: 50, radius: 0 } } },
  });
  room.shoot('bolt', 2250, 'c').shoot('bolt', 900).play('attack');
  expect(room.log.slice(2).map((entry) => [entry.type, entry.target ?? entry.event, entry.source])).toEqual([
    ['swing', undefined, undefined],
    ['seen', 2, undefined],
    ['hit', 1, 0],
    ['hit', 2, 0],
    ['hit', 0, 4],
    ['hit', 0, 3],
    ['defeated', 0, undefined],
    ['gameover', undefined, undefined],
  ]);
});

test('vision comes after movement, so a step into sight is seen on its own tick', () => {
  const room = scene('>...g', { events: { g: { facing: 'left', sight: 3 } } });
  expect(logEntries(room.play('wait*4 right'), 'seen')).toMatchObject([{ tick: 5 }]);
});

test('an enemy that melee defeats does not touch the hero on that tick', () => {
  const hp = (enemyHp) =>
    scene('>.', { game: { melee: { start: 0 } }, events: { e: { at: [1, 0], hp: enemyHp } } }).play('attack')
      .player.hp;
  expect([hp(1), hp(2)]).toEqual([6, 5]);
});

test('contact is by circles, and touching is a miss', () => {
  const hp = (radius) => scene('>e', { events: { e: { radius } } }).play('wait').player.hp;
  expect([hp(12), hp(13)]).toEqual([6, 5]);
});

test('each hit gives a cue, and a defeat is counted once', () => {
  const room = scene('>.e', { game: NO_FREEZE });
  for (let n = 0; n < 4; n++) room.shoot('arrow', 0);
  room.play('wait*60');
  expect([hitTargets(room), logEntries(room, 'defeated').length, room.kills, room.event('e').hp]).toEqual([
    [1, 1],
    1,
    1,
    0,
  ]);
});

test('damage 0 gives no hit, cue or freeze', () => {
  const play = (damage) =>
    scene('>e..', { game: { melee: { damage } }, events: { f: onHero({ damage }) } }).play(
      'attack wait*16 right*2',
    );
  expect(play(0).log).toEqual([{ tick: 1, type: 'swing' }]);
  expect(play(0).player).toMatchObject({ x: 11, hp: 6 });
  expect(hitTargets(play(1))).toContain(0);
});

test.each([
  [2, 3],
  [1, 6],
])('a hit on an enemy of %i HP freezes everything for %i ticks', (hp, ticks) => {
  const room = scene('>e\n..\n..', { events: { e: { hp } } })
    .shoot('arrow', 900)
    .play('attack wait*3');
  expect(room.play(`wait*${ticks}`).bullets[0].y).toBe(20);
  expect(room.play('wait').bullets[0].y).toBe(23);
});

test('an invincible hero takes no damage and gives no cue, for 60 ticks', () => {
  const room = scene('>..', { game: noKnockback(), events: { e: onHero() } }).play('wait*130');
  expect(hitTicks(room)).toEqual([1, 61, 121]);
});

test('HP never goes below 0, and at 0 the hero takes no more', () => {
  const room = scene('>..', {
    game: noKnockback({ invincible: 0 }),
    events: { a: onHero({ damage: 99 }), b: onHero() },
  }).play('wait*30');
  expect([room.player.hp, room.state, hitTicks(room)]).toEqual([0, 'gameover', [1]]);
});

test('with invincibility 0, two enemies hit in one tick', () => {
  const hp = (invincible) =>
    scene('>..', { game: noKnockback({ invincible }), events: { a: onHero(), b: onHero() } }).play('wait')
      .player.hp;
  expect([hp(0), hp(1)]).toEqual([4, 5]);
});

test('invincibility pushes nobody', () => {
  const room = scene('>..', { game: noKnockback(), events: { e: onHero() } }).play('wait*50');
  expect([room.player.x, room.player.invincible, room.event('e').x]).toEqual([8, true, 8]);
});

test.each([5, 30])(
  'invincibility of %i and the hurt clip of 2 × 6 ticks are separate timers',
  (invincible) => {
    const room = scene('>e', {
      game: { ...noKnockback({ invincible }), bullets: { bolt: { speed: 16 } } },
    }).shoot('bolt', 1800, 'e');
    const ticks = Array.from({ length: 40 }, () => room.play('wait').player);
    expect(ticks.filter((player) => player.invincible)).toHaveLength(invincible);
    expect(ticks.filter((player) => player.motion === 'hurt')).toHaveLength(12);
  },
);

test('motions go by priority: defeated, hurt, attack, run, idle', () => {
  const room = scene('>...e', {
    hp: 2,
    game: { ...noKnockback({ invincible: 0 }), bullets: { bolt: { speed: 80 } } },
  });
  expect(room.play('wait').player.motion).toBe('idle');
  expect(room.play('right').player.motion).toBe('run');
  expect(room.play('right+attack').player).toMatchObject({ motion: 'attack', x: 11 });
  expect(room.shoot('bolt', 1800, 'e').play('wait attack').player.motion).toBe('hurt');
  expect(room.shoot('bolt', 1800, 'e').play('wait').player.motion).toBe('defeated');
});

test('pushing against a wall is idle', () => {
  expect(['>#', '>.'].map((row) => scene(row).play('right*3').player.motion)).toEqual(['idle', 'run']);
});

test('staying in a motion keeps its clock, and changing restarts it', () => {
  const { battle, play } = sceneGame('>....');
  play('right*16');
  expect(battle.hero).toMatchObject({ motion: 'run', motionTicks: 15 });
  play('wait*3');
  expect(battle.hero).toMatchObject({ motion: 'idle', motionTicks: 2 });
});

test('a new hit during hurt restarts its clock', () => {
  const { battle, play } = sceneGame('>.', { game: noKnockback({ invincible: 5 }), events: { e: onHero() } });
  const clocks = Array.from({ length: 7 }, () => (play('wait'), battle.hero.motionTicks));
  expect([battle.hero.motion, clocks]).toEqual(['hurt', [0, 1, 2, 3, 4, 0, 1]]);
});

test('after a defeat only the clip plays, and confirm starts again where the map was entered', () => {
  const room = scene('>.e.', { hp: 1, events: { e: { move: 'chase' } } }).play('right*30');
  const fallen = [room.player, room.event('e')];
  expect([room.play('right*60 attack').player, room.event('e')]).toEqual(fallen);
  expect(room.play('confirm').state).toBe('playing');
  expect([room.player, room.event('e')]).toMatchObject([{ x: 8, hp: 1 }, { x: 40 }]);
});
