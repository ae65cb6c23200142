// Shared code for 47-tile "blob" terrains, which Tiled calls mixed sets. They fill whole tiles, so the area
// that blocks movement is exactly the area that is painted.

import { TILE, type Block, type Tile } from '../../tiles/tile.ts';

/** A mask has a bit for each neighbour of the same terrain, clockwise from north, as Tiled orders them. */
const NEIGHBOUR_BITS = [
  [7, 0, 1],
  [6, -1, 2],
  [5, 4, 3],
];
/** The index of the south neighbour's bit. */
export const SOUTH_BIT = 4;
const ENCLOSED = 255;
const STRAIGHT_EDGES = [124, 241, 199, 31];

export function hasBit(mask: number, bit: number): boolean {
  return ((mask >> (bit % 8)) & 1) === 1;
}

/** A corner counts only when both edges beside it are joined, which leaves 47 masks. */
const MASKS = Array.from({ length: 256 }, (_, mask) => mask).filter((mask) =>
  [1, 3, 5, 7].every(
    (corner) => !hasBit(mask, corner) || (hasBit(mask, corner - 1) && hasBit(mask, corner + 1)),
  ),
);

/** Every mask, then extra variants of the masks that occur in long runs. They fill two rows of 32 tiles. */
const BLOB_TILES: readonly (readonly [mask: number, variant: number])[] = [
  ...MASKS.map((mask) => [mask, 0] as const),
  ...[1, 2, 3].flatMap((variant) => STRAIGHT_EDGES.map((mask) => [mask, variant] as const)),
  ...[1, 2, 3, 4, 5].map((variant) => [ENCLOSED, variant] as const),
];

/** For each mask, the column and the row of every neighbour that is of another terrain. */
const FOREIGN_NEIGHBOURS = Array.from({ length: 256 }, (_, mask) =>
  NEIGHBOUR_BITS.flatMap((bits, row) =>
    bits.flatMap((bit, column) => (bit < 0 || hasBit(mask, bit) ? [] : { column, row })),
  ),
);

function gapTo(pixel: number, side: number): number {
  return side === 1 ? 0 : side === 0 ? Math.max(0, pixel + 1) : Math.min(0, pixel - TILE);
}

/** Returns a pixel's offset, east and south, from each neighbouring tile of another terrain. */
export function borderOffsets(mask: number, x: number, y: number): [across: number, down: number][] {
  return (FOREIGN_NEIGHBOURS[mask] ?? []).map(({ column, row }) => [gapTo(x, column), gapTo(y, row)]);
}

/** Returns a pixel's distance from the terrain's border, with square corners. A pixel on the border has 1. */
export function inset(mask: number, x: number, y: number): number {
  return Math.min(TILE, ...borderOffsets(mask, x, y).map((gap) => Math.max(...gap.map(Math.abs))));
}

/** Like `inset`, but with rounded corners. */
export function roundInset(mask: number, x: number, y: number): number {
  const radius = 8;
  const offsets = borderOffsets(mask, x, y);
  const depthInCorner = (axis: 0 | 1): number =>
    Math.max(
      0,
      ...offsets.map((gap) => (gap[axis] === 0 || gap[1 - axis] !== 0 ? 0 : radius - Math.abs(gap[axis]))),
    );
  const [across, down] = [depthInCorner(0), depthInCorner(1)];
  const nearest = Math.min(TILE, ...offsets.map((gap) => Math.hypot(...gap)));
  return across > 0 && down > 0 ? Math.min(nearest, radius - Math.hypot(across, down)) : nearest;
}

export function blobBlock(draw: (mask: number, variant: number) => Tile): Block {
  const tiles = BLOB_TILES.map(([mask, variant]) => draw(mask, variant));
  return [tiles.slice(0, 32), tiles.slice(32)];
}

/** Returns the terrain set's XML for a blob block that starts a row of a tileset 32 tiles wide. */
export function blobSetXml(name: string, colour: string, firstId: number): string[] {
  const icon = firstId + MASKS.indexOf(ENCLOSED);
  const members = BLOB_TILES.flatMap(([mask], index) => {
    const wangId = Array.from({ length: 8 }, (_, bit) => Number(hasBit(mask, bit))).join(',');
    return mask === 0 ? [] : `   <wangtile tileid="${firstId + index}" wangid="${wangId}"/>`;
  });
  return [
    `  <wangset name="${name}" type="mixed" tile="-1">`,
    `   <wangcolor name="${name}" color="${colour}" tile="${icon}" probability="1"/>`,
    ...members,
    '  </wangset>',
  ];
}
