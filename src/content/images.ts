// Lists the images that a game uses, and finds the one that its title screen needs.

import type { TiledImage } from '../tiled/model.ts';
import type { Content } from './content.ts';
import type { LoadedMap } from './maps/loaded-map.ts';
import type { SpriteImage } from './sprites/sprite.ts';

/** Returns the images that any map may show: those of the game's sprites, bullets and windows. */
export function sharedImagesOf({
  catalogue,
  windowLook,
}: Pick<Content, 'catalogue' | 'windowLook'>): Set<TiledImage> {
  const images = new Set(ownImagesOf([...catalogue.sprites.values(), ...catalogue.bulletLooks]));
  return windowLook.skin ? images.add(windowLook.skin.image) : images;
}

function ownImagesOf(looks: readonly ({ readonly picture: SpriteImage } | undefined)[]): TiledImage[] {
  return looks.flatMap((look) => (typeof look?.picture === 'object' ? look.picture : []));
}

/** Returns the images of a map's tilesets and image layers, and of the sprites that its objects are placed with. */
export function imagesOfMap({ contents, hero, events }: LoadedMap): Set<TiledImage> {
  const images = new Set(ownImagesOf([hero, ...events].map(({ sprite }) => sprite)));
  for (const { tiles } of contents.map.tilesets) for (const { image } of tiles.values()) images.add(image);
  for (const { layer } of contents.layers) if (layer.kind === 'image' && layer.image) images.add(layer.image);
  return images;
}

/** Returns the paths of the images that only sprites use, apart from those that are on the screen from the start. */
export function findPostponableImages(content: Content): Set<string> {
  const { catalogue, windowLook, maps, data, customStart, presentation } = content;
  const firstMaps = [data.start, customStart?.resumePoint.map ?? data.start];
  const needed = [
    ...ownImagesOf([presentation.titlePicture, ...catalogue.bulletLooks]),
    ...firstMaps.flatMap((map) => [...imagesOfMap(maps.get(map)!)]),
    windowLook.skin?.image,
  ];
  const paths = new Set(ownImagesOf([...catalogue.sprites.values()]).map(({ path }) => path));
  for (const image of needed) paths.delete(image?.path ?? '');
  return paths;
}

/** Returns the title screen's image, or undefined if the title shows the first map or built-in art. */
export function titleImageOf({ presentation }: Content): TiledImage | undefined {
  const picture = presentation.titlePicture?.picture;
  return typeof picture === 'string' ? undefined : picture;
}
