// RPG Maker and WOLF RPG Editor keep a tune's loop in its Ogg Vorbis comments, counted in samples.

/** The comments follow the first header, and cover art would come after the ones that matter. */
const HEAD_BYTES = 16_384;
const FIRST_HEADER = '\u0001vorbis';
/** From the start of that header to its sample rate. */
const RATE_OFFSET = 12;

/** In seconds. A file with no such comments loops whole. */
export function loopOf(bytes: Uint8Array): { loopFrom: number; loopTo?: number } {
  const head = String.fromCharCode(...bytes.subarray(0, HEAD_BYTES));
  const header = head.startsWith('OggS') ? head.indexOf(FIRST_HEADER) : -1;
  if (header < 0 || header + RATE_OFFSET + 4 > head.length) return { loopFrom: 0 };
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const rate = view.getUint32(header + RATE_OFFSET, true);
  const seconds = (name: string): number => {
    const at = head.search(new RegExp(`${name}=`, 'i'));
    // A comment has its length before it, and the next one's length may look like a digit.
    const digits = at < 4 ? '' : head.slice(at + name.length + 1, at + view.getUint32(at - 4, true));
    return /^\d+$/.test(digits) && rate > 0 ? Number(digits) / rate : 0;
  };
  const [loopFrom, length] = [seconds('LOOPSTART'), seconds('LOOPLENGTH')];
  return length > 0 ? { loopFrom, loopTo: loopFrom + length } : { loopFrom };
}
