// Tests the warnings of `halfstep check` for literals out of range, and for handlers that set themselves off.

import { describe, expect, test } from 'vitest';
import { COMMAND_GROUPS } from '../../src/events/vocabulary.ts';
import { load } from '../support/maps.ts';
import { createSession, scriptedPoint, yardMap } from '../support/scripts.ts';

function check(scripts, shared = '', settings = {}) {
  const enemies = scripts.map((script, n) =>
    scriptedPoint(n + 2, 'enemy', 104 + 32 * n, 56, script, { hp: 500 }, `foe${n}`),
  );
  const files = {
    'game.json': JSON.stringify({ start: 'map.tmx', ...settings }),
    'map.tmx': yardMap(enemies),
    'maps/a.event': shared,
  };
  return load(files, { otherMaps: ['map.tmx'] });
}

describe('a literal out of range', () => {
  const SAMPLES = {
    direction: 'up',
    int: '1',
    actor: 'self',
    bullet: 'orb',
    item: 'coin',
    picture: 'orb',
    sprite: 'pot',
    stat: 'speed',
    colour: 'red',
    text: '"a"',
    spot: 'self',
    shape: 'line',
    list: 'filled(0, 1)',
    'list or text': '"a"',
    entry: '0',
  };
  const callWith = ({ name, parameters, returns }, parameter, value) => {
    const others = parameters.filter(
      (other) => other !== parameter && other.defaultValue === undefined && other.type !== '(options)',
    );
    const args = [
      `${parameter.name}: ${value}`,
      ...others.map((other) => `${other.name}: ${SAMPLES[other.type]}`),
    ];
    // The default `max_length` is less than the largest `min_length`.
    if (parameter.name === 'min_length') args.push(`max_length: ${parameter.range.max}`);
    if (name === 'menu') return `menu ${args.join(', ')}\ntimeout 1\noption "a"\nend`;
    return returns ? `let answer = ${name}(${args.join(', ')})` : `${name} ${args.join(', ')}`;
  };
  const handlersWith = (valuesOf) =>
    [...COMMAND_GROUPS.values()]
      .flat()
      .flatMap((command) =>
        command.parameters.flatMap((parameter) =>
          (parameter.range ? valuesOf(parameter.range) : []).map(
            (value) => `on start\n${callWith(command, parameter, value)}\nend`,
          ),
        ),
      );
  const rangeOf = (message) =>
    /The [^:]* but must be from \S+ to \d+|has no level with the elevation \d+/.exec(message)?.[0];
  const checkAndPlay = async (handlers) => {
    const classes = handlers.map((handler, n) => `enemy kind${n}(sprite: sprite = bat)\n${handler}\nend`);
    const spawns = handlers.map((_, n) => `spawn kind${n}, tile(8, 2)`);
    const { content, messages } = await check([], [...classes, 'on start', ...spawns, 'end'].join('\n'));
    if (!content) throw new Error(messages.join('\n'));
    const errors = createSession(content).play('wait*3').entries('error');
    return [messages.map(rangeOf), errors.map(({ message }) => rangeOf(message))];
  };

  test('is a warning wherever play would fail, for every declared range', async () => {
    const handlers = handlersWith(({ min, max }) => (max < 2 ** 31 - 1 ? [min - 1, max + 1] : [min - 1]));
    const [warnings, errors] = await checkAndPlay(handlers);
    expect(handlers.length).toBeGreaterThan(70);
    expect(warnings.filter(Boolean)).toHaveLength(handlers.length);
    expect(errors).toEqual(warnings);
  });

  test('is not reported at either end of the range', async () => {
    const [warnings, errors] = await checkAndPlay(handlersWith(({ min, max }) => [min, max]));
    // The three commands that take an elevation fail for another reason: this map has no level 7.
    expect([warnings, errors]).toEqual([[], Array(3).fill('has no level with the elevation 7')]);
  });

  test.each([
    ['shoot orb, count: 1000', 'column 19: The count is 1000, but must be from 0 to 360.'],
    ['shoot orb, count: 20 * 20', 'The count is 400,'],
    ['shake 90s', 'The time is 5400,'],
    ['player.speed = 16.5', 'The speed is 16.5, but must be from 0 to 16.'],
    ['player.max_hp = 0', 'The maximum HP is 0,'],
    ['spawn wasp, hp: 0', 'The HP is 0, but must be from 1 to'],
    ['spawn wasp, speed: 17', 'The speed is 17,'],
    ['log "{random(5, 1)}"', 'The "high" of "random" is 1, but must be at least its "low", which is 5.'],
    ['log "{player.hp % 0}"', 'This divides by zero.'],
    ['for n from 1 to 3 by 0\nend', 'This loop counts by 0.'],
  ])('in %j is found, and the game still plays', async (line, expected) => {
    const wasp = 'enemy wasp(hp: int = 2, speed: int = 1, sprite: sprite = bat)\nend';
    const { content, messages } = await check([`on defeated\n${line}\nend`], wasp);
    expect(messages).toEqual([expect.stringMatching(/^map.tmx:\d+: warning: .* script line 2, /)]);
    expect(messages[0]).toContain(expected);
    expect(createSession(content).play('wait*3').entries('error')).toEqual([]);
  });
});

