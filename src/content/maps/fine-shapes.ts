// Rasterises slopes and ladders to the pixel, one column of pixels at a time. A pixel belongs to a shape if its
// centre does. Outlines come in cells.

import type { Described, Point } from '../../tiled/model.ts';
import {
  FIRM,
  LADDER,
  MAX_GRADIENT,
  pixelIndex,
  RISES_LEFT,
  RISES_RIGHT,
  STEEP,
} from '../../world/fine-cells.ts';
import { LOW, WALL } from '../../world/terrain.ts';
import { CELL_PX, CELL_SHIFT } from '../../world/units.ts';
import { hasSideMark, type Marks } from './collision-marks.ts';
import { edgesOf, forEachCoveredCell } from './covered-cells.ts';
import { transformPoints, type Outline } from './outlines.ts';
import { boundingBox, moveBy, scaleBy, type Box } from './transforms.ts';

/** Adds flags to a cell, and sets its tag unless `tag` is 0. `pixels` is the part of a slope or ladder in it. */
export type PaintCell = (
  cellX: number,
  cellY: number,
  flags: number,
  tag: number,
  pixels?: Uint8Array,
) => void;

/** The last three are kinds of slope. */
export type FineKind = 'ladder' | 'oneWay' | 'low' | 'wall';

/** One of a tile's collision shapes, and the object in Tiled that has its marks. */
export interface MarkedOutline extends Outline {
  readonly source: Described;
}

const EPSILON = 1e-6;

/** The pixels of one column from `top` up to `bottom`, and how far their surface drops for each pixel to the right. */
interface Span {
  readonly top: number;
  readonly bottom: number;
  readonly gradient: number;
}

/** Returns the first row whose centre is at or below a height. */
function rowAt(y: number): number {
  return Math.ceil(y - 0.5 - EPSILON);
}

function spansAt(edges: readonly [Point, Point][], closed: boolean, column: number): Span[] {
  const x = column + 0.5;
  const crossings = edges
    .filter(([from, to]) => from.x <= x !== to.x <= x)
    .map(([from, to]) => {
      const gradient = (to.y - from.y) / (to.x - from.x);
      return { y: from.y + (x - from.x) * gradient, gradient, lowest: Math.max(from.y, to.y) };
    })
    .toSorted((a, b) => a.y - b.y);
  if (closed)
    return crossings.flatMap(({ y, gradient }, i) =>
      i % 2 === 0 ? { top: rowAt(y), bottom: rowAt(crossings[i + 1]!.y), gradient } : [],
    );
  // A line is just thick enough to have no gaps. An upright stretch crosses no column's centre.
  const upright = edges.filter(
    ([from, to]) =>
      Math.floor(from.x) === column && Math.abs(to.x - from.x) < 1 && Math.abs(to.y - from.y) > 1,
  );
  return [
    ...crossings.map(({ y, gradient, lowest }) => ({
      top: rowAt(y),
      bottom: Math.max(rowAt(y) + 1, rowAt(Math.min(lowest, y + Math.abs(gradient)))),
      gradient,
    })),
    ...upright.map(([from, to]) => ({
      top: rowAt(Math.min(from.y, to.y)),
      bottom: rowAt(Math.max(from.y, to.y)),
      gradient: 0,
    })),
  ];
}

/** Returns the flags of the top pixel of a span. */
function surfaceFlags(kind: FineKind, gradient: number): number {
  if (kind === 'ladder') return LADDER;
  const isSteep = Math.abs(gradient) > MAX_GRADIENT + EPSILON;
  if (kind !== 'oneWay') return isSteep ? STEEP : FIRM;
  return isSteep ? 0 : (gradient > -EPSILON ? RISES_LEFT : 0) | (gradient < EPSILON ? RISES_RIGHT : 0);
}

/**
 * Paints a slope or a ladder. Each cell that a solid slope touches is LOW, so that nobody is placed in it. It is
 * a WALL, which stops shots and sight, by the same rule as for any other shape.
 */
