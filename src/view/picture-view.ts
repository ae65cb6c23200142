// Draws the pictures that scripts show, either on the map or fixed to the screen.

import { Container, Sprite } from 'pixi.js';
import type { Content } from '../content/content.ts';
import { frameAfter } from '../content/sprites/sprite.ts';
import { ANCHORS, type Anchor } from '../events/anchors.ts';
import type { Drawing, Picture, TextDrawing } from '../events/pictures/picture.ts';
import { FULL_TURN } from '../geometry/angles.ts';
import { foldName } from '../script/source.ts';
import { MILLI, TICKS_PER_SECOND, TILE_PX } from '../world/units.ts';
import { textColourOf } from './drawings/colours.ts';
import { drawGauge, drawShape } from './drawings/shapes.ts';
import type { TextImages } from './drawings/text-images.ts';
import { paintWindow } from './drawings/window.ts';
import { fitTexture, wholeOf } from './large-textures.ts';
import type { Pictures } from './pictures.ts';
import type { ChunkTile } from './pixi-workarounds.ts';
import { artScale, mapX, mapY, type Projection } from './projection.ts';
import type { Sheets } from './sheets.ts';

/** How far the edges of a built-in sprite's body are from its middle. */
const BUILT_IN_HALF_SIDE_PX = 8;

export interface PictureView {
  readonly onMap: Container;
  /** This container is in map pixels, from the screen's top-left corner. */
  readonly onScreen: Container;
  readonly update: (pictures: readonly Picture[], projection: Projection) => void;
  readonly destroy: () => void;
}

interface ShownPicture {
  /** Pictures with equal keys can be shown by the same container. */
  readonly key: string;
  readonly container: Container<Sprite>;
  readonly destroy: () => void;
}

