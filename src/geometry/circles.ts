// Exact integer collision tests between circles.

/**
 * Whether two circles overlap, given the offset between them and the sum of their radii. Circles that only
 * touch do not overlap.
 */
export function circlesHit(dx: number, dy: number, radii: number): boolean {
  if (Math.abs(dx) >= radii || Math.abs(dy) >= radii) return false;
  return dx * dx + dy * dy < radii * radii;
}

/**
 * Whether a circle that moves by (`moveX`, `moveY`) hits a still circle at (`dx`, `dy`) from its start.
 * `touchingHits` says whether touching counts as a hit. The test uses no division, so the result is exact.
 */
export function sweepHitsCircle(
  moveX: number,
  moveY: number,
  dx: number,
  dy: number,
  radii: number,
  touchingHits = true,
): boolean {
  const radiiSquared = radii * radii;
  const touchMargin = touchingHits ? 1 : 0;
  // The point of the move that is closest to the still circle is its start, its end or a point in between.
  const dot = dx * moveX + dy * moveY;
  if (dot <= 0) return dx * dx + dy * dy < radiiSquared + touchMargin;
  const lengthSquared = moveX * moveX + moveY * moveY;
  if (dot >= lengthSquared) {
    const fromEndX = dx - moveX;
    const fromEndY = dy - moveY;
    return fromEndX * fromEndX + fromEndY * fromEndY < radiiSquared + touchMargin;
  }
  const cross = dx * moveY - dy * moveX;
  return cross * cross < radiiSquared * lengthSquared + touchMargin;
}
