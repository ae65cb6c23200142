// A tune as the synthesiser takes it: plain data, with every repeat written out.

export const WAVES = ['pulse', 'triangle', 'sine', 'saw', 'fm', 'noise', 'drums'] as const;

/** By the semitone of the natural note that strikes each. */
export const DRUMS = {
  0: 'kick',
  2: 'snare',
  4: 'hat',
  5: 'openHat',
  7: 'lowTom',
  9: 'highTom',
  11: 'crash',
} as const;

/** docs/music.md gives the meaning and the unit of each setting. */
export interface Instrument {
  readonly wave: (typeof WAVES)[number];
  readonly duty: number;
  readonly ratio: number;
  readonly depth: number;
  readonly cutoff: number;
  readonly detune: number;
  readonly attack: number;
  readonly decay: number;
  readonly sustain: number;
  readonly release: number;
  readonly vibrato: number;
  readonly volume: number;
  readonly pan: number;
  readonly echo: number;
}

export interface Note {
  readonly startSeconds: number;
  /** Until its release begins. */
  readonly heldSeconds: number;
  /** As in MIDI: 60 is middle C. */
  readonly pitch: number;
  /** From 0 to 1. */
  readonly strength: number;
  readonly instrument: Instrument;
}

export interface Score {
  /** In the order in which they start. */
  readonly notes: readonly Note[];
  readonly seconds: number;
  readonly loopFrom: number;
  readonly echoSeconds: number;
  readonly echoFeedback: number;
}
