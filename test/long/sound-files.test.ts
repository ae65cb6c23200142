// Tests that a game plays whatever the host does with a sound, and that the browser gets a format that it can play.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { build } from '../../src/cli/build/build.ts';
import { nextTicks, open, reportOf, takeOverFrames } from '../support/browser.ts';
import { tempFolder } from '../support/command.ts';
import { properties, TILES } from '../support/maps.ts';
import { yardMap } from '../support/scripts.ts';
import { serveInProcess } from '../support/serve.ts';
import { hostSite } from '../support/site-host.ts';
import { captureOutput } from '../support/starter.ts';
import { risingTone, wav } from '../support/wav.ts';

/** Two seconds, which loop from 0.5 to 1.5. */
const OGG = readFileSync(new URL('../fixtures/audio/loop.ogg', import.meta.url));

function gameWith(theme, files = {}) {
  return tempFolder({
    'game.json': JSON.stringify({
      id: 'a',
      start: 'map.tmx',
      sounds: { theme, swing: { file: 'swing.wav' } },
    }),
    'map.tmx': yardMap([], [properties({ music: 'theme' })]),
    'tiles.png': TILES,
    'theme.ogg': OGG,
    'theme.wav': wav(10),
    'theme.mml': '#voice a c1',
    'swing.wav': wav(1),
    ...files,
  });
}

async function host(theme, gameFiles?) {
  const out = tempFolder();
  await captureOutput(() => build(gameWith(theme, gameFiles), { out }));
  const site = await hostSite(out);
  onTestFinished(site.close);
  const { files } = JSON.parse(readFileSync(join(out, 'game/manifest.json'), 'utf8'));
  const urlOf = (path) => files.find((file) => file.path === path).url;
  const firstPartUrl = files.find((file) => file.firstPartUrl)?.firstPartUrl;
  return {
    url: site.url,
    urlOf,
    firstPartUrl,
    wasSent: (path) => site.sent.some(([name]) => name === urlOf(path)),
  };
}

/** Lists in `window.started` the length and the loop of each sound that starts, and adds Safari's audio session. */
function watchSounds() {
  const start = Reflect.get(AudioBufferSourceNode.prototype, 'start');
  window.started = [];
  window.offsets = [];
  AudioBufferSourceNode.prototype.start = function (...values) {
    const seconds = Math.round(this.buffer.duration);
    window.started.push(this.loop ? `${seconds} s, loop ${this.loopStart}-${this.loopEnd}` : `${seconds} s`);
    if (this.loop) window.offsets.push(values[1] ?? 0);
    start.apply(this, values);
  };
  navigator.audioSession = { type: 'auto' };
}

/** Starts a new game. `answer` stands in for the host at one URL. */
async function play(url, { failingUrl, answer, before = '' } = {}) {
  const scripts = [takeOverFrames, watchSounds].map((script) => `(${String(script)})();`).join('');
  const { page } = await open('data:text/html,<body data-ready>', {
    before: scripts + before,
    viewport: { width: 384, height: 216 },
  });
  const [warnings, crashes] = [[], []];
  page.on('console', (message) => message.type() === 'warning' && warnings.push(message.text()));
  page.on('pageerror', ({ message }) => crashes.push(message));
  if (failingUrl) await page.route(url + failingUrl, answer);
  await page.goto(url);
  await page.waitForSelector('body[data-ready]', { state: 'attached' });
  const press = (key) => page.keyboard.press(key).then(() => nextTicks(page, 28));
  await nextTicks(page);
  await press('Enter');
  expect((await reportOf(page)).state).toBe('playing');
  /** Swings the sword until the sound has been heard. */
  const hears = (sound) =>
    expect
      .poll(() => press('z').then(() => page.evaluate(() => window.started)), { timeout: 30_000 })
      .toContain(sound);
  return { page, warnings, crashes, hears };
}

const ANSWERS = {
  'a 404': (route) => route.fulfill({ status: 404 }),
  'a web page': (route) => route.fulfill({ contentType: 'text/html', body: '<!doctype html><p>Not found' }),
  'a dropped connection': (route) => route.abort('connectionreset'),
};

