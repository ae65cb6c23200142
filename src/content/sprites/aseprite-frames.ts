// Turns the cells of an Aseprite sheet into frames: it takes off their padding, stacks their layers and lines up
// their pivots.

import { error, warning, type Diagnostic } from '../../diagnostics/diagnostic.ts';
import { foldName } from '../../script/source.ts';
import { LIMITS } from '../../tiled/limits.ts';
import type { Point, TiledImage } from '../../tiled/model.ts';
import { TICKS_PER_SECOND } from '../../world/units.ts';
import type { AsepriteSheet, SheetCell } from './aseprite-file.ts';
import type { Timeline } from './aseprite-timeline.ts';
import type { Frame, ImagePart, SheetImage } from './sprite.ts';

/** Each frame of the drawing by its number. */
export type Frames = ReadonlyMap<number, Frame>;

/** The canvas operation for each of Aseprite's blend modes. A canvas has none for subtract and divide. */
const BLEND_MODES = new Map<string, ImagePart['blend']>([
  ['normal', 'source-over'],
  ['addition', 'lighter'],
  ['color_burn', 'color-burn'],
  ['color_dodge', 'color-dodge'],
  ['darken', 'darken'],
  ['difference', 'difference'],
  ['exclusion', 'exclusion'],
  ['hard_light', 'hard-light'],
  ['hsl_color', 'color'],
  ['hsl_hue', 'hue'],
  ['hsl_luminosity', 'luminosity'],
  ['hsl_saturation', 'saturation'],
  ['lighten', 'lighten'],
  ['multiply', 'multiply'],
  ['overlay', 'overlay'],
  ['screen', 'screen'],
  ['soft_light', 'soft-light'],
]);
/** A slice may also mark a hand or a muzzle, so only these names, and Aseprite's default, mark the feet. */
const FEET_SLICE = /feet|foot|^(pivot|origin|anchor|root|ground|base)( ?point)?$/;
const UNNAMED_SLICE = /^slice ?\d*$/;

function cutCell({ frame: { x, y, w, h }, spriteSourceSize, sourceSize, duration }: SheetCell): Frame {
  const { x: left = 0, y: top = 0, w: drawnWidth = w, h: drawnHeight = h } = spriteSourceSize ?? {};
  // Inner Padding makes a cell larger than its drawing, by the same amount on every side.
  const padding = w - drawnWidth === h - drawnHeight ? Math.max(0, w - drawnWidth) >> 1 : 0;
  return {
    x: x + padding,
    y: y + padding,
    width: w - 2 * padding,
    height: h - 2 * padding,
    // When the source is the Sprite Grid, these are a cell's place in the whole drawing, and not a margin.
    left: left % (sourceSize?.w ?? Infinity),
    top: top % (sourceSize?.h ?? Infinity),
    ticks: Math.max(1, Math.round((duration * TICKS_PER_SECOND) / 1000)),
  };
}

/** Returns the layers of a frame in drawing order. A cel's z-index moves it up or down by that many layers. */
function layersOf(
  sheet: AsepriteSheet,
  timeline: Timeline,
  number: number,
): (Frame & Pick<ImagePart, 'blend'>)[] {
  const layers = timeline.get(number)!.map(({ cell, layer }, index) => {
    const listedIndex = sheet.layers.findIndex(({ name }) => name === layer);
    const { blendMode = 'normal', cels = [] } = sheet.layers[listedIndex] ?? {};
    const zIndex = cels.find(({ frame }) => frame === number)?.zIndex ?? 0;
    const order = (listedIndex < 0 ? index : listedIndex) + zIndex;
    return { ...cutCell(cell), blend: BLEND_MODES.get(blendMode) ?? 'source-over', order, zIndex };
  });
  return layers.toSorted((a, b) => a.order - b.order || a.zIndex - b.zIndex);
}

