// From objects in Tiled, which need not be snapped to anything, to whole cells.

import type { Point, TiledMap } from '../../tiled/model.ts';
import type { Body } from '../../world/actor.ts';
import type { ClassifiedObject } from './classify.ts';
import { outlineOf } from './outlines.ts';
import { boxAround, chain, corners, layerToCells, moveBy, tileInObject, type Box } from './placement.ts';

export type Size = Pick<Body, 'widthCells' | 'heightCells'>;

export const ONE_TILE: Size = { widthCells: 2, heightCells: 2 };

/** Far beyond any map, and small enough that no position overflows. */
const FARTHEST_CELLS = 100_000;

function wholeCells(value: number): number {
  return Math.max(-FARTHEST_CELLS, Math.min(FARTHEST_CELLS, Math.round(value))) | 0;
}

/** What the object spans, in cells. */
export function boxOf(map: TiledMap, { object, layer, tile }: ClassifiedObject): Box {
  const toCells = layerToCells(map, layer.offset);
  if (tile === undefined) return boxAround(outlineOf(object, toCells).points, moveBy(0, 0));
  return boxAround(corners(tile.tile.width, tile.tile.height), chain(tileInObject(object, tile), toCells));
}

export function bodyAround({ x, y }: Point, { widthCells, heightCells }: Size): Body {
  return {
    cellX: wholeCells(x - widthCells / 2),
    cellY: wholeCells(y - heightCells / 2),
    widthCells,
    heightCells,
  };
}

export function centreOf({ cellX, cellY, widthCells, heightCells }: Body): Point {
  return { x: cellX + widthCells / 2, y: cellY + heightCells / 2 };
}

/** The cells of a shape or of a tile's picture. A point stands for the tile round it. */
export function areaOf(map: TiledMap, surveyed: ClassifiedObject): Body {
  const { left, top, right, bottom } = boxOf(map, surveyed);
  const centre = { x: (left + right) / 2, y: (top + bottom) / 2 };
  if (left === right && top === bottom) return bodyAround(centre, ONE_TILE);
  const widthCells = Math.max(1, wholeCells(right - left));
  return bodyAround(centre, { widthCells, heightCells: Math.max(1, wholeCells(bottom - top)) });
}

/** An actor that is placed as a tile has a one-tile body at its feet. */
export function bodyOf(map: TiledMap, surveyed: ClassifiedObject): Body {
  if (surveyed.tile === undefined) return areaOf(map, surveyed);
  const { left, right, bottom } = boxOf(map, surveyed);
  return bodyAround({ x: (left + right) / 2, y: bottom - 1 }, ONE_TILE);
}