export function paintFineShape(
  shape: Outline,
  kind: FineKind,
  clip: Box,
  inside: Point,
  paint: PaintCell,
): void {
  const points = transformPoints(shape.points, scaleBy(CELL_PX, CELL_PX));
  const edges = edgesOf({ ...shape, points });
  const box = boundingBox(shape.points, moveBy(0, 0));
  const isSolid = kind === 'wall' || kind === 'low';
  const bodyFlags = isSolid ? FIRM : kind === 'ladder' ? LADDER : 0;
  const partCells = new Map<string, Uint8Array>();
  for (
    let cellX = Math.max(clip.left, Math.floor(box.left));
    cellX < clip.right && cellX <= box.right;
    cellX++
  ) {
    const columns = Array.from({ length: CELL_PX }, (_, x) =>
      spansAt(edges, shape.closed, cellX * CELL_PX + x),
    );
    for (
      let cellY = Math.max(clip.top, Math.floor(box.top));
      cellY < clip.bottom && cellY <= box.bottom;
      cellY++
    ) {
      const [cellTop, cellBottom] = [cellY << CELL_SHIFT, (cellY + 1) << CELL_SHIFT];
      // The inside of a hill is an ordinary wall.
      if (
        columns.every((spans) => spans.some(({ top, bottom }) => top < cellTop && bottom >= cellBottom)) &&
        isSolid
      ) {
        paint(cellX, cellY, kind === 'wall' ? WALL : LOW, 0);
        continue;
      }
      let pixels: Uint8Array | undefined;
      for (const [x, spans] of columns.entries()) {
        for (const { top, bottom, gradient } of spans) {
          for (let y = Math.max(top, cellTop); y < Math.min(bottom, cellBottom); y++) {
            const flags = y === top ? surfaceFlags(kind, gradient) : bodyFlags;
            if (flags !== 0) (pixels ??= new Uint8Array(CELL_PX * CELL_PX))[pixelIndex(x, y)]! |= flags;
          }
        }
      }
      if (pixels === undefined) continue;
      paint(cellX, cellY, isSolid ? LOW : 0, 0, pixels);
      partCells.set(`${cellX},${cellY}`, pixels);
    }
  }
  if (kind !== 'wall') return;
  forEachCoveredCell([shape], clip, inside, (x, y) => {
    const pixels = partCells.get(`${x},${y}`);
    if (pixels) paint(x, y, WALL, 0, pixels);
  });
}

/**
 * Paints the parts of a tile or object that are ladders or slopes, and returns the shapes and marks that are left.
 * A mark on a tile applies to all its shapes. `solid` gives way to both, so that they work on a collision layer.
 */
export function paintFineParts(
  {
    whole,
    shapes,
    isTile,
    inside,
  }: { whole: Outline; shapes: readonly MarkedOutline[]; isTile: boolean; inside: Point },
  marks: Marks,
  clip: Box,
  paint: PaintCell,
): { shapes: readonly MarkedOutline[]; marks: Marks } {
  const slopeKind = (isOneWay: boolean): FineKind => (isOneWay ? 'oneWay' : marks.low ? 'low' : 'wall');
  const kindOf = ({ source }: MarkedOutline): FineKind | undefined => {
    if (hasSideMark(source, 'ladder')) return 'ladder';
    if (hasSideMark(source, 'slope') || (marks.slope && !marks.ladder))
      return slopeKind(marks.oneWay || hasSideMark(source, 'oneWay'));
    // The shapes of a tile that is both a ladder and a platform are the platform's.
    return marks.ladder && !marks.oneWay ? 'ladder' : undefined;
  };
  const parts = shapes.flatMap((shape): [Outline, FineKind][] => {
    const kind = kindOf(shape);
    return kind ? [[shape, kind]] : [];
  });
  if (marks.ladder && !parts.some(([, kind]) => kind === 'ladder')) parts.push([whole, 'ladder']);
  else if (marks.slope && !isTile) parts.push([whole, slopeKind(marks.oneWay)]);
  if (parts.length === 0) return { shapes, marks };
  for (const [shape, kind] of parts) paintFineShape(shape, kind, clip, inside, paint);
  const rest = shapes.filter((shape) => kindOf(shape) === undefined);
  const oneWay = marks.oneWay && (rest.length > 0 || parts.every(([, kind]) => kind === 'ladder'));
  return { shapes: rest, marks: { ...marks, solid: false, low: marks.low && rest.length > 0, oneWay } };
}
