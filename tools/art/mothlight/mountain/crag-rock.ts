// Draws the terrains of the side-view climb: snowy rock, its dark interior, back walls and masonry.

import { noise } from '../../noise.ts';
import { CLEAR, rampInk } from '../../palette.ts';
import { grid, Picture, type Point } from '../../picture.ts';
import { depthField, terrainRow } from '../../tiles/corners.ts';
import { TILE, type Block, type TerrainSet } from '../../tiles/tile.ts';
import { airDistance, blobVariantsBlock, EAST, ENCLOSED, NORTH, SIDE_MASKS, SOUTH, WEST } from './blob.ts';
import { drawStoneBlocks, facets, type Facet } from './shading.ts';

const DEPTHS: TerrainSet = { name: 'Depths', colours: [['Dark', 'k']] };

/** The centres of the stones that cross a tile's edges. Every variant shares them, so that any two join. */
const SEAM_CENTRES = [-TILE, 0, TILE].flatMap((x) =>
  [-TILE, 0, TILE].flatMap((y): Point[] => [
    [x, y + 10],
    [x + 5, y],
  ]),
);
/** The centres of each variant's own stones. */
const VARIANT_CENTRES: readonly (readonly Point[])[] = [
  [[9, 8]],
  [
    [7, 8],
    [12, 4],
  ],
  [],
  [
    [10, 10],
    [9, 5],
  ],
  [[11, 5]],
  [[7, 9]],
  [[8, 6]],
  [[10, 9]],
];
const STONES = VARIANT_CENTRES.map((centres) => facets([...SEAM_CENTRES, ...centres], 1.25));
const BURIED = [
  '..KKKK.... .KKKKKKK.. KKKKKKKK.. .KKKKK.... .......KK. ......KKKK',
  '.KKK. KKKKK .KKK.',
  '...u.... ..uvK... ..uuK.u. K.uuKuK. KKKKKKKK .KKKKK..',
].map(grid);
/** Each digit is the snow's depth in pixels at one x of a tile. The same strings also roughen edges. */
const SNOW_DEPTHS = ['4556654334455444', '4433456776544554', '4554333445666544', '4567654455433344'];

function stoneAt(variant: number, x: number, y: number): Facet {
  return STONES[variant % STONES.length]?.(x, y) ?? { centre: [x, y], light: 0 };
}

/**
 * Returns a test of whether a pixel is rock. The top stays level, because actors stand on it, and the other
 * exposed sides are eroded.
 */
function silhouette(mask: number, variant: number): (x: number, y: number) => boolean {
  return (x, y) => {
    const west = mask & WEST ? TILE : x + 0.5;
    const east = mask & EAST ? TILE : TILE - x - 0.5;
    const south = mask & SOUTH ? TILE : TILE - y - 0.5;
    const north = mask & NORTH ? TILE : y + 0.5;
    const side = Math.min(west, east);
    if (Math.min(side, south, north) < 0 || side + north < 2.5) return false;
    if (north < 5) return true;
    const erosion = (along: number): number =>
      Number(SNOW_DEPTHS[(variant + 1) % 4]?.[along & 15]) * 0.75 - 2.2;
    return side > erosion(y) && south > erosion(x) && side + south > 7.5;
  };
}

function isRim(inside: (x: number, y: number) => boolean, x: number, y: number): boolean {
  return !inside(x - 1, y) || !inside(x + 1, y) || !inside(x, y + 1) || !inside(x, y - 1);
}

function snowInk(x: number, y: number, variant: number): string | undefined {
  const snowDepth = Number(SNOW_DEPTHS[variant % 4]?.[x]);
  if (y > snowDepth + 1) return undefined;
  if (y > snowDepth) return 'K';
  return y === snowDepth ? 'B' : y === snowDepth - 1 && y > 1 ? 'c' : 'w';
}

