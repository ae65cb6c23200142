// Tests pages, triggers, and which script holds the hero.

import { expect, test } from 'vitest';
import { scene } from '../../src/testing/index.ts';
import { hitTargets, logEntries, NO_FREEZE } from '../support/rooms.ts';
import { loggedTexts } from '../support/scripts.ts';

const logTriggers = (...triggers) =>
  triggers.map((trigger) => `on ${trigger}\nlog "${trigger} {other}"\nend`).join('\n');
const LOG_CONTACTS = logTriggers('touch', 'contact', 'bump', 'leave');
const withScript = (picture, script, more = {}) =>
  scene(picture, {
    ...more,
    events: {
      E: { script, ...more.events?.E },
      ...Object.fromEntries(Object.entries(more.events ?? {}).filter(([name]) => name !== 'E')),
    },
  });

test('the last page whose condition holds is live, and with none the event is absent', () => {
  const script = 'page when n >= 1\nlook pot\npage when n >= 3\nlook sign\npage when n == 2\nlook key';
  const room = withScript('>E', script, { scripts: 'global n = 0\non parallel\nn += 1\nend' });
  const looks = [0, 1, 2, 3].map((n) => room.play(n === 0 ? '' : 'wait').events[0]?.look);
  expect([looks, room.eventAt(2, 0)]).toEqual([[undefined, 'pot', 'key', 'sign'], 1]);
});

test("threads run in event ID order, after the hero's", () => {
  const script = 'on parallel\nlog "{self}"\nend';
  const room = scene('>ABC', {
    scripts: script,
    events: { A: { id: 9, script }, B: { id: 2, script }, C: { id: 5, script } },
  });
  expect(loggedTexts(room.play('wait'))).toEqual(['0', '2', '5', '9']);
});

test('a parallel body starts again on the next tick, and ends when its page does', () => {
  const script =
    'temp n = 0\npage\non parallel\nn += 1\nlog "a"\nwait 2\nlog "b"\nend\npage when n == 2\non auto\nlog "auto"\nend';
  const { log } = withScript('>E', script).play('wait*20');
  expect(log.map(({ tick, text }) => `${text}${tick}`)).toEqual(['a1', 'b3', 'a4', 'auto4']);
});

test('pages are chosen again after damage and before the defeated handler, which runs on after its event is gone', () => {
  const script =
    'page\non defeated\nlog "early"\nend\npage when self.hp == 0\non defeated\nwait 60\nlog "late {self.x} {other}"\nend';
  const room = scene('>e', { events: { e: { hp: 1, script } } }).play('attack wait*80');
  expect([loggedTexts(room), room.events, room.kills]).toEqual([['late 24 0'], [], 1]);
});

test('an absent enemy is unseen, harmless and uncounted', () => {
  const script = 'absent\non parallel\nshoot arrow\nstrike\nlog "{count(enemy)} {exists()}"\nend';
  const room = scene('>e', { events: { e: { script, facing: 'left' } } }).play('right*12 attack wait*9');
  expect([new Set(loggedTexts(room)), room.player.hp, logEntries(room, 'shot'), room.events]).toEqual([
    new Set(['0 false']),
    6,
    [],
    [],
  ]);
});

test.each([
  ['walks against it', '>E', LOG_CONTACTS, 'right*30', ['bump 0', 'touch 0', 'contact 0']],
  ['walks over it', '>.E..', `through\n${LOG_CONTACTS}`, 'right*50', ['touch 0', 'contact 0', 'leave 0']],
  ['is walked into', '>.E', `${LOG_CONTACTS}\nroute\nstep left\nend`, 'wait*60', ['contact 0']],
  [
    'is walked over',
    '.>.E',
    `through\n${LOG_CONTACTS}\non start\nstep left, 6\nend`,
    'wait*90',
    ['contact 0', 'leave 0'],
  ],
  ['only stands beside it', '>E', LOG_CONTACTS, 'wait*30', []],
])('when the hero %s, each trigger fires once', (_, picture, script, input, expected) => {
  expect(loggedTexts(withScript(picture, script).play(input))).toEqual(expected);
});

