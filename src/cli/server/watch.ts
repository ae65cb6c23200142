// Watches a game's files for live reload.

import { watch, type FSWatcher } from 'node:fs';
import { join } from 'node:path';
import type { LoadedFolder } from './loaded-folder.ts';

/** Saving one file can cause several events. */
const DEBOUNCE_MS = 50;

/**
 * Calls `onChange` when one of the game's files is saved, and returns a function that stops watching. It
 * watches folders, because Tiled saves by renaming a new file over the old one.
 */
export function watchGame({ folders, paths }: LoadedFolder, onChange: () => void): () => void {
  const known = new Set([...paths, ...folders].map((path) => path.toLowerCase()));
  const watchers: FSWatcher[] = [];
  let timer: NodeJS.Timeout | undefined;
  for (const folder of folders) {
    const onEvent = (_kind: string, name: string | null): void => {
      // New files matter too: a new map may match a world's name pattern, a new folder may hold scripts,
      // and a new module may be one that a plugin imports.
      const isRelevant =
        name === null ||
        /^game\.json$|^[^.]+$|\.(world|tiled-project|event|tmx|tmj|[cm]?[jt]s)$/i.test(name) ||
        known.has(join(folder, name).toLowerCase());
      if (!isRelevant) return;
      clearTimeout(timer);
      timer = setTimeout(onChange, DEBOUNCE_MS);
    };
    try {
      watchers.push(watch(folder, { persistent: false }, onEvent).on('error', () => undefined));
    } catch {
      // The folder of a missing file may be missing too. The loader has already reported that.
    }
  }
  return () => {
    for (const watcher of watchers) watcher.close();
  };
}
