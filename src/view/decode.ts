// Decodes an image file's bytes into a canvas, and keeps that for as long as the image is in use.

import type { SheetImage } from '../content/sprites/sprite.ts';
import { error, type Diagnostic } from '../diagnostics/diagnostic.ts';
import type { Color, TiledImage } from '../tiled/model.ts';
import { createCanvas } from './canvas.ts';

async function loadImage(url: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = url;
  await image.decode();
  return image;
}

function copyToCanvas(image: CanvasImageSource, width: number, height: number): CanvasRenderingContext2D {
  const context = createCanvas(width, height);
  context.drawImage(image, 0, 0, width, height);
  return context;
}

/** Makes every opaque pixel of the given colour transparent. */
function applyColorKey(context: CanvasRenderingContext2D, { r, g, b }: Color): void {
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
    // Colour profiles are ignored, as in Tiled, because a colour key must match the exact values in the file.
    const image = mimeType.includes('svg')
      ? await loadImage(url)
      : await createImageBitmap(blob, { colorSpaceConversion: 'none' });
    const context = copyToCanvas(image, width, height);
    if (colorKey) applyColorKey(context, colorKey);
    return context.canvas;
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** The cache is keyed by a file's byte array, which maps share and which survives a live reload. */
const cache = new WeakMap<Uint8Array, Map<string, Promise<HTMLCanvasElement | undefined>>>();
const decoded = new WeakMap<TiledImage, HTMLCanvasElement>();
const lateDownloads = new WeakMap<Uint8Array, () => Promise<Uint8Array>>();

/** Returns an empty array to use as the bytes of an image that is downloaded only when it is decoded. */
export function addLateImage(download: () => Promise<Uint8Array>): Uint8Array {
  const standIn = new Uint8Array();
  lateDownloads.set(standIn, download);
  return standIn;
}

export function isLateImage({ bytes }: TiledImage): boolean {
  return lateDownloads.has(bytes);
}

/** Rejects only if a download fails. */
function decodeOnce(image: TiledImage): Promise<HTMLCanvasElement | undefined> {
  const variants = cache.get(image.bytes) ?? new Map<string, Promise<HTMLCanvasElement | undefined>>();
  const key = JSON.stringify([image.colorKey, image.width, image.height]);
  if (!variants.has(key)) {
    const arrival = lateDownloads.get(image.bytes)?.() ?? Promise.resolve(image.bytes);
    arrival.catch(() => variants.delete(key));
    cache.set(
      image.bytes,
      variants.set(
        key,
        arrival.then((bytes) => decode({ ...image, bytes }).catch(() => undefined)),
      ),
    );
  }
  return variants.get(key)!;
}

function assemble(
  file: HTMLCanvasElement,
  { width, height, parts }: NonNullable<SheetImage['assembly']>,
): HTMLCanvasElement {
  const context = createCanvas(width, height);
  for (const { from, to, blend } of parts) {
    context.globalCompositeOperation = blend;
    context.drawImage(file, from.x, from.y, from.width, from.height, to.x, to.y, from.width, from.height);
  }
  return context.canvas;
}

/** If the browser cannot decode the image, adds an error to `diagnostics` and returns undefined. */
export async function decodeImage(
  image: SheetImage,
  diagnostics: Diagnostic[],
): Promise<HTMLCanvasElement | undefined> {
  const file = await decodeOnce(image);
  if (file === undefined)
    return void diagnostics.push(
      error(image.at, `This browser cannot draw the image "${image.path}". Save it again as a PNG.`),
    );
  if (!decoded.has(image)) decoded.set(image, image.assembly ? assemble(file, image.assembly) : file);
  return decoded.get(image);
}

/** Returns an image that `decodeImage` has finished. */
export function decodedImage(image: TiledImage): HTMLCanvasElement | undefined {
  return decoded.get(image);
}

export function forgetImage(image: TiledImage): void {
  decoded.delete(image);
  cache.delete(image.bytes);
}

export async function decodeUrl(url: string): Promise<HTMLCanvasElement> {
  const image = await loadImage(url);
  return copyToCanvas(image, image.width, image.height).canvas;
}
