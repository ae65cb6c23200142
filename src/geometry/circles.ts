/** Whether two circles overlap, given the offset between them and their summed radii. Touching is a miss. */
export function circlesHit(dx: number, dy: number, radii: number): boolean {
  if (Math.abs(dx) >= radii || Math.abs(dy) >= radii) return false;
  return dx * dx + dy * dy < radii * radii;
}

/**
 * Whether a circle that moves by (`moveX`, `moveY`) meets one that stands at (`dx`, `dy`) from its start.
 * `touching` says whether that alone is a hit. Nothing is divided, so the answer is exact.
 */
export function sweepHitsCircle(
  moveX: number,
  moveY: number,
  dx: number,
  dy: number,
  radii: number,
  touching = true,
): boolean {
  const limit = radii * radii;
  const slack = touching ? 1 : 0;
  const along = dx * moveX + dy * moveY;
  if (along <= 0) return dx * dx + dy * dy < limit + slack;
  const lengthSquared = moveX * moveX + moveY * moveY;
  if (along >= lengthSquared) {
    const pastX = dx - moveX;
    const pastY = dy - moveY;
    return pastX * pastX + pastY * pastY < limit + slack;
  }
  const aside = dx * moveY - dy * moveX;
  return aside * aside < limit * lengthSquared + slack;
}
