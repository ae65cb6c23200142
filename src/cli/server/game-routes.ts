// Serves a game's files to the page, for `halfstep play` and inside Vite alike. A request is only
// ever looked up in a table, never on the disk, so no URL can reach another file.

import type { IncomingMessage, ServerResponse } from 'node:http';
import { CHANGES_URL, MANIFEST_URL, type Manifest } from '../../content/manifest.ts';
import { openingOf } from '../../content/start-options.ts';
import { updateProjects } from '../editor/project.ts';
import type { Located } from '../locate.ts';
import { diagnosticLines } from '../terminal.ts';
import { hashOf, loadFolder, type LoadedFolder } from './loaded-folder.ts';
import { watchGame } from './watch.ts';

/** How soon a page tries again when the server has been stopped. */
const RETRY_MS = 1000;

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

export interface Serving extends Located {
  readonly seed?: number;
  /** Told how many pages are open, whenever that changes. */
  readonly onPages?: (count: number) => void;
}

/** Reads the game, prints its problems, and does both again whenever a file is saved or a page opens. */
export async function gameRoutes(game: Serving, print: (line: string) => void): Promise<Routes> {
  const { root, seed = 1, onPages } = game;
  const live = hashOf(JSON.stringify(game));
  const pages = new Set<ServerResponse>();
  let bodies: LoadedFolder['bodies'][] = [];
  let manifest = '';
  let printed = '';
  let stopWatching: (() => void) | undefined;
  let busy: Promise<unknown> = Promise.resolve();
  let hasPlayed = false;

  /** An edit may take away the object, global or item that play began with, and that is no fault of the edit. */
  const look = async (): Promise<LoadedFolder> => {
    const snapshot = await loadFolder(game);
    hasPlayed ||= snapshot.content !== undefined;
    const { map, at, globals, items } = game.opening ?? {};
    if (snapshot.content || !hasPlayed || !openingOf({ at, globals, items })) return snapshot;
    return loadFolder({ ...game, opening: { map } });
  };
  const read = async (): Promise<void> => {
    const snapshot = await look();
    const before = manifest;
    manifest = JSON.stringify({ ...snapshot.manifest, seed, debug: true, live } satisfies Manifest);
    // A page may still be fetching the files of the snapshot before.
    if (manifest !== before) bodies = [snapshot.bodies, ...bodies.slice(0, 1)];
    for (const page of manifest === before ? [] : pages) page.write(`data: ${manifest}\n\n`);
    const stopOld = stopWatching;
    stopWatching = watchGame(
      snapshot,
      () => void refresh().catch((thrown: unknown) => print(String(thrown))),
    );
    stopOld?.();
    const unwritten = snapshot.declared ? await updateProjects(root, snapshot.declared) : [];
    const problems = diagnosticLines(root, [...snapshot.diagnostics, ...unwritten]).join('\n');
    if (problems !== printed) print(problems === '' ? 'No problems now.' : problems);
    printed = problems;
  };
  // One at a time, so that an older reading never has the last word.
  const refresh = (): Promise<unknown> => (busy = busy.then(read, read));
  await refresh();

  return (request, response, next) => {
    const path = pathOf(request);
    const body = bodies.find((table) => table.has(path))?.get(path);
    if (body !== undefined) {
      send(response, 200, 'application/octet-stream', body);
    } else if (path === MANIFEST_URL) {
      refresh().then(
        () => send(response, 200, 'application/json', manifest),
        (thrown: unknown) => send(response, 500, 'text/plain', String(thrown)),
      );
    } else if (path === CHANGES_URL) {
      response
        .writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' })
        .write(`retry: ${RETRY_MS}\ndata: ${manifest}\n\n`);
      pages.add(response);
      onPages?.(pages.size);
      response.on('close', () => pages.delete(response) && onPages?.(pages.size));
    } else if (path.startsWith('game/')) {
      send(response, 404, 'text/plain', 'The game has no such file.');
    } else {
      next();
    }
  };
}
