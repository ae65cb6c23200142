// Shared code for the mountain's terrains that match by sides: 47-tile "blob" sets and 16-tile edge sets.

import { colourOf } from '../../palette.ts';
import { TILE, type Block, type Tile } from '../../tiles/tile.ts';

/** A mask has a bit for each neighbour of the same terrain, clockwise from north, in Tiled's order. */
const NEIGHBOURS = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
] as const;
export const [NORTH, EAST, SOUTH, WEST] = [1, 4, 16, 64];
export const ENCLOSED = 255;

function hasBit(mask: number, bit: number): boolean {
  return ((mask >> (bit & 7)) & 1) === 1;
}

/**
 * A corner counts only when both sides beside it are joined, which leaves 47 masks. The last is repeated to
 * fill the row.
 */
export const BLOB_MASKS = [
  ...Array.from({ length: 256 }, (_, mask) => mask).filter((mask) =>
    [1, 3, 5, 7].every(
      (corner) => !hasBit(mask, corner) || (hasBit(mask, corner - 1) && hasBit(mask, corner + 1)),
    ),
  ),
  ENCLOSED,
];

/** The 16 masks that ignore corners. */
export const SIDE_MASKS = Array.from({ length: 16 }, (_, index) =>
  [NORTH, EAST, SOUTH, WEST].reduce((mask, side, bit) => mask + (hasBit(index, bit) ? side : 0), 0),
);

/** Returns the distance in pixels from a point to the nearest neighbouring tile that is empty. */
export function airDistance(mask: number, x: number, y: number): number {
  const gap = (at: number, side: number): number => Math.max(side * TILE - at, at - (side + 1) * TILE, 0);
  return Math.min(
    ...NEIGHBOURS.map(([dx, dy], bit) => (hasBit(mask, bit) ? Infinity : Math.hypot(gap(x, dx), gap(y, dy)))),
  );
}

/** Draws every mask in each variant, using two rows of 24 tiles for a variant. */
export function blobVariantsBlock(variants: number, draw: (mask: number, variant: number) => Tile): Block {
  const half = BLOB_MASKS.length / 2;
  return Array.from({ length: variants * 2 }, (_, row) =>
    BLOB_MASKS.slice((row % 2) * half, ((row % 2) + 1) * half).map((mask, column) =>
      draw(mask, (row >> 1) + (row % 2 === 1 && column === half - 1 ? variants : 0)),
    ),
  );
}

export interface SidedSet {
  readonly name: string;
  readonly type: 'mixed' | 'edge';
  readonly ink: string;
  readonly members: readonly (readonly [id: number, mask: number])[];
}

/** Adds terrain sets that match by sides to a tileset that already has one that matches by corners. */
export function withSidedSets(xml: string, sets: readonly SidedSet[]): string {
  const lines = sets.flatMap(({ name, type, ink, members }) => {
    const colour = Buffer.from(colourOf(ink).slice(0, 3)).toString('hex');
    const wangId = (mask: number): string => NEIGHBOURS.map((_, bit) => (mask >> bit) & 1).join(',');
    return [
      `  <wangset name="${name}" type="${type}" tile="-1">`,
      `   <wangcolor name="${name}" color="#${colour}" tile="${members[0]?.[0] ?? -1}" probability="1"/>`,
      ...members.flatMap(([id, mask]) =>
        mask ? `   <wangtile tileid="${id}" wangid="${wangId(mask)}"/>` : [],
      ),
      '  </wangset>',
    ];
  });
  return xml.replace(' <wangsets>', [' <wangsets>', ...lines].join('\n'));
}
