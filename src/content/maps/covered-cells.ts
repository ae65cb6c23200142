// Rasterises collision shapes: finds which cells they block. All coordinates in this file are in cells.

import type { Point } from '../../tiled/model.ts';
import type { Outline } from './outlines.ts';
import { boundingBox, moveBy, type Box } from './transforms.ts';

type CellCallback = (cellX: number, cellY: number) => void;

/** The number of horizontal lines sampled in each row of cells to measure coverage. */
const SCANLINES = 16;
const EPSILON = 1e-6;
/** The fraction of a cell that ordinary shapes must cover to block it. */
const MIN_COVERAGE = 0.5;
/**
 * A shape that covers less than this fraction of a cell, as a freehand one may by accident, does not block
 * it.
 */
const MIN_THIN_COVERAGE = 0.02;
/** A shape thinner than this blocks every cell that it runs through, since it may cover none by half. */
const THIN_CELLS = 0.5;
/** A shape thinner than this is treated as a line. */
const HAIRLINE_CELLS = 0.125;

export function edgesOf({ points, closed }: Outline): [Point, Point][] {
  const count = closed || points.length === 1 ? points.length : points.length - 1;
  return points.slice(0, count).map((point, i) => [point, points[(i + 1) % points.length]!]);
}

/** Estimates a shape's thickness as the shorter side of the rectangle with the same area and perimeter. */
function thickness(outline: Outline): number {
  let twiceArea = 0;
  let perimeter = 0;
  for (const [from, to] of edgesOf(outline)) {
    twiceArea += from.x * to.y - to.x * from.y;
    perimeter += Math.sqrt((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y));
  }
  const area = Math.abs(twiceArea) / 2;
  // The two sides are the roots of s² − (perimeter / 2)·s + area = 0.
  const discriminant = (perimeter * perimeter) / 16 - area;
  return discriminant <= 0 ? Math.sqrt(area) : perimeter / 4 - Math.sqrt(discriminant);
}

/** Returns the spans of a horizontal line that lie inside a shape. */
function spansAt(edges: readonly [Point, Point][], y: number): [number, number][] {
  const crossings = edges
    .filter(([from, to]) => from.y <= y !== to.y <= y)
    .map(([from, to]) => from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y))
    .toSorted((a, b) => a - b);
  return Array.from({ length: crossings.length >> 1 }, (_, i) => [crossings[2 * i]!, crossings[2 * i + 1]!]);
}

/**
 * Visits each cell of which the shapes together cover at least `minCoverage`. Returns whether there were any.
 */
function fillShapes(
  shapes: readonly Outline[],
  minCoverage: number,
  clip: Box,
  visit: CellCallback,
): boolean {
  const box = boundingBox(
    shapes.flatMap(({ points }) => points),
    moveBy(0, 0),
  );
  const left = Math.max(clip.left, Math.floor(box.left));
  const right = Math.min(clip.right, Math.ceil(box.right));
  const edges = shapes.map(edgesOf);
  let visitedAny = false;
  for (
    let y = Math.max(clip.top, Math.floor(box.top));
    y < Math.min(clip.bottom, box.bottom) && left < right;
    y++
  ) {
    // Each entry is a cell's coverage minus that of the cell before it, so a long span costs no more than a
    // short one.
    const coverageDeltas = new Float64Array(right - left + 2);
    const addSpanEdge = (x: number, sign: number): void => {
      const cell = Math.floor(x);
      coverageDeltas[cell - left]! += sign * (cell + 1 - x);
      coverageDeltas[cell - left + 1]! += sign * (x - cell);
    };
    for (let scanline = 0; scanline < SCANLINES; scanline++) {
      let coveredTo = left;
      const spans = edges.flatMap((shape) => spansAt(shape, y + (scanline + 0.5) / SCANLINES));
      for (const [from, to] of spans.toSorted((a, b) => a[0] - b[0])) {
        const start = Math.max(from, coveredTo);
        const end = Math.min(to, right);
        if (start >= end) continue;
        addSpanEdge(start, 1);
        addSpanEdge(end, -1);
        coveredTo = end;
      }
    }
    for (let x = left, covered = 0; x < right; x++) {
      covered += coverageDeltas[x - left]!;
      if (covered / SCANLINES < minCoverage - EPSILON) continue;
      visit(x, y);
      visitedAny = true;
    }
  }
  return visitedAny;
}

