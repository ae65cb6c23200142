// Converts Tiled objects, which can be at any pixel position, to bodies that occupy whole cells.

import type { Point, TiledMap } from '../../tiled/model.ts';
import type { Body } from '../../world/actor.ts';
import { CELL_PX, toMilli } from '../../world/units.ts';
import { isUprightBox, withParts } from './body-parts.ts';
import type { ClassifiedObject } from './classify.ts';
import { outlineOf, transformPoints, type Outline } from './outlines.ts';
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

/** Returns the outline of a shape, or of a tile's image, in fractional cells. */
function objectOutline(map: TiledMap, { object, layer, tile }: ClassifiedObject): Outline {
  const toCells = layerToCells(map, layer.offset);
  if (tile === undefined) return outlineOf(object, toCells);
  const corners = rectangleCorners(tile.tile.width, tile.tile.height);
  return {
    points: transformPoints(corners, chainTransforms(tileInObject(object, tile), toCells)),
    closed: true,
  };
}

/** Returns the object's bounding box, in fractional cells. */
export function objectBox(map: TiledMap, classified: ClassifiedObject): Box {
  return boundingBox(objectOutline(map, classified).points, moveBy(0, 0));
}

/** Returns an object's outline in thousandths of a pixel, or undefined if it is a plain rectangle. */
export function exactOutline(map: TiledMap, classified: ClassifiedObject): Outline | undefined {
  const outline = objectOutline(map, classified);
  if (isUprightBox(outline)) return undefined;
  const points = outline.points.map(({ x, y }) => ({ x: toMilli(x * CELL_PX), y: toMilli(y * CELL_PX) }));
  return { ...outline, points };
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

/** Returns the object's bounding box, rounded to cells. A point object covers one tile, centred on it. */
function objectRectangle(map: TiledMap, classified: ClassifiedObject): Body {
  const { left, top, right, bottom } = objectBox(map, classified);
  const centre = { x: (left + right) / 2, y: (top + bottom) / 2 };
  if (left === right && top === bottom) return bodyAround(centre, ONE_TILE);
  const widthCells = Math.max(1, roundToCells(right - left));
  return bodyAround(centre, { widthCells, heightCells: Math.max(1, roundToCells(bottom - top)) });
}

/** Returns the cells that a shape or a tile's image covers. */
export function objectArea(map: TiledMap, classified: ClassifiedObject): Body {
  return withParts(map, objectRectangle(map, classified), objectOutline(map, classified));
}

/**
 * Returns the body of an actor placed as this object. A tile object gets a one-tile body at the foot of its
 * image. Only an event keeps a shape that is not a rectangle.
 */
export function objectBody(map: TiledMap, classified: ClassifiedObject): Body {
  if (classified.tile === undefined)
    return classified.role === 'event' ? objectArea(map, classified) : objectRectangle(map, classified);
  const { left, right, bottom } = objectBox(map, classified);
  return bodyAround({ x: (left + right) / 2, y: bottom - 1 }, ONE_TILE);
}
