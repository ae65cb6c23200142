// Tests scripts that cross maps, change tiles, or are translated.

import { expect, test } from 'vitest';
import { diskFiles } from '../../src/cli/disk.ts';
import { loadGame } from '../../src/content/load-game.ts';
import { formatDiagnostic } from '../../src/tiled/index.ts';
import { tempFolder } from '../support/command.ts';
import { layer, load, object, objects, point, tile, TILES, tileset, tmx } from '../support/maps.ts';
import { scriptedPoint, startSession, yardMap } from '../support/scripts.ts';

const MANUAL = `
global gold = 0                         # the whole game's; saved

common sell(goods: item, price: int)    # a common event
  if gold < price
    say "You are {price - gold} coins short."
    return
  end
  gold -= price
  give goods
end

event chest(contents: item, count: int = 1)   # becomes a class in Tiled, with these properties
  var opened = false                          # this chest's own; saved
  page
    look chest_closed
    on talk
      opened = true
      give contents, count
    end
  page when opened
    look chest_open
end

global golem_beaten = false

enemy golem(hp: int = 40)
  temp volleys = 0                      # forgotten when the hero leaves the map
  on defeated                           # runs to its end, though the golem is gone
    golem_beaten = true
    say "The gate grinds open."
  end
  page
    on parallel
      wait 40
      shoot rock, angle: angle_to(player)
    end
  page when self.hp <= 20
    on parallel
      volleys += 1
      shoot rock, angle: volleys * 130
      wait 4
    end
  page when golem_beaten
    absent                              # unseen, harmless and uncounted
end`;

const KEEPER = `var visits = 0
on start
  log "{cos(218)} {sin(218)} {angle(80, 32)} {distance(-64, -32)} {event_at(8, 4)}"
  wait 30
  for n from 0 to 11
    shoot arrow, angle: n * 300, speed: 3
  end
end
on talk
  visits += 1
  choose "What will it be?"
  option "A potion, 30"
    call sell(potion, 30)
  cancel "Nothing"
    say "Mind the road."
  end
end
on parallel
  for reach from 1 to 10                # half tiles
    let spot = ahead(reach)
    if blocked(spot)
      break
    end
    if touches(player, spot)
      signal alarm
    end
  end
end`;

const DOOR_BACK =
  object({ id: 9, type: 'exit', x: 0, y: 48, width: 16, height: 16 }, { to: 'home' }) +
  point(10, '', 40, 56, {}, 'home');
const withManual = (things, more = {}) =>
  startSession({
    'game.json': JSON.stringify({ items: { potion: {} }, bullets: { rock: { damage: 0 } }, ...more }),
    'maps/deep/er/game.event': MANUAL,
    'map.tmx': yardMap([...things, DOOR_BACK]),
  });

test("the language's first examples run: a shopkeeper who probes, shoots and sells", async () => {
  const game = await withManual([
    scriptedPoint(2, 'event', 56, 56, KEEPER, { facing: 'left' }),
    point(3, 'event', 72, 40),
  ]);
  game.press().play('wait*40').press();
  expect([game.texts('log'), game.texts(), game.entries('shot'), game.entries('signal')[0]]).toMatchObject([
    ['928 371 218 71 3'],
    ['What will it be?', 'You are 30 coins short.'],
    [],
    { tick: 1, name: 'alarm' },
  ]);
  game.press().press().play('cancel wait').press().play('wait*30');
  expect([
    game.texts().at(-1),
    game.entries('shot').map(({ angle }) => angle / 300),
    game.now.events[0].variables,
  ]).toEqual(['Mind the road.', [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11], { visits: 2 }]);
});

test("the language's first examples run: a chest and a golem", async () => {
  const things = [
    point(2, 'chest', 40, 40, { contents: 'potion', count: 3 }),
    point(3, 'golem', 56, 56, { knockback: 0 }, 'golem'),
  ];
  const game = (await withManual(things, { melee: { damage: 20 } })).play('wait*41');
  expect([game.event('golem').hp, game.entries('shot')]).toMatchObject([40, [{ tick: 41, angle: 1800 }]]);
  game.play('attack wait*19');
  expect([
    game.event('golem').page,
    game
      .entries('shot')
      .map(({ angle }) => angle)
      .slice(1),
  ]).toEqual([2, [130, 260, 390]]);
  game.play('attack wait*60').press().play('up wait').press(2).walk('left', 4);
  expect(game.now.items).toEqual({ potion: 3 });
  expect([game.texts(), game.entries('transfer').length, game.now.events]).toMatchObject([
    ['The gate grinds open.'],
    1,
    [{ id: 2, look: 'chest_open' }],
  ]);
});

test('a var lasts the whole game and a temp until the hero leaves, and each event has its own', async () => {
  const script = 'var kept = 10\ntemp lost = 10\non start\nkept += self.id\nlost += 1\nend';
  const game = (
    await startSession({
      'map.tmx': yardMap([
        scriptedPoint(2, 'event', 72, 24, script),
        scriptedPoint(3, 'event', 104, 24, script),
        DOOR_BACK,
      ]),
    })
  ).walk('left', 3);
  expect(game.now.events.map(({ variables }) => variables)).toEqual([
    { kept: 14, lost: 11 },
    { kept: 16, lost: 11 },
  ]);
});