/** Returns where a segment crosses each grid line on one axis, as fractions of its length. */
function gridCrossings(from: number, to: number, min: number, max: number): number[] {
  const found = [];
  for (
    let gridLine = Math.max(min, Math.floor(Math.min(from, to)) + 1);
    gridLine < Math.max(from, to) && gridLine <= max;
    gridLine++
  ) {
    found.push((gridLine - from) / (to - from));
  }
  return found;
}

/**
 * Visits the cells that an outline passes through. A line exactly between two cells takes the one nearer to
 * `inside`.
 */
function traceOutline(outline: Outline, clip: Box, inside: Point, visit: CellCallback): void {
  const cellOf = (value: number, toward: number): number =>
    Math.floor(value + (toward < value ? -EPSILON : EPSILON));
  for (const [from, to] of edgesOf(outline)) {
    const cuts = [
      0,
      1,
      ...gridCrossings(from.x, to.x, clip.left, clip.right),
      ...gridCrossings(from.y, to.y, clip.top, clip.bottom),
    ].toSorted((a, b) => a - b);
    for (let i = 1; i < cuts.length; i++) {
      if (cuts[i]! - cuts[i - 1]! < EPSILON) continue;
      const along = (cuts[i]! + cuts[i - 1]!) / 2;
      const x = cellOf(from.x + (to.x - from.x) * along, inside.x);
      const y = cellOf(from.y + (to.y - from.y) * along, inside.y);
      if (x >= clip.left && x < clip.right && y >= clip.top && y < clip.bottom) visit(x, y);
    }
  }
}

/** Returns whether a shape is a rectangle of whole cells. Most are, and those need no coverage sampling. */
function isOnGrid({ points, closed }: Outline): boolean {
  const isSquareCorner = ({ x, y }: Point, i: number): boolean => {
    const [next, opposite] = [points[(i + 1) % 4]!, points[(i + 2) % 4]!];
    return (
      Number.isInteger(x) &&
      Number.isInteger(y) &&
      (x === next.x) !== (y === next.y) &&
      x !== opposite.x &&
      y !== opposite.y
    );
  };
  return closed && points.length === 4 && points.every(isSquareCorner);
}

/**
 * Visits each cell within `clip` that the shapes cover by half or more, or that a thin shape or a line runs
 * through. Shapes too small to cover any cell by half count as thin, so that every shape blocks something.
 */
export function forEachCoveredCell(
  shapes: readonly Outline[],
  clip: Box,
  inside: Point,
  visit: CellCallback,
): void {
  if (shapes.every(isOnGrid)) {
    for (const { points } of shapes) {
      const { left, top, right, bottom } = boundingBox(points, moveBy(0, 0));
      for (let y = Math.max(top, clip.top); y < Math.min(bottom, clip.bottom); y++)
        for (let x = Math.max(left, clip.left); x < Math.min(right, clip.right); x++) visit(x, y);
    }
    return;
  }
  const blockedAnyCell = fillShapes(
    shapes.filter(({ closed }) => closed),
    MIN_COVERAGE,
    clip,
    visit,
  );
  for (const shape of shapes) {
    const thicknessCells = shape.closed ? thickness(shape) : 0;
    // A thick shape is done. A thin one is filled again with a lower threshold, or else traced as a line.
    if (thicknessCells >= THIN_CELLS - EPSILON && blockedAnyCell) continue;
    if (thicknessCells < HAIRLINE_CELLS - EPSILON || !fillShapes([shape], MIN_THIN_COVERAGE, clip, visit))
      traceOutline(shape, clip, inside, visit);
  }
}