function drawRock(mask: number, variant: number): Picture {
  const inside = silhouette(mask, variant);
  return new Picture(TILE, TILE, (x, y) => {
    if (!inside(x, y)) return CLEAR;
    const snow = mask & NORTH ? undefined : snowInk(x, y, variant);
    if (isRim(inside, x, y)) return snow && y === 0 ? 'K' : 'k';
    if (snow) return snow;
    const { centre, light } = stoneAt(variant, x, y);
    const depth = airDistance(mask, centre[0], centre[1]);
    if (!inside(x - 2, y) && light > 0) return '3';
    if (!inside(x + 2, y) || !inside(x, y + 2)) return light > 0 ? 'u' : 'K';
    return rampInk(depth < 7.5 ? 'K123' : depth < 15.5 ? 'ku12' : 'kKK1', light);
  });
}

export function rockBlock(): Block {
  return blobVariantsBlock(4, (mask, variant) => ({ flag: 'solid', frames: [drawRock(mask, variant)] }));
}

/** Draws the dark interior of the rock. Whole stones go dark, so that its edge follows the cracks. */
export function depthsBlock(): Block {
  return [0, 1, 2].map((row) =>
    terrainRow(DEPTHS, [0, 1], row, (mask, variant) => {
      const depth = depthField(mask, variant);
      const picture = drawRock(ENCLOSED, variant).mapped((ink, x, y) => {
        const { centre, light } = stoneAt(variant, x, y);
        const dark = depth(centre[0], centre[1]);
        if (dark < -3) return ink;
        if (dark < 4) return rampInk('kkKK', light);
        return 'k';
      });
      const buried = BURIED[variant - 3];
      if (buried) picture.centre(buried, variant * 2, 16 - variant * 2);
      return { flag: 'solid', frames: [picture], probability: buried ? 0.12 : 1 };
    }),
  );
}

function wallBlock(variants: number, texture: (variant: number) => Picture): Block {
  return blobVariantsBlock(variants, (mask, variant) => {
    const ragged = (x: number, y: number): boolean =>
      airDistance(mask, x + 0.5, y + 0.5) > Number(SNOW_DEPTHS[variant % 4]?.[(x + y) & 15]) - 2.4;
    return { frames: [texture(variant).mapped((ink, x, y) => (ragged(x, y) ? ink : CLEAR))] };
  });
}

export function caveWallBlock(): Block {
  return wallBlock(
    2,
    (variant) =>
      new Picture(TILE, TILE, (x, y) => {
        const { light } = stoneAt(variant * 2, y, x);
        return light === 0 && noise(x >> 2, y >> 2, variant) > 0.45 ? 'k' : 'K';
      }),
  );
}

export function ruinWallBlock(): Block {
  return wallBlock(1, (variant) =>
    drawStoneBlocks(TILE, TILE, 'kKKK', variant, 4).box(1, 4, 2, 1, 'u').box(8, 8, 4, 1, 'u'),
  );
}

const CARVED = grid(`
  333333333333333K
  322222222222221K
  321111111111121K
  321222232222321K
  321222312222321K
  321223112222321K
  321223111232321K
  321231111212321K
  321231131112321K
  321231332112321K
  321223132122321K
  321222111222321K
  321333333333321K
  322222222222221K
  211111111111111K
  KKKKKKKKKKKKKKKK`);

export function masonryBlock(): Block {
  return [0, 1, 2].map((variant) =>
    SIDE_MASKS.map((mask) => {
      const face = variant === 2 ? CARVED : drawStoneBlocks(TILE, TILE, 'K123', mask + variant);
      const picture = face.mapped((ink, x, y) => {
        const [west, east] = [!(mask & WEST), !(mask & EAST)];
        const rim = (west && x === 0) || (east && x === 15);
        const capped = !(mask & NORTH);
        if (capped && y === 0) return rim ? CLEAR : 'K';
        if (rim || (!(mask & SOUTH) && y === 15)) return 'k';
        if (capped && y < 8)
          return y < Number(SNOW_DEPTHS[variant]?.[x]) - 1 ? 'w' : x === 15 ? '1' : 'ww44332K'.charAt(y);
        return west && x === 1 && ink !== 'K' ? '4' : east && x === 14 ? '1' : ink;
      });
      return { flag: 'solid', frames: [picture], probability: variant === 2 ? 0.15 : 1 };
    }),
  );
}
