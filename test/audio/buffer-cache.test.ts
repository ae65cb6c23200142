// Tests which decoded sounds are kept once they have played.

import { expect, test } from 'vitest';
import {
  createBufferCache,
  MAX_IDLE_BYTES,
  MAX_SHORT_SECONDS,
} from '../../src/browser/sound/buffer-cache.ts';

function cache({ duration, bytes = 4 }) {
  const leaseBuffer = createBufferCache();
  const loaded = [];
  const lease = (name) =>
    leaseBuffer(name, () => {
      loaded.push(name);
      return Promise.resolve({ duration, length: bytes / 4, numberOfChannels: 1, getChannelData() {} });
    });
  const play = async (...names) => {
    for (const name of names) {
      const { loading, release } = lease(name);
      await loading;
      release();
    }
  };
  return { lease, play, loaded };
}

test('short sounds stay decoded within a budget, which drops the least recently played', async () => {
  const { play, loaded } = cache({ duration: MAX_SHORT_SECONDS, bytes: MAX_IDLE_BYTES / 2 });
  await play('a', 'b', 'a', 'c', 'a', 'b');
  expect(loaded).toEqual(['a', 'b', 'c', 'b']);
});

test('a long sound is shared while it plays, and freed afterwards', async () => {
  const { lease, play, loaded } = cache({ duration: MAX_SHORT_SECONDS + 1 });
  const { release } = lease('a');
  await play('a', 'a');
  expect(loaded).toEqual(['a']);
  release();
  await play('a');
  expect(loaded).toEqual(['a', 'a']);
});

test('a long sound that was stopped while it loaded is not kept', async () => {
  const { lease, play, loaded } = cache({ duration: MAX_SHORT_SECONDS + 1 });
  const { loading, release } = lease('a');
  release();
  await loading;
  await play('a');
  expect(loaded).toEqual(['a', 'a']);
});
