// The state of a picture.

/** Positions are in pixels, the angle is in tenths of a degree, and the scale and opacity are in percent. */
export interface Picture {
  /** The number by which scripts refer to the picture. Higher numbers are drawn in front. */
  readonly number: number;
  readonly image: string;
  /** Whether `x` and `y` are on the map rather than on the screen. */
  readonly onMap: boolean;
  x: number;
  y: number;
  angle: number;
  scale: number;
  opacity: number;
  offsetX: number;
  offsetY: number;
}
