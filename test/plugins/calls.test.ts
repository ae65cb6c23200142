// What a plugin's commands and queries get, can do, and are told when they go wrong.

import { describe, expect, test } from 'vitest';
import { definePlugin } from '../../src/index.ts';
import { scene } from '../../src/testing/index.ts';
import { playPluginGame, pluginFiles, pluginWith } from '../support/plugin-game.ts';
import { createSession, loggedTexts } from '../support/scripts.ts';

/** A plugin whose command `act` has `run` on line 7, and its body on the lines after. */
function acting(body, { returns = 'undefined', group = 'commands', before = '' } = {}) {
  return (
    before +
    pluginWith(
      'state: { count: 0, list: [] },',
      `${group}: { act: {`,
      `help: '', returns: ${returns},`,
      'run(_, game) {',
      body,
      '} } },',
    )
  );
}

test.each([
  ['int', '-7', -7, '-7'],
  ['decimal', '1.25', 1.25, '1.25'],
  ['decimal', '2', 2, '2'],
  ['bool', 'true', true, 'true'],
  ['text', '"{colour red}a{/colour} {{b}} {1 + 1}"', 'a {b} 2', 'a {b} 2'],
  ['actor', 'player', 0, '0'],
  ['actor', 'none', -1, '-1'],
  ['spot', '3, 4', { x: 3, y: 4 }, '3, 4'],
  ['direction', 'up_left', 'up_left', 'up_left'],
  ['item', 'COIN', 'coin', 'Coin'],
  ['item', 'none', '', ''],
  ['colour', '"#FF8800"', '#ff8800', '#ff8800'],
  ['list of decimal', '[1.5, 2.0]', [1.5, 2], '1.5, 2'],
  ['list of actor', '[player]', [0], '0'],
  [['Rain', 'snow'], 'rain', 'Rain', 'rain'],
])('a value of the type %j, written %s, goes to a plugin and back', (type, written, received, shown) => {
  const values = [];
  const run = ({ value }) => values.push(value) && value;
  const plugin = definePlugin({
    name: 'echo',
    queries: { echo: { help: '', takes: { value: type }, returns: type, run } },
  });
  const room = scene('>', {
    plugins: [plugin],
    scripts: `on start\nlet back = echo(${written})\nlog "{back}"\nend`,
  });
  expect([loggedTexts(room.play('wait')), values]).toEqual([[shown], [received]]);
});

test('a command probes, reads actors, and changes the game once it has returned', async () => {
  const body = `const { id } = scanMelee(game.grid, game.hero, { reach: 4 });
    game.damage(id, 4); game.heal(id, 1); game.place(0, { x: 9, y: 9 }); game.signal('Done');
    game.cue('saw', [game.actor(id), game.self.id, game.events.length, game.map, game.actor(99) ?? null]);`;
  const plugin = acting(body, { before: "import { scanMelee } from 'halfstep/probes';\n" });
  const game = await playPluginGame(
    pluginFiles(plugin, 'on start\nact\nend\non signal done\nlog "done"\nend'),
  );
  game.play('wait*20');
  const slime = {
    id: 2,
    name: 'slime',
    x: 6,
    y: 6,
    width: 2,
    height: 2,
    facing: 'down',
    elevation: 0,
    hp: 9,
    maxHp: 9,
    hostile: true,
  };
  expect(game.entries('plugin')).toEqual([
    { tick: 1, type: 'plugin', plugin: 'dice', name: 'saw', data: [slime, 0, 1, 'map.tmx', null] },
  ]);
  expect([game.event('slime').hp, game.now.player, game.texts('log')]).toMatchObject([
    6,
    { x: 72, y: 72 },
    ['done'],
  ]);
});

test("a command's random numbers come from the same generator as a script's", () => {
  const commands = { roll: { help: '', returns: 'int', run: (_, { random }) => random(1, 1000) } };
  const rolls = (call) =>
    loggedTexts(
      scene('>', {
        seed: 5,
        plugins: [definePlugin({ name: 'dice', commands })],
        scripts: `on parallel\nlog "{${call}} {random(1, 9)}"\nend`,
      }).play('wait*9'),
    );
  expect(rolls('roll()')).toEqual(rolls('random(1, 1000)'));
});

test('a query can be a condition, and a command can be in the damage formula', async () => {
  const plugin = pluginWith(
    'state: { hits: 0 },',
    "commands: { bonus: { help: '', returns: 'int', run: (_, game) => ++game.state.hits } },",
    "queries: { is_hit: { help: '', takes: { who: 'actor' }, returns: 'bool', run: ({ who }, game) => game.actor(who).hp < 9 } },",
  );
  const script =
    'common hurt(a: actor, b: actor, n: int): int\nreturn n + bonus()\nend\non start\nwait until event_named("slime").is_hit\nlog "hit"\nend';
  const game = await playPluginGame(pluginFiles(plugin, script, {}, { hits: { formula: 'hurt' } }));
  game.play('attack wait*30');
  expect([game.event('slime').hp, game.now.plugins, game.texts('log')]).toEqual([
    7,
    { dice: { hits: 1 } },
    ['hit'],
  ]);
});

