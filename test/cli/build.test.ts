// Tests `halfstep build`: what it writes, what it leaves out, and which files it refuses to overwrite.
import { existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inflateSync, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { build } from '../../src/cli/build/build.ts';
import { launch, open, waitForReport } from '../support/browser.ts';
import { filesUnder, halfstep, ROOT, tempFolder } from '../support/command.ts';
import { objects, png, point, tmx } from '../support/maps.ts';
import { captureOutput, createStarter } from '../support/starter.ts';
import { hostInFrame } from '../support/static-host.ts';

const room = (x = 8) => tmx(4, 1, [objects([point(1, 'player', x, 8)])]);
const GAME = {
  'game.json': '{ "id": "a", "title": "<b>$& 城", "start": "maps/a.tmx" }',
  'maps/a.tmx': room(),
};
const runBuild = (folder, options = {}) =>
  captureOutput(() => build(folder, { out: join(folder, 'site'), ...options }));

test("a new game's zip plays from a subfolder in a frame, and holds nothing else of its author's", async () => {
  const folder = await createStarter();
  writeFileSync(join(folder, 'maps/secret-ending.tmx'), room());
  writeFileSync(join(folder, 'secret.json'), '{}');
  expect(halfstep(['build', '--out', 'site', '--zip'], folder)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(
      /^Left out, since nothing leads there: maps.secret-ending.tmx.\nBuilt 2 maps into site and site.zip/,
    ),
  });
  const files = unzipSync(readFileSync(join(folder, 'site.zip')));
  const asText = (table) =>
    Object.fromEntries(
      Object.entries(table).map(([name, bytes]) => [name, Buffer.from(bytes).toString('latin1')]),
    );
  expect(asText(files)).toEqual(asText(filesUnder(join(folder, 'site'))));
  const gameFiles = Object.entries(files).filter(([name]) => name.startsWith('game/'));
  const text = gameFiles
    .map(([name, bytes]) => Buffer.from(name.endsWith('.bin') ? inflateSync(bytes) : bytes).toString())
    .join();
  expect(text).toContain('Slimes have got into my garden');
  expect(text).not.toMatch(/secret|main\.js|tiled-session|archer\.tx/);
  expect(Object.keys(files).filter((name) => /debugger/.test(name))).toEqual([]);

  expect(Buffer.from(files['LICENSES.md']).toString()).toMatch(/dotgothic16[^]*SIL Open Font License/);
  expect(Object.keys(files).filter((name) => name.endsWith('.woff'))).toEqual([]);
  expect(Object.keys(files).length).toBeLessThan(160);

  const { url, missing } = await hostInFrame(files);
  const { page, errors } = await open(url, { viewport: { width: 420, height: 260 } });
  const frame = page.frames()[1];
  await frame.waitForSelector('body[data-ready]');
  await page.mouse.click(40, 200);
  await page.keyboard.press('F2');
  await page.keyboard.press('Enter');
  await page.keyboard.down('ArrowUp');
  await waitForReport(frame, (game) => game.state === 'playing' && game.player.y < 152);
  expect([await frame.locator('#debugger').count(), errors, missing]).toEqual([0, [], []]);
});

test('opened from the disk, it says that it needs a server', async () => {
  const folder = tempFolder(GAME);
  await runBuild(folder);
  const browser = await launch();
  try {
    const page = await browser.newPage();
    await page.goto(pathToFileURL(join(folder, 'site/index.html')).href);
    expect([await page.title(), await page.innerText('body')]).toEqual([
      '<b>$& 城',
      expect.stringContaining('cannot start from a file'),
    ]);
  } finally {
    await browser.close();
  }
});

test('an error on any map stops it, and nothing is written', () => {
  const folder = tempFolder({ ...GAME, 'maps/draft.tmx': '<map>' });
  expect(halfstep(['build', '--out', 'site', '--zip'], folder)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^maps.draft.tmx:1: .*\nNothing was built: 1 error/),
  });
  expect(Object.keys(filesUnder(folder))).toHaveLength(3);
});