test.each(['b.tmx', 'maps/b.tmx'])(
  'transfer %j loads that map, and the handler goes on there with its variables',
  async (path) => {
    const script = `var trips = 0\non talk\nplayer.max_hp += 2\ntransfer "${path}", well, facing: up\ntrips += 1\nsay "{trips} {exists()} {count(event)}"\ntransfer "a.tmx"\nend`;
    const files = {
      'game.json': '{ "start": "maps/a.tmx" }',
      'maps/tiles.png': TILES,
      'maps/a.tmx': yardMap([scriptedPoint(2, 'event', 56, 56, script)]),
      'maps/b.tmx': yardMap([point(2, 'event', 8, 8), point(3, '', 120, 24, {}, 'Well')]),
    };
    const game = (await startSession(files)).press();
    expect(game.now).toMatchObject({
      map: 'maps/b.tmx',
      player: { x: 120, y: 24, facing: 'up', maxHp: 8 },
      message: { text: '1 false 1' },
    });
    expect(game.press().now).toMatchObject({
      map: 'maps/a.tmx',
      held: false,
      events: [{ variables: { trips: 1 } }],
    });
  },
);

test('what is removed is back when the hero is, unless it was removed for ever', async () => {
  const once = (line) => `var first = true\non start\nif first\nfirst = false\n${line}\nend\nend`;
  const game = await startSession({
    'map.tmx': yardMap([
      scriptedPoint(2, 'event', 72, 24, once('remove')),
      scriptedPoint(3, 'event', 104, 24, once('remove forever: true')),
      DOOR_BACK,
    ]),
  });
  expect([game.play('wait').now.events, game.walk('left', 3).now.events.map(({ id }) => id)]).toEqual([
    [],
    [2],
  ]);
});

function startTileMap(script) {
  const parts = [
    tileset([tile(1, { solid: true }), tile(2, { tag: 7 })]),
    layer('Ground', ['111111', '111111']),
    `<group name="Gate">${layer('bars', ['...2..', '...2..'])}</group>`,
  ];
  const exit = object({ id: 9, type: 'exit', x: 0, y: 16, width: 16, height: 16 }, { to: 'home' });
  return startSession({
    'map.tmx': tmx(6, 2, [
      ...parts,
      objects([
        point(1, 'player', 24, 8, { facing: 'left' }, 'home'),
        scriptedPoint(2, 'event', 8, 8, `on talk\n${script}\nend`),
        exit,
      ]),
    ]),
  });
}

test.each([
  ['', 40],
  ['hide_layer gate', 88],
  ['hide_layer bars\nshow_layer bars', 40],
  ['erase_tile bars, tile(3, 0)', 88],
  ['set_tile bars, tile(3, 0), 2, "tiles"', 88],
  ['set_tile ground, tile(2, 0), 1', 24],
])('after %j the hero walks as far as %i, until they leave the map', async (script, x) => {
  const game = (await startTileMap(script)).press();
  expect(game.walk('right', 4).now.player.x).toBe(x);
  game
    .walk('left', (x - 24) / 16)
    .walk('down', 1)
    .walk('left', 1);
  expect([game.entries('transfer').length, game.walk('right', 4).now.player.x]).toEqual([1, 40]);
});

test('a painted tile brings its tag, and one that closes on the hero moves them aside', async () => {
  const game = (
    await startTileMap(
      'set_tile ground, tile(5, 1), 2\nset_tile ground, player, 1\nlog "{tag(tile(5, 1))} {blocked(player)} {blocked(tile(1, 0))}"',
    )
  ).press();
  expect(game.texts('log')).toEqual(['7 false true']);
});

const GREETER =
  'on talk\nsay "Take {2} of {potion}.", speaker: "Mira"\nchoose\noption "Thanks"\nlog "Thanks"\nend\nend';
const TRANSLATED_GAME = {
  'game.json': JSON.stringify({
    start: 'maps/a.tmx',
    translations: { ja: 'ja.json' },
    items: { herb: { label: 'Herb' } },
  }),
  'maps/tiles.png': TILES,
  'maps/a.tmx': yardMap([
    scriptedPoint(2, 'event', 56, 56, GREETER),
    point(3, 'sign', 40, 40, { text: 'North {1}' }),
  ]),
  'ja.json': JSON.stringify(
    {
      'Take {2} of {potion}.': '{ potion }を{2}個どうぞ。',
      Mira: 'ミラ',
      Thanks: 'ありがとう',
      'North {{1}}': '北 {{1}}',
      Herb: '薬草',
    },
    null,
    1,
  ),
};

test('a translation keeps the values, in any order, and the language never changes the state', async () => {
  const [english, japanese] = await Promise.all(
    ['en', 'ja'].map(async (language) =>
      (await startSession(TRANSLATED_GAME, language)).press(3).play('up').press(),
    ),
  );
  expect([
    english.texts(),
    japanese.texts(),
    japanese.entries('say')[0].speaker,
    japanese.texts('chose'),
    japanese.texts('log'),
  ]).toEqual([
    ['Take 2 of Potion.', 'North {1}'],
    ['回復薬を2個どうぞ。', '北 {1}'],
    'ミラ',
    ['ありがとう'],
    ['Thanks'],
  ]);
  expect(japanese.now.hash).toBe(english.now.hash);
});

