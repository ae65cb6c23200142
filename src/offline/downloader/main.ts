// The entry point of the Web Worker that stores the game. It lives as long as its page, where a service worker may be
// stopped at any time, and it neither delays the game's frames nor waits for them.

import { WrongFileError } from '../download.ts';
import { openStore } from '../store.ts';
import type { DownloaderMessage } from './messages.ts';
import { storeGame } from './store-game.ts';

const send = (message: DownloaderMessage): void => postMessage(message);

function nextMessage(): Promise<unknown> {
  return new Promise((resolve) => addEventListener('message', ({ data }) => resolve(data), { once: true }));
}

async function removeUnused(): Promise<void> {
  send({ type: 'removeUnused' });
  await nextMessage();
}

nextMessage()
  .then(async (folder) => {
    const store = openStore(String(folder));
    send({ type: 'done', outcome: await store.lock('download', () => storeGame(store, removeUnused)) });
  })
  .catch((thrown: unknown) =>
    send({
      type: 'failed',
      reason: thrown instanceof Error ? thrown.message : String(thrown),
      isWrongFile: thrown instanceof WrongFileError,
    }),
  );