test('building again removes only what the last build made and nobody has changed', async () => {
  const folder = tempFolder({
    ...GAME,
    'site/CNAME': 'mine',
    'site/assets/logo.png': 'mine',
    'site/game/files/notes': 'mine',
  });
  await runBuild(folder, { zip: true, debug: true });
  const first = Object.keys(filesUnder(join(folder, 'site')));
  const [pack, debuggerFile] = [
    first.find((name) => name.endsWith('.bin')),
    first.find((name) => name.includes('debugger')),
  ];
  writeFileSync(join(folder, 'site', debuggerFile), 'changed');
  const list = JSON.parse(readFileSync(join(folder, 'site/game/built.json'), 'utf8'));
  writeFileSync(join(folder, 'copy.html'), readFileSync(join(folder, 'site/index.html')));
  writeFileSync(
    join(folder, 'site/game/built.json'),
    JSON.stringify({ ...list, files: { ...list.files, '../copy.html': list.files['index.html'] } }),
  );
  writeFileSync(join(folder, 'maps/a.tmx'), room(24));
  await runBuild(folder, { zip: true });
  const second = Object.keys(filesUnder(join(folder, 'site')));
  expect([first.filter((name) => !second.includes(name)), existsSync(join(folder, 'copy.html'))]).toEqual([
    [pack],
    true,
  ]);
  expect(Object.keys(unzipSync(readFileSync(join(folder, 'site.zip'))))).not.toContain('CNAME');
  rmSync(join(folder, 'site'), { recursive: true });
  expect(await runBuild(folder, { zip: true })).toMatch(/^Built 1 map/);
});

test.each([
  ['site/index.html', 'my own page'],
  ['site/game/built.json', '{}'],
  ['site.zip', zipSync({ 'index.html': new Uint8Array(1) })],
])('it does not write over a %s that it did not make', async (name, contents) => {
  const folder = tempFolder({ ...GAME, [name]: contents });
  const before = filesUnder(folder);
  await expect(runBuild(folder, { zip: true })).rejects.toThrow(
    `${join(folder, name)}:1: The build would write over this file`,
  );
  expect(filesUnder(folder)).toEqual(before);
});

test('it does not write through a link', async () => {
  const folder = tempFolder({ ...GAME, 'site/CNAME': '' });
  symlinkSync(join(folder, 'game.json'), join(folder, 'site/index.html'));
  await expect(runBuild(folder)).rejects.toThrow(/would write over/);
});

test("1,100 pictures and a tune still fit itch.io's 1,000 files", async () => {
  const names = Array.from({ length: 1100 }, (_, n) => `art/${n}.png`);
  const tiles = names.map((name, id) => `<tile id="${id}"><image source="../${name}"/></tile>`);
  const tune = Buffer.concat([
    readFileSync(join(ROOT, 'test/fixtures/audio/loop.ogg')),
    Buffer.alloc(100_000),
  ]);
  const folder = tempFolder({
    'game.json': '{ "start": "maps/a.tmx", "sounds": { "a": { "file": "A.OGG" } } }',
    'A.OGG': tune,
    'maps/a.tmx': tmx(2, 1, [
      `<tileset firstgid="1" name="all" tilewidth="1" tileheight="1">${tiles.join('')}</tileset>`,
    ]),
    ...Object.fromEntries(names.map((name, n) => [name, png(1, 1, () => [n & 255, n >> 8, 0])])),
  });
  expect(await runBuild(folder, { zip: true })).toMatch(/Give the game an "id"/);
  const files = unzipSync(readFileSync(join(folder, 'site.zip')));
  expect(Object.keys(files).filter((name) => name.startsWith('game/files/'))).toEqual([
    expect.stringMatching(/\.bin$/),
    expect.stringMatching(/\.ogg$/),
  ]);
  expect(JSON.parse(Buffer.from(files['game/manifest.json']).toString()).files).toHaveLength(1103);
});
