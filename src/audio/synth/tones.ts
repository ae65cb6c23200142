// The sound of one note, before its place in the mix.

import type { Instrument, Note } from '../score.ts';
import { drumSamples } from './drums.ts';
import { createHiss, cycleOf, HIGHEST_PARTIAL, sampleAt, SINE } from './waves.ts';

/** Envelope and vibrato are worked out once for so many samples. */
export const BLOCK = 128;
/** Any quicker, and the edge of a note is heard as a click. */
const QUICKEST_ATTACK = 0.003;
const QUICKEST_RELEASE = 0.012;
const VIBRATO_HERTZ = 5.5;
/** As a singer's does, vibrato sets in once a note has been held. */
const VIBRATO_WAIT = 0.15;
const VIBRATO_SWELL = 0.25;
/** A quiet note is duller than a loud one, down to this share of its cutoff. */
const DULLEST = 0.4;
const WIND_WIDTH = 0.18;
/** Enough that no depth of modulation makes a phase negative. */
const SPARE_CYCLES = 2;
/** As a share of a frequency, which is near enough for vibrato. */
const SEMITONE = Math.LN2 / 12;

const ALONE = [{ offset: 0, phase: 0, share: 1 }];
/** Two weaker copies on either side keep the pitch true, and can never cancel the note between them. */
const DETUNED = [
  { offset: 0, phase: 0, share: 0.9 },
  { offset: 1, phase: 0.25, share: 0.31 },
  { offset: -0.8, phase: 0.6, share: 0.31 },
];

/** Writes the note's next `BLOCK` samples, and tells whether it has more. */
export type Tone = (block: Float32Array) => boolean;

/** Adds a block of a wave. `level` is the envelope, which moves by `slope` each sample. */
type Oscillator = (
  block: Float32Array,
  cyclesPerSample: number,
  share: number,
  level: number,
  slope: number,
) => void;

function levelAt({ instrument, heldSeconds }: Note, seconds: number): number {
  const { decay, sustain, release } = instrument;
  const attack = Math.max(QUICKEST_ATTACK, instrument.attack);
  const time = Math.min(seconds, heldSeconds);
  const held =
    time < attack ? time / attack : sustain + (1 - sustain) * Math.exp((-3 * (time - attack)) / decay);
  return held * Math.max(0, 1 - (seconds - time) / Math.max(QUICKEST_RELEASE, release)) ** 2;
}

function cycling(dull: Float32Array, bright: Float32Array, startPhase: number): Oscillator {
  let phase = startPhase;
  return (block, step, share, level, slope) => {
    const from = phase;
    for (let n = 0; n < BLOCK; n++) {
      const now = level + n * slope;
      const soft = sampleAt(dull, from + n * step);
      block[n]! += share * now * (soft + (sampleAt(bright, from + n * step) - soft) * now);
    }
    phase = (from + BLOCK * step) % 1;
  };
}

function modulating(
  { ratio, depth }: Instrument,
  hertz: number,
  rate: number,
  startPhase: number,
): Oscillator {
  // Sidebands reach about two places beyond the depth, and those of a high note must not fold back.
  const room = ((HIGHEST_PARTIAL * rate) / hertz - 1) / ratio;
  const swing = Math.max(0, Math.min(depth, room > 3 ? room - 2 : (room - 1) / 2)) / (2 * Math.PI);
  let [carrier, modulator] = [startPhase, (startPhase * ratio) % 1];
  return (block, step, share, level, slope) => {
    const from = carrier + SPARE_CYCLES;
    const modulatorFrom = modulator;
    for (let n = 0; n < BLOCK; n++) {
      const now = level + n * slope;
      const bend = swing * now * sampleAt(SINE, modulatorFrom + n * step * ratio);
      block[n]! += share * now * sampleAt(SINE, from + n * step + bend);
    }
    carrier = (carrier + BLOCK * step) % 1;
    modulator = (modulator + BLOCK * step * ratio) % 1;
  };
}

function hissing(hiss: () => number): Oscillator {
  return (block, _step, share, level, slope) => {
    for (let n = 0; n < BLOCK; n++) block[n]! += share * (level + n * slope) * hiss();
  };
}

function struck(samples: Float32Array): Tone {
  let done = 0;
  return (block) => {
    block.fill(0).set(samples.subarray(done, (done += BLOCK)));
    return done < samples.length;
  };
}

/** Gives the function that starts a note. It keeps the cycles and drums that it has made, for the next of that pitch. */
export function createTones(rate: number): (note: Note) => Tone {
  const made = new Map<Instrument, Map<number, readonly Float32Array[]>>();
  const tablesOf = ({ instrument, pitch }: Note, make: () => Float32Array[]): readonly Float32Array[] => {
    const byPitch = made.get(instrument) ?? new Map<number, readonly Float32Array[]>();
    const tables = byPitch.get(pitch) ?? make();
    made.set(instrument, byPitch.set(pitch, tables));
    return tables;
  };
  const oscillatorOf = (note: Note, hertz: number, phase: number): Oscillator => {
    const { instrument } = note;
    if (instrument.wave === 'fm') return modulating(instrument, hertz, rate, phase);
    if (instrument.wave === 'noise')
      return hissing(createHiss(hertz, WIND_WIDTH, rate, Math.round(note.startSeconds * 1000) + note.pitch));
    const [dull, bright] = tablesOf(note, () =>
      [DULLEST, 1].map((share) => cycleOf(instrument, hertz, share * instrument.cutoff, rate)),
    );
    return cycling(dull!, bright!, phase);
  };

  return (note) => {
    const { wave, detune, vibrato, release } = note.instrument;
    if (wave === 'drums') return struck(tablesOf(note, () => [drumSamples(note.pitch, rate)])[0]!);
    const hertz = 440 * 2 ** ((note.pitch - 69) / 12);
    const copies = (detune === 0 ? ALONE : DETUNED).map(({ offset, phase, share }) => ({
      oscillator: oscillatorOf(note, hertz, phase),
      step: (hertz / rate) * 2 ** ((offset * detune) / 12),
      share,
    }));
    const endSeconds = note.heldSeconds + Math.max(QUICKEST_RELEASE, release);
    let [done, reached] = [0, 0];
    return (block) => {
      const seconds = (done += BLOCK) / rate;
      const level = reached;
      reached = levelAt(note, seconds);
      const swell = vibrato * Math.min(1, Math.max(0, seconds - VIBRATO_WAIT) / VIBRATO_SWELL);
      const bend = 1 + SEMITONE * swell * sampleAt(SINE, seconds * VIBRATO_HERTZ);
      block.fill(0);
      for (const { oscillator, step, share } of copies)
        oscillator(block, step * bend, share, level, (reached - level) / BLOCK);
      return seconds < endSeconds;
    };
  };
}
