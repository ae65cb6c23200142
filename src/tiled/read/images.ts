// Reads an `image` element, which either names a file or embeds the image as base64.

import type { TiledImage } from '../model.ts';
import { childOf, placeOfAttribute, type Element } from '../parse/element.ts';
import { checkImage } from '../parse/image-check.ts';
import { decodeBase64 } from '../parse/tile-text.ts';
import { readColor } from './attributes.ts';
import { reportError, type ReadContext } from './context.ts';

/** Returns the `image` child, unless it is the empty one that Tiled writes for a layer or a tile with no image. */
export function imageElementOf(parent: Element): Element | undefined {
  const element = childOf(parent, 'image');
  return element && (element.get('source')?.value || childOf(element, 'data')) ? element : undefined;
}

/** Returns `undefined` only after an error has been reported. */
export function readImage(context: ReadContext, element: Element): TiledImage | undefined {
  const colorKey = readColor(context, element, 'trans');
  const at = placeOfAttribute(element, 'source');
  const data = element.get('source')?.value ? undefined : childOf(element, 'data');
  if (!data) {
    const image = context.images.get(element);
    return image && { ...image, colorKey, at };
  }

  const bytes = decodeBase64(data.rawData?.text ?? data.text);
  const info = bytes ? checkImage(bytes) : 'is damaged. Choose an image file for it in Tiled.';
  if (typeof info === 'string') reportError(context, element, `the embedded image ${info}`);
  else if (bytes) return { path: '', bytes, ...info, colorKey, at };
  return undefined;
}
