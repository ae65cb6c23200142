import { Decompress } from 'fzstd';
import { hasAscii, viewOf } from './bytes.ts';

const MAGIC = '\x28\xb5\x2f\xfd';

/** fzstd moves its whole window after each block, and this many bytes take about a second. */
const MOST_MOVED_BYTES = 2 ** 33;

/**
 * Inflates one Zstandard frame that should hold `size` bytes. It throws when the frame is damaged.
 * fzstd allocates whatever window a header asks for, so it is given a header that asks for no more than fits.
 */
export function inflateZstd(frame: Uint8Array, size: number, receive: (piece: Uint8Array) => void): void {
  const { blocksStart, windowBytes } = readHeader(frame);
  const { blocksEnd, blockCount } = walkBlocks(frame, blocksStart);
  // One byte more than fits lets data that is too long show itself.
  const windowLog = Math.max(10, Math.ceil(Math.log2(Math.min(windowBytes, size + 1))));
  if (blockCount * 2 ** Math.max(windowLog, 17) > MOST_MOVED_BYTES) {
    throw new RangeError('The frame has too many blocks');
  }

  const bounded = new Uint8Array(6 + blocksEnd - blocksStart);
  bounded.set([...frame.subarray(0, 4), 0, (windowLog - 10) << 3]);
  bounded.set(frame.subarray(blocksStart, blocksEnd), 6);
  new Decompress(receive).push(bounded, true);
}

/** The layout is that of RFC 8878, section 3.1.1.1. */
function readHeader(frame: Uint8Array): { blocksStart: number; windowBytes: number } {
  if (!hasAscii(frame, 0, MAGIC)) throw new RangeError('The data is not Zstandard');
  const view = viewOf(frame);
  const flags = view.getUint8(4);
  const isOneSegment = (flags & 0x20) !== 0;
  const sizeStart = (isOneSegment ? 5 : 6) + ([0, 1, 2, 4][flags & 3] ?? 0);
  const sizeBytes = [isOneSegment ? 1 : 0, 2, 4, 8][flags >> 6] ?? 0;
  const blocksStart = sizeStart + sizeBytes;
  if (!isOneSegment) {
    const descriptor = view.getUint8(5);
    return { blocksStart, windowBytes: 2 ** (10 + (descriptor >> 3)) * (1 + (descriptor & 7) / 8) };
  }
  const stated = frame.subarray(sizeStart, blocksStart).reduceRight((sum, byte) => sum * 256 + byte, 0);
  return { blocksStart, windowBytes: stated + (sizeBytes === 2 ? 256 : 0) };
}

function walkBlocks(frame: Uint8Array, start: number): { blocksEnd: number; blockCount: number } {
  const view = viewOf(frame);
  let blocksEnd = start;
  let blockCount = 0;
  for (let isLast = false; !isLast; blockCount++) {
    const header = view.getUint16(blocksEnd, true) | (view.getUint8(blocksEnd + 2) << 16);
    const isOneByteRepeated = ((header >> 1) & 3) === 1;
    blocksEnd += 3 + (isOneByteRepeated ? 1 : header >> 3);
    isLast = (header & 1) === 1;
  }
  const checksumBytes = view.getUint8(4) & 4;
  if (blocksEnd + checksumBytes !== frame.length) throw new RangeError('The data is not one whole frame');
  return { blocksEnd, blockCount };
}
