// Reads the comments of an Ogg Vorbis, Ogg Opus or FLAC file. All three store them in the same form.

export interface Comments {
  /** The samples per second that a position in a comment is counted in. */
  readonly sampleRate: number;
  /** Each is a name, "=" and a value. */
  readonly comments: readonly string[];
}

/** An Ogg page starts with this many bytes. The last of them counts the segment sizes that follow. */
const PAGE_HEADER_BYTES = 27;
const PAGE_STREAM_OFFSET = 14;
/** A packet ends with its first segment that is shorter than this. */
const FULL_SEGMENT_BYTES = 255;
const VORBIS_RATE_OFFSET = 12;
/** Opus is always decoded at this rate, whatever the rate of the recording was. */
const OPUS_RATE = 48_000;
const FLAC_RATE_OFFSET = 18;
const FLAC_COMMENT_BLOCK = 4;
/** In Ogg, a FLAC stream's own header comes after this many bytes. */
const OGG_FLAC_PREFIX_BYTES = 9;
const UINT32_BYTES = 4;

function startsWith(bytes: Uint8Array, text: string): boolean {
  return String.fromCharCode(...bytes.subarray(0, text.length)) === text;
}

/** This and the next function count only the bytes that exist, so a file that is cut short cannot throw. */
function bigEndian(bytes: Uint8Array, offset: number, length: number): number {
  return bytes.subarray(offset, offset + length).reduce((value, byte) => value * 256 + byte, 0);
}

function uint32(bytes: Uint8Array, offset: number): number {
  return bytes.subarray(offset, offset + UINT32_BYTES).reduceRight((value, byte) => value * 256 + byte, 0);
}

function join(parts: readonly Uint8Array[]): Uint8Array {
  const joined = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let offset = 0;
  for (const part of parts) {
    joined.set(part, offset);
    offset += part.length;
  }
  return joined;
}

/** Yields the packets of the file's first stream. A packet that holds cover art spans many pages. */
function* oggPackets(bytes: Uint8Array): Generator<Uint8Array, undefined> {
  const stream = uint32(bytes, PAGE_STREAM_OFFSET);
  let segments: Uint8Array[] = [];
  for (let rest = bytes; startsWith(rest, 'OggS') && rest.length >= PAGE_HEADER_BYTES;) {
    let offset = PAGE_HEADER_BYTES + rest[PAGE_HEADER_BYTES - 1]!;
    for (const size of rest.subarray(PAGE_HEADER_BYTES, offset)) {
      const segment = rest.subarray(offset, (offset += size));
      if (uint32(rest, PAGE_STREAM_OFFSET) !== stream) continue;
      segments.push(segment);
      if (size === FULL_SEGMENT_BYTES) continue;
      yield join(segments);
      segments = [];
    }
    rest = rest.subarray(offset);
  }
}

/** The block holds the encoder's name, a count, and then the comments. Each text follows its length. */
function readCommentBlock(block: Uint8Array): string[] {
  const decoder = new TextDecoder();
  const countOffset = UINT32_BYTES + uint32(block, 0);
  const count = uint32(block, countOffset);
  const comments: string[] = [];
  for (let offset = countOffset + UINT32_BYTES; comments.length < count && offset < block.length;) {
    const start = offset + UINT32_BYTES;
    offset = start + uint32(block, offset);
    comments.push(decoder.decode(block.subarray(start, offset)));
  }
  return comments;
}

/** After "fLaC" come blocks, each with a byte for its type and three for its length. */
function readFlac(bytes: Uint8Array): Comments | undefined {
  // The rate has 20 bits.
  const sampleRate = bigEndian(bytes, FLAC_RATE_OFFSET, 3) >> 4;
  for (let offset = 'fLaC'.length; offset < bytes.length;) {
    const [isLast, type] = [bytes[offset]! >= 0x80, bytes[offset]! & 0x7f];
    const start = offset + UINT32_BYTES;
    offset = start + bigEndian(bytes, offset + 1, 3);
    if (type === FLAC_COMMENT_BLOCK)
      return { sampleRate, comments: readCommentBlock(bytes.subarray(start, offset)) };
    if (isLast) break;
  }
  return undefined;
}

/** Returns undefined for any other kind of file. */
export function readComments(bytes: Uint8Array): Comments | undefined {
  if (startsWith(bytes, 'fLaC')) return readFlac(bytes);
  const [header, second] = oggPackets(bytes);
  if (header === undefined || second === undefined) return undefined;
  if (startsWith(header, '\u007FFLAC'))
    return readFlac(join([header.subarray(OGG_FLAC_PREFIX_BYTES), second]));
  if (startsWith(header, 'OpusHead'))
    return { sampleRate: OPUS_RATE, comments: readCommentBlock(second.subarray('OpusTags'.length)) };
  if (!startsWith(header, '\u0001vorbis')) return undefined;
  return {
    sampleRate: uint32(header, VORBIS_RATE_OFFSET),
    comments: readCommentBlock(second.subarray('\u0003vorbis'.length)),
  };
}