test('an event is bumped by another that meets it, and is left by it', () => {
  const room = withScript('>.A.E..', `through\n${LOG_CONTACTS}`, {
    events: { A: { script: 'on start\nstep right, 8\nend' } },
  });
  expect(loggedTexts(room.play('wait*100'))).toEqual(['bump 1', 'leave 1']);
});

test('in side view the hero touches an event by landing on it, and a script can lead a platform that carries them', () => {
  const script = 'on touch\nrelease\nstep right, 4\nend';
  const room = withScript('>...\n....\nE...\n....', script, { map: { view: 'side' } }).play('wait*90');
  expect([room.event('E').x, room.player]).toMatchObject([40, { x: 40, y: 24 }]);
});

test('confirm talks to the event ahead, which turns round, and that press does not swing', () => {
  const room = withScript('>E', 'on talk\nsay "Hello"\nend').play(
    'confirm+attack wait*9 confirm+attack wait*9',
  );
  expect([room.log.map(({ type }) => type), room.event('E').facing]).toEqual([['say'], 'left']);
  expect(withScript('>.E', 'on talk\nsay "Hello"\nend').play('confirm+attack').log).toMatchObject([
    { type: 'swing' },
  ]);
});

test('while the hero is held, fighting and the survival clock stop, and scripted moves go on', () => {
  const events = {
    E: { script: 'on talk\nsay "Wait"\nend' },
    W: { script: 'route\nstep right\nend' },
    e: { move: 'chase', script: 'on parallel\nshoot orb, 1800\nwait 5\nend' },
  };
  const room = scene('>E.......\n.W.......\n.......e.', {
    events,
    map: { timeLimit: 60 },
    game: { survival: { weapon: 'nova' } },
  }).play('wait*3 confirm');
  const combatState = () => [room.player, room.event('e').x, room.bullets, room.survival.ticksLeft];
  const [before, walker] = [combatState(), room.event('W').x];
  room.play('down*20 attack wait*20');
  expect([combatState(), room.event('W').x > walker, room.held, before[2].length]).toEqual([
    before,
    true,
    true,
    1,
  ]);
  expect([room.play('confirm wait*3').held, room.bullets[0].x < before[2][0].x]).toEqual([false, true]);
});

test.each([
  ['hold fighting: true', true, false],
  ['release', true, true],
  ['', false, false],
])('after %j, enemies move: %s, and the hero: %s', (line, fights, walks) => {
  const room = withScript('>E...e\n......', `on talk\n${line}\nwait 60\nend`, {
    events: { e: { move: 'chase' } },
  }).play('confirm down*10');
  expect([room.event('e').x < 88, room.player.y > 8]).toEqual([fights, walks]);
});

test('one script holds the hero at a time, and conversations do not interleave', () => {
  const script = (trigger, name) => `on ${trigger}\nsay "${name}1"\nsay "${name}2"\nend`;
  const events = {
    A: { script: script('auto', 'A') },
    B: { script: script('start', 'B') },
    C: { script: script('auto', 'C') },
  };
  const room = scene('>.ABC', { events }).play('wait confirm '.repeat(7));
  expect([
    logEntries(room, 'say')
      .map(({ text }) => text)
      .join(' '),
    room.held,
  ]).toEqual(['A1 A2 B1 B2 C1 C2', false]);
});

test('a choice wraps round, hides options whose condition fails, and can be cancelled only with a cancel', () => {
  const choice = (last) =>
    `on talk\nchoose\noption "a"\nlog "a"\noption "b" when false\nlog "b"\n${last}\nlog "c"\nend\nend`;
  const room = withScript('>E', choice('option "c"')).play('confirm cancel up');
  expect([room.message, loggedTexts(room.play('confirm'))]).toEqual([
    { text: '', speaker: '', options: ['a', 'c'], marked: 1 },
    ['c'],
  ]);
  const unlisted = withScript('>E', choice('cancel')).play('confirm');
  expect([unlisted.message.options, loggedTexts(unlisted.play('cancel'))]).toEqual([['a'], ['c']]);
});

