// Places the pieces of a text. All sizes are in the game's pixels, so lines break alike at every zoom.

import { createCanvas } from '../canvas.ts';
import type { StyledText, TextStyle } from './style-text.ts';
import { wrapLines, type Piece } from './wrap-lines.ts';

/** These are in units of the letters' size. */
const ABOVE_BASELINE = 1;
const BELOW_BASELINE = 0.25;
const RUBY_SIZE = 0.5;
export const ICON_SIZE = 1.25;
/** Text is measured at this size, at which rounding makes no difference. */
const MEASURED_PX = 256;

export interface PlacedPiece extends Piece<TextStyle> {
  readonly x: number;
  readonly baseline: number;
}

export interface TextLayout {
  readonly pieces: readonly PlacedPiece[];
  readonly width: number;
  readonly height: number;
  /** How far the pieces reach past its left or right edge. */
  readonly overhang: number;
}

let measuringContext: CanvasRenderingContext2D | undefined;

/** `alignment` is from 0 (left) to 1 (right). */
export function layOutText(
  { pieces, size, width: wrapWidth }: StyledText,
  fontFamily: string,
  alignment: number,
): TextLayout {
  const context = (measuringContext ??= createCanvas(1, 1));
  context.font = `${MEASURED_PX}px ${fontFamily}`;
  const measure = ({ text, style }: Piece<TextStyle>): number =>
    style.size * (style.icon ? ICON_SIZE : context.measureText(text).width / MEASURED_PX);
  const lines = wrapLines(pieces, wrapWidth || Infinity, measure).map((line) => {
    let width = 0;
    const placed = line.map((piece) => {
      const x = width;
      width += measure(piece);
      return { ...piece, x, end: width };
    });
    return { placed, width };
  });
  const width = lines.reduce((widest, line) => Math.max(widest, line.width), 0);

  let height = 0;
  const placedPieces = lines.flatMap(({ placed, width: lineWidth }) => {
    const left = (width - lineWidth) * alignment;
    const largest = placed.reduce(
      (most, { style }) => Math.max(most, style.size),
      placed.length === 0 ? size : 0,
    );
    const readings = new Set(placed.flatMap(({ style }) => style.ruby ?? []));
    const baseline = height + largest * (ABOVE_BASELINE + (readings.size > 0 ? RUBY_SIZE : 0));
    height = baseline + largest * BELOW_BASELINE;
    const rubies = [...readings].map((ruby) => {
      const under = placed.filter(({ style }) => style.ruby === ruby);
      const { x, style } = under[0]!;
      const reading = {
        text: ruby.value,
        style: { ...style, size: style.size * RUBY_SIZE, icon: undefined },
      };
      const centred = left + (x + under.at(-1)!.end - measure(reading)) / 2;
      return { ...reading, x: centred, end: centred + measure(reading), baseline: baseline - style.size };
    });
    return [
      ...placed.map((piece) => ({ ...piece, x: left + piece.x, end: left + piece.end, baseline })),
      ...rubies,
    ];
  });
  // A long reading can reach past the text under it.
  const overhang = placedPieces.reduce((most, { x, end }) => Math.max(most, -x, end - width), 0);
  return { pieces: placedPieces, width, height, overhang };
}
