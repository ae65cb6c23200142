// Renders a Tiled text object to a canvas.

import type { TextStyle } from '../../tiled/model.ts';
import { createCanvas, cssColor } from '../canvas.ts';

/** Text is rendered at this multiple of the map's resolution, because the map is shown enlarged. */
export const TEXT_RESOLUTION = 4;
const MAX_SIDE_PX = 4096;

function wrapLines(context: CanvasRenderingContext2D, paragraph: string, width: number): string[] {
  const lines = [''];
  // A line may break after a space or a hyphen, or before any Chinese or Japanese character.
  for (const word of paragraph.split(/(?<=[\s-])|(?=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])/u)) {
    const line = lines.at(-1)!;
    if (line !== '' && context.measureText((line + word).trimEnd()).width > width) lines.push(word);
    else lines[lines.length - 1] = line + word;
  }
  return lines.map((line) => line.trimEnd());
}

/** Renders the text clipped to its box, as Tiled does. */
export function drawText(text: string, style: TextStyle, width: number, height: number): HTMLCanvasElement {
  const canvasSide = (size: number): number =>
    Math.max(1, Math.min(MAX_SIDE_PX, Math.ceil(size * TEXT_RESOLUTION)));
  const context = createCanvas(canvasSide(width), canvasSide(height));
  context.scale(TEXT_RESOLUTION, TEXT_RESOLUTION);
  const family = style.fontFamily === 'sans-serif' ? '' : `${JSON.stringify(style.fontFamily)}, `;
  context.font = `${style.italic ? 'italic ' : ''}${style.bold ? 'bold ' : ''}${style.pixelSize}px ${family}sans-serif`;
  context.fontKerning = style.kerning ? 'normal' : 'none';
  context.fillStyle = cssColor(style.color);
  const lines = text
    .split('\n')
    .flatMap((paragraph) => (style.wrap ? wrapLines(context, paragraph, width) : paragraph));
  const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = context.measureText('x');
  const top =
    (height - lines.length * (ascent + descent)) * { top: 0, center: 0.5, bottom: 1 }[style.verticalAlign];
  const lineThickness = Math.max(1, style.pixelSize / 16);
  lines.forEach((line, n) => {
    const lineWidth = context.measureText(line).width;
    const x = (width - lineWidth) * { left: 0, justify: 0, center: 0.5, right: 1 }[style.horizontalAlign];
    const baseline = top + n * (ascent + descent) + ascent;
    context.fillText(line, x, baseline);
    if (style.underline) context.fillRect(x, baseline + lineThickness, lineWidth, lineThickness);
    if (style.strikeout) context.fillRect(x, baseline - ascent / 3, lineWidth, lineThickness);
  });
  return context.canvas;
}
