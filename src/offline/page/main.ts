// The entry point of the script that a game built with `--offline` imports once it is being played.

import { WrongFileError } from '../download.ts';
import type { Outcome } from '../downloader/messages.ts';
import { isGamePage } from '../version.ts';
import { registerWorker, reportVersion } from './register.ts';
import { runDownloader } from './run-downloader.ts';

const FIRST_RETRY_MS = 1000;
const MAX_RETRY_MS = 60_000;
/** A wrong file may be large, and may stay wrong, so it is asked for less often. */
const MAX_WRONG_FILE_RETRY_MS = 30 * 60_000;

/** Waits for `delayMs`, or until the network comes back. */
function waitToRetry(delayMs: number): Promise<void> {
  const waiting = new AbortController();
  return new Promise<void>((resolve) => {
    setTimeout(resolve, delayMs);
    window.addEventListener('online', () => resolve(), { signal: waiting.signal });
  }).finally(() => waiting.abort());
}

/** Stores the whole game, however many tries that takes. Returns undefined where it cannot be stored. */
export async function keepOffline(
  folder: string,
  version: string,
  signal: AbortSignal,
): Promise<Outcome | undefined> {
  if (!isGamePage(folder, location.href) || !('locks' in navigator)) return undefined;
  for (let failures = 0; !signal.aborted; failures++) {
    try {
      const registration = await registerWorker(folder);
      if (registration === undefined) return undefined;
      const removeUnused = (): Promise<void> => reportVersion(registration, version);
      await removeUnused();
      return await runDownloader(folder, removeUnused);
    } catch (thrown) {
      if (failures === 0 && navigator.onLine)
        console.warn(`The download for offline play will be tried again: ${String(thrown)}`);
      const maxMs = thrown instanceof WrongFileError ? MAX_WRONG_FILE_RETRY_MS : MAX_RETRY_MS;
      await waitToRetry(Math.min(maxMs, FIRST_RETRY_MS * 2 ** failures));
    }
  }
  return undefined;
}
