// Converts Tiled objects, which can be at any pixel position, to bodies that occupy whole cells.

import type { Point, TiledMap } from '../../tiled/model.ts';
import type { Body } from '../../world/actor.ts';
import type { ClassifiedObject } from './classify.ts';
import { outlineOf } from './outlines.ts';
import {
  boundingBox,
  chainTransforms,
  layerToCells,
  moveBy,
  rectangleCorners,
  tileInObject,
  type Box,
} from './transforms.ts';

export type BodySize = Pick<Body, 'widthCells' | 'heightCells'>;

export const ONE_TILE: BodySize = { widthCells: 2, heightCells: 2 };

/** This is far beyond any map, yet small enough that no position overflows. */
const MAX_COORDINATE_CELLS = 100_000;

function roundToCells(value: number): number {
  return Math.max(-MAX_COORDINATE_CELLS, Math.min(MAX_COORDINATE_CELLS, Math.round(value))) | 0;
}

/** Returns the object's bounding box, in fractional cells. */
export function objectBox(map: TiledMap, { object, layer, tile }: ClassifiedObject): Box {
  const toCells = layerToCells(map, layer.offset);
  if (tile === undefined) return boundingBox(outlineOf(object, toCells).points, moveBy(0, 0));
  return boundingBox(
    rectangleCorners(tile.tile.width, tile.tile.height),
    chainTransforms(tileInObject(object, tile), toCells),
  );
}

/** Returns a body of the given size, centred as nearly as possible on a point. */
export function bodyAround({ x, y }: Point, { widthCells, heightCells }: BodySize): Body {
  return {
    cellX: roundToCells(x - widthCells / 2),
    cellY: roundToCells(y - heightCells / 2),
    widthCells,
    heightCells,
  };
}

export function centreOf({ cellX, cellY, widthCells, heightCells }: Body): Point {
  return { x: cellX + widthCells / 2, y: cellY + heightCells / 2 };
}

/** Returns the cells that a shape or a tile's image covers. A point object covers one tile, centred on it. */
export function objectArea(map: TiledMap, classified: ClassifiedObject): Body {
  const { left, top, right, bottom } = objectBox(map, classified);
  const centre = { x: (left + right) / 2, y: (top + bottom) / 2 };
  if (left === right && top === bottom) return bodyAround(centre, ONE_TILE);
  const widthCells = Math.max(1, roundToCells(right - left));
  return bodyAround(centre, { widthCells, heightCells: Math.max(1, roundToCells(bottom - top)) });
}

/**
 * Returns the body of an actor placed as this object. A tile object gets a one-tile body at the foot of its
 * image.
 */
export function objectBody(map: TiledMap, classified: ClassifiedObject): Body {
  if (classified.tile === undefined) return objectArea(map, classified);
  const { left, right, bottom } = objectBox(map, classified);
  return bodyAround({ x: (left + right) / 2, y: bottom - 1 }, ONE_TILE);
}
