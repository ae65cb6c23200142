// Shows text in the game's picture. Each text is rasterised at the display's resolution, once, and its textures
// are shared by everything that shows the same text at the same size.

import { Sprite, type Container, type Texture } from 'pixi.js';
import type { Content } from '../../content/content.ts';
import type { TextDrawing } from '../../events/pictures/picture.ts';
import type { Translate } from '../../script/text.ts';
import type { Pictures } from '../pictures.ts';
import { linearTexture } from '../pixi-workarounds.ts';
import { rasteriseText, type TextRaster } from './rasterise-text.ts';
import { styleText, type StyledText } from './style-text.ts';

const SHAKE_STEP_MS = 70;
/** The offsets through which a shaking letter goes, in dots of the font. */
const SHAKE_PATH = [
  [1, 0],
  [-1, 1],
  [0, -1],
  [1, 1],
  [-1, 0],
] as const;

/** Sizes are in the display's pixels. */
export interface TextImage extends Omit<TextRaster, 'layers'> {
  readonly textures: readonly Texture[];
}

export interface TextImages {
  /** Starts a frame. `translate` must be a new function once the language has changed. `shakeMs` is the time that drives shaking letters. */
  readonly begin: (translate: Translate | undefined, shakeMs: number) => void;
  /** `alignment` is from 0 (left) to 1 (right), and `resolution` is the display's pixels for each of the game's. */
  readonly get: (drawing: TextDrawing, alignment: number, resolution: number) => TextImage;
  /** Puts an image in a container, with the text's top-left corner at the origin. */
  readonly show: (container: Container<Sprite>, image: TextImage) => void;
  /** Ends a frame, and frees the textures that it did not use. */
  readonly end: () => void;
  readonly destroy: () => void;
}

export function createTextImages(content: Content, pictures: Pictures): TextImages {
  let unused = new Map<string, TextImage>();
  let used = new Map<string, TextImage>();
  let styledTexts = new WeakMap<TextDrawing, { readonly styled: StyledText; readonly key: string }>();
  let currentTranslate: Translate | undefined;
  let shakeStep = 0;
  let fontLoads = 0;
  let version = '';
  const countFontLoad = (): number => ++fontLoads;
  const freeUnused = (): void => {
    for (const { textures } of unused.values()) for (const texture of textures) texture.destroy(true);
    unused = used;
    used = new Map();
  };
  document.fonts.addEventListener('loadingdone', countFontLoad);

  return {
    begin(translate, shakeMs) {
      const newVersion = `${document.fonts.size} ${fontLoads}`;
      if (newVersion !== version || translate !== currentTranslate) styledTexts = new WeakMap();
      version = newVersion;
      currentTranslate = translate;
      shakeStep = Math.floor(shakeMs / SHAKE_STEP_MS);
    },
    get(drawing, alignment, resolution) {
      if (!styledTexts.has(drawing)) {
        const styled = styleText(content, drawing, currentTranslate);
        styledTexts.set(drawing, { styled, key: version + JSON.stringify(styled) });
      }
      const { styled, key: textKey } = styledTexts.get(drawing)!;
      const key = `${alignment} ${resolution} ${textKey}`;
      let image = used.get(key) ?? unused.get(key);
      if (image === undefined) {
        const { layers, ...sizes } = rasteriseText(content, pictures, styled, alignment, resolution);
        image = { ...sizes, textures: layers.map(linearTexture) };
      }
      unused.delete(key);
      used.set(key, image);
      return image;
    },
    show(container, { textures, margin, dot, enlargement }) {
      for (const spare of container.children.slice(textures.length)) spare.destroy();
      for (const [layer, texture] of textures.entries()) {
        const sprite = container.children[layer] ?? container.addChild(new Sprite());
        const [x, y] = layer === 0 ? [0, 0] : SHAKE_PATH[(shakeStep + 2 * layer) % SHAKE_PATH.length]!;
        sprite.texture = texture;
        sprite.scale.set(enlargement);
        sprite.position.set(x * dot - margin, y * dot - margin);
      }
    },
    end: freeUnused,
    destroy() {
      document.fonts.removeEventListener('loadingdone', countFontLoad);
      freeUnused();
    },
  };
}
