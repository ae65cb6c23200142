// Tests `halfstep/player` in a page that is not the engine's own.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { decodePng, nextTicks, pixel } from '../support/browser.ts';
import { tempFolder } from '../support/command.ts';
import { plugGamepad } from '../support/gamepad.ts';
import { BELL_GAME, hostGames, openHost } from '../support/host-page.ts';
import { scriptedPoint, yardMap } from '../support/scripts.ts';
import { serveInProcess } from '../support/serve.ts';
import { SMALL_GAME } from '../support/small-game.ts';
import { touchScreen } from '../support/touch.ts';

async function twoGames(urls = ['bell/', 'small/'], options = {}) {
  const site = await hostGames({ bell: BELL_GAME, small: SMALL_GAME });
  const host = await openHost(site.url, 'bell', options);
  await Promise.all([host.mount('a', urls[0]), host.mount('b', urls[1])]);
  return { ...host, site };
}

async function oneGame(files = BELL_GAME, options = {}) {
  const site = await hostGames({ game: files });
  const host = await openHost(site.url, 'game', options);
  await host.mount('a', 'game');
  return { ...host, site };
}

const focusedId = (page) => page.evaluate(() => document.activeElement.closest('[id]')?.id);
const withScript = (script) => ({
  ...BELL_GAME,
  'yard.tmx': yardMap([scriptedPoint(2, 'event', 56, 56, script)]),
});

test('keys and the gamepad go only to the game that has the focus', async () => {
  const { page, errors, report, until, newGame, walk } = await twoGames();
  const pad = await plugGamepad(page);
  await page.keyboard.press('Enter');
  await pad.press('a');
  await page.click('#before');
  await page.keyboard.type('wasd zx\n');
  await nextTicks(page, 5);
  expect([await page.inputValue('#before'), (await report('a')).state, (await report('b')).state]).toEqual([
    'wasd zx',
    'title',
    'title',
  ]);

  await newGame('a');
  await walk('a', 'ArrowUp');
  await newGame('b');
  const { hash } = await report('a');
  await walk('b', 'ArrowUp');
  await pad.down('left');
  await until('b', ({ player }) => player.x < 40);
  await pad.up('left');
  expect([(await report('a')).hash, await page.innerText('#a #banner p'), errors]).toEqual([
    hash,
    'Click the game to go on',
    [],
  ]);
});

test('Tab goes through both games and out again, also from a dialog and from a text field', async () => {
  const { page, newGame, mount } = await oneGame(withScript('on start\nlog ask_text("Name?")\nend'));
  await mount('b', 'game');
  await page.click('#b [data-entry=options]');
  await newGame('a');
  await page.waitForSelector('#a #entry input:focus');
  await page.keyboard.type('Wes');
  expect(await page.inputValue('#a #entry input')).toBe('Wes');
  const visit = async (key, lastId) => {
    const ids = new Set();
    for (let n = 0; n < 20 && !ids.has(lastId); n++)
      ids.add(await page.keyboard.press(key).then(() => focusedId(page)));
    return [...ids];
  };
  expect(await visit('Tab', 'after')).toEqual(['b', 'after']);
  expect(await visit('Shift+Tab', 'before')).toEqual(['b', 'a', 'before']);
});

