// A tune's echo effect: a ping-pong delay that alternates between left and right, plus a soft reverb.

import type { Score } from '../score.ts';

export type Stereo = readonly [Float32Array<ArrayBuffer>, Float32Array<ArrayBuffer>];

/** The reverb's delay times. They have no simple ratios, so that it does not ring at any one pitch. */
const REVERB_DELAY_SECONDS = [0.0431, 0.0593, 0.0719, 0.0887];
const REVERB_FEEDBACK = 0.74;
const REVERB_GAIN = 0.3;
const DELAY_GAIN = 0.7;
const DAMPING_HERTZ = 3200;
/**
 * Added to each sample so that a fading echo never reaches denormal numbers, which processors handle slowly.
 */
const DENORMAL_GUARD = 1e-12;

interface DelayLine {
  /** A ring buffer. */
  readonly samples: Float32Array;
  index: number;
  /** The delayed sample, after a low-pass filter. */
  output: number;
}

function createDelayLine(seconds: number, sampleRate: number): DelayLine {
  return { samples: new Float32Array(Math.max(1, Math.round(seconds * sampleRate))), index: 0, output: 0 };
}

/** Writes one sample to a delay line and updates its output. */
function feed(line: DelayLine, sample: number, smoothing: number): void {
  line.samples[line.index] = sample + DENORMAL_GUARD;
  if (++line.index === line.samples.length) line.index = 0;
  line.output += smoothing * (line.samples[line.index]! - line.output);
}

/** Returns a function that adds an echo to a mix. `send` is the part of the sound that is to be echoed. */
export function createEcho(
  { echoSeconds, echoFeedback }: Score,
  sampleRate: number,
): (send: Float32Array, mix: Stereo) => void {
  const smoothing = 1 - Math.exp((-2 * Math.PI * DAMPING_HERTZ) / sampleRate);
  const [ping, pong] = [createDelayLine(echoSeconds, sampleRate), createDelayLine(echoSeconds, sampleRate)];
  const [a, b, c, d] = REVERB_DELAY_SECONDS.map((seconds) => createDelayLine(seconds, sampleRate)) as [
    DelayLine,
    DelayLine,
    DelayLine,
    DelayLine,
  ];
  return (send, [left, right]) => {
    for (let i = 0; i < left.length; i++) {
      const bothDelays = ping.output + pong.output;
      // Each side hears both delays, weighted towards its own.
      left[i]! += DELAY_GAIN * (0.4 * bothDelays + 0.6 * ping.output) + REVERB_GAIN * (a.output - c.output);
      right[i]! += DELAY_GAIN * (0.6 * bothDelays + 0.4 * pong.output) + REVERB_GAIN * (b.output - d.output);
      const pingToPong = ping.output * echoFeedback;
      feed(ping, send[i]! + pong.output * echoFeedback, smoothing);
      feed(pong, pingToPong, smoothing);
      // Each delay line feeds all the others through a Householder matrix, which adds no energy.
      const shared = (a.output + b.output + c.output + d.output) / 2;
      feed(a, send[i]! + REVERB_FEEDBACK * (a.output - shared), smoothing);
      feed(b, send[i]! + REVERB_FEEDBACK * (b.output - shared), smoothing);
      feed(c, REVERB_FEEDBACK * (c.output - shared) - send[i]!, smoothing);
      feed(d, REVERB_FEEDBACK * (d.output - shared) - send[i]!, smoothing);
    }
  };
}
