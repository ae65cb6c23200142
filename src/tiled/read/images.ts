// Reads an `image` element, which either names a file or embeds the image as base64.

import type { TiledImage } from '../model.ts';
import { childOf, descendantsOf, placeOfAttribute, type Element } from '../parse/element.ts';
import { decodeBase64 } from '../parse/tile-text.ts';
import { readColor } from './attributes.ts';
import { reportError, type ReadContext } from './context.ts';
import { measureImage } from './files.ts';

/** Returns the `image` child, unless it is the empty one that Tiled writes for a layer or a tile with no image. */
export function imageElementOf(parent: Element): Element | undefined {
  const element = childOf(parent, 'image');
  return element && (element.get('source')?.value || childOf(element, 'data')) ? element : undefined;
}

function embeddedDataOf(element: Element): Element | undefined {
  return element.get('source')?.value ? undefined : childOf(element, 'data');
}

/** Decodes and measures the images that a document embeds, so that `readImage` can be synchronous. */
export async function openEmbeddedImages(context: ReadContext, root: Element): Promise<void> {
  for (const element of descendantsOf(root, ({ tag }) => tag === 'image')) {
    const data = embeddedDataOf(element);
    if (!data) continue;
    const bytes = decodeBase64(data.rawData?.text ?? data.text);
    const info = bytes ? await measureImage(bytes) : 'is damaged. Choose an image file for it in Tiled.';
    context.embeddedImages.set(element, typeof info === 'string' ? info : { ...info, bytes: bytes! });
  }
}

/** Returns `undefined` only after an error has been reported. */
export function readImage(context: ReadContext, element: Element): TiledImage | undefined {
  const colorKey = readColor(context, element, 'trans');
  const at = placeOfAttribute(element, 'source');
  const embedded = context.embeddedImages.get(element);
  if (typeof embedded === 'string') {
    reportError(context, element, `the embedded image ${embedded}`);
    return undefined;
  }
  const image = embedded ? { path: '', ...embedded } : context.images.get(element);
  return image && { ...image, colorKey, at };
}