test('a text that a plugin returns is translated, and its translation does not count as unused', async () => {
  const files = pluginFiles(
    acting('return "Rain";', { returns: "'text'" }),
    'on start\nsay act()\nend',
    { 'ja.json': '{ "Rain": "雨" }' },
    { translations: { ja: 'ja.json' } },
  );
  const { content } = await playPluginGame(files);
  expect(createSession(content, 'ja').play('wait').now.message.text).toBe('雨');
});

describe('a call that fails stops its thread with both lines, and changes nothing', () => {
  const CHANGE = 'game.state.count++; game.random(1, 6); game.heal(0, 1); game.cue("x");\n';
  test.each([
    [`${CHANGE}throw new Error('No dice.');`, 'undefined', 9, 'No dice.'],
    [
      `${CHANGE}game.actor(77).hp;`,
      'undefined',
      9,
      "TypeError: Cannot read properties of undefined (reading 'hp')",
    ],
    [`${CHANGE}throw 'a string';`, 'undefined', 7, 'It threw "a string".'],
    [`${CHANGE}throw null;`, 'undefined', 7, 'It threw null.'],
    [`${CHANGE}const again = () => again() + 1; again();`, 'undefined', 9, 'RangeError: Maximum call stack'],
    [`${CHANGE}return 2.5;`, "'int'", 7, 'Its result is 2.5, but must be a whole number'],
    ['return 2 ** 31;', "'int'", 7, 'Its result is 2147483648'],
    ['return NaN;', "'decimal'", 7, 'Its result is NaN'],
    ['', "'int'", 7, 'Its result is undefined'],
    ['return "1";', "'int'", 7, 'Its result is "1"'],
    ['return 1;', "'bool'", 7, 'Its result is 1, but must be true or false.'],
    ['return "x".repeat(20001);', "'text'", 7, 'at most 20000 characters'],
    ['return [1, , 3];', "'list of int'", 7, 'Its result[1] is undefined'],
    ['return "coins";', "'item'", 7, 'Its result is "coins", but must be an item.'],
    ['return "hail";', "['rain', 'snow']", 7, 'must be one of rain, snow.'],
    ['return [1, 2];', "'spot'", 7, 'as in { x: 4, y: 2 }'],
    ['return Promise.reject(new Error());', 'undefined', 7, 'cannot be async'],
    [`${CHANGE}game.state.count = 0.5;`, 'undefined', 7, 'state.count is 0.5'],
    ['game.state.list.push(new Date());', 'undefined', 7, 'state.list[0] is a Date'],
    ['game.state.list.push(game.state);', 'undefined', 7, 'state contains itself'],
    ['game.state.list = Array(2e5).fill(0);', 'undefined', 7, 'more than 100000 values'],
    ['game.state.count = "one";', 'undefined', 7, 'state.count starts as 0, so it cannot become "one".'],
    ['game.state = { count: 1 };', 'undefined', 8, 'Change its keys'],
    ['game.hero.hp = 1;', 'undefined', 8, 'only "state" can be changed in place'],
    ['game.random(6, 1);', 'undefined', 8, 'The "high" of random() is 1'],
    [
      'game.damage(game.hero, 1);',
      'undefined',
      8,
      "The ID given to damage() is an object, but must be an actor's ID.",
    ],
    ['game.damage(2, -1);', 'undefined', 8, 'The amount of damage() is -1'],
    ['game.cue("x", () => 1);', 'undefined', 8, "The cue's data is a function"],
    ['for (;;) game.signal("x");', 'undefined', 8, 'more than 10000 changes'],
  ])('%s', async (body, returns, line, cause) => {
    const script = 'on start\nlog "before"\nact\nlog "after"\nend';
    const game = (await playPluginGame(pluginFiles(acting(body, { returns }), script))).play('wait*2');
    expect(game.errors()).toEqual([expect.stringContaining(cause)]);
    expect(game.errors()[0]).toMatch(
      new RegExp(`^game.event:3: "act" failed at plugins/dice.ts:${line}: [^\\n]+$`),
    );
    expect([game.texts('log'), game.entries('plugin')]).toEqual([['before'], []]);
    expect([game.now.plugins.dice, game.game.state.battle.random]).toEqual([
      { count: 0, list: [] },
      createSession(game.content).game.state.battle.random,
    ]);
  });

  test.each([
    ['game.random(1, 6);', 'A query cannot use random()'],
    ['game.damage(2, 1);', 'A query cannot use damage()'],
    ['game.state.list.push(1);', 'A query cannot change the state'],
    ['game.state.count = 1;', 'A query cannot change the state'],
  ])('a query with %s', async (body, cause) => {
    const plugin = acting(`${body} return 1;`, { returns: "'int'", group: 'queries' });
    const game = (await playPluginGame(pluginFiles(plugin, 'on start\nlog "{act()}"\nend'))).play('wait');
    expect(game.errors()).toEqual([
      expect.stringContaining(`game.event:2: "act" failed at plugins/dice.ts:8: ${cause}`),
    ]);
  });
});

