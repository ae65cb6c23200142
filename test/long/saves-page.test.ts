// Tests save slots, save files, replays and the debugger in a browser.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { open, renderFrames, reportOf, takeOverFrames } from '../support/browser.ts';
import { halfstep, tempFolder } from '../support/command.ts';
import { FIXTURE, fixture, savedGameFiles } from '../support/saved.ts';
import { serveInProcess } from '../support/serve.ts';
import { inDatabase, storedItems } from '../support/stored.ts';

const GAME = join(FIXTURE, 'game');

/** Opens the game in a new page, which has its own storage. */
async function openPage(folder = GAME) {
  const { page, errors } = await open((await serveInProcess(folder)).url, {
    before: takeOverFrames,
    viewport: { width: 640, height: 360 },
  });
  const ticks = (count) => renderFrames(page, Math.ceil(count / 15), 4);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key).then(() => ticks(1));
  };
  const reload = async (query = '') => {
    await page.goto(page.url().split('?')[0] + query);
    await page.waitForSelector('body[data-ready]');
    await ticks(1);
  };
  const click = (name, within = '#saves') =>
    page.locator(within).getByRole('button', { name, exact: true }).first().dispatchEvent('click');
  const choose = async (name, text) => {
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      page.getByRole('button', { name }).press('Enter'),
    ]);
    await chooser.setFiles({ name: 'a.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  };
  const downloaded = async (name) =>
    (await Promise.all([page.waitForEvent('download'), click(name)]))[0].path();
  const stored = () => storedItems(page);
  await ticks(1);
  return { page, errors, ticks, press, reload, click, choose, downloaded, stored };
}

test('slots keep the previous save, Continue works at another URL, and a damaged save is refused and left alone', async () => {
  const { page, errors, press, reload, click, stored } = await openPage();
  await press('Enter', 'Enter');
  const hashes = [];
  for (let n = 0; n < 3; n++) {
    await press('m');
    hashes.push((await reportOf(page)).hash);
    await click('Save', '[data-slot="1"]');
    await press('Escape');
  }
  expect(Object.keys(await stored()).toSorted()).toEqual(['halfstep/save-1/1/2', 'halfstep/save-1/1/3']);

  const damaged = (await stored())['halfstep/save-1/1/3'].slice(0, 500);
  await page.evaluate(inDatabase, { 'halfstep/save-1/1/3': damaged });
  await page.evaluate((text) => localStorage.setItem('halfstep/save-1/1/3', text), damaged);
  await reload('?uploaded=again');
  expect([await page.innerText('#notice'), await page.locator('#opening li').allInnerTexts()]).toEqual([
    expect.stringMatching(/This save is damaged/),
    ['Continue', 'New game', 'Saves', 'Options'],
  ]);
  await press('Enter');
  expect(await reportOf(page)).toMatchObject({
    state: 'playing',
    items: { potion: 3 },
    message: { text: 'You found: Potion × 3.' },
  });

  await press('m');
  await click('Load', '[data-slot="1"]');
  expect((await reportOf(page)).hash).toBe(hashes[1]);
  await press('m');
  for (let n = 0; n < 3; n++) await click('Save', '[data-slot="1"]');
  expect([(await stored())['halfstep/save-1/1/3'], await page.innerText('#saves'), errors]).toEqual([
    damaged,
    expect.stringMatching(/Cannot be loaded.*cut short/),
    [],
  ]);
});

test.each([
  ['QuotaExceededError', /storage is full/],
  ['SecurityError', /does not allow storage/],
])('on a %s the player is told and play goes on, and files still work', async (name, message) => {
  const { page, errors, press, click, choose, downloaded } = await openPage();
  await page.evaluate((error) => {
    const throwError = () => {
      throw new DOMException('', error);
    };
    Storage.prototype.setItem = IDBObjectStore.prototype.put = throwError;
    if (error === 'SecurityError') Object.defineProperty(window, 'localStorage', { get: throwError });
  }, name);
  await press('Enter', 'm');
  await click('Save');
  expect(await page.innerText('#notice')).toMatch(message);
  await choose('Load a file', fixture('save.json').replace('"save-1"', '"other"'));
  await expect.poll(() => page.innerText('#notice')).toMatch(/another game/);
  await choose('Load a file', fixture('save.json'));
  await expect.poll(async () => (await reportOf(page)).map).toBe('maps/arena.tmx');
  expect(await page.locator('#notice:visible', { hasText: 'another game' }).count()).toBe(0);
  await press('ArrowLeft', 'm');
  const { stdout } = halfstep(['run', GAME, '--load', await downloaded('Save to a file'), '--json']);
  expect([JSON.parse(stdout).hash, errors]).toEqual([(await reportOf(page)).hash, []]);
});

test('a save that has no room for its snapshot says so, and so does loading it', async () => {
  const { page, errors, press, click, reload } = await openPage();
  await page.evaluate(() => {
    const setItem = localStorage.setItem.bind(localStorage);
    Storage.prototype.setItem = (key, text) => {
      if (text.includes('"snapshot"')) throw new DOMException('', 'QuotaExceededError');
      setItem(key, text);
    };
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await press('Enter', 'm');
  await click('Save');
  expect(await page.innerText('#notice')).toMatch(/storage is short/);
  await reload();
  await press('Enter');
  expect([await page.innerText('#notice'), errors]).toEqual([
    expect.stringMatching(/only your progress/),
    [],
  ]);
});

test('the page plays a replay, autosaves on a new map, and its own recording plays in `run`', async () => {
  const folder = tempFolder(
    savedGameFiles({ 'maps/hall.tmx': (map) => map.replace('x="240" y="48"', 'x="48" y="48"') }),
  );
  const { page, errors, ticks, press, choose, downloaded, stored } = await openPage(folder);
  await press('Enter', 'ArrowLeft', 'ArrowLeft', 'x', 'z', 'm');
  const recording = await downloaded('Download the recording');
  const { hash, map, tick } = await reportOf(page);
  const { status, stdout } = halfstep(['run', folder, '--replay', recording, '--json']);
  expect([map, Object.keys(await stored()), status, JSON.parse(stdout).hash]).toEqual([
    'maps/arena.tmx',
    ['halfstep/save-1/auto/1'],
    0,
    hash,
  ]);

  await choose('Play a recording', readFileSync(recording, 'utf8'));
  await expect.poll(async () => (await reportOf(page)).tick).toBe(0);
  await ticks(tick + 30);
  expect([(await reportOf(page)).hash, await page.innerText('#notice')]).toEqual([
    hash,
    expect.stringMatching(/has ended\./),
  ]);
  await press('m');
  await choose('Play a recording', fixture('replay.json'));
  await expect.poll(() => page.innerText('#notice')).toMatch(/other content/);
  expect(errors).toEqual([]);
});

test('the debugger pauses, steps back and on, and shows the event that is clicked', async () => {
  const { page, errors, press } = await openPage();
  await press('Enter', 'ArrowRight', 'F2');
  await page.waitForSelector('#debugger');
  await press('Slash', 'z', 'Period');
  const talking = await reportOf(page);
  await press('Comma');
  expect([talking.message.text, await reportOf(page)]).toMatchObject([
    'A gift?',
    { tick: talking.tick - 1, held: false },
  ]);
  await press('Period');
  expect((await reportOf(page)).hash).toBe(talking.hash);

  // The map is 256×112, in the middle of a screen of 384×216.
  const { x, y, width } = await page.locator('#overlay').boundingBox();
  await page.mouse.click(x + ((64 + 88) * width) / 384, y + ((52 + 56) * width) / 384);
  await renderFrames(page);
  expect([await page.innerText('#inspector'), errors]).toEqual([
    expect.stringMatching(
      /#4 "Elder"[^]*visits = 1[^]*talk, holding the hero\s+maps.hall.tmx:\d+ +choose "A gift\?"/,
    ),
    [],
  ]);
});

test('a page whose server does not offer the debugger never fetches it', async () => {
  const { page, press, reload } = await openPage();
  const fetched = [];
  await page.route('**/manifest.json', async (route) =>
    route.fulfill({ json: { ...(await (await route.fetch()).json()), debug: undefined } }),
  );
  await reload();
  page.on('request', (request) => fetched.push(request.url()));
  await press('F2', 'Enter');
  expect([
    fetched.filter((url) => url.includes('debugger')),
    await page.locator('#debugger').count(),
    (await reportOf(page)).state,
  ]).toEqual([[], 0, 'playing']);
});

test('the saves open again at once after closing, and the game stays still behind them', async () => {
  const { page, press, ticks } = await openPage();
  await press('Enter', 'm');
  // All in one task, so the key comes before the browser has moved the focus or sent `close`.
  await page.evaluate(async () => {
    const dialog = document.querySelector('dialog#saves');
    const focused = document.activeElement;
    const closed = new Promise((resolve) => dialog.addEventListener('close', resolve));
    dialog.close();
    focused.dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyM', bubbles: true }));
    await closed;
  });
  const { tick } = await reportOf(page);
  await ticks(30);
  expect([await page.isVisible('#saves'), (await reportOf(page)).tick]).toEqual([true, tick]);
});
