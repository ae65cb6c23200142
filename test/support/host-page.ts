// Somebody else's page, with built games beside it for a test to mount.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { build } from '../../src/cli/build/build.ts';
import { open } from './browser.ts';
import { tempFolder } from './command.ts';
import { scriptedPoint, yardMap } from './scripts.ts';
import { hostSite } from './site-host.ts';
import { SMALL_GAME } from './small-game.ts';
import { captureOutput } from './starter.ts';

const HOST_PAGE = `<!doctype html><html lang="de"><title>Host</title><link rel="icon" href="data:,">
<body data-ready style="margin: 0"><input id="before" style="display: block; height: 20px">
<div id="a" style="width: 400px; height: 300px"></div><div id="b" style="width: 400px; height: 300px"></div>
<input id="after"><div style="height: 2000px"></div>`;

const BELL_SCRIPT = `on talk
signal ring
end
on signal ring
log "rung"
end`;

/** The small game with music, and with a bell in front of the hero. */
export const BELL_GAME = {
  ...SMALL_GAME,
  'game.json': JSON.stringify({
    ...JSON.parse(SMALL_GAME['game.json']),
    id: 'bell',
    sounds: { tune: { file: 'tune.mml' } },
    titleScreen: { picture: 'cover', music: 'tune' },
  }),
  'tune.mml': '#voice flute c d e f',
  'yard.tmx': yardMap([scriptedPoint(2, 'event', 56, 56, BELL_SCRIPT)]),
};

/** Builds each game, given as its files or its path, into a folder of its name, and serves them with the host's page. */
export async function hostGames(games, allows) {
  const folder = tempFolder();
  writeFileSync(join(folder, 'index.html'), HOST_PAGE);
  for (const [name, files] of Object.entries(games))
    await captureOutput(() =>
      build(typeof files === 'string' ? files : tempFolder(files), { out: join(folder, name), debug: true }),
    );
  const site = await hostSite(folder, allows);
  onTestFinished(site.close);
  return { ...site, folder };
}

/** Opens the host's page, with `mount` from the game in `folder` as a global. */
export async function openHost(url, folder, options = {}) {
  const { page, errors } = await open(url, { viewport: { width: 420, height: 660 }, ...options });
  // As a string, so that the test runner does not rewrite the import.
  await page.evaluate(`import('./${folder}/player.js').then(({ mount }) => void (window.mount = mount))`);
  const until = (id, condition) =>
    page.waitForFunction(`(${condition})(games.${id}.report())`, undefined, { polling: 50 });
  return {
    page,
    errors,
    until,
    /** Mounts a game in the element with this ID, and keeps it in the global `games`. */
    mount: (id, gameUrl) =>
      page.evaluate(
        async ([name, address]) => {
          const game = await window.mount(document.getElementById(name), { url: address });
          window.games = { ...window.games, [name]: game };
        },
        [id, gameUrl],
      ),
    report: (id) => page.evaluate((name) => window.games[name].report(), id),
    newGame: async (id) => {
      await page.click(`#${id} [data-entry=new]`);
      await until(id, ({ state }) => state === 'playing');
      await page.waitForSelector(`#${id} #banner`, { state: 'hidden' });
    },
    /** Holds a key until the hero of that game has moved. */
    walk: async (id, key) => {
      const { x, y } = (await page.evaluate((name) => window.games[name].report(), id)).player;
      await page.keyboard.down(key);
      await until(id, `({ player }) => player.x !== ${x} || player.y !== ${y}`);
      await page.keyboard.up(key);
      await until(id, ({ player }) => player.motion === 'idle');
    },
  };
}
