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

/** Returns a rising tone in 16-bit stereo at 44,100 samples a second. It stays above 0, so any silence is a gap. */
export function risingTone(seconds) {
  const words = (...values) => Buffer.from(new Uint32Array(values).buffer);
  const samples = Int16Array.from(
    { length: 2 * 44_100 * seconds },
    (_, n) => 12_000 + 8000 * Math.sin((n >> 1) / 9 + ((n >> 1) / 5000) ** 2),
  );
  const format = words(16, 0x2_0001, 44_100, 4 * 44_100, 0x10_0004);
  const parts = [
    'RIFF',
    words(36 + samples.byteLength),
    'WAVEfmt ',
    format,
    'data',
    words(samples.byteLength),
  ];
  return Buffer.concat([...parts.map((part) => Buffer.from(part)), Buffer.from(samples.buffer)]);
}
