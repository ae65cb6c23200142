// Synthesises a single note, before its volume, pan and echo are applied.

import type { Instrument, Note } from '../score.ts';
import { renderDrum } from './drums.ts';
import { buildWavetable, createNoise, MAX_FREQUENCY_FRACTION, sampleAt, SINE } from './waves.ts';

/** The envelope and vibrato are computed once for each block of this many samples. */
export const BLOCK_SAMPLES = 128;
/** With a shorter attack or release, the edge of a note is heard as a click. */
const MIN_ATTACK_SECONDS = 0.003;
const MIN_RELEASE_SECONDS = 0.012;
const VIBRATO_HERTZ = 5.5;
/** Vibrato fades in only after a note has been held for a moment, as a singer's does. */
const VIBRATO_DELAY_SECONDS = 0.15;
const VIBRATO_FADE_IN_SECONDS = 0.25;
/** A note sounds duller as it fades. At silence, its cutoff is this fraction of the instrument's. */
const MIN_CUTOFF_FRACTION = 0.4;
const NOISE_BANDWIDTH = 0.18;
/** Added to the carrier's phase, so that no depth of modulation makes it negative. */
const SPARE_CYCLES = 2;
/** One semitone as a fraction of a frequency. This linear approximation is close enough for vibrato. */
const SEMITONE = Math.LN2 / 12;

const NOT_DETUNED = [{ offset: 0, phase: 0, gain: 1 }];
/** A weaker copy on each side keeps the pitch centred, and the two can never cancel the main note. */
const DETUNED = [
  { offset: 0, phase: 0, gain: 0.9 },
  { offset: 1, phase: 0.25, gain: 0.31 },
  { offset: -0.8, phase: 0.6, gain: 0.31 },
];

/** Writes the note's next `BLOCK_SAMPLES` samples, and returns whether it has more. */
export type Tone = (block: Float32Array) => boolean;

/**
 * Adds one block of a wave to `block`. `level` is the envelope, which changes by `slope` with each sample.
 */
type Oscillator = (
  block: Float32Array,
  cyclesPerSample: number,
  gain: number,
  level: number,
  slope: number,
) => void;

function envelopeAt({ instrument, heldSeconds }: Note, seconds: number): number {
  const { decay, sustain, release } = instrument;
  const attack = Math.max(MIN_ATTACK_SECONDS, instrument.attack);
  const time = Math.min(seconds, heldSeconds);
  const held =
    time < attack ? time / attack : sustain + (1 - sustain) * Math.exp((-3 * (time - attack)) / decay);
  return held * Math.max(0, 1 - (seconds - time) / Math.max(MIN_RELEASE_SECONDS, release)) ** 2;
}

/** Crossfades from the dull wavetable to the bright one as the envelope rises. */
function createWavetableOscillator(dull: Float32Array, bright: Float32Array, startPhase: number): Oscillator {
  let phase = startPhase;
  return (block, step, gain, level, slope) => {
    const from = phase;
    for (let n = 0; n < BLOCK_SAMPLES; n++) {
      const envelope = level + n * slope;
      const dullSample = sampleAt(dull, from + n * step);
      block[n]! +=
        gain * envelope * (dullSample + (sampleAt(bright, from + n * step) - dullSample) * envelope);
    }
    phase = (from + BLOCK_SAMPLES * step) % 1;
  };
}

function createFmOscillator(
  { ratio, depth }: Instrument,
  hertz: number,
  sampleRate: number,
  startPhase: number,
): Oscillator {
  // FM produces about depth + 2 sidebands. The depth is limited so that those of a high note do not alias.
  const maxSidebands = ((MAX_FREQUENCY_FRACTION * sampleRate) / hertz - 1) / ratio;
  const deviation =
    Math.max(0, Math.min(depth, maxSidebands > 3 ? maxSidebands - 2 : (maxSidebands - 1) / 2)) /
    (2 * Math.PI);
  let [carrier, modulator] = [startPhase, (startPhase * ratio) % 1];
  return (block, step, gain, level, slope) => {
    const from = carrier + SPARE_CYCLES;
    const modulatorFrom = modulator;
    for (let n = 0; n < BLOCK_SAMPLES; n++) {
      const envelope = level + n * slope;
      const bend = deviation * envelope * sampleAt(SINE, modulatorFrom + n * step * ratio);
      block[n]! += gain * envelope * sampleAt(SINE, from + n * step + bend);
    }
    carrier = (carrier + BLOCK_SAMPLES * step) % 1;
    modulator = (modulator + BLOCK_SAMPLES * step * ratio) % 1;
  };
}

