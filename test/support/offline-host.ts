// Builds small games for offline play, and serves them from a host whose files and faults a test controls.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { onTestFinished } from 'vitest';
import { build } from '../../src/cli/build/build.ts';
import { withOffline } from '../../src/cli/build/offline.ts';
import { filesUnder, tempFolder } from './command.ts';
import { object, properties, TILES } from './maps.ts';
import { yardMap } from './scripts.ts';
import { captureOutput } from './starter.ts';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/** Returns silence that is too long to be packed with other files, and differs for each `level`. */
function wav(level) {
  const words = (...values) => Buffer.from(new Uint32Array(values).buffer);
  const samples = Buffer.alloc(80_000, level);
  const format = words(16, 0x1_0001, 8000, 8000, 0x8_0001);
  const parts = [
    'RIFF',
    words(36 + samples.length),
    'WAVEfmt ',
    format,
    'data',
    words(samples.length),
    samples,
  ];
  return Buffer.concat(parts.map((part) => Buffer.from(part)));
}

/** Returns a site's files. The cave is below the hero, and its music differs with the title. */
export async function buildSite(title, { offline = true } = {}) {
  const exit = object({ id: 2, type: 'exit', x: 32, y: 80, width: 16, height: 16 }, { map: 'cave.tmx' });
  const game = tempFolder({
    'game.json': JSON.stringify({ id: 'offline', title, start: 'yard.tmx', translations: { ja: 'ja.json' } }),
    'ja.json': '{}',
    'yard.tmx': yardMap([exit]),
    'cave.tmx': yardMap([], [properties({ music: 'cave.wav' })]),
    'tiles.png': TILES,
    'cave.wav': wav(title.charCodeAt(0)),
  });
  const out = tempFolder();
  await captureOutput(() => build(game, { out }));
  // Most of a small game's files are subsets of the font, which would take most of the tests' time.
  const site = new Map(
    Object.entries(filesUnder(out)).filter(([name]) => !/dotgothic16-\d\d|built.json/.test(name)),
  );
  return Object.fromEntries(offline ? await withOffline(site) : site);
}

export function inFolder(folder, files) {
  return Object.fromEntries(Object.entries(files).map(([name, body]) => [folder + name, body]));
}

/** `files` can be replaced, as by an upload. `beforeAnswer` can delay an answer by returning a promise. */
export async function hostFiles(files) {
  const server = createServer(async ({ url, method }, response) => {
    const name = new URL(url, 'http://host').pathname.slice(1).replace(/(?<=^|\/)$/, 'index.html');
    if (method === 'GET') host.requested.push(name);
    await host.beforeAnswer(name);
    const body = host.files[name];
    response.writeHead(body ? 200 : 404, {
      'content-type':
        String(body?.slice(0, 9)) === '<!doctype'
          ? 'text/html'
          : (TYPES[extname(name)] ?? 'application/octet-stream'),
      'access-control-allow-origin': '*',
      // Only the game's own store may answer for a stopped host.
      'cache-control': 'no-store',
    });
    response.end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  const host = {
    files,
    url: `http://127.0.0.1:${port}/`,
    requested: [],
    beforeAnswer: (_name) => Promise.resolve(),
    stop: () => server.close().closeAllConnections(),
    start: () => once(server.listen(port, '127.0.0.1'), 'listening'),
  };
  onTestFinished(host.stop);
  return host;
}
