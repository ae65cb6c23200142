// Draws the undercroft's floors: flagstones, moss, rubble, carpet and the mosaic.

import { noise } from '../../noise.ts';
import { CLEAR, SHADOW } from '../../palette.ts';
import { grid, Picture } from '../../picture.ts';
import { depthField, edgeNoise, terrainRow } from '../../tiles/corners.ts';
import { block, TILE, type Block, type Rectangle, type TerrainSet } from '../../tiles/tile.ts';
import { blobBlock, borderOffsets, inset } from './blob.ts';
import { GREAT_LAMP } from './emblems.ts';

const FLAGSTONE_TERRAIN: TerrainSet = { name: 'Flagstones', colours: [['Flagstone', '1']] };
const WEAR = ['KK', 'K.. .KK', '22', 'K.K', '.K K. K.', '2.. ..2', 'KK.. ..K. ..KK', 'K 2'].map(grid);

/** Layouts of slabs in a tile. Each character is a quarter of the tile, and equal letters form one slab. */
const SLAB_LAYOUTS = ['aaaa', 'aaaa', 'aabb', 'abab', 'aaaa', 'aabc', 'abcc', 'abcd'];

function drawSlab(width: number, height: number, seed: number): Picture {
  const random = noise(width, height, seed);
  const slab = new Picture(width, height, (x, y) => {
    const [side, end] = [Math.min(x, width - 2 - x), Math.min(y, height - 2 - y)];
    if (side < 0 || end < 0) return side < 0 && end < 0 ? 'k' : 'K';
    if (side + end < (noise(x >> 2, y >> 2, seed) > 0.75 ? 3 : 1)) return 'K';
    if (y === 0) return x < width * (0.6 + random) ? '2' : '1';
    return x === 0 && y < height * 0.7 ? '2' : '1';
  });
  for (let mark = 0; mark < Math.floor((width * height) / 200 + random - 0.3); mark++) {
    const randomInt = (salt: number, range: number): number => Math.floor(noise(mark, salt, seed) * range);
    const wear = WEAR[randomInt(0, WEAR.length)];
    if (wear) slab.stamp(wear, 2 + randomInt(1, width - 7), 2 + randomInt(2, height - 7));
  }
  return slab;
}

function slabsOf(layout: string): Rectangle[] {
  return [...new Set(layout.split(''))].map((letter) => {
    const [first, last] = [layout.indexOf(letter), layout.lastIndexOf(letter)];
    const [x, y] = [(first & 1) * 8, (first >> 1) * 8];
    return [x, y, (last & 1) * 8 + 8 - x, (last >> 1) * 8 + 8 - y];
  });
}

export function flagstoneBlock(): Block {
  return [
    Array.from({ length: 32 }, (_, seed) => {
      const tile = new Picture(TILE, TILE);
      for (const [x, y, width, height] of slabsOf(SLAB_LAYOUTS[seed % SLAB_LAYOUTS.length] ?? '')) {
        const slab = drawSlab(width, height, seed * 31 + x + y * 2);
        tile.stamp(
          width + height === 16 && noise(x, y, seed) > 0.94 ? slab.recoloured('12', '23') : slab,
          x,
          y,
        );
      }
      return { frames: [tile], terrain: { set: FLAGSTONE_TERRAIN, corners: [1, 1, 1, 1] } };
    }),
  ];
}

/** Draws 2×2-tile stamps whose slabs cross the tile grid, which hides it. */
export function largeFlagstoneBlock(): Block {
  const strip = new Picture(256, 32);
  for (let stamp = 0; stamp < 8; stamp++) {
    const [long, short] = stamp < 4 ? [20, 12] : [22, 10];
    const pinwheel = new Picture(32, 32)
      .stamp(drawSlab(long, short, stamp))
      .stamp(drawSlab(short, long, stamp + 9), long, 0)
      .stamp(drawSlab(long, short, stamp + 18), short, long)
      .stamp(drawSlab(short, long, stamp + 27), 0, short)
      .stamp(drawSlab(long - short, long - short, stamp + 36), short, short);
    const halves = new Picture(32, 32)
      .stamp(drawSlab(long, 16, stamp))
      .stamp(drawSlab(short, 16, stamp + 9), long, 0)
      .stamp(drawSlab(short, 16, stamp + 18), 0, 16)
      .stamp(drawSlab(long, 16, stamp + 27), short, 16);
    strip.stamp(stamp % 2 === 0 ? pinwheel : halves, stamp * 32);
  }
  return block(`${'.'.repeat(16)} ${'.'.repeat(16)}`, strip);
}

/** Draws one tile of plain floor colour. */
export function plainFloorBlock(): Block {
  return block('.', new Picture(TILE, TILE, () => '1'));
}

/** Returns how many pixels a point lies inside a terrain, or outside if negative. */
type Depth = (x: number, y: number) => number;

/** Draws three variants of a terrain that is transparent outside its edge, so it can lie on any floor. */
export function patchBlock(name: string, ink: string, draw: (depth: Depth, seed: number) => Picture): Block {
  const set: TerrainSet = { name, colours: [[name, ink]] };
  return [0, 1, 2].map((row) =>
    terrainRow(set, [0, 1], row, (mask, variant) => ({
      frames: [draw(depthField(mask, variant), mask * 7 + variant)],
    })),
  );
}

