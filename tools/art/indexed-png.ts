// Encodes a picture as a PNG with a palette.

import { crc32, deflateSync } from 'node:zlib';
import { colourOf } from './palette.ts';
import type { Picture } from './picture.ts';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const EIGHT_BIT_INDEXED = Buffer.from([8, 3, 0, 0, 0]);
const NO_FILTER = 0;

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}

/**
 * Used where size matters, as for the sheets that the player inlines. pngjs cannot write a palette, and its
 * files are ten times the size.
 */
export function encodeIndexed(picture: Picture): Buffer {
  const inks: string[] = [];
  const scanlines: number[] = [];
  for (let y = 0; y < picture.height; y++) {
    scanlines.push(NO_FILTER);
    for (let x = 0; x < picture.width; x++) {
      const ink = picture.at(x, y);
      if (!inks.includes(ink)) inks.push(ink);
      scanlines.push(inks.indexOf(ink));
    }
  }
  const colours = inks.map(colourOf);
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', Buffer.concat([uint32(picture.width), uint32(picture.height), EIGHT_BIT_INDEXED])),
    chunk('PLTE', Buffer.from(colours.flatMap((colour) => colour.slice(0, 3)))),
    chunk('tRNS', Buffer.from(colours.map((colour) => colour[3]))),
    chunk('IDAT', deflateSync(Buffer.from(scanlines), { level: 9 })),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}
