// Paints a box with one terrain of one set, and mends the tiles around it. Neighbouring tiles share the points at
// their edges and corners. The box fixes some points. If the set lacks a tile, the nearest one changes and fixes
// another point, and the tiles that share it are mended in turn. No point changes twice, so this ends.

import type { TileBox, TileCanvas } from '../../events/tiles/layers.ts';
import { chooseTile, NO_MARKS, type Marks, type Palette } from './palette.ts';

/** How many tiles beyond the box mending may go. */
const MENDING_REACH = 4;

/** The direction of each mark from the middle of its tile. */
const MARK_X = [0, 1, 1, 1, 0, -1, -1, -1];
const MARK_Y = [-1, -1, 0, 1, 1, 1, 0, -1];

export interface Stroke {
  readonly canvas: TileCanvas;
  /** The whole map. */
  readonly bounds: TileBox;
  readonly box: TileBox;
}

type Position = readonly [x: number, y: number];

function contains({ left, top, right, bottom }: TileBox, x: number, y: number, margin = 0): boolean {
  return x >= left - margin && x < right + margin && y >= top - margin && y < bottom + margin;
}

/** Returns the map's tiles that are just outside the box, or with an `inset` of 1, just inside it. */
export function ringOf({ box, bounds }: Stroke, inset = 0): Position[] {
  const ring: Position[] = [];
  const margin = 1 - inset;
  for (let y = box.top - margin; y < box.bottom + margin; y++)
    for (let x = box.left - margin; x < box.right + margin; x++) {
      if (contains(box, x, y, -inset)) x = box.right - inset - 1;
      else if (contains(bounds, x, y)) ring.push([x, y]);
    }
  return ring;
}

/** Returns the other tiles that share a tile's mark: one for an edge, and three for a corner. */
function sharersOf(x: number, y: number, mark: number): Position[] {
  const [otherX, otherY] = [x + MARK_X[mark]!, y + MARK_Y[mark]!];
  const across: Position = [otherX, otherY];
  return mark % 2 === 0 ? [across] : [[otherX, y], [x, otherY], across];
}

function pointOf(x: number, y: number, mark: number): number {
  return ((2 * y + 1 + MARK_Y[mark]!) << 16) + 2 * x + 1 + MARK_X[mark]!;
}

/** Returns the terrain that fills a tile with these marks, if it is one that does not spread, and otherwise 0. */
export function fillingOf({ shapes }: Palette, marks: Marks): number {
  return marks.reduce((found, mark) => (shapes[mark] === 'spreads' ? found : Math.max(found, mark)), 0);
}

/** Sets each tile of the box to one that has the terrain all over. */
function fillBox({ canvas, box }: Stroke, palette: Palette, terrain: number, inset: number): void {
  const marks = NO_MARKS.map((_, n) => (palette.uses[n & 1] ? terrain : 0));
  const candidates = palette.match(marks, 0xff, terrain, terrain);
  for (let y = box.top + inset; y < box.bottom - inset; y++)
    for (let x = box.left + inset; x < box.right - inset; x++)
      canvas.set(x, y, chooseTile(candidates, canvas.get(x, y), x, y));
}

/** Returns what each point on the box's border becomes, and lists the tiles that must be chosen again. */
function planStroke(stroke: Stroke, palette: Palette, terrain: number): [Map<number, number>, Position[]] {
  const { canvas, box, bounds } = stroke;
  const shape = palette.shapes[terrain];
  const points = new Map<number, number>();
  const marksAt = (x: number, y: number): Marks => palette.marksByGid.get(canvas.get(x, y)) ?? NO_MARKS;
  // A block runs on beyond the map, so that it shows no border there.
  const isJoined = ([x, y]: Position): boolean =>
    contains(bounds, x, y) ? contains(box, x, y) || marksAt(x, y).includes(terrain) : shape === 'block';
  const [inner, outer] = [ringOf(stroke, 1), ringOf(stroke)];
  for (const [x, y] of inner)
    for (let n = 0; n < 8; n++) {
      const isMarked = shape === 'line' ? n % 2 === 0 : palette.uses[n & 1];
      if (isMarked && (shape === 'spreads' || sharersOf(x, y, n).every(isJoined)))
        points.set(pointOf(x, y, n), terrain);
    }
  if (shape === 'spreads') return [points, outer];
  return [points, [...inner, ...outer.filter(isJoined)]];
}

/** With a `terrain` of 0, this only mends around the box, as if it were empty. */
export function paintStroke(stroke: Stroke, palette: Palette, terrain: number): void {
  const { canvas, box, bounds } = stroke;
  const { marksByGid, shapes } = palette;
  const spreads = shapes[terrain] === 'spreads';
  const [points, queue] = planStroke(stroke, palette, terrain);
  if (terrain > 0) fillBox(stroke, palette, terrain, spreads ? 0 : 1);
  const hasTerrain = (x: number, y: number, wanted: number): boolean =>
    !contains(bounds, x, y) ||
    (contains(box, x, y)
      ? wanted === terrain
      : (marksByGid.get(canvas.get(x, y))?.includes(wanted) ?? false));
  // The queue grows while this runs.
  for (const [x, y] of queue) {
    const current = canvas.get(x, y);
    const isInBox = contains(box, x, y);
    const own = marksByGid.get(current) ?? NO_MARKS;
    // Outside the box, a tile that is not of this set is left alone, and only spreading paint fills an empty one.
    const mayFill =
      current === 0 && spreads && (palette.hasOpenEdges || (terrain > 0 && contains(box, x, y, 1)));
    if (!(isInBox || mayFill || marksByGid.has(current))) continue;
    const filling = isInBox ? terrain : fillingOf(palette, own);
    let fixed = 0;
    const wanted = own.map((mark, n) => {
      const point = points.get(pointOf(x, y, n));
      // A line neither starts nor stops leading off the map.
      const leavesMap = shapes[filling] === 'line' && !contains(bounds, x + MARK_X[n]!, y + MARK_Y[n]!);
      if (point !== undefined || leavesMap) fixed |= 1 << n;
      // A tile that stood alone had to borrow a picture with a joint, which leads nowhere.
      const isLoose =
        mark > 0 && mark === filling && !sharersOf(x, y, n).every((at) => hasTerrain(...at, mark));
      return point ?? (isLoose ? 0 : mark);
    });
    if (!isInBox && wanted.every((mark, n) => mark === own[n])) {
      // A lasting stroke must record its border even where a passing one has drawn it already.
      if (current !== 0) canvas.set(x, y, current);
      continue;
    }
    const needed = isInBox || shapes[filling] === 'block' ? filling : 0;
    const gid = chooseTile(palette.match(wanted, fixed, needed, terrain), current, x, y);
    canvas.set(x, y, gid);
    (marksByGid.get(gid) ?? NO_MARKS).forEach((mark, n) => {
      // What fills whole tiles never changes its neighbours to suit itself.
      if (mark === own[n] || points.has(pointOf(x, y, n)) || filling > 0) return;
      points.set(pointOf(x, y, n), mark);
      for (const at of sharersOf(x, y, n))
        if (contains(bounds, ...at) && contains(box, ...at, MENDING_REACH) && !contains(box, ...at))
          queue.push(at);
    });
  }
}
