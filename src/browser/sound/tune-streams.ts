// Plays tunes as the worker makes them. Only the next two seconds of each are ever in memory.

import type { Score } from '../../audio/score.ts';
import type { Playback } from './playback.ts';
import type { Delivery, Order } from './worker.ts';

const STRETCH_SECONDS = 0.25;
/** Enough to play on while the page is busy with a new map. */
const STRETCHES_AHEAD = 8;
/** A stretch that was given a time already past would overlap the next. */
const LEAD_SECONDS = 0.06;
const EASE_SAMPLES = 1000;

export type StreamTune = (score: Score, loopFrom: number | undefined, output: AudioNode) => Playback;

/** After a pause, a tune goes on from the middle of a note, which would click. */
function easeIn(samples: Float32Array): void {
  for (let n = 0; n < EASE_SAMPLES; n++) samples[n]! *= n / EASE_SAMPLES;
}

/** Starts the worker, which needs no leave from the player. */
export function createTuneStreams(): StreamTune {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const takers = new Map<number, (delivery: Delivery) => void>();
  const order = (what: Order): void => worker.postMessage(what);
  let lastId = 0;
  worker.addEventListener('message', ({ data }: MessageEvent<Delivery>) => takers.get(data.id)?.(data));
  worker.addEventListener('error', () => console.warn('There is no music: the synthesiser did not start.'));

  return (score, firstLoopFrom, output) => {
    const { context } = output;
    const rate = context.sampleRate;
    const [id, count] = [++lastId, Math.round(STRETCH_SECONDS * rate)];
    const queued = new Set<AudioBufferSourceNode>();
    let loopFrom = firstLoopFrom;
    let [nextSample, isHeld, isAsking] = [0, false, false];

    // One at a time, so that a jingle never waits behind much of the music.
    const ask = (): void => {
      if (isAsking || isHeld || !takers.has(id) || queued.size >= STRETCHES_AHEAD) return;
      isAsking = true;
      order({ id, type: 'more', count, loopFrom });
    };
    const end = (): void => {
      if (takers.delete(id)) order({ id, type: 'end' });
    };
    takers.set(id, ({ channels, isLast }) => {
      if (nextSample <= context.currentTime * rate) {
        if (nextSample > 0) for (const samples of channels) easeIn(samples);
        nextSample = Math.ceil((context.currentTime + LEAD_SECONDS) * rate);
      }
      const buffer = context.createBuffer(channels.length, count, rate);
      for (const [n, samples] of channels.entries()) buffer.copyToChannel(samples, n);
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(output);
      source.start(nextSample / rate);
      nextSample += count;
      queued.add(source);
      source.addEventListener('ended', () => {
        queued.delete(source);
        source.disconnect();
        ask();
      });
      isAsking = false;
      if (isLast) end();
      ask();
    });
    order({ id, type: 'begin', score, rate });
    ask();

    return {
      hold(held) {
        isHeld = held;
        ask();
      },
      loopFrom: (seconds) => (loopFrom = seconds),
      stop(atSeconds) {
        end();
        for (const source of queued) source.stop(atSeconds);
      },
    };
  };
}
