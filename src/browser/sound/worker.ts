// Synthesises tunes away from the page's thread, so that no frame waits for them.

import type { Score } from '../../audio/score.ts';
import { createSynth, type Stretch, type Synth } from '../../audio/synth/synth.ts';

export type Order = { readonly id: number } & (
  | { readonly type: 'begin'; readonly score: Score; readonly rate: number }
  | { readonly type: 'more'; readonly count: number; readonly loopFrom: number | undefined }
  | { readonly type: 'end' }
);

export interface Delivery extends Stretch {
  readonly id: number;
}

const synths = new Map<number, Synth>();

self.addEventListener('message', ({ data: order }: MessageEvent<Order>) => {
  const { id } = order;
  if (order.type === 'begin') synths.set(id, createSynth(order.score, order.rate));
  else if (order.type === 'end') synths.delete(id);
  else {
    const delivery: Delivery = { id, ...synths.get(id)!(order.count, order.loopFrom) };
    self.postMessage(delivery, { transfer: delivery.channels.map(({ buffer }) => buffer) });
  }
});
