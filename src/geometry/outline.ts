// Tests a polygon or a line of any form against a rectangle.

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Outline {
  readonly points: readonly Point[];
  /** An open outline is a line, with no inside. */
  readonly closed: boolean;
}

/** Returns a number whose sign says which side of the line through `from` and `to` a point is on. */
function sideOf(from: Point, to: Point, x: number, y: number): number {
  return (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
}

/** Whether a rectangle, including its edges, touches an outline or lies inside it. */
export function touchesOutline(
  { points, closed }: Outline,
  left: number,
  top: number,
  right: number,
  bottom: number,
): boolean {
  let inside = false;
  for (let index = closed ? 0 : 1; index < points.length; index++) {
    const from = points.at(index - 1)!;
    const to = points[index]!;
    if (Math.max(from.y, to.y) < top || Math.min(from.y, to.y) > bottom) continue;
    const topLeft = sideOf(from, to, left, top);
    const topRight = sideOf(from, to, right, top);
    const bottomLeft = sideOf(from, to, left, bottom);
    const bottomRight = sideOf(from, to, right, bottom);
    if (
      Math.max(from.x, to.x) >= left &&
      Math.min(from.x, to.x) <= right &&
      Math.min(topLeft, topRight, bottomLeft, bottomRight) <= 0 &&
      Math.max(topLeft, topRight, bottomLeft, bottomRight) >= 0
    )
      return true;
    // The top-left corner is inside if an odd number of edges pass to its right.
    if (from.y <= top !== to.y <= top && topLeft > 0 === to.y > from.y) inside = !inside;
  }
  return closed && inside;
}
