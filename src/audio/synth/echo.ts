// The space that a tune is played in: repeats that cross from side to side, and a soft room around them.

import type { Score } from '../score.ts';

export type Stereo = readonly [Float32Array<ArrayBuffer>, Float32Array<ArrayBuffer>];

/** No two share a rhythm, so the room rings at no one pitch. */
const WALL_SECONDS = [0.0431, 0.0593, 0.0719, 0.0887];
const ROOM_FEEDBACK = 0.74;
const ROOM_SHARE = 0.3;
const REPEAT_SHARE = 0.7;
const DAMPING_HERTZ = 3200;
/** Keeps a dying echo from reaching numbers so small that the processor is slow with them. */
const FLOOR = 1e-12;

interface Line {
  readonly samples: Float32Array;
  at: number;
  /** What is coming out, with its highs taken off. */
  heard: number;
}

function lineOf(seconds: number, rate: number): Line {
  return { samples: new Float32Array(Math.max(1, Math.round(seconds * rate))), at: 0, heard: 0 };
}

function pass(line: Line, sample: number, smoothing: number): void {
  line.samples[line.at] = sample + FLOOR;
  if (++line.at === line.samples.length) line.at = 0;
  line.heard += smoothing * (line.samples[line.at]! - line.heard);
}

/** Gives the function that adds the echo of `sent` to a mix. */
export function createEcho(
  { echoSeconds, echoFeedback }: Score,
  rate: number,
): (sent: Float32Array, mix: Stereo) => void {
  const smoothing = 1 - Math.exp((-2 * Math.PI * DAMPING_HERTZ) / rate);
  const [ping, pong] = [lineOf(echoSeconds, rate), lineOf(echoSeconds, rate)];
  const [a, b, c, d] = WALL_SECONDS.map((seconds) => lineOf(seconds, rate)) as [Line, Line, Line, Line];
  return (sent, [left, right]) => {
    for (let n = 0; n < left.length; n++) {
      const repeats = ping.heard + pong.heard;
      left[n]! += REPEAT_SHARE * (0.4 * repeats + 0.6 * ping.heard) + ROOM_SHARE * (a.heard - c.heard);
      right[n]! += REPEAT_SHARE * (0.6 * repeats + 0.4 * pong.heard) + ROOM_SHARE * (b.heard - d.heard);
      const crossing = ping.heard * echoFeedback;
      pass(ping, sent[n]! + pong.heard * echoFeedback, smoothing);
      pass(pong, crossing, smoothing);
      // Each wall gives to all the others, and no power is gained on the way.
      const shared = (a.heard + b.heard + c.heard + d.heard) / 2;
      pass(a, sent[n]! + ROOM_FEEDBACK * (a.heard - shared), smoothing);
      pass(b, sent[n]! + ROOM_FEEDBACK * (b.heard - shared), smoothing);
      pass(c, ROOM_FEEDBACK * (c.heard - shared) - sent[n]!, smoothing);
      pass(d, ROOM_FEEDBACK * (d.heard - shared) - sent[n]!, smoothing);
    }
  };
}
