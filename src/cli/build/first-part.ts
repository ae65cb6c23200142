// Cuts the first part from a long sound file, so that music can start before the whole of it has been downloaded.

/** At 128 kbit/s, this is half a minute. */
const FIRST_PART_BYTES = 500_000;
/** A smaller file would not start much sooner. */
const MIN_FILE_BYTES = 2 * FIRST_PART_BYTES;
/** These can be cut at any byte. Firefox rejects a flac that is cut, and an m4a often has its index at the end. */
const CUTTABLE_FILE = /\.(ogg|oga|opus|mp3|wav)$/i;

/** Returns undefined if the file is small, or if its format can only be decoded whole. */
export function cutFirstPart(path: string, bytes: Uint8Array): Uint8Array | undefined {
  if (bytes.length <= MIN_FILE_BYTES || !CUTTABLE_FILE.test(path)) return undefined;
  return bytes.subarray(0, FIRST_PART_BYTES);
}
