// Serves a game's files to the page, both for `halfstep play` and inside Vite. Requests are looked up in a
// table of the game's files, so no URL can reach any other file.

import type { IncomingMessage, ServerResponse } from 'node:http';
import { versionOf } from '../../content/file-facts.ts';
import { CHANGES_URL, MANIFEST_URL, PLUGINS_URL, type Manifest } from '../../content/manifest.ts';
import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import { foldDiagnostics } from '../../diagnostics/folding.ts';
import { openCache } from '../cache/cache-file.ts';
import { hashOf } from '../cache/hash.ts';
import { updateProjects } from '../editor/project.ts';
import type { GameLocation } from '../locate.ts';
import { diagnosticLines } from '../terminal.ts';
import { createLiveLoader } from './live-loader.ts';
import type { LoadedFolder } from './loaded-folder.ts';
import { watchGame } from './watch.ts';

/** How long a page waits before reconnecting after the server has stopped. */
const RETRY_MS = 1000;
/** After an edit, the work that the page does not wait for is put off for this long, so that the page is served first. */
const HOUSEKEEPING_DELAY_MS = 500;
const MAX_PAGE_ERRORS = 200;

export type Routes = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

/**
 * A `cacheable` file has a hash of its contents in its name, so the browser may keep it, which speeds up
 * reloads.
 */
export function send(
  response: ServerResponse,
  status: number,
  type: string,
  body: string | Uint8Array,
  cacheable = false,
): void {
  response.writeHead(status, {
    'content-type': type,
    'cache-control': cacheable ? 'max-age=86400, immutable' : 'no-store',
    'x-content-type-options': 'nosniff',
  });
  response.end(body);
}

/** Returns a request's path, without the leading slash or the query. */
export function pathOf(request: IncomingMessage): string {
  return (request.url ?? '/').split('?')[0]!.slice(1);
}

export interface ServeOptions extends GameLocation {
  readonly seed?: number;
  /** Called with the number of open pages whenever it changes. */
  readonly onPageCount?: (count: number) => void;
}

/** Loads the game and prints its problems, then does so again whenever a file is saved or a page opens. */
export async function gameRoutes(game: ServeOptions, print: (line: string) => void): Promise<Routes> {
  const { root, seed = 1, onPageCount } = game;
  // This identifies the game and its options, so that a page notices if a different server takes over the port.
  const serverId = hashOf(JSON.stringify(game));
  const pages = new Set<ServerResponse>();
  const cache = await openCache(root);
  const load = createLiveLoader(game, cache);
  // The last two versions of the game that could be played. A page may still be fetching the older one.
  let versions: Pick<LoadedFolder, 'urls' | 'readBody'>[] = [];
  let housekeeping: NodeJS.Timeout | undefined;
  let manifest = '';
  let ofGame: readonly Diagnostic[] = [];
  let ofProjects: readonly Diagnostic[] = [];
  let lastPrinted = '';
  let stopWatching: (() => void) | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  const printError = (thrown: unknown): void => print(String(thrown));

  const printProblems = (): void => {
    const problems = diagnosticLines(root, [...ofGame, ...ofProjects]).join('\n');
    if (problems !== lastPrinted) print(problems === '' ? 'No problems now.' : problems);
    lastPrinted = problems;
  };
  const tidyUp = async ({ catalogue }: LoadedFolder): Promise<void> => {
    ofProjects = catalogue ? await updateProjects(root, catalogue) : [];
    printProblems();
    await cache.save();
  };
  const reload = async (): Promise<void> => {
    const loaded = await load();
    const previous = manifest;
    const { urls, readBody, content } = loaded;
    const diagnostics = content
      ? foldDiagnostics(loaded.diagnostics)
      : loaded.diagnostics.filter(({ severity }) => severity === 'error').slice(0, MAX_PAGE_ERRORS);
    manifest = JSON.stringify({
      ...loaded.manifest,
      diagnostics,
      seed,
      debug: true,
      live: serverId,
      ...(!content && {
        unplayableVersion: hashOf([...loaded.uses.values()].map(versionOf).toSorted().join()),
      }),
    } satisfies Manifest);
    if (manifest !== previous && content) versions = [{ urls, readBody }, ...versions.slice(0, 1)];
    for (const page of manifest === previous ? [] : pages) page.write(`data: ${manifest}\n\n`);
    // The new watcher starts before the old one stops, so that no save is missed.
    const stopOldWatcher = stopWatching;
    stopWatching = watchGame(loaded, () => void refresh().catch(printError));
    stopOldWatcher?.();
    ofGame = loaded.diagnostics;
    if (previous === '') return tidyUp(loaded);
    printProblems();
    clearTimeout(housekeeping);
    housekeeping = setTimeout(
      () => void enqueue(() => tidyUp(loaded)).catch(printError),
      HOUSEKEEPING_DELAY_MS,
    ).unref();
  };
  // Reloads run one at a time, so that an older result never replaces a newer one.
  const enqueue = (task: () => Promise<void>): Promise<unknown> => (queue = queue.then(task, task));
  const refresh = (): Promise<unknown> => enqueue(reload);
  await refresh();

  return (request, response, next) => {
    const path = pathOf(request);
    const version = versions.find(({ urls }) => urls.has(path));
    if (version !== undefined) {
      const type = path.startsWith(PLUGINS_URL) ? 'text/javascript' : 'application/octet-stream';
      version.readBody(path).then(
        (body) => send(response, 200, type, body),
        () => send(response, 404, 'text/plain', 'That file has been changed.'),
      );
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
      onPageCount?.(pages.size);
      response.on('close', () => pages.delete(response) && onPageCount?.(pages.size));
    } else if (path.startsWith('game/')) {
      send(response, 404, 'text/plain', 'The game has no such file.');
    } else {
      next();
    }
  };
}
