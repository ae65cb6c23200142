// Affine transforms that say where Tiled draws tiles and objects. Collision and the view share them, so the
// two always agree.

import { unitCircle } from '../../geometry/unit-circle.ts';
import type { MapObject, PlacedTile, Point, TiledMap } from '../../tiled/model.ts';

/** Maps (x, y) to (a·x + c·y + tx, b·x + d·y + ty). */
export interface Transform {
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly d: number;
  readonly tx: number;
  readonly ty: number;
}

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function moveBy(tx: number, ty: number): Transform {
  return { a: 1, b: 0, c: 0, d: 1, tx, ty };
}

export function scaleBy(x: number, y: number): Transform {
  return { a: x, b: 0, c: 0, d: y, tx: 0, ty: 0 };
}

export function applyTransform({ a, b, c, d, tx, ty }: Transform, { x, y }: Point): Point {
  return { x: a * x + c * y + tx, y: b * x + d * y + ty };
}

/** Combines transforms into one that applies them in order, first to last. */
export function chainTransforms(...steps: readonly Transform[]): Transform {
  return steps.reduce((first, next) => ({
    a: next.a * first.a + next.c * first.b,
    b: next.b * first.a + next.d * first.b,
    c: next.a * first.c + next.c * first.d,
    d: next.b * first.c + next.d * first.d,
    tx: next.a * first.tx + next.c * first.ty + next.tx,
    ty: next.b * first.tx + next.d * first.ty + next.ty,
  }));
}

export function rectangleCorners(width: number, height: number): Point[] {
  return [
    { x: 0, y: 0 },
    { x: width, y: 0 },
    { x: width, y: height },
    { x: 0, y: height },
  ];
}

/** Returns the bounding box of the points after the transform. */
export function boundingBox(points: readonly Point[], transform: Transform): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const point of points) {
    const { x, y } = applyTransform(transform, point);
    box.left = Math.min(box.left, x);
    box.top = Math.min(box.top, y);
    box.right = Math.max(box.right, x);
    box.bottom = Math.max(box.bottom, y);
  }
  return box;
}

/** Returns the transform that applies a tile's flips about the origin. */
export function flipsOf({ flipDiagonal, flipHorizontal, flipVertical }: PlacedTile): Transform {
  const diagonal = flipDiagonal ? { a: 0, b: 1, c: 1, d: 0, tx: 0, ty: 0 } : moveBy(0, 0);
  return chainTransforms(diagonal, scaleBy(flipHorizontal ? -1 : 1, flipVertical ? -1 : 1));
}

/** Maps a tile's pixels into a box of this size whose bottom-left corner is the origin. */
function tileInBox(placed: PlacedTile, width: number, height: number): Transform {
  const { tile, tileset } = placed;
  let scaleX = width / tile.width;
  let scaleY = height / tile.height;
  if (tileset.fillMode === 'preserve-aspect-fit') scaleX = scaleY = Math.min(scaleX, scaleY);
  // A diagonal flip swaps width and height, and the tile stays anchored at its bottom-left corner.
  const middle = placed.flipDiagonal ? moveBy(height / 2, -width / 2) : moveBy(width / 2, -height / 2);
  return chainTransforms(
    moveBy(-tile.width / 2, -tile.height / 2),
    scaleBy(scaleX, scaleY),
    flipsOf(placed),
    middle,
    moveBy(tileset.tileOffset.x * scaleX, tileset.tileOffset.y * scaleY),
  );
}

/** Maps a tile's pixels to map pixels, measured from the top-left corner of its grid square in a layer. */
export function tileInLayer(map: TiledMap, placed: PlacedTile): Transform {
  const [width, height] =
    placed.tileset.renderSize === 'grid'
      ? [map.tileWidth, map.tileHeight]
      : [placed.tile.width, placed.tile.height];
  return chainTransforms(tileInBox(placed, width, height), moveBy(0, map.tileHeight));
}

/** Maps an object's local pixels to its layer's pixels. */
export function objectInLayer({ x, y, rotation }: MapObject): Transform {
  const [cos, sin] = unitCircle(rotation);
  return { a: cos, b: sin, c: -sin, d: cos, tx: x, ty: y };
}

/** Maps the pixels of a tile object's tile to its layer's pixels. */
export function tileInObject(object: MapObject, placed: PlacedTile): Transform {
  const width = object.width || placed.tile.width;
  const height = object.height || placed.tile.height;
  const anchor = placed.tileset.objectAnchor;
  return chainTransforms(
    tileInBox(placed, width, height),
    moveBy(-anchor.x * width, (1 - anchor.y) * height),
    objectInLayer(object),
  );
}

/** Maps a layer's pixels to cells. */
export function layerToCells({ bounds, tileWidth, tileHeight }: TiledMap, offset: Point): Transform {
  return chainTransforms(
    moveBy(offset.x - bounds.x * tileWidth, offset.y - bounds.y * tileHeight),
    scaleBy(2 / tileWidth, 2 / tileHeight),
  );
}
