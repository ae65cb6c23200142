// Encodes pictures as full-colour PNG files.

import { PNG } from 'pngjs';
import { colourOf, type Rgba } from './palette.ts';
import type { Picture } from './picture.ts';

export function encodePixels(
  width: number,
  height: number,
  colourAt: (x: number, y: number) => Rgba,
): Buffer {
  const png = new PNG({ width, height });
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) png.data.set(colourAt(x, y), (y * width + x) * 4);
  }
  return PNG.sync.write(png);
}

export function encodePicture(picture: Picture): Buffer {
  return encodePixels(picture.width, picture.height, (x, y) => colourOf(picture.at(x, y)));
}
