// Makes textures of images that are larger than the GPU allows. Such a texture would be drawn as a black box.

import { Rectangle, Texture } from 'pixi.js';
import { createCanvas } from './canvas.ts';
import { crispTexture, type ChunkTile } from './pixi-workarounds.ts';

/** WebGL 2 promises textures of this size on every GPU. */
export const SAFE_TEXTURE_PX = 2048;

type Size = Readonly<Record<'width' | 'height', number>>;
export type Region = Size & Readonly<Record<'x' | 'y', number>>;

let gpuLimitPx: number | undefined;

function askGpuLimit(): number {
  const gl = document.createElement('canvas').getContext('webgl2');
  const limit = Number(gl?.getParameter(gl.MAX_TEXTURE_SIZE)) || SAFE_TEXTURE_PX;
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
  return limit;
}

export function fitsGpu({ width, height }: Size): boolean {
  const side = Math.max(width, height);
  return side <= SAFE_TEXTURE_PX || side <= (gpuLimitPx ??= askGpuLimit());
}

function copyRegion(image: HTMLCanvasElement, { x, y, width, height }: Region, scale = 1): HTMLCanvasElement {
  const context = createCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  context.imageSmoothingEnabled = scale < 1;
  context.drawImage(image, x, y, width, height, 0, 0, width * scale, height * scale);
  return context.canvas;
}

/**
 * Returns a region as one texture of its own. If it is too large, it keeps its size but loses detail, so use
 * `cutIntoPieces` wherever several textures can be drawn.
 */
export function fitTexture(image: HTMLCanvasElement, region: Region, createTexture = crispTexture): Texture {
  const { width, height } = region;
  let scale = 1;
  while (!fitsGpu({ width: width * scale, height: height * scale })) scale /= 2;
  const { source } = createTexture(copyRegion(image, region, scale));
  source.resolution = scale;
  return new Texture({ source, frame: new Rectangle(0, 0, width, height) });
}

/** Returns a region as several textures, each with its offset from the region's corner. */
export function cutIntoPieces(image: HTMLCanvasElement, region: Region): ChunkTile[] {
  const pieces: ChunkTile[] = [];
  for (let y = 0; y < region.height; y += SAFE_TEXTURE_PX) {
    for (let x = 0; x < region.width; x += SAFE_TEXTURE_PX) {
      const width = Math.min(SAFE_TEXTURE_PX, region.width - x);
      const height = Math.min(SAFE_TEXTURE_PX, region.height - y);
      const canvas = copyRegion(image, { x: region.x + x, y: region.y + y, width, height });
      pieces.push({ texture: crispTexture(canvas), x, y });
    }
  }
  return pieces;
}

export function wholeOf({ width, height }: Size): Region {
  return { x: 0, y: 0, width, height };
}
