// Draws the pictures that scripts show, either on the map or fixed to the screen.

import { Container, Sprite } from 'pixi.js';
import type { Catalogue } from '../content/catalogue.ts';
import { frameAfter } from '../content/sprites/sprite.ts';
import type { Picture } from '../events/pictures/picture.ts';
import { FULL_TURN } from '../geometry/angles.ts';
import { foldName } from '../script/source.ts';
import { MILLI, TICKS_PER_SECOND } from '../world/units.ts';
import type { ChunkTile } from './pixi-workarounds.ts';
import { artScale, mapX, mapY, type Projection } from './projection.ts';
import type { Sheets } from './sheets.ts';

/** How far the middle of a built-in sprite's body is above its feet. */
const BUILT_IN_HALF_HEIGHT_PX = 8;

export interface PictureView {
  readonly onMap: Container;
  /** This container is in map pixels, from the screen's top-left corner. */
  readonly onScreen: Container;
  readonly update: (pictures: readonly Picture[], projection: Projection) => void;
}

/** Gives a picture one sprite for each piece of its image. */
function showPieces(container: Container<Sprite>, pieces: readonly ChunkTile[]): void {
  for (const spare of container.children.slice(pieces.length)) spare.destroy();
  for (const [index, { texture, x, y }] of pieces.entries()) {
    const sprite = container.children[index] ?? container.addChild(new Sprite());
    sprite.texture = texture;
    sprite.position.set(x, y);
  }
}

export function createPictureView({ sprites, bulletLooks, rules }: Catalogue, sheets: Sheets): PictureView {
  const onMap = new Container({ sortableChildren: true });
  const onScreen = new Container({ sortableChildren: true });
  let shown = new Map<Picture, Container<Sprite>>();

  /** Sets a picture's textures and pivot, and returns the scale at which that image is normally drawn. */
  const applyImage = (container: Container<Sprite>, image: string, { map, timeMs }: Projection): number => {
    const sheet = sprites.get(image);
    if (sheet) {
      const { picture, frameWidth, frameHeight, feet, clips } = sheet;
      const frame = frameAfter(clips.idle.down, (timeMs * TICKS_PER_SECOND) / 1000, true);
      const builtIn = typeof picture === 'string';
      // A built-in sprite's frame has empty space around it, so the pivot is the middle of its body instead.
      const middleY = builtIn ? feet.y - BUILT_IN_HALF_HEIGHT_PX : frameHeight / 2;
      showPieces(container, sheets.pieces(picture, frame));
      container.pivot.set(frameWidth / 2 - frame.left, middleY - frame.top);
      return builtIn ? artScale(map) : sheet.scale;
    }
    // An image that is not a sprite is a bullet's.
    const { picture, scale, anchor } =
      bulletLooks[rules.bullets.findIndex(({ name }) => foldName(name) === image)]!;
    const texture = sheets.smooth(picture);
    showPieces(container, [{ texture, x: 0, y: 0 }]);
    container.pivot.set(anchor * texture.width, texture.height / 2);
    return scale * (typeof picture === 'string' ? artScale(map) : 1);
  };

  return {
    onMap,
    onScreen,
    update(pictures, projection) {
      const kept = new Map<Picture, Container<Sprite>>();
      for (const picture of pictures) {
        if (picture.drawing) continue;
        const container =
          shown.get(picture) ??
          (picture.onMap ? onMap : onScreen).addChild(new Container<Sprite>({ zIndex: picture.number }));
        const mapScale = picture.onMap ? projection.map : { ...projection.map, originX: 0, originY: 0 };
        // A picture's scale and opacity are percentages.
        container.scale.set((applyImage(container, picture.image, projection) * picture.scale) / 100);
        container.position.set(
          mapX(mapScale, (picture.x + picture.offsetX) * MILLI),
          mapY(mapScale, (picture.y + picture.offsetY) * MILLI),
        );
        container.rotation = (picture.angle * 2 * Math.PI) / FULL_TURN;
        container.alpha = picture.opacity / 100;
        shown.delete(picture);
        kept.set(picture, container);
      }
      for (const container of shown.values()) container.destroy({ children: true });
      shown = kept;
    },
  };
}