/** Plans a new sheet that has one whole frame in each square of a grid. */
function stackLayers(
  sheet: AsepriteSheet,
  timeline: Timeline,
  image: TiledImage,
  diagnostics: Diagnostic[],
): { picture: SheetImage; frames: Frames } {
  for (const [index, { name, blendMode = 'normal' }] of sheet.layers.entries()) {
    const message = `The layer "${name}" is drawn without its blend mode, ${blendMode}. Export it again, without Split Layers.`;
    if (!BLEND_MODES.has(blendMode))
      diagnostics.push(warning(sheet.placeOf('meta', 'layers', index), message));
  }
  const stacks = [...timeline.keys()].map((number) => {
    const layers = layersOf(sheet, timeline, number);
    const left = Math.min(...layers.map((layer) => layer.left));
    const top = Math.min(...layers.map((layer) => layer.top));
    const width = Math.max(...layers.map((layer) => layer.left + layer.width)) - left;
    const height = Math.max(...layers.map((layer) => layer.top + layer.height)) - top;
    return { number, layers, box: { left, top, width, height, ticks: layers[0]!.ticks } };
  });
  // A gap of one pixel keeps neighbouring frames from bleeding into each other.
  const stepX = stacks.reduce((max, { box }) => Math.max(max, box.width), 0) + 1;
  const stepY = stacks.reduce((max, { box }) => Math.max(max, box.height), 0) + 1;
  const columns = Math.min(stacks.length, Math.ceil(Math.sqrt((stacks.length * stepY) / stepX)));
  const [width, height] = [columns * stepX, Math.ceil(stacks.length / columns) * stepY];
  if (Math.max(width, height) > LIMITS.imageSidePixels || width * height > LIMITS.imagePixels) {
    const message = `Putting these layers together needs an image of ${width}×${height} px, which is too large. Export it again, without Split Layers.`;
    diagnostics.push(error(sheet.cells[0]!.at, message));
  }
  const frames = new Map<number, Frame>();
  const parts = stacks.flatMap(({ number, layers, box }, index) => {
    const [x, y] = [(index % columns) * stepX, Math.floor(index / columns) * stepY];
    frames.set(number, { x, y, ...box });
    return layers.map((layer): ImagePart => ({
      from: { x: layer.x, y: layer.y, width: layer.width, height: layer.height },
      to: { x: x + layer.left - box.left, y: y + layer.top - box.top },
      blend: layer.blend,
    }));
  });
  return { picture: { ...image, assembly: { width, height, parts } }, frames };
}

export function cutFrames(
  sheet: AsepriteSheet,
  timeline: Timeline,
  image: TiledImage,
  diagnostics: Diagnostic[],
): { picture: SheetImage; frames: Frames } {
  const outOfBounds = sheet.cells.find(
    ({ frame: { x, y, w, h } }) => x + w > image.width || y + h > image.height,
  );
  if (outOfBounds) {
    const message = `This frame lies outside ${image.path}, which is ${image.width}×${image.height} px. Export the sheet and its JSON together.`;
    diagnostics.push(error(outOfBounds.at, message));
  }
  if ([...timeline.values()].some(({ length }) => length > 1))
    return stackLayers(sheet, timeline, image, diagnostics);
  return {
    picture: image,
    frames: new Map([...timeline].map(([number, [first]]) => [number, cutCell(first!.cell)])),
  };
}

/**
 * Takes the feet from a slice's pivot, if there is one. Where the pivot moves, the frames are moved the other
 * way, so that it stays on the actor's feet.
 */
export function alignToPivot(
  sheet: AsepriteSheet,
  frames: Frames,
  spriteName: string,
  diagnostics: Diagnostic[],
): { feet: Point | undefined; frames: Frames } {
  const slices = sheet.slices.flatMap(({ name, keys }, index) => {
    const pivots = keys.flatMap(({ frame, bounds, pivot }) =>
      pivot ? { frame, x: bounds.x + pivot.x, y: bounds.y + pivot.y } : [],
    );
    return pivots.length > 0 ? { name, pivots, at: sheet.placeOf('meta', 'slices', index) } : [];
  });
  const slice =
    slices.find(({ name }) => FEET_SLICE.test(foldName(name)) || foldName(name) === foldName(spriteName)) ??
    slices.find(({ name }) => slices.length === 1 && UNNAMED_SLICE.test(foldName(name)));
  if (slice === undefined) {
    for (const { name, pivots, at } of slices.slice(0, 1)) {
      const message = `The pivot of the slice "${name}" is not used. If it marks the feet, name the slice "feet", or give the sprite "feet": [${pivots[0]!.x}, ${pivots[0]!.y}] in game.json. If not, give it its own "feet", or export it without Slices.`;
      diagnostics.push(warning(at, message));
    }
    return { feet: undefined, frames };
  }
  const { x, y } = slice.pivots[0]!;
  const aligned = [...frames].map(([number, frame]) => {
    const pivot = slice.pivots.findLast((key) => key.frame <= number) ?? { x, y };
    return [number, { ...frame, left: frame.left + x - pivot.x, top: frame.top + y - pivot.y }] as const;
  });
  return { feet: { x, y }, frames: new Map(aligned) };
}
