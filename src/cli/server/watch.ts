import { watch, type FSWatcher } from 'node:fs';
import { join } from 'node:path';
import type { LoadedFolder } from './loaded-folder.ts';

/** One save can be several events. */
const SETTLE_MS = 50;

/**
 * Calls `onChange` when a file of the game is saved, and gives a function that stops watching.
 * It watches folders, because Tiled saves by renaming another file over the one that was there.
 */
export function watchGame({ folders, paths }: LoadedFolder, onChange: () => void): () => void {
  const known = new Set([...paths, ...folders].map((path) => path.toLowerCase()));
  const watchers: FSWatcher[] = [];
  let timer: NodeJS.Timeout | undefined;
  for (const folder of folders) {
    const notice = (_kind: string, name: string | null): void => {
      // A new map may belong to a world by its name, and a new folder may hold scripts.
      const matters =
        name === null ||
        /^game\.json$|^[^.]+$|\.(world|tiled-project|event|tmx|tmj)$/i.test(name) ||
        known.has(join(folder, name).toLowerCase());
      if (!matters) return;
      clearTimeout(timer);
      timer = setTimeout(onChange, SETTLE_MS);
    };
    try {
      watchers.push(watch(folder, { persistent: false }, notice).on('error', () => undefined));
    } catch {
      // The folder of a missing file may be missing too, and the loader has already said so.
    }
  }
  return () => {
    for (const watcher of watchers) watcher.close();
  };
}
