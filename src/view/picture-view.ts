// The pictures that scripts show: some on the map, and some on the screen.

import { Container, Sprite, type Texture } from 'pixi.js';
import type { Catalogue } from '../content/catalogue.ts';
import { fold } from '../content/problems.ts';
import type { Picture } from '../events/state.ts';
import { FULL_TURN } from '../geometry/angles.ts';
import { MILLI, TICKS_PER_SECOND } from '../world/units.ts';
import { artScale, mapX, mapY, type Lens } from './lens.ts';
import type { Pictures } from './pictures.ts';
import { smoothTexture } from './pixi-traps.ts';
import type { Sheets } from './sheets.ts';

export interface PictureView {
  readonly onMap: Container;
  /** In map pixels, from the screen's top-left corner. */
  readonly onScreen: Container;
  readonly update: (pictures: readonly Picture[], lens: Lens) => void;
}

export function createPictureView(
  { sprites, bulletLooks, rules }: Catalogue,
  pictures: Pictures,
  sheets: Sheets,
): PictureView {
  const onMap = new Container({ sortableChildren: true });
  const onScreen = new Container({ sortableChildren: true });
  const smooth = new Map<string, Texture>();
  let shown = new Map<Picture, Sprite>();

  /** Gives it its texture and anchor, and says at what size that is drawn in play. */
  const dress = (sprite: Sprite, image: string, { map, timeMs }: Lens): number => {
    const sheet = sprites.get(image);
    if (sheet) {
      const { picture, frameWidth, frameHeight, clips } = sheet;
      const step = Math.floor((timeMs * TICKS_PER_SECOND) / 1000 / clips.idle.ticks);
      sprite.texture = sheets.frame(
        picture,
        frameWidth,
        frameHeight,
        clips.idle.frames[step % clips.idle.frames.length]!,
        0,
      );
      // A built-in sprite stands in a frame with room round it, so its middle is that of its body.
      sprite.anchor.set(0.5, typeof picture === 'string' ? (sheet.feet.y - 8) / frameHeight : 0.5);
      return typeof picture === 'string' ? artScale(map) : 1;
    }
    const { picture, scale, anchor } =
      bulletLooks[rules.bullets.findIndex(({ name }) => fold(name) === image)]!;
    if (!smooth.has(image)) smooth.set(image, smoothTexture(pictures(picture)));
    sprite.texture = smooth.get(image)!;
    sprite.anchor.set(anchor, 0.5);
    return scale * (typeof picture === 'string' ? artScale(map) : 1);
  };

  return {
    onMap,
    onScreen,
    update(list, lens) {
      const kept = new Map<Picture, Sprite>();
      for (const picture of list) {
        const sprite =
          shown.get(picture) ??
          (picture.onMap ? onMap : onScreen).addChild(new Sprite({ zIndex: picture.number }));
        const scale = picture.onMap ? lens.map : { ...lens.map, originX: 0, originY: 0 };
        sprite.scale.set((dress(sprite, picture.image, lens) * picture.scale) / 100);
        sprite.position.set(
          mapX(scale, (picture.x + picture.offsetX) * MILLI),
          mapY(scale, (picture.y + picture.offsetY) * MILLI),
        );
        sprite.rotation = (picture.angle * 2 * Math.PI) / FULL_TURN;
        sprite.alpha = picture.opacity / 100;
        shown.delete(picture);
        kept.set(picture, sprite);
      }
      for (const sprite of shown.values()) sprite.destroy();
      shown = kept;
    },
  };
}
