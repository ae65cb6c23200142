// Paints a text on canvases, with an outline that makes it readable over any ground.

import { Color } from 'pixi.js';
import type { Content } from '../../content/content.ts';
import { fontFamilyOf } from '../../content/window-look.ts';
import { createCanvas, cropToSquare } from '../canvas.ts';
import { fitsGpu } from '../large-textures.ts';
import type { Pictures } from '../pictures.ts';
import { CREAM, INK } from './colours.ts';
import { ICON_SIZE, layOutText, type PlacedPiece } from './lay-out-text.ts';
import type { StyledText } from './style-text.ts';

/** The height of the pixel font's letters, in its own dots. An outline is one dot wide. */
const FONT_DOTS = 16;
const MAX_CANVAS_PIXELS = 1 << 22;
/** Text that is darker than this gets a light outline. */
const DARK_LUMA = 0.33;

/** Sizes are in the display's pixels. */
export interface TextRaster {
  /** The first has the letters that keep still. If any letters shake, they take turns on two more. */
  readonly layers: readonly HTMLCanvasElement[];
  readonly width: number;
  readonly height: number;
  /** How far the layers reach past the text on each side. */
  readonly margin: number;
  /** The size of one dot of the font. */
  readonly dot: number;
  /** The size of one pixel of a layer. It is 1 unless the text is too large for a texture. */
  readonly enlargement: number;
}

function outlineColourFor(colour: string): string {
  const { red, green, blue } = new Color(colour);
  return 0.3 * red + 0.59 * green + 0.11 * blue < DARK_LUMA ? CREAM : INK;
}

function iconImage({ catalogue }: Content, pictures: Pictures, name: string): HTMLCanvasElement | undefined {
  const sprite = catalogue.sprites.get(name);
  if (sprite === undefined) return undefined;
  const { x, y, width, height } = sprite.clips.idle.down.frames[0]!;
  const frame = createCanvas(width, height);
  frame.drawImage(pictures(sprite.picture), -x, -y);
  return cropToSquare(frame);
}

function dotOf(sizePx: number): number {
  return Math.max(1, Math.round(sizePx / FONT_DOTS));
}

/** `scale` is the canvas's pixels for each of the game's. */
function paintPieces(
  context: CanvasRenderingContext2D,
  content: Content,
  pictures: Pictures,
  pieces: readonly PlacedPiece[],
  scale: number,
): void {
  context.textRendering = 'geometricPrecision';
  context.miterLimit = 2;
  const { font, fontFamily } = content.catalogue.settings.window;
  // The dots of Halfstep's own font start half a dot from a letter's edge.
  const firstDot = (font ?? fontFamily) === undefined ? 0.5 / FONT_DOTS : 0;
  // Every outline is painted first, so that none covers a neighbouring letter.
  for (const isOutline of [true, false]) {
    for (const { text, style, x, baseline } of pieces) {
      const [left, y, sizePx] = [Math.round(x * scale), Math.round(baseline * scale), style.size * scale];
      // Starting the dots on a whole pixel keeps a pixel font sharp.
      const textLeft = left + Math.round(sizePx * firstDot) - sizePx * firstDot;
      context.font = `${sizePx}px ${fontFamilyOf(content)}`;
      if (style.icon) {
        const icon = !isOutline && iconImage(content, pictures, style.icon);
        const side = Math.round(sizePx * ICON_SIZE);
        if (icon) context.drawImage(icon, left, y - Math.round(sizePx), side, side);
      } else if (isOutline) {
        context.strokeStyle = outlineColourFor(style.colour);
        context.lineWidth = 2 * dotOf(sizePx);
        for (const drop of [0, dotOf(sizePx)]) context.strokeText(text, textLeft, y + drop);
      } else {
        context.fillStyle = style.colour;
        context.fillText(text, textLeft, y);
        // Strokes of about one pixel seldom cover it fully, and would look dim against the outline.
        if (sizePx < 2 * FONT_DOTS) context.fillText(text, textLeft, y);
      }
    }
  }
}

/** `alignment` is from 0 (left) to 1 (right), and `resolution` is the display's pixels for each of the game's. */
export function rasteriseText(
  content: Content,
  pictures: Pictures,
  text: StyledText,
  alignment: number,
  resolution: number,
): TextRaster {
  const layout = layOutText(text, fontFamilyOf(content), alignment);
  const largest = layout.pieces.reduce((most, { style }) => Math.max(most, style.size), 0);
  const [width, height] = [Math.round(layout.width * resolution), Math.round(layout.height * resolution)];
  const margin = Math.ceil(layout.overhang * resolution) + 3 * dotOf(largest * resolution);
  let canvas = { width: width + 2 * margin, height: height + 2 * margin };
  let enlargement = 1;
  for (; canvas.width * canvas.height > MAX_CANVAS_PIXELS || !fitsGpu(canvas); enlargement *= 2)
    canvas = { width: Math.ceil(canvas.width / 2), height: Math.ceil(canvas.height / 2) };

  const still = layout.pieces.filter(({ style }) => !style.shakes);
  const shaking = layout.pieces.filter(({ style }) => style.shakes);
  const turns = shaking.length === 0 ? [] : [0, 1].map((turn) => shaking.filter((_, n) => n % 2 === turn));
  const layers = [still, ...turns].map((pieces) => {
    const context = createCanvas(canvas.width, canvas.height);
    context.translate(margin / enlargement, margin / enlargement);
    paintPieces(context, content, pictures, pieces, resolution / enlargement);
    return context.canvas;
  });
  return { layers, width, height, margin, dot: dotOf(text.size * resolution), enlargement };
}
