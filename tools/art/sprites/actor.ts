import { SHADOW } from '../palette.ts';
import { Picture, sheet, type Point } from '../picture.ts';

/** Only three views are drawn, because the right one mirrors the left. */
export type View = 'down' | 'left' | 'up';

export const FORWARD: Readonly<Record<View, Point>> = { down: [0, 1], left: [-1, 0], up: [0, -1] };

export interface FrameShape {
  readonly size: number;
  readonly feet: Point;
}

export const SMALL_FRAME: FrameShape = { size: 32, feet: [16, 28] };

export function shadowedFrame({ size, feet }: FrameShape, radius = 7): Picture {
  return new Picture(size, size).oval(feet[0], feet[1] - 1, radius, 3, SHADOW);
}

export function actorSheet({ size }: FrameShape, framesOf: (view: View) => Picture[]): Picture {
  const left = framesOf('left');
  return sheet(size, [framesOf('down'), left, left.map((frame) => frame.mirrored()), framesOf('up')]);
}
