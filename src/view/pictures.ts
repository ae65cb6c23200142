// Decodes all of a game's images before play, so that entering a map never waits.

import type { Content } from '../content/content.ts';
import { imagesOf } from '../content/images.ts';
import type { BuiltInImage, SpriteImage } from '../content/sprites/sprite.ts';
import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import type { TiledImage } from '../tiled/model.ts';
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
import { decodeImage, decodeUrl } from './decode.ts';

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

/** An image that the browser cannot decode adds an error to `diagnostics`. */
export async function loadPictures(content: Content, diagnostics: Diagnostic[]): Promise<Pictures> {
  const decoded = new Map<string | TiledImage, HTMLCanvasElement | undefined>();
  builtIn ??= decodeBuiltIn();
  await Promise.all(
    [...imagesOf(content)].map(async (image) => {
      decoded.set(image, await decodeImage(image, diagnostics));
    }),
  );
  for (const [name, canvas] of await builtIn) decoded.set(name, canvas);
  return (picture) => decoded.get(picture)!;
}
