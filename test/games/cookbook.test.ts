// Plays each recipe of the cookbook from its own files.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { diskFiles } from '../../src/cli/disk.ts';
import { loadGame } from '../../src/content/load-game.ts';
import { scene } from '../../src/testing/index.ts';
import { ROOT } from '../support/command.ts';
import { logEntries, NO_FREEZE } from '../support/rooms.ts';
import { createSession, loggedTexts } from '../support/scripts.ts';

const COOKBOOK = join(ROOT, 'docs/cookbook');
const SWING = 'attack wait*30 ';

async function startRecipe(name) {
  const { content, diagnostics } = await loadGame(diskFiles(COOKBOOK), { map: `maps/${name}.tmx` });
  expect(diagnostics).toEqual([]);
  const game = createSession(content);
  onTestFinished(() => expect(game.entries('error')).toEqual([]));
  return game;
}

const scriptsOf = (name) => readFileSync(join(COOKBOOK, `maps/${name}.event`), 'utf8');
const positionOf = ({ x, y }) => [x, y];

/** Takes a few steps toward an event, or swings at it. */
function attack(game, { x, y }, reach = 28) {
  const [dx, dy] = [x - game.now.player.x, y - game.now.player.y];
  const direction = Math.abs(dy) > reach - 20 ? (dy > 0 ? 'down' : 'up') : dx > 0 ? 'right' : 'left';
  game.play(Math.abs(dx) + Math.abs(dy) > reach ? `${direction}*4` : `${direction}+attack wait*18`);
}

test("1. a villager's lines follow the story", async () => {
  const game = (await startRecipe('01-villager')).walk('right', 1).press(2).walk('left', 1).play('up wait');
  game.press().play('cancel wait').press();
  expect(game.now.globals.chapter).toBe(0);
  game.press(2).walk('right', 1).press();
  expect([game.texts()[0], game.now.message]).toMatchObject([
    expect.stringContaining('gone dry'),
    { text: expect.stringContaining('A slime'), speaker: 'Mira' },
  ]);
});

test('2. a cutscene moves two actors and the camera at once, and a blocked route cannot hang it', async () => {
  const game = (await startRecipe('02-cutscene')).walk('right', 3);
  const where = () => [game.event('guard').x, game.event('scout').y, game.game.state.battle.camera.x];
  const before = where();
  game.play('left*12');
  expect([game.now.held, where().map((now, n) => now !== before[n])]).toEqual([true, [true, true, true]]);
  game.play('wait*120');
  expect([game.event('guard'), positionOf(game.event('scout')), game.now.message.speaker]).toMatchObject([
    { x: 296, facing: 'down' },
    [280, 72],
    'Scout',
  ]);
  game.press().play('wait*30');
  expect([game.now.held, game.game.state.battle.camera.x]).toEqual([false, 0]);
  expect(game.walk('left', 2).walk('right', 4).now.held).toBe(false);
});

test('3. stairs and doors do not fire again on arrival', async () => {
  const game = (await startRecipe('03-stairs')).walk('right', 3).play('wait*120');
  expect([game.now.map, positionOf(game.now.player), game.now.held]).toEqual([
    'maps/03-stairs-cellar.tmx',
    [136, 72],
    false,
  ]);
  game.walk('left', 1).walk('right', 1).play('wait*120');
  expect(game.entries('transfer').map(({ map }) => map)).toEqual([
    'maps/03-stairs-cellar.tmx',
    'maps/03-stairs.tmx',
  ]);
  game.walk('right', 2).walk('down', 2).walk('down', 1).play('wait*60');
  expect([game.entries('transfer').length, positionOf(game.now.player)]).toEqual([3, [168, 104]]);
});

test('4. a chest stays open', async () => {
  const game = (await startRecipe('04-chest')).press(2).walk('left', 4).walk('right', 1).press(2);
  expect([game.entries('transfer').length, game.now.items, game.event('chest').look, game.texts()]).toEqual([
    1,
    { potion: 2 },
    'chest_open',
    ['You found: Potion × 2.'],
  ]);
});

