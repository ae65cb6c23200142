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
const KNEE = 0.75;
const MIN_LOOP_SECONDS = 0.1;
const INAUDIBLE = 0.0003;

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
  for (let n = 0; n < samples.length; n++) {
    const magnitude = Math.abs(samples[n]!);
    if (magnitude > peak) peak = magnitude;
    if (magnitude > KNEE)
      samples[n] = Math.sign(samples[n]!) * (KNEE + (1 - KNEE) * Math.tanh((magnitude - KNEE) / (1 - KNEE)));
  }
  return peak;
}

/**
 * Returns the index of the loop's first note and the loop's length in seconds, or undefined if the loop has
 * no notes.
 */
function findLoop({ notes, seconds }: Score, loopFrom: number): readonly [number, number] | undefined {
  const from = seconds - loopFrom < MIN_LOOP_SECONDS ? 0 : loopFrom;
  const first = notes.findIndex(({ startSeconds }) => startSeconds > from - 1e-6);
  return first < 0 ? undefined : [first, Math.max(MIN_LOOP_SECONDS, seconds - from)];
}

export function createSynth(score: Score, sampleRate: number): Synth {
  const { notes } = score;
  const startTone = createToneFactory(sampleRate);
  const addEcho = createEcho(score, sampleRate);
  const block = new Float32Array(BLOCK_SAMPLES);
  // `loopOffsetSeconds` is added to each note's start time, and grows with every pass through the loop.
  let [nextNote, loopOffsetSeconds] = [0, 0];
  let activeNotes: ActiveNote[] = [];
  // A note can start on any sample, so its last block may run past the end of a chunk. This holds the excess.
  let overhang = [0, 1, 2].map(() => new Float32Array(BLOCK_SAMPLES));
  let [samplesDone, audibleUntil] = [0, 0];

  const mixBlock = (
    active: ActiveNote,
    left: Float32Array,
    right: Float32Array,
    send: Float32Array,
  ): boolean => {
    const hasMore = active.tone(block);
    const { toLeft, toRight, toEcho } = active.gains;
    const from = active.nextSample - samplesDone;
    for (let n = 0; n < BLOCK_SAMPLES; n++) {
      const sample = block[n]!;
      left[from + n]! += sample * toLeft;
      right[from + n]! += sample * toRight;
      send[from + n]! += sample * toEcho;
    }
    active.nextSample += BLOCK_SAMPLES;
    return hasMore;
  };

  const startNotes = (until: number, loop: ReturnType<typeof findLoop>): void => {
    for (; ; nextNote++) {
      if (nextNote === notes.length && loop && (score.seconds + loopOffsetSeconds) * sampleRate < until + 1)
        [nextNote, loopOffsetSeconds] = [loop[0], loopOffsetSeconds + loop[1]];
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
    const buses = overhang.map((start) => {
      const bus = new Float32Array(count + BLOCK_SAMPLES);
      bus.set(start);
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
    if (Math.max(...channels.map(softClip)) > INAUDIBLE || nextNote < notes.length || activeNotes.length > 0)
      audibleUntil = samplesDone;
    return {
      channels,
      isLast: loopFrom === undefined && samplesDone > audibleUntil + score.echoSeconds * sampleRate,
    };
  };
}
