// Synthesises the samples of ZzFX effects.

import type { ZZFX } from 'zzfx';

export type BuildEffect = (parameters: readonly (number | null)[]) => Promise<AudioBuffer | 'unplayable'>;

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

export function createZzfxEffects(context: AudioContext): BuildEffect {
  const loading = loadZzfx();
  return async (parameters) => {
    const zzfx = await loading;
    if (zzfx === undefined) return 'unplayable';
    // A single NaN sample would silence the limiter, and with it every later sound.
    const samples = zzfx
      .buildSamples(...parameters.map((value) => value ?? undefined))
      .map((sample) => Math.max(-1, Math.min(1, sample || 0)));
    const buffer = context.createBuffer(1, Math.max(1, samples.length), zzfx.sampleRate);
    buffer.getChannelData(0).set(samples);
    return buffer;
  };
}
