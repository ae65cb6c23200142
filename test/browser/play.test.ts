// Tests `halfstep play` in a browser: keys, frame rates, canvas size, error pages and the screen of each game state.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'jsonc-parser';
import { expect, onTestFinished, test } from 'vitest';
import { launch, open, renderFrames, reportOf, takeOverFrames, waitForReport } from '../support/browser.ts';
import { halfstep, play, ROOT, saveByRename, serve, tempFolder } from '../support/command.ts';
import { layer, objects, point, properties, TILES, tileset, tmx } from '../support/maps.ts';
import { serveInProcess } from '../support/serve.ts';

const hall = (list, width = 14) =>
  tmx(width, 3, [tileset(), layer('ground', Array(3).fill('1'.repeat(width))), objects(list)]);
const playMap = (text) => serveInProcess('map.tmx', tempFolder({ 'map.tmx': text, 'tiles.png': TILES }));

test('real keys defeat an enemy, take a hit, lose and start again', async () => {
  const { url } = await playMap(
    hall([
      point(1, 'player', 24, 24, { hp: 2, facing: 'right' }),
      point(2, 'enemy', 48, 24, { hp: 1 }),
      point(3, 'enemy', 216, 24, { facing: 'left', sight: 5, bullet: 'arrow' }),
    ]),
  );
  const { page, errors } = await open(url);
  await page.keyboard.press('Space');
  await waitForReport(page, (game) => game.kills === 1);
  expect((await reportOf(page)).events.map(({ id }) => id)).toEqual([3]);
  await page.keyboard.down('ArrowRight');
  await waitForReport(page, (game) => game.events[0].alert);
  await page.keyboard.up('ArrowRight');
  await waitForReport(page, (game) => game.player.hp < 2);
  expect((await reportOf(page)).log).toContainEqual(
    expect.objectContaining({ type: 'hit', target: 0, source: 3 }),
  );

  await page.getByText('Game over').waitFor();
  await page.keyboard.press('Enter');
  await waitForReport(page, (game) => game.state === 'playing');
  expect([(await reportOf(page)).player, await page.isVisible('#banner'), errors]).toMatchObject([
    { x: 24, hp: 2 },
    false,
    [],
  ]);
});

test.each([30, 60, 144])(
  'a display of %i Hz plays 60 ticks a second, and the same game as `run`',
  async (hertz) => {
    const folder = tempFolder({
      'map.tmx': hall([point(1, 'player', 24, 24), point(2, 'enemy', 160, 24, { move: 'wander' })]),
      'tiles.png': TILES,
    });
    const { page } = await open((await serveInProcess('map.tmx', folder)).url, {
      before: takeOverFrames,
      viewport: { width: 96, height: 54 },
    });
    await page.keyboard.down('KeyD');
    await renderFrames(page, hertz + 1, hertz * 0.999);
    const { tick, hash } = await reportOf(page);
    expect([tick, hash]).toEqual([
      60,
      JSON.parse(halfstep(['run', 'map.tmx', '--json', '--input', 'right*60'], folder).stdout).hash,
    ]);
  },
);

test('play pauses when the window loses focus, and forgets the keys that were held', async () => {
  const { page } = await open((await playMap(hall([point(1, 'player', 24, 24)]))).url, {
    before: takeOverFrames,
  });
  await page.keyboard.down('ArrowRight');
  await renderFrames(page, 3);
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  const { tick } = await reportOf(page);
  await renderFrames(page, 5);
  expect([(await reportOf(page)).tick, await page.innerText('#banner h1')]).toEqual([tick, 'Paused']);
  const drawnInTwoSeconds = await page.evaluate(() => {
    const clear = Reflect.get(WebGL2RenderingContext.prototype, 'clear');
    let drawn = 0;
    let cleared = false;
    WebGL2RenderingContext.prototype.clear = function (mask) {
      cleared = true;
      clear.call(this, mask);
    };
    for (let n = 0; n < 20; n++, cleared = false) {
      window.showFrames(1, 10);
      drawn += Number(cleared);
    }
    return drawn;
  });
  expect([1, 2]).toContain(drawnInTwoSeconds);
  await page.mouse.click(100, 100);
  await renderFrames(page, 5, 6);
  expect((await reportOf(page)).player).toMatchObject({ x: 32, motion: 'idle' });
});

test('the canvas has a pixel for each of the display, and is never stretched or cropped', async () => {
  const { page } = await open((await playMap(hall([]))).url, {
    before: takeOverFrames,
    viewport: { width: 390, height: 700 },
    deviceScaleFactor: 3,
  });
  const sizes = () =>
    page.$eval('canvas', (canvas) => [canvas.width, canvas.height, canvas.clientWidth, canvas.clientHeight]);
  expect(await sizes()).toEqual([1152, 648, 384, 216]);
  await page.setViewportSize({ width: 900, height: 150 });
  await renderFrames(page);
  expect(await sizes()).toEqual([768, 432, 256, 144]);
});

