// Synthesises drums. Each is a tone that falls in pitch plus a band of noise, and the two decay at separate
// rates.

import { DRUMS } from '../score.ts';
import { createNoise } from './waves.ts';

interface Drum {
  readonly tone?: readonly [strength: number, fromHertz: number, toHertz: number, fadeSeconds: number];
  /** `hertz` is the centre of the band, and `width` is its bandwidth as a fraction of that. */
  readonly noise: readonly [strength: number, hertz: number, width: number, fadeSeconds: number];
}

const KIT: Record<(typeof DRUMS)[keyof typeof DRUMS], Drum> = {
  kick: { tone: [2.2, 190, 54, 0.07], noise: [0.35, 1400, 1, 0.006] },
  snare: { tone: [1, 290, 180, 0.035], noise: [1, 2600, 1.2, 0.05] },
  hat: { noise: [0.42, 7200, 0.5, 0.016] },
  openHat: { noise: [0.34, 6600, 0.5, 0.08] },
  lowTom: { tone: [1.7, 170, 98, 0.1], noise: [0.25, 700, 1, 0.02] },
  highTom: { tone: [1.5, 250, 147, 0.08], noise: [0.25, 1000, 1, 0.02] },
  crash: { noise: [0.48, 5200, 0.8, 0.36] },
};
/** A drum ends after this many of its fade times, when it is too quiet to hear. */
const FADE_TIMES = 6;
const ATTACK_SECONDS = 0.001;
const PITCH_FALL_SECONDS = 0.022;

export function renderDrum(pitch: number, sampleRate: number): Float32Array {
  const { tone = [0, 0, 0, 0.001], noise } = KIT[DRUMS[pitch as keyof typeof DRUMS]];
  const [toneStrength, fromHertz, toHertz, toneFade] = tone;
  const [noiseStrength, hertz, width, noiseFade] = noise;
  const nextNoise = createNoise(hertz, width, sampleRate, pitch);
  const samples = new Float32Array(Math.ceil(FADE_TIMES * Math.max(toneFade, noiseFade) * sampleRate));
  for (let i = 0; i < samples.length; i++) {
    const time = i / sampleRate;
    let sample = noiseStrength * nextNoise() * Math.exp(-time / noiseFade);
    if (toneStrength > 0) {
      // This is the integral of a frequency that falls exponentially from `fromHertz` to `toHertz`.
      const cycles =
        toHertz * time +
        (fromHertz - toHertz) * PITCH_FALL_SECONDS * (1 - Math.exp(-time / PITCH_FALL_SECONDS));
      sample += toneStrength * Math.sin(2 * Math.PI * cycles) * Math.exp(-time / toneFade);
    }
    // The sound fades in and out at its ends, so that it does not click.
    samples[i] = sample * Math.min(1, time / ATTACK_SECONDS, FADE_TIMES * (1 - i / samples.length));
  }
  return samples;
}
