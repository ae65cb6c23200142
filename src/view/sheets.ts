// Creates and caches the textures of sprite sheets.

import { Rectangle, Texture } from 'pixi.js';
import type { SpriteImage } from '../content/sprites/sprite.ts';
import { cutIntoPieces, fitsGpu, fitTexture, wholeOf, type Region } from './large-textures.ts';
import type { Pictures } from './pictures.ts';
import { crispTexture, smoothTexture, type ChunkTile } from './pixi-workarounds.ts';
import { recolourFrame, surveyFrame, type Recolouring, type Survey } from './recolour.ts';

/** The textures are kept across map changes, because any map may use them. */
export interface Sheets {
  readonly frame: (picture: SpriteImage, frame: Region) => Texture;
  /** Returns a frame in full detail. That takes more than one texture only if it is too large for the GPU. */
  readonly pieces: (picture: SpriteImage, frame: Region) => readonly ChunkTile[];
  /** Returns a horizontal slice of a frame, from row `top` to row `bottom`. */
  readonly band: (frame: Texture, top: number, bottom: number) => Texture;
  /** Returns a filtered texture, for an image that is drawn rotated. */
  readonly smooth: (picture: SpriteImage) => Texture;
  readonly survey: (frame: Texture) => Survey;
  /** Returns a frame in other colours. */
  readonly recoloured: (frame: Texture, recolouring: Recolouring) => Texture;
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

/** Returns a function that makes a value once for each owner and each key of a detail. */
function cacheBy<Owner extends object, Detail, Value>(
  keyOf: (detail: Detail) => string,
  create: (owner: Owner, detail: Detail) => Value,
): (owner: Owner, detail: Detail) => Value {
  const owners = new WeakMap<Owner, Map<string, Value>>();
  return (owner, detail) => {
    const values = owners.get(owner) ?? new Map<string, Value>();
    const key = keyOf(detail);
    if (!values.has(key)) owners.set(owner, values.set(key, create(owner, detail)));
    return values.get(key)!;
  };
}

function cacheByRegion<Owner extends object, Value>(
  create: (owner: Owner, region: Region) => Value,
): (owner: Owner, region: Region) => Value {
  return cacheBy(({ x, y, width, height }) => `${x},${y},${width},${height}`, create);
}

export function createSheets(pictures: Pictures): Sheets {
  const sheetTextures = new Map<HTMLCanvasElement, Texture>();
  const smoothTextures = new Map<HTMLCanvasElement, Texture>();
  /** Every texture that has a source of its own. */
  const owned: Texture[] = [];
  const own = (texture: Texture): Texture => {
    owned.push(texture);
    return texture;
  };
  const regionOf = cacheByRegion(
    ({ source, frame }: Texture, { x, y, width, height }) =>
      new Texture({ source, frame: new Rectangle(frame.x + x, frame.y + y, width, height) }),
  );
  const frameOf = cacheByRegion((image: HTMLCanvasElement, region) => {
    // If the whole sheet is too large for the GPU, each frame gets a texture of its own when it is first shown.
    if (!fitsGpu(image)) return own(fitTexture(image, region));
    if (!sheetTextures.has(image)) sheetTextures.set(image, own(crispTexture(image)));
    return regionOf(sheetTextures.get(image)!, region);
  });
  const piecesOf = cacheByRegion((image: HTMLCanvasElement, region) =>
    fitsGpu(region)
      ? [{ texture: frameOf(image, region), x: 0, y: 0 }]
      : cutIntoPieces(image, region).map((piece) => ({ ...piece, texture: own(piece.texture) })),
  );
  const surveys = new WeakMap<Texture, Survey>();
  return {
    frame: (picture, region) => frameOf(pictures(picture), region),
    pieces: (picture, region) => piecesOf(pictures(picture), region),
    band: (frame, top, bottom) => regionOf(frame, { x: 0, y: top, width: frame.width, height: bottom - top }),
    smooth(picture) {
      const image = pictures(picture);
      if (!smoothTextures.has(image))
        smoothTextures.set(image, own(fitTexture(image, wholeOf(image), smoothTexture)));
      return smoothTextures.get(image)!;
    },
    survey: (frame) => surveys.get(frame) ?? surveys.set(frame, surveyFrame(frame)).get(frame)!,
    recoloured: cacheBy(
      ({ colour, amount, midTone, dropsShadow }: Recolouring) =>
        `${colour},${amount},${midTone},${dropsShadow}`,
      (frame: Texture, recolouring) => {
        const { source } = crispTexture(recolourFrame(frame, recolouring));
        source.resolution = frame.source.resolution;
        return own(new Texture({ source, frame: new Rectangle(0, 0, frame.width, frame.height) }));
      },
    ),
    destroy() {
      for (const texture of owned) texture.destroy(true);
    },
  };
}
