// Plays audio files and ZzFX effects. Each one's buffer is created when it is first played.

import type { ZZFX } from 'zzfx';
import type { Sound } from '../../content/built-in/sounds.ts';
import type { Playback } from './playback.ts';
import { decodeSound } from './sound-files.ts';

export type SampledSound = Exclude<Sound, { score: unknown }>;
export type PlaySample = (sound: SampledSound, loopFrom: number | undefined, output: AudioNode) => Playback;

/** An effect that is still downloading is dropped once it would have been over for this long. */
const MAX_LATE_SECONDS = 1;
/** A sound that could not be loaded is tried again when it is next played, but not sooner than this. */
const RETRY_MS = 10_000;

/**
 * ZzFX is imported late because it creates an AudioContext on import, which a browser allows only after a
 * user gesture.
 */
async function loadZzfx(): Promise<typeof ZZFX | undefined> {
  try {
    const { ZZFX: zzfx } = await import('zzfx');
    // Another game in the page may have closed it.
    zzfx.audioContext.close().catch(() => undefined);
    return zzfx;
  } catch (thrown) {
    console.warn('There are no sound effects:', thrown);
    return undefined;
  }
}

export function createSamples(context: AudioContext): PlaySample {
  const loading = loadZzfx();
  const buffers = new WeakMap<SampledSound, Promise<AudioBuffer | undefined>>();
  const retryTimesMs = new WeakMap<SampledSound, number>();

  const createBuffer = async (sound: SampledSound): Promise<AudioBuffer | undefined> => {
    if ('bytes' in sound) return decodeSound(context, sound);
    const zzfx = await loading;
    if (zzfx === undefined) return undefined;
    // A single NaN sample would silence the limiter, and with it every later sound.
    const samples = zzfx
      .buildSamples(...sound.zzfx.map((value) => value ?? undefined))
      .map((sample) => Math.max(-1, Math.min(1, sample || 0)));
    const buffer = context.createBuffer(1, Math.max(1, samples.length), zzfx.sampleRate);
    buffer.getChannelData(0).set(samples);
    return buffer;
  };

  const loadBuffer = async (sound: SampledSound): Promise<AudioBuffer | undefined> => {
    retryTimesMs.delete(sound);
    const buffer = await createBuffer(sound);
    if (buffer === undefined) retryTimesMs.set(sound, performance.now() + RETRY_MS);
    return buffer;
  };

  return (sound, loopFrom, output) => {
    const isRetryDue = performance.now() >= (retryTimesMs.get(sound) ?? Infinity);
    if (!buffers.has(sound) || isRetryDue) buffers.set(sound, loadBuffer(sound));
    const deadline = loopFrom === undefined ? context.currentTime + MAX_LATE_SECONDS : Infinity;
    const source = new AudioBufferSourceNode(context, {
      loop: loopFrom !== undefined,
      loopStart: loopFrom ?? 0,
    });
    let isStopped = false;
    source.connect(output);
    void buffers.get(sound)!.then((buffer) => {
      if (
        !buffer ||
        isStopped ||
        context.state === 'closed' ||
        context.currentTime > deadline + buffer.duration
      )
        return;
      source.buffer = buffer;
      source.loopEnd = sound.loopTo ?? buffer.duration;
      source.start();
    });
    return {
      setPaused: (isPaused) => (source.playbackRate.value = isPaused ? 0 : 1),
      setLoopStart: (seconds) => (source.loopStart = seconds),
      stop(atSeconds) {
        isStopped = true;
        if (source.buffer) source.stop(atSeconds);
      },
    };
  };
}
