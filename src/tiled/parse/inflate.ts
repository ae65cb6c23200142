import { Gunzip, gunzipSync, Unzlib, unzlibSync } from 'fflate';
import { hasAscii, viewOf } from './bytes.ts';
import { adler32, crc32 } from './checksums.ts';
import { inflateZstd } from './zstd.ts';

/** Deflate expands at most about a thousandfold, so a slice cannot run far past the expected size. */
const SLICE_BYTES = 4096;
/** A stored block gives nothing until all of its 64 kB have arrived. */
const MAX_IDLE_SLICES = 32;

/** Inflates data that should hold `size` bytes, and gives up as soon as it holds more. It may hold fewer. */
export function inflate(
  packed: Uint8Array,
  compression: 'zlib' | 'gzip' | 'zstd',
  size: number,
): Uint8Array | 'too long' | 'damaged' {
  try {
    return compression === 'zstd' ? inflateZstd(packed, size) : inflateDeflated(packed, size);
  } catch {
    return 'damaged';
  }
}

function inflateDeflated(packed: Uint8Array, size: number): Uint8Array | 'too long' | 'damaged' {
  // Tiled tells gzip from zlib by the header, whichever of them the layer names.
  const isGzip = hasAscii(packed, 0, '\x1f\x8b');
  const out = new Uint8Array(size + 1);
  let length = 0;
  if (packed.length <= SLICE_BYTES) {
    // A stream costs more to set up than a chunk of an infinite map costs to inflate.
    length = (isGzip ? gunzipSync : unzlibSync)(packed, { out }).length;
  } else {
    const stream = new (isGzip ? Gunzip : Unzlib)((piece: Uint8Array) => {
      if (length + piece.length <= size) out.set(piece, length);
      length += piece.length;
    });
    let idle = 0;
    let before = 0;
    for (let start = 0; start < packed.length && length <= size; start += SLICE_BYTES) {
      // fflate copies all that it has not used at each push, and uses nothing after the end of the data.
      idle = length === before ? idle + 1 : 0;
      if (idle > MAX_IDLE_SLICES) return 'damaged';
      before = length;
      stream.push(packed.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= packed.length);
    }
  }
  if (length > size) return 'too long';

  // fflate does not compare checksums, so a changed byte would otherwise become a wrong tile.
  const bytes = out.subarray(0, length);
  const isIntact = isGzip
    ? crc32(bytes) === viewOf(packed).getUint32(packed.length - 8, true)
    : adler32(bytes) === viewOf(packed).getUint32(packed.length - 4);
  return isIntact ? bytes : 'damaged';
}
