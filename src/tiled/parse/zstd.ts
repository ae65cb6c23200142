// Decompresses Zstandard with the zstddec library. The library returns no bytes both for damaged data and for
// data that overflows its buffer. To tell the two apart, this file has it decode the first blocks on their own.
// RFC 8878, section 3.1.1, describes a frame and its blocks.

import type { ZSTDDecoder } from 'zstddec';
import { dataViewOf, hasSignature } from './bytes.ts';

const MAX_BLOCK_BYTES = 128 * 1024;
/** No compressor writes blocks that average fewer bytes than this, so a frame with more blocks is refused. */
const MIN_AVERAGE_BLOCK_BYTES = 256;
/** Blocks allowed on top of that average, so that a very small layer is not refused. */
const SPARE_BLOCKS = 17;
/** When looking for an overflow, this many blocks are decoded on top of those that the size calls for. */
const SPARE_TRIAL_BLOCKS = 64;
const BLOCK_HEADER_BYTES = 3;
/** The window size is 2 ** (10 + exponent) bytes, and the exponent is in the top five bits of its byte. */
const WINDOW_OF_128_MB = 17 << 3;
/** A frame header that states no size and no checksum, and whose window of 128 MB covers any layer. */
const FRAME_HEADER = [0x28, 0xb5, 0x2f, 0xfd, 0, WINDOW_OF_128_MB];
/** A final block that holds one byte, so that the library's result is empty only after an error. */
const FINAL_BLOCK = [0b1001, 0, 0, 0];

/** Imports the library, which is large and which few maps need. */
export async function loadZstd(): Promise<ZSTDDecoder> {
  const decoder = new (await import('zstddec')).ZSTDDecoder();
  await decoder.init();
  return decoder;
}

/** Decompresses one frame that should hold at most `size` bytes. */
export function inflateZstd(
  decoder: ZSTDDecoder,
  frame: Uint8Array,
  size: number,
): Uint8Array | 'too long' | 'damaged' {
  if (!hasSignature(frame, 0, '\x28\xb5\x2f\xfd')) return 'damaged';
  const { offsets, isComplete } = findBlocks(frame, SPARE_BLOCKS + size / MIN_AVERAGE_BLOCK_BYTES);
  const bytes = isComplete ? decodeBlocks(decoder, frame, offsets, size) : undefined;
  if (bytes) return bytes;

  // This many blocks normally hold four times the size, and they are given room for all that they can hold.
  const firstOffsets = offsets.slice(0, SPARE_TRIAL_BLOCKS + (4 * size) / MAX_BLOCK_BYTES);
  const firstBytes = decodeBlocks(decoder, frame, firstOffsets, firstOffsets.length * MAX_BLOCK_BYTES);
  return firstBytes && firstBytes.length > size ? 'too long' : 'damaged';
}

/** Returns the offset of each block followed by the end of the last, and whether the blocks make one whole frame. */
function findBlocks(frame: Uint8Array, maxBlocks: number): { offsets: number[]; isComplete: boolean } {
  // A 4-byte signature is followed by a byte of flags, which say which other fields the header has. The window
  // size takes one byte, and a checksum takes four.
  const flags = frame[4] ?? 0;
  const hasWindow = (flags & 0x20) === 0;
  const dictionaryIdBytes = [0, 1, 2, 4][flags & 3]!;
  const contentSizeBytes = [hasWindow ? 0 : 1, 2, 4, 8][flags >> 6]!;
  const checksumBytes = flags & 4;
  const view = dataViewOf(frame);
  let offset = (hasWindow ? 6 : 5) + dictionaryIdBytes + contentSizeBytes;
  const offsets = [offset];
  while (offset + BLOCK_HEADER_BYTES <= frame.length && offsets.length <= maxBlocks) {
    // A block's header holds a bit that marks the last block, two bits of type, and the length.
    const header = view.getUint16(offset, true) | (view.getUint8(offset + 2) << 16);
    const isRepeatedByte = ((header >> 1) & 3) === 1;
    offset += BLOCK_HEADER_BYTES + (isRepeatedByte ? 1 : header >> 3);
    offsets.push(offset);
    if (header & 1) return { offsets, isComplete: offset + checksumBytes === frame.length };
  }
  return { offsets, isComplete: false };
}

/** Decodes the blocks between the offsets as a frame of their own. Returns `undefined` if the library fails. */
function decodeBlocks(
  decoder: ZSTDDecoder,
  frame: Uint8Array,
  offsets: readonly number[],
  maxBytes: number,
): Uint8Array | undefined {
  const [start = 0] = offsets;
  const blocks = frame.subarray(start, offsets.at(-1));
  const input = new Uint8Array(FRAME_HEADER.length + blocks.length + FINAL_BLOCK.length);
  input.set(FRAME_HEADER);
  input.set(blocks, FRAME_HEADER.length);
  input.set(FINAL_BLOCK, FRAME_HEADER.length + blocks.length);
  // The frame's own last block is no longer the last.
  input[FRAME_HEADER.length + (offsets.at(-2) ?? start) - start]! &= ~1;
  const bytes = decoder.decode(input, maxBytes + 1);
  return bytes.length > 0 ? bytes.subarray(0, -1) : undefined;
}
