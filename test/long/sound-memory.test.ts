// Tests that the page frees what it no longer plays. Each sound file is named after its length in seconds.

import { createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { open } from '../support/browser.ts';
import { ROOT, tempFolder } from '../support/command.ts';
import { wav } from '../support/wav.ts';

/** The limiter, and the buses of the music and the effects. */
const MIXER_NODES = 3;
/** A source and its fader. */
const NODES_PER_SOUND = 2;

const soundPage = {
  name: 'sound-page',
  configureServer({ middlewares }) {
    middlewares.use(({ url }, response, next) => {
      if (url.endsWith('.wav')) return response.end(wav(Number.parseInt(url.slice(1))));
      if (url !== '/') return next();
      response.setHeader('content-type', 'text/html');
      response.end(
        '<link rel="icon" href="data:,"><body><script type="module" src="/test/support/sound-page.js"></script>',
      );
    });
  },
};

async function openSoundPage() {
  const server = await createServer({
    configFile: false,
    root: ROOT,
    cacheDir: tempFolder(),
    logLevel: 'error',
    plugins: [soundPage],
    optimizeDeps: { noDiscovery: true },
    server: { host: '127.0.0.1', port: 0, watch: null },
  });
  onTestFinished(() => server.close());
  const { page } = await open((await server.listen()).resolvedUrls.local[0], { hasTouch: false });
  await page.keyboard.press('x');
  const call = (name, value) =>
    page.evaluate(([key, argument]) => window.sound[key](argument), [name, value]);
  const report = () => page.requestGC().then(() => call('report'));
  const expectState = (expected) => expect.poll(report, { timeout: 20_000 }).toMatchObject(expected);
  const hear = async (seconds) => {
    await call('music', seconds);
    await expect.poll(async () => (await call('report')).started.at(-1), { timeout: 20_000 }).toBe(seconds);
  };
  return { page, call, expectState, hear };
}

const TRACKS = Array.from({ length: 8 }, (_, n) => 11 + n);

test('after many tracks, only the last is decoded, and an effect stays so', async () => {
  const { call, expectState, hear } = await openSoundPage();
  await call('play', 1);
  for (const track of TRACKS) await hear(track);
  await expectState({ decodedSeconds: [1, 18], keptFiles: 2, nodes: MIXER_NODES + NODES_PER_SOUND });
  await call('music', undefined);
  await call('play', 1);
  await expectState({ decodedSeconds: [1], decodes: TRACKS.length + 1, keptFiles: 1, nodes: MIXER_NODES });
});

test('tracks are freed even while the browser has suspended the sound', async () => {
  const { call, expectState, hear } = await openSoundPage();
  await hear(30);
  await call('suspend');
  for (const track of TRACKS) await hear(track);
  await expectState({ decodedSeconds: [18], nodes: MIXER_NODES + NODES_PER_SOUND });
});

test('prepared tracks are not decoded, and going back and forth downloads nothing more', async () => {
  const { call, expectState, hear } = await openSoundPage();
  await call('prepare', [11, 12, 13]);
  await expectState({ keptFiles: 3, decodes: 0 });
  for (const track of [11, 12, 13, 11, 12]) await hear(track);
  await expectState({ downloads: ['11', '12', '13'], decodedSeconds: [12] });
});

test('a quick walk decodes one track at a time, and none of those that it has passed', async () => {
  const { page, call, expectState } = await openSoundPage();
  await call('prepare', TRACKS);
  await expectState({ keptFiles: TRACKS.length });
  await page.evaluate(async (tracks) => {
    for (const track of tracks) {
      window.sound.music(track);
      // Only promises run between two maps, so the first decode starts but cannot end.
      for (let n = 0; n < 100; n++) await Promise.resolve();
    }
  }, TRACKS);
  await expectState({ started: [18], decodes: 2, maxDecodesAtOnce: 1, decodedSeconds: [18] });
});

test('music that fails to download is tried at growing intervals while it is due, and starts when it arrives', async () => {
  const { page, call, expectState } = await openSoundPage();
  const warnings = [];
  page.on('console', (message) => message.text().includes('plays without') && warnings.push(message.text()));
  await page.evaluate(() => {
    const setTimer = window.setTimeout;
    window.waits = [];
    // Retries are hurried, and the timer for a stalled download is left alone.
    window.setTimeout = (action, ms) => setTimer(action, ms !== 15_000 && window.waits.push(ms) ? 0 : ms);
  });
  await page.route('**/11.wav', (route) => route.abort(), { times: 7 });
  await call('music', 11);
  await expectState({ started: [11] });
  expect(await page.evaluate(() => window.waits)).toEqual([1000, 2000, 4000, 8000, 16_000, 30_000, 30_000]);
  expect(warnings).toHaveLength(1);
});

test('music that is no longer due is not tried again', async () => {
  const { page, call, expectState, hear } = await openSoundPage();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.route('**/11.wav', (route) => route.abort());
  const warned = page.waitForEvent('console', (message) => message.text().includes('plays without'));
  await call('music', 11);
  await warned;
  await hear(12);
  await page.clock.runFor(60_000);
  await expectState({ downloads: ['11', '12'], started: [12], nodes: MIXER_NODES + NODES_PER_SOUND });
});

test('tunes and jingles leave no node in the page and no synthesiser in the worker', async () => {
  const { call, expectState } = await openSoundPage();
  for (const name of ['tune a', 'tune b', 'tune c']) {
    const { length } = (await call('report')).started;
    await call('music', name);
    await expect
      .poll(async () => (await call('report')).started.length, { timeout: 20_000 })
      .toBeGreaterThan(length + 3);
    await call('play', `${name} as a jingle`);
  }
  await call('music', undefined);
  await expectState({ nodes: MIXER_NODES, synths: 0 });
});

test('a first part is freed once the whole track has taken over, and is skipped if the track is here', async () => {
  const { call, expectState, hear } = await openSoundPage();
  await call('music', '90 from 60');
  await expectState({ downloads: ['60'], started: [60] });
  await call('prepare', []);
  await expectState({
    started: [60, 90],
    decodedSeconds: [90],
    keptFiles: 1,
    nodes: MIXER_NODES + NODES_PER_SOUND,
  });
  await hear(11);
  await expectState({ decodedSeconds: [11] });
  await call('music', '90 from 60');
  await expectState({ downloads: ['60', '90 from 60', '11'], started: [60, 90, 11, 90] });
});

test.each(['running', 'suspended'])(
  'music that ends in its first part is freed while the sound is %s',
  async (state) => {
    const { call, expectState } = await openSoundPage();
    await call('music', '90 from 60');
    await expectState({ started: [60] });
    if (state === 'suspended') await call('suspend');
    await call('music', undefined);
    await call('prepare', []);
    await expectState({ downloads: ['60'], decodedSeconds: [], nodes: MIXER_NODES });
  },
);
