// Draws the tile objects and text objects of a map.

import { Matrix, Rectangle, Sprite, Texture, type Container } from 'pixi.js';
import type { ClassifiedObject } from '../../content/maps/classify.ts';
import {
  boundingBox,
  chainTransforms,
  moveBy,
  objectInLayer,
  rectangleCorners,
  scaleBy,
  tileInObject,
  type Box,
  type Transform,
} from '../../content/maps/transforms.ts';
import { crispTexture } from '../pixi-workarounds.ts';
import { drawText, TEXT_RESOLUTION } from './text-object.ts';
import { frameAt, type TileAtlas, type TileClip } from './tile-atlas.ts';

const SAMPLING_BIAS_PX = 1 / 4096;

export interface Decoration {
  readonly source: ClassifiedObject;
  readonly sprite: Sprite;
  /** The bounding box, in map pixels. */
  readonly box: Box;
  /** Undefined for a text object, which owns its texture. */
  readonly clip: TileClip | undefined;
}

export function placeSprite(sprite: Container, { a, b, c, d, tx, ty }: Transform): void {
  sprite.setFromMatrix(new Matrix(a, b, c, d, tx, ty));
}

/**
 * Shifts the texture very slightly. When a stretched tile's pixel falls exactly between two source pixels,
 * this picks the first, as Tiled does.
 */
function withSamplingBias(clip: TileClip): TileClip {
  const frames = clip.frames.map(({ texture: { source, frame }, x, y }) => {
    const nudged = new Rectangle(
      frame.x - SAMPLING_BIAS_PX,
      frame.y - SAMPLING_BIAS_PX,
      frame.width,
      frame.height,
    );
    return { texture: new Texture({ source, frame: nudged }), x, y };
  });
  return { ...clip, frames };
}

/** Tiled draws an image on whole pixels if it is neither scaled nor rotated. */
function snapToPixels(transform: Transform): Transform {
  const { a, d, tx, ty } = transform;
  return Math.abs(a) === 1 && Math.abs(d) === 1
    ? { ...transform, tx: a * Math.round(a * tx), ty: d * Math.round(d * ty) }
    : transform;
}

/** Returns undefined for an object with nothing to draw. The sprite includes the layer's offset and opacity. */
export function createDecoration(source: ClassifiedObject, atlas: TileAtlas): Decoration | undefined {
  const { object, layer, tile } = source;
  const { shape } = object;
  const baseClip = tile && atlas.clipOf(tile, moveBy(0, 0), layer.tint);
  const stretched = object.width !== tile?.tile.width || object.height !== tile.tile.height;
  const clip = baseClip && stretched && object.rotation === 0 ? withSamplingBias(baseClip) : baseClip;
  const texture: Texture | undefined =
    shape.kind === 'text'
      ? crispTexture(drawText(shape.text, shape.style, object.width, object.height))
      : clip?.frames[0]!.texture;
  if (texture === undefined) return undefined;
  const inLayer = tile
    ? tileInObject(object, tile)
    : chainTransforms(scaleBy(1 / TEXT_RESOLUTION, 1 / TEXT_RESOLUTION), objectInLayer(object));
  const transform = snapToPixels(chainTransforms(inLayer, moveBy(layer.offset.x, layer.offset.y)));
  const sprite = new Sprite({ texture, alpha: layer.opacity * object.opacity });
  placeSprite(sprite, transform);
  return {
    source,
    sprite,
    clip,
    box: boundingBox(rectangleCorners(texture.width, texture.height), transform),
  };
}

export function showDecorations(decorations: readonly Decoration[], view: Box, timeMs: number): void {
  for (const { sprite, box, clip } of decorations) {
    sprite.visible =
      box.left < view.right && view.left < box.right && box.top < view.bottom && view.top < box.bottom;
    if (sprite.visible && clip) sprite.texture = frameAt(clip, timeMs).texture;
  }
}

export function releaseDecorations(decorations: readonly Decoration[]): void {
  for (const { sprite, clip } of decorations) if (clip === undefined) sprite.texture.destroy(true);
}
