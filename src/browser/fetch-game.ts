import { inflateSync } from 'fflate';
import { keepingUnchanged, type GameFiles } from '../content/game-files.ts';
import { loadGame, type Loaded } from '../content/load-game.ts';
import { MANIFEST_URL, type Manifest, type ManifestFile } from '../content/manifest.ts';

/** By URL, for the last manifest. After a save, only the file that changed is fetched again. */
let fetched = new Map<string, Promise<Uint8Array>>();
const nextReading = keepingUnchanged();

async function get(url: string, cache: RequestCache): Promise<Response> {
  const response = await fetch(url, { cache });
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${url}`);
  return response;
}

/** Tells of the share that has come, as far as the server says how much there is. */
async function download({ url, packed }: ManifestFile, tell: (share: number) => void): Promise<Uint8Array> {
  const response = await get(url, 'default');
  const length = Number(response.headers.get('content-length')) || Infinity;
  let come = 0;
  const counting = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      tell(Math.min(1, (come += chunk.length) / length));
      stream.enqueue(chunk);
    },
  });
  const bytes = new Uint8Array(await new Response(response.body?.pipeThrough(counting)).arrayBuffer());
  tell(1);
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

export function fetchGame(manifest: Manifest, onProgress: (share: number) => void): Promise<Loaded> {
  let come = 0;
  const bodies = new Map<string, Promise<Uint8Array>>();
  for (const file of manifest.files) {
    if (bodies.has(file.url)) continue;
    let own = 0;
    const tell = (share: number): void => {
      come += share - own;
      own = share;
      onProgress(come / bodies.size);
    };
    const body = fetched.get(file.url) ?? download(file, tell);
    // The loader reports a failure when it comes to that file, and the next manifest tries again.
    body.catch(() => fetched.delete(file.url));
    bodies.set(file.url, body);
  }
  fetched = new Map(bodies);
  const entries = new Map(manifest.files.map((file) => [file.asked, file]));
  const keep = nextReading();
  const files: GameFiles = {
    async read(asked) {
      const fault = manifest.unreadable.find((one) => one.asked === asked);
      if (fault) throw new Error(fault.reason);
      const entry = entries.get(asked);
      if (entry === undefined) return undefined;
      const body = await bodies.get(entry.url)!;
      return keep(
        { path: entry.path, bytes: entry.packed ? body.subarray(...entry.packed) : body },
        entry.url,
      );
    },
    list: (folder) => Promise.resolve(manifest.folders.find((one) => one.folder === folder)?.names ?? []),
  };
  return loadGame(files, manifest.options);
}
