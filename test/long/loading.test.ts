// What a player of a built game meets when a file is far, late or gone.

import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createRandom } from '../../src/world/random.ts';
import { pixel, renderFrames } from '../support/browser.ts';
import { halfstep, tempFolder } from '../support/command.ts';
import { TINY_GAME, writeLargeGame } from '../support/large-game.ts';
import { noisePicture } from '../support/large-game/pictures.ts';
import { TILES } from '../support/maps.ts';
import { scriptedPoint, yardMap } from '../support/scripts.ts';
import { hostSite } from '../support/site-host.ts';
import { openSite } from '../support/slow-site.ts';

const POLLING = { polling: 10, timeout: 45_000 };

/** Builds and serves a game, and starts to play it. Requests fail if their name starts with `host.failing`. */
async function playBuilt(folder) {
  const out = tempFolder();
  const build = () => expect(halfstep(['build', folder, '--out', out])).toMatchObject({ status: 0 });
  build();
  const host = { failing: undefined };
  const site = await hostSite(out, (name) => host.failing === undefined || !name.startsWith(host.failing));
  onTestFinished(site.close);
  const player = await openSite(site.url);
  const { page } = player;
  const until = (condition) => page.waitForFunction(`skipTicks(4), ${condition}`, undefined, POLLING);
  const holdUntil = async (key, condition) => {
    await page.keyboard.down(key);
    await until(condition);
    await page.keyboard.up(key);
  };
  await player.choose('new');
  await player.begun();
  const { files } = JSON.parse(readFileSync(join(out, 'game/manifest.json'), 'utf8'));
  return {
    ...player,
    build,
    host,
    until,
    holdUntil,
    timesSent: (path) =>
      site.sent.filter(([name]) => name === files.find((file) => file.path === path).url).length,
  };
}

async function playChain(maps = TINY_GAME.maps, edit = (_folder, _game) => {}) {
  const folder = tempFolder();
  // Pictures of this size give each map a pack of its own.
  const game = writeLargeGame(folder, { ...TINY_GAME, maps, pictureBytes: 70_000 });
  edit(folder, game);
  return { ...game, folder, ...(await playBuilt(folder)) };
}

const isOn = (map) => `halfstep.report().map === '${map}'`;

test('the next map is fetched ahead, and one that is far behind is freed', { timeout: 120_000 }, async () => {
  const { maps, holdUntil, timesSent, errors } = await playChain(16);
  await holdUntil('ArrowRight', isOn(maps[1]));
  await expect.poll(() => timesSent(maps[2]), POLLING).toBe(1);
  expect(timesSent(maps[4])).toBe(0);

  await holdUntil('ArrowRight', isOn(maps[10]));
  await holdUntil('ArrowLeft', isOn(maps[1]));
  expect([0, 1, 9].map((n) => timesSent(maps[n]))).toEqual([1, 2, 1]);
  expect(errors).toEqual([]);
});

test('the game stands still while the host is down, says why, and goes on by itself', async () => {
  const { maps, page, host, holdUntil, until, ticks, now } = await playChain();
  host.failing = 'game/';
  await holdUntil('ArrowRight', "/download failed/.test(document.querySelector('#notice').innerText)");
  const waiting = await now();
  await ticks(60);
  expect(await now()).toEqual(waiting);
  expect(waiting.map).toBe(maps[0]);

  host.failing = undefined;
  await until(isOn(maps[1]));
  expect(await page.locator('#notice').isVisible()).toBe(false);
});

test('after an upload has removed the next map, the page loads the new version and continues', async () => {
  const { maps, folder, page, build, holdUntil, until, settle, choose, begun, now } = await playChain();
  for (const map of maps) appendFileSync(join(folder, map), '\n');
  build();
  await holdUntil('ArrowRight', "document.querySelector('#updated[open]')");
  const { player } = await now();
  await Promise.all([page.waitForEvent('load'), page.keyboard.press('Enter')]);
  await settle();
  await until("document.querySelector('[data-entry=continue]')");
  await choose('continue');
  await begun();
  expect(await now()).toMatchObject({ map: maps[0], player: { y: player.y, facing: 'right' } });
  // The step that was under way has put the hero on the exit, which works only when it is entered.
  await holdUntil('ArrowLeft', `halfstep.report().player.x < ${player.x - 8}`);
  await holdUntil('ArrowRight', isOn(maps[1]));
});

test('a far map in Zstandard needs no more of the engine than play began with', async () => {
  // A frame with one block, which repeats a zero for all 24×24 tiles.
  const frame = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0x58, 0x03, 0x48, 0, 0]).toString('base64');
  const layer = `<layer name="empty" width="24" height="24"><data encoding="base64" compression="zstd">${frame}</data></layer>`;
  const { maps, host, holdUntil, now } = await playChain(TINY_GAME.maps, (folder, game) => {
    const file = join(folder, game.maps[3]);
    writeFileSync(file, readFileSync(file, 'utf8').replace('</map>', `${layer}</map>`));
  });
  host.failing = 'assets/';
  await holdUntil('ArrowRight', isOn(maps[3]));
  expect(await now()).toMatchObject({ state: 'playing', map: maps[3] });
});

test('a large picture is fetched after play begins, and appears when it arrives', async () => {
  const script = 'on talk\nshow_picture 1, poster, 192, 108\nend';
  const folder = tempFolder({
    'game.json': JSON.stringify({
      id: 'late',
      start: 'yard.tmx',
      sprites: { poster: { image: 'poster.png' } },
    }),
    'yard.tmx': yardMap([scriptedPoint(2, 'event', 56, 56, script)]),
    'tiles.png': TILES,
    'poster.png': noisePicture(createRandom(1), 700_000),
  });
  const { page, host, holdUntil, timesSent } = await playBuilt(folder);
  const coloursInRow = async () => {
    const frame = await renderFrames(page);
    return new Set(Array.from({ length: frame.width }, (_, x) => String(pixel(frame, x, 100)))).size;
  };
  expect(timesSent('poster.png')).toBe(0);
  host.failing = 'game/';
  await holdUntil('Enter', 'halfstep.report().pictures.length === 1');
  expect(await coloursInRow()).toBeLessThan(20);
  host.failing = undefined;
  await expect.poll(coloursInRow, { timeout: 30_000 }).toBeGreaterThan(200);
});
