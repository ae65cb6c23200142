// Reads loop points from an Ogg Vorbis file's comments, where RPG Maker and WOLF RPG Editor store them in
// samples.

/**
 * Only this many bytes are searched. The comments follow the first header, and the loop tags come before any
 * cover art.
 */
const HEAD_BYTES = 16_384;
const FIRST_HEADER = '\u0001vorbis';
/** The offset of the sample rate from the start of the first header. */
const RATE_OFFSET = 12;
/** The size of the sample rate, and of the length that comes before each comment. */
const UINT32_BYTES = 4;

/** Returns the loop points in seconds. A file with no loop tags loops from start to end. */
export function readLoopPoints(bytes: Uint8Array): { loopFrom: number; loopTo?: number } {
  const head = String.fromCharCode(...bytes.subarray(0, HEAD_BYTES));
  const headerOffset = head.startsWith('OggS') ? head.indexOf(FIRST_HEADER) : -1;
  if (headerOffset < 0 || headerOffset + RATE_OFFSET + UINT32_BYTES > head.length) return { loopFrom: 0 };
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const sampleRate = view.getUint32(headerOffset + RATE_OFFSET, true);
  const readSeconds = (name: string): number => {
    const index = head.search(new RegExp(`${name}=`, 'i'));
    // The comment's length prefix decides where it ends, because the next comment's prefix may look like a
    // digit.
    const digits =
      index < UINT32_BYTES
        ? ''
        : head.slice(index + name.length + 1, index + view.getUint32(index - UINT32_BYTES, true));
    return /^\d+$/.test(digits) && sampleRate > 0 ? Number(digits) / sampleRate : 0;
  };
  const [loopFrom, length] = [readSeconds('LOOPSTART'), readSeconds('LOOPLENGTH')];
  return length > 0 ? { loopFrom, loopTo: loopFrom + length } : { loopFrom };
}