test('a game with a dialog open leaves the rest of the page as it was', async () => {
  const site = await hostGames({ game: BELL_GAME });
  const { page, mount, until } = await openHost(site.url, 'game');
  const outside = () =>
    page.evaluate(() => [
      document.documentElement.outerHTML.replace('<halfstep-game></halfstep-game>', ''),
      document.adoptedStyleSheets.length,
      scrollY,
      document.activeElement.id,
      'halfstep' in window,
    ]);
  await page.focus('#after');
  await page.evaluate(() => scrollTo(0, 500));
  const before = await outside();
  await mount('a', 'game');
  await until('a', ({ tick }) => tick > 10);
  expect(await outside()).toEqual(before);

  await page.evaluate(() => window.games.a.focus());
  for (const key of ['ArrowUp', 'Enter']) await page.keyboard.press(key).then(() => nextTicks(page, 3));
  await page.waitForSelector('#options [data-entry=music]:focus');
  await page.keyboard.press('ArrowDown');
  expect(await outside()).toEqual(before.with(3, ''));
  await page.fill('#after', 'not inert');
  await page.evaluate(() => scrollTo(0, 0));
  const [box, frame] = [await page.locator('#options').boundingBox(), await page.locator('#a').boundingBox()];
  expect(box.y).toBeGreaterThanOrEqual(frame.y);
  expect(box.y + box.height).toBeLessThanOrEqual(frame.y + frame.height);
  const picture = decodePng(`,${(await page.screenshot()).toString('base64')}`);
  expect(pixel(picture, 200, 500)).toEqual([255, 255, 255]);

  // The dialog has the keys again after a click beside it, and so has the one under it when it closes.
  await page.mouse.click(1, frame.y + 1);
  await page.click('[data-entry=keys]');
  await page.keyboard.press('Escape');
  await page.waitForSelector('#options [data-entry=keys]:focus');
  await page.keyboard.press('Escape');
  await page.keyboard.press('ArrowDown');
  await page.waitForSelector('[data-entry=new]:focus');
});

test("the page's styles do not reach the game", async () => {
  const { page } = await oneGame();
  await page.click('[data-entry=options]');
  await page.evaluate(() => window.games.a.pause());
  const picture = () => page.locator('#a').screenshot({ animations: 'disabled' });
  await nextTicks(page, 5);
  const before = await picture();
  await page.addStyleTag({
    content: `html { font-size: 40px; } #a { direction: rtl; text-transform: uppercase; --fill: red; --u: 9px; }
      #a *, dialog, button, #screen { padding: 9px !important; color: red !important; letter-spacing: 5px !important; }`,
  });
  await nextTicks(page, 5);
  expect((await picture()).equals(before)).toBe(true);
});

test('the game follows the size of its element, and has a size of its own if that has none', async () => {
  const { page } = await oneGame(BELL_GAME, { viewport: { width: 900, height: 900 } });
  const sizes = async (css) => {
    await page.evaluate((text) => (document.querySelector('#a').style.cssText = text), css);
    await nextTicks(page, 10);
    const [box, canvas] = [
      await page.locator('#a').boundingBox(),
      await page.locator('#a canvas').boundingBox(),
    ];
    return [box.width, box.height, canvas.width];
  };
  expect(await sizes('width: 800px; height: 220px')).toEqual([800, 220, 384]);
  expect(await sizes('width: 800px')).toEqual([800, 450, 768]);
  expect(await sizes('float: left')).toEqual([768, 432, 768]);
});

test('listeners hear signals and the end, and one that throws or destroys harms nothing', async () => {
  const { page, errors, newGame, report } = await oneGame(
    withScript('on talk\nsignal ring\nend\non signal ring\nwait 5\nend_game\nend'),
  );
  await page.evaluate(() => {
    const game = window.games.a;
    window.heard = [];
    game.on('signal', () => {
      throw new Error('a fault of the host');
    });
    game.on('signal', () => window.heard.push('removed'))();
    for (const type of ['signal', 'end']) game.on(type, (event) => window.heard.push(event));
    game.on('end', game.destroy);
    game.on('end', () => window.heard.push('after destroy'));
  });
  await newGame('a');
  await page.keyboard.press('Enter');
  await page.waitForSelector('#a > *', { state: 'detached' });
  await page.evaluate(() =>
    ['destroy', 'pause', 'resume', 'focus'].forEach((name) => window.games.a[name]()),
  );
  expect(await page.evaluate(() => window.heard)).toEqual([{ name: 'ring' }, { won: true }]);
  expect([(await report('a')).state, errors]).toEqual([
    'clear',
    [expect.stringContaining('a fault of the host')],
  ]);
  await expect(page.evaluate(() => window.games.a.on('singal', () => {}))).rejects.toThrow(
    'there is no event "singal". The events are signal, end, error.',
  );
});

