// This is where a tile becomes a wall. `buildTerrain` paints each tile and object of a map onto the grid of
// cells, and `paintFootprint` chooses the flags from its marks (see collision-marks.ts) and collision shapes.
// Flags add up across layers. Where two layers tag the same cell, the upper layer's tag wins.

import { tileAt } from '../../tiled/index.ts';
import type { PlacedTile, Point, TileLayer } from '../../tiled/model.ts';
import { addPixels } from '../../world/fine-cells.ts';
import {
  BUSH,
  COUNTER,
  createTerrain,
  EDGE_BELOW,
  EDGE_RIGHT,
  LOW,
  ONE_WAY,
  onMap,
  WALL,
  type Terrain,
} from '../../world/terrain.ts';
import { createPropertyReader } from '../properties.ts';
import type { ClassifiedLayer, ClassifiedObject, MapContents } from './classify.ts';
import { combineMarks, type Marks } from './collision-marks.ts';
import { forEachCoveredCell } from './covered-cells.ts';
import { paintFineParts, type MarkedOutline, type PaintCell } from './fine-shapes.ts';
import { outlineOf, transformPoints, type Outline } from './outlines.ts';
import {
  applyTransform,
  boundingBox,
  chainTransforms,
  flipsOf,
  layerToCells,
  moveBy,
  rectangleCorners,
  scaleBy,
  tileInLayer,
  tileInObject,
  type Box,
  type Transform,
} from './transforms.ts';

export type { PaintCell };

/** The area that a tile or object occupies, in cells. */
interface Footprint {
  /** The outline of the entire tile or object. */
  readonly whole: Outline;
  /** The shapes drawn in Tiled's collision editor. Only a tile has any. */
  readonly shapes: readonly MarkedOutline[];
  readonly isTile: boolean;
  /** The tile's flips, which also apply to its blocked edges. */
  readonly flips: Transform;
  /** A line that lies exactly between two cells blocks the cell nearer to this point. */
  readonly inside: Point;
}

