// Plays a replay in three JavaScript engines. Playwright cannot drive a stock Firefox, so the page posts its result.

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { build } from 'vite';
import { expect, onTestFinished } from 'vitest';
import { gameRoutes } from '../../src/cli/server/game-routes.ts';
import { hashState } from '../../src/game/hash.ts';
import { createTimeline, hasRecordedInputLeft, playRecorded } from '../../src/game/timeline.ts';
import { readReplay } from '../../src/saves/replay-file.ts';
import { launch } from './browser.ts';
import { ROOT, tempFolder } from './command.ts';

export const FIREFOX = ['firefox-esr', 'firefox'].find((name) => spawnSync(name, ['--version']).status === 0);
if (!FIREFOX) console.warn('Skipping the replay in Firefox: it is not installed.');

let chunks;

/** Returns what the page posts, once `visit` has opened it. */
async function resultIn(root, replay, visit) {
  const lib = { entry: join(ROOT, 'test/support/replay-page.ts'), formats: ['es'] };
  chunks ??= (await build({ configFile: false, logLevel: 'warn', build: { write: false, lib } }))[0].output;
  const routes = await gameRoutes({ root, map: undefined }, () => undefined);
  const pages = new Map([
    ['/', ['text/html', `<!doctype html><script type="module" src="${chunks[0].fileName}"></script>`]],
    ...chunks.map(({ fileName, code }) => [`/${fileName}`, ['text/javascript; charset=utf-8', code]]),
    ['/replay', ['application/json', replay]],
  ]);
  const server = createServer((request, response) =>
    routes(request, response, async () => {
      const [type = 'text/plain', body = ''] = pages.get(request.url) ?? [];
      if (request.url === '/result') server.emit('result', JSON.parse(await text(request)));
      response.writeHead(200, { 'content-type': type }).end(body);
    }),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const [[result]] = await Promise.all([once(server, 'result'), visit(server.address().port)]);
  return result;
}

/** Returns the hash of every tick. */
export function hashesInNode(content, replay) {
  const { game, steps } = readReplay(content, replay);
  const timeline = createTimeline(game, false, steps);
  const all = [];
  while (hasRecordedInputLeft(timeline)) all.push(playRecorded(timeline) && hashState(game.state));
  expect(all.at(-1)).toBe(JSON.parse(replay).hash);
  return all;
}

export function playInChromium(root, replay) {
  return resultIn(root, replay, async (port) => {
    const browser = await launch();
    onTestFinished(() => browser.close());
    await (await browser.newPage()).goto(`http://127.0.0.1:${port}/`);
  });
}

export function playInFirefox(root, replay) {
  return resultIn(root, replay, (port) => {
    // Whatever Firefox would fetch by itself goes to this test's server, and no further.
    const proxy = {
      type: 1,
      http: '127.0.0.1',
      http_port: port,
      ssl: '127.0.0.1',
      ssl_port: port,
      failover_direct: false,
    };
    const prefs = Object.entries(proxy).map(
      ([name, value]) => `user_pref("network.proxy.${name}", ${JSON.stringify(value)});`,
    );
    const profile = tempFolder({ 'user.js': prefs.join('\n') });
    const firefox = spawn(
      FIREFOX,
      ['--headless', '--no-remote', '--profile', profile, `http://127.0.0.1:${port}/`],
      { stdio: 'ignore', env: { ...process.env, HOME: profile } },
    );
    onTestFinished(async () => {
      if (firefox.kill()) await once(firefox, 'exit');
    });
  });
}