test("a message whose page ends stays until it is answered, and an enemy's own message does not pause it", () => {
  const room = scene('>.e', {
    events: { e: { script: 'temp n = 0\npage when n < 2\non parallel\nn += 1\nsay "{n}"\nend' } },
  }).play('wait*5 confirm wait*5');
  expect([room.message.text, room.events, room.play('confirm wait').held]).toEqual(['2', [], false]);
});

test('a signal reaches every event or only one, within the tick, and two that answer each other take turns', () => {
  const script = 'on signal ping\nlog "{self}<{other}"\nsignal ping, to: other\nend';
  const room = scene('>AB', {
    events: { A: { script }, B: { script: `${script}\non start\nsignal ping, A\nend` } },
  }).play('wait*2');
  expect(room.log.filter(({ type }) => type === 'log').map(({ tick, text }) => `${tick}: ${text}`)).toEqual([
    '1: 1<2',
    '1: 2<1',
    '2: 1<2',
    '2: 2<1',
    '2: 1<2',
    '2: 2<1',
  ]);
});

test.each([
  ['solid', [], false],
  ['', [2], true],
])('an event that is %j lets a swing, a shot and sight reach what is behind it: %j', (setting, hit, seen) => {
  const room = () =>
    withScript('>Ee', setting, {
      reach: 6,
      game: NO_FREEZE,
      events: { e: { facing: 'left', sight: 4, onSight: 'none' } },
    });
  expect([
    hitTargets(room().play('attack wait*20')),
    hitTargets(room().shoot('arrow', 0).play('wait*20')),
    room().play('wait').event('e').alert,
  ]).toEqual([hit, hit, seen]);
});

test('a solid event can itself be hit, once a swing, and shoots from its edge', () => {
  const room = withScript(
    '>E',
    'solid\non hit\nlog "{hit_bullet}:{hit_angle}"\nend\non talk\nshoot orb, left\nend',
  ).play('attack wait*30');
  room.shoot('arrow', 0).play('wait*10').shoot('ray', 0).play('wait*3 confirm wait*9');
  expect([loggedTexts(room), room.player.hp]).toEqual([[':0', 'arrow:0', 'ray:0'], 5]);
});

test('a solid page that would close on an actor waits until the way is clear', () => {
  const room = withScript(
    '>E..',
    'temp shut = false\npage\nthrough\non touch\nshut = true\nend\npage when shut\nsolid',
  ).play('right*8 wait*30');
  expect([
    room.event('E').page,
    room.play('right*8 wait*10').event('E').page,
    room.play('left*30').player.x,
  ]).toEqual([1, 2, 40]);
});

test('enemies find a path round a door, and through it once it opens', () => {
  const picture = '..#..\n>.E.e\n..#..';
  const room = withScript(
    picture,
    'temp open = false\non talk\nopen = true\nend\npage\nsolid\npage when open\nthrough',
    { events: { e: { move: 'chase' } } },
  );
  expect([room.play('right*10 wait*120').player.hp, room.play('confirm wait*60').player.hp]).toEqual([6, 5]);
});

test('a blocked step waits for the way to clear, unless it skips, and move_to goes round', () => {
  const walker = (line) => ({ script: `on start\nlog "{${line}}"\nend` });
  const blocker = { script: 'on start\nwait 100\nremove\nend' };
  const after = (line, ticks) => {
    const room = scene('AB..\n....\n>..#', { events: { A: walker(line), B: blocker } }).play(`wait*${ticks}`);
    return [room.event('A').x, ...loggedTexts(room)];
  };
  expect([
    after('step(right, 4)', 99),
    after('step(right, 4)', 150),
    after('step(right, 4, skip: true)', 2),
  ]).toEqual([[8], [40, 'true'], [8, 'false']]);
  expect([after('move_to(tile(2, 0))', 99), after('move_to(player)', 99)]).toEqual([
    [40, 'true'],
    [8, 'false'],
  ]);
});

test('steps in a row keep an even speed', () => {
  const room = withScript('E.......\n>.......', 'on start\nrepeat 10\nstep right\nend\nend', {
    events: { E: { speed: 3 } },
  });
  expect([room.play('wait*10').event('E').x, room.play('wait*10').event('E').x]).toEqual([38, 68]);
});

