// Serves a built site as a static host would. It needs no test runner.

import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };
const SUBFOLDER = '/games/one/';

/**
 * Serves every file gzipped, from a subfolder. `sent` lists the name and size of each response. `allows` can
 * delay a response by returning a promise, or drop the connection by returning false.
 */
export async function hostSite(folder: string, allows = (_name: string): boolean | Promise<boolean> => true) {
  const sent: [name: string, gzippedBytes: number][] = [];
  const server = createServer(async ({ url }, response) => {
    const name = new URL(url, 'http://host').pathname.replace(SUBFOLDER, '') || 'index.html';
    if (!existsSync(join(folder, name))) return void response.writeHead(404).end();
    if (!(await allows(name))) return void response.destroy();
    const body = gzipSync(readFileSync(join(folder, name)));
    sent.push([name, body.length]);
    response.writeHead(200, {
      'content-type': TYPES[extname(name)] ?? 'application/octet-stream',
      'access-control-allow-origin': '*',
      'content-encoding': 'gzip',
      'content-length': body.length,
    });
    response.end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUBFOLDER}`,
    sent,
    close: () => server.close().closeAllConnections(),
  };
}
