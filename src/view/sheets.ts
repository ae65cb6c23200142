import { Rectangle, Texture } from 'pixi.js';
import type { Picture } from '../content/art.ts';
import type { Pictures } from './pictures.ts';
import { crispTexture } from './pixi-traps.ts';

/** Frames of sprite sheets. They last as long as the page, since every map may use them. */
export interface Sheets {
  readonly frame: (picture: Picture, width: number, height: number, column: number, row: number) => Texture;
  /** A band across a frame, from `top` to `bottom`. */
  readonly band: (frame: Texture, top: number, bottom: number) => Texture;
}

const EFFECT_PX = 16;
export const EFFECT_FRAMES = 4;
const EFFECT_ROWS = { spark: 0, dust: 1, balloon: 2, heart: 3 };

export function effectFrame(sheets: Sheets, name: keyof typeof EFFECT_ROWS, column: number): Texture {
  return sheets.frame('effects', EFFECT_PX, EFFECT_PX, column, EFFECT_ROWS[name]);
}

export function createSheets(pictures: Pictures): Sheets {
  const wholes = new Map<Picture, Texture>();
  const parts = new WeakMap<Texture, Map<string, Texture>>();
  const part = (whole: Texture, x: number, y: number, width: number, height: number): Texture => {
    const known = parts.get(whole) ?? new Map<string, Texture>();
    const key = `${x},${y},${width},${height}`;
    let texture = known.get(key);
    if (texture === undefined) {
      texture = new Texture({
        source: whole.source,
        frame: new Rectangle(whole.frame.x + x, whole.frame.y + y, width, height),
      });
      parts.set(whole, known.set(key, texture));
    }
    return texture;
  };
  return {
    frame(picture, width, height, column, row) {
      if (!wholes.has(picture)) wholes.set(picture, crispTexture(pictures(picture)));
      return part(wholes.get(picture)!, column * width, row * height, width, height);
    },
    band: (frame, top, bottom) => part(frame, 0, top, frame.width, bottom - top),
  };
}
