// Paints an empty window that looks like the page's own, at one pixel for each of the game's.

import type { Content } from '../../content/content.ts';
import type { WindowDrawing } from '../../events/pictures/picture.ts';
import { createCanvas } from '../canvas.ts';
import type { Pictures } from '../pictures.ts';
import { CREAM, INK, NAVY } from './colours.ts';

const GOLD = '#fdd24e';
/** The background of a game that has colours of its own, but none for this. */
const FLAT_BACKGROUND = '#25213b';
/** The top-left quarter of Halfstep's own frame, as in browser/style/frame.svg, up to the middle of each edge. */
const FRAME_QUARTER = ['.####..', '#cgg###', '#grgbbb', '#gguuuu', '##bu###', '.#bu#..', '.#bu#..'];
const FRAME_COLOURS = { '#': INK, c: CREAM, g: GOLD, r: '#cf3641', b: '#d8b677', u: '#714431' };
const CORNER_PX = FRAME_QUARTER.length - 1;
/** How far inside the frame the background starts. */
const BACKGROUND_INSET_PX = 3;

type Colours = Content['catalogue']['settings']['window']['colours'];

interface Frame {
  readonly image: HTMLCanvasElement;
  /** The size of each corner. */
  readonly border: number;
  readonly repeats: boolean;
}

/** Recolours the frame as the page does, if the game has a colour for borders. */
function frameColours({
  border,
  accent = GOLD,
  background = FLAT_BACKGROUND,
}: Colours): Record<string, string> {
  return border === undefined
    ? FRAME_COLOURS
    : {
        ...FRAME_COLOURS,
        b: border,
        g: border,
        r: accent,
        u: `color-mix(in srgb, ${border}, ${background})`,
      };
}

function paintOwnFrame(colours: Colours): Frame {
  const side = 2 * CORNER_PX + 1;
  const context = createCanvas(side, side);
  const mirrored = (n: number): number => Math.min(n, side - 1 - n);
  for (const [letter, colour] of Object.entries(frameColours(colours))) {
    context.fillStyle = colour;
    for (let y = 0; y < side; y++)
      for (let x = 0; x < side; x++)
        if (FRAME_QUARTER[mirrored(y)]![mirrored(x)] === letter) context.fillRect(x, y, 1, 1);
  }
  return { image: context.canvas, border: CORNER_PX, repeats: false };
}

/** Returns the start and length of the three parts of a side: a corner, the middle and the other corner. */
function cutSide(length: number, border: number): (readonly [start: number, length: number])[] {
  return [
    [0, border],
    [border, length - 2 * border],
    [length - border, border],
  ];
}

function paintNineSlices(
  context: CanvasRenderingContext2D,
  { image, border, repeats }: Frame,
  hasMiddle: boolean,
): void {
  const { width, height } = context.canvas;
  // The corners shrink in a window that has no room for them.
  const corner = Math.min(border, width >> 1, height >> 1);
  for (const [row, [y, down]] of cutSide(height, corner).entries()) {
    for (const [column, [x, across]] of cutSide(width, corner).entries()) {
      if (across * down === 0 || (row === 1 && column === 1 && !hasMiddle)) continue;
      const [left, partWidth] = cutSide(image.width, border)[column]!;
      const [top, partHeight] = cutSide(image.height, border)[row]!;
      // As with CSS's `round`, a part is repeated a whole number of times, and stretched to fit.
      const columns = repeats ? Math.max(1, Math.round(across / partWidth)) : 1;
      const rows = repeats ? Math.max(1, Math.round(down / partHeight)) : 1;
      const tile = createCanvas(partWidth, partHeight);
      tile.drawImage(image, -left, -top);
      const pattern = context.createPattern(tile.canvas, 'repeat')!;
      pattern.setTransform({ a: across / columns / partWidth, d: down / rows / partHeight, e: x, f: y });
      context.fillStyle = pattern;
      context.fillRect(x, y, across, down);
    }
  }
}

export function paintWindow(
  { catalogue, windowLook: { skin } }: Content,
  pictures: Pictures,
  { width, height, colour }: WindowDrawing,
): HTMLCanvasElement {
  const context = createCanvas(Math.max(1, width), Math.max(1, height));
  if (width <= 0 || height <= 0) return context.canvas;
  const { colours } = catalogue.settings.window;
  const background =
    colour ?? (Object.keys(colours).length > 0 ? (colours.background ?? FLAT_BACKGROUND) : undefined);
  const inset = skin?.border ?? BACKGROUND_INSET_PX;
  if (skin === undefined || colour !== null) {
    const gradient = context.createLinearGradient(0, inset, 0, height - inset);
    gradient.addColorStop(0, `${background ?? NAVY}f7`);
    gradient.addColorStop(0.85, `${background ?? INK}f7`);
    context.fillStyle = gradient;
    context.fillRect(inset, inset, Math.max(0, width - 2 * inset), Math.max(0, height - 2 * inset));
  }
  paintNineSlices(
    context,
    skin ? { ...skin, image: pictures(skin.image) } : paintOwnFrame(colours),
    colour === null,
  );
  return context.canvas;
}
