// Draws the face of a rock wall as a terrain, for the gorge and the caves. Its top is a second terrain, which
// is painted on a higher layer and ends further north, so that the face shows below it.

import { noise } from '../noise.ts';
import { CLEAR, SHADOW } from '../palette.ts';
import { Picture } from '../picture.ts';
import { ALL_CORNERS, coveredCells, depthField, terrainRow } from '../tiles/corners.ts';
import { TILE, type Block, type TerrainSet } from '../tiles/tile.ts';

/** Draws one block of stone, in the inks `mnopP`. */
export function drawSlab(width: number, height: number): Picture {
  return new Picture(width, height, (x, y) => {
    const [fromSide, fromEnd] = [Math.min(x, width - 1 - x), Math.min(y, height - 1 - y)];
    if (fromSide + fromEnd < 2) return CLEAR;
    if (fromSide + fromEnd === 2 || x === width - 1 || fromEnd === 0) return 'm';
    if (y < 3 && x < width - 3) return y === 1 && x < width / 2 ? 'P' : 'p';
    if (x + (noise(y >> 2, width) > 0.5 ? 1 : 0) > width * 0.66 || y > height - 4) return 'n';
    return x === 1 && y < height * 0.55 ? 'p' : 'o';
  });
}

/** The slabs in the middle of each variant: x, y, width and height. They touch no edge of the tile. */
const MIDDLE_SLABS = [
  [[3, 1, 11, 15]],
  [[2, 4, 10, 12]],
  [[5, 0, 9, 13]],
  [
    [2, 0, 9, 10],
    [6, 7, 9, 9],
  ],
  [[1, 2, 13, 13]],
  [
    [6, 0, 8, 12],
    [2, 8, 8, 8],
  ],
] as const;

/** Slabs that cross an edge are the same in every variant, so that any two variants join. */
function drawMasonry(variant: number): Picture {
  const tile = new Picture(TILE, TILE, () => 'm');
  const shaded = drawSlab(11, 17).recoloured('nopP', 'mnno');
  for (const y of [-8, 8]) tile.stamp(shaded, 3, y);
  for (const y of [-11, 5])
    for (const x of [-5, 11]) tile.stamp(drawSlab(10, 17).recoloured('pP', 'op'), x, y);
  for (const [x, y, width, height] of MIDDLE_SLABS[variant] ?? []) tile.stamp(drawSlab(width, height), x, y);
  return tile;
}

function drawFace(mask: number, variant: number): Picture {
  const masonry = drawMasonry(variant);
  if (mask === ALL_CORNERS) return masonry;
  const field = depthField(mask, variant);
  // The edge bulges at the middle of each stone, so that the foot of the wall is a row of boulders.
  const bulge = (at: number): number => Math.abs(Math.sin(((at + 4.5) * Math.PI) / 8)) * 1.1;
  const depth = (x: number, y: number): number => field(x, y) + bulge(x) + bulge(y) + 1.2;
  return masonry.mapped((ink, x, y) => {
    if (depth(x, y) <= 0) return depth(x - 1, y - 3) > 0 || depth(x - 2, y) > 0 ? SHADOW : CLEAR;
    const sides = [depth(x - 1, y), depth(x + 1, y), depth(x, y - 1), depth(x, y + 1)];
    if (Math.min(...sides) <= 0) return 'm';
    return depth(x + 2, y + 2) <= 0 ? ('mnnno'['mnopP'.indexOf(ink)] ?? ink) : ink;
  });
}

/** The terrain blocks movement. `ramp` has five inks, from dark to light. */
export function rockFaceBlock(name: string, ramp: string): Block {
  const set: TerrainSet = { name, colours: [[name, ramp.charAt(2)]] };
  return [0, 1, 2].map((row) =>
    terrainRow(set, [0, 1], row, (mask, variant) => ({
      frames: [drawFace(mask, variant).recoloured('mnopP', ramp)],
      ...(mask === ALL_CORNERS ? { flag: 'solid' } : { shapes: coveredCells(mask) }),
    })),
  );
}
