import { Rectangle, Texture } from 'pixi.js';
import type { Frame, SpriteImage } from '../content/sprites/art.ts';
import type { Pictures } from './pictures.ts';
import { crispTexture, smoothTexture } from './pixi-traps.ts';

/** Frames of sprite sheets. They outlast a map, since every map may use them. */
export interface Sheets {
  readonly frame: (picture: SpriteImage, frame: Pick<Frame, 'x' | 'y' | 'width' | 'height'>) => Texture;
  /** A band across a frame, from `top` to `bottom`. */
  readonly band: (frame: Texture, top: number, bottom: number) => Texture;
  /** For a picture that is turned. */
  readonly smooth: (picture: SpriteImage) => Texture;
  readonly destroy: () => void;
}

const EFFECT_PX = 16;
export const EFFECT_FRAMES = 4;
const EFFECT_ROWS = { spark: 0, dust: 1, balloon: 2, heart: 3 };

export function effectFrame(sheets: Sheets, name: keyof typeof EFFECT_ROWS, column: number): Texture {
  const corner = { x: column * EFFECT_PX, y: EFFECT_ROWS[name] * EFFECT_PX };
  return sheets.frame('effects', { ...corner, width: EFFECT_PX, height: EFFECT_PX });
}

export function createSheets(pictures: Pictures): Sheets {
  const wholes = new Map<SpriteImage, Texture>();
  const smooths = new Map<SpriteImage, Texture>();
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
    frame(picture, { x, y, width, height }) {
      if (!wholes.has(picture)) wholes.set(picture, crispTexture(pictures(picture)));
      return part(wholes.get(picture)!, x, y, width, height);
    },
    band: (frame, top, bottom) => part(frame, 0, top, frame.width, bottom - top),
    smooth(picture) {
      if (!smooths.has(picture)) smooths.set(picture, smoothTexture(pictures(picture)));
      return smooths.get(picture)!;
    },
    destroy() {
      for (const texture of [...wholes.values(), ...smooths.values()]) texture.destroy(true);
    },
  };
}
