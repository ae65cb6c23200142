// Reads a `tile` element of a tileset: its image, properties, collision shapes and animation.

import { spend } from '../limits.ts';
import type { AnimationFrame, MapObject, Property, Tile } from '../model.ts';
import { childOf, childrenOf, type Element } from '../parse/element.ts';
import { readClassName, readInteger, requireInteger } from './attributes.ts';
import { reportError, reportWarning, warnAboutUnknownChildren, type ReadContext } from './context.ts';
import { imageElementOf, readImage } from './images.ts';
import { classDefaultsOf, readOwnProperties, withInherited } from './properties.ts';
import { readTemplatedObject } from './templates.ts';

export type TileImage = Pick<Tile, 'image' | 'x' | 'y' | 'width' | 'height'>;

/** Reads the image of a tile in an image collection. The tile may use only a rectangle within that image. */
export function readTileImage(context: ReadContext, element: Element): TileImage | 'none' | 'failed' {
  const source = imageElementOf(element);
  if (!source) return 'none';
  const image = readImage(context, source);
  if (!image) return 'failed';

  const [x = 0, y = 0, width = 0, height = 0] = ['x', 'y', 'width', 'height'].map((name) =>
    readInteger(context, element, name, 0),
  );
  if (width === 0 && height === 0) return { image, x: 0, y: 0, width: image.width, height: image.height };
  const clipped = { width: Math.min(width, image.width - x), height: Math.min(height, image.height - y) };
  if (clipped.width !== width || clipped.height !== height || width === 0 || height === 0) {
    const cause = `its rectangle of ${width}×${height} at ${x}, ${y} is not within its image of ${image.width}×${image.height}`;
    const remedy = "Correct the tile's Image Rect in Tiled.";
    if (clipped.width <= 0 || clipped.height <= 0) {
      reportError(context, element, `${cause}. ${remedy}`);
      return 'failed';
    }
    reportWarning(context, element, `${cause}, so it is cut down. ${remedy}`);
  }
  return { image, x, y, ...clipped };
}

/** Reads everything about a tile except its image. `own` is its properties without the defaults of its class. */
export function readTileDetails(
  context: ReadContext,
  element: Element,
  hasTile: (tileId: number) => boolean,
): { details: Omit<Tile, keyof TileImage | 'id'>; own: readonly Property[] } {
  warnAboutUnknownChildren(context, element, ['properties', 'image', 'objectgroup', 'animation']);
  const { at } = element;
  const className = readClassName(context, element);
  const group = childOf(element, 'objectgroup');
  // Tiled 1.0 let the group of collision shapes have properties, and later versions move those to the tile.
  const own = withInherited(
    context,
    at,
    readOwnProperties(context, element),
    group ? readOwnProperties(context, group) : [],
  );
  const details = {
    at,
    className,
    properties: withInherited(context, at, own, classDefaultsOf(context, className, 'tile', at)),
    shapes: childrenOf(group, 'object').map((object) => readCollisionShape(context, object)),
    animation: readAnimation(context, element, hasTile),
  };
  return { details, own };
}

function readCollisionShape(context: ReadContext, element: Element): MapObject {
  const { object } = readTemplatedObject(context, element);
  if (object.shape.kind === 'tile') {
    reportError(
      context,
      element,
      "a tile cannot be a collision shape. Draw a rectangle or a polygon in Tiled's Collision Editor instead.",
    );
  }
  const defaults = classDefaultsOf(context, object.className, 'object', object.at);
  return { ...object, properties: withInherited(context, object.at, object.properties, defaults) };
}

function readAnimation(
  context: ReadContext,
  tile: Element,
  hasTile: (tileId: number) => boolean,
): AnimationFrame[] {
  const elements = childrenOf(childOf(tile, 'animation'), 'frame');
  spend(context.budget, 'shapeParts', elements.length, tile.at);
  return elements.flatMap((element) => {
    const tileId = requireInteger(context, element, 'tileid', 0);
    const durationMs = readInteger(context, element, 'duration', 0) ?? 0;
    if (tileId === undefined) return [];
    if (hasTile(tileId)) return [{ tileId, durationMs }];
    reportWarning(
      context,
      element,
      `its animation shows tile ${tileId}, which the tileset does not have, so that frame is left out. Remove it in Tiled's Animation Editor.`,
    );
    return [];
  });
}
