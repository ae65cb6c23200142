// Tests game states, time limits, waves, experience, upgrades and reset on survival maps.
import { describe, expect, test } from 'vitest';
import { bitOf } from '../../src/game/buttons.ts';
import { startGame } from '../../src/game/enter.ts';
import { tick } from '../../src/game/tick.ts';
import { scene } from '../../src/testing/index.ts';
import { sceneData } from '../../src/testing/scene-data.ts';
import { logEntries, openField, sceneGame } from '../support/rooms.ts';

const HARMLESS = { bullets: { bolt: { damage: 0 } } };

function arena(waves, game = {}, options = {}) {
  const events = { slime: { at: [0, 0], move: 'chase', hp: 1 } };
  return scene(openField(40, 30, 20, 15), {
    map: { waves: 'w' },
    events,
    game: { waves: { w: waves }, ...game },
    ...options,
  });
}

/** Three enemies beside the hero, who together give enough experience for one level. */
const levelUp = (game = {}, experience = 1) =>
  scene('>.eee', { map: { timeLimit: 60 }, game, events: { e: { hp: 1, experience } }, hp: 4 }).play(
    'wait*100 right*30 wait*30',
  );

describe('game states', () => {
  test('the title waits for a start, and nothing moves behind it', () => {
    const game = startGame(sceneData('>..e', { events: { e: { move: 'chase' } } }), 1, 'title');
    const before = structuredClone(game.state.battle);
    for (let n = 0; n < 30; n++) tick(game, bitOf('right'));
    expect([game.state.phase, game.state.battle]).toEqual(['title', before]);
    tick(game, bitOf('confirm'));
    tick(game, bitOf('right'));
    expect([game.state.phase, game.state.battle.hero.x]).toEqual(['playing', 9500]);
  });

  test('nothing advances in a pause', () => {
    const room = arena([{ enemy: 'slime', every: 1 }]).play('right*200 menu wait');
    const { hash } = room;
    expect(room.play('right+attack*100 wait')).toMatchObject({ state: 'paused', hash });
    expect(room.play('menu wait')).toMatchObject({ state: 'playing', survival: { ticksLeft: 10_800 - 201 } });
  });

  test('on the upgrade screen only the selection moves, and it wraps round', () => {
    const room = levelUp();
    const { player, survival, hash } = room;
    expect([room.state, survival.level, survival.choices.length]).toEqual(['upgrade', 2, 3]);
    expect(room.play('left attack*60 wait')).toMatchObject({ player, survival: { ...survival, marked: 2 } });
    expect(room.play('right wait').hash).toBe(hash);
    expect(logEntries(room.play('down confirm'), 'upgrade')).toMatchObject([{ name: survival.choices[1] }]);
    expect(room.state).toBe('playing');
  });

  test("after a defeat, the hero's clip is all that advances", () => {
    const { battle, play } = sceneGame('>.e', {
      hp: 1,
      map: { timeLimit: 9 },
      game: HARMLESS,
      events: { e: { move: 'chase' } },
    });
    play('wait*60');
    const before = structuredClone(battle);
    play('right*10');
    expect(battle).toEqual({
      ...before,
      hero: { ...before.hero, motion: 'defeated', motionTicks: before.hero.motionTicks + 10 },
    });
  });
});

test('reaching the time limit, 180 s unless given, is Clear, which waits for a restart', () => {
  const room = arena([]);
  expect([room.play('wait*10799').state, room.play('wait').state]).toEqual(['playing', 'clear']);
  expect(room.play('right*30 wait')).toMatchObject({
    state: 'clear',
    player: { x: 328 },
    survival: { ticksLeft: 0 },
  });
  expect(room.play('confirm')).toMatchObject({ state: 'playing', survival: { ticksLeft: 10_800 } });
});

test.each([
  [1, 'gameover'],
  [2, 'clear'],
])('with %i HP, a hit on the very last tick ends in %s', (hp, state) => {
  const room = scene('>.e', { hp, map: { timeLimit: 1 }, game: HARMLESS }).play('wait*59');
  expect(room.shoot('ray', 1800, 'e').play('wait').state).toBe(state);
});

test('a wave sends its groups from its start to its end, with new IDs, off the screen, and its spawn template never appears', () => {
  const room = arena([{ enemy: 'slime', start: 1, end: 3, every: 1, count: 2, speed: 0 }]);
  expect(room.play('wait*60').events).toEqual([]);
  expect(logEntries(room.play('wait*300'), 'spawn').map(({ tick: at, event }) => [at, event])).toEqual([
    [61, 2],
    [61, 3],
    [121, 4],
    [121, 5],
  ]);
  expect(room.events.filter(({ x, y }) => Math.abs(x - 328) < 192 && Math.abs(y - 248) < 108)).toEqual([]);
});

test("a wave can override an enemy's HP and speed, but not its radius", () => {
  const stride = (values) => {
    const room = arena([{ enemy: 'slime', ...values }], HARMLESS).play('wait');
    const [from] = room.events;
    const [to] = room.play('wait*40').events;
    return [to.hp, Math.round(Math.hypot(to.x - from.x, to.y - from.y) / 10)];
  };
  expect([stride({}), stride({ hp: 7, speed: 1.5 })]).toEqual([
    [1, 3],
    [7, 6],
  ]);
  expect(() => stride({ radius: 9 })).toThrow(/not the radius/);
});

test('waves never appear in a wall or where they could not reach the hero', () => {
  const room = scene('>.......#.....\n........#..e..', {
    map: { waves: 'w' },
    events: { e: { move: 'chase', speed: 0 } },
    game: { ...HARMLESS, waves: { w: [{ enemy: 'e', every: 0.1 }] } },
  });
  const xs = room.play('wait*200').events.map(({ x }) => x);
  expect([xs.length > 2, Math.min(...xs) >= 32, Math.max(...xs) <= 120]).toEqual([true, true, true]);
});

