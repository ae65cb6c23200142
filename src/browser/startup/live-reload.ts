// Listens to the development server, and applies each saved edit to the page.

import { CHANGES_URL, type Manifest } from '../../content/manifest.ts';
import { failureText } from '../failure-text.ts';
import { onDestroy, type Page } from '../page/page.ts';
import { hideProblem, showProblem } from '../problem-bar.ts';
import { parseManifest } from '../loading/download.ts';

/** Calls `show` with each new manifest, one at a time. A manifest that is superseded while it waits is skipped. */
export function followChanges(
  page: Page,
  initialManifest: string,
  show: (manifest: Manifest) => Promise<void>,
): void {
  const { live } = parseManifest(initialManifest);
  if (live === undefined) return;
  let [shown, newest] = [initialManifest, initialManifest];
  let queue = Promise.resolve();
  const changes = new EventSource(new URL(CHANGES_URL, page.url));
  onDestroy(page, () => changes.close());
  // The browser keeps trying to connect, and a message that was closed must not come back with each attempt.
  let isStopped = false;
  changes.addEventListener('error', () => {
    if (!isStopped) showProblem(page, 'stopped', { heading: failureText(page, 'serverStopped') });
    isStopped = true;
  });
  changes.addEventListener('message', ({ data }: MessageEvent<string>) => {
    isStopped = false;
    hideProblem(page, 'stopped');
    newest = data;
    queue = queue.then(async () => {
      if (newest === shown) return;
      const manifest = parseManifest((shown = newest));
      // A different `live` value means that another server has taken the port, with a different game or options.
      if (manifest.live === live) await show(manifest);
      else page.reload();
    });
  });
}
