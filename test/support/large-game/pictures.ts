// The pictures of a generated game, as PNG files.

import { PNG } from 'pngjs';
import { type Random, randomBetween } from '../../../src/world/random.ts';

function drawPng(
  width: number,
  height: number,
  channelAt: (x: number, y: number, channel: number) => number,
) {
  const png = new PNG({ width, height });
  for (let n = 0; n < width * height; n++) {
    for (let channel = 0; channel < 3; channel++)
      png.data[4 * n + channel] = channelAt(n % width, Math.floor(n / width), channel);
    png.data[4 * n + 3] = 255;
  }
  return PNG.sync.write(png, { colorType: 2, filterType: 1 });
}

/** Noise does not compress, so the file has about `bytes` bytes on disk and on the network. */
export function noisePicture(random: Random, bytes: number) {
  const side = Math.max(1, Math.round(Math.sqrt(bytes / 3)));
  return drawPng(side, side, () => randomBetween(random, 0, 255));
}

/** Sixteen plain tiles in four rows. */
export function tilesetPicture() {
  return drawPng(64, 64, (x, y, channel) => [60 + 12 * (x >> 4), 160 - 36 * (y >> 4), 70][channel]);
}

export function titlePicture() {
  return drawPng(384, 216, (x, y, channel) => [x >> 1, y, 120][channel]);
}
