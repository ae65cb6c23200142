// Answers a page's request for one of the game's files: from the store if it is there, and otherwise from the host.

import { MANIFEST_URL } from '../../content/manifest.ts';
import { keyOf, type Store } from '../store.ts';
import { NO_VERSION, versionOfClient } from './open-pages.ts';
import type { FetchEvent } from './scope.ts';

/** A media element asks for a file in parts, and Safari's refuses the whole in their place. */
async function withinRange(response: Response, range: string | null): Promise<Response> {
  const [, first, last] = /^bytes=(\d+)-(\d*)$/.exec(range ?? '') ?? [];
  if (first === undefined) return response;
  const whole = await response.blob();
  const start = Number(first);
  const part = whole.slice(start, last ? Number(last) + 1 : undefined, whole.type);
  const span = part.size === 0 ? '*' : `${start}-${start + part.size - 1}`;
  return new Response(part, {
    status: part.size === 0 ? 416 : 206,
    headers: { 'content-range': `bytes ${span}/${whole.size}`, 'content-length': String(part.size) },
  });
}

export async function serveFile(store: Store, name: string, event: FetchEvent): Promise<Response> {
  const { request, clientId } = event;
  const version = name === MANIFEST_URL ? await versionOfClient(store, clientId) : undefined;
  const stored = await store.get(keyOf(name, version ?? NO_VERSION));
  return stored ? withinRange(stored, request.headers.get('range')) : fetch(request);
}
