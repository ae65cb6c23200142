// Starts the game's service worker, and talks to it.

import { WORKER_FILE } from '../version.ts';

/** A worker that is stopped while it handles a message never answers. */
const ANSWER_MS = 10_000;

/** Returns undefined where the game cannot have a service worker. Throws if the worker's download fails. */
export async function registerWorker(folder: string): Promise<ServiceWorkerRegistration | undefined> {
  const script = folder + WORKER_FILE;
  let existing: ServiceWorkerRegistration | undefined;
  try {
    // This throws over plain http, in a sandboxed frame, and if the player blocks the site's storage.
    existing = await navigator.serviceWorker.getRegistration(folder);
  } catch {
    return undefined;
  }
  // A folder has one worker, and registering the game's would replace the site's own.
  if (existing?.scope === folder && existing.active)
    return existing.active.scriptURL === script ? existing : undefined;
  const registration = await navigator.serviceWorker.register(script);
  // `navigator.serviceWorker.ready` may give the worker of a game in an outer folder.
  const worker = registration.installing ?? registration.waiting;
  while (worker && worker.state !== 'activated') {
    if (worker.state === 'redundant') throw new Error(`${script} did not start`);
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
  }
  return registration;
}

/** Tells the worker which version this page runs. It then removes the files that no open page needs. */
export function reportVersion({ active }: ServiceWorkerRegistration, version: string): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise<void>((resolve) => {
    setTimeout(resolve, ANSWER_MS);
    port1.addEventListener('message', () => resolve());
    port1.start();
    active?.postMessage(version, [port2]);
  }).finally(() => port1.close());
}
