import { imageMeta } from 'image-meta';
import { formatCount, LIMITS } from '../limits.ts';
import { hasAscii, peekText, viewOf } from './bytes.ts';
import { crc32 } from './checksums.ts';

export interface ImageFacts {
  readonly mimeType: string;
  readonly width: number;
  readonly height: number;
}

interface Format {
  readonly mimeType: string;
  /** A header alone gives the size, so this looks for the rest without decoding it. */
  readonly isWhole: (bytes: Uint8Array) => boolean;
}

const BROWSER_FORMATS: Readonly<Record<string, Format>> = {
  png: { mimeType: 'image/png', isWhole: isWholePng },
  jpg: { mimeType: 'image/jpeg', isWhole: isWholeJpeg },
  gif: { mimeType: 'image/gif', isWhole: (bytes): boolean => bytes.subarray(-16).includes(0x3b) },
  bmp: {
    mimeType: 'image/bmp',
    // Some programs count two bytes of padding that they do not write.
    isWhole: (bytes): boolean => bytes.length > 26 && viewOf(bytes).getUint32(2, true) <= bytes.length + 2,
  },
  webp: {
    mimeType: 'image/webp',
    isWhole: (bytes): boolean => viewOf(bytes).getUint32(4, true) + 8 <= bytes.length,
  },
  svg: {
    mimeType: 'image/svg+xml',
    isWhole: (bytes): boolean =>
      /<\/(\w+:)?svg|\/>\s*$/.test(peekText(bytes, Math.max(0, bytes.length - 4096), 4096)),
  },
  avif: { mimeType: 'image/avif', isWhole: (): boolean => true },
  ico: { mimeType: 'image/x-icon', isWhole: (): boolean => true },
};

/** The image's type and size, or the end of a sentence that says why it cannot be drawn. */
export function checkImage(bytes: Uint8Array): ImageFacts | string {
  let meta;
  try {
    meta = imageMeta(bytes);
  } catch {
    return 'is damaged, or is not an image. Export it again as PNG.';
  }
  const { type = '', width, height } = meta;
  const format = BROWSER_FORMATS[type];
  if (!format) return `is a ${type.toUpperCase()} image, which browsers cannot draw. Export it as PNG.`;
  if (height === 0 || !format.isWhole(bytes)) return 'is damaged or cut short. Export it again.';
  if (Math.max(width, height) > LIMITS.imageSidePixels || width * height > LIMITS.imagePixels) {
    return `is ${width}×${height} pixels, and the limit is ${formatCount(LIMITS.imageSidePixels)} a side and ${formatCount(LIMITS.imagePixels)} in all. Split it into smaller images.`;
  }
  return { mimeType: format.mimeType, width, height };
}

function isWholePng(bytes: Uint8Array): boolean {
  const view = viewOf(bytes);
  let hasPixels = false;
  for (let start = 8; start + 12 <= bytes.length;) {
    const end = start + 8 + view.getUint32(start);
    if (end + 4 > bytes.length) return false;
    if (hasAscii(bytes, start + 4, 'IEND')) return hasPixels;
    // Browsers skip a damaged chunk when its name starts in lower case.
    const isCritical = (view.getUint8(start + 4) & 0x20) === 0;
    if (isCritical && crc32(bytes.subarray(start + 4, end)) !== view.getUint32(end)) return false;
    hasPixels ||= hasAscii(bytes, start + 4, 'IDAT');
    start = end + 4;
  }
  return false;
}

/** Segments are skipped by their lengths, since a thumbnail inside one has an end marker of its own. */
function isWholeJpeg(bytes: Uint8Array): boolean {
  const view = viewOf(bytes);
  let i = 2;
  while (i + 4 <= bytes.length && !(bytes[i] === 0xff && bytes[i + 1] === 0xda)) {
    i += bytes[i] === 0xff && bytes[i + 1] !== 0xff ? 2 + view.getUint16(i + 2) : 1;
  }
  for (; i + 1 < bytes.length; i++) if (bytes[i] === 0xff && bytes[i + 1] === 0xd9) return true;
  return false;
}
