// Creates and caches the textures of sprite sheets.

import { Rectangle, Texture } from 'pixi.js';
import type { Frame, SpriteImage } from '../content/sprites/sprite.ts';
import type { Pictures } from './pictures.ts';
import { crispTexture, smoothTexture } from './pixi-workarounds.ts';

/** The textures are kept across map changes, because any map may use them. */
export interface Sheets {
  readonly frame: (picture: SpriteImage, frame: Pick<Frame, 'x' | 'y' | 'width' | 'height'>) => Texture;
  /** Returns a horizontal slice of a frame, from row `top` to row `bottom`. */
  readonly band: (frame: Texture, top: number, bottom: number) => Texture;
  /** Returns a filtered texture, for an image that is drawn rotated. */
  readonly smooth: (picture: SpriteImage) => Texture;
  readonly destroy: () => void;
}

const EFFECT_PX = 16;
export const EFFECT_FRAMES = 4;
const EFFECT_ROWS = { spark: 0, dust: 1, balloon: 2, heart: 3 };

/** Returns one frame of the built-in effects sheet. */
export function effectFrame(sheets: Sheets, name: keyof typeof EFFECT_ROWS, column: number): Texture {
  const corner = { x: column * EFFECT_PX, y: EFFECT_ROWS[name] * EFFECT_PX };
  return sheets.frame('effects', { ...corner, width: EFFECT_PX, height: EFFECT_PX });
}

export function createSheets(pictures: Pictures): Sheets {
  const sheetTextures = new Map<SpriteImage, Texture>();
  const smoothTextures = new Map<SpriteImage, Texture>();
  const regions = new WeakMap<Texture, Map<string, Texture>>();
  const getRegion = (parent: Texture, x: number, y: number, width: number, height: number): Texture => {
    const cached = regions.get(parent) ?? new Map<string, Texture>();
    const key = `${x},${y},${width},${height}`;
    let texture = cached.get(key);
    if (texture === undefined) {
      texture = new Texture({
        source: parent.source,
        frame: new Rectangle(parent.frame.x + x, parent.frame.y + y, width, height),
      });
      regions.set(parent, cached.set(key, texture));
    }
    return texture;
  };
  return {
    frame(picture, { x, y, width, height }) {
      if (!sheetTextures.has(picture)) sheetTextures.set(picture, crispTexture(pictures(picture)));
      return getRegion(sheetTextures.get(picture)!, x, y, width, height);
    },
    band: (frame, top, bottom) => getRegion(frame, 0, top, frame.width, bottom - top),
    smooth(picture) {
      if (!smoothTextures.has(picture)) smoothTextures.set(picture, smoothTexture(pictures(picture)));
      return smoothTextures.get(picture)!;
    },
    destroy() {
      for (const texture of [...sheetTextures.values(), ...smoothTextures.values()]) texture.destroy(true);
    },
  };
}
