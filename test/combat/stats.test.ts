// Stats, the damage formula and modifiers.

import { describe, expect, test } from 'vitest';
import { scene } from '../../src/testing/index.ts';
import { load, point } from '../support/maps.ts';
import { expectSavesToKeepHashes, reloadProgress } from '../support/round-trip.ts';
import { createSession, loggedTexts, scriptOutput, yardMap } from '../support/scripts.ts';

const STATS = 'stat attack = 1\nstat defence = 0\n';
const formula = (body) =>
  `${STATS}common hurt(attacker: actor, target: actor, amount: int): int\n${body}\nend\n`;
const GAME = { hits: { formula: 'hurt' } };
const hits = (room) => room.log.filter(({ type }) => type === 'hit').map(({ damage }) => damage);
const loadYard = (script, objects = [], game = {}, options = {}) =>
  load(
    {
      'game.json': JSON.stringify({ start: 'map.tmx', ...game }),
      'map.tmx': yardMap(objects),
      'a.event': script,
    },
    options,
  );

describe('stats', () => {
  test('every actor has its own, which a property, a class or a spawn sets', () => {
    const room = scene('>.ab', {
      scripts: `${STATS}enemy ogre(attack = 7)\nend\non start\nplayer.attack += 1\nlet c = spawn(ogre, player, defence: 3)\nfor each one in [player, 1, 2, c]\nlog "{one.attack}/{one.defence}"\nend\nend`,
      events: { a: { properties: { Defence: '4' } }, b: { class: 'ogre' } },
    }).play('wait');
    expect(loggedTexts(room)).toEqual(['2/0', '1/4', '7/0', '7/3']);
    expect([room.player.stats, room.event('a').stats]).toEqual([
      { attack: 2, defence: 0 },
      { attack: 1, defence: 4 },
    ]);
  });

  test('a stat can be a decimal, a text or an item, and hides a query only for actors', () => {
    const scripts = 'stat luck = 0.5\nstat title = "Sir"\nstat loot: item = none\nstat length = 9';
    const lines =
      'self.luck *= 3\nself.loot = key\nlet list = [1]\nlog "{self.luck} {self.title} {self.loot} {player.loot == none} {self.length} {list.length}"';
    expect(scriptOutput(lines, scripts)).toEqual(['1.5 Sir Key true 9 1']);
  });

  test.each([
    ['stat hp = 3', /a\.event:1.*Every actor has "hp" already/],
    ['stat bag = [1]', /a\.event:1.*A stat holds one value/],
    ['stat might = 1\nstat might = 2', /a\.event:2.*taken already/],
    ['stat might = 1\non start\nlog "{might}"\nend', /a\.event:3.*say whose it is/],
    ['stat might = 1\non start\nlog "{self.migth}"\nend', /a\.event:3.*Did you mean "might"/],
    ['stat might = 1\non start\nmight += 1\nend', /a\.event:3.*as in self\.might/],
    ['stat might = 1\non start\nself.might = true\nend', /a\.event:3.*must be a whole number/],
    [
      'stat might = 1\nenemy ogre(might: text = "x")\nend',
      /a\.event:2.*is a stat, and must be a whole number/,
    ],
    ['stat name = "x"\non start\nmodify self, name, by: 1\nend', /a\.event:3.*no stat "name"/],
  ])('%j is refused', async (script, message) => {
    expect((await loadYard(script)).messages).toEqual([expect.stringMatching(message)]);
  });

  test("a stat may share its name with a property of the library's", async () => {
    const { messages } = await loadYard('stat money = 0\nstat key = false', [point(2, 'shop', 88, 56)]);
    expect(messages).toEqual([]);
  });

  test("one with the name of one of the engine's properties gets a warning, and leaves that property alone", async () => {
    const enemy = point(2, 'enemy', 88, 56, { move: 'wander' });
    const { messages } = await loadYard('stat move = 2\nstat experience = 0', [enemy], {}, { otherMaps: [] });
    expect(messages).toEqual([
      expect.stringMatching(/a\.event:1.*warning.*"move" is also one of the engine's properties/),
    ]);
  });

  test('a wrong value in Tiled is an error at its line', async () => {
    const { content, messages } = await loadYard(STATS, [point(2, 'enemy', 88, 56, { attack: 'lots' })]);
    expect([content, messages]).toEqual([
      undefined,
      [expect.stringMatching(/map\.tmx:\d+.*"attack" is "lots", but must be a whole number/)],
    ]);
  });
});

describe('the damage formula', () => {
  const BODY = 'return max(1, amount * attacker.attack - target.defence)';

  test('decides the damage', () => {
    const room = scene('>a', {
      scripts: `${formula(BODY)}on start\nplayer.attack = 5\nend`,
      game: GAME,
      events: { a: { hp: 20, properties: { defence: 2 } } },
    });
    expect(room.play('wait attack wait*20').event('a').hp).toBe(17);
  });

  test.each([
    ['swing', '>a', {}, 'attack wait*20', 'swing none'],
    ['touch', '>.a', { move: 'chase' }, 'wait*50', 'touch none'],
    ['melee', '>a', { reach: 2, facing: 'left' }, 'wait*40', 'melee none'],
    ['bullet', '>...a', { bullet: 'arrow', facing: 'left' }, 'wait*80', 'shot arrow'],
    ['hitscan', '>.a', { script: 'on start\nhitscan angle: left\nend' }, 'wait*9', 'shot ray'],
    ['shockwave', '>.a', { script: 'on start\nshockwave\nend' }, 'wait*30', 'shot ring'],
    ['strike', '>a', { facing: 'left', script: 'on start\nstrike\nend' }, 'wait*9', 'strike none'],
    ['named damage', '>.a', { script: 'on start\ndamage player, attack: burn\nend' }, 'wait*9', 'burn none'],
    ['pot', '>A', { hp: 5 }, 'attack wait*20', 'swing none'],
  ])('runs once for a %s', (_, picture, options, input, logged) => {
    const scripts = formula(
      'if hit_bullet == none\nlog "{hit_attack} none"\nelse\nlog "{hit_attack} {hit_bullet}"\nend\nreturn 2',
    );
    const room = scene(picture, {
      scripts,
      game: GAME,
      events: { [picture.at(-1)]: { hp: 9, ...options } },
    }).play(input);
    expect([loggedTexts(room), hits(room)]).toEqual([[logged], [2]]);
  });

  test("runs for the hero's fall, but cannot save an enemy from one or from a script that sets its HP to 0", () => {
    const room = scene('>..ab\n....#', {
      map: { view: 'side' },
      scripts: formula('log "{hit_attack}"\nreturn 0'),
      game: GAME,
      events: { b: { script: 'on start\nself.hp = 0\nend' } },
    }).play('wait*30');
    expect([room.kills, room.player.hp, new Set(loggedTexts(room))]).toEqual([2, 6, new Set(['fall'])]);
  });

  test('0 or less does nothing to the target but fire `blocked`', () => {
    const script = 'on blocked\nlog "blocked"\nend\non hit\nlog "hit"\nend';
    const room = scene('>a..', { scripts: formula('return -3'), game: GAME, events: { a: { script } } }).play(
      'attack wait*30',
    );
    expect([loggedTexts(room), room.event('a').hp, room.event('a').x]).toEqual([['blocked'], 2, 24]);
  });

  test('a shot keeps the stats of a shooter who is gone', () => {
    const script = 'on start\nself.attack = 4\nshoot arrow, angle: left\nremove\nend';
    expect(
      hits(
        scene('>.....a', { scripts: formula(BODY), game: GAME, events: { a: { script } } }).play('wait*60'),
      ),
    ).toEqual([4]);
  });

  test('it can signal, and leaves the thread that dealt the hit as it was', () => {
    const script =
      'var n = 7\non start\nlet m = 8\ndamage player\nlog "{n} {m} {self.id}"\nend\non signal ouch\nlog "ouch"\nend';
    const room = scene('>.a', {
      scripts: formula('let x = 1\nsignal ouch\nreturn x'),
      game: GAME,
      events: { a: { script } },
    });
    expect(loggedTexts(room.play('wait*2'))).toEqual(['7 8 1', 'ouch']);
  });

  test('an error is reported once, and hits then do their plain damage', async () => {
    const { content } = await loadYard(
      formula('return amount / target.defence'),
      [point(2, 'enemy', 56, 56, { hp: 9, knockback: 0 })],
      GAME,
    );
    const room = createSession(content).play('attack wait*30 attack wait*30');
    expect([room.entries('error').map(({ line }) => line), room.now.events[0].hp]).toEqual([[4], 7]);
  });

  test.each([
    [formula('wait 1\nreturn 1'), /a\.event:4.*"wait" takes time/],
    [formula('wait until true\nreturn 1'), /game\.json:1.*waits/],
    [
      `${formula('zap target\nreturn 1')}common zap(who: actor)\ndamage who\nend`,
      /a\.event:8.*"damage" would change the fight/,
    ],
    [formula('remove target\nreturn 1'), /a\.event:4.*"remove" would change/],
    [
      'common hurt(amount: int): int\nreturn 1\nend',
      /game\.json:1.*must start as: common hurt\(attacker: actor/,
    ],
    ['common hurts()\nend', /game\.json:1.*no common event "hurt".*"hurts"/],
  ])('%j cannot be the formula', async (script, message) => {
    expect((await loadYard(script, [], GAME)).messages).toEqual([expect.stringMatching(message)]);
  });
});

describe('modifiers', () => {
  test('they stack, a name renews, and `+=` changes the value beneath', () => {
    const show = 'log "{self.attack} {self.speed}"';
    const lines = [
      'self.attack = 10\nself.speed = 2',
      'modify self, attack, by: 2, ticks: 2\nmodify self, attack, percent: 50, ticks: 4',
      'modify self, speed, percent: -50, ticks: 1, name: slow\nmodify self, speed, percent: -50, ticks: 4, name: slow',
      'modify self, speed, percent: -50, name: mud',
      show,
      'self.attack += 10\nself.speed += 2',
      show,
      'wait 2',
      show,
      'wait 2',
      show,
      'remove_modifier self, mud',
      show,
    ];
    expect(scriptOutput(lines.join('\n'), STATS, 6)).toEqual(['18 0.5', '33 1', '30 1', '20 2', '20 4']);
  });

  test('only the result is rounded', () => {
    const lines =
      'self.attack = 10\nmodify self, attack, by: 0.5\nmodify self, attack, by: 0.5\nlog "{self.attack}"';
    expect(
      scriptOutput(`${lines}\nmodify self, attack, by: 1.9, percent: 900\nlog "{self.attack}"`, STATS),
    ).toEqual(['11', '129']);
  });

  test('a slowed hero walks more slowly, until it wears off', () => {
    const room = scene('>..........', {
      scripts: 'on start\nmodify self, speed, percent: -50, ticks: 33\nend',
    });
    expect([room.play('wait right*32').player.x, room.play('right*16').player.x]).toEqual([32, 56]);
  });

  test('neither a modifier nor a fighting timer runs down during a message', () => {
    const scripts =
      'on start\nmodify self, speed, by: 1, ticks: 10, name: quick\nwait 10, fighting: true\nlog "{has_modifier(self, quick)}"\nend';
    const room = scene('>.E', { scripts, events: { E: { script: 'on auto\nsay "Hm."\nend' } } }).play(
      'wait*100',
    );
    expect([
      loggedTexts(room),
      loggedTexts(room.play('confirm wait*7')),
      loggedTexts(room.play('wait*5')),
    ]).toEqual([[], [], ['false']]);
  });

  test("the hero's stats and modifiers are saved, and a game over ends the timed ones", async () => {
    const script = `${STATS}on use potion\nself.hp = 0\nend\non swing\nself.attack += 4\nmodify self, attack, by: 10, ticks: 9s\nmodify self, speed, percent: 100, name: boots\nspawn ogre, tile(8, 3), sprite: bat, move: "chase", attack: 3\nend\non parallel\nwait until pressed(jump)\nself.hp = 0\nend\nenemy ogre\nend`;
    const { content } = await loadYard(script);
    const game = expectSavesToKeepHashes(content, 'attack wait*20 right*30');
    const room = createSession(content, 'en', reloadProgress(content, game));
    const state = () => [room.now.player.stats.attack, room.game.state.battle.hero.speed];
    expect(state()).toEqual([15, 3000]);
    expect([room.play('wait jump wait*5').now.state, room.play('confirm wait') && state()]).toEqual([
      'gameover',
      [5, 3000],
    ]);
  });
});