function centreOfBox({ left, top, right, bottom }: Box): Point {
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

/** Paints the blocked edges. Each edge is stored on the cell above it or to its left. */
function paintEdges({ whole, flips }: Footprint, marks: Marks, clip: Box, paint: PaintCell): void {
  const box = boundingBox(whole.points, moveBy(0, 0));
  const left = Math.max(clip.left, Math.round(box.left));
  const top = Math.max(clip.top, Math.round(box.top));
  const right = Math.min(clip.right, Math.round(box.right));
  const bottom = Math.min(clip.bottom, Math.round(box.bottom));
  for (const side of marks.edges.map((edge) => applyTransform(flips, edge))) {
    if (side.x === 0)
      for (let x = left; x < right; x++) paint(x, (side.y < 0 ? top : bottom) - 1, EDGE_BELOW, 0);
    else for (let y = top; y < bottom; y++) paint((side.x < 0 ? left : right) - 1, y, EDGE_RIGHT, 0);
  }
}

/**
 * Paints a one-way platform: the top cell in each column of its shapes, or of its tile. It blocks nothing
 * else.
 */
function paintOneWayPlatform({ whole, shapes, inside }: Footprint, clip: Box, paint: PaintCell): void {
  const tops = new Map<number, number>();
  forEachCoveredCell(shapes.length > 0 ? shapes : [whole], clip, inside, (x, y) =>
    tops.set(x, Math.min(y, tops.get(x) ?? y)),
  );
  for (const [x, y] of tops) paint(x, y, ONE_WAY, 0);
}

/**
 * Paints the cells of one tile or object. A `solid` one blocks its whole area; any other blocks only its
 * shapes.
 */
function paintFootprint(footprint: Footprint, marks: Marks, clip: Box, paint: PaintCell): void {
  const { whole, shapes, inside } = footprint;
  if (marks.oneWay) return paintOneWayPlatform(footprint, clip, paint);
  const blocking = marks.low ? LOW : WALL;
  // If there are collision shapes, `low` applies to those. If there are none, it applies to the whole tile.
  const blocksWholeArea = marks.solid || (marks.low && shapes.length === 0);
  const flags = (blocksWholeArea ? blocking : 0) | (marks.bush ? BUSH : 0) | (marks.counter ? COUNTER : 0);
  if (flags !== 0 || marks.tag !== 0)
    forEachCoveredCell([whole], clip, inside, (x, y) => paint(x, y, flags, marks.tag));
  if (!blocksWholeArea) forEachCoveredCell(shapes, clip, inside, (x, y) => paint(x, y, blocking, 0));
  paintEdges(footprint, marks, clip, paint);
}

function isSideView({ map }: MapContents): boolean {
  return createPropertyReader(map.properties, '', [], []).choice('view', ['side']) !== undefined;
}

/** Like `paintFootprint`, but paints the ladders and slopes first. What is left of the tile or object is ordinary. */
function paintSideViewFootprint(footprint: Footprint, marks: Marks, clip: Box, paint: PaintCell): void {
  const rest = paintFineParts(footprint, marks, clip, paint);
  paintFootprint({ ...footprint, shapes: rest.shapes }, rest.marks, clip, paint);
}

function footprintPainterOf(contents: MapContents): typeof paintFootprint {
  return isSideView(contents) ? paintSideViewFootprint : paintFootprint;
}

function tileFootprint(placed: PlacedTile, toCells: Transform): Footprint {
  const points = transformPoints(rectangleCorners(placed.tile.width, placed.tile.height), toCells);
  return {
    whole: { points, closed: true },
    shapes: placed.tile.shapes
      .map((source) => ({ ...outlineOf(source, toCells), source }))
      .filter((shape) => shape.points.length > 1),
    isTile: true,
    flips: flipsOf(placed),
    inside: centreOfBox(boundingBox(points, moveBy(0, 0))),
  };
}

/** The cells that a tile paints, relative to its position in a layer. */
type Stamp = Parameters<PaintCell>[];

/** Returns a tile's stamp. The caller caches it, so each tile's geometry is computed once for each layer. */
function buildStamp(contents: MapContents, gid: number, layerMarks: Marks, reachCells: number): Stamp {
  const { map } = contents;
  const placed = tileAt(map, gid);
  if (placed === undefined) return [];
  const drawn = tileFootprint(
    placed,
    chainTransforms(tileInLayer(map, placed), scaleBy(2 / map.tileWidth, 2 / map.tileHeight)),
  );
  // A mark covers the whole cells under the tile's image, and never less than one map tile (2×2 cells).
  const box = boundingBox(drawn.whole.points, moveBy(0, 0));
  const height = Math.max(2, Math.round(box.bottom - box.top));
  const corners = rectangleCorners(Math.max(2, Math.round(box.right - box.left)), height);
  const isSmallerThanTile = box.right - box.left < 2 || box.bottom - box.top < 2;
  const toPosition = isSmallerThanTile
    ? moveBy(0, 2 - height)
    : moveBy(Math.round(box.left), Math.round(box.bottom) - height);
  const footprint = { ...drawn, whole: { points: transformPoints(corners, toPosition), closed: true } };
  const stamp: Stamp = [];
  const clip = { left: -reachCells, top: -reachCells, right: reachCells, bottom: reachCells };
  footprintPainterOf(contents)(
    footprint,
    combineMarks(contents.marksOf(placed), layerMarks),
    clip,
    (...cell) => stamp.push(cell),
  );
  return stamp;
}

/** Returns the cell that contains the layer's pixel origin. */
export function layerOriginCell({ map }: MapContents, layer: TileLayer): Point {
  const { x, y } = applyTransform(layerToCells(map, layer.offset), { x: 0, y: 0 });
  return { x: Math.round(x), y: Math.round(y) };
}

/**
 * Returns a function that paints the tile with a given gid (Tiled's global tile ID) at a column and row of
 * the layer.
 */
export function createTilePainter(
  contents: MapContents,
  layer: TileLayer,
  marks: Marks,
): (gid: number, column: number, row: number, paint: PaintCell) => void {
  const { width, height } = contents.map.bounds;
  const corner = layerOriginCell(contents, layer);
  const stamps = new Map<number, Stamp>();
  return (gid, column, row, paint) => {
    let stamp = stamps.get(gid);
    if (stamp === undefined)
      stamps.set(gid, (stamp = buildStamp(contents, gid, marks, 2 * Math.max(width, height))));
    const x = corner.x + 2 * column;
    const y = corner.y + 2 * row;
    for (const cell of stamp) paint(x + cell[0], y + cell[1], cell[2], cell[3], cell[4]);
  };
}

function objectFootprint(
  { map }: MapContents,
  { object, layer, tile }: ClassifiedObject,
  clip: Box,
): Footprint {
  const toCells = layerToCells(map, layer.offset);
  if (tile !== undefined) return tileFootprint(tile, chainTransforms(tileInObject(object, tile), toCells));
  return {
    whole: outlineOf(object, toCells),
    shapes: [],
    isTile: false,
    flips: moveBy(0, 0),
    inside: centreOfBox(clip),
  };
}

/** Paints a layer's scenery objects. Actors, exits and rooms have no marks, and are skipped. */
export function paintObjects(
  contents: MapContents,
  { objects, marks }: ClassifiedLayer,
  paint: PaintCell,
): void {
  const clip = {
    left: 0,
    top: 0,
    right: 2 * contents.map.bounds.width,
    bottom: 2 * contents.map.bounds.height,
  };
  const paintObject = footprintPainterOf(contents);
  for (const classified of objects) {
    if (classified.marks === undefined) continue;
    const footprint = objectFootprint(contents, classified, clip);
    // A point has no area. One on a collision layer is a marker that happens to be there, so it blocks
    // nothing.
    if (footprint.whole.points.length > 1)
      paintObject(footprint, combineMarks(classified.marks, marks), clip, paint);
  }
}

/** A parallax layer is not drawn where its tiles are, so it has no collision unless it is marked solid. */
export function isBackdrop({ layer, marks }: ClassifiedLayer): boolean {
  return (layer.parallax.x !== 1 || layer.parallax.y !== 1) && !marks.solid;
}

/** Returns a `PaintCell` that writes to the terrain and ignores cells outside the map. */
export function createTerrainPainter(terrain: Terrain): PaintCell {
  return (x, y, flags, tag, pixels) => {
    if (!onMap(terrain, x, y)) return;
    if (pixels || terrain.fineCells) addPixels(terrain, y * terrain.columns + x, flags, pixels);
    terrain.flags[y * terrain.columns + x]! |= flags;
    if (tag !== 0) terrain.tags[y * terrain.columns + x] = tag;
  };
}

/** Builds a map's collision grid from all its layers, bottom layer first. */
export function buildTerrain(contents: MapContents): Terrain {
  const terrain = createTerrain(2 * contents.map.bounds.width, 2 * contents.map.bounds.height);
  const paint = createTerrainPainter(terrain);
  for (const classified of contents.layers.filter((candidate) => !isBackdrop(candidate))) {
    const { layer, marks } = classified;
    paintObjects(contents, classified, paint);
    if (layer.kind !== 'tiles') continue;
    const { gids, bounds } = layer;
    const paintTile = createTilePainter(contents, layer, marks);
    for (let i = 0; i < gids.length; i++) {
      if (gids[i] !== 0)
        paintTile(gids[i]!, bounds.x + (i % bounds.width), bounds.y + Math.floor(i / bounds.width), paint);
    }
  }
  return terrain;
}
