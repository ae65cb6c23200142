// The layout of a frame and its blocks is that of RFC 8878, section 3.1.1.

import { decompress } from 'fzstd';
import { hasAscii, viewOf } from './bytes.ts';
import { measureMatches, type SequenceTables } from './zstd-sequences.ts';

const MAGIC = '\x28\xb5\x2f\xfd';
const BLOCK_BYTES = 128 * 1024;
/** A header with no checksum and a window of one block. Matches reach back through the output itself. */
const PLAIN_HEADER = [0x28, 0xb5, 0x2f, 0xfd, 0, 7 << 3];

/**
 * Inflates one Zstandard frame that should hold `size` bytes, and throws when it is damaged.
 * fzstd trusts every size that a frame states, so it only sees frames that have been measured.
 */
export function inflateZstd(frame: Uint8Array, size: number): Uint8Array | 'too long' {
  if (!hasAscii(frame, 0, MAGIC)) throw new RangeError('The data is not Zstandard');
  const view = viewOf(frame);
  const flags = view.getUint8(4);
  const isOneSegment = (flags & 0x20) !== 0;
  const dictionaryBytes = [0, 1, 2, 4][flags & 3] ?? 0;
  const sizeBytes = [isOneSegment ? 1 : 0, 2, 4, 8][flags >> 6] ?? 0;
  const start = (isOneSegment ? 5 : 6) + dictionaryBytes + sizeBytes;

  const tables: SequenceTables = [];
  let end = start;
  let length = 0;
  for (let isLast = false, blocks = 0; !isLast; blocks++) {
    const header = view.getUint16(end, true) | (view.getUint8(end + 2) << 16);
    const kind = ['stored', 'repeated', 'compressed'][(header >> 1) & 3];
    const content = frame.subarray(end + 3, end + 3 + (kind === 'repeated' ? 1 : header >> 3));
    const blockLength = kind === 'compressed' ? measureBlock(content, tables) : header >> 3;
    if (!kind || blockLength > BLOCK_BYTES) throw new RangeError('A block is too large');
    // Compressors cut far larger blocks than this, and each block has a cost of its own.
    if (blocks > 16 + size / 256) throw new RangeError('There are too many blocks');
    length += blockLength;
    if (length > size) return 'too long';
    end += 3 + (kind === 'repeated' ? 1 : header >> 3);
    isLast = (header & 1) === 1;
  }
  const checksumBytes = flags & 4;
  if (end + checksumBytes !== frame.length) throw new RangeError('The data is not one whole frame');

  const measured = new Uint8Array(PLAIN_HEADER.length + end - start);
  measured.set(PLAIN_HEADER);
  measured.set(frame.subarray(start, end), PLAIN_HEADER.length);
  const bytes = new Uint8Array(length);
  decompress(measured, bytes);
  return bytes;
}

/** A compressed block holds its literals and its matches, and nothing else. */
function measureBlock(block: Uint8Array, tables: SequenceTables): number {
  const first = viewOf(block).getUint8(0);
  const kind = first & 3;
  const form = (first >> 2) & 3;
  const isHuffman = kind >= 2;
  const headerBytes = (isHuffman ? [3, 3, 4, 5] : [1, 2, 1, 3])[form] ?? 0;
  const header = block.subarray(0, headerBytes).reduceRight((sum, byte) => sum * 256 + byte, 0);
  const sizes = Math.floor(header / (headerBytes === 1 ? 8 : 16));
  // Huffman literals state two sizes, which share the rest of the header equally.
  const half = 2 ** (headerBytes * 4 - 2);
  const literals = isHuffman ? sizes % half : sizes;
  const storedBytes = isHuffman ? Math.floor(sizes / half) : kind === 0 ? literals : 1;
  return literals + measureMatches(block.subarray(headerBytes + storedBytes), literals, tables);
}
