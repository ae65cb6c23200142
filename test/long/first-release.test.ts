// Plays Mothlight on from the first release's saves, and opens its stored options in the page.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hasEnded, resumed } from '../route/mishaps.ts';
import { playRoute } from '../route/player.ts';
import { globalIs, mapPath } from '../route/queries.ts';
import { loadMothlight } from '../route/recording.ts';
import { ROUTE } from '../route/route.ts';
import { nextTicks, open, reportOf, takeOverFrames } from '../support/browser.ts';
import { RELEASE_FIXTURES, releaseFixture } from '../support/saved.ts';
import { serveInProcess } from '../support/serve.ts';

/** An early, a middle and a late save. Playing the second act takes a minute or two, so the others stop at its start. */
const PLAYED_TO_THE_END = ['village.json', 'undercroft.json', 'boss.json'];

async function playFrom(file, stop) {
  const content = await loadMothlight();
  return playRoute(resumed(content, releaseFixture(`mothlight/${file}`)), ROUTE, stop);
}

test.each(PLAYED_TO_THE_END)(
  'Mothlight can be played to its last ending from %s',
  async (file) => expect(hasEnded(await playFrom(file))).toBe(true),
  900_000,
);

test.each(
  readdirSync(join(RELEASE_FIXTURES, 'mothlight')).filter((file) => !PLAYED_TO_THE_END.includes(file)),
)(
  'Mothlight can be played into its second act from %s',
  async (file) => {
    const player = await playFrom(file, ({ game }) => game.state.map === mapPath('quay'));
    expect([player.game.state.map, globalIs('tansy_joined')(player)]).toEqual([mapPath('quay'), true]);
  },
  300_000,
);

test('the page keeps the options and continues the game that the first release stored', async () => {
  const stored = JSON.parse(releaseFixture('mothlight-storage.json'));
  const { url } = await serveInProcess('.');
  const localStorage = Object.entries(stored).map(([name, value]) => ({ name, value }));
  const { page, errors } = await open(url, {
    before: takeOverFrames,
    storageState: { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] },
  });
  const press = (key) => page.keyboard.press(key).then(() => nextTicks(page, 3));
  await nextTicks(page, 3);
  expect(await page.locator('#opening li').first().innerText()).toBe('つづきから');
  await press('Enter');
  await press('k');
  const { map, items, log } = await reportOf(page);
  expect([map, items.ember, log.some(({ type }) => type === 'swing')]).toEqual(['maps/village.tmx', 1, true]);
  await press('Escape');
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter']) await press(key);
  expect([
    await page.getAttribute('[data-entry=music]', 'aria-valuenow'),
    await page.getAttribute('[data-entry=calm]', 'aria-checked'),
    errors,
  ]).toEqual(['7', 'true', []]);
}, 120_000);