describe('a handler that sets itself off', () => {
  const onHit = (lines) => `on hit\n${lines}\nend`;
  const BLEED = 'common bleed(who: actor)\ndamage who, 7\nend\ncommon hurt(who: actor)\nbleed who\nend';

  test.each([
    [[onHit('damage self, 7')], ''],
    [[onHit('damage foe0, hit_damage')], ''],
    [[onHit('if has(key)\ndamage self\nend')], ''],
    [[onHit('if self.hp > 0\ndamage self\nend')], ''],
    [[onHit('if other == player\nflash\nend\ndamage self')], ''],
    [[onHit('wait 10\ndamage self')], ''],
    [[onHit('hurt self')], BLEED],
    [[onHit('crit')], 'common crit\ndamage self, 7\nend'],
    [[onHit('damage foe1'), onHit('damage foe0')], ''],
    [[`${onHit('signal ouch')}\non signal ouch\ndamage self\nend`], ''],
    [['on signal a\nsignal a\nend'], ''],
    [['on signal a\nsignal b, to: foe1\nend', 'on signal b\nsignal a\nend'], ''],
    [[], 'event weed\non start\nspawn weed\nend\nend'],
    [['on start\nspawn wasp\nend'], `enemy wasp(sprite: sprite = bat)\n${onHit('damage self')}\nend`],
  ])('is found in %j %j', async (scripts, shared) => {
    const { messages } = await check(scripts, shared);
    expect(messages).not.toEqual([]);
    for (const message of messages) expect(message).toMatch(/warning: .* leads back here/);
  });

  test.each([
    [[onHit('if other == player\ndamage self, 7\nend')], ''],
    [[onHit('if other == self\nreturn\nend\nhurt self')], BLEED],
    [[onHit('if hit_bullet == arrow\ndamage self\nend')], ''],
    [[`temp once = true\n${onHit('if once\nonce = false\ndamage self\nend')}`], ''],
    [[`temp sore = false\npage\n${onHit('sore = true\ndamage self')}\npage when sore`], ''],
    [[onHit('self.hp -= 7')], ''],
    [[onHit('damage self, self.hp')], ''],
    [[onHit('damage self, 999')], ''],
    [[onHit('damage self\nwait 1')], ''],
    [[onHit('damage self\ninvincible self, 10')], ''],
    [[onHit('damage other')], ''],
    [[onHit('hurt player')], BLEED],
    [[onHit('damage foe1'), onHit('flash')], ''],
    [[], onHit('damage player')],
    [['on signal a\nwait 1\nsignal a\nend'], ''],
    [['on signal a\nif take(coin)\nsignal a\nend\nend'], ''],
    [['on signal a\nsignal a, to: foe1\nend', 'on signal a\nflash\nend'], ''],
    [[], 'event weed\non start\nwait 5s\nspawn weed\nend\nend'],
  ])('is not reported in %j %j', async (scripts, shared) => {
    expect((await check(scripts, shared)).messages).toEqual([]);
  });
});
