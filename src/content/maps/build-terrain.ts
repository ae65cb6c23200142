// Works a map's collision and tile behaviour into the half-tile grid. Blocking adds up over layers;
// of two tags, the upper one wins.

import { tileAt } from '../../tiled/index.ts';
import type { PlacedTile, Point, TileLayer } from '../../tiled/model.ts';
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
import type { ClassifiedLayer, ClassifiedObject, MapContents } from './classify.ts';
import { forEachCoveredCell } from './covered-cells.ts';
import { withLayer, type Marks } from './marks.ts';
import { outlineOf, transformed, type Outline } from './outlines.ts';
import {
  apply,
  boxAround,
  chain,
  corners,
  flipsOf,
  layerToCells,
  moveBy,
  scaleBy,
  tileInLayer,
  tileInObject,
  type Box,
  type Transform,
} from './placement.ts';

export type Paint = (cellX: number, cellY: number, flags: number, tag: number) => void;

/** Something to paint, in cells: all of it, and the collision shapes of its tile. */
interface Footprint {
  readonly whole: Outline;
  readonly shapes: readonly Outline[];
  /** Turns the sides that its marks name with its tile. */
  readonly flips: Transform;
  /** Where a line between two cells leans to. */
  readonly inside: Point;
}

function middleOf({ left, top, right, bottom }: Box): Point {
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

function paintEdges({ whole, flips }: Footprint, marks: Marks, limit: Box, paint: Paint): void {
  const box = boxAround(whole.points, moveBy(0, 0));
  const left = Math.max(limit.left, Math.round(box.left));
  const top = Math.max(limit.top, Math.round(box.top));
  const right = Math.min(limit.right, Math.round(box.right));
  const bottom = Math.min(limit.bottom, Math.round(box.bottom));
  for (const side of marks.edges.map((edge) => apply(flips, edge))) {
    if (side.x === 0)
      for (let x = left; x < right; x++) paint(x, (side.y < 0 ? top : bottom) - 1, EDGE_BELOW, 0);
    else for (let y = top; y < bottom; y++) paint((side.x < 0 ? left : right) - 1, y, EDGE_RIGHT, 0);
  }
}

/** A one-way platform is the topmost cell of each column of its shapes, or of its tile, and blocks nothing else. */
function paintLedge({ whole, shapes, inside }: Footprint, limit: Box, paint: Paint): void {
  const tops = new Map<number, number>();
  forEachCoveredCell(shapes.length > 0 ? shapes : [whole], limit, inside, (x, y) =>
    tops.set(x, Math.min(y, tops.get(x) ?? y)),
  );
  for (const [x, y] of tops) paint(x, y, ONE_WAY, 0);
}

function paintFootprint(footprint: Footprint, marks: Marks, limit: Box, paint: Paint): void {
  const { whole, shapes, inside } = footprint;
  if (marks.oneWay) return paintLedge(footprint, limit, paint);
  const blocking = marks.low ? LOW : WALL;
  // `low` beside collision shapes says what the shapes stop. Without any, it takes the whole tile.
  const wholly = marks.solid || (marks.low && shapes.length === 0);
  const flags = (wholly ? blocking : 0) | (marks.bush ? BUSH : 0) | (marks.counter ? COUNTER : 0);
  if (flags !== 0 || marks.tag !== 0)
    forEachCoveredCell([whole], limit, inside, (x, y) => paint(x, y, flags, marks.tag));
  if (!wholly) forEachCoveredCell(shapes, limit, inside, (x, y) => paint(x, y, blocking, 0));
  paintEdges(footprint, marks, limit, paint);
}

function tileFootprint(placed: PlacedTile, toCells: Transform): Footprint {
  const points = transformed(corners(placed.tile.width, placed.tile.height), toCells);
  return {
    whole: { points, closed: true },
    shapes: placed.tile.shapes
      .map((shape) => outlineOf(shape, toCells))
      .filter((shape) => shape.points.length > 1),
    flips: flipsOf(placed),
    inside: middleOf(boxAround(points, moveBy(0, 0))),
  };
}

/** What one gid paints round its place in a layer, as x, y, flags and tag in turn. */
function stampOf(contents: MapContents, gid: number, layerMarks: Marks, reach: number): number[] {
  const { map } = contents;
  const placed = tileAt(map, gid);
  if (placed === undefined) return [];
  const drawn = tileFootprint(
    placed,
    chain(tileInLayer(map, placed), scaleBy(2 / map.tileWidth, 2 / map.tileHeight)),
  );
  // A mark takes the whole cells under the picture, and never less than a tile of the map.
  const box = boxAround(drawn.whole.points, moveBy(0, 0));
  const height = Math.max(2, Math.round(box.bottom - box.top));
  const size = corners(Math.max(2, Math.round(box.right - box.left)), height);
  const small = box.right - box.left < 2 || box.bottom - box.top < 2;
  const corner = small
    ? moveBy(0, 2 - height)
    : moveBy(Math.round(box.left), Math.round(box.bottom) - height);
  const footprint = { ...drawn, whole: { points: transformed(size, corner), closed: true } };
  const stamp: number[] = [];
  const limit = { left: -reach, top: -reach, right: reach, bottom: reach };
  paintFootprint(footprint, withLayer(contents.marksOf(placed), layerMarks), limit, (...cell) =>
    stamp.push(...cell),
  );
  return stamp;
}

/** The cell of a layer's pixel origin. */
export function cornerOf({ map }: MapContents, layer: TileLayer): Point {
  const { x, y } = apply(layerToCells(map, layer.offset), { x: 0, y: 0 });
  return { x: Math.round(x), y: Math.round(y) };
}

/** Gives a function that paints a gid at a column and row of the layer. */
export function tilePainter(
  contents: MapContents,
  layer: TileLayer,
  marks: Marks,
): (gid: number, column: number, row: number, paint: Paint) => void {
  const { width, height } = contents.map.bounds;
  const corner = cornerOf(contents, layer);
  const stamps = new Map<number, number[]>();
  return (gid, column, row, paint) => {
    let stamp = stamps.get(gid);
    if (stamp === undefined)
      stamps.set(gid, (stamp = stampOf(contents, gid, marks, 2 * Math.max(width, height))));
    const x = corner.x + 2 * column;
    const y = corner.y + 2 * row;
    for (let n = 0; n < stamp.length; n += 4)
      paint(x + stamp[n]!, y + stamp[n + 1]!, stamp[n + 2]!, stamp[n + 3]!);
  };
}

function objectFootprint(
  { map }: MapContents,
  { object, layer, tile }: ClassifiedObject,
  limit: Box,
): Footprint {
  const toCells = layerToCells(map, layer.offset);
  if (tile !== undefined) return tileFootprint(tile, chain(tileInObject(object, tile), toCells));
  return { whole: outlineOf(object, toCells), shapes: [], flips: moveBy(0, 0), inside: middleOf(limit) };
}

export function paintObjects(contents: MapContents, { objects, marks }: ClassifiedLayer, paint: Paint): void {
  const limit = {
    left: 0,
    top: 0,
    right: 2 * contents.map.bounds.width,
    bottom: 2 * contents.map.bounds.height,
  };
  for (const surveyed of objects) {
    if (surveyed.marks === undefined) continue;
    const footprint = objectFootprint(contents, surveyed, limit);
    // A point has no extent, and on a collision layer it is a marker that was put there by chance.
    if (footprint.whole.points.length > 1)
      paintFootprint(footprint, withLayer(surveyed.marks, marks), limit, paint);
  }
}

/** A layer that scrolls at another speed is a backdrop: it is not where its tiles say. */
export function isBackdrop({ layer, marks }: ClassifiedLayer): boolean {
  return (layer.parallax.x !== 1 || layer.parallax.y !== 1) && !marks.solid;
}

export function painterOf(terrain: Terrain): Paint {
  return (x, y, flags, tag) => {
    if (!onMap(terrain, x, y)) return;
    terrain.flags[y * terrain.columns + x]! |= flags;
    if (tag !== 0) terrain.tags[y * terrain.columns + x] = tag;
  };
}

export function buildTerrain(contents: MapContents): Terrain {
  const terrain = createTerrain(2 * contents.map.bounds.width, 2 * contents.map.bounds.height);
  const paint = painterOf(terrain);
  for (const surveyed of contents.layers.filter((one) => !isBackdrop(one))) {
    const { layer, marks } = surveyed;
    paintObjects(contents, surveyed, paint);
    if (layer.kind !== 'tiles') continue;
    const { gids, bounds } = layer;
    const paintTile = tilePainter(contents, layer, marks);
    for (let i = 0; i < gids.length; i++) {
      if (gids[i] !== 0)
        paintTile(gids[i]!, bounds.x + (i % bounds.width), bounds.y + Math.floor(i / bounds.width), paint);
    }
  }
  return terrain;
}