test("an error in a package or a probe is reported at the plugin's line that called it", async () => {
  const files = { 'node_modules/faulty/index.js': 'module.exports = () => { throw new Error("Faulty."); };' };
  const before = "import faulty from 'faulty'; import { scanMelee } from 'halfstep/probes';";
  for (const body of ['\nfaulty();', '\nscanMelee(game.grid, 99);']) {
    const game = await playPluginGame(pluginFiles(acting(body, { before }), 'on start\nact\nend', files));
    expect(game.play('wait').errors()).toEqual([expect.stringContaining('failed at plugins/dice.ts:9: ')]);
  }
});

test('the game cannot be used after run has returned', () => {
  let kept;
  const plugin = definePlugin({
    name: 'dice',
    commands: { act: { help: '', run: (_, game) => (kept = game) } },
  });
  const room = scene('>', { plugins: [plugin], scripts: 'on start\nact\nend' }).play('wait');
  for (const use of [() => kept.damage(0, 1), () => kept.random(1, 6), () => kept.state])
    expect(use).toThrow('cannot be used after "run" has returned.');
  expect(() => room.call('act')).toThrow('"act" is a command. Write a common event');
});

test('the damage formula cannot deal damage through a plugin', async () => {
  const script = 'common hurt(a: actor, b: actor, n: int): int\nact\nreturn n\nend';
  const game = await playPluginGame(
    pluginFiles(acting('game.damage(2, 1);'), script, {}, { hits: { formula: 'hurt' } }),
  );
  expect(game.play('attack wait*20').errors()).toEqual([
    expect.stringContaining('the damage formula cannot use it'),
  ]);
});

test("a scene names the plugin's own file and line", () => {
  const commands = { act: { help: '', returns: 'int', run: () => JSON.parse('{') } };
  const room = scene('>', {
    plugins: [definePlugin({ name: 'dice', commands })],
    scripts: 'on start\nact\nend',
  });
  expect(() => room.play('wait')).toThrow(/scripts:2: "act" failed at \S+calls\.test\.ts:\d+: SyntaxError/);
  expect(() => scene('>', { plugins: [definePlugin({ name: '' })] })).toThrow(
    /calls\.test\.ts:\d+: The plugin's "name"/,
  );
});

describe('the check of determinism', () => {
  const errorsOf = async (plugin) =>
    (await playPluginGame(pluginFiles(plugin, 'on start\nact\nact\nend'), { checksDeterminism: true }))
      .play('wait')
      .errors();

  test.each([
    ['game.state.count = Math.floor(Math.random());', 8, 'Math.random differs in each run'],
    ['game.state.count = Math.round(Math.sin(1));', 8, 'Math.sin can differ between browsers'],
    ['game.state.count = Date.now() > 0 ? 1 : 0;', 8, 'Date differs in each run'],
    ['new Date();', 8, 'Date differs in each run'],
    ['setTimeout(() => 1);', 8, 'setTimeout acts outside the tick'],
    ['game.state.count = ++calls;', 7, 'the state differs when the plugin is loaded afresh'],
    ['if (calls++) game.random(1, 2);', 7, 'its use of random() differs'],
    ['game.damage(2, ++calls);', 7, 'what it did to the game differs'],
  ])('finds %s', async (body, line, cause) => {
    expect(await errorsOf(acting(body, { before: 'let calls = 0;' }))).toEqual([
      expect.stringContaining(`failed at plugins/dice.ts:${line}: It is not deterministic: ${cause}`),
    ]);
  });

  test('accepts exact arithmetic, the generator and a cache, and leaves the hash as it is', async () => {
    const plugin = acting(
      'game.state.count += game.random(1, 6) + (cache ??= Math.floor(Math.sqrt(Math.PI)));',
      { before: 'let cache;' },
    );
    const files = pluginFiles(plugin, 'on parallel\nact\nend');
    const [checked, plain] = [
      await playPluginGame(files, { checksDeterminism: true }),
      await playPluginGame(files),
    ];
    expect(checked.play('wait*20').errors()).toEqual([]);
    expect(checked.now.hash).toBe(plain.play('wait*20').now.hash);
  });
});