test('5. each key is spent once', async () => {
  const game = (await startRecipe('05-keys')).walk('right', 3);
  expect(game.now.items).toEqual({ key: 1 });
  game.walk('right', 7);
  expect([game.now.items, game.now.player.x, game.now.message.text]).toEqual([
    {},
    168,
    'It is locked. You need: Key.',
  ]);
  game.press().walk('left', 1).walk('down', 3).walk('up', 3).walk('left', 3).walk('right', 6);
  expect([game.now.items, game.now.player.x, game.entries('take').length]).toEqual([{}, 200, 2]);
});

test('6. a shop sells across a counter', async () => {
  const game = (await startRecipe('06-shop')).play('right wait').press(2).walk('up', 1).press();
  expect(game.now.message.options).toEqual(['Potion (10)', 'Bomb (25)', 'Nothing, thanks']);
  game.press().play('down wait').press();
  expect([game.now.items, game.now.message.text]).toEqual([{ coin: 20, potion: 1 }, 'You are 5 short.']);
  expect(game.press().play('cancel wait').now.held).toBe(false);
});

test('7. a fetch quest raises maximum HP, once', async () => {
  const game = (await startRecipe('07-quest')).press(2).walk('right', 4).walk('left', 1).walk('up', 2);
  game.walk('down', 2).walk('left', 3).play('up wait').press(4);
  expect([game.now.player.maxHp, game.now.items, game.texts().map((text) => text.slice(0, 11))]).toEqual([
    8,
    {},
    ['Bring me th', 'Drink this.', 'My cough is'],
  ]);
});

test('8. pots and grass drop things', async () => {
  const game = (await startRecipe('08-drops')).play(SWING).walk('right', 2);
  expect(game.now.items).toEqual({ coin: 5 });
  game.play(SWING).walk('right', 1).play(SWING);
  for (let n = 0; n < 3; n++) game.play(`up ${SWING}`).walk('right', 0.5);
  const hearts = game.entries('spawn').length - 1;
  expect([hearts > 0, hearts < game.entries('defeated').length - 1]).toEqual([true, true]);
});

test('9. a bow trips a switch across water', async () => {
  const game = (await startRecipe('09-bow')).press(2).walk('right', 3).play(SWING);
  expect([game.now.player.x, game.event('lever').look]).toEqual([104, '']);
  game.play('item wait*60').walk('down', 2).walk('right', 5);
  expect([game.event('lever').look, game.now.player.x]).toEqual(['switch_on', 184]);
});

test('10. only a bomb opens the cracked wall, and it stays open', async () => {
  const game = (await startRecipe('10-bomb')).press(2).walk('right', 2).play(SWING);
  expect([game.entries('blocked').length, game.now.player.x]).toEqual([1, 136]);
  game.play('item wait*110').walk('left', 8).walk('right', 8);
  expect([game.entries('transfer').length, game.now.items, game.event('wall'), game.now.player.x]).toEqual([
    1,
    { bomb: 2 },
    undefined,
    184,
  ]);
});

test('11. a slime splits in two, and its halves do not', async () => {
  const game = (await startRecipe('11-slime')).play(SWING.repeat(2));
  for (let n = 0; n < 6 && game.now.kills === 0; n++) game.play(SWING);
  expect(game.now.events).toMatchObject([
    { id: 3, maxHp: 1 },
    { id: 4, maxHp: 1 },
  ]);
  for (let n = 0; n < 20 && game.now.kills < 3; n++)
    game.play(['up', 'right', 'down', 'left'].map((direction) => `${direction}+attack wait*18`).join(' '));
  expect([game.now.kills, game.entries('spawn').length]).toEqual([3, 2]);
});

