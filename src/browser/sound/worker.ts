// A web worker that synthesises tunes off the main thread, so that no frame waits for them.

import type { Score } from '../../audio/score.ts';
import { createSynth, type AudioChunk, type Synth } from '../../audio/synth/synth.ts';

/**
 * `id` identifies the playing tune. `rate` is the sample rate, and `count` is the number of samples to
 * synthesise.
 */
export type SynthRequest = { readonly id: number } & (
  | { readonly type: 'begin'; readonly score: Score; readonly rate: number }
  | { readonly type: 'more'; readonly count: number; readonly loopFrom: number | undefined }
  | { readonly type: 'end' }
);

export interface SynthResponse extends AudioChunk {
  readonly id: number;
}

const synths = new Map<number, Synth>();

self.addEventListener('message', ({ data: request }: MessageEvent<SynthRequest>) => {
  const { id } = request;
  if (request.type === 'begin') synths.set(id, createSynth(request.score, request.rate));
  else if (request.type === 'end') synths.delete(id);
  else {
    const response: SynthResponse = { id, ...synths.get(id)!(request.count, request.loopFrom) };
    self.postMessage(response, { transfer: response.channels.map(({ buffer }) => buffer) });
  }
});
