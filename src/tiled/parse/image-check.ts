// Measures an image and checks that a browser could draw it, without decoding its pixels.

import crc32 from 'crc-32';
import { imageMeta } from 'image-meta';
import { formatCount, LIMITS } from '../limits.ts';
import { dataViewOf, hasSignature, peekText } from './bytes.ts';

export interface ImageInfo {
  readonly mimeType: string;
  readonly width: number;
  readonly height: number;
}

const GIF_TRAILER = 0x3b;
/** Every JPEG marker is this byte followed by a code. */
const JPEG_MARKER = 0xff;
const JPEG_START_OF_SCAN = 0xda;
const JPEG_END_OF_IMAGE = 0xd9;
/** The total size of the smallest headers that a BMP file can have. */
const MIN_BMP_HEADER_BYTES = 26;
const PNG_SIGNATURE_BYTES = 8;
const LOWER_CASE_BIT = 0x20;

interface Format {
  readonly mimeType: string;
  /** Checks that the file is not truncated. The size is read from the header, which says nothing about the rest. */
  readonly isComplete: (bytes: Uint8Array) => boolean;
}

const BROWSER_FORMATS: Readonly<Record<string, Format>> = {
  png: { mimeType: 'image/png', isComplete: isCompletePng },
  jpg: { mimeType: 'image/jpeg', isComplete: isCompleteJpeg },
  gif: { mimeType: 'image/gif', isComplete: (bytes): boolean => bytes.subarray(-16).includes(GIF_TRAILER) },
  bmp: {
    mimeType: 'image/bmp',
    // Bytes 2 to 5 hold the file's size. Some programs count two bytes of padding that they do not write.
    isComplete: (bytes): boolean =>
      bytes.length > MIN_BMP_HEADER_BYTES && dataViewOf(bytes).getUint32(2, true) <= bytes.length + 2,
  },
  webp: {
    mimeType: 'image/webp',
    // Bytes 4 to 7 hold the size of everything after them.
    isComplete: (bytes): boolean => dataViewOf(bytes).getUint32(4, true) + 8 <= bytes.length,
  },
  svg: {
    mimeType: 'image/svg+xml',
    isComplete: (bytes): boolean =>
      /<\/(\w+:)?svg|\/>\s*$/.test(peekText(bytes, Math.max(0, bytes.length - 4096), 4096)),
  },
  avif: { mimeType: 'image/avif', isComplete: (): boolean => true },
  ico: { mimeType: 'image/x-icon', isComplete: (): boolean => true },
};

/** Returns the image's type and size, or the end of a sentence that says why it cannot be drawn. */
export function checkImage(bytes: Uint8Array): ImageInfo | string {
  let meta;
  try {
    meta = imageMeta(bytes);
  } catch {
    return 'is damaged, or is not an image. Export it again as PNG.';
  }
  const { type = '', width, height } = meta;
  const format = BROWSER_FORMATS[type];
  if (!format) return `is a ${type.toUpperCase()} image, which browsers cannot draw. Export it as PNG.`;
  if (height === 0 || !format.isComplete(bytes)) return 'is damaged or cut short. Export it again.';
  if (Math.max(width, height) > LIMITS.imageSidePixels || width * height > LIMITS.imagePixels) {
    return `is ${width}×${height} pixels, and the limit is ${formatCount(LIMITS.imageSidePixels)} a side and ${formatCount(LIMITS.imagePixels)} in all. Split it into smaller images.`;
  }
  return { mimeType: format.mimeType, width, height };
}

function isCompletePng(bytes: Uint8Array): boolean {
  const view = dataViewOf(bytes);
  let hasPixels = false;
  // Each chunk is a 4-byte length, a 4-byte name, the data, and a 4-byte checksum of the name and data.
  for (let start = PNG_SIGNATURE_BYTES; start + 12 <= bytes.length;) {
    const end = start + 8 + view.getUint32(start);
    if (end + 4 > bytes.length) return false;
    if (hasSignature(bytes, start + 4, 'IEND')) return hasPixels;
    // Browsers skip a damaged chunk when its name starts in lower case.
    const isCritical = (view.getUint8(start + 4) & LOWER_CASE_BIT) === 0;
    if (isCritical && crc32.buf(bytes.subarray(start + 4, end)) !== view.getInt32(end)) return false;
    hasPixels ||= hasSignature(bytes, start + 4, 'IDAT');
    start = end + 4;
  }
  return false;
}

/**
 * Looks for the end marker. Segments are skipped by their lengths, because a thumbnail inside one has an end
 * marker of its own.
 */
function isCompleteJpeg(bytes: Uint8Array): boolean {
  const view = dataViewOf(bytes);
  let offset = 2;
  while (
    offset + 4 <= bytes.length &&
    !(bytes[offset] === JPEG_MARKER && bytes[offset + 1] === JPEG_START_OF_SCAN)
  ) {
    offset +=
      bytes[offset] === JPEG_MARKER && bytes[offset + 1] !== JPEG_MARKER ? 2 + view.getUint16(offset + 2) : 1;
  }
  for (; offset + 1 < bytes.length; offset++)
    if (bytes[offset] === JPEG_MARKER && bytes[offset + 1] === JPEG_END_OF_IMAGE) return true;
  return false;
}
