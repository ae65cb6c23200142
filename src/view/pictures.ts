// Decodes all of a game's images before play, so that entering a map never waits.

import type { BuiltInImage, Picture } from '../content/art.ts';
import type { Content } from '../content/load-game.ts';
import { error } from '../content/problems.ts';
import type { Diagnostic } from '../tiled/diagnostic.ts';
import type { Color, TiledImage } from '../tiled/model.ts';
import archer from './art/archer.png?inline';
import arrow from './art/arrow.png?inline';
import bat from './art/bat.png?inline';
import bolt from './art/bolt.png?inline';
import effects from './art/effects.png?inline';
import folk from './art/folk.png?inline';
import golem from './art/golem.png?inline';
import grass from './art/grass.png?inline';
import guard from './art/guard.png?inline';
import hero from './art/hero.png?inline';
import items from './art/items.png?inline';
import knight from './art/knight.png?inline';
import orb from './art/orb.png?inline';
import pot from './art/pot.png?inline';
import slime from './art/slime.png?inline';
import things from './art/things.png?inline';
import { createCanvas } from './canvas.ts';

export type Pictures = (picture: Picture) => HTMLCanvasElement;

const BUILT_IN: Record<BuiltInImage, string> = {
  archer,
  arrow,
  bat,
  bolt,
  effects,
  folk,
  golem,
  grass,
  guard,
  hero,
  items,
  knight,
  orb,
  pot,
  slime,
  things,
};

async function imageAt(url: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = url;
  await image.decode();
  return image;
}

function copyOf(image: CanvasImageSource, width: number, height: number): CanvasRenderingContext2D {
  const context = createCanvas(width, height);
  context.drawImage(image, 0, 0, width, height);
  return context;
}

function clearColor(context: CanvasRenderingContext2D, { r, g, b }: Color): void {
  const pixels = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  const { data } = pixels;
  for (let i = 0; i < data.length; i += 4) {
    if (data[i] === r && data[i + 1] === g && data[i + 2] === b && data[i + 3] === 255) data[i + 3] = 0;
  }
  context.putImageData(pixels, 0, 0);
}

async function decode({ bytes, mimeType, width, height, colorKey }: TiledImage): Promise<HTMLCanvasElement> {
  const blob = new Blob([new Uint8Array(bytes)], { type: mimeType });
  const url = URL.createObjectURL(blob);
  try {
    // Tiled ignores colour profiles, and a colour key must meet the very values in the file.
    const image = mimeType.includes('svg')
      ? await imageAt(url)
      : await createImageBitmap(blob, { colorSpaceConversion: 'none' });
    const context = copyOf(image, width, height);
    if (colorKey) clearColor(context, colorKey);
    return context.canvas;
  } finally {
    URL.revokeObjectURL(url);
  }
}

function imagesOf({ catalogue, stages }: Content): Set<TiledImage> {
  const pictures = [...catalogue.sprites.values(), ...catalogue.bulletLooks].map(({ picture }) => picture);
  const images = new Set(pictures.filter((picture) => typeof picture !== 'string'));
  for (const { survey } of stages.values()) {
    for (const { tiles } of survey.map.tilesets) for (const { image } of tiles.values()) images.add(image);
    for (const { layer } of survey.layers) if (layer.kind === 'image' && layer.image) images.add(layer.image);
  }
  return images;
}

async function decodeBuiltIn(): Promise<[string, HTMLCanvasElement][]> {
  return Promise.all(
    Object.entries(BUILT_IN).map(async ([name, url]): Promise<[string, HTMLCanvasElement]> => {
      const image = await imageAt(url);
      return [name, copyOf(image, image.width, image.height).canvas];
    }),
  );
}

let builtIn: ReturnType<typeof decodeBuiltIn> | undefined;
/** By a file's bytes, which maps share and which outlast a live reload. */
const known = new WeakMap<Uint8Array, Map<string, Promise<HTMLCanvasElement>>>();

function decodeOnce(image: TiledImage): Promise<HTMLCanvasElement> {
  const forms = known.get(image.bytes) ?? new Map<string, Promise<HTMLCanvasElement>>();
  const form = JSON.stringify([image.colorKey, image.width, image.height]);
  if (!forms.has(form)) known.set(image.bytes, forms.set(form, decode(image)));
  return forms.get(form)!;
}

/** Images that the browser cannot decode are added to `diagnostics`. */
export async function loadPictures(content: Content, diagnostics: Diagnostic[]): Promise<Pictures> {
  const decoded = new Map<string | TiledImage, HTMLCanvasElement>();
  builtIn ??= decodeBuiltIn();
  await Promise.all(
    [...imagesOf(content)].map(async (image) => {
      try {
        decoded.set(image, await decodeOnce(image));
      } catch {
        diagnostics.push(
          error(image.at, `This browser cannot draw the image "${image.path}". Save it again as a PNG.`),
        );
      }
    }),
  );
  for (const [name, canvas] of await builtIn) decoded.set(name, canvas);
  return (picture) => decoded.get(picture)!;
}
