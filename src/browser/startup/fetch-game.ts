import { inflateSync } from 'fflate';
import { keepingUnchanged, type GameFiles } from '../../content/game-files.ts';
import { loadGame, type Loaded } from '../../content/load-game.ts';
import { MANIFEST_URL, type Manifest, type ManifestFile } from '../../content/manifest.ts';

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

/** Starts each download once, and gives a function that waits for a file's bytes. */
function fetchFiles(
  files: readonly ManifestFile[],
  bodies: Map<string, Promise<Uint8Array>>,
  onProgress: (share: number) => void,
): (file: ManifestFile) => Promise<Uint8Array> {
  let come = 0;
  for (const file of files) {
    if (bodies.has(file.url)) continue;
    let own = 0;
    const tell = (share: number): void => {
      come += share - own;
      own = share;
      onProgress(come / bodies.size);
    };
    const body = fetched.get(file.url) ?? download(file, tell);
    // A failure is reported by whatever comes to that file, and the next manifest tries again.
    body.catch(() => fetched.delete(file.url));
    bodies.set(file.url, body);
  }
  return async ({ url, packed }) => {
    const body = await bodies.get(url)!;
    return packed ? body.subarray(...packed) : body;
  };
}

/** The bytes of the images that `fetchGame` leaves out, by path. */
export async function fetchLater(
  manifest: Manifest,
  onProgress: (share: number) => void,
): Promise<Map<string, Uint8Array>> {
  const files = manifest.files.filter(({ later }) => later);
  const bytesOf = fetchFiles(files, new Map(), onProgress);
  return new Map(await Promise.all(files.map(async (file) => [file.path, await bytesOf(file)] as const)));
}

export function fetchGame(manifest: Manifest, onProgress: (share: number) => void): Promise<Loaded> {
  const bodies = new Map<string, Promise<Uint8Array>>();
  const bytesOf = fetchFiles(
    manifest.files.filter(({ later }) => !later),
    bodies,
    onProgress,
  );
  fetched = new Map(bodies);
  const entries = new Map(manifest.files.map((file) => [file.asked, file]));
  const keep = nextReading();
  const files: GameFiles = {
    async read(asked) {
      const fault = manifest.unreadable.find((one) => one.asked === asked);
      if (fault) throw new Error(fault.reason);
      const entry = entries.get(asked);
      if (entry === undefined) return undefined;
      const { path, url, later } = entry;
      return later
        ? { path, bytes: new Uint8Array(), ...later }
        : keep({ path, bytes: await bytesOf(entry) }, url);
    },
    list: (folder) => Promise.resolve(manifest.folders.find((one) => one.folder === folder)?.names ?? []),
  };
  return loadGame(files, manifest.options);
}
