// Tests the error messages for scripts, both at compile time and during play.

import { expect, test } from 'vitest';
import { load } from '../support/maps.ts';
import { createSession, scriptedPoint, startSession, yardMap } from '../support/scripts.ts';

async function messagesFor(script, declared = '', values = {}, type = 'event') {
  const files = {
    'map.tmx': yardMap([scriptedPoint(2, type, 72, 56, script, values, 'Mira')]),
    'game.json': '{}',
    'maps/a.event': declared,
  };
  return (await load(files)).messages;
}

test('all the errors of a script are reported at once, each at its line of the map, with the object and a suggestion', async () => {
  const script = [
    'var visits = 0',
    'on tlak',
    '  vists += 1',
    '  sya "Hello"',
    '  give potoin',
    '  wait "long"',
    '  say "Bye',
    '  look chest_opne',
    'end',
  ];
  const map = yardMap([scriptedPoint(2, 'event', 72, 56, script.join('\n'), {}, 'Mira')]);
  const first = map.split('\n').findIndex((line) => line.includes('var visits')) + 1;
  const at = (line, column) =>
    `map.tmx:${first + line - 1}: Object 2 "Mira" (event), script line ${line}, column ${column}: `;
  expect((await load({ 'map.tmx': map })).messages).toEqual([
    `${at(2, 4)}"tlak" is not a trigger. Did you mean "talk"?`,
    `${at(3, 3)}There is no variable "vists". Did you mean "visits"?`,
    `${at(4, 3)}There is no command or common event "sya". Did you mean "say"?`,
    `${at(5, 8)}There is no item "potoin". Did you mean "potion"?`,
    `${at(6, 8)}The "ticks" of "wait" must be a whole number, but this is text. Take away the quotes.`,
    `${at(7, 7)}This text has no closing " on its line. For a new line inside text, write \\n.`,
    `${at(8, 8)}There is no sprite "chest_opne". Did you mean "chest_open"?`,
  ]);
});

test("in a JSON map a script is on one line of the file, and the message gives the script's own", async () => {
  const properties = [{ name: 'script', type: 'string', value: 'on talk\n\n sya "a"\nend' }];
  const objects = [
    { id: 1, type: 'player', x: 8, y: 8, point: true },
    { id: 2, type: 'event', x: 24, y: 8, point: true, properties },
  ];
  const map = {
    type: 'map',
    orientation: 'orthogonal',
    width: 4,
    height: 4,
    tilewidth: 16,
    tileheight: 16,
    tilesets: [],
    layers: [{ type: 'objectgroup', objects }],
  };
  const text = JSON.stringify(map, null, 1);
  const line = text.split('\n').findIndex((row) => row.includes('sya')) + 1;
  const { messages } = await load({ 'game.json': '{ "start": "a.tmj" }', 'a.tmj': text });
  expect(messages).toEqual([
    expect.stringContaining(`a.tmj:${line}: Object 2 (event), script line 3, column 2: There is no command`),
  ]);
});

