// From an image's bytes to a canvas.

import { error, type Diagnostic } from '../diagnostics/diagnostic.ts';
import type { Color, TiledImage } from '../tiled/model.ts';
import { createCanvas } from './canvas.ts';

async function imageAt(url: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = url;
  await image.decode();
  return image;
}

function copyOf(image: CanvasImageSource, width: number, height: number): CanvasRenderingContext2D {
  const context = createCanvas(width, height);
  context.drawImage(image, 0, 0, width, height);
  return context;
}

function clearColor(context: CanvasRenderingContext2D, { r, g, b }: Color): void {
  const pixels = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  const { data } = pixels;
  for (let i = 0; i < data.length; i += 4) {
    if (data[i] === r && data[i + 1] === g && data[i + 2] === b && data[i + 3] === 255) data[i + 3] = 0;
  }
  context.putImageData(pixels, 0, 0);
}

async function decode({ bytes, mimeType, width, height, colorKey }: TiledImage): Promise<HTMLCanvasElement> {
  const blob = new Blob([new Uint8Array(bytes)], { type: mimeType });
  const url = URL.createObjectURL(blob);
  try {
    // Tiled ignores colour profiles, and a colour key must meet the very values in the file.
    const image = mimeType.includes('svg')
      ? await imageAt(url)
      : await createImageBitmap(blob, { colorSpaceConversion: 'none' });
    const context = copyOf(image, width, height);
    if (colorKey) clearColor(context, colorKey);
    return context.canvas;
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** By a file's bytes, which maps share and which outlast a live reload. */
const known = new WeakMap<Uint8Array, Map<string, Promise<HTMLCanvasElement>>>();

function decodeOnce(image: TiledImage): Promise<HTMLCanvasElement> {
  const forms = known.get(image.bytes) ?? new Map<string, Promise<HTMLCanvasElement>>();
  const form = JSON.stringify([image.colorKey, image.width, image.height]);
  if (!forms.has(form)) known.set(image.bytes, forms.set(form, decode(image)));
  return forms.get(form)!;
}

/** An image that the browser cannot decode is added to `diagnostics`. */
export async function decodeImage(
  image: TiledImage,
  diagnostics: Diagnostic[],
): Promise<HTMLCanvasElement | undefined> {
  try {
    return await decodeOnce(image);
  } catch {
    diagnostics.push(
      error(image.at, `This browser cannot draw the image "${image.path}". Save it again as a PNG.`),
    );
    return undefined;
  }
}

export async function decodeUrl(url: string): Promise<HTMLCanvasElement> {
  const image = await imageAt(url);
  return copyOf(image, image.width, image.height).canvas;
}
