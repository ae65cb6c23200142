// Draws the thicket terrain: dense bushes that block movement.

import { leafClump } from '../foliage.ts';
import { CLEAR, SHADOW } from '../palette.ts';
import { Picture } from '../picture.ts';
import { ALL_CORNERS, coveredCells, covers, depthField, terrainRow } from './corners.ts';
import { TILE, type Block, type TerrainSet } from './tile.ts';

const THICKET: TerrainSet = { name: 'Thicket', colours: [['Thicket', 'f']] };

/**
 * A clump is drawn if the mask covers all its `corners`. One that crosses a tile's edge depends only on the
 * corners of that edge, so neighbouring tiles agree on it.
 */
const BACK_CLUMPS = [
  { x: 8, y: -1, corners: [0, 1] },
  { x: 0, y: 1, corners: [0] },
  { x: 16, y: 1, corners: [1] },
  { x: -1, y: 8, corners: [0, 2] },
  { x: 15, y: 8, corners: [1, 3] },
];
const FRONT_CLUMPS = [
  { x: 8, y: 15, corners: [2, 3] },
  { x: 0, y: 17, corners: [2] },
  { x: 16, y: 17, corners: [3] },
];

function drawThicket(mask: number, variant: number): Picture {
  const depth = depthField(mask, 0);
  const leaves = new Picture(TILE, TILE, (x, y) => (depth(x, y) > 3 ? 'e' : CLEAR));
  const drawClumps = (clumps: typeof BACK_CLUMPS): void => {
    for (const { x, y, corners } of clumps) {
      if (corners.every((corner) => covers(mask, corner))) leaves.centre(leafClump('efgG', -1), x, y);
    }
  };
  drawClumps(BACK_CLUMPS);
  // A lit clump in the middle of an edge tile bulges out, which keeps a long edge from being straight.
  if (coveredCells(mask).length > 1) {
    const x = 8 - Math.round((depth(0, 8) - depth(15, 8)) / 8);
    const y = 8 - Math.round((depth(8, 0) - depth(8, 15)) / 8);
    leaves.centre(leafClump('efgG', mask !== ALL_CORNERS || variant > 0 ? 0 : -1), x, y);
  }
  drawClumps(FRONT_CLUMPS);
  return leaves.mapped((ink, x, y) =>
    ink === CLEAR && leaves.isOpaque(Math.max(0, x - 1), Math.max(0, y - 2)) ? SHADOW : ink,
  );
}

export function thicketBlock(): Block {
  return [
    terrainRow(THICKET, [0, 1], 0, (mask, variant) => ({
      frames: [drawThicket(mask, variant)],
      ...(mask === ALL_CORNERS ? { flag: 'solid' } : { shapes: coveredCells(mask) }),
    })),
  ];
}
