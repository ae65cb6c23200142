// The `play` command, which serves a game on this machine.

import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { extname } from 'node:path';
import type { StartOptions } from '../content/load-options.ts';
import { locateWithStartOptions } from './locate.ts';
import { readPlayer } from './package-files.ts';
import { gameRoutes, pathOf, send, type Routes } from './server/game-routes.ts';
import { UserError } from './terminal.ts';

export const DEFAULT_PORT = 8160;
/** With `--open`, the server exits after this long with no page open. It is long enough for a page to reload. */
const IDLE_EXIT_MS = 15_000;
const LOOPBACK = '127.0.0.1';
/** Any other Host header comes from a web site that has pointed its own domain at this machine (DNS rebinding). */
const LOCAL_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

const MIME_TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript'],
  ['.json', 'application/json'],
  ['.css', 'text/css'],
  ['.png', 'image/png'],
  ['.woff2', 'font/woff2'],
]);

async function listen(server: Server, port: number): Promise<number> {
  await once(server.listen(port, LOOPBACK), 'listening');
  const address = server.address();
  return typeof address === 'object' && address !== null ? address.port : port;
}

/** Creates a server that tries `routes` first, and otherwise serves the player's files. */
export async function createPlayerServer(routes: Routes): Promise<Server> {
  const player = await readPlayer();
  return createServer((request, response) => {
    if (!LOCAL_HOST.test(request.headers.host ?? ''))
      return send(response, 403, 'text/plain', `Open this game at ${LOOPBACK}.`);
    // A page on this machine, such as a bundler's development server, may mount the game.
    const { origin = '' } = request.headers;
    response.setHeader('vary', 'origin');
    if (LOCAL_HOST.test(origin.replace(/^https?:\/\//, '')))
      response.setHeader('access-control-allow-origin', origin);
    routes(request, response, () => {
      const name = pathOf(request) || 'index.html';
      const body = player.get(name);
      if (body === undefined) send(response, 404, 'text/plain', 'There is no such page.');
      else
        send(
          response,
          200,
          MIME_TYPES.get(extname(name)) ?? 'text/plain; charset=utf-8',
          body,
          name.startsWith('assets/'),
        );
    });
  });
}

export interface PlayOptions extends StartOptions {
  readonly port?: number;
  readonly seed: number;
  readonly open?: true;
}

/**
 * Returns a callback that exits once no page is open. A server that an editor started has no terminal to stop
 * it from.
 */
function exitWhenIdle(): (pageCount: number) => void {
  let timer: NodeJS.Timeout | undefined;
  return (pageCount) => {
    clearTimeout(timer);
    if (pageCount === 0) timer = setTimeout(() => process.exit(), IDLE_EXIT_MS);
  };
}

export async function serveGame(
  path: string,
  { port, seed, open, ...startOptions }: PlayOptions,
): Promise<void> {
  const game = {
    ...locateWithStartOptions(path, startOptions),
    seed,
    ...(open && { onPageCount: exitWhenIdle() }),
  };
  const server = await createPlayerServer(await gameRoutes(game, console.error));
  const boundPort = await listen(server, port ?? DEFAULT_PORT).catch(() => {
    // Port 0 asks the system for any free port.
    if (port === undefined) return listen(server, 0);
    throw new UserError(`Port ${port} is in use or not allowed. Choose another, or leave out --port.`);
  });
  const url = `http://${LOOPBACK}:${boundPort}/`;
  console.log(`Playing at ${url}`);
  console.log(`What you save shows in the page at once. ${open ? 'Closing the page' : 'Ctrl+C'} stops.`);
  if (!open) return;
  const { default: openInBrowser } = await import('open');
  await openInBrowser(url).catch(() =>
    console.error('No browser could be started. Open that address yourself.'),
  );
}