test.each(Object.keys(ANSWERS))('a built game plays without music for which it gets %s', async (answer) => {
  const { url, urlOf } = await host({ file: 'theme.wav' });
  const { warnings, crashes, hears } = await play(url, {
    failingUrl: urlOf('theme.wav'),
    answer: ANSWERS[answer],
  });
  await hears('1 s');
  await expect.poll(() => warnings.join('\n'), { timeout: 30_000 }).toContain('plays without "theme.wav"');
  expect(crashes).toEqual([]);
});

test('a sound that never arrives holds up neither the game nor the other sounds', async () => {
  const { url, urlOf } = await host({ file: 'theme.wav' });
  const { hears, crashes } = await play(url, { failingUrl: urlOf('theme.wav'), answer: () => undefined });
  await hears('1 s');
  expect(crashes).toEqual([]);
});

test.each(['a 404', 'a web page'])(
  'a served game plays without a tune for which it gets %s',
  async (answer) => {
    const { url } = await serveInProcess(gameWith({ file: 'theme.mml', loopFrom: 1.5 }));
    const { files } = await (await fetch(`${url}game/manifest.json`)).json();
    const failingUrl = files.find(({ path }) => path === 'theme.mml').url;
    const { warnings, crashes, hears } = await play(url, { failingUrl, answer: ANSWERS[answer] });
    await hears('1 s');
    expect([warnings.join('\n'), crashes]).toEqual([
      expect.stringContaining('plays without "theme.mml"'),
      [],
    ]);
  },
);

const TWO_FORMATS = { file: 'theme.ogg', fallbackFile: 'theme.wav' };

test.each([
  ['plays ogg', '', '2 s', [true, false]],
  ['cannot play ogg', "HTMLMediaElement.prototype.canPlayType = () => ''", '10 s', [false, true]],
])(
  "a browser that %s downloads one format, and loops it by the ogg's tags",
  async (_, before, length, sent) => {
    const { url, wasSent } = await host(TWO_FORMATS);
    const { page, hears } = await play(url, { before });
    await hears(`${length}, loop 0.5-1.5`);
    expect(['theme.ogg', 'theme.wav'].map(wasSent)).toEqual(sent);
    expect(await page.evaluate(() => navigator.audioSession.type)).toBe('playback');
  },
);

test('the second format is played if the first fails, and a hidden page gives up the audio session', async () => {
  const { url, urlOf } = await host(TWO_FORMATS);
  const { page, hears } = await play(url, { failingUrl: urlOf('theme.ogg'), answer: ANSWERS['a web page'] });
  await hears('10 s, loop 0.5-1.5');
  const type = await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
    return navigator.audioSession.type;
  });
  expect(type).toBe('ambient');
});

const hostLongMusic = (bytes = wav(200)) => host({ file: 'long.wav' }, { 'long.wav': bytes });

test('long music starts from its first part, and the whole file takes over after the first step', async () => {
  const { url, wasSent } = await hostLongMusic();
  const { page, warnings } = await play(url);
  await expect
    .poll(() => nextTicks(page).then(() => page.evaluate(() => window.started)), { timeout: 30_000 })
    .toContain('62 s');
  await page.waitForTimeout(500);
  expect(wasSent('long.wav')).toBe(false);
  await page.keyboard.down('ArrowRight');
  await nextTicks(page, 28);
  await expect
    .poll(() => page.evaluate(() => window.started.at(-1)), { timeout: 30_000 })
    .toBe('200 s, loop 0-200');
  expect(await page.evaluate(() => window.offsets[0])).toBeGreaterThan(0.4);
  expect(warnings.filter((warning) => warning.includes('plays without'))).toEqual([]);
});

test('the whole file takes over without a step, once half of the first part has played', async () => {
  const { url } = await hostLongMusic(risingTone(6));
  const { page } = await play(url);
  await expect
    .poll(() => nextTicks(page).then(() => page.evaluate(() => window.started)), { timeout: 30_000 })
    .toContain('6 s, loop 0-6');
  expect(await page.evaluate(() => window.offsets[0])).toBeGreaterThan(1.2);
});

test.each(Object.keys(ANSWERS))('long music is played whole if its first part gets %s', async (answer) => {
  const { url, firstPartUrl } = await hostLongMusic();
  const { hears, warnings } = await play(url, { failingUrl: firstPartUrl, answer: ANSWERS[answer] });
  await hears('200 s, loop 0-200');
  expect(warnings.filter((warning) => warning.includes('plays without'))).toEqual([]);
});
