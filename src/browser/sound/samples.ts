// Plays audio files and ZzFX effects. Each one's samples are loaded when it is played.

import type { Sound } from '../../content/built-in/sounds.ts';
import type { SoundFile } from '../../content/sounds.ts';
import { createBufferCache, type BufferLease } from './buffer-cache.ts';
import { createDecoder, type NoSamples } from './decoder.ts';
import { STALLED_MS, type SoundDownloads } from './downloads.ts';
import { createFirstPart, type FirstPart } from './first-part.ts';
import type { Playback } from './playback.ts';
import { sourceOf } from './source.ts';
import { createZzfxEffects } from './zzfx-effects.ts';

export type SampledSound = Exclude<Sound, { score: unknown }>;
export type PlaySample = (sound: SampledSound, loopFrom: number | undefined, output: AudioNode) => Playback;

/** An effect that is still downloading is dropped once it would have been over for this long. */
const MAX_LATE_SECONDS = 1;
/** An effect that could not be loaded is tried again when it is next played, but not sooner than this. */
const EFFECT_RETRY_MS = 10_000;
/** Music that could not be downloaded is tried again after this long. The wait doubles up to the maximum. */
const FIRST_MUSIC_RETRY_MS = 1000;
const MAX_MUSIC_RETRY_MS = 30_000;

const SILENCE: Playback = {
  setPaused: () => undefined,
  setLoopStart: () => undefined,
  stop: () => undefined,
  ended: Promise.resolve(),
};

/** `signal` is aborted when the game is destroyed. */
export function createSamples(
  context: AudioContext,
  downloads: SoundDownloads,
  signal: AbortSignal,
): PlaySample {
  const buildEffect = createZzfxEffects(context);
  const decode = createDecoder(context, downloads);
  const leaseBuffer = createBufferCache();
  const retryTimesMs = new WeakMap<SampledSound, number>();

  return (sound, loopFrom, output) => {
    const isMusic = loopFrom !== undefined;
    if (!isMusic && performance.now() < (retryTimesMs.get(sound) ?? 0)) return SILENCE;
    const deadline = isMusic ? Infinity : context.currentTime + MAX_LATE_SECONDS;
    const source = new AudioBufferSourceNode(context, { loop: isMusic, loopStart: loopFrom ?? 0 });
    let lease: BufferLease | undefined;
    let firstPart: FirstPart | undefined;
    let firstPartLease: BufferLease | undefined;
    let [isPaused, isStopped] = [false, false];
    let retryTimer: ReturnType<typeof setTimeout> | undefined;
    let resolveEnded: () => void;
    const ended = new Promise<void>((resolve) => (resolveEnded = resolve));

    const freeFirstPart = (): void => {
      firstPart?.disconnect();
      firstPartLease?.release();
      firstPart = firstPartLease = undefined;
    };
    const stopLoading = (): void => {
      isStopped = true;
      clearTimeout(retryTimer);
      lease?.release();
      lease = undefined;
    };
    const end = (): void => {
      signal.removeEventListener('abort', end);
      freeFirstPart();
      source.disconnect();
      // A browser may hold on to a node for longer than the page does.
      source.buffer = null;
      stopLoading();
      resolveEnded();
    };
    const start = (buffer: AudioBuffer): void => {
      if (context.currentTime > deadline + buffer.duration) return end();
      source.buffer = buffer;
      source.loopEnd = sound.loopTo ?? buffer.duration;
      source.connect(output);
      if (firstPart) return void firstPart.changeOver(source).then(freeFirstPart);
      freeFirstPart();
      source.start();
    };
    const fail = (reason: NoSamples, retryMs: number): void => {
      if (!isMusic) retryTimesMs.set(sound, performance.now() + EFFECT_RETRY_MS);
      if (!isMusic || reason !== 'unreachable') return end();
      retryTimer = setTimeout(() => load(Math.min(2 * retryMs, MAX_MUSIC_RETRY_MS)), retryMs);
    };
    const load = (retryMs: number): void => {
      lease?.release();
      lease = leaseBuffer(sourceOf(sound), (isWanted) =>
        'bytes' in sound ? decode(sound, { isMusic, isWanted }) : buildEffect(sound.zzfx),
      );
      void lease.loading.then((result) => {
        if (lease === undefined || context.state === 'closed') return;
        if (typeof result === 'string') fail(result, retryMs);
        else start(result);
      });
    };
    const loadOnce = (): void => {
      if (lease || isStopped) return;
      clearTimeout(retryTimer);
      load(FIRST_MUSIC_RETRY_MS);
    };
    const loadFirstPart = (file: SoundFile): void => {
      retryTimer = setTimeout(loadOnce, STALLED_MS);
      firstPartLease = leaseBuffer(file.bytes, (isWanted) =>
        decode(file, { isMusic, isFirstPart: true, isWanted }),
      );
      void firstPartLease.loading.then((buffer) => {
        if (firstPartLease === undefined || context.state === 'closed') return;
        if (typeof buffer === 'string') return loadOnce();
        if (lease === undefined) clearTimeout(retryTimer);
        firstPart = createFirstPart({ buffer, loopTo: sound.loopTo, output, onHalfPlayed: loadOnce });
        firstPart.setPaused(isPaused);
        void downloads.firstPrepare.then(loadOnce);
      });
    };
    source.addEventListener('ended', end);
    signal.addEventListener('abort', end);
    const firstPartFile = isMusic ? downloads.firstPartOf(sound) : undefined;
    if (firstPartFile) loadFirstPart(firstPartFile);
    else loadOnce();

    return {
      setPaused(paused) {
        isPaused = paused;
        source.playbackRate.value = paused ? 0 : 1;
        firstPart?.setPaused(paused);
      },
      setLoopStart: (seconds) => (source.loopStart = seconds),
      stop(atSeconds) {
        if (source.buffer) source.stop(atSeconds);
        else stopLoading();
        // A suspended context's clock stands still, so its sounds would never reach their end.
        if (context.state !== 'running') end();
        else if (firstPart && !source.buffer) void firstPart.stop(atSeconds).then(end);
        else if (!source.buffer) end();
      },
      ended,
    };
  };
}
