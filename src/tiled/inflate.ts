import { Gunzip, gunzipSync, Unzlib, unzlibSync } from 'fflate';
import { hasAscii, viewOf } from './bytes.ts';
import { adler32, crc32 } from './checksums.ts';
import { inflateZstd } from './zstd.ts';

/** Deflate expands at most about a thousandfold, so a slice cannot run far past the expected size. */
const SLICE_BYTES = 4096;

/** Inflates data that should hold `size` bytes, and gives up as soon as it holds more. It may hold fewer. */
export function inflate(
  packed: Uint8Array,
  compression: 'zlib' | 'gzip' | 'zstd',
  size: number,
): Uint8Array | 'too long' | 'damaged' {
  const bytes = new Uint8Array(size + 1);
  let length = 0;
  const receive = (piece: Uint8Array): void => {
    length += piece.length;
    if (length > size) throw new RangeError('The data is too long');
    bytes.set(piece, length - piece.length);
  };
  // Tiled tells gzip from zlib by the header, whichever of them the layer names.
  const isGzip = hasAscii(packed, 0, '\x1f\x8b');

  try {
    if (compression === 'zstd') {
      inflateZstd(packed, size, receive);
      return bytes.subarray(0, length);
    }
    if (packed.length <= SLICE_BYTES) {
      // A stream costs more to set up than a chunk of an infinite map costs to inflate.
      length = (isGzip ? gunzipSync : unzlibSync)(packed, { out: bytes }).length;
      if (length > size) return 'too long';
    } else {
      const stream = isGzip ? new Gunzip(receive) : new Unzlib(receive);
      for (let start = 0; start < packed.length; start += SLICE_BYTES) {
        // fflate copies all that it has not used at each push, and uses nothing after the end of the data.
        if (start > 2 * length + 64 * SLICE_BYTES) return 'damaged';
        stream.push(packed.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= packed.length);
      }
    }
    // fflate does not compare checksums, so a changed byte would otherwise become a wrong tile.
    const result = bytes.subarray(0, length);
    const isIntact = isGzip
      ? crc32(result) === viewOf(packed).getUint32(packed.length - 8, true)
      : adler32(result) === viewOf(packed).getUint32(packed.length - 4);
    return isIntact ? result : 'damaged';
  } catch {
    return length > size ? 'too long' : 'damaged';
  }
}
