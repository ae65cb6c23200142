// Plays a score into samples, a stretch at a time. It plays on through the loop point, so a loop has no seam.

import type { Note, Score } from '../score.ts';
import { createEcho, type Stereo } from './echo.ts';
import { BLOCK, createTones, type Tone } from './tones.ts';

/** Bounds the work for each sample. A note beyond it is left out. */
const MAX_AT_ONCE = 64;
/** Leaves room for a dozen notes at once. */
const NOTE_GAIN = 0.2;
/** Above this, peaks are rounded off so that they never reach 1. */
const KNEE = 0.75;
const SHORTEST_LOOP_SECONDS = 0.1;
const INAUDIBLE = 0.0003;

export interface Stretch {
  readonly channels: Stereo;
  /** A tune that does not loop has died away. */
  readonly isLast: boolean;
}

/** Makes the next so many samples. With no `loopFrom`, the tune is played once. */
export type Synth = (count: number, loopFrom: number | undefined) => Stretch;

interface Sounding {
  readonly tone: Tone;
  readonly gains: { readonly toLeft: number; readonly toRight: number; readonly toEcho: number };
  /** The sample, counted from the tune's start, where its next block goes. */
  at: number;
}

function gainsOf({ strength, instrument: { volume, pan, echo } }: Note): Sounding['gains'] {
  const gain = NOTE_GAIN * strength * volume;
  const angle = ((pan + 1) * Math.PI) / 4;
  return {
    toLeft: gain * Math.cos(angle),
    toRight: gain * Math.sin(angle),
    toEcho: gain * echo * Math.SQRT1_2,
  };
}

/** Rounds off the peaks, and gives the highest. */
function limit(samples: Float32Array): number {
  let peak = 0;
  for (let n = 0; n < samples.length; n++) {
    const size = Math.abs(samples[n]!);
    if (size > peak) peak = size;
    if (size > KNEE)
      samples[n] = Math.sign(samples[n]!) * (KNEE + (1 - KNEE) * Math.tanh((size - KNEE) / (1 - KNEE)));
  }
  return peak;
}

/** Where a loop goes on from: the note, and by how many seconds it is now later. Nothing, if no note is left to play. */
function loopBack({ notes, seconds }: Score, loopFrom: number): readonly [number, number] | undefined {
  const from = seconds - loopFrom < SHORTEST_LOOP_SECONDS ? 0 : loopFrom;
  const first = notes.findIndex(({ startSeconds }) => startSeconds > from - 1e-6);
  return first < 0 ? undefined : [first, Math.max(SHORTEST_LOOP_SECONDS, seconds - from)];
}

export function createSynth(score: Score, rate: number): Synth {
  const { notes } = score;
  const toneOf = createTones(rate);
  const addEcho = createEcho(score, rate);
  const block = new Float32Array(BLOCK);
  let [next, laterSeconds] = [0, 0];
  let sounding: Sounding[] = [];
  // A note starts on any sample, so its blocks overhang the end of a stretch.
  let overhang = [0, 1, 2].map(() => new Float32Array(BLOCK));
  let [done, heardUntil] = [0, 0];

  const mix = (one: Sounding, left: Float32Array, right: Float32Array, sent: Float32Array): boolean => {
    const goesOn = one.tone(block);
    const { toLeft, toRight, toEcho } = one.gains;
    const from = one.at - done;
    for (let n = 0; n < BLOCK; n++) {
      const sample = block[n]!;
      left[from + n]! += sample * toLeft;
      right[from + n]! += sample * toRight;
      sent[from + n]! += sample * toEcho;
    }
    one.at += BLOCK;
    return goesOn;
  };

  const startNotes = (until: number, loop: ReturnType<typeof loopBack>): void => {
    for (; ; next++) {
      if (next === notes.length && loop && (score.seconds + laterSeconds) * rate < until + 1)
        [next, laterSeconds] = [loop[0], laterSeconds + loop[1]];
      const note = notes[next];
      const at = note ? Math.round((note.startSeconds + laterSeconds) * rate) : Infinity;
      if (!note || at >= until) return;
      // A loop that had no notes until it was moved has fallen behind.
      if (at >= done && sounding.length < MAX_AT_ONCE)
        sounding.push({ tone: toneOf(note), gains: gainsOf(note), at });
    }
  };

  return (count, loopFrom) => {
    const loop = loopFrom === undefined ? undefined : loopBack(score, loopFrom);
    const buses = overhang.map((start) => {
      const bus = new Float32Array(count + BLOCK);
      bus.set(start);
      return bus;
    });
    const [left, right, sent] = buses as [Float32Array, Float32Array, Float32Array];
    for (let from = done; from < done + count; from += BLOCK) {
      const until = Math.min(from + BLOCK, done + count);
      startNotes(until, loop);
      sounding = sounding.filter((one) => one.at >= until || mix(one, left, right, sent));
    }
    overhang = buses.map((bus) => bus.slice(count));
    const channels = [left.slice(0, count), right.slice(0, count)] as const;
    addEcho(sent, channels);
    done += count;
    if (Math.max(...channels.map(limit)) > INAUDIBLE || next < notes.length || sounding.length > 0)
      heardUntil = done;
    return { channels, isLast: loopFrom === undefined && done > heardUntil + score.echoSeconds * rate };
  };
}
