// Decompresses zlib and gzip tile data, and stops early on a decompression bomb.

import adler32 from 'adler-32';
import crc32 from 'crc-32';
import { Gunzip, gunzipSync, Unzlib, unzlibSync } from 'fflate';
import { dataViewOf, hasSignature } from './bytes.ts';

/**
 * The input is fed in slices of this size. Deflate expands at most about a thousandfold, so one slice cannot run
 * far past the expected size.
 */
const SLICE_BYTES = 4096;
/**
 * The maximum number of slices in a row that may produce no output. An uncompressed block produces none until
 * all of its 64 kB have arrived.
 */
const MAX_IDLE_SLICES = 32;

/**
 * Decompresses data that should hold `size` bytes, and stops as soon as it holds more. The result may be shorter
 * than `size`.
 */
export function inflate(compressed: Uint8Array, size: number): Uint8Array | 'too long' | 'damaged' {
  try {
    return inflateOrThrow(compressed, size);
  } catch {
    return 'damaged';
  }
}

function inflateOrThrow(compressed: Uint8Array, size: number): Uint8Array | 'too long' | 'damaged' {
  // Tiled tells gzip from zlib by the header, whichever of them the layer names.
  const isGzip = hasSignature(compressed, 0, '\x1f\x8b');
  // The spare byte shows whether the data holds more than `size`.
  const out = new Uint8Array(size + 1);
  let length = 0;
  if (compressed.length <= SLICE_BYTES) {
    // Setting up a stream takes longer than decompressing a small chunk of an infinite map in one call.
    length = (isGzip ? gunzipSync : unzlibSync)(compressed, { out }).length;
  } else {
    const stream = new (isGzip ? Gunzip : Unzlib)((piece: Uint8Array) => {
      if (length + piece.length <= size) out.set(piece, length);
      length += piece.length;
    });
    let idleSlices = 0;
    let previousLength = 0;
    for (let start = 0; start < compressed.length && length <= size; start += SLICE_BYTES) {
      // fflate copies all its unused input at each push, so junk after the end of the data would take quadratic
      // time.
      idleSlices = length === previousLength ? idleSlices + 1 : 0;
      if (idleSlices > MAX_IDLE_SLICES) return 'damaged';
      previousLength = length;
      stream.push(compressed.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= compressed.length);
    }
  }
  if (length > size) return 'too long';

  // fflate does not compare checksums, so a changed byte would otherwise become a wrong tile.
  const bytes = out.subarray(0, length);
  // Gzip ends with a CRC-32 and a size, and zlib with an Adler-32. Each takes 4 bytes.
  const isIntact = isGzip
    ? crc32.buf(bytes) === dataViewOf(compressed).getInt32(compressed.length - 8, true)
    : adler32.buf(bytes) === dataViewOf(compressed).getInt32(compressed.length - 4);
  return isIntact ? bytes : 'damaged';
}