test('the starting weapon is a level 1 bolt that aims and fires by itself, at the nearest enemy that it can hit', () => {
  const room = scene('>#a\n...\n...\nb..\nc..', { map: { timeLimit: 9 } }).play('wait');
  expect([room.survival.weapons, logEntries(room, 'shot')]).toMatchObject([
    { bolt: 1 },
    [{ bullet: 'bolt', angle: 900 }],
  ]);
  expect(logEntries(scene('>#a', { map: { timeLimit: 9 } }).play('wait*99'), 'shot')).toEqual([]);
  expect(logEntries(scene('>.a').play('wait*99'), 'shot')).toEqual([]);
});

test('a defeat drops its experience once, and the hero gathers it by coming near', () => {
  const room = scene('>.....e', { map: { timeLimit: 9 }, events: { e: { hp: 1, experience: 2 } } })
    .shoot('arrow', 0)
    .play('wait*90');
  expect(room.survival).toMatchObject({ experience: 0, pickups: [{ x: 104, y: 8 }] });
  expect(room.play('right*38 wait*15').survival).toMatchObject({ experience: 2, pickups: [] });
});

test('each level opens the upgrade screen, even when two come at once', () => {
  const room = scene('>.e', { map: { timeLimit: 9 }, events: { e: { hp: 1, experience: 10 } } }).play(
    'wait*40',
  );
  expect([room.state, room.play('confirm wait').state, room.play('confirm').state]).toEqual([
    'upgrade',
    'upgrade',
    'playing',
  ]);
  expect(room.survival).toMatchObject({ level: 3, experience: 1, needed: 9 });
});

test('an upgrade to a weapon is offered only once the hero has it, and none beyond its limit', () => {
  const upgrades = { nova: { give: 'nova' }, wider: { weapon: 'nova', damage: 1, most: 2 } };
  const room = scene('>.e', {
    map: { timeLimit: 9 },
    game: { upgrades },
    events: { e: { hp: 1, experience: 99 } },
  }).play('wait*40');
  const offers = Array.from({ length: 4 }, () => [room.survival.choices, room.play('confirm wait')][0]);
  expect([offers, room.state, room.survival.weapons]).toEqual([
    [['nova'], ['wider'], ['wider'], []],
    'playing',
    { bolt: 1, nova: 3 },
  ]);
});

test("upgrades add damage, pierce, shots, haste, and the hero's speed and HP", () => {
  const upgrades = { all: { damage: 2, pierce: 1, count: 2, haste: 100, speed: 0.5, hp: 3 } };
  const events = { e: { hp: 1, experience: 3 }, t: { hp: 99, knockback: 0 } };
  const room = scene('.........\n>.e.ttt..\n.........', {
    map: { timeLimit: 60 },
    game: { upgrades, weapons: { bolt: { spread: 450 } } },
    events,
  });
  const from = room.play('wait*40 confirm').tick;
  const after = (type) => logEntries(room, type).filter((entry) => entry.tick > from);
  room.play('wait*55');
  expect(
    after('shot')
      .slice(0, 3)
      .map(({ angle }) => angle),
  ).toEqual([3150, 0, 450]);
  expect(after('shot')[3].tick - after('shot')[0].tick).toBe(20);
  expect(after('hit').slice(0, 2)).toMatchObject([
    { target: 2, damage: 3 },
    { target: 3, damage: 3 },
  ]);
  expect([room.event(4).hp, room.play('right*8').player]).toMatchObject([99, { x: 24, hp: 9, maxHp: 9 }]);
});

describe('reset', () => {
  const WAVES = [{ enemy: 'slime', every: 0.2 }];
  const BUSY = {
    upgrades: { nova: { give: 'nova' }, heart: { hp: 2, speed: 0.5, most: 9 } },
    survival: { magnet: 90 },
  };
  const PLAY = 'wait*300 confirm right*60 confirm left+attack*99 confirm '.repeat(3);

  test.each([1, 77])('it gives the state of a fresh start with seed %i, and the same game after', (seed) => {
    const fresh = arena(WAVES, BUSY, { seed, hp: 99 });
    const used = arena(WAVES, BUSY, { seed, hp: 99 }).play(PLAY);
    expect([used.kills > 3, used.survival.level > 1, used.hash === fresh.hash]).toEqual([true, true, false]);
    expect(used.play('reset')).toMatchObject({
      hash: fresh.hash,
      kills: 0,
      survival: fresh.survival,
      player: fresh.player,
      bullets: [],
      shockwaves: [],
    });
    expect(used.play(PLAY).hash).toBe(fresh.play(PLAY).hash);
  });

  test('it works on the upgrade screen, in a pause and after the end', () => {
    const states = [levelUp(), arena([]).play('menu'), arena(WAVES, HARMLESS, { hp: 1 }).play('wait*900')];
    expect(states.map((room) => [room.state, room.play('reset').state])).toEqual(
      ['upgrade', 'paused', 'gameover'].map((state) => [state, 'playing']),
    );
  });

  test('elsewhere it does nothing', () => {
    const play = (last) => scene('>...e').play(`right*9 ${last} wait`).hash;
    expect(play('reset')).toBe(play('wait'));
  });
});

test('waves come even in an arena that is smaller than the screen', () => {
  const room = scene('.......\n...>..a\n.......', {
    map: { waves: 'w', timeLimit: 5 },
    events: { a: { move: 'chase' } },
    game: { waves: { w: [{ enemy: 'a', every: 1 }] } },
  });
  expect(logEntries(room.play('wait*130'), 'spawn')).toHaveLength(3);
});
