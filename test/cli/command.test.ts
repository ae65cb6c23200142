// Tests the `run`, `check` and `play` commands from the command line.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { halfstep, play, saveByRename, tempFolder } from '../support/command.ts';
import { layer, objects, point, TILES, tileset, tmx } from '../support/maps.ts';

const room = (image = '../tilesets/tiles.png') =>
  tmx(8, 1, [
    tileset([], { image }),
    layer('collision', ['......1.']),
    objects([point(1, 'player', 8, 8), point(2, 'enemy', 56, 8, { hp: 2 }, 'slime')]),
  ]);
const GAME = {
  'game.json': '{ "start": "maps/cave.tmx" }',
  'maps/cave.tmx': room(),
  'tilesets/tiles.png': TILES,
};
const INPUT = ['--input', 'right*16 right+attack wait*60'];

describe('run', () => {
  test('--json prints the state and all that happened', () => {
    const { status, stdout } = halfstep(['run', ...INPUT, '--json'], tempFolder(GAME));
    expect([status, JSON.parse(stdout)]).toMatchObject([
      0,
      {
        tick: 77,
        state: 'playing',
        map: 'maps/cave.tmx',
        hash: expect.stringMatching(/^[\da-f]{16}$/),
        player: { x: 32, y: 8, facing: 'right', hp: 6, motion: 'idle' },
        events: [{ id: 2, name: 'slime', x: 72, y: 8, hp: 1 }],
        bullets: [],
        log: [
          { tick: 17, type: 'swing' },
          { tick: 20, type: 'hit', target: 2 },
        ],
      },
    ]);
  });

  test('without --json it prints the same as readable text', () => {
    expect(halfstep(['run', ...INPUT], tempFolder(GAME)).stdout).toMatch(
      /20 {2}hit target=2[^]*hero at 32, 8[^]*slime at 72, 8/,
    );
  });

  test('a seed gives one game, and another seed another', () => {
    const events = (...seed) =>
      JSON.parse(halfstep(['run', '--json', '--input', 'wait*300', ...seed]).stdout).events;
    const byDefault = events();
    expect(byDefault).toEqual(events('--seed', '1'));
    expect(byDefault).not.toEqual(events('--seed', '2'));
  });

  test('a map finds the game.json above it, and plays without one', () => {
    const folder = tempFolder({ ...GAME, 'game.json': '{ "player": { "hp": 11 } }' });
    const run = (cwd) => JSON.parse(halfstep(['run', 'maps/cave.tmx', '--json'], cwd).stdout);
    expect(run(folder)).toMatchObject({ map: 'maps/cave.tmx', player: { hp: 11 } });
    expect(run(tempFolder({ 'maps/cave.tmx': room(), 'tilesets/tiles.png': TILES }))).toMatchObject({
      map: 'cave.tmx',
      player: { hp: 6 },
    });
  });

  test('a map without a game finds its project in the folder above', () => {
    const project = {
      propertyTypes: [{ name: 'player', type: 'class', members: [{ name: 'hp', type: 'int', value: 4 }] }],
    };
    const folder = tempFolder({
      'maps/cave.tmx': room(),
      'tilesets/tiles.png': TILES,
      'my.tiled-project': JSON.stringify(project),
    });
    expect(JSON.parse(halfstep(['run', 'maps/cave.tmx', '--json'], folder).stdout).player.hp).toBe(4);
  });

  test('files as people save them give the same game, and a wrong letter case warns', () => {
    const clean = halfstep(['run', ...INPUT, '--json'], tempFolder(GAME));
    const messy = halfstep(
      ['run', ...INPUT, '--json'],
      tempFolder({
        'game.json': '\uFEFF{ "start": "maps\\\\cave.tmx", // first\r\n}',
        'maps/cave.tmx': `\uFEFF${room('..\\タイル [1]\\Tiles #100%.PNG').replaceAll('\n', '\r\n')}`,
        'タイル [1]/tiles #100%.png': TILES,
      }),
    );
    expect([messy.status, messy.stdout]).toEqual([0, clean.stdout]);
    expect(messy.stderr).toMatch(/^maps.cave.tmx:3: warning: .*letter case/);
  });

  test.each([
    [['run', 'nowhere.tmx'], /^nowhere.tmx:1: There is no such file/],
    [['play', 'nowhere.tmx'], /^nowhere.tmx:1: There is no such file/],
    [['run', 'tilesets'], /^tilesets:1: This folder is inside a game/],
    [['run', 'tilesets/tiles.png'], /^tilesets.tiles.png:1: /],
    [['run', 'maps/broken.tmx'], /^maps.broken.tmx:\d+: /],
    [['run', '--input', 'right*16 jmup'], /step 2, "jmup".* is not a button/],
    [['run', '--input', 'right*x'], /step 1, "right\*x".*whole number of ticks/],
    [['run', '--seed', '1.5'], /--seed.*whole number/],
    [['play', '--port', '70000'], /--port.*from 0 to 65535/],
    [['rnu'], /unknown command/],
  ])('%j exits 1 with a message and no stack trace', (args, message) => {
    const { status, stdout, stderr } = halfstep(
      args,
      tempFolder({ ...GAME, 'maps/broken.tmx': room().replace('</layer>', '') }),
    );
    expect([status, stdout, stderr]).toEqual([1, '', expect.stringMatching(message)]);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});

describe('check', () => {
  test('the shipped game has no problem', () => {
    expect(halfstep(['check'])).toMatchObject({
      status: 0,
      stdout: '22 maps checked: 0 errors, 0 warnings.\n',
    });
    for (const name of ['melee', 'vision', 'bullets', 'survival', 'side'])
      expect(halfstep(['check', `maps/examples/${name}.tmx`])).toMatchObject({
        status: 0,
        stdout: '1 map checked: 0 errors, 0 warnings.\n',
      });
  });

  test('it reads every map under maps/, exits 0 on warnings alone and 1 on an error', () => {
    const odd = room().replace('name="hp"', 'name="hit\u009Bpoints"');
    const warned = halfstep(['check'], tempFolder({ ...GAME, 'maps/unused.tmx': odd }));
    expect([warned.status, warned.stdout]).toEqual([
      0,
      expect.stringMatching(/^maps.unused.tmx:\d+: warning: .*"hit\\x9bpoints"/),
    ]);
    const failed = halfstep(
      ['check'],
      tempFolder({
        ...GAME,
        'maps/a.tmx': room('gone.png'),
        'maps/b.tmx': room().replace('orthogonal', 'isometric'),
      }),
    );
    expect([failed.status, failed.stdout]).toEqual([
      1,
      expect.stringMatching(/^maps.a.tmx:3: .*gone.png.*\nmaps.b.tmx:2: .*isometric.*\n2 errors/),
    ]);
  });
});

describe('play', () => {
  const statusOf = (url, path, headers = {}) =>
    new Promise((done, failed) =>
      request(url, { path, headers }, (response) => done(response.resume().statusCode))
        .on('error', failed)
        .end(),
    );

  test("it serves the engine and the game's own files, and nothing else", async () => {
    const { url } = await play('.', tempFolder({ ...GAME, 'diary.txt': 'private' }));
    const manifest = await (await fetch(`${url}game/manifest.json`)).json();
    expect(manifest.files.map(({ path }) => path)).toEqual([
      'game.json',
      'maps/cave.tmx',
      'tilesets/tiles.png',
    ]);
    expect(JSON.stringify(manifest)).not.toContain('diary');
    const paths = [
      '/',
      `/${manifest.files[1].url}`,
      '/diary.txt',
      '/game/diary.txt',
      '/../cli/main.js',
      '/game/files/../../diary.txt',
      '/%',
    ];
    expect(await Promise.all(paths.map((path) => statusOf(url, path)))).toEqual([
      200, 200, 404, 404, 404, 404, 404,
    ]);
    expect(await statusOf(url, '/', { host: 'elsewhere.example' })).toBe(403);
  });

  test('a map cannot bring in a file from outside the game that is no map or image', () => {
    const folder = tempFolder({
      'game/game.json': GAME['game.json'],
      'game/maps/cave.tmx': room('../../diary.txt'),
      'diary.txt': 'private',
    });
    expect(halfstep(['check', 'game'], folder).stdout).toMatch(/outside the game's folder/);
  });

  test.runIf(process.platform === 'linux')('it listens on loopback only', async () => {
    const port = Number(new URL((await play('maps/cave.tmx', tempFolder(GAME))).url).port)
      .toString(16)
      .toUpperCase()
      .padStart(4, '0');
    const listening = ['/proc/net/tcp', '/proc/net/tcp6']
      .flatMap((table) => (existsSync(table) ? readFileSync(table, 'utf8').split('\n') : []))
      .map((row) => row.trim().split(/\s+/))
      .filter(([, address, , state]) => state === '0A' && address.endsWith(`:${port}`));
    // 127.0.0.1, as the kernel writes it.
    expect(listening.map(([, address]) => address)).toEqual([`0100007F:${port}`]);
  });

  test('a port that is taken is refused', async () => {
    const map = join(tempFolder(GAME), 'maps/cave.tmx');
    const { port } = new URL((await play(map)).url);
    expect(halfstep(['play', map, '--port', port])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/is in use/),
    });
  });

  test('saving a broken map prints its error, and putting the missing file in a new folder fixes it', async () => {
    const folder = tempFolder(GAME);
    const { output } = await play('.', folder);
    const save = (text) => saveByRename(join(folder, 'maps/cave.tmx'), text);
    save(room('new/deep/gone.png'));
    await expect.poll(output, { timeout: 10_000 }).toMatch(/cave.tmx:3: .*gone.png/);
    mkdirSync(join(folder, 'maps/new/deep'), { recursive: true });
    writeFileSync(join(folder, 'maps/new/deep/gone.png'), TILES);
    await expect.poll(output, { timeout: 10_000 }).toMatch(/No problems now/);
  });
});
