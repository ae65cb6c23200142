// Terrain that fills whole tiles, so that what blocks is exactly what is painted. Tiled calls it a mixed set.

import { TILE, type Block, type Tile } from '../../tiles/tile.ts';

/** A mask has a bit for each neighbour of the same terrain, clockwise from north, as Tiled orders them. */
const NEIGHBOUR_BITS = [
  [7, 0, 1],
  [6, -1, 2],
  [5, 4, 3],
];
export const SOUTH = 4;
const ENCLOSED = 255;
const STRAIGHT_EDGES = [124, 241, 199, 31];

export function has(mask: number, bit: number): boolean {
  return ((mask >> (bit % 8)) & 1) === 1;
}

/** A corner counts only between two joined edges, which leaves 47 masks. */
const MASKS = Array.from({ length: 256 }, (_, mask) => mask).filter((mask) =>
  [1, 3, 5, 7].every((corner) => !has(mask, corner) || (has(mask, corner - 1) && has(mask, corner + 1))),
);

/** Every mask, then more variants of those that come in long runs. It fills two rows of 32. */
const BLOB_TILES: readonly (readonly [mask: number, variant: number])[] = [
  ...MASKS.map((mask) => [mask, 0] as const),
  ...[1, 2, 3].flatMap((variant) => STRAIGHT_EDGES.map((mask) => [mask, variant] as const)),
  ...[1, 2, 3, 4, 5].map((variant) => [ENCLOSED, variant] as const),
];

/** For each mask, the column and the row of every neighbour that is of another terrain. */
const STRANGERS = Array.from({ length: 256 }, (_, mask) =>
  NEIGHBOUR_BITS.flatMap((bits, row) =>
    bits.flatMap((bit, column) => (bit < 0 || has(mask, bit) ? [] : { column, row })),
  ),
);

function gapTo(pixel: number, side: number): number {
  return side === 1 ? 0 : side === 0 ? Math.max(0, pixel + 1) : Math.min(0, pixel - TILE);
}

/** How far a pixel lies to the east and to the south of each neighbouring tile of another terrain. */
export function gaps(mask: number, x: number, y: number): [across: number, down: number][] {
  return (STRANGERS[mask] ?? []).map(({ column, row }) => [gapTo(x, column), gapTo(y, row)]);
}

/** 1 for a pixel on the terrain's border, rising inward, with square corners. */
export function inset(mask: number, x: number, y: number): number {
  return Math.min(TILE, ...gaps(mask, x, y).map((gap) => Math.max(...gap.map(Math.abs))));
}

/** As `inset`, but with the corners rounded off. */
export function roundInset(mask: number, x: number, y: number): number {
  const radius = 8;
  const all = gaps(mask, x, y);
  const shortOf = (axis: 0 | 1): number =>
    Math.max(
      0,
      ...all.map((gap) => (gap[axis] === 0 || gap[1 - axis] !== 0 ? 0 : radius - Math.abs(gap[axis]))),
    );
  const [across, down] = [shortOf(0), shortOf(1)];
  const nearest = Math.min(TILE, ...all.map((gap) => Math.hypot(...gap)));
  return across > 0 && down > 0 ? Math.min(nearest, radius - Math.hypot(across, down)) : nearest;
}

export function blobBlock(draw: (mask: number, variant: number) => Tile): Block {
  const tiles = BLOB_TILES.map(([mask, variant]) => draw(mask, variant));
  return [tiles.slice(0, 32), tiles.slice(32)];
}

/** The terrain set of a blob block that begins a row of a tileset 32 tiles wide. */
export function blobSetXml(name: string, colour: string, firstId: number): string[] {
  const icon = firstId + MASKS.indexOf(ENCLOSED);
  const members = BLOB_TILES.flatMap(([mask], index) => {
    const wangId = Array.from({ length: 8 }, (_, bit) => Number(has(mask, bit))).join(',');
    return mask === 0 ? [] : `   <wangtile tileid="${firstId + index}" wangid="${wangId}"/>`;
  });
  return [
    `  <wangset name="${name}" type="mixed" tile="-1">`,
    `   <wangcolor name="${name}" color="${colour}" tile="${icon}" probability="1"/>`,
    ...members,
    '  </wangset>',
  ];
}
