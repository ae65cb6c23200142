// Tests which sound files are downloaded ahead of their use, in what order, and for how long they are kept.

import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createSoundDownloads, MAX_PREPARED_BYTES, STALLED_MS } from '../../src/browser/sound/downloads.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Returns sounds named a to e, whose host answers only when it is told to. */
function host(fileBytes = 1) {
  const asked = [];
  const answers = new Map();
  const sounds = ['a', 'b', 'c', 'd', 'e'].map((name) => {
    const download = () => {
      asked.push(name);
      return new Promise((resolve, reject) => answers.set(name, { resolve, reject }));
    };
    return [name, { path: `${name}.mp3`, bytes: new Uint8Array(), remote: { download } }];
  });
  const send = async (...names) => {
    for (const name of names) {
      answers.get(name).resolve(new Uint8Array(fileBytes));
      await vi.advanceTimersByTimeAsync(0);
    }
  };
  const drop = (name) => {
    answers.get(name).reject(new Error('The connection was dropped.'));
    return vi.advanceTimersByTimeAsync(0);
  };
  const life = new AbortController();
  return {
    ...Object.fromEntries(sounds),
    downloads: createSoundDownloads(life.signal),
    asked,
    send,
    drop,
    life,
  };
}

test('prepared sounds download one at a time, after the music that is due', async () => {
  const { a, b, c, downloads, asked, send } = host();
  downloads.setMusic(c);
  downloads.prepare([a, b, c]);
  expect(asked).toEqual(['c']);
  await send('c');
  expect(asked).toEqual(['c', 'a']);
  await send('a', 'b');
  expect(asked).toEqual(['c', 'a', 'b']);
});

test('a file that is on its way is not asked for again, even by the same sound after a live reload', async () => {
  const { a, downloads, asked, send } = host();
  downloads.prepare([a]);
  downloads.setMusic({ ...a });
  const bytes = downloads.get({ ...a });
  await send('a');
  expect([await bytes, asked]).toEqual([new Uint8Array(1), ['a']]);
});

test('a sound is kept while it is prepared, and no longer', async () => {
  const { a, b, downloads, asked, send } = host();
  downloads.prepare([a, b]);
  await send('a', 'b');
  downloads.prepare([b]);
  downloads.prepare([b, a]);
  expect(asked).toEqual(['a', 'b', 'a']);
});

test('the previous music is kept, and the one before it is not', async () => {
  const { a, b, c, downloads, asked, send } = host();
  for (const music of [a, b, a, b, undefined, b, c, a]) {
    downloads.setMusic(music);
    await send(asked.at(-1));
  }
  expect(asked).toEqual(['a', 'b', 'c', 'a']);
});

test('prepared sounds stop at their budget, and those that a new list pushes past it are freed', async () => {
  const { a, b, c, downloads, asked, send } = host(MAX_PREPARED_BYTES / 2);
  downloads.prepare([a, b, c]);
  await send('a', 'b');
  expect(asked).toEqual(['a', 'b']);
  downloads.prepare([c, a, b]);
  await send('c');
  void downloads.get(a);
  void downloads.get(b);
  expect(asked).toEqual(['a', 'b', 'c', 'b']);
});

test('a quick walk downloads the music of the last map, and skips the maps between', async () => {
  const { a, b, c, d, e, downloads, asked, send } = host();
  for (const music of [a, b, c, d, e]) downloads.setMusic(music);
  await send('a', 'b', 'e');
  expect(asked).toEqual(['a', 'b', 'e']);
});

test('a prepared sound that fails is passed over until the next list', async () => {
  const { a, b, downloads, asked, send, drop } = host();
  downloads.prepare([a, b]);
  await drop('a');
  await send('b');
  expect(asked).toEqual(['a', 'b']);
  downloads.prepare([a, b]);
  expect(asked).toEqual(['a', 'b', 'a']);
});

test('a download that never ends holds up the next only for a while', async () => {
  const { a, b, downloads, asked } = host();
  downloads.prepare([a, b]);
  await vi.advanceTimersByTimeAsync(STALLED_MS);
  expect(asked).toEqual(['a', 'b']);
});

test('a destroyed game starts no download', async () => {
  const { a, b, downloads, asked, drop, life } = host();
  downloads.prepare([a, b]);
  life.abort();
  await drop('a');
  expect(asked).toEqual(['a']);
});
