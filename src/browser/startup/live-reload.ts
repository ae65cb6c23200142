import { CHANGES_URL, type Manifest } from '../../content/manifest.ts';
import { element, keep } from '../page.ts';
import { parseManifest } from './fetch-game.ts';

function showStopped(isStopped: boolean): void {
  const text = isStopped ? 'The server has stopped, so what you save does not show here.' : '';
  keep('stopped', text, () => [element('strong', text)]);
}

/** Calls `show` with each new manifest, one at a time, skipping any that is out of date before its turn. */
export function followChanges(first: string, show: (manifest: Manifest) => Promise<void>): void {
  const { live } = parseManifest(first);
  if (live === undefined) return;
  let [shown, newest] = [first, first];
  let busy = Promise.resolve();
  const changes = new EventSource(CHANGES_URL);
  changes.addEventListener('error', () => showStopped(true));
  changes.addEventListener('message', ({ data }: MessageEvent<string>) => {
    showStopped(false);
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
