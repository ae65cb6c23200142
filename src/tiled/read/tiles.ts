import { spend } from '../limits.ts';
import type { AnimationFrame, MapObject, Property, Tile } from '../model.ts';
import { childOf, childrenOf, type Element } from '../parse/element.ts';
import { readClassName, readInteger, requireInteger } from './attributes.ts';
import { imageElementOf, readImage } from './images.ts';
import { classDefaults, inherit, readProperties } from './properties.ts';
import { fail, warn, warnOfUnknownChildren, type Reading } from './reading.ts';
import { draftObject } from './templates.ts';

export type TileImage = Pick<Tile, 'image' | 'x' | 'y' | 'width' | 'height'>;

/** The picture of a tile in an image collection, which may be part of its image. */
export function readTileImage(reading: Reading, element: Element): TileImage | 'none' | 'failed' {
  const source = imageElementOf(element);
  if (!source) return 'none';
  const image = readImage(reading, source);
  if (!image) return 'failed';

  const [x = 0, y = 0, width = 0, height = 0] = ['x', 'y', 'width', 'height'].map((name) =>
    readInteger(reading, element, name, 0),
  );
  if (width === 0 && height === 0) return { image, x: 0, y: 0, width: image.width, height: image.height };
  const inside = { width: Math.min(width, image.width - x), height: Math.min(height, image.height - y) };
  if (inside.width !== width || inside.height !== height || width === 0 || height === 0) {
    const cause = `its rectangle of ${width}×${height} at ${x}, ${y} is not within its image of ${image.width}×${image.height}`;
    const remedy = "Correct the tile's Image Rect in Tiled.";
    if (inside.width <= 0 || inside.height <= 0) {
      fail(reading, element, `${cause}. ${remedy}`);
      return 'failed';
    }
    warn(reading, element, `${cause}, so it is cut down. ${remedy}`);
  }
  return { image, x, y, ...inside };
}

/** What a tile's entry adds to its picture. `own` leaves out the defaults of its class. */
export function readTileDetails(
  reading: Reading,
  element: Element,
  exists: (tileId: number) => boolean,
): { details: Omit<Tile, keyof TileImage | 'id'>; own: readonly Property[] } {
  warnOfUnknownChildren(reading, element, ['properties', 'image', 'objectgroup', 'animation']);
  const { at } = element;
  const className = readClassName(reading, element);
  const group = childOf(element, 'objectgroup');
  // Tiled 1.0 let the group of shapes have properties, and later versions hand those to the tile.
  const own = inherit(
    reading,
    at,
    readProperties(reading, element),
    group ? readProperties(reading, group) : [],
  );
  const details = {
    at,
    className,
    properties: inherit(reading, at, own, classDefaults(reading, className, 'tile', at)),
    shapes: childrenOf(group, 'object').map((object) => readCollisionShape(reading, object)),
    animation: readAnimation(reading, element, exists),
  };
  return { details, own };
}

function readCollisionShape(reading: Reading, element: Element): MapObject {
  const { object } = draftObject(reading, element);
  if (object.shape.kind === 'tile') {
    fail(
      reading,
      element,
      "a tile cannot be a collision shape. Draw a rectangle or a polygon in Tiled's Collision Editor instead.",
    );
  }
  const defaults = classDefaults(reading, object.className, 'object', object.at);
  return { ...object, properties: inherit(reading, object.at, object.properties, defaults) };
}

function readAnimation(
  reading: Reading,
  tile: Element,
  exists: (tileId: number) => boolean,
): AnimationFrame[] {
  const elements = childrenOf(childOf(tile, 'animation'), 'frame');
  spend(reading.budget, 'shapeParts', elements.length, tile.at);
  return elements.flatMap((element) => {
    const tileId = requireInteger(reading, element, 'tileid', 0);
    const durationMs = readInteger(reading, element, 'duration', 0) ?? 0;
    if (tileId === undefined) return [];
    if (exists(tileId)) return [{ tileId, durationMs }];
    warn(
      reading,
      element,
      `its animation shows tile ${tileId}, which the tileset does not have, so that frame is left out. Remove it in Tiled's Animation Editor.`,
    );
    return [];
  });
}
