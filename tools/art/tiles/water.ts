// Draws the overworld's animated water terrain and its banks.

import { noise } from '../noise.ts';
import { grid, Picture } from '../picture.ts';
import { ALL_CORNERS, coveredCells, depthField, edgeNoise, terrainRow } from './corners.ts';
import { drawTurf, GROUND } from './ground.ts';
import { TILE, type Block } from './tile.ts';

/** The frame numbers of a four-frame animation, which most animated tiles use. */
export const PHASES = [0, 1, 2, 3];

const RIPPLE = [
  grid('...... ..BB.. ......'),
  grid('...... .BBBB. B....B'),
  grid('..cc.. .BBBBB BB....'),
  grid('...... ..BBB. .B...B'),
];
/** The inks of a bank's face, from the top down. */
const BANK = ['f', 'o', 'n', 'n', 'm'];

function drawWater(mask: number, variant: number, phase: number): Picture {
  const surface = new Picture(TILE, TILE, () => 'b');
  for (const half of [0, 1]) {
    const random = (salt: number): number => noise(half, salt, mask * 6 + variant);
    const ripple = RIPPLE[(phase + Math.floor(random(0) * 4)) % 4];
    if (ripple && random(3) < 0.8)
      surface.stamp(ripple, Math.floor(random(1) * 10), half * 8 + Math.floor(random(2) * 5));
  }
  const field = depthField(mask, variant);
  const depth = (x: number, y: number): number => field(x, y) + edgeNoise(x, y) * 0.45 + 1.2;
  const waveOffset = [0, 0.6, 1.1, 0.6][phase] ?? 0;
  return drawTurf(mask).mapped((turf, x, y) => {
    if (depth(x, y) <= 0) return depth(x, y - 1) > 0 ? 'H' : depth(x, y) > -1.2 ? 'G' : turf;
    // Only a bank on the north side turns its face to the viewer.
    const below = BANK.findIndex((_, step) => depth(x, y - step - 1) <= 0);
    if (below >= 0 && field(x, y) - field(x, y - BANK.length) > 1.2)
      return below === 2 && x % 5 < 2 ? 'o' : (BANK[below] ?? turf);
    if (depth(x, y) < 0.9) return 'f';
    const shore = Math.min(depth(x, y) - 0.9, depth(x, y - BANK.length));
    if (Math.abs(shore - waveOffset - 0.4) < 0.5 && edgeNoise(x + 6, y + 2) > -0.6) return 'c';
    return shore < 3 ? 'B' : surface.at(x, y);
  });
}

export function waterBlock(row: number): Block {
  return [
    terrainRow(GROUND, [1, 3], row, (mask, variant) => ({
      frames: PHASES.map((phase) => drawWater(mask, variant, phase)),
      flag: 'low',
      shapes: mask === ALL_CORNERS ? [] : coveredCells(mask),
    })),
  ];
}
