import type { GameFiles } from '../content/game-files.ts';
import { loadGame, type Loaded } from '../content/load-game.ts';
import { MANIFEST_URL, type Manifest } from '../content/manifest.ts';
import type { PlayOptions } from './play.ts';

async function get(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${url}`);
  return response;
}

export async function fetchGame(): Promise<Loaded & PlayOptions> {
  // oxlint-disable-next-line typescript/no-unsafe-assignment -- The engine wrote it, and the loader checks all that it leads to.
  const manifest: Manifest = await (await get(MANIFEST_URL)).json();
  const entries = new Map(manifest.files.map((file) => [file.asked, file]));
  const files: GameFiles = {
    async read(asked) {
      const fault = manifest.unreadable.find((one) => one.asked === asked);
      if (fault) throw new Error(fault.reason);
      const entry = entries.get(asked);
      return entry && { path: entry.path, bytes: new Uint8Array(await (await get(entry.url)).arrayBuffer()) };
    },
    list: (folder) => Promise.resolve(manifest.folders.find((one) => one.folder === folder)?.names ?? []),
  };
  return {
    ...(await loadGame(files, manifest.options)),
    titled: manifest.options.map === undefined,
    debug: manifest.debug ?? false,
  };
}