/** Stamps at most one detail in each quarter of a tile. `chanceAt` returns the probability for a position. */
export function scatterDetails(
  tile: Picture,
  details: readonly Picture[],
  seed: number,
  chanceAt: Depth,
): Picture {
  for (let quarter = 0; quarter < 4; quarter++) {
    const random = (salt: number): number => noise(quarter, salt, seed);
    const detail = details[Math.floor(random(0) * details.length)];
    if (!detail) continue;
    const x = (quarter & 1) * 8 + Math.floor(random(1) * (9 - detail.width));
    const y = (quarter >> 1) * 8 + Math.floor(random(2) * (9 - detail.height));
    if (random(3) < chanceAt(x + detail.width / 2, y + detail.height / 2)) tile.stamp(detail, x, y);
  }
  return tile;
}

const TUFTS = ['.gg. gffg .ee.', 'g.g .e.', '.g. gfg e.e', 'gg. .ee', 'e.e .e.', '.G. gfg .e.'].map(grid);
const CUSHIONS = [
  '..ggg.. .gfgfg. gfffffe efffffe .eefee.',
  '.ggg.. gfffg. efffgg .eeffe ...ee.',
  '.e.e. eeeee .e.e.',
].map(grid);
const SPRIGS = ['ff e.', '.f. ffe .e.', 'f'].map(grid);

export function mossBlock(): Block {
  return patchBlock('Moss', 'f', (depth, seed) => {
    const inside = (x: number, y: number): boolean => depth(x, y) + edgeNoise(x, y) * 1.7 > 0.3;
    const moss = new Picture(TILE, TILE, (x, y) => {
      if (!inside(x, y)) return inside(x, y - 1) ? SHADOW : CLEAR;
      if (!inside(x, y + 1)) return 'e';
      return !inside(x, y - 1) && edgeNoise(x + 4, y) > -0.2 ? 'g' : 'f';
    });
    scatterDetails(moss, CUSHIONS, seed + 90, (x, y) => (depth(x, y) > 3.5 ? 0.5 : 0));
    scatterDetails(moss, SPRIGS, seed + 50, (x, y) => (depth(x, y) > -5.5 && depth(x, y) < -1 ? 0.8 : 0));
    return scatterDetails(moss, TUFTS, seed, (x, y) => (depth(x, y) > 2 ? 0.45 : 0));
  });
}

const PEBBLES = [
  '.332. 32221 2211K .KKK.',
  '32. 21K .K.',
  '.32.. 3221K .1KK.',
  '332 221 KKK',
  '2 K',
  '.33... 3222.. 2221K2 .KKK.K',
].map(grid);

export function rubbleBlock(): Block {
  return patchBlock('Rubble', '2', (depth, seed) => {
    const bed = new Picture(TILE, TILE, (x, y) => {
      if (depth(x, y) + edgeNoise(x, y) * 2 < 0.5) return CLEAR;
      return noise(x, y, seed) > 0.94 ? '2' : SHADOW;
    });
    return scatterDetails(bed, PEBBLES, seed, (x, y) => (depth(x, y) + 5.5) / 11);
  });
}

const WEAVE = grid('...u.... ..u.u... .u.r.u.. ..u.u... ...u.... ........ .......u ........');

export function carpetBlock(): Block {
  return blobBlock((mask, variant) => {
    const carpet = new Picture(TILE, TILE, (x, y) => {
      const depth = inset(mask, x, y);
      const atEnd = borderOffsets(mask, x, y).some(
        ([across, down]) => across === 0 && Math.abs(down) === depth,
      );
      if (depth === 1) return atEnd && x % 2 === 0 ? 'p' : SHADOW;
      if (depth === 5) return (x + y) % 2 === 0 ? 'o' : 'q';
      if (depth < 7) return '..mpqqq'.charAt(depth);
      return WEAVE.isOpaque(x % 8, y % 8) && noise(x >> 2, y >> 2, variant) < 0.92 ? 'm' : 'q';
    });
    return { frames: [carpet] };
  });
}

export function mosaicBlock(): Block {
  const disc = new Picture(64, 64, (x, y) => {
    const radius = Math.hypot(x - 31.5, y - 31.5);
    const turn = Math.atan2(y - 31.5, x - 31.5) / Math.PI / 2 + 1;
    if (radius > 31.8) return CLEAR;
    if (radius > 30.8) return 'K';
    if (radius > 29.5) return x + y < 60 ? 'p' : 'o';
    if (radius > 24.5)
      return (turn * 32) % 1 < 0.17 || radius > 28.6 ? 'K' : (turn * 16) % 1 < 0.5 ? '2' : 'u';
    if (radius > 22.4) return radius > 23.5 ? 'K' : 'o';
    const ray = Math.abs(((turn * 12 + 0.5) % 1) - 0.5);
    if (ray < (22 - radius) / 26) return ray < (19 - radius) / 30 ? 'p' : 'o';
    return y % 3 === 0 && (x + y) % 4 < 3 ? 'K' : 'a';
  });
  return block('.... .... .... ....', disc.oval(32, 32, 14, 14, 'u').centre(GREAT_LAMP, 32, 31));
}
