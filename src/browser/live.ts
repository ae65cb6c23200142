import { CHANGES_URL, type Manifest } from '../content/manifest.ts';
import { parseManifest } from './fetch-game.ts';

/** Calls `show` with each new manifest, one at a time, skipping any that is out of date before its turn. */
export function followChanges(first: string, show: (manifest: Manifest) => Promise<void>): void {
  const { live } = parseManifest(first);
  if (live === undefined) return;
  let [shown, newest] = [first, first];
  let busy = Promise.resolve();
  new EventSource(CHANGES_URL).addEventListener('message', ({ data }: MessageEvent<string>) => {
    newest = data;
    busy = busy.then(async () => {
      if (newest === shown) return;
      const manifest = parseManifest((shown = newest));
      // Another server has taken the port, with another game or other options.
      if (manifest.live === live) await show(manifest);
      else location.reload();
    });
  });
}
