// Draws the shore's terrain, from sand through the shallows to deep water, and the fog that lies on it.

import { noise } from '../../noise.ts';
import { grid, Picture } from '../../picture.ts';
import { encodePixels } from '../../png.ts';
import { ALL_CORNERS, coveredCells, depthField, edgeNoise, terrainRow } from '../../tiles/corners.ts';
import { TILE, type Block, type TerrainSet } from '../../tiles/tile.ts';
import { PHASES } from '../../tiles/water.ts';

const SHORE: TerrainSet = {
  name: 'Shore',
  colours: [
    ['Sand', 'P'],
    ['Shallows', 'b'],
    ['Deep', 'a'],
  ],
};

const SWELL = [
  '......... ...BB.... .........',
  '...BB.... .BB..BB.. .........',
  '...ccB... .BB..BB.. B......BB',
  '......... ....BB... .BB...BB.',
].map(grid);

const STREAKS = [-5, 3, -2, 5.5, -3.5, 1.5, -6, 4];

function drawSand(seed: number): Picture {
  const sand = new Picture(TILE, TILE, (x, y) => (noise(x, y, seed) > 0.985 ? 's' : 'P'));
  const ripple = grid('.sss... sppps.s p...ppp');
  return seed % 2 ? sand.stamp(ripple, seed, Math.floor(noise(seed, 1) * 12)) : sand;
}

function drawSwell(seed: number, phase: number): Picture {
  const water = new Picture(TILE, TILE, () => 'b');
  const wave = SWELL[(phase + seed) % SWELL.length];
  if (!wave || seed % 3 === 0) return water;
  return water.stamp(wave, Math.floor(noise(seed, 2) * 7), Math.floor(noise(seed, 3) * 13));
}

function drawSurf(mask: number, variant: number, phase: number): Picture {
  const field = depthField(mask, variant);
  const tide = [0.6, -0.5, -1.4, -0.5][phase] ?? 0;
  const sand = drawSand(0);
  return drawSwell(mask + variant, phase).mapped((water, x, y) => {
    if (mask === ALL_CORNERS) return water;
    const depth = field(x, y) + edgeNoise(x, y) * 0.4;
    if (depth < tide) return depth > -3 ? 'p' : sand.at(x, y);
    if (depth < tide + 1.1) return 'w';
    if (depth < tide + 2.6) return 'c';
    return depth < 5 ? 'B' : water;
  });
}

function drawDeep(mask: number, variant: number, phase: number): Picture {
  const field = depthField(mask, variant);
  const shallows = drawSwell(mask + variant + 1, phase);
  const deep = shallows.recoloured('bBc', 'abB');
  // The two waters meet in horizontal streaks, as ripples would show them.
  return shallows.mapped((ink, x, y) =>
    field(x, y) + (STREAKS[y % STREAKS.length] ?? 0) > 0 ? deep.at(x, y) : ink,
  );
}

export function sandBlock(): Block {
  const terrain = { set: SHORE, corners: [1, 1, 1, 1] };
  return [Array.from({ length: 8 }, (_, seed) => ({ frames: [drawSand(seed)], terrain }))];
}

export function surfBlock(row: number): Block {
  return [
    terrainRow(SHORE, [1, 2], row, (mask, variant) => ({
      frames: PHASES.map((phase) =>
        drawSurf(mask, variant + (mask === ALL_CORNERS ? variant >> 1 : 0), phase),
      ),
      flag: 'low',
      shapes: mask === ALL_CORNERS ? [] : coveredCells(mask),
    })),
  ];
}

export function deepBlock(row: number): Block {
  return [
    terrainRow(SHORE, [2, 3], row, (mask, variant) => ({
      frames: PHASES.map((phase) =>
        drawDeep(mask, variant + (mask === ALL_CORNERS ? variant >> 1 : 0), phase),
      ),
      flag: 'low',
    })),
  ];
}

const FOG_WIDTH = 768;
const FOG_HEIGHT = 512;

/** Returns smooth noise in cells of a size, which repeats across the fog's width. */
function billow(x: number, y: number, width: number, height: number): number {
  const [column, row] = [Math.floor(x / width), Math.floor(y / height)];
  const smooth = (part: number): number => part * part * (3 - 2 * part);
  const [u, v] = [smooth(x / width - column), smooth(y / height - row)];
  const along = (line: number): number =>
    noise(column, line, width) * (1 - u) + noise((column + 1) % (FOG_WIDTH / width), line, width) * u;
  return along(row) * (1 - v) + along(row + 1) * v;
}

/** The fog is as large as the quay's map, and thickens toward the sea. Its left and right edges join. */
export function encodeFog(): Buffer {
  return encodePixels(FOG_WIDTH, FOG_HEIGHT, (x, y) => {
    const density = billow(x, y, 128, 36) * 3 + billow(x, y, 32, 10) + (y / FOG_HEIGHT) ** 2 * 2.2 - 1.3;
    return [214, 226, 240, Math.max(0, Math.floor(density + ((x + y) % 2) * 0.15)) * 26];
  });
}
