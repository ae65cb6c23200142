// A score is a parsed tune, ready for the synthesiser: plain data, with every repeat expanded.

export const WAVES = ['pulse', 'triangle', 'sine', 'saw', 'fm', 'noise', 'drums'] as const;

/** The drum that each natural note plays, keyed by the note's semitone. */
export const DRUMS = {
  0: 'kick',
  2: 'snare',
  4: 'hat',
  5: 'openHat',
  7: 'lowTom',
  9: 'highTom',
  11: 'crash',
} as const;

/** An instrument's settings. docs/music.md has their defaults and ranges. */
export interface Instrument {
  readonly wave: (typeof WAVES)[number];
  /** The fraction of each cycle for which a pulse wave is high. */
  readonly duty: number;
  /** For `fm`, the modulator's frequency divided by the note's. */
  readonly ratio: number;
  /** For `fm`, the modulation index. */
  readonly depth: number;
  /** The low-pass filter's frequency, in hertz. */
  readonly cutoff: number;
  /** How far two extra copies of the note are tuned sharp and flat, in semitones. */
  readonly detune: number;
  /** The envelope: `attack`, `decay` and `release` are in seconds, and `sustain` is a level from 0 to 1. */
  readonly attack: number;
  readonly decay: number;
  readonly sustain: number;
  readonly release: number;
  /** In semitones. */
  readonly vibrato: number;
  readonly volume: number;
  /** From -1 (left) to 1 (right). */
  readonly pan: number;
  /** How much of the sound is sent to the echo, from 0 to 1. */
  readonly echo: number;
}

export interface Note {
  readonly startSeconds: number;
  /** The time from the note's start until its release begins. */
  readonly heldSeconds: number;
  /** A MIDI note number: 60 is middle C. For drums, it is a key of `DRUMS`. */
  readonly pitch: number;
  /** Loudness, from 0 to 1. */
  readonly strength: number;
  readonly instrument: Instrument;
}

export interface Score {
  /** Sorted by start time. */
  readonly notes: readonly Note[];
  readonly seconds: number;
  /** The time that the tune loops back to, in seconds. */
  readonly loopFrom: number;
  readonly echoSeconds: number;
  readonly echoFeedback: number;
}
