// Classes that extend others, and the properties that `spawn` sets.

import { describe, expect, test } from 'vitest';
import { COMMAND_GROUPS } from '../../src/events/vocabulary.ts';
import { scene } from '../../src/testing/index.ts';
import { load, object, point, properties } from '../support/maps.ts';
import { loggedTexts, scriptOutput, startSession, yardMap } from '../support/scripts.ts';

const messagesOf = async (script) =>
  (
    await load(
      { 'game.json': '{"start":"map.tmx"}', 'map.tmx': yardMap([]), 'a.event': script },
      { otherMaps: [] },
    )
  ).messages;

describe('extends', () => {
  const scripts = `enemy king(hp = 9, crown = true) extends big
  on start
    log "king {size} {seen} {crown} {self.hp}"
  end
end
enemy big extends blob(size = 2)
end
enemy blob(size: decimal = 0.5, hp = 3)
  var seen = 0
  on start
    seen += 1
    log "blob {size}"
  end
end`;

  test('a class has the properties, variables and handlers of its ancestors, in any order of declaration', () => {
    const room = scene('>.a', { scripts, events: { a: { class: 'king' } } }).play('wait');
    expect(loggedTexts(room)).toEqual(['blob 2', 'king 2 1 true 9']);
  });

  test("its pages have the parent's settings, and it is absent when none of them applies", () => {
    const classes = 'event rock\nlook block\nend\nevent shy(shown = true) extends rock\npage when shown\nend';
    const room = scene('>AB', {
      scripts: classes,
      events: { A: { class: 'shy' }, B: { class: 'shy', properties: { shown: false } } },
    });
    expect(room.events.map(({ name, look }) => [name, look])).toEqual([['A', 'block']]);
  });

  test('it counts as each of its ancestors', () => {
    const lines =
      'let k = spawn(king)\nspawn blob\nlog "{count(blob)} {count(big)} {count(king)} {is_a(k, blob)}"';
    expect(scriptOutput(lines, scripts)[0]).toBe('2 1 1 true');
  });

  test("it can extend the library's class of the same name, and replace a page", () => {
    const chest =
      'event chest(contents = key) extends chest\npage when opened\non talk\nlog "empty"\nend\nend';
    const room = scene('>C', { scripts: chest, events: { C: { class: 'chest' } } }).play(
      'confirm wait '.repeat(4),
    );
    expect([room.items, loggedTexts(room)[0]]).toEqual([{ key: 1 }, 'empty']);
  });

  test.each([
    ['enemy a extends b\nend\nenemy b extends a\nend', /a\.event:3.*in a circle: a → b → a/],
    ['enemy a extends a\nend', /a\.event:1.*cannot extend itself/],
    ['enemy a extends chest\nend', /a\.event:1.*"chest" is an event/],
    ['event a extends chset\nend', /a\.event:1.*no class "chset".*"chest"/],
    [
      'event a(count: text = "x") extends chest\nend',
      /a\.event:1.*"count" is a property of "chest", and must be a whole number/,
    ],
    ['event a extends chest\nvar opened = 1\nend', /a\.event:2.*taken already/],
  ])('%j is refused', async (script, message) => {
    expect(await messagesOf(script)).toEqual([expect.stringMatching(message)]);
  });
});

describe('spawn', () => {
  const spawned = (args, input) =>
    scene('>......', {
      scripts: `enemy imp(sight = 1)\nend\nglobal kind: class = imp\non start\nspawn ${args}\nend`,
    }).play(input);

  test.each(['imp', 'kind'])(
    "sets the engine's properties of %s, whether or not the class lists them",
    (name) => {
      const chaser = spawned(`${name}, tile(5, 0), move: "chase", damage: 3, speed: 2, hp: 7`, 'wait*50');
      expect([chaser.player.hp, chaser.events[0].hp]).toEqual([3, 7]);
      const shooter = spawned(
        `${name}, tile(5, 0), bullet: orb, sight: 8, facing: left, count: 3, spread: 1`,
        'wait*45',
      );
      expect(shooter.bullets).toHaveLength(3);
    },
  );

  test('an argument is worked out once', () => {
    const scripts = 'global n = 0\ncommon next(): int\nn += 1\nreturn n\nend\nenemy imp(hp = 9)\nend';
    expect(scriptOutput('let one = spawn(imp, hp: next())\nlog "{one.hp} {n}"', scripts)).toEqual(['1 1']);
  });

  test('a spawned ally fights in a game that has no other', () => {
    const scripts =
      'enemy imp\nend\non start\nspawn imp, tile(2, 0), faction: "player", reach: 2, facing: right\nend';
    expect(scene('>..a', { scripts, events: { a: { hp: 1 } } }).play('wait*40').kills).toBe(1);
  });

  test.each([
    ['move: "chaes"', /a\.event:4.*no movement "chaes". Did you mean "chase"/],
    ['reach: 900', /a\.event:4.*"reach" is "900", but must be a whole number from 0 to 64/],
    ['sihgt: 3', /a\.event:4.*has no "sihgt".*"sight"/],
  ])('%s is reported before play', async (args, message) => {
    expect(await messagesOf(`enemy imp\nend\non start\nspawn imp, ${args}\nend`)).toEqual([
      expect.stringMatching(message),
    ]);
  });

  test('too many different sets of properties stop the thread', () => {
    const lines = 'for n from 1 to 600\nspawn imp, reload: n\nend';
    expect(() => scriptOutput(lines, 'enemy imp\nend')).toThrow(/500 different sets/);
  });
});

test('no two commands have the same name', () => {
  const names = [...COMMAND_GROUPS.values()].flat().map(({ name }) => name);
  expect(names.filter((name, n) => names.indexOf(name) !== n)).toEqual([]);
});

describe("a game's own names come before those that the engine has added", () => {
  test.each(['top', 'side'])('classes named ladder, slope and ramp are events in %s view', async (view) => {
    const names = ['ladder', 'slope', 'ramp'];
    const classes = names.map((name) => `event ${name}\non start\nlog "${name}"\nend\nend`).join('\n');
    const placed = names.map((name, n) =>
      object({ id: n + 2, type: name, x: 64 + 32 * n, y: 48, width: 16, height: 16 }),
    );
    const map = yardMap(placed, [properties({ view })]);
    const room = await startSession({
      'game.json': '{"start":"map.tmx"}',
      'map.tmx': map,
      'a.event': classes,
    });
    expect(room.play('wait').texts('log')).toEqual(names);
  });

  test('a class can have a tint and an elevation of its own', async () => {
    const script =
      'enemy imp(tint = 3, elevation = "high", hitColour = true)\non start\nlog "{tint} {elevation} {hitColour}"\nend\nend\non start\nspawn imp, tint: 4, elevation: "low", hitColour: false\nend';
    const map = yardMap([point(2, 'imp', 120, 56, { tint: 9 })]);
    const room = await startSession({
      'game.json': '{"start":"map.tmx"}',
      'map.tmx': map,
      'a.event': script,
    });
    expect(room.play('wait*2').texts('log')).toEqual(['9 high true', '4 low false']);
  });

  test('common events and variables can have the names of new commands and types', () => {
    const scripts =
      'global stat = 1\nglobal extends = 2\ncommon swing(attack: int)\nlog "{attack + stat + extends}"\nend\ncommon jump()\nswing 3\nend';
    expect(scriptOutput('jump', scripts)).toEqual(['6']);
  });
});
