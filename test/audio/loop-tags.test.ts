// Tests the reading of loop points from the comments of ogg, opus and flac files.
import { expect, test } from 'vitest';
import { readLoopPoints } from '../../src/audio/loop-tags.ts';

const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const uint32 = (value) => new Uint8Array(new Uint32Array([value]).buffer);
const counted = (text) => bytes(uint32(Buffer.byteLength(text)), text);
const commentBlock = (comments) =>
  bytes(counted('encoder'), uint32(comments.length), ...comments.map(counted));
const cover = (length) => `METADATA_BLOCK_PICTURE=${'A'.repeat(length)}`;

/** Puts packets into Ogg pages of at most `segmentsPerPage` segments. */
function ogg(packets, segmentsPerPage = 255) {
  const segments = packets.flatMap((packet) =>
    Array.from({ length: Math.floor(packet.length / 255) + 1 }, (_, n) =>
      packet.subarray(255 * n, 255 * (n + 1)),
    ),
  );
  const pages = [];
  while (segments.length > 0) {
    const page = segments.splice(0, segmentsPerPage);
    pages.push(
      bytes(
        'OggS',
        Buffer.alloc(22),
        [page.length],
        page.map(({ length }) => length),
        ...page,
      ),
    );
  }
  return bytes(...pages);
}

const vorbis = (comments, segmentsPerPage) =>
  ogg(
    [bytes('\u0001vorbis', uint32(0), [2], uint32(8000)), bytes('\u0003vorbis', commentBlock(comments))],
    segmentsPerPage,
  );

test.each([
  [['LOOPSTART=4000', 'LOOPLENGTH=8000'], 0.5, 1.5],
  [['LoopEnd=12000', 'LoopStart=4000'], 0.5, 1.5],
  [['LOOP_START=4000', 'LOOP_END=12000'], 0.5, 1.5],
  [['loop-start= 4000 ', 'loop-length=8000'], 0.5, 1.5],
  [['LOOP_START=1:02.5', 'LOOP_END=70.25'], 62.5, 70.25],
  [['COMMENT=LOOPSTART=4000\r\nLOOPLENGTH=8000'], 0.5, 1.5],
  [['LOOPLENGTH=8000'], 0, 1],
  [['LOOPSTART=4000', 'LOOPEND=10'], 0.5, undefined],
  [['LOOPSTART=-4000', 'NOTLOOPSTART=4000', 'LOOPEND=1.2.3', 'TITLE=ループ'], 0, undefined],
])('%j loops from %s to %s', (comments, loopFrom, loopTo) => {
  expect(readLoopPoints(vorbis(comments))).toEqual({ loopFrom, loopTo });
});

test.each([20_000, 2_000_000])('tags are found after %i bytes of cover art', (length) => {
  expect(readLoopPoints(vorbis([cover(length), 'LOOPSTART=4000']))).toEqual({ loopFrom: 0.5 });
});

test('a tag is found wherever the end of a page cuts it', () => {
  const starts = Array.from(
    { length: 255 },
    (_, n) => readLoopPoints(vorbis([cover(n), 'LOOPSTART=4000'], 1)).loopFrom,
  );
  expect(new Set(starts)).toEqual(new Set([0.5]));
});

test("opus counts 48,000 samples a second, whatever its recording's rate was", () => {
  const head = bytes('OpusHead', [1, 2, 56, 1], uint32(44_100));
  const file = ogg([head, bytes('OpusTags', commentBlock([cover(70_000), 'LOOPSTART=24000']))]);
  expect(readLoopPoints(file)).toEqual({ loopFrom: 0.5 });
});

test('flac has the same tags, after its picture', () => {
  const block = (type, body) => bytes([type], uint32(body.length).subarray(0, 3).toReversed(), body);
  // The rate of 44,100 is hexadecimal 0AC44.
  const info = bytes(Buffer.alloc(10), [0x0a, 0xc4, 0x42], Buffer.alloc(21));
  const file = bytes(
    'fLaC',
    block(0, info),
    block(6, Buffer.alloc(70_000)),
    block(0x84, commentBlock(['LOOPSTART=22050'])),
  );
  expect(readLoopPoints(file)).toEqual({ loopFrom: 0.5 });
});

test('a file that is cut short before its tags loops from its start', () => {
  const file = vorbis([cover(300), 'LOOPSTART=4000'], 1);
  const starts = Array.from(
    { length: file.length - 4 },
    (_, n) => readLoopPoints(file.subarray(0, n)).loopFrom,
  );
  expect(new Set(starts)).toEqual(new Set([0]));
});