test('12. a guard patrols, sees, chases and gives up', async () => {
  const game = (await startRecipe('12-guard')).play('wait*200');
  expect([game.event('guard').x, game.entries('seen')]).toEqual([72, []]);
  game.walk('up', 5);
  expect(game.texts('log')).toEqual(['Who goes there?']);
  expect(game.walk('down', 5).event('guard').x).toBeLessThan(56);
  game.walk('right', 12);
  expect(game.texts('log')).toEqual(['Who goes there?', 'Only the wind.']);
  const places = Array.from({ length: 80 }, () => positionOf(game.play('wait*10').event('guard')).join());
  expect(places.lastIndexOf('72,40')).toBeGreaterThan(places.findIndex((place) => /^18\d,40/.test(place)));
});

test('13. an archer aims, and a turret fires a fan', async () => {
  const game = (await startRecipe('13-shooters')).play('wait*135');
  const angles = (bullet) =>
    game.entries('shot').flatMap((shot) => (shot.bullet === bullet ? shot.angle : []));
  expect([angles('arrow')[0], angles('orb'), game.entries('hit')[0].source]).toEqual([
    1675,
    [1400, 1600, 1800, 2000, 2200],
    2,
  ]);
  expect(game.now.bullets.length).toBeGreaterThanOrEqual(5);
});

test("14. a knight's shield blocks from the front, and not from the side", async () => {
  const game = (await startRecipe('14-knight')).walk('right', 0.5).play('attack wait*20');
  expect([game.entries('blocked').length, game.event('knight').hp, game.now.player.x]).toEqual([1, 3, 104]);
  game.walk('up', 1).walk('right', 2).play('down+attack wait*12');
  expect([game.entries('blocked').length, game.event('knight').hp]).toEqual([1, 2]);
});

test('15. a door opens when its room is clear, later spawns counted', async () => {
  const game = await startRecipe('15-room');
  const pages = [1, 2, 3].map((kills) => {
    while (game.now.kills < kills && game.now.tick < 2000)
      attack(
        game,
        game.now.events.find(({ name }) => name === 'slime' || name === 'splitter'),
      );
    return game.play('wait*10').event('gate').page;
  });
  expect([pages, game.event('next door').hp]).toEqual([[1, 1, 2], 2]);
});

test('16. a block on a plate opens a gate, and leaving resets it', async () => {
  const game = await startRecipe('16-block');
  while (game.event('block').x < 120 && game.now.tick < 300) game.play('right');
  game.play('wait*10');
  expect([game.event('block').x, game.event('gate').look]).toEqual([120, 'door_open']);
  game.walk('left', 7).play('wait*5');
  expect([game.entries('transfer').length, game.event('block').x, game.event('gate').look]).toEqual([
    1,
    88,
    '',
  ]);
});

test('17. torches must be lit in order, against a timer', async () => {
  const game = await startRecipe('17-torches');
  const light = (direction, tiles) =>
    game.walk(direction, tiles).play('up wait').press().now.globals.torches_lit;
  expect([light('right', 0), light('right', 2)]).toEqual([1, 0]);
  expect([light('left', 2), game.play('wait*300').now.globals.torches_lit]).toEqual([1, 0]);
  expect([light('left', 0), light('right', 4), game.event('gate').look, light('left', 2)]).toEqual([
    1,
    2,
    '',
    3,
  ]);
  expect(game.play('wait*400').event('gate').look).toBe('door_open');
});

test('18. one switch swaps the barriers of two maps', async () => {
  const game = (await startRecipe('18-barriers')).walk('right', 3);
  expect(game.now.player.x).toBe(120);
  game.walk('left', 1).play(`up ${SWING}`).walk('right', 9).walk('right', 6);
  expect([game.now.map, game.now.player.x]).toEqual(['maps/18-barriers-beyond.tmx', 88]);
  expect(game.walk('left', 1).play(`up ${SWING}`).walk('right', 4).now.player.x).toBe(136);
});

