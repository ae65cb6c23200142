// The pictures that scripts show: some on the map, and some on the screen.

import { Container, Sprite } from 'pixi.js';
import type { Catalogue } from '../content/catalogue.ts';
import { frameAfter } from '../content/sprites/art.ts';
import type { Picture } from '../events/state.ts';
import { FULL_TURN } from '../geometry/angles.ts';
import { foldName } from '../script/source.ts';
import { MILLI, TICKS_PER_SECOND } from '../world/units.ts';
import { artScale, mapX, mapY, type Lens } from './lens.ts';
import type { Sheets } from './sheets.ts';

export interface PictureView {
  readonly onMap: Container;
  /** In map pixels, from the screen's top-left corner. */
  readonly onScreen: Container;
  readonly update: (pictures: readonly Picture[], lens: Lens) => void;
}

export function createPictureView({ sprites, bulletLooks, rules }: Catalogue, sheets: Sheets): PictureView {
  const onMap = new Container({ sortableChildren: true });
  const onScreen = new Container({ sortableChildren: true });
  let shown = new Map<Picture, Sprite>();

  /** Gives it its texture and anchor, and says at what size that is drawn in play. */
  const dress = (sprite: Sprite, image: string, { map, timeMs }: Lens): number => {
    const sheet = sprites.get(image);
    if (sheet) {
      const { picture, frameWidth, frameHeight, feet, clips } = sheet;
      const frame = frameAfter(clips.idle.down, (timeMs * TICKS_PER_SECOND) / 1000, true);
      const builtIn = typeof picture === 'string';
      // A built-in sprite stands in a frame with room round it, so its middle is that of its body.
      const middleY = builtIn ? feet.y - 8 : frameHeight / 2;
      sprite.texture = sheets.frame(picture, frame);
      sprite.anchor.set((frameWidth / 2 - frame.left) / frame.width, (middleY - frame.top) / frame.height);
      return builtIn ? artScale(map) : sheet.scale;
    }
    const { picture, scale, anchor } =
      bulletLooks[rules.bullets.findIndex(({ name }) => foldName(name) === image)]!;
    sprite.texture = sheets.smooth(picture);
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