test("a spawned event gets an ID above the map's own, and its class's properties", () => {
  const scripts =
    'enemy imp(hp: int = 5, rank: int = 1)\nvar tag = rank * 2\non start\nlog "{self} {self.hp} {tag}"\nend\nend';
  const room = withScript(
    '>..E',
    'on start\nspawn imp, ahead(-3)\nlog "{spawn(imp, hp: 9, rank: 4)} {count(imp)}"\nend',
    { scripts, events: { E: { id: 7 } } },
  );
  expect(loggedTexts(room.play('wait'))).toEqual(['9 2', '8 5 2', '9 9 8']);
});

test("an object's own script adds to its class's, and can use its variables", () => {
  const script = 'on talk\nlog "{opened} {contents}"\nend';
  const room = scene('>C', {
    events: { C: { class: 'chest', properties: { contents: 'key' }, script } },
  }).play('confirm wait confirm wait');
  expect([room.items, loggedTexts(room)]).toEqual([{ key: 1 }, ['true Key']]);
});

test("a game's class takes the place of the library's", () => {
  const room = scene('>C', {
    scripts: 'event Chest\non talk\nlog "mine"\nend\nend',
    events: { C: { class: 'chest' } },
  }).play('confirm');
  expect([loggedTexts(room), room.items]).toEqual([['mine'], {}]);
});

test('every class of the library works with no properties', () => {
  const outcomes = [
    'chest',
    'sign',
    'door',
    'key',
    'pickup',
    'shop',
    'pot',
    'switch',
    'push block',
    'save_point',
  ].map((name) => {
    const room = scene('>C...', { events: { C: { class: name.replace(' ', '_') } } }).play(
      'confirm wait cancel wait attack wait*20 right*20',
    );
    return room.log.find(({ type }) => type !== 'swing');
  });
  expect(outcomes.map(({ type, name, item }) => name ?? item ?? type)).toEqual([
    'coin',
    'say',
    'door',
    'key',
    'coin',
    'say',
    'hit',
    'switch',
    'push',
    'checkpoint',
  ]);
});

test('the inventory uses the marked item, or puts it on the item button', () => {
  const scripts = 'on start\ngive key\ngive potion, 200\nequip none\nplayer.hp = 1\nend';
  const room = scene('>', { scripts }).play('wait item menu confirm wait');
  expect([room.items, room.player.hp]).toEqual([{ key: 1, potion: 99 }, 1]);
  expect([
    room.play('menu down confirm wait').player.hp,
    room.play('menu item menu item wait').player.hp,
    room.items.potion,
  ]).toEqual([5, 6, 97]);
  expect(room.play('item wait').message.text).toBe('You are not hurt.');
});

test("a game's own use of a potion takes the place of the library's", () => {
  const room = scene('>', { scripts: 'on start\ngive potion\nend\non use potion\nlog "mine"\nend' }).play(
    'wait item wait',
  );
  expect([loggedTexts(room), room.message]).toEqual([['mine'], undefined]);
});

test("the hero's defeated handler delays the game over, and can save them", () => {
  const after = (line) =>
    scene('>', { scripts: `on start\nplayer.hp = 0\nend\non defeated\nsay "Oh"\n${line}\nend` }).play(
      'wait*9',
    );
  expect([
    after('').state,
    after('').play('confirm').state,
    after('heal player').play('confirm wait*9').player,
  ]).toMatchObject(['playing', 'gameover', { hp: 6, motion: 'idle' }]);
});

test('end_game is Clear, from which the game starts anew', () => {
  const scripts = 'global n = 0\non parallel\nn += 1\nif n == 9\ngive key\nend_game\nend\nend';
  const room = scene('>', { scripts });
  expect([room.play('wait*20').state, room.globals, room.items]).toEqual(['clear', { n: 9 }, { key: 1 }]);
  expect([room.play('confirm').state, room.globals, room.items]).toEqual(['playing', { n: 0 }, {}]);
  // The button that restarted the game is part of the state until it is released.
  expect(room.play('wait').hash).toBe(scene('>', { scripts }).play('wait').hash);
});