test('19. pits, spikes and belts work by tile tag', async () => {
  const fell = (await startRecipe('19-tiles')).walk('up', 2).play('wait*30');
  expect([fell.now.player.hp, fell.now.player.y > 48, fell.now.held]).toEqual([5, true, false]);
  expect((await startRecipe('19-tiles')).walk('down', 2).now.player.hp).toBe(5);
  expect(positionOf((await startRecipe('19-tiles')).walk('right', 2).play('wait*120').now.player)).toEqual([
    176, 112,
  ]);
});

test('20. a lantern lights a dark room', async () => {
  const game = (await startRecipe('20-dark')).press(2);
  const { story, battle } = game.game.state;
  const lightAfter = (input) => game.play(input) && battle.hero.lightPx;
  expect([story.scenery.darkness, lightAfter(''), lightAfter('item wait'), lightAfter('item wait')]).toEqual([
    95, 20, 72, 20,
  ]);
});

test('21. a 32×32 boss has three phases, a bar and summons', async () => {
  const game = (await startRecipe('21-boss')).play('wait');
  const { story, battle } = game.game.state;
  battle.hero.hp = battle.hero.maxHp = 99;
  expect([story.scenery.bossBar.id, battle.events[0].widthCells]).toEqual([2, 4]);
  const pages = new Set();
  for (let golem = game.event('golem'); golem && game.now.tick < 6000; golem = game.event('golem')) {
    pages.add(golem.page);
    attack(game, golem, 36);
  }
  expect([[...pages], game.entries('spawn').length, game.now]).toMatchObject([
    [1, 2, 3],
    2,
    { events: [], bullets: [], globals: { golem_beaten: true }, message: { text: 'The golem crumbles.' } },
  ]);
});

test('22. after a defeat the hero tries again from the save point', async () => {
  const game = (await startRecipe('22-save-point'))
    .walk('right', 5)
    .play('up wait')
    .press(2)
    .walk('right', 4);
  expect([game.entries('save').length, game.now.state]).toEqual([1, 'gameover']);
  expect(game.press().now).toMatchObject({ state: 'playing', player: { x: 120, y: 72, hp: 6 } });
});

test("23. WOLF's recipes play", async () => {
  const game = (await startRecipe('23-wolf')).press();
  expect(game.now.message.text).toBe('The scan finds event 2. The upper watchman is 129 px away.');
  expect(game.press().walk('up', 1).walk('right', 3).texts()).toHaveLength(1);
  expect(game.walk('down', 2).now.message.text).toBe('Halt!');
});

/** A room of 7×7 tiles with walls and water about, and the hero in the middle. */
const rooms = fc.record({
  ground: fc.array(fc.constantFrom(...'.......#~'.split('')), { minLength: 49, maxLength: 49 }),
  hero: fc.constantFrom('>', '<', '^', 'v'),
});
const cells = fc.tuple(fc.integer({ min: 2, max: 10 }), fc.integer({ min: 2, max: 10 }));

/** Returns the room as ASCII, with open ground under the `clear` cells. */
function pictureOf({ ground, hero }, clear = []) {
  const tiles = [...ground];
  for (const [x, y] of clear)
    for (const n of [0, 1, 2, 3]) tiles[7 * ((y + (n >> 1)) >> 1) + ((x + (n & 1)) >> 1)] = '.';
  return tiles.with(24, hero).join('').replaceAll(/.{7}/g, '$&\n');
}

