// The page's entry. It is small and loads the rest itself, so that any failure still ends in a message.

import { CHANGES_URL } from '../content/manifest.ts';
import { showFailure } from './page.ts';

function fail(reason: unknown): void {
  showFailure('The game has stopped', [
    reason instanceof Error ? reason.message : String(reason),
    'Check that the server is still running, and reload the page.',
  ]);
}

// The browser's extensions raise errors here too, and those are no reason to stop.
window.addEventListener('error', (event) => event.filename.startsWith(location.origin) && fail(event.error));
new EventSource(CHANGES_URL).addEventListener('message', () => location.reload());
import('./start.ts').then(({ start }) => start()).catch(fail);
