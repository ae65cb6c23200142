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
/** Concert pitch: the A above middle C, as a MIDI note number and as a frequency. */
const [A4_PITCH, A4_HERTZ] = [69, 440];

/** The copies of a note that sound together. `offset` is multiplied by the instrument's `detune`. */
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
  // After `decay` seconds, the level has fallen 95% of the way to `sustain`, since exp(-3) is 0.05.
  const heldLevel =
    time < attack ? time / attack : sustain + (1 - sustain) * Math.exp((-3 * (time - attack)) / decay);
  return heldLevel * Math.max(0, 1 - (seconds - time) / Math.max(MIN_RELEASE_SECONDS, release)) ** 2;
}

/** Crossfades from the dull wavetable to the bright one as the envelope rises. */
function createWavetableOscillator(dull: Float32Array, bright: Float32Array, startPhase: number): Oscillator {
  let phase = startPhase;
  return (block, cyclesPerSample, gain, level, slope) => {
    const from = phase;
    for (let i = 0; i < BLOCK_SAMPLES; i++) {
      const envelope = level + i * slope;
      const dullSample = sampleAt(dull, from + i * cyclesPerSample);
      block[i]! +=
        gain *
        envelope *
        (dullSample + (sampleAt(bright, from + i * cyclesPerSample) - dullSample) * envelope);
    }
    phase = (from + BLOCK_SAMPLES * cyclesPerSample) % 1;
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
  return (block, cyclesPerSample, gain, level, slope) => {
    const from = carrier + SPARE_CYCLES;
    const modulatorFrom = modulator;
    for (let i = 0; i < BLOCK_SAMPLES; i++) {
      const envelope = level + i * slope;
      const bend = deviation * envelope * sampleAt(SINE, modulatorFrom + i * cyclesPerSample * ratio);
      block[i]! += gain * envelope * sampleAt(SINE, from + i * cyclesPerSample + bend);
    }
    carrier = (carrier + BLOCK_SAMPLES * cyclesPerSample) % 1;
    modulator = (modulator + BLOCK_SAMPLES * cyclesPerSample * ratio) % 1;
  };
}

function createNoiseOscillator(nextNoise: () => number): Oscillator {
  return (block, _cyclesPerSample, gain, level, slope) => {
    for (let i = 0; i < BLOCK_SAMPLES; i++) block[i]! += gain * (level + i * slope) * nextNoise();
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
  const cachedTables = (
    { instrument, pitch }: Note,
    create: () => Float32Array[],
  ): readonly Float32Array[] => {
    const byPitch = cache.get(instrument) ?? new Map<number, readonly Float32Array[]>();
    const tables = byPitch.get(pitch) ?? create();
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
    const hertz = A4_HERTZ * 2 ** ((note.pitch - A4_PITCH) / 12);
    const copies = (detune === 0 ? NOT_DETUNED : DETUNED).map(({ offset, phase, gain }) => ({
      oscillator: createOscillator(note, hertz, phase),
      cyclesPerSample: (hertz / sampleRate) * 2 ** ((offset * detune) / 12),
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
      for (const { oscillator, cyclesPerSample, gain } of copies)
        oscillator(block, cyclesPerSample * bend, gain, level, (endLevel - level) / BLOCK_SAMPLES);
      return seconds < endSeconds;
    };
  };
}
