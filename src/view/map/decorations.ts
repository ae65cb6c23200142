// Draws the tile objects and text objects of a map.

import { Matrix, Rectangle, Sprite, Texture, type Container } from 'pixi.js';
import type { ClassifiedObject } from '../../content/maps/classify.ts';
import {
  boxAround,
  chain,
  corners,
  moveBy,
  objectInLayer,
  scaleBy,
  tileInObject,
  type Box,
  type Transform,
} from '../../content/maps/placement.ts';
import { crispTexture } from '../pixi-traps.ts';
import { drawText, TEXT_DETAIL } from './text-object.ts';
import { frameAt, type Reel, type TileAtlas } from './tile-atlas.ts';

export interface Decoration {
  readonly source: ClassifiedObject;
  readonly sprite: Sprite;
  /** What it covers, in map pixels. */
  readonly box: Box;
  /** None for text, whose texture is its own. */
  readonly reel: Reel | undefined;
}

export function placeSprite(sprite: Container, { a, b, c, d, tx, ty }: Transform): void {
  sprite.setFromMatrix(new Matrix(a, b, c, d, tx, ty));
}

/** Where a stretched tile's pixel falls exactly between two of the picture's, Tiled takes the first. */
function breakingTies(reel: Reel): Reel {
  const frames = reel.frames.map(({ texture: { source, frame }, x, y }) => {
    const nudged = new Rectangle(frame.x - 1 / 4096, frame.y - 1 / 4096, frame.width, frame.height);
    return { texture: new Texture({ source, frame: nudged }), x, y };
  });
  return { ...reel, frames };
}

/** Tiled puts a picture that is neither scaled nor turned on whole pixels. */
function snapped(transform: Transform): Transform {
  const { a, d, tx, ty } = transform;
  return Math.abs(a) === 1 && Math.abs(d) === 1
    ? { ...transform, tx: a * Math.round(a * tx), ty: d * Math.round(d * ty) }
    : transform;
}

/** None for an object that shows nothing. The layer's offset and opacity are worked in. */
export function createDecoration(source: ClassifiedObject, atlas: TileAtlas): Decoration | undefined {
  const { object, layer, tile } = source;
  const { shape } = object;
  const plain = tile && atlas.reelOf(tile, moveBy(0, 0), layer.tint);
  const stretched = object.width !== tile?.tile.width || object.height !== tile.tile.height;
  const reel = plain && stretched && object.rotation === 0 ? breakingTies(plain) : plain;
  const texture: Texture | undefined =
    shape.kind === 'text'
      ? crispTexture(drawText(shape.text, shape.style, object.width, object.height))
      : reel?.frames[0]!.texture;
  if (texture === undefined) return undefined;
  const inLayer = tile
    ? tileInObject(object, tile)
    : chain(scaleBy(1 / TEXT_DETAIL, 1 / TEXT_DETAIL), objectInLayer(object));
  const transform = snapped(chain(inLayer, moveBy(layer.offset.x, layer.offset.y)));
  const sprite = new Sprite({ texture, alpha: layer.opacity * object.opacity });
  placeSprite(sprite, transform);
  return { source, sprite, reel, box: boxAround(corners(texture.width, texture.height), transform) };
}

export function showDecorations(decorations: readonly Decoration[], view: Box, timeMs: number): void {
  for (const { sprite, box, reel } of decorations) {
    sprite.visible =
      box.left < view.right && view.left < box.right && box.top < view.bottom && view.top < box.bottom;
    if (sprite.visible && reel) sprite.texture = frameAt(reel, timeMs).texture;
  }
}

export function releaseDecorations(decorations: readonly Decoration[]): void {
  for (const { sprite, reel } of decorations) if (reel === undefined) sprite.texture.destroy(true);
}
