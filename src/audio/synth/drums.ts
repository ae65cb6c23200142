// Each drum is a falling tone and a band of noise, which die away at their own rates.

import { DRUMS } from '../score.ts';
import { createHiss } from './waves.ts';

interface Drum {
  readonly tone?: readonly [strength: number, fromHertz: number, toHertz: number, fadeSeconds: number];
  readonly hiss: readonly [strength: number, hertz: number, width: number, fadeSeconds: number];
}

const KIT: Record<(typeof DRUMS)[keyof typeof DRUMS], Drum> = {
  kick: { tone: [2.2, 190, 54, 0.07], hiss: [0.35, 1400, 1, 0.006] },
  snare: { tone: [1, 290, 180, 0.035], hiss: [1, 2600, 1.2, 0.05] },
  hat: { hiss: [0.42, 7200, 0.5, 0.016] },
  openHat: { hiss: [0.34, 6600, 0.5, 0.08] },
  lowTom: { tone: [1.7, 170, 98, 0.1], hiss: [0.25, 700, 1, 0.02] },
  highTom: { tone: [1.5, 250, 147, 0.08], hiss: [0.25, 1000, 1, 0.02] },
  crash: { hiss: [0.48, 5200, 0.8, 0.36] },
};
/** After so many of its fade times, a drum is too quiet to hear. */
const FADES = 6;
const ATTACK_SECONDS = 0.001;
const FALL_SECONDS = 0.022;

export function drumSamples(pitch: number, rate: number): Float32Array {
  const { tone = [0, 0, 0, 0.001], hiss } = KIT[DRUMS[pitch as keyof typeof DRUMS]];
  const [toneStrength, fromHertz, toHertz, toneFade] = tone;
  const [hissStrength, hertz, width, hissFade] = hiss;
  const noise = createHiss(hertz, width, rate, pitch);
  const samples = new Float32Array(Math.ceil(FADES * Math.max(toneFade, hissFade) * rate));
  for (let n = 0; n < samples.length; n++) {
    const time = n / rate;
    let sample = hissStrength * noise() * Math.exp(-time / hissFade);
    if (toneStrength > 0) {
      const cycles =
        toHertz * time + (fromHertz - toHertz) * FALL_SECONDS * (1 - Math.exp(-time / FALL_SECONDS));
      sample += toneStrength * Math.sin(2 * Math.PI * cycles) * Math.exp(-time / toneFade);
    }
    samples[n] = sample * Math.min(1, time / ATTACK_SECONDS, FADES * (1 - n / samples.length));
  }
  return samples;
}
