// Renders a score to samples, one chunk at a time. Notes and echo carry on across the loop point, so loops
// are seamless.

import type { Note, Score } from '../score.ts';
import { createEcho, type Stereo } from './echo.ts';
import { BLOCK_SAMPLES, createToneFactory, type Tone } from './tones.ts';

/** Limits the work for each sample. A note that would exceed this many at once is dropped. */
const MAX_POLYPHONY = 64;
/** Leaves headroom for a dozen simultaneous notes. */
const NOTE_GAIN = 0.2;
/** Samples above this level are soft-clipped, so that they never reach 1. */
const SOFT_CLIP_LEVEL = 0.75;
/** If a loop would be shorter than this, the whole tune loops instead. */
const MIN_LOOP_SECONDS = 0.1;
/** A chunk whose peak is no higher than this counts as silent. */
const SILENCE_LEVEL = 0.0003;

export interface AudioChunk {
  readonly channels: Stereo;
  /** True once a tune that does not loop has faded to silence. */
  readonly isLast: boolean;
}

/** Renders the next `count` samples. If `loopFrom` is undefined, the tune plays once. */
export type Synth = (count: number, loopFrom: number | undefined) => AudioChunk;

interface ActiveNote {
  readonly tone: Tone;
  readonly gains: { readonly toLeft: number; readonly toRight: number; readonly toEcho: number };
  /** The index of the sample, counted from the tune's start, at which the note's next block begins. */
  nextSample: number;
}

function gainsOf({ strength, instrument: { volume, pan, echo } }: Note): ActiveNote['gains'] {
  const gain = NOTE_GAIN * strength * volume;
  // Equal-power panning keeps a note as loud in the centre as at either side.
  const angle = ((pan + 1) * Math.PI) / 4;
  return {
    toLeft: gain * Math.cos(angle),
    toRight: gain * Math.sin(angle),
    toEcho: gain * echo * Math.SQRT1_2,
  };
}

/** Soft-clips the samples in place, and returns the peak level before clipping. */
function softClip(samples: Float32Array): number {
  let peak = 0;
  for (let i = 0; i < samples.length; i++) {
    const magnitude = Math.abs(samples[i]!);
    if (magnitude > peak) peak = magnitude;
    if (magnitude > SOFT_CLIP_LEVEL)
      samples[i] =
        Math.sign(samples[i]!) *
        (SOFT_CLIP_LEVEL +
          (1 - SOFT_CLIP_LEVEL) * Math.tanh((magnitude - SOFT_CLIP_LEVEL) / (1 - SOFT_CLIP_LEVEL)));
  }
  return peak;
}

interface Loop {
  /** An index into the score's notes. */
  readonly firstNote: number;
  readonly seconds: number;
}

/** Returns the part of the score that repeats, or undefined if that part has no notes. */
function findLoop({ notes, seconds }: Score, loopFrom: number): Loop | undefined {
  const from = seconds - loopFrom < MIN_LOOP_SECONDS ? 0 : loopFrom;
  // The microsecond allows for rounding in a note that starts exactly on the loop point.
  const firstNote = notes.findIndex(({ startSeconds }) => startSeconds > from - 1e-6);
  return firstNote < 0 ? undefined : { firstNote, seconds: Math.max(MIN_LOOP_SECONDS, seconds - from) };
}

export function createSynth(score: Score, sampleRate: number): Synth {
  const { notes } = score;
  const startTone = createToneFactory(sampleRate);
  const addEcho = createEcho(score, sampleRate);
  const block = new Float32Array(BLOCK_SAMPLES);
  // `loopOffsetSeconds` is added to each note's start time, and grows with every pass through the loop.
  let [nextNote, loopOffsetSeconds] = [0, 0];
  let activeNotes: ActiveNote[] = [];
  // A note can start on any sample, so its last block may run past the end of a chunk. This holds the excess
  // of the left, right and echo signals.
  let overhang = [0, 1, 2].map(() => new Float32Array(BLOCK_SAMPLES));
  let [samplesDone, audibleUntil] = [0, 0];

  /** Adds a note's next block to the three signals, and returns whether the note has more. */
  const mixBlock = (
    active: ActiveNote,
    left: Float32Array,
    right: Float32Array,
    send: Float32Array,
  ): boolean => {
    const hasMore = active.tone(block);
    const { toLeft, toRight, toEcho } = active.gains;
    const from = active.nextSample - samplesDone;
    for (let i = 0; i < BLOCK_SAMPLES; i++) {
      const sample = block[i]!;
      left[from + i]! += sample * toLeft;
      right[from + i]! += sample * toRight;
      send[from + i]! += sample * toEcho;
    }
    active.nextSample += BLOCK_SAMPLES;
    return hasMore;
  };

  /** Starts each note that begins before the sample `until`, and goes back to the loop at the end. */
  const startNotes = (until: number, loop: Loop | undefined): void => {
    for (; ; nextNote++) {
      if (nextNote === notes.length && loop && (score.seconds + loopOffsetSeconds) * sampleRate < until + 1)
        [nextNote, loopOffsetSeconds] = [loop.firstNote, loopOffsetSeconds + loop.seconds];
      const note = notes[nextNote];
      const startSample = note ? Math.round((note.startSeconds + loopOffsetSeconds) * sampleRate) : Infinity;
      if (!note || startSample >= until) return;
      // If the loop had no notes until its loop point was moved, some notes are now in the past. They are
      // skipped.
      if (startSample >= samplesDone && activeNotes.length < MAX_POLYPHONY)
        activeNotes.push({ tone: startTone(note), gains: gainsOf(note), nextSample: startSample });
    }
  };

  return (count, loopFrom) => {
    const loop = loopFrom === undefined ? undefined : findLoop(score, loopFrom);
    const buses = overhang.map((excess) => {
      const bus = new Float32Array(count + BLOCK_SAMPLES);
      bus.set(excess);
      return bus;
    });
    const [left, right, send] = buses as [Float32Array, Float32Array, Float32Array];
    for (let from = samplesDone; from < samplesDone + count; from += BLOCK_SAMPLES) {
      const until = Math.min(from + BLOCK_SAMPLES, samplesDone + count);
      startNotes(until, loop);
      activeNotes = activeNotes.filter(
        (active) => active.nextSample >= until || mixBlock(active, left, right, send),
      );
    }
    overhang = buses.map((bus) => bus.slice(count));
    const channels = [left.slice(0, count), right.slice(0, count)] as const;
    addEcho(send, channels);
    samplesDone += count;
    if (
      Math.max(...channels.map(softClip)) > SILENCE_LEVEL ||
      nextNote < notes.length ||
      activeNotes.length > 0
    )
      audibleUntil = samplesDone;
    return {
      channels,
      isLast: loopFrom === undefined && samplesDone > audibleUntil + score.echoSeconds * sampleRate,
    };
  };
}
