import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gameRoutes, pathOf, send, type Routes } from './game-routes.ts';
import { locate } from './locate.ts';
import { Refusal } from './terminal.ts';

export const USUAL_PORT = 8160;
const LOOPBACK = '127.0.0.1';
/** Another name means a web site that has pointed its own domain at this machine. */
const OWN_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

const TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript'],
  ['.css', 'text/css'],
  ['.png', 'image/png'],
]);

/** The prebuilt player, by URL. */
async function readPlayer(): Promise<Map<string, Uint8Array>> {
  const folder = fileURLToPath(new URL('../../dist/player/', import.meta.url));
  const names = await readdir(folder, { recursive: true }).catch(() => {
    throw new Refusal('The player has not been built. Run "npm run build" in Halfstep\'s folder.');
  });
  const files = new Map<string, Uint8Array>();
  for (const name of names.filter((one) => TYPES.has(extname(one)))) {
    files.set(name.replaceAll('\\', '/'), await readFile(join(folder, name)));
  }
  return files;
}

async function listen(server: Server, port: number): Promise<number> {
  await once(server.listen(port, LOOPBACK), 'listening');
  const address = server.address();
  return typeof address === 'object' && address !== null ? address.port : port;
}

/** Serves the player, and whatever `routes` know of. */
export async function createPlayerServer(routes: Routes): Promise<Server> {
  const player = await readPlayer();
  return createServer((request, response) => {
    if (!OWN_HOST.test(request.headers.host ?? ''))
      return send(response, 403, 'text/plain', `Open this game at ${LOOPBACK}.`);
    routes(request, response, () => {
      const name = pathOf(request) || 'index.html';
      const body = player.get(name);
      if (body === undefined) send(response, 404, 'text/plain', 'There is no such page.');
      else send(response, 200, TYPES.get(extname(name))!, body, name.startsWith('assets/'));
    });
  });
}

export async function play(path: string, { port }: { readonly port?: number }): Promise<void> {
  const server = await createPlayerServer(await gameRoutes(locate(path), console.error));
  const bound = await listen(server, port ?? USUAL_PORT).catch(() => {
    if (port === undefined) return listen(server, 0);
    throw new Refusal(`Port ${port} is in use or not allowed. Choose another, or leave out --port.`);
  });
  console.log(`Playing at http://${LOOPBACK}:${bound}/`);
  console.log('Saving a file reloads the page. Ctrl+C stops.');
}
