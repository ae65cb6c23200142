// Wavetables and noise. A wavetable is one cycle of a wave, summed from only those harmonics that do not
// alias.

import type { Instrument } from '../score.ts';

const TABLE_SIZE = 1024;
const MAX_HARMONICS = 128;
/** A harmonic weaker than this is inaudible beside the others, and is skipped. */
const MIN_AMPLITUDE = 0.001;
/**
 * The highest frequency allowed, as a fraction of the sample rate. It leaves room for vibrato and detuning.
 */
export const MAX_FREQUENCY_FRACTION = 0.4;

/**
 * Every wavetable ends with a copy of its first sample, so that `sampleAt` can interpolate without wrapping.
 */
export const SINE = Float32Array.from({ length: TABLE_SIZE + 1 }, (_, i) =>
  Math.sin((2 * Math.PI * i) / TABLE_SIZE),
);

/** Reads a wavetable with linear interpolation. `phase` is in cycles, and must not be negative. */
export function sampleAt(table: Float32Array, phase: number): number {
  const position = phase * TABLE_SIZE;
  const index = position | 0;
  const wrapped = index & (TABLE_SIZE - 1);
  return table[wrapped]! + (table[wrapped + 1]! - table[wrapped]!) * (position - index);
}

function harmonicAmplitude({ wave, duty }: Instrument, harmonic: number): number {
  if (wave === 'saw') return 1 / harmonic;
  if (wave === 'pulse') return Math.sin(Math.PI * harmonic * duty) / harmonic;
  if (wave === 'triangle') return Math.sin((Math.PI * harmonic) / 2) / harmonic ** 2;
  return Number(harmonic === 1);
}

/**
 * Builds a wavetable with the same power as a sine, so that changing the wave does not change the loudness.
 */
export function buildWavetable(
  instrument: Instrument,
  hertz: number,
  cutoff: number,
  sampleRate: number,
): Float32Array {
  const harmonicCount = Math.min(
    MAX_HARMONICS,
    Math.max(1, Math.floor((MAX_FREQUENCY_FRACTION * sampleRate) / hertz)),
  );
  // The divisor is a second-order low-pass filter at `cutoff`.
  const amplitudes = Array.from(
    { length: harmonicCount },
    (_, i) => harmonicAmplitude(instrument, i + 1) / Math.hypot(1, (((i + 1) * hertz) / cutoff) ** 2),
  );
  const power = Math.hypot(...amplitudes);
  const table = new Float32Array(TABLE_SIZE + 1);
  for (let harmonic = 1; harmonic <= harmonicCount; harmonic++) {
    const amplitude = amplitudes[harmonic - 1]! / power;
    if (Math.abs(amplitude) < MIN_AMPLITUDE) continue;
    for (let i = 0; i <= TABLE_SIZE; i++) table[i]! += amplitude * SINE[(i * harmonic) & (TABLE_SIZE - 1)]!;
  }
  return table;
}

/**
 * Returns a generator of band-pass filtered noise. The same seed produces the same samples. `width` is the
 * bandwidth as a fraction of `hertz`.
 */
export function createNoise(hertz: number, width: number, sampleRate: number, seed: number): () => number {
  // This is a state-variable filter. `band` and `low` are the states of its two integrators.
  const slope = Math.tan(Math.PI * Math.min(MAX_FREQUENCY_FRACTION, hertz / sampleRate));
  const damping = 1 / (1 + slope * (slope + width));
  // A narrow or low band lets less of the noise through.
  const scale = Math.sqrt(width / (slope * damping));
  const state = { random: Math.imul(seed + 1, 0x9e3779b1) | 1, band: 0, low: 0 };
  return () => {
    // A linear congruential generator supplies the white noise.
    state.random = (Math.imul(state.random, 1_664_525) + 1_013_904_223) | 0;
    const band = damping * (state.band + slope * (state.random / 2 ** 31 - state.low));
    state.band = 2 * band - state.band;
    state.low += 2 * slope * band;
    return band * scale;
  };
}
