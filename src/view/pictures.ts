// Gives the view each image as a canvas. A map's images are decoded as it is loaded, and the others here.

import type { Content } from '../content/content.ts';
import { sharedImagesOf } from '../content/images.ts';
import type { BuiltInImage, SheetImage, SpriteImage } from '../content/sprites/sprite.ts';
import type { Diagnostic } from '../diagnostics/diagnostic.ts';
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
import { decodedImage, decodeImage, decodeUrl, isLateImage } from './decode.ts';

/** Returns the decoded canvas of a built-in image or one of the game's images. */
export type Pictures = (picture: SpriteImage) => HTMLCanvasElement;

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

function decodeBuiltIn(): Promise<(readonly [string, HTMLCanvasElement])[]> {
  return Promise.all(
    Object.entries(BUILT_IN).map(async ([name, url]) => [name, await decodeUrl(url)] as const),
  );
}

let builtIn: ReturnType<typeof decodeBuiltIn> | undefined;

/**
 * An image that the browser cannot decode adds an error to `diagnostics`. A late image that is asked for before it has
 * been decoded is blank, and is added to `missing`.
 */
export async function loadPictures(
  content: Content,
  missing: Set<SheetImage>,
  diagnostics: Diagnostic[],
): Promise<Pictures> {
  builtIn ??= decodeBuiltIn();
  const early = [...sharedImagesOf(content)].filter((image) => !isLateImage(image));
  await Promise.all(early.map((image) => decodeImage(image, diagnostics)));
  const builtInImages = new Map(await builtIn);
  const blanks = new WeakMap<SheetImage, HTMLCanvasElement>();
  const blankFor = (image: SheetImage): HTMLCanvasElement => {
    const { width, height } = image.assembly ?? image;
    if (!blanks.has(image)) blanks.set(image, createCanvas(width, height).canvas);
    missing.add(image);
    return blanks.get(image)!;
  };
  return (picture) =>
    typeof picture === 'string' ? builtInImages.get(picture)! : (decodedImage(picture) ?? blankFor(picture));
}
