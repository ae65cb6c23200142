// Tests in the page that a broken far map stops nothing, and that a tile's animation can stop.

import { join } from 'node:path';
import { expect, test } from 'vitest';
import { open, pixel, renderFrames, reportOf, takeOverFrames, waitForReport } from '../support/browser.ts';
import { play, saveByRename, tempFolder } from '../support/command.ts';
import { layer, object, objects, png, point, tileset, tmx } from '../support/maps.ts';

const hero = point(1, 'player', 8, 8);
const exit = object({ id: 2, type: 'exit', x: 80, y: 0, width: 16, height: 16 }, { map: 'far.tmx' });

test('a far map whose image the browser cannot draw is closed, and opens once it is mended', async () => {
  const damaged = png(16, 16);
  damaged.fill(0xff, damaged.indexOf('IDAT') + 4, damaged.indexOf('IEND') - 8);
  const root = tempFolder({
    'map.tmx': tmx(6, 1, [objects([hero, exit])]),
    'far.tmx': tmx(6, 1, [tileset(), layer('ground', ['111111']), objects([hero])]),
    'tiles.png': damaged,
  });
  const { page } = await open((await play(join(root, 'map.tmx'))).url);
  await page.keyboard.down('ArrowRight');
  await page.getByText(/far.tmx cannot be entered.*tiles.png/).waitFor();
  await page.keyboard.up('ArrowRight');
  expect((await reportOf(page)).map).toBe('map.tmx');

  saveByRename(join(root, 'tiles.png'), png(16, 16));
  await page.getByText(/cannot be entered/).waitFor({ state: 'hidden' });
  await page.keyboard.down('ArrowLeft');
  await waitForReport(page, ({ player }) => player.x < 50);
  await page.keyboard.up('ArrowLeft');
  await page.keyboard.down('ArrowRight');
  await waitForReport(page, ({ map }) => map === 'far.tmx');
});

test('the hero stays on a map when the only one that leads there is broken', async () => {
  const middle = tmx(6, 1, [objects([hero, exit.replace('far.tmx', 'last.tmx')])]);
  const last = (name) => tmx(6, 1, [objects([hero, point(2, 'event', 88, 8, {}, name)])]);
  const root = tempFolder({
    'map.tmx': tmx(6, 1, [objects([hero, exit])]),
    'far.tmx': middle,
    'last.tmx': last('old'),
  });
  const server = await play(join(root, 'map.tmx'));
  const { page } = await open(server.url);
  await page.keyboard.down('ArrowRight');
  await waitForReport(page, ({ map }) => map === 'last.tmx');
  await page.keyboard.up('ArrowRight');

  saveByRename(join(root, 'far.tmx'), '<map');
  await expect.poll(server.output, { timeout: 20_000 }).toContain('far.tmx');
  saveByRename(join(root, 'last.tmx'), last('new'));
  await waitForReport(page, ({ map, events }) => map === 'last.tmx' && events[0].name === 'new');
});

test("a tile's animation stops for good on a frame whose duration is 0", async () => {
  const colours = [
    [200, 0, 0],
    [0, 200, 0],
    [0, 0, 200],
  ];
  const frames = [500, 0, 500].map((ms, id) => `<frame tileid="${id}" duration="${ms}"/>`).join('');
  const root = tempFolder({
    'map.tmx': tmx(24, 14, [
      tileset([`<tile id="0"><animation>${frames}</animation></tile>`]),
      layer('ground', Array(14).fill('1'.repeat(24))),
      objects([hero]),
    ]),
    'tiles.png': png(48, 16, (x) => colours[x >> 4]),
  });
  const { page } = await open((await play(join(root, 'map.tmx'))).url, { before: takeOverFrames });
  const seen = [];
  for (let n = 0; n < 4; n++) {
    seen.push(pixel(await renderFrames(page), 200, 120));
    await page.evaluate(() => window.skipTicks(40));
  }
  expect(seen).toEqual([colours[0], colours[1], colours[1], colours[1]]);
});
