// Draws the tile objects and text objects of a map.

import { Matrix, Sprite, type Container, type Texture } from 'pixi.js';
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
} from '../content/placement.ts';
import type { SurveyedObject } from '../content/survey.ts';
import { drawText, TEXT_DETAIL } from './text-object.ts';
import { crispTexture } from './pixi-traps.ts';
import { frameAt, type Reel, type TileAtlas } from './tile-atlas.ts';

export interface Decoration {
  readonly source: SurveyedObject;
  readonly sprite: Sprite;
  /** What it covers, in map pixels. */
  readonly box: Box;
  /** None for text, whose texture is its own. */
  readonly reel: Reel | undefined;
}

export function placeSprite(sprite: Container, { a, b, c, d, tx, ty }: Transform): void {
  sprite.setFromMatrix(new Matrix(a, b, c, d, tx, ty));
}

/** None for an object that shows nothing. The layer's offset and opacity are worked in. */
export function createDecoration(source: SurveyedObject, atlas: TileAtlas): Decoration | undefined {
  const { object, layer, tile } = source;
  const { shape } = object;
  const reel = tile && atlas.reelOf(tile, moveBy(0, 0), layer.tint);
  const texture: Texture | undefined =
    shape.kind === 'text'
      ? crispTexture(drawText(shape.text, shape.style, object.width, object.height))
      : reel?.frames[0]!.texture;
  if (texture === undefined) return undefined;
  const inLayer = tile
    ? tileInObject(object, tile)
    : chain(scaleBy(1 / TEXT_DETAIL, 1 / TEXT_DETAIL), objectInLayer(object));
  const transform = chain(inLayer, moveBy(layer.offset.x, layer.offset.y));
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
