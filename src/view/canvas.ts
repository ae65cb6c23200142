// Creates, tints and crops the 2D canvases on which textures are prepared.

import type { Color } from '../tiled/model.ts';

const MIN_CROP_SIDE_PX = 16;

export function createCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = document.createElement('canvas');
  canvas.width = width;
  canvas.height = height;
  // `willReadFrequently` keeps the canvas in main memory, so it draws the same pixels on every GPU and
  // survives the loss of the GPU's context.
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (context === null) throw new Error(`The browser has no room for a picture of ${width}×${height} px.`);
  context.imageSmoothingEnabled = false;
  return context;
}

export function cssColor({ r, g, b, a }: Color): string {
  return `rgb(${r} ${g} ${b} / ${a / 255})`;
}

/** Multiplies a canvas by a colour. It uses the same steps as Tiled, so that translucent edges match too. */
export function applyTint(context: CanvasRenderingContext2D, tint: Color): void {
  if (tint.r === 255 && tint.g === 255 && tint.b === 255 && tint.a === 255) return;
  const { width, height } = context.canvas;
  const original = createCanvas(width, height);
  original.drawImage(context.canvas, 0, 0);
  context.save();
  context.resetTransform();
  context.globalCompositeOperation = 'multiply';
  context.fillStyle = cssColor({ ...tint, a: 255 });
  context.fillRect(0, 0, width, height);
  context.globalCompositeOperation = 'destination-in';
  context.globalAlpha = tint.a / 255;
  context.drawImage(original.canvas, 0, 0);
  context.restore();
}

/** Crops the transparent margin from a frame, and centres the rest in a square. */
export function cropToSquare(frame: CanvasRenderingContext2D): HTMLCanvasElement {
  const { width, height } = frame.canvas;
  const { data } = frame.getImageData(0, 0, width, height);
  const box = { left: width, top: height, right: 1, bottom: 1 };
  for (let i = 0; i < width * height; i++) {
    // Each pixel is four bytes, and the last is its alpha.
    if (data[4 * i + 3] === 0) continue;
    const [x, y] = [i % width, Math.floor(i / width)];
    Object.assign(box, {
      left: Math.min(box.left, x),
      top: Math.min(box.top, y),
      right: Math.max(box.right, x + 1),
      bottom: y + 1,
    });
  }
  const side = Math.max(MIN_CROP_SIDE_PX, box.right - box.left, box.bottom - box.top);
  const icon = createCanvas(side, side);
  icon.drawImage(frame.canvas, (side - box.left - box.right) >> 1, (side - box.top - box.bottom) >> 1);
  return icon.canvas;
}
