// Serves a game as `halfstep play` does, but from this process and always at the same address. That saves
// each browser test from starting Node and compiling the player again.

import { once } from 'node:events';
import { resolve } from 'node:path';
import { afterAll } from 'vitest';
import { locateGame } from '../../src/cli/locate.ts';
import { createPlayerServer } from '../../src/cli/play.ts';
import { gameRoutes } from '../../src/cli/server/game-routes.ts';
import { ROOT } from './command.ts';

let server;
let routes;
afterAll(() => server?.close().closeAllConnections());

export async function serveInProcess(path, cwd = ROOT) {
  routes = await gameRoutes(locateGame(resolve(cwd, path)), () => undefined);
  if (server === undefined) {
    server = await createPlayerServer((...request) => routes(...request));
    await once(server.listen(0, '127.0.0.1'), 'listening');
  }
  return { url: `http://127.0.0.1:${server.address().port}/` };
}