/** Returns where an anchor is on a picture, from 0 (left or top) to 1. */
function fractionsOf(anchor: Anchor): { x: number; y: number } {
  const index = ANCHORS.indexOf(anchor);
  return { x: (index % 3) / 2, y: Math.floor(index / 3) / 2 };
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

export function createPictureView(
  content: Content,
  images: Pictures,
  sheets: Sheets,
  texts: TextImages,
): PictureView {
  const { sprites, bulletLooks, rules } = content.catalogue;
  const onMap = new Container({ sortableChildren: true });
  const onScreen = new Container({ sortableChildren: true });
  let shown = new Map<number, ShownPicture>();

  /** Images and texts get their textures in each frame. The other kinds are drawn once, here. */
  const create = (key: string, { drawing, number, onMap: isOnMap }: Picture): ShownPicture => {
    const container = (isOnMap ? onMap : onScreen).addChild(new Container<Sprite>({ zIndex: number }));
    let destroyDrawing: (() => void) | undefined;
    if (drawing?.kind === 'window') {
      const canvas = paintWindow(content, images, drawing);
      const texture = fitTexture(canvas, wholeOf(canvas));
      container.addChild(new Sprite(texture));
      destroyDrawing = () => texture.destroy(true);
    } else if (drawing && drawing.kind !== 'text') {
      const graphics =
        drawing.kind === 'gauge'
          ? drawGauge(drawing)
          : drawShape(drawing, drawing.colour ?? textColourOf(content));
      (container as Container).addChild(graphics);
      destroyDrawing = () => graphics.destroy();
    }
    return {
      key,
      container,
      destroy() {
        destroyDrawing?.();
        container.destroy({ children: true });
      },
    };
  };

  /** Sets a picture's textures and pivot, and returns the scale at which that image is normally drawn. */
  const applyImage = (
    container: Container<Sprite>,
    { image, anchor }: Picture,
    { map, timeMs }: Projection,
  ): number => {
    const sheet = sprites.get(image);
    const { x, y } = fractionsOf(anchor);
    if (sheet) {
      const { picture, frameWidth, frameHeight, feet, clips } = sheet;
      const frame = frameAfter(clips.idle.down, (timeMs * TICKS_PER_SECOND) / 1000, true);
      const builtIn = typeof picture === 'string';
      // A built-in sprite's frame has empty space around it, so the pivot is on its body instead.
      const pivotX = builtIn ? frameWidth / 2 + (2 * x - 1) * BUILT_IN_HALF_SIDE_PX : x * frameWidth;
      const pivotY = builtIn ? feet.y + (2 * y - 2) * BUILT_IN_HALF_SIDE_PX : y * frameHeight;
      showPieces(container, sheets.pieces(picture, frame));
      container.pivot.set(pivotX - frame.left, pivotY - frame.top);
      return builtIn ? artScale(map) : sheet.scale;
    }
    // An image that is not a sprite is a bullet's, unless it is from a save and the game has lost it.
    const look = bulletLooks[rules.bullets.findIndex(({ name }) => foldName(name) === image)];
    if (look === undefined) return 0;
    const texture = sheets.smooth(look.picture);
    showPieces(container, [{ texture, x: 0, y: 0 }]);
    container.pivot.set((anchor === 'centre' ? look.anchor : x) * texture.width, y * texture.height);
    return look.scale * (typeof look.picture === 'string' ? artScale(map) : 1);
  };

  /** A text is rasterised at the picture's scale, so that each pixel of its texture is one of the display's. */
  const applyText = (
    container: Container<Sprite>,
    drawing: TextDrawing,
    { anchor, scale }: Picture,
    { map, zoom }: Projection,
  ): void => {
    const { x, y } = fractionsOf(anchor);
    const image = texts.get(drawing, x, (zoom * artScale(map) * Math.abs(scale)) / 100);
    texts.show(container, image);
    container.pivot.set(Math.round(x * image.width), Math.round(y * image.height));
    container.scale.set(Math.sign(scale) / zoom);
  };

  const applyArea = (
    container: Container,
    { kind, width, height }: Exclude<Drawing, TextDrawing>,
    { anchor, scale }: Picture,
    { map }: Projection,
  ): void => {
    const { x, y } = fractionsOf(kind === 'line' ? 'top_left' : anchor);
    container.pivot.set(Math.floor(x * width), Math.floor(y * height));
    container.scale.set(
      (map.tileWidth * scale) / (100 * TILE_PX),
      (map.tileHeight * scale) / (100 * TILE_PX),
    );
  };

  const place = (container: Container<Sprite>, picture: Picture, projection: Projection): void => {
    const { drawing } = picture;
    const { map, zoom } = projection;
    // A picture's scale and opacity are percentages.
    if (drawing === undefined)
      container.scale.set((applyImage(container, picture, projection) * picture.scale) / 100);
    else if (drawing.kind === 'text') applyText(container, drawing, picture, projection);
    else applyArea(container, drawing, picture, projection);
    const mapScale = picture.onMap ? map : { ...map, originX: 0, originY: 0 };
    const snap = (mapPx: number): number => (drawing ? Math.round(mapPx * zoom) / zoom : mapPx);
    container.position.set(
      snap(mapX(mapScale, (picture.x + picture.offsetX) * MILLI)),
      snap(mapY(mapScale, (picture.y + picture.offsetY) * MILLI)),
    );
    container.rotation = (picture.angle * 2 * Math.PI) / FULL_TURN;
    container.alpha = picture.opacity / 100;
  };

  const destroyShown = (): void => {
    for (const { destroy } of shown.values()) destroy();
  };

  return {
    onMap,
    onScreen,
    update(pictures, projection) {
      const stillShown = new Map<number, ShownPicture>();
      for (const picture of pictures) {
        const { number, image, drawing } = picture;
        // Pictures are compared by value, because a script may show the same one again in every tick.
        const key = `${picture.onMap} ${image} ${drawing && drawing.kind !== 'text' ? JSON.stringify(drawing) : ''}`;
        const previous = shown.get(number);
        const current = previous?.key === key ? previous : create(key, picture);
        place(current.container, picture, projection);
        if (current === previous) shown.delete(number);
        stillShown.set(number, current);
      }
      // The pictures that are unchanged have moved to `stillShown`, so only stale ones are destroyed.
      destroyShown();
      shown = stillShown;
    },
    destroy: destroyShown,
  };
}
