// Draws a Tiled image layer, which may repeat.

import { Container, Sprite, type Texture } from 'pixi.js';
import type { ImageLayer } from '../../tiled/model.ts';
import { applyTint, createCanvas } from '../canvas.ts';
import { SAFE_TEXTURE_PX } from '../large-textures.ts';
import { crispTexture } from '../pixi-workarounds.ts';
import type { LayerView } from './layer-view.ts';

/**
 * A small repeating image is first tiled to at least this size, so that few sprites are needed to fill the
 * screen.
 */
const PATTERN_PX = 256;

interface Piece {
  readonly texture: Texture;
  readonly x: number;
  readonly y: number;
}

function repeatedSize(size: number, repeats: boolean): number {
  return repeats ? Math.ceil(PATTERN_PX / size) * size : size;
}

/** Returns the offsets at which copies of an image must start to cover the range from `from` to `to`. */
function repeatOffsets(from: number, to: number, size: number, repeats: boolean): number[] {
  if (!repeats) return [0];
  const first = Math.floor(from / size);
  return Array.from({ length: Math.ceil(to / size) - first }, (_, n) => (first + n) * size);
}

export function createImageLayer(layer: ImageLayer, picture: HTMLCanvasElement): LayerView {
  const width = repeatedSize(picture.width, layer.repeatX);
  const height = repeatedSize(picture.height, layer.repeatY);
  const pieces: Piece[] = [];
  for (let y = 0; y < height; y += SAFE_TEXTURE_PX) {
    for (let x = 0; x < width; x += SAFE_TEXTURE_PX) {
      const context = createCanvas(
        Math.min(SAFE_TEXTURE_PX, width - x),
        Math.min(SAFE_TEXTURE_PX, height - y),
      );
      context.fillStyle = context.createPattern(picture, 'repeat')!;
      context.translate(-x, -y);
      context.fillRect(0, 0, width, height);
      applyTint(context, layer.tint);
      pieces.push({ texture: crispTexture(context.canvas), x, y });
    }
  }
  const root = new Container({ alpha: layer.opacity });
  const sprites: Sprite[] = [];
  return {
    root,
    show(box) {
      let usedCount = 0;
      for (const top of repeatOffsets(box.top, box.bottom, height, layer.repeatY)) {
        for (const left of repeatOffsets(box.left, box.right, width, layer.repeatX)) {
          for (const { texture, x, y } of pieces) {
            const sprite = (sprites[usedCount++] ??= root.addChild(new Sprite()));
            sprite.texture = texture;
            sprite.position.set(left + x, top + y);
          }
        }
      }
      sprites.forEach((sprite, n) => (sprite.visible = n < usedCount));
    },
    release() {
      for (const { texture } of pieces) texture.destroy(true);
    },
  };
}