test.each([
  ['if 1 = 1\nend', 1, /write == with two signs/],
  ['if true then\nend', 1, /Take away "then"/],
  ['if true && true\nend', 1, /Write "and"/],
  ["say 'a'", 1, /double quotes/],
  ['say Hello', 1, /"Hello" is not known here. Text goes in "double quotes"/],
  ['say "a" + "b"', 1, /not joined with \+/],
  ['say "a {"', 1, /has no } after it/],
  ['say "{nobody}"', 1, /"nobody" is not known here/],
  ['say 3', 1, /must be text, but this is a whole number. To show a value/],
  ['say', 1, /needs its "text"/],
  ['say "a", spaeker: "b"', 1, /Did you mean "speaker"/],
  ['release 1', 1, /too many values. It takes none/],
  ['wait 0.5', 1, /put an s after it/],
  ['wait 3 seconds', 1, /seconds as in 2s/],
  ['wait 99999999999', 1, /too large/],
  ['if 3\nend', 1, /must be true or false/],
  ['let a = 1\nlet a = 2', 2, /taken already/],
  ['let a = 1\na = "b"', 2, /"a" must be a whole number, but this is text/],
  ['let a = say("b")', 1, /gives no answer/],
  ['cos 3', 1, /throws away/],
  ['self.x = 3', 1, /"x" cannot be given a value. After a dot, these can: /],
  ['break', 1, /inside a loop/],
  ['return 3', 1, /Only a common event/],
  ['for n from 1 to 3\nn = 2\nend', 2, /it counts the loop/],
  ['for n = 1 to 3\nend', 1, /"from" should come here/],
  ['let a = 1\ntogether\na = 2\nend', 3, /own copy/],
  ['choose "a"\nend', 1, /nothing to choose from/],
  ['solid', 1, /describes a page/],
  ['var a = 1\na += 1', 1, /A "var" goes at the top/],
  ['  if true\n    say "a"\n  say "b"', 1, /This "if" is never closed/],
  ['  whiel true\n    wait 1\n  end', 1, /Did you mean "while"/],
  ['  if true\n    wait 1\n  ned\n  wait 1', 3, /Did you mean "end"/],
  ['  if true\n    wait 1\n  elseif false\n    wait 1\n  end', 3, /"else if", as two words/],
  ['say Hello there, friend!', 1, /pair of quotes missing/],
  ['say "a", speaker = "b"', 1, /write a colon/],
  ['say "a\nb"', 1, /no closing/],
  ['move up', 1, /Did you mean "step"/],
  ['heal hero', 1, /Did you mean "player"/],
  ['move_to King', 1, /spot_named/],
  ['if coin >= 5\nend', 1, /this is an item. Use give, take, has/],
  ['coin += 5', 1, /It is an item/],
  ['let a = 1\na++', 2, /write \+= 1/],
  ['let a = true\na = 1', 2, /Write true or false/],
  ['let a = true\na = ON', 2, /Did you mean "true"/],
  ['if 1 => 2\nend', 1, /with the = second/],
  ['if has key\nend', 1, /takes brackets/],
  ['transfer b.tmx', 1, /in quotes, as in "cave.tmx"/],
  ['fade_out 30, #ff0000', 1, /colour goes in quotes/],
  ['look chest', 1, /Did you mean "chest_closed"/],
  ['player.tile = 1', 1, /these can: .*"place"/],
  ['if true\nwait 1\nendif', 3, /Did you mean "end"/],
  ['if true\nwait 1\nend if', 3, /Take away "if"/],
  ['  if true say "a"\n  wait 1', 1, /goes on the next line/],
  ['  loop\n    wait 1\n  end', 1, /Did you mean "repeat"/],
  ['choose "a", "Yes", "No"', 1, /Each option goes on a line of its own/],
  [
    '  choose\n  option "a"\n    wait 1\n  end\n  option "b"\n    wait 1\n  end\n  end',
    4,
    /An option needs no "end"/,
  ],
  ['wait until count(enemy) == 0', 1, /warning: .*Put "release" before it/],
  ['sound dor', 1, /There is no sound "dor". Did you mean "door"/],
  ['shoot rock', 1, /There is no bullet "rock". Add it under "bullets" in game.json/],
  ['hitscan arrow', 1, /"arrow" is not a hitscan/],
  ['spawn chets', 1, /Did you mean "chest"/],
  ['spawn chest, contnets: key', 1, /Did you mean "contents"/],
  ['spawn chest, move: chase', 1, /"chest" has no "move"/],
  ['move_to Mria', 1, /Did you mean "Mira"/],
  ['hide_layer grond', 1, /no layer named "grond". Did you mean "ground"/],
  ['set_tile ground, self, 99', 1, /no tile 99/],
  ['transfer "map.tmx", Mria', 1, /no object named "mria". Did you mean "mira"/],
])('%j gets one message, for its line %i', async (lines, line, expected) => {
  const messages = await messagesFor(`on talk\n${lines}\nend`);
  expect(messages).toEqual([expect.stringMatching(expected)]);
  expect(messages[0]).toContain(`script line ${line + 1},`);
});

