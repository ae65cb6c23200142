// Serves a built site as a slow and unreliable host would. Which failure comes next follows from a seed.

import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { createRandom, randomBetween } from '../../src/world/random.ts';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };
const MAX_DELAY_MS = 300;

/** The browser may keep a bad response too, so a retry that is answered from its cache never succeeds. */
const headers = (type: string, length: number) => ({
  'content-type': type,
  'content-length': length,
  'cache-control': 'max-age=3600',
});

function send(response: ServerResponse, body: Buffer, type = 'application/octet-stream') {
  response.writeHead(200, headers(type, body.length)).end(body);
}

const firstHalf = (body: Buffer) => body.subarray(0, body.length >> 1);

const FAILURES: Record<string, (response: ServerResponse, body: Buffer) => unknown> = {
  'status 503': (response) => response.writeHead(503).end(),
  'a dropped connection': (response) => response.destroy(),
  'a connection dropped in the body': (response, body) =>
    response
      .writeHead(200, headers('application/octet-stream', body.length))
      .write(firstHalf(body), () => response.destroy()),
  'a truncated file': (response, body) => send(response, firstHalf(body)),
  'an HTML page': (response) =>
    send(response, Buffer.from('<!doctype html><h1>Please sign in</h1>'), 'text/html'),
};

export const FAILURE_KINDS = Object.keys(FAILURES);

/** The host is reliable until `startFailing`. `sent` lists the files sent whole, and `failures` each failure's kind. */
export async function hostFailingSite(folder: string, seed: number) {
  const random = createRandom(seed);
  const sent: string[] = [];
  const failures: string[] = [];
  const failuresLeft = new Map<string, number>();
  let reliableFiles: Set<string> | undefined;
  // Kinds are drawn without replacement, so that a few requests meet all of them.
  const unusedKinds: string[] = [];
  const drawKind = () => {
    if (unusedKinds.length === 0) unusedKinds.push(...FAILURE_KINDS);
    return unusedKinds.splice(randomBetween(random, 0, unusedKinds.length - 1), 1)[0];
  };

  const server = createServer(async ({ url }, response) => {
    const name = new URL(url, 'http://host').pathname.slice(1) || 'index.html';
    if (!existsSync(join(folder, name))) return void response.writeHead(404).end();
    const body = readFileSync(join(folder, name));
    if (reliableFiles && !reliableFiles.has(name) && name.startsWith('game/files/')) {
      const left = failuresLeft.get(name) ?? randomBetween(random, 1, 2);
      failuresLeft.set(name, left - 1);
      const kind = left > 0 ? drawKind() : undefined;
      await sleep(randomBetween(random, 0, MAX_DELAY_MS));
      if (kind) {
        failures.push(kind);
        return void FAILURES[kind](response, body);
      }
    }
    sent.push(name);
    send(response, body, TYPES[extname(name)]);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    sent,
    failures,
    /**
     * From now on, each game file that had not been sent by the first call is slow, and fails once or twice before it
     * arrives. A later call makes those files fail again.
     */
    startFailing() {
      reliableFiles ??= new Set(sent);
      failuresLeft.clear();
    },
  };
}
