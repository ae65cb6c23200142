// Finds a place for something that floats over the page, such as a notice, where it covers nothing.

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export interface Shift {
  readonly x: number;
  readonly y: number;
}

/** Layout rounds edges, so boxes may overlap by this much and still count as apart. */
const TOLERANCE_PX = 0.5;

/** Moving sideways costs less, which keeps a box near the window's top or bottom and off the hero. */
const SIDEWAYS_WEIGHT = 0.25;

function costOf({ x, y }: Shift): number {
  return Math.hypot(SIDEWAYS_WEIGHT * x, y);
}

/** Whether a box, once shifted, is inside `room` and clear of every obstacle. */
export function isFree(box: Box, { x, y }: Shift, room: Box, obstacles: readonly Box[]): boolean {
  const [left, right] = [box.left + x + TOLERANCE_PX, box.right + x - TOLERANCE_PX];
  const [top, bottom] = [box.top + y + TOLERANCE_PX, box.bottom + y - TOLERANCE_PX];
  return (
    left >= room.left &&
    right <= room.right &&
    top >= room.top &&
    bottom <= room.bottom &&
    obstacles.every(
      (other) => other.right <= left || other.left >= right || other.bottom <= top || other.top >= bottom,
    )
  );
}

/** Returns the cheapest shift that makes a box free, or undefined if there is none. */
export function shiftToFreeSpot(box: Box, room: Box, obstacles: readonly Box[]): Shift | undefined {
  // On each axis, the nearest free place is either where the box is, or against an edge of something.
  const shiftsAlong = (start: keyof Box, end: keyof Box): number[] => [
    ...new Set([
      0,
      room[start] - box[start],
      room[end] - box[end],
      ...obstacles.flatMap((other) => [other[end] - box[start], other[start] - box[end]]),
    ]),
  ];
  const verticalShifts = shiftsAlong('top', 'bottom');
  return shiftsAlong('left', 'right')
    .flatMap((x) => verticalShifts.map((y) => ({ x, y })))
    .toSorted((a, b) => costOf(a) - costOf(b))
    .find((shift) => isFree(box, shift, room, obstacles));
}