test('no key or click undoes a pause, and resuming needs no focus', async () => {
  const { page, report, until } = await oneGame();
  await page.evaluate(() => window.games.a.pause());
  const { tick } = await report('a');
  await page.click('[data-entry=new]', { force: true });
  await page.keyboard.press('Enter');
  await nextTicks(page, 10);
  expect(await report('a')).toMatchObject({ tick, state: 'title' });
  await page.click('#before');
  await page.evaluate(() => window.games.a.resume());
  await until('a', `({ tick }) => tick > ${tick + 5}`);
  expect([(await report('a')).state, await focusedId(page)]).toEqual(['title', 'before']);
});

test('destroying saves, and two copies of a game share saves and options as tabs do', async () => {
  const { page, errors, mount, newGame, walk, report, until } = await twoGames(['bell/', 'bell/']);
  await page.click('#a [data-entry=options]');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Escape');
  await page.click('#b [data-entry=options]');
  expect(await page.getAttribute('#b [data-entry=music]', 'aria-valuenow')).toBe('9');
  await page.keyboard.press('Escape');

  await newGame('a');
  await newGame('b');
  await walk('b', 'ArrowUp');
  const { player } = await report('b');
  await page.evaluate(() => window.games.b.destroy());
  await page.click('#a');
  await page.click('#a #other-tab [data-entry=otherTab]');
  expect((await report('a')).player).toEqual(player);
  // The two shared one copy of PixiJS, and the one that is left still draws.
  await walk('a', 'ArrowLeft');
  const picture = decodePng(`,${(await page.locator('#a canvas').screenshot()).toString('base64')}`);
  expect(pixel(picture, 200, 140)).not.toEqual([0, 0, 0]);
  await page.evaluate(() => window.games.a.destroy());
  await mount('b', 'bell');
  await page.click('#b [data-entry=continue]');
  await until('b', ({ state }) => state === 'playing');
  expect([(await report('b')).player, errors]).toEqual([(await report('a')).player, []]);
});

