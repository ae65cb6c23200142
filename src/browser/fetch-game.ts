import { inflateSync } from 'fflate';
import type { GameFiles } from '../content/game-files.ts';
import { loadGame, type Loaded } from '../content/load-game.ts';
import { MANIFEST_URL, type Manifest, type ManifestFile } from '../content/manifest.ts';

/** By URL, for the last manifest. After a save, only the file that changed is fetched again. */
let fetched = new Map<string, Promise<Uint8Array>>();

async function get(url: string, cache: RequestCache): Promise<Response> {
  const response = await fetch(url, { cache });
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${url}`);
  return response;
}

async function download({ url, packed }: ManifestFile): Promise<Uint8Array> {
  const bytes = new Uint8Array(await (await get(url, 'default')).arrayBuffer());
  return packed ? inflateSync(bytes) : bytes;
}

/** The engine wrote it, and the loader checks all that it leads to. */
export function parseManifest(text: string): Manifest {
  return JSON.parse(text) as Manifest;
}

/** A copy from before the last upload would name files that are gone. */
export async function fetchManifest(): Promise<string> {
  return (await get(MANIFEST_URL, 'no-cache')).text();
}

export function fetchGame(manifest: Manifest): Promise<Loaded> {
  const bodies = new Map<string, Promise<Uint8Array>>();
  for (const file of manifest.files) {
    if (bodies.has(file.url)) continue;
    const body = fetched.get(file.url) ?? download(file);
    // The loader reports a failure when it comes to that file, and the next manifest tries again.
    body.catch(() => fetched.delete(file.url));
    bodies.set(file.url, body);
  }
  fetched = new Map(bodies);
  const entries = new Map(manifest.files.map((file) => [file.asked, file]));
  const files: GameFiles = {
    async read(asked) {
      const fault = manifest.unreadable.find((one) => one.asked === asked);
      if (fault) throw new Error(fault.reason);
      const entry = entries.get(asked);
      if (entry === undefined) return undefined;
      const body = await bodies.get(entry.url)!;
      return { path: entry.path, bytes: entry.packed ? body.subarray(...entry.packed) : body };
    },
    list: (folder) => Promise.resolve(manifest.folders.find((one) => one.folder === folder)?.names ?? []),
  };
  return loadGame(files, manifest.options);
}
