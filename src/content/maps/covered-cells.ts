// Which cells a collision shape blocks. All coordinates here are in cells.

import type { Point } from '../../tiled/model.ts';
import type { Outline } from './outlines.ts';
import { boxAround, moveBy, type Box } from './placement.ts';

type Visit = (cellX: number, cellY: number) => void;

const SLICES = 16;
const SLACK = 1e-6;
/** A shape that pokes into a cell by less than this, as freehand ones do, does not run through it. */
const GRAZE = 0.02;
const THIN = 0.5;
const HAIRLINE = 0.125;

function edgesOf({ points, closed }: Outline): [Point, Point][] {
  const count = closed || points.length === 1 ? points.length : points.length - 1;
  return points.slice(0, count).map((point, i) => [point, points[(i + 1) % points.length]!]);
}

/** The shorter side of the rectangle that has the same area and perimeter. */
function thickness(outline: Outline): number {
  let twiceArea = 0;
  let perimeter = 0;
  for (const [from, to] of edgesOf(outline)) {
    twiceArea += from.x * to.y - to.x * from.y;
    perimeter += Math.sqrt((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y));
  }
  const area = Math.abs(twiceArea) / 2;
  const spread = (perimeter * perimeter) / 16 - area;
  return spread <= 0 ? Math.sqrt(area) : perimeter / 4 - Math.sqrt(spread);
}

/** The stretches of a horizontal line that lie inside a shape. */
function spansAt(edges: readonly [Point, Point][], y: number): [number, number][] {
  const crossings = edges
    .filter(([from, to]) => from.y <= y !== to.y <= y)
    .map(([from, to]) => from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y))
    .toSorted((a, b) => a - b);
  return Array.from({ length: crossings.length >> 1 }, (_, i) => [crossings[2 * i]!, crossings[2 * i + 1]!]);
}

/** Visits the cells that the shapes together cover by `share` or more, and says whether there were any. */
function fill(shapes: readonly Outline[], share: number, limit: Box, visit: Visit): boolean {
  const box = boxAround(
    shapes.flatMap(({ points }) => points),
    moveBy(0, 0),
  );
  const left = Math.max(limit.left, Math.floor(box.left));
  const right = Math.min(limit.right, Math.ceil(box.right));
  const edges = shapes.map(edgesOf);
  let any = false;
  for (
    let y = Math.max(limit.top, Math.floor(box.top));
    y < Math.min(limit.bottom, box.bottom) && left < right;
    y++
  ) {
    // Each entry is how much more of its cell is covered than of the one before, so a long span costs no more than a short one.
    const rise = new Float64Array(right - left + 2);
    const edge = (x: number, sign: number): void => {
      const cell = Math.floor(x);
      rise[cell - left]! += sign * (cell + 1 - x);
      rise[cell - left + 1]! += sign * (x - cell);
    };
    for (let slice = 0; slice < SLICES; slice++) {
      let done = left;
      const spans = edges.flatMap((shape) => spansAt(shape, y + (slice + 0.5) / SLICES));
      for (const [from, to] of spans.toSorted((a, b) => a[0] - b[0])) {
        const start = Math.max(from, done);
        const end = Math.min(to, right);
        if (start >= end) continue;
        edge(start, 1);
        edge(end, -1);
        done = end;
      }
    }
    for (let x = left, covered = 0; x < right; x++) {
      covered += rise[x - left]!;
      if (covered / SLICES < share - SLACK) continue;
      visit(x, y);
      any = true;
    }
  }
  return any;
}

/** How far along a segment it crosses each line of the grid on one axis. */
function crossings(from: number, to: number, least: number, most: number): number[] {
  const found = [];
  for (
    let at = Math.max(least, Math.floor(Math.min(from, to)) + 1);
    at < Math.max(from, to) && at <= most;
    at++
  ) {
    found.push((at - from) / (to - from));
  }
  return found;
}

/** A line that lies exactly between two cells takes the one that is nearer to `inside`. */
function trace(outline: Outline, limit: Box, inside: Point, visit: Visit): void {
  const cellOf = (value: number, toward: number): number =>
    Math.floor(value + (toward < value ? -SLACK : SLACK));
  for (const [from, to] of edgesOf(outline)) {
    const cuts = [
      0,
      1,
      ...crossings(from.x, to.x, limit.left, limit.right),
      ...crossings(from.y, to.y, limit.top, limit.bottom),
    ].toSorted((a, b) => a - b);
    for (let i = 1; i < cuts.length; i++) {
      if (cuts[i]! - cuts[i - 1]! < SLACK) continue;
      const along = (cuts[i]! + cuts[i - 1]!) / 2;
      const x = cellOf(from.x + (to.x - from.x) * along, inside.x);
      const y = cellOf(from.y + (to.y - from.y) * along, inside.y);
      if (x >= limit.left && x < limit.right && y >= limit.top && y < limit.bottom) visit(x, y);
    }
  }
}

/** Most shapes are rectangles of whole cells, which need no measuring. */
function isOnGrid({ points, closed }: Outline): boolean {
  const isSquareCorner = ({ x, y }: Point, n: number): boolean => {
    const [next, across] = [points[(n + 1) % 4]!, points[(n + 2) % 4]!];
    return (
      Number.isInteger(x) &&
      Number.isInteger(y) &&
      (x === next.x) !== (y === next.y) &&
      x !== across.x &&
      y !== across.y
    );
  };
  return closed && points.length === 4 && points.every(isSquareCorner);
}

/**
 * Visits each cell within `limit` that the shapes cover by half or more, or that a thin shape or a line
 * runs through. Shapes too small to cover any cell by half count as thin, so that none is without effect.
 */
export function forEachCoveredCell(
  shapes: readonly Outline[],
  limit: Box,
  inside: Point,
  visit: Visit,
): void {
  if (shapes.every(isOnGrid)) {
    for (const { points } of shapes) {
      const { left, top, right, bottom } = boxAround(points, moveBy(0, 0));
      for (let y = Math.max(top, limit.top); y < Math.min(bottom, limit.bottom); y++)
        for (let x = Math.max(left, limit.left); x < Math.min(right, limit.right); x++) visit(x, y);
    }
    return;
  }
  const blocksSome = fill(
    shapes.filter(({ closed }) => closed),
    0.5,
    limit,
    visit,
  );
  for (const shape of shapes) {
    const across = shape.closed ? thickness(shape) : 0;
    if (across >= THIN - SLACK && blocksSome) continue;
    if (across < HAIRLINE - SLACK || !fill([shape], GRAZE, limit, visit)) trace(shape, limit, inside, visit);
  }
}
