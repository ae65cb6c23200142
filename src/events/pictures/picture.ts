// The state of a picture, and of a floating text.

import type { Text } from '../../script/values.ts';
import type { Anchor } from '../anchors.ts';
import type { Shape } from './shapes.ts';

/** The greatest width, height or thickness of a drawing, in pixels. */
export const MAX_DRAWING_PX = 4096;
export const MAX_LETTER_PX = 128;

/** In every drawing, sizes are in pixels, and a null colour means the game's own. */
export interface TextDrawing {
  readonly kind: 'text';
  readonly text: Text;
  readonly colour: string | null;
  /** The height of its letters. */
  readonly size: number;
  /** The width at which lines wrap, or 0 if they do not. */
  readonly width: number;
}

interface Area {
  readonly width: number;
  readonly height: number;
  readonly colour: string | null;
}

export interface WindowDrawing extends Area {
  readonly kind: 'window';
}

export interface GaugeDrawing extends Area {
  readonly kind: 'gauge';
  readonly value: number;
  readonly max: number;
}

export interface ShapeDrawing extends Area {
  readonly kind: Shape;
  /** The width of the outline, or 0 for a filled shape. */
  readonly thickness: number;
}

/** What a picture shows in place of an image. */
export type Drawing = TextDrawing | WindowDrawing | GaugeDrawing | ShapeDrawing;

/** Positions are in pixels, the angle is in tenths of a degree, and the scale and opacity are in percent. */
export interface Picture {
  /** The number by which scripts refer to the picture. Higher numbers are drawn in front. */
  readonly number: number;
  /** The folded name of a sprite or a bullet, or '' for a drawing. */
  readonly image: string;
  readonly drawing?: Drawing | undefined;
  /** The point of the picture that is at `x` and `y`, and about which it turns and scales. */
  readonly anchor: Anchor;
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

export interface FloatingText {
  readonly drawing: TextDrawing;
  /** Where the middle of its bottom edge starts, in pixels of the map. */
  readonly x: number;
  readonly y: number;
  readonly lifeTicks: number;
  ageTicks: number;
}