test('a game that crashes says so in its place, and the other goes on', async () => {
  const { page, newGame, walk } = await twoGames();
  await newGame('a');
  const failure = page.evaluate(
    () =>
      new Promise((resolve) => {
        window.games.a.on('error', ({ error }) => resolve(error.message));
        document.querySelector('#a > *').shadowRoot.querySelector('#hud').remove();
      }),
  );
  expect(await failure).toMatch(/^The game has stopped:\nThe page has no #hud/);
  await newGame('b');
  await walk('b', 'ArrowUp');
  expect(await page.innerText('#a #message h1')).toBe('The game has stopped');
});

test("a finger works one game's controls, and not the other's", async () => {
  const { page, report, until } = await twoGames(undefined, {
    hasTouch: true,
    isMobile: true,
    viewport: { width: 980, height: 660 },
  });
  const touch = await touchScreen(page);
  await touch.press('#b #touch [data-button=attack]');
  await until('b', ({ state }) => state === 'playing');
  expect([(await report('a')).state, await focusedId(page)]).toEqual(['title', 'b']);
});

test('a game on another origin plays its music and has its font', async () => {
  const [site, other] = [await hostGames({ game: SMALL_GAME }), await hostGames({ game: BELL_GAME })];
  const { page, errors, newGame } = await openHost(site.url, 'game', {
    before: () => {
      window.Worker = class extends Worker {
        constructor(...args) {
          super(...args);
          this.addEventListener('message', () => (window.hasMusic = true));
        }
      };
    },
  });
  await page.evaluate(async (url) => {
    window.games = { a: await window.mount(document.querySelector('#a'), { url: new URL(url) }) };
  }, `${other.url}game/index.html?from=link`);
  await page.mouse.click(390, 40);
  await page.waitForFunction(() => window.hasMusic);
  await newGame('a');
  const hasFont = await page.evaluate(() => [...document.fonts].some(({ status }) => status === 'loaded'));
  expect([hasFont, errors]).toEqual([true, []]);
});

test('a game that `halfstep play` serves reloads and has its debugger', async () => {
  const folder = tempFolder(SMALL_GAME);
  const site = await hostGames({ game: BELL_GAME });
  const { page, errors, mount, newGame, until } = await openHost(site.url, 'game');
  const { url } = await serveInProcess(folder);
  await mount('a', url);
  await newGame('a');
  writeFileSync(join(folder, 'game.event'), `global added = 4\n${SMALL_GAME['game.event']}`);
  await until('a', ({ globals }) => globals.added === 4);
  await page.keyboard.press('F2');
  await page.waitForSelector('#a #debugger');
  const allowed = async (origin) =>
    (await fetch(`${url}player.json`, { headers: { origin } })).headers.get('access-control-allow-origin');
  expect([await allowed('https://localhost.example'), errors]).toEqual([null, []]);
});

test('after a failed download, trying again restarts the game and not the page', async () => {
  let isDown = true;
  let manifest;
  const site = await hostGames(
    { game: BELL_GAME },
    (name) => !isDown || !name.endsWith(manifest.files.find(({ path }) => path === 'game.json').url),
  );
  manifest = JSON.parse(readFileSync(join(site.folder, 'game/game/manifest.json'), 'utf8'));
  const { page, mount, newGame } = await openHost(site.url, 'game');
  await mount('a', 'game');
  await page.waitForSelector('[data-entry=reload]');
  isDown = false;
  await page.click('[data-entry=reload]');
  await newGame('a');
  expect(await page.locator('#a > *').count()).toBe(1);
});

test('on the body a game takes the page, and gives it back', async () => {
  const site = await hostGames({ bell: BELL_GAME, small: SMALL_GAME });
  const { page, errors } = await openHost(site.url, 'bell');
  const markup = () =>
    page.evaluate(() => [document.documentElement.outerHTML, document.adoptedStyleSheets.length]);
  const before = await markup();
  for (const url of ['bell', 'small'])
    await page.evaluate(
      async (address) => void (window.game = await window.mount(document.body, { url: address })),
      url,
    );
  await page.keyboard.press('Enter');
  await page.waitForSelector('body[data-phase=playing]');
  expect([await page.title(), await page.locator('canvas').count()]).toEqual(['Small', 1]);
  await page.evaluate(() => window.game.destroy());
  expect([await markup(), errors]).toEqual([before, []]);
});

test('a game that cannot start is refused with the cause, and leaves nothing behind', async () => {
  const site = await hostGames(
    { game: BELL_GAME, old: BELL_GAME, part: BELL_GAME, empty: BELL_GAME },
    (name) => !name.startsWith('down/'),
  );
  for (const path of ['old/player.json', 'part/assets', 'empty/game/files'])
    rmSync(join(site.folder, path), { recursive: true });
  for (const path of ['source/game.json', 'down/player.json', 'fallback/player.json']) {
    mkdirSync(join(site.folder, path, '..'));
    writeFileSync(join(site.folder, path), path.startsWith('fallback') ? '<!doctype html>' : '{}');
  }
  const { page } = await openHost(site.url, 'game');
  const refusal = (args) => page.evaluate(`mount(${args}).then(() => 'mounted', ({ message }) => message)`);
  for (const [args, message] of [
    ['null, { url: "game" }', '"element" must be an HTML element of this document, not null.'],
    ['"#a", { url: "game" }', 'not a string.'],
    ['document.createElement("canvas"), { url: "game" }', '<canvas> cannot'],
    ['a', '"url" must be the address of a built game'],
    ['a, "game"', '"url" must be'],
    ['a, { url: "http://" }', '"url" must be'],
    ['a, { url: "game", seed: 2 }', 'there is no option "seed"'],
    ['a, { url: "gone" }', `there is no game at ${site.url}gone/.`],
    ['a, { url: "fallback" }', 'there is no game at'],
    ['a, { url: "source" }', 'has not been built'],
    ['a, { url: "old" }', 'was built by an older Halfstep'],
    ['a, { url: "down" }', 'could not be reached'],
    ['a, { url: "part" }', 'Check that the whole folder was uploaded'],
    ['a, { url: "empty" }', 'the server answered 404 for game/files/'],
  ])
    expect(await refusal(args)).toContain(message);
  expect(await page.evaluate(() => [document.querySelector('#a').innerHTML, document.fonts.size])).toEqual([
    '',
    0,
  ]);
});
