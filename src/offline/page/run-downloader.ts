// Makes one attempt to store the game, in a Web Worker.

import { WrongFileError } from '../download.ts';
import type { DownloaderMessage, Outcome } from '../downloader/messages.ts';
import { downloaderName } from '../version.ts';

/** Throws if the download should be tried again. */
export function runDownloader(folder: string, removeUnused: () => Promise<void>): Promise<Outcome> {
  const downloader = new Worker(downloaderName(import.meta.url));
  return new Promise<Outcome>((resolve, reject) => {
    downloader.addEventListener('error', (event) => {
      // Otherwise the page would take it for an error in the game.
      event.preventDefault();
      reject(new Error('the downloader did not start'));
    });
    downloader.addEventListener('message', ({ data }: MessageEvent<DownloaderMessage>) => {
      if (data.type === 'removeUnused') removeUnused().then(() => downloader.postMessage('removed'), reject);
      else if (data.type === 'done') resolve(data.outcome);
      else reject(new (data.isWrongFile ? WrongFileError : Error)(data.reason));
    });
    downloader.postMessage(folder);
  }).finally(() => downloader.terminate());
}
