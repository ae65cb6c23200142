// Spatial navigation for menus and dialogs.

import type { Direction } from '../../geometry/directions.ts';

/** Sideways distance costs this many times as much as distance in the direction of travel. */
const SIDEWAYS_WEIGHT = 3;
/** A small cost for misaligned edges, which breaks ties between elements that are both straight ahead. */
const MISALIGNMENT_PX_PER_COST = 100;
/** Boxes must overlap by more than this to count as overlapping, because layout rounds their edges. */
const TOLERANCE_PX = 1;

/** Returns the index that is `step` places on in a list, wrapping around at the ends. */
export function nextInOrder(length: number, from: number, step: number): number {
  return (from + step + length) % length;
}

/**
 * Returns the index of the element that comes next in a direction, wrapping around at the edge. It uses the
 * positions on the screen, so it works however a menu is laid out.
 */
export function nextInDirection(elements: readonly Element[], from: number, { x, y }: Direction): number {
  const boxes = elements.map((item) => item.getBoundingClientRect());
  const current = boxes[from];
  if (current === undefined) return 0;
  if (x === 0 && y === 0) return from;
  // Returns a box's two edges along the direction of travel, then its two edges across it.
  const project = ({ left, right, top, bottom }: DOMRect): [number, number, number, number] =>
    y === 0 ? [left * x, right * x, top, bottom] : [top * y, bottom * y, left, right];
  const [edgeA, edgeB, sideStart, sideEnd] = project(current);
  const others = boxes.map((box, index) => {
    const [otherEdgeA, otherEdgeB, otherSideStart, otherSideEnd] = project(box);
    const sideways = Math.max(
      0,
      otherSideStart - sideEnd + TOLERANCE_PX,
      sideStart - otherSideEnd + TOLERANCE_PX,
    );
    const ahead = Math.min(otherEdgeA, otherEdgeB) - Math.min(edgeA, edgeB);
    const overlaps =
      Math.min(otherEdgeA, otherEdgeB) < Math.max(edgeA, edgeB) - TOLERANCE_PX &&
      Math.max(otherEdgeA, otherEdgeB) > Math.min(edgeA, edgeB) + TOLERANCE_PX;
    return {
      index,
      ahead,
      overlaps,
      sideways,
      cost:
        ahead + SIDEWAYS_WEIGHT * sideways + Math.abs(otherSideStart - sideStart) / MISALIGNMENT_PX_PER_COST,
    };
  });
  // Moving left or right stays within the row.
  const candidates = others.filter(({ overlaps, sideways }) => !overlaps && (y !== 0 || sideways === 0));
  const inFront = candidates.filter(({ ahead }) => ahead > 0);
  // In a menu that is a single row, up and down go along it.
  if (candidates.length === 0 && y !== 0) return nextInOrder(elements.length, from, y);
  // With nothing in front, the furthest element behind has the lowest `ahead`, so the selection wraps around.
  const reachable = inFront.length > 0 ? inFront : candidates;
  // The nearest row always comes next, even if it has no element straight ahead.
  const nearestAhead = Math.min(...reachable.map(({ ahead }) => ahead));
  const row = reachable.filter(({ ahead }) => ahead - nearestAhead < Math.abs(edgeA - edgeB) / 2);
  return row.toSorted((item, other) => item.cost - other.cost)[0]?.index ?? from;
}
