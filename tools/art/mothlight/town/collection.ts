import { encodeIndexed } from '../../indexed-png.ts';
import { Picture } from '../../picture.ts';
import type { Marks } from '../../tiles/tile.ts';
import { collectionXml, type CollectionTile } from '../../tileset-xml.ts';

export interface Piece extends Marks {
  readonly name: string;
  readonly frames: readonly Picture[];
}

/** A piece that blocks the bottom `depth` px of its picture, less `inset` at each side. */
export function solid(name: string, art: Picture | Picture[], depth: number, inset = 0): Piece {
  const piece = open(name, art);
  const { width, height } = piece.frames[0] ?? new Picture(0, 0);
  return { ...piece, shapes: [[inset, height - depth, width - inset * 2, depth]] };
}

/** Likewise, but sight and shots pass over it. */
export function low(name: string, art: Picture | Picture[], depth: number, inset = 0): Piece {
  return { ...solid(name, art, depth, inset), flag: 'low' };
}

export function open(name: string, art: Picture | Picture[], marks: Marks = {}): Piece {
  return { name, frames: [art].flat(), ...marks };
}

/** A piece's place in the list is its tile ID. Later frames follow all the pieces, since no map refers to them. */
export function collectionFiles(name: string, pieces: readonly Piece[]): Record<string, Buffer | string> {
  const later: CollectionTile[] = [];
  const firsts = pieces.map(({ frames: [picture = new Picture(0, 0), ...rest], ...piece }, id) => {
    const frameIds = [id, ...rest.map((_, index) => pieces.length + later.length + index)];
    later.push(...rest.map((frame, index) => ({ name: `${piece.name}-${index + 2}`, picture: frame })));
    return { ...piece, picture, frameIds };
  });
  const tiles = [...firsts, ...later];
  return {
    [`tilesets/mothlight/${name}.tsx`]: collectionXml(name, tiles),
    ...Object.fromEntries(
      tiles.map((tile) => [`tilesets/mothlight/${name}/${tile.name}.png`, encodeIndexed(tile.picture)]),
    ),
  };
}
