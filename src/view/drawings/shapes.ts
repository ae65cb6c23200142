// Draws gauges and shapes. They are vectors, so they need no texture and are sharp at any size.

import { Color, Graphics } from 'pixi.js';
import type { GaugeDrawing, ShapeDrawing } from '../../events/pictures/picture.ts';
import { INK, NAVY, SKY } from './colours.ts';

/** The lower edge of a gauge's bar is multiplied by this. */
const SHADOW = '#a8a0c0';

/** No two parts overlap, so that a fading gauge does not show one through another. */
export function drawGauge({ width, height, value, max, colour }: GaugeDrawing): Graphics {
  const graphics = new Graphics();
  const border = Math.min(width, height) > 2 ? 1 : 0;
  const [innerWidth, innerHeight] = [width - 2 * border, height - 2 * border];
  // It looks empty only at 0, and full only at its maximum.
  const partWidth = Math.max(1, Math.min(innerWidth - 1, Math.round((innerWidth * value) / max)));
  const fullWidth = value <= 0 ? 0 : value >= max ? innerWidth : Math.min(innerWidth, partWidth);
  const shadowHeight = Math.floor(innerHeight / 3);
  const fill = colour ?? SKY;
  if (border > 0) graphics.rect(0.5, 0.5, width - 1, height - 1).stroke({ width: 1, color: INK });
  return graphics
    .rect(border, border, fullWidth, innerHeight - shadowHeight)
    .fill(fill)
    .rect(border, border + innerHeight - shadowHeight, fullWidth, shadowHeight)
    .fill(new Color(fill).multiply(SHADOW))
    .rect(border + fullWidth, border, innerWidth - fullWidth, innerHeight)
    .fill(NAVY);
}

/** An outline lies inside the shape's width and height. */
export function drawShape({ kind, width, height, thickness }: ShapeDrawing, color: string): Graphics {
  const graphics = new Graphics();
  if (kind === 'line')
    return graphics
      .moveTo(0, 0)
      .lineTo(width, height)
      .stroke({ width: thickness || 1, color });
  const outline = 2 * thickness < Math.min(width, height) ? thickness : 0;
  if (kind === 'box') graphics.rect(outline / 2, outline / 2, width - outline, height - outline);
  else graphics.ellipse(width / 2, height / 2, (width - outline) / 2, (height - outline) / 2);
  return outline > 0 ? graphics.stroke({ width: outline, color }) : graphics.fill(color);
}
