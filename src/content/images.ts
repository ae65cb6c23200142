// Lists the images that a game uses, and finds the one that its title screen needs.

import type { TiledImage } from '../tiled/model.ts';
import type { Content } from './content.ts';

/** Returns the game's own images: those of its sprites, bullets, tilesets, image layers and windows. */
export function imagesOf({ catalogue, maps, windowLook }: Content): Set<TiledImage> {
  const pictures = [...catalogue.sprites.values(), ...catalogue.bulletLooks].map(({ picture }) => picture);
  const images = new Set(pictures.filter((picture) => typeof picture !== 'string'));
  for (const { contents } of maps.values()) {
    for (const { tiles } of contents.map.tilesets) for (const { image } of tiles.values()) images.add(image);
    for (const { layer } of contents.layers)
      if (layer.kind === 'image' && layer.image) images.add(layer.image);
  }
  return windowLook.skin ? images.add(windowLook.skin.image) : images;
}

/** Returns the title screen's image, or undefined if the title shows the first map or built-in art. */
export function titleImageOf({ presentation }: Content): TiledImage | undefined {
  const picture = presentation.titlePicture?.picture;
  return typeof picture === 'string' ? undefined : picture;
}