test.each([
  ['say "Hello"', /must be inside a handler/],
  ['if true\n  say "a"\nend', /would never run/],
  ['page\n  look pot\nend', /A page needs no "end"/],
  ['page true', /"when" should come here/],
  ['page when chance(5)', /gives a new answer each time/],
  ['page when take(key)', /changes the game/],
  ['var a = b\nvar b = 1', /"b" is not known here/],
  ['global a = 1\npage when a == 1', /Move it to the top of an .event file/],
  ['on signal\nend', /needs a signal after it/],
  ['soild', /Did you mean "solid"/],
  ['solid when true', /For a condition, start another page/],
  ['on talk\n  say "a"\non touch\nend', /This "on" is never closed/],
  [
    'on talk\ntransfer "cave.tmx"\nend',
    /Cannot find the map that Object 2 "Mira" \(event\) names: there is no file "cave.tmx"/,
  ],
])("in an object's script, %j gets one message", async (script, expected) => {
  expect(await messagesFor(script)).toEqual([expect.stringMatching(expected)]);
});

test.each([
  [
    'global a = 1\n\nglobal A = 2',
    'maps/a.event:3: Column 8: The name "A" is taken already. Choose another.',
  ],
  ['global a = random(1, 2)', /:1: .*must start as a plain value/],
  ['evnet box\n  look pot\nend', /:1: .*Did you mean "event"/],
  [
    'event box(n: itn)\nend',
    'maps/a.event:1: In event "box", column 14: "itn" is not a type. Did you mean "int"?',
  ],
  ['event box(n: int)\n on talk\n  n = 1\n end\nend', /:3: In event "box".*it is a property/],
  ['event box\n  page\n    look pot\n  end\n  page\nend', /:4: .*A page needs no "end"/],
  ['event exit\nend', /engine's own classes/],
  ['common f\n if true\n  return 1\n end\nend', /without giving back a value/],
  ['common f(n: int)\n return f(n)\nend', /Write its type after its brackets/],
  [
    'common f\n wait 1\n return true\nend\ncommon g\n return f()\nend\nevent box\n page when g()\nend',
    /:9: .*"g" takes time/,
  ],
  ['on talk\nend', /must be inside an event/],
  ['enemy box(move: text = "fly")\nend', /:1: The class "box": the property "move" is "fly"/],
  [
    new Uint8Array([35, 10, 35, 0x82, 0xa0]),
    'maps/a.event:2: This line has letters that are not UTF-8. Save the file as UTF-8.',
  ],
])('in a script file, %j gets one message', async (declared, expected) => {
  const messages = await messagesFor('', declared);
  expect(messages).toHaveLength(1);
  expect(messages[0]).toMatch(expected);
});

test("an object's properties are checked against its class", async () => {
  const declared = 'event box(contents: item, count: int = 1, owner: actor = none, label: text)\nend';
  expect(
    await messagesFor('', declared, { contents: 'potoin', count: 'many', owner: 'Mria', lable: 'a' }, 'Box'),
  ).toEqual([
    expect.stringMatching(/needs the property "label", which is text/),
    expect.stringMatching(/"contents" is "potoin", but must be an item. Did you mean "potion"/),
    expect.stringMatching(/"count" is "many", but must be a whole number/),
    expect.stringMatching(
      /"owner" is "Mria", but must be an event or enemy of this map. Did you mean "Mira"/,
    ),
    expect.stringMatching(/warning: .*"lable" is not one of its properties.*Did you mean "label"/),
  ]);
});

test("another engine's chest still plays, with a warning, where there is no game.json", async () => {
  const { content, messages } = await load({
    'map.tmx': yardMap([scriptedPoint(2, 'chest', 72, 56, '', { contents: 'sword' })]),
  });
  expect([content !== undefined, messages]).toEqual([true, [expect.stringMatching(/warning: .*"sword"/)]]);
});

test('a signal that is one typo from a handled one gets a warning, and one that is merely unhandled does not', async () => {
  expect(await messagesFor('on talk\nsignal alram\nsignal later\nend', 'on signal alarm\nend')).toEqual([
    expect.stringMatching(/warning: .*Nothing sends the signal "alarm". Did you mean "alram"/),
    expect.stringMatching(/warning: .*Nothing answers the signal "alram". Did you mean "alarm"/),
  ]);
});

const COMMONS =
  'common idle\nfor n from 1 to 3\nend\nend\ncommon deep(n: int): int\nreturn 1 + deep(n)\nend\ncommon forks\ntogether\nforks\nforks\nend\nend';

test.each([
  ['let zero = 0\nlog "{5 / zero}"', 'map.tmx', 3, /divides by zero/],
  ['log "{5 % 0}"', 'map.tmx', 2, /divides by zero/],
  ['log "a"\nwhile true\nidle\nend', 'map.tmx', 3, /goes on and on/],
  ['while true\nwait 1\nrepeat\nend\nend', 'map.tmx', 4, /goes on and on/],
  ['repeat\nshoot orb\nend', 'map.tmx', 2, /goes on and on/],
  ['repeat\nspawn pickup\nend', 'map.tmx', 2, /goes on and on/],
  ['let t = "ab"\nrepeat\nt = "{t}{t}"\nend', 'map.tmx', 4, /has grown longer/],
  ['log "{random(5, 1)}"', 'map.tmx', 2, /is 1, but must be from 5/],
  ['place none', 'map.tmx', 2, /The spot is "none"/],
  ['log "{deep(1)}"', 'maps/a.event', 6, /In common "deep": .*more than 200 deep.* running for Object 2/],
  ['forks', 'maps/a.event', 10, /more than 200 deep/],
])(
  'in play, %j stops its own thread at its line, and releases the hero',
  async (lines, file, line, expected) => {
    const map = yardMap([
      scriptedPoint(2, 'event', 72, 56, `on auto\n${lines}\nlog "after"\nend`),
      scriptedPoint(3, 'event', 104, 56, 'on start\nwait 3\nlog "other"\nend'),
    ]);
    const first = file === 'map.tmx' ? map.split('\n').findIndex((row) => row.includes('on auto')) : 0;
    const game = (await startSession({ 'map.tmx': map, 'maps/a.event': COMMONS })).play('wait*4');
    expect(game.entries('error')).toMatchObject([
      { file, line: first + line, message: expect.stringMatching(expected) },
    ]);
    expect([game.texts('log').filter((text) => text !== 'a'), game.now.held]).toEqual([['other'], false]);
  },
);

test('a thread may take more than 100,000 instructions in a tick', async () => {
  const script = 'on start\nlet sum = 0\nfor n from 1 to 100000\nsum += 1\nend\nlog "{sum}"\nend';
  expect(
    (await startSession({ 'map.tmx': yardMap([scriptedPoint(2, 'event', 72, 56, script)]) }))
      .play('wait')
      .texts('log'),
  ).toEqual(['100000']);
});

test('a parallel handler or a condition that has gone wrong is reported once', async () => {
  const script = 'temp zero = 0\non parallel\nzero = 1 / zero\nend\npage\npage when 1 / zero == 1';
  const game = (await startSession({ 'map.tmx': yardMap([scriptedPoint(2, 'event', 72, 56, script)]) })).play(
    'wait*30',
  );
  expect(game.entries('error').map(({ message }) => /script line \d/.exec(message)[0])).toEqual([
    'script line 6',
    'script line 3',
  ]);
});

test("an error inside the library is reported at the author's object", async () => {
  const { content } = await load({
    'map.tmx': yardMap([scriptedPoint(2, 'chest', 56, 56, '', { count: -1 })]),
  });
  expect(createSession(content).press().entries('error')).toMatchObject([
    { file: 'map.tmx', message: expect.stringMatching(/^Object 2 \(chest\): The count is -1/) },
  ]);
});

test('a script that holds the hero and never ends releases them after three minutes', async () => {
  const game = await startSession({
    'map.tmx': yardMap([scriptedPoint(2, 'event', 72, 56, 'on auto\nwait until false\nend')]),
  });
  expect([game.play('wait*10800').now.held, game.play('wait').now.held]).toEqual([true, false]);
  expect(game.entries('error')[0].message).toMatch(/script line 2: This has kept the hero waiting/);
});