async function checkMessages(files) {
  const { diagnostics } = await loadGame(diskFiles(tempFolder({ ...TRANSLATED_GAME, ...files })), {
    otherMaps: [],
  });
  return diagnostics.map(formatDiagnostic);
}

test('check lists missing and stale translations, and wrong values', async () => {
  expect(await checkMessages({})).toEqual([]);
  const table = { 'Take {2} of {potion}.': '{3}', Mira: '', 'Thanks!': 'ありがとう', 'North {{1}}': '北' };
  expect(await checkMessages({ 'ja.json': JSON.stringify(table, null, 1) })).toEqual([
    'ja.json:2: {3} is not a value of "Take {2} of {potion}.". It has: {2}, {potion}.',
    'ja.json:4: warning: The game no longer has the text "Thanks!". Has it become "Thanks"?',
    'game.json:1: warning: ja.json has no translation of "Herb".',
    expect.stringMatching(/^maps.a.tmx:\d+: warning: Object 2 .*script line 2.*no translation of "Mira"/),
    expect.stringMatching(/^maps.a.tmx:\d+: warning: Object 2 .*script line 4.*no translation of "Thanks"/),
  ]);
});

test("a class's values for the engine's own properties are not asked for, unless a player also reads them", async () => {
  const wasp =
    'enemy wasp(move: text = "wander", vision: text = "cone", hum: text = "Bzz")\non hit\nsay "cone"\nend\nend';
  expect(
    (await checkMessages({ 'maps/wasp.event': wasp })).map((line) => /translation of (.*)/.exec(line)[1]),
  ).toEqual(['"Bzz".', '"cone".']);
});

test("a language that is not built in is asked for the library's and the interface's text too, all of which has Japanese", async () => {
  const settings = JSON.stringify({
    start: 'maps/a.tmx',
    translations: { fr: 'ja.json' },
    items: { herb: { label: 'Herb' } },
  });
  const asked = (await checkMessages({ 'game.json': settings })).map((line) =>
    JSON.parse(/the engine's text (".*")\.$/.exec(line)[1]),
  );
  const japanese = (await load(TRANSLATED_GAME)).content.languages.get('ja');
  expect(asked).toEqual(expect.arrayContaining(['Paused', 'Potion', 'You feel rested.']));
  expect(asked.filter((source) => japanese(source) === source)).toEqual([]);
});

test('sounds and music are checked before play', async () => {
  const sounds = {
    ding: { file: 'ding.wav' },
    buzz: { zzfx: [1, 0, 220] },
    hum: {},
    long: { zzfx: [1, 0, 220, 0, 999] },
  };
  const map = yardMap([], ['<properties><property name="music" value="buz"/></properties>']);
  expect((await load({ 'game.json': JSON.stringify({ sounds }), 'map.tmx': map })).messages).toEqual([
    expect.stringMatching(/Cannot find the file of sound "ding"/),
    expect.stringMatching(/"hum" needs either/),
    expect.stringMatching(/"long": its times/),
    expect.stringMatching(/music "buz" is neither.*Did you mean "buzz"/),
  ]);
});

test("after a transfer an object's name means the one on the new map, and never another with its ID", async () => {
  const script =
    'on talk\nfade_out 0\ntransfer "b.tmx"\nface up, who: Bob\nplace spot_named(Ann), who: player\nface up, who: Cat\nend';
  const game = await startSession({
    'map.tmx': yardMap([
      scriptedPoint(2, 'event', 56, 56, script),
      point(3, 'event', 8, 8, {}, 'Bob'),
      point(4, 'event', 24, 8, {}, 'Cat'),
    ]),
    'b.tmx': yardMap([
      point(3, 'event', 104, 8, {}, 'Ann'),
      point(4, 'event', 24, 8, {}, 'Dan'),
      point(5, 'event', 8, 8, {}, 'Bob'),
    ]),
  });
  expect([game.press().now.events.map(({ facing }) => facing), game.now.player.x]).toEqual([
    ['down', 'down', 'up'],
    104,
  ]);
  expect([game.entries('error')[0].message, game.game.state.story.fade.amount]).toEqual([
    expect.stringMatching(/"Cat" is on map.tmx, but the hero has gone to b.tmx/),
    0,
  ]);
});

test('a signal that is answered only on another map, and a script saved as .txt, get a warning', async () => {
  const { messages } = await load({
    'map.tmx': yardMap([
      point(2, 'switch', 8, 8, { sends: 'open' }),
      point(3, 'door', 72, 8, { map: 'b.tmx' }),
    ]),
    'b.tmx': yardMap([point(2, 'door', 8, 8, { opens_on: 'open' })]),
    'maps/a.event.txt': '',
  });
  expect(messages).toEqual([
    expect.stringMatching(/Rename it to end in .event/),
    expect.stringMatching(/answered only on b.tmx/),
  ]);
});