test('a malformed map is named with its line in the page and the terminal, as text, and fixing it starts the game', async () => {
  const folder = tempFolder({
    'map.tmx': hall([point(1, 'enemy', 24, 24, { hp: '&lt;img src=x&gt;' })]),
    'tiles.png': TILES,
  });
  const { url, output } = await play('map.tmx', folder);
  const { page } = await open(url);
  const message = 'map.tmx:12: Object 1 (enemy): the property "hp" is "<img src=x>"';
  expect([await page.innerText('#message'), output()]).toEqual([
    expect.stringContaining(message),
    expect.stringContaining(message),
  ]);
  expect(await page.locator('img').count()).toBe(0);
  saveByRename(join(folder, 'map.tmx'), hall([point(1, 'player', 40, 24)]));
  await page.waitForSelector('body[data-ready=true]');
  expect((await reportOf(page)).player.x).toBe(40);
});

test.each([
  ['a missing map', {}, /game.json:2: .*"maps\/first.tmx"/],
  [
    'a map that is cut short',
    { 'maps/first.tmx': '<?xml version="1.0"?>\n<map>\n<layer>\n</map>' },
    /maps.first.tmx:4: /,
  ],
])('%s is named with its line in the page and the terminal', async (_name, files, message) => {
  const { url, output } = await play(
    '.',
    tempFolder({ 'game.json': '{\n"start": "maps/first.tmx" }', ...files }),
  );
  const { page } = await open(url);
  expect([await page.innerText('body'), output()]).toEqual([
    expect.stringMatching(message),
    expect.stringMatching(message),
  ]);
});

test('a browser without WebGL is told so', async () => {
  const browser = await launch(['--disable-3d-apis']);
  onTestFinished(() => browser.close());
  const { page } = await open((await play('.')).url, { browser });
  expect(await page.innerText('body')).toMatch(/needs WebGL[^]*graphics acceleration/);
});

test('files with awkward names, beside the map and above it, reach the page', async () => {
  const tsx = tileset([], { image: '絵 #1 100%.png' }).replace(' firstgid="1"', '');
  const map = tmx(2, 1, ['<tileset firstgid="1" source="..\\Tiles [a]\\set.tsx"/>', layer('ground', ['11'])]);
  const folder = tempFolder({
    '洞窟/map.tmx': map,
    'tiles [a]/set.tsx': tsx,
    'tiles [a]/絵 #1 100%.png': TILES,
  });
  const { page, errors } = await open((await play('洞窟/map.tmx', folder)).url);
  expect([await page.getAttribute('body', 'data-ready'), errors]).toEqual(['true', []]);
});

test('the development server plays the shipped game, whose tilesets end in .tsx', async () => {
  const env = { ...process.env, NODE_ENV: 'development' };
  const { url } = await serve([join(ROOT, 'node_modules/vite/bin/vite.js'), '--port', '0'], ROOT, env);
  const { page, errors } = await open(url);
  const { start } = parse(readFileSync(join(ROOT, 'game.json'), 'utf8'));
  expect([(await reportOf(page)).map, errors]).toEqual([start, []]);
});

test('each game state has its screen, with the text of game.json shown as typed', async () => {
  const settings = {
    start: 'map.tmx',
    title: 'A <b>Night</b>',
    upgrades: { one: { label: '<i>Keen</i>', damage: 1 }, two: { label: '心', text: 'More', hp: 2 } },
  };
  const map = tmx(14, 3, [
    properties({ timeLimit: 2 }),
    objects([point(1, 'player', 24, 24), point(2, 'enemy', 56, 24, { hp: 1, experience: 3 })]),
  ]);
  const { page, errors } = await open(
    (await play('.', tempFolder({ 'game.json': JSON.stringify(settings), 'map.tmx': map }))).url,
    { before: takeOverFrames },
  );
  const headingAfter = async (key, count = 2) => {
    await page.keyboard.press(key);
    await renderFrames(page, count, 6);
    return (await page.isVisible('#banner')) ? page.innerText('#banner h1') : '';
  };
  expect([
    await headingAfter('ArrowLeft'),
    await headingAfter('Enter', 1),
    await headingAfter('Escape'),
    await headingAfter('Escape', 6),
  ]).toEqual(['A <b>Night</b>', '', 'Paused', 'Level 2']);
  const cards = await page.locator('#banner strong').allInnerTexts();
  await headingAfter('ArrowRight');
  expect([cards.toSorted(), await page.innerText('[aria-selected=true] strong')]).toEqual([
    ['<i>Keen</i>', '心'],
    cards[1],
  ]);
  expect([await headingAfter('Enter', 14), await page.locator('#survival span').allTextContents()]).toEqual([
    'Clear!',
    ['Level 2', '0:00'],
  ]);
  expect([
    await headingAfter('KeyR', 1),
    await page.locator('#survival span').allTextContents(),
    errors,
  ]).toEqual(['', ['Level 1', '0:02'], []]);
});