function createNoiseOscillator(nextNoise: () => number): Oscillator {
  return (block, _step, gain, level, slope) => {
    for (let n = 0; n < BLOCK_SAMPLES; n++) block[n]! += gain * (level + n * slope) * nextNoise();
  };
}

function playSamples(samples: Float32Array): Tone {
  let samplesDone = 0;
  return (block) => {
    block.fill(0).set(samples.subarray(samplesDone, (samplesDone += BLOCK_SAMPLES)));
    return samplesDone < samples.length;
  };
}

/** Returns a function that starts a note. It caches wavetables and drum samples by instrument and pitch. */
export function createToneFactory(sampleRate: number): (note: Note) => Tone {
  const cache = new Map<Instrument, Map<number, readonly Float32Array[]>>();
  const cachedTables = ({ instrument, pitch }: Note, make: () => Float32Array[]): readonly Float32Array[] => {
    const byPitch = cache.get(instrument) ?? new Map<number, readonly Float32Array[]>();
    const tables = byPitch.get(pitch) ?? make();
    cache.set(instrument, byPitch.set(pitch, tables));
    return tables;
  };
  const createOscillator = (note: Note, hertz: number, phase: number): Oscillator => {
    const { instrument } = note;
    if (instrument.wave === 'fm') return createFmOscillator(instrument, hertz, sampleRate, phase);
    if (instrument.wave === 'noise')
      return createNoiseOscillator(
        createNoise(hertz, NOISE_BANDWIDTH, sampleRate, Math.round(note.startSeconds * 1000) + note.pitch),
      );
    const [dull, bright] = cachedTables(note, () =>
      [MIN_CUTOFF_FRACTION, 1].map((fraction) =>
        buildWavetable(instrument, hertz, fraction * instrument.cutoff, sampleRate),
      ),
    );
    return createWavetableOscillator(dull!, bright!, phase);
  };

  return (note) => {
    const { wave, detune, vibrato, release } = note.instrument;
    if (wave === 'drums')
      return playSamples(cachedTables(note, () => [renderDrum(note.pitch, sampleRate)])[0]!);
    const hertz = 440 * 2 ** ((note.pitch - 69) / 12);
    const copies = (detune === 0 ? NOT_DETUNED : DETUNED).map(({ offset, phase, gain }) => ({
      oscillator: createOscillator(note, hertz, phase),
      step: (hertz / sampleRate) * 2 ** ((offset * detune) / 12),
      gain,
    }));
    const endSeconds = note.heldSeconds + Math.max(MIN_RELEASE_SECONDS, release);
    let [samplesDone, endLevel] = [0, 0];
    return (block) => {
      const seconds = (samplesDone += BLOCK_SAMPLES) / sampleRate;
      const level = endLevel;
      endLevel = envelopeAt(note, seconds);
      const vibratoDepth =
        vibrato * Math.min(1, Math.max(0, seconds - VIBRATO_DELAY_SECONDS) / VIBRATO_FADE_IN_SECONDS);
      const bend = 1 + SEMITONE * vibratoDepth * sampleAt(SINE, seconds * VIBRATO_HERTZ);
      block.fill(0);
      for (const { oscillator, step, gain } of copies)
        oscillator(block, step * bend, gain, level, (endLevel - level) / BLOCK_SAMPLES);
      return seconds < endSeconds;
    };
  };
}
