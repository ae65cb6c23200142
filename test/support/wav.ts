/** Returns silence, with one byte for each of 8,000 samples a second. */
export function wav(seconds) {
  const words = (...values) => Buffer.from(new Uint32Array(values).buffer);
  const length = 8000 * seconds;
  const format = words(16, 0x1_0001, 8000, 8000, 0x8_0001);
  const parts = [
    'RIFF',
    words(36 + length),
    'WAVEfmt ',
    format,
    'data',
    words(length),
    Buffer.alloc(length, 128),
  ];
  return Buffer.concat(parts.map((part) => Buffer.from(part)));
}
