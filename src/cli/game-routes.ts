// Serves a game's files to the page, for `halfstep play` and inside Vite alike. A request is only
// ever looked up in a table, never on the disk, so no URL can reach another file.

import type { IncomingMessage, ServerResponse } from 'node:http';
import { CHANGES_URL, MANIFEST_URL } from '../content/manifest.ts';
import type { Located } from './locate.ts';
import { takeSnapshot, type Snapshot } from './snapshot.ts';
import { diagnosticLines } from './terminal.ts';
import { watchGame } from './watch.ts';

export type Routes = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

/** A `lasting` file has a hash of its contents in its name, so the browser may keep it, and a reload is quicker. */
export function send(
  response: ServerResponse,
  status: number,
  type: string,
  body: string | Uint8Array,
  lasting = false,
): void {
  response.writeHead(status, {
    'content-type': type,
    'cache-control': lasting ? 'max-age=86400, immutable' : 'no-store',
    'x-content-type-options': 'nosniff',
  });
  response.end(body);
}

/** The path of a request, without its first slash or its query. */
export function pathOf(request: IncomingMessage): string {
  return (request.url ?? '/').split('?')[0]!.slice(1);
}

/** Reads the game, prints its problems, and does both again whenever a file is saved or a page opens. */
export async function gameRoutes(game: Located, print: (line: string) => void): Promise<Routes> {
  const pages = new Set<ServerResponse>();
  let bodies: Snapshot['bodies'][] = [];
  let printed = '';
  let stopWatching: (() => void) | undefined;

  const refresh = async (): Promise<Snapshot> => {
    const snapshot = await takeSnapshot(game);
    // A page may still be fetching the files of the snapshot before.
    bodies = [snapshot.bodies, ...bodies.slice(0, 1)];
    const problems = diagnosticLines(game.root, snapshot.diagnostics).join('\n');
    if (problems !== printed) print(problems === '' ? 'No problems now.' : problems);
    printed = problems;
    stopWatching?.();
    stopWatching = watchGame(snapshot, () => {
      if (pages.size === 0) refresh().catch((thrown: unknown) => print(String(thrown)));
      for (const page of pages) page.write('data: saved\n\n');
    });
    return snapshot;
  };
  await refresh();

  return (request, response, next) => {
    const path = pathOf(request);
    const body = bodies.find((table) => table.has(path))?.get(path);
    if (body !== undefined) {
      send(response, 200, 'application/octet-stream', body);
    } else if (path === MANIFEST_URL) {
      refresh().then(
        ({ manifest }) => send(response, 200, 'application/json', JSON.stringify(manifest)),
        (thrown: unknown) => send(response, 500, 'text/plain', String(thrown)),
      );
    } else if (path === CHANGES_URL) {
      response
        .writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' })
        .write('\n');
      pages.add(response);
      response.on('close', () => pages.delete(response));
    } else if (path.startsWith('game/')) {
      send(response, 404, 'text/plain', 'The game has no such file.');
    } else {
      next();
    }
  };
}
