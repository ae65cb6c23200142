// One cycle of each wave, built from its harmonics so that none is too high for the sample rate to hold.

import type { Instrument } from '../score.ts';

const SIZE = 1024;
const MAX_HARMONICS = 128;
/** A harmonic weaker than this is not heard beside the others. */
const FAINTEST = 0.001;
/** The share of the sample rate that a partial may reach, with room for vibrato and detuning. */
export const HIGHEST_PARTIAL = 0.4;

/** A cycle ends with its first sample again, for `sampleAt`. */
export const SINE = Float32Array.from({ length: SIZE + 1 }, (_, n) => Math.sin((2 * Math.PI * n) / SIZE));

/** `phase` is in cycles, and not negative. */
export function sampleAt(cycle: Float32Array, phase: number): number {
  const place = phase * SIZE;
  const whole = place | 0;
  const n = whole & (SIZE - 1);
  return cycle[n]! + (cycle[n + 1]! - cycle[n]!) * (place - whole);
}

function strengthOf({ wave, duty }: Instrument, harmonic: number): number {
  if (wave === 'saw') return 1 / harmonic;
  if (wave === 'pulse') return Math.sin(Math.PI * harmonic * duty) / harmonic;
  if (wave === 'triangle') return Math.sin((Math.PI * harmonic) / 2) / harmonic ** 2;
  return Number(harmonic === 1);
}

/** Every cycle has the power of a sine, so that one wave can take another's place in a mix. */
export function cycleOf(instrument: Instrument, hertz: number, cutoff: number, rate: number): Float32Array {
  const count = Math.min(MAX_HARMONICS, Math.max(1, Math.floor((HIGHEST_PARTIAL * rate) / hertz)));
  const strengths = Array.from(
    { length: count },
    (_, n) => strengthOf(instrument, n + 1) / Math.hypot(1, (((n + 1) * hertz) / cutoff) ** 2),
  );
  const power = Math.hypot(...strengths);
  const cycle = new Float32Array(SIZE + 1);
  for (let harmonic = 1; harmonic <= count; harmonic++) {
    const share = strengths[harmonic - 1]! / power;
    if (Math.abs(share) < FAINTEST) continue;
    for (let n = 0; n <= SIZE; n++) cycle[n]! += share * SINE[(n * harmonic) & (SIZE - 1)]!;
  }
  return cycle;
}

/** Noise through a band-pass filter, a sample at a time, and the same for the same seed. `width` is 1/Q. */
export function createHiss(hertz: number, width: number, rate: number, seed: number): () => number {
  const slope = Math.tan(Math.PI * Math.min(HIGHEST_PARTIAL, hertz / rate));
  const damping = 1 / (1 + slope * (slope + width));
  // A narrow or low band lets less of the noise through.
  const scale = Math.sqrt(width / (slope * damping));
  const state = { random: Math.imul(seed + 1, 0x9e3779b1) | 1, band: 0, low: 0 };
  return () => {
    state.random = (Math.imul(state.random, 1_664_525) + 1_013_904_223) | 0;
    const band = damping * (state.band + slope * (state.random / 2 ** 31 - state.low));
    state.band = 2 * band - state.band;
    state.low += 2 * slope * band;
    return band * scale;
  };
}