test('the end of a survival map is a signal where a script answers it, and a reset puts the variables back', () => {
  const options = {
    map: { timeLimit: 1 },
    scripts: 'global n = 0\non parallel\nn += 1\nend\non signal survived\nlog "{n}"\nend',
  };
  const room = scene('>', options);
  const fresh = room.hash;
  expect([loggedTexts(room.play('wait*200')), room.state, room.play('reset').hash]).toEqual([
    ['61'],
    'playing',
    fresh,
  ]);
});

test('stop_waves ends the clock with no victory, and only then does a checkpoint keep what was won', () => {
  const played = (first) =>
    scene('>', {
      map: { timeLimit: 1 },
      scripts: `on parallel\nwait until pressed(jump)\n${first}\ngive key\ncheckpoint\nend`,
    });
  const stopped = played('stop_waves').play('jump wait*200');
  expect([
    stopped.state,
    stopped.play('reset').items,
    stopped.log.some(({ type }) => type === 'restart'),
  ]).toEqual(['playing', { key: 1 }, false]);
  const running = played('').play('jump wait*200');
  expect([running.state, running.play('reset').items]).toEqual(['clear', {}]);
});

test('stop_waves at the start of a map prevents even the first wave', () => {
  const options = {
    game: { waves: { all: [{ enemy: 'e' }] } },
    map: { waves: 'all' },
    events: { e: { move: 'chase' } },
  };
  const spawned = (scripts) =>
    scene('>........e', { ...options, scripts })
      .play('wait*5')
      .log.some(({ type }) => type === 'spawn');
  expect([spawned(''), spawned('on start\nstop_waves\nend')]).toEqual([true, false]);
});

test("a wave's enemies run their script, each with its own variables", () => {
  const game = { waves: { all: [{ enemy: 'e', count: 2 }] } };
  const room = scene('>........e', {
    game,
    map: { waves: 'all' },
    events: { e: { move: 'chase', script: 'var n = self.id\non start\nlog "{n}"\nend' } },
  });
  expect(loggedTexts(room.play('wait*2'))).toEqual(['2', '3']);
});

test('a picture moves evenly, and its position leaves out its offset', () => {
  const script =
    'on start\nshow_picture 1, key, 10, 20\noffset_picture 1, 5, 5\nmove_picture 1, 50, 0, 4\nlog "{picture_x(1)} {picture_y(1)}"\nerase_picture 1\nend';
  const room = withScript('>E', script);
  expect([room.play('wait*2').pictures, loggedTexts(room.play('wait*3')), room.pictures]).toMatchObject([
    [{ x: 20, y: 15 }],
    ['50 0'],
    [],
  ]);
});

test("screen X is an actor's middle and screen Y its feet, and the shape tests are the rules' own", () => {
  const probe =
    '{player.screen_x} {player.screen_y} {boxes_hit(29, 22, 40, 30, 20, 16)} {boxes_hit(30, 0, 40, 30, 20, 16)} {circles_hit(29, 0, 18, 12)} {circles_hit(18, 24, 18, 12)}';
  expect(
    loggedTexts(
      withScript('>E', `on start\nlog "${probe}"\nend`, { game: { screen: [32, 16] } }).play('wait'),
    ),
  ).toEqual(['8 16 true false true false']);
});

test('a game over waits for the script that holds the hero, and the press that tries again does not talk', () => {
  const room = withScript('>E', 'on talk\ndamage player, 99\nsay "Crushed"\nend').play('confirm wait*30');
  expect([room.state, room.message.text, room.play('confirm wait').state]).toEqual([
    'playing',
    'Crushed',
    'gameover',
  ]);
  expect([room.play('confirm*5').state, room.player.hp, room.held]).toEqual(['playing', 6, false]);
});

test.each(['top', 'side'])('seen from the %s, a block slides for as long as it is pushed', (view) => {
  expect(
    scene('>B...\n#####', { map: { view }, events: { B: { class: 'push_block' } } })
      .play('right*200')
      .event('B').x,
  ).toBe(72);
});
