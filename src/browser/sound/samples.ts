// Plays audio files and ZzFX effects. Each one's buffer is created when it is first played.

import type { ZZFX } from 'zzfx';
import type { Sound } from '../../content/built-in/sounds.ts';
import type { Playback } from './playback.ts';

export type SampledSound = Exclude<Sound, { score: unknown }>;
export type PlaySample = (sound: SampledSound, loopFrom: number | undefined, output: AudioNode) => Playback;

/**
 * ZzFX is imported late because it creates an AudioContext on import, which a browser allows only after a
 * user gesture.
 */
async function loadZzfx(): Promise<typeof ZZFX | undefined> {
  try {
    const { ZZFX: zzfx } = await import('zzfx');
    void zzfx.audioContext.close();
    return zzfx;
  } catch (thrown) {
    console.warn('There are no sound effects:', thrown);
    return undefined;
  }
}

export function createSamples(context: AudioContext): PlaySample {
  const loading = loadZzfx();
  const buffers = new WeakMap<SampledSound, Promise<AudioBuffer | void>>();

  const createBuffer = async (sound: SampledSound): Promise<AudioBuffer | void> => {
    if ('bytes' in sound) {
      const warning = `"${sound.path}" is damaged, or of a kind that this browser cannot play. Save it again as an mp3.`;
      return context.decodeAudioData(new Uint8Array(sound.bytes).buffer).catch(() => console.warn(warning));
    }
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

  return (sound, loopFrom, output) => {
    if (!buffers.has(sound)) buffers.set(sound, createBuffer(sound));
    const source = new AudioBufferSourceNode(context, {
      loop: loopFrom !== undefined,
      loopStart: loopFrom ?? 0,
    });
    let isStopped = false;
    source.connect(output);
    void buffers.get(sound)!.then((buffer) => {
      if (!buffer || isStopped) return;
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
