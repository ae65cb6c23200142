// Draws the overlay's lines, cells and labels. All coordinates are in simulation pixels.

import { CELL_PX } from '../../world/units.ts';

/** The height of a label's text, and the least space beside it, in CSS pixels. */
const LABEL_PX = 12;
const LABEL_GAP_PX = 4;

export interface Label {
  readonly text: string;
  /** The middle of the text. */
  readonly x: number;
  readonly y: number;
  readonly colour?: string;
  /** Whether the label may move down a line if its place is taken. */
  readonly canLower?: boolean;
}

/** The canvas to draw on, with the scale that keeps lines and labels the same size at any zoom. */
export interface Pen {
  readonly context: CanvasRenderingContext2D;
  /** The size of one screen pixel, in simulation pixels. */
  readonly screenPixel: number;
}

/** Draws labels in order, and leaves out each one that would run into an earlier one. */
export function drawLabels({ context, screenPixel }: Pen, labels: readonly Label[]): void {
  const height = LABEL_PX * screenPixel;
  Object.assign(context, {
    font: `bold ${height}px sans-serif`,
    textAlign: 'center',
    textBaseline: 'middle',
    lineJoin: 'round',
    strokeStyle: '#000',
    lineWidth: 3 * screenPixel,
  });
  const drawn: { readonly x: number; readonly y: number; readonly width: number }[] = [];
  for (const { text, x, y: wantedY, colour = '#fff', canLower } of labels) {
    const width = context.measureText(text).width + LABEL_GAP_PX * screenPixel;
    const y = [wantedY, ...(canLower ? [wantedY + height + screenPixel] : [])].find((place) =>
      drawn.every(
        (other) => Math.abs(other.y - place) >= height || 2 * Math.abs(other.x - x) >= other.width + width,
      ),
    );
    if (y === undefined) continue;
    drawn.push({ x, y, width });
    context.fillStyle = colour;
    context.strokeText(text, x, y);
    context.fillText(text, x, y);
  }
}

export function cellLabel(text: string, cellX: number, cellY: number, colour = '#fff'): Label {
  return { text, x: (cellX + 0.5) * CELL_PX, y: (cellY + 0.5) * CELL_PX, colour };
}

export function stroke(
  { context, screenPixel }: Pen,
  colour: string,
  buildPath: () => void,
  width = 1.5,
): void {
  Object.assign(context, { strokeStyle: colour, lineWidth: width * screenPixel });
  context.beginPath();
  buildPath();
  context.stroke();
}

export function fillCell({ context }: Pen, colour: string, cellX: number, cellY: number): void {
  context.fillStyle = colour;
  context.fillRect(cellX * CELL_PX, cellY * CELL_PX, CELL_PX, CELL_PX);
}
