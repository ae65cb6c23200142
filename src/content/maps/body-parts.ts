// Finds which cells of its rectangle a shape fills, for an object that is not an upright rectangle.

import type { Outline } from '../../geometry/outline.ts';
import type { TiledMap } from '../../tiled/model.ts';
import type { Body } from '../../world/actor.ts';
import { forEachCoveredCell } from './covered-cells.ts';
import { boundingBox, moveBy } from './transforms.ts';

/** The cells of a shape that are farther than this outside the map are left out. */
const MAP_MARGIN_CELLS = 128;

/** Whether an outline is its own bounding box: a point, a level or upright line, or an unturned rectangle. */
export function isUprightBox({ points, closed }: Outline): boolean {
  const { left, top, right, bottom } = boundingBox(points, moveBy(0, 0));
  if (!(left < right && top < bottom)) return true;
  const followsSide = ({ x, y }: Outline['points'][number], index: number): boolean => {
    const opposite = points[(index + 2) % 4]!;
    const isCorner = (x === left || x === right) && (y === top || y === bottom);
    return isCorner && x !== opposite.x && y !== opposite.y;
  };
  return closed && points.length === 4 && points.every(followsSide);
}

/** Returns the outline, stretched to fill the body exactly and measured from the body's top-left corner. */
function fitOutline({ points, closed }: Outline, { widthCells, heightCells }: Body): Outline {
  const { left, top, right, bottom } = boundingBox(points, moveBy(0, 0));
  return {
    closed,
    points: points.map(({ x, y }) => ({
      x: ((x - left) * widthCells) / (right - left),
      y: ((y - top) * heightCells) / (bottom - top),
    })),
  };
}

/** Joins the filled cells into runs along each row, and equal runs in neighbouring rows into rectangles. */
function joinCells(filled: Uint8Array, columns: number, left: number, top: number): Body[] {
  const parts: Body[] = [];
  // The index of the latest rectangle that starts in each column.
  const latest = new Map<number, number>();
  for (let row = 0; row * columns < filled.length; row++) {
    const cells = filled.subarray(row * columns, (row + 1) * columns);
    for (let start = cells.indexOf(1); start >= 0;) {
      const gap = cells.indexOf(0, start);
      const end = gap < 0 ? columns : gap;
      const index = latest.get(start) ?? -1;
      const above = parts[index];
      if (above?.widthCells === end - start && above.cellY + above.heightCells === top + row) {
        parts[index] = { ...above, heightCells: above.heightCells + 1 };
      } else {
        latest.set(start, parts.length);
        parts.push({ cellX: left + start, cellY: top + row, widthCells: end - start, heightCells: 1 });
      }
      start = cells.indexOf(1, end);
    }
  }
  return parts;
}

/**
 * Returns `body`, which is the outline's bounding box, with the `parts` that the outline fills. The cells are
 * chosen as those of a wall's shape are.
 */
export function withParts({ bounds }: TiledMap, body: Body, outline: Outline): Body {
  const { cellX, cellY, widthCells, heightCells } = body;
  const clip = {
    left: Math.max(0, -MAP_MARGIN_CELLS - cellX),
    top: Math.max(0, -MAP_MARGIN_CELLS - cellY),
    right: Math.min(widthCells, 2 * bounds.width + MAP_MARGIN_CELLS - cellX),
    bottom: Math.min(heightCells, 2 * bounds.height + MAP_MARGIN_CELLS - cellY),
  };
  const [columns, rows] = [clip.right - clip.left, clip.bottom - clip.top];
  if (columns <= 0 || rows <= 0 || isUprightBox(outline)) return body;
  const filled = new Uint8Array(columns * rows);
  forEachCoveredCell([fitOutline(outline, body)], clip, { x: widthCells / 2, y: heightCells / 2 }, (x, y) => {
    filled[(y - clip.top) * columns + x - clip.left] = 1;
  });
  return filled.includes(0) ? { ...body, parts: joinCells(filled, columns, clip.left, clip.top) } : body;
}
