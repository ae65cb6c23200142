import type { TiledImage } from '../model.ts';
import { childOf, placeOf, type Element } from '../parse/element.ts';
import { checkImage } from '../parse/image-check.ts';
import { decodeBase64 } from '../parse/tile-text.ts';
import { readColor } from './attributes.ts';
import { fail, type Reading } from './reading.ts';

/** Tiled writes an image with no source for a layer or a tile that has none. */
export function imageElementOf(holder: Element): Element | undefined {
  const element = childOf(holder, 'image');
  return element && (element.get('source')?.value || childOf(element, 'data')) ? element : undefined;
}

/** Gives `undefined` only after an error has been reported. */
export function readImage(reading: Reading, element: Element): TiledImage | undefined {
  const colorKey = readColor(reading, element, 'trans');
  const at = placeOf(element, 'source');
  const data = element.get('source')?.value ? undefined : childOf(element, 'data');
  if (!data) {
    const image = reading.images.get(element);
    return image && { ...image, colorKey, at };
  }

  const bytes = decodeBase64(data.bulk?.bytes ?? new TextEncoder().encode(data.text));
  const facts = bytes ? checkImage(bytes) : 'is damaged. Choose an image file for it in Tiled.';
  if (typeof facts === 'string') fail(reading, element, `the embedded image ${facts}`);
  else if (bytes) return { path: '', bytes, ...facts, colorKey, at };
  return undefined;
}
