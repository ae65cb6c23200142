// The frame sizes and sheet layout that actor sprites share.

import { SHADOW } from '../palette.ts';
import { Picture, sheet, type Point } from '../picture.ts';

/** Only three views are drawn, because the right one mirrors the left. */
export type View = 'down' | 'left' | 'up';

export const FORWARD: Readonly<Record<View, Point>> = { down: [0, 1], left: [-1, 0], up: [0, -1] };

export interface FrameShape {
  /** The width and height of a frame, in pixels. */
  readonly size: number;
  /** The point in the frame where the actor stands. */
  readonly feet: Point;
}

export const SMALL_FRAME: FrameShape = { size: 32, feet: [16, 28] };

/** Returns a frame that is empty except for an oval shadow under the feet. */
export function shadowedFrame({ size, feet }: FrameShape, radius = 7): Picture {
  return new Picture(size, size).oval(feet[0], feet[1] - 1, radius, 3, SHADOW);
}

/** Builds a sheet with one row for each facing: down, left, right and up. */
export function actorSheet({ size }: FrameShape, framesOf: (view: View) => Picture[]): Picture {
  const left = framesOf('left');
  return sheet(size, [framesOf('down'), left, left.map((frame) => frame.mirrored()), framesOf('up')]);
}
