// Turns a list of props into a Tiled tileset in which each tile has its own image.

import { encodeIndexed } from '../../indexed-png.ts';
import { Picture } from '../../picture.ts';
import type { TileProperties } from '../../tiles/tile.ts';
import { collectionXml, type CollectionTile } from '../../tileset-xml.ts';

/** A prop, with one picture for each frame of its animation. */
export interface TownProp extends TileProperties {
  readonly name: string;
  readonly frames: readonly Picture[];
}

/** Returns a prop that blocks the bottom `depth` px of its picture, less `inset` px at each side. */
export function solid(name: string, art: Picture | Picture[], depth: number, inset = 0): TownProp {
  const prop = passable(name, art);
  const { width, height } = prop.frames[0] ?? new Picture(0, 0);
  return { ...prop, shapes: [[inset, height - depth, width - inset * 2, depth]] };
}

/** Like `solid`, but sight and bullets pass over the prop. */
export function low(name: string, art: Picture | Picture[], depth: number, inset = 0): TownProp {
  return { ...solid(name, art, depth, inset), flag: 'low' };
}

/** Returns a prop that blocks nothing, unless `properties` gives it collision shapes. */
export function passable(name: string, art: Picture | Picture[], properties: TileProperties = {}): TownProp {
  return { name, frames: [art].flat(), ...properties };
}

/**
 * Returns the tileset's files by output path. A prop's index in the list is its tile ID. Extra animation
 * frames come after all the props, since no map refers to them.
 */
export function collectionFiles(name: string, props: readonly TownProp[]): Record<string, Buffer | string> {
  const extraFrames: CollectionTile[] = [];
  const firstFrames = props.map(({ frames: [picture = new Picture(0, 0), ...rest], ...prop }, id) => {
    const frameIds = [id, ...rest.map((_, index) => props.length + extraFrames.length + index)];
    extraFrames.push(...rest.map((frame, index) => ({ name: `${prop.name}-${index + 2}`, picture: frame })));
    return { ...prop, picture, frameIds };
  });
  const tiles = [...firstFrames, ...extraFrames];
  return {
    [`tilesets/mothlight/${name}.tsx`]: collectionXml(name, tiles),
    ...Object.fromEntries(
      tiles.map((tile) => [`tilesets/mothlight/${name}/${tile.name}.png`, encodeIndexed(tile.picture)]),
    ),
  };
}