test('23. the melee scan from probes finds what the built-in one does', () => {
  const scripts = scriptsOf('23-wolf');
  const found = fc
    .sample(
      fc.tuple(rooms, fc.array(cells, { minLength: 4, maxLength: 8 }), fc.integer({ min: 1, max: 6 })),
      { seed: 23, numRuns: 150 },
    )
    .map(([room, places, reach]) => {
      const events = Object.fromEntries(places.map((at, n) => [`E${n}`, { at }]));
      const played = scene(pictureOf(room), {
        reach,
        events,
        game: { melee: { mode: 'wolf' } },
        scripts: `${scripts}\non start\nlog "{melee_scan(player, ${reach})}"\nend`,
      }).play('attack wait*10');
      return [Number(loggedTexts(played)[0]), logEntries(played, 'masked')[0]?.target ?? -1];
    });
  expect(found.filter(([script, builtIn]) => script !== builtIn)).toEqual([]);
  expect(found.filter(([script]) => script > 0).length).toBeGreaterThan(50);
});

test('23. the watchman from probes sees what an enemy does', () => {
  const scripts = scriptsOf('23-wolf');
  const facings = fc.constantFrom('up', 'down', 'left', 'right');
  const found = fc
    .sample(fc.tuple(rooms, cells, facings, fc.integer({ min: 1, max: 3 })), { seed: 23, numRuns: 200 })
    .map(([room, at, facing, sight]) => {
      const script = `on start\nlog "{watches_hero(${2 * sight})}"\nend`;
      const played = scene(pictureOf(room, [at]), {
        scripts,
        events: { g: { at, facing, sight, damage: 0, script } },
      }).play('wait');
      return [loggedTexts(played)[0] === 'true', played.event('g').alert];
    });
  expect(found.filter(([script, builtIn]) => script !== builtIn)).toEqual([]);
  expect(found.filter(([script]) => script).length).toBeGreaterThan(15);
});

test('23. the cos distance gives 71, and fails near the vertical as it does in WOLF', () => {
  const probe =
    'log "{cos_distance(-64, -32)} {distance(-64, -32)} {cos_distance(0, -9)} {cos_distance(1, 230)} {distance(1, 230)}"';
  expect(
    loggedTexts(scene('>', { scripts: `${scriptsOf('23-wolf')}\non start\n${probe}\nend` }).play('wait')),
  ).toEqual(['71 71 9 333 230']);
});

test('24. each copy of the archer flies one picture, numbered by its ID', async () => {
  const game = (await startRecipe('24-picture-bullet')).play('wait*5');
  expect(game.now.pictures.map(({ number }) => number)).toEqual([102, 103]);
  expect([
    game
      .play('wait*70')
      .entries('hit')
      .map(({ source }) => source),
    game.now.pictures,
  ]).toEqual([[3], []]);
});

test('24. the picture takes the path of a built-in bullet, and ends or hits as that does', () => {
  const scripts = scriptsOf('24-picture-bullet');
  const outcomes = fc
    .sample(fc.tuple(rooms, cells, fc.integer({ min: 1, max: 9 }), fc.constantFrom('wait', 'up', 'left')), {
      seed: 24,
      numRuns: 80,
    })
    .map(([room, at, pace, input]) => {
      const run = (event, places) => {
        const played = scene(pictureOf(room, [at]), {
          scripts,
          game: NO_FREEZE,
          events: { A: { at, through: true, ...event } },
        });
        const path = Array.from({ length: 56 }, () => places(played.play(input)).map(positionOf));
        return { path, hit: logEntries(played, 'hit')[0]?.tick };
      };
      const builtIn = run(
        { script: `on start\nshoot arrow, angle_to(player), ${pace}\nend` },
        ({ bullets }) => bullets,
      );
      const picture = run({ class: 'picture_archer', properties: { pace } }, ({ pictures }) => pictures);
      // The script learns of a hit at the start of the tick after it.
      const shown = builtIn.hit ? picture.path.with(builtIn.hit - 1, []) : picture.path;
      expect([shown, picture.hit && picture.hit - 1]).toEqual([builtIn.path, builtIn.hit]);
      return builtIn.hit !== undefined;
    });
  expect([outcomes.filter(Boolean).length > 15, outcomes.filter((hit) => !hit).length > 15]).toEqual([
    true,
    true,
  ]);
});
