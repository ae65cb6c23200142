// Redraws one frame of a sprite in other colours. This is done once, on a canvas, so that drawing an actor
// needs no filter.

import { Color, type Texture } from 'pixi.js';
import { createCanvas } from './canvas.ts';

type Rgb = readonly number[];

/** The two ends of every ramp: shadows lean cool and lights lean warm. */
const DARKEST: Rgb = [20, 14, 34];
const LIGHTEST: Rgb = [255, 252, 240];
/** Pixels outside this range of brightness are outlines and glints, and do not tell how bright a sprite is. */
const MIN_MID_TONE = 48;
const MAX_MID_TONE = 232;
/** A dark pixel with less alpha is a shadow on the ground. */
const SOLID_ALPHA = 160;

/** What is measured of a sprite, on one frame that stands for all of them. */
export interface Survey {
  /** The brightness, from 0 to 255, that becomes the new colour itself. */
  readonly midTone: number;
  /** The first row that is not empty. */
  readonly topRow: number;
}

export interface Recolouring {
  readonly colour: string;
  /** How much of the new colour replaces the old, from 0 to 1. */
  readonly amount: number;
  /** As in `Survey`. Without it, every pixel gets the same colour. */
  readonly midTone?: number;
  /** Whether to leave out the shadow that is drawn under the sprite. */
  readonly dropsShadow?: boolean;
}

/** A white shape, which a sprite's `tint` can turn into any colour. */
export const SILHOUETTE: Recolouring = { colour: 'white', amount: 1, dropsShadow: true };
/** For a sprite that has left the ground. */
export const WITHOUT_SHADOW: Recolouring = { ...SILHOUETTE, amount: 0 };

function copyFrame({ source, frame }: Texture): CanvasRenderingContext2D {
  const { resolution } = source;
  const context = createCanvas(Math.ceil(frame.width * resolution), Math.ceil(frame.height * resolution));
  context.drawImage(source.resource as HTMLCanvasElement, -frame.x * resolution, -frame.y * resolution);
  return context;
}

function pixelsOf(context: CanvasRenderingContext2D): ImageData {
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}

function brightnessAt(data: Uint8ClampedArray, i: number): number {
  return 0.3 * data[i]! + 0.59 * data[i + 1]! + 0.11 * data[i + 2]!;
}

/** Whether a pixel is part of the thing itself, and is neither empty nor its shadow. */
function isBody(data: Uint8ClampedArray, i: number): boolean {
  return data[i + 3]! >= SOLID_ALPHA || (data[i + 3]! > 0 && brightnessAt(data, i) > MIN_MID_TONE);
}

function mix(from: number, to: number, amount: number): number {
  return from + (to - from) * amount;
}

export function surveyFrame(texture: Texture): Survey {
  const { data, width } = pixelsOf(copyFrame(texture));
  let [sum, count, firstSolid] = [0, 0, Infinity];
  for (let i = 0; i < data.length; i += 4) {
    if (!isBody(data, i)) continue;
    firstSolid = Math.min(firstSolid, i / 4);
    const brightness = brightnessAt(data, i);
    if (brightness > MIN_MID_TONE && brightness < MAX_MID_TONE) [sum, count] = [sum + brightness, count + 1];
  }
  // A sprite that is all black or all white has no mid tone. A guess makes it a dark or a pale shade.
  const midTone = count > 0 ? sum / count : (MIN_MID_TONE + MAX_MID_TONE) / 2;
  return {
    midTone,
    topRow: firstSolid === Infinity ? 0 : Math.floor(firstSolid / width) / texture.source.resolution,
  };
}

/**
 * Maps each pixel's brightness onto a ramp from dark, through the colour, to light. Unlike multiplying or
 * turning the hue, that gives the same colour on a green slime, a grey knight and a red bat, and keeps outlines.
 */
export function recolourFrame(
  texture: Texture,
  { colour, amount, midTone: spriteTone, dropsShadow }: Recolouring,
): HTMLCanvasElement {
  const context = copyFrame(texture);
  const pixels = pixelsOf(context);
  const { data } = pixels;
  const rgb = new Color(colour).toUint8RgbArray();
  for (let i = 0; i < data.length; i += 4) {
    if (!isBody(data, i)) {
      if (dropsShadow) data[i + 3] = 0;
      continue;
    }
    const brightness = brightnessAt(data, i);
    const midTone = spriteTone ?? brightness;
    const isDark = brightness < midTone;
    const end = isDark ? DARKEST : LIGHTEST;
    const span = isDark ? midTone - MIN_MID_TONE / 2 : 255 - midTone;
    const toEnd = Math.min(1, Math.abs(brightness - midTone) / Math.max(1, span));
    for (let part = 0; part < 3; part++)
      data[i + part] = mix(data[i + part]!, mix(rgb[part]!, end[part]!, toEnd), amount);
  }
  context.putImageData(pixels, 0, 0);
  return context.canvas;
}
