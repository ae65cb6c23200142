// Plays tunes in chunks as the worker synthesises them. Only the next two seconds of each tune are kept in memory.

import type { Score } from '../../audio/score.ts';
import { onDestroy, type Page } from '../page/page.ts';
import type { Playback } from './playback.ts';
import type { SynthRequest, SynthResponse } from './worker.ts';
// oxlint-disable-next-line import/default -- Vite makes this module.
import workerPath from './worker.ts?worker&url';

const CHUNK_SECONDS = 0.25;
/** This many chunks are enough to keep playing while the page is busy with a new map. */
const CHUNKS_AHEAD = 8;
/** Playback is scheduled this far ahead, because a chunk scheduled in the past would overlap the next one. */
const LEAD_SECONDS = 0.06;
const FADE_IN_SAMPLES = 1000;

export type StreamTune = (score: Score, loopFrom: number | undefined, output: AudioNode) => Playback;

/** Fades a chunk in. After a pause, a tune resumes in the middle of a note, which would otherwise click. */
function fadeIn(samples: Float32Array): void {
  for (let n = 0; n < FADE_IN_SAMPLES; n++) samples[n]! *= n / FADE_IN_SAMPLES;
}

function startWorker(page: Page): Worker {
  const { href, origin } = new URL(workerPath, import.meta.url);
  // A worker's script must have the document's origin, but it may import one that does not.
  const importer =
    origin === location.origin
      ? undefined
      : URL.createObjectURL(new Blob([`import ${JSON.stringify(href)};`], { type: 'text/javascript' }));
  const worker = new Worker(importer ?? href, { type: 'module' });
  onDestroy(page, () => {
    worker.terminate();
    if (importer) URL.revokeObjectURL(importer);
  });
  return worker;
}

/** Starts the worker, which needs no user gesture. */
export function createTuneStreams(page: Page): StreamTune {
  const worker = startWorker(page);
  const handlers = new Map<number, (response: SynthResponse) => void>();
  const send = (request: SynthRequest): void => worker.postMessage(request);
  let lastId = 0;
  worker.addEventListener('message', ({ data }: MessageEvent<SynthResponse>) =>
    handlers.get(data.id)?.(data),
  );
  worker.addEventListener('error', () => console.warn('There is no music: the synthesiser did not start.'));

  return (score, firstLoopFrom, output) => {
    const { context } = output;
    const rate = context.sampleRate;
    const [id, count] = [++lastId, Math.round(CHUNK_SECONDS * rate)];
    const queued = new Set<AudioBufferSourceNode>();
    let loopFrom = firstLoopFrom;
    let [nextStartSample, isPaused, isRequestPending] = [0, false, false];
    let resolveEnded: () => void;
    const ended = new Promise<void>((resolve) => (resolveEnded = resolve));

    // Chunks are requested one at a time, so that a jingle never waits behind much music.
    const requestChunk = (): void => {
      if (isRequestPending || isPaused || !handlers.has(id) || queued.size >= CHUNKS_AHEAD) return;
      isRequestPending = true;
      send({ id, type: 'more', count, loopFrom });
    };
    const resolveIfEnded = (): void => {
      if (queued.size === 0 && !handlers.has(id)) resolveEnded();
    };
    const end = (): void => {
      if (handlers.delete(id)) send({ id, type: 'end' });
      resolveIfEnded();
    };
    handlers.set(id, ({ channels, isLast }) => {
      // The queue is empty, at the start or after a pause, so the schedule restarts just ahead of the present.
      if (nextStartSample <= context.currentTime * rate) {
        if (nextStartSample > 0) for (const samples of channels) fadeIn(samples);
        nextStartSample = Math.ceil((context.currentTime + LEAD_SECONDS) * rate);
      }
      const buffer = context.createBuffer(channels.length, count, rate);
      for (const [n, samples] of channels.entries()) buffer.copyToChannel(samples, n);
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(output);
      source.start(nextStartSample / rate);
      nextStartSample += count;
      queued.add(source);
      source.addEventListener('ended', () => {
        queued.delete(source);
        source.disconnect();
        resolveIfEnded();
        requestChunk();
      });
      isRequestPending = false;
      if (isLast) end();
      requestChunk();
    });
    send({ id, type: 'begin', score, rate });
    requestChunk();

    return {
      setPaused(paused) {
        isPaused = paused;
        requestChunk();
      },
      setLoopStart: (seconds) => (loopFrom = seconds),
      stop(atSeconds) {
        end();
        for (const source of queued) source.stop(atSeconds);
      },
      ended,
    };
  };
}
