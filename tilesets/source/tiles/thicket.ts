import { leafClump } from '../foliage.ts';
import { SHADOW } from '../palette.ts';
import { Picture } from '../picture.ts';
import { coveredCells, covers, depthField, FULL, terrainRow } from './corners.ts';
import { TILE, type Block, type TerrainSet } from './tile.ts';

const THICKET: TerrainSet = { name: 'Thicket', colours: [['Thicket', 'f']] };

/** A clump that crosses a tile's edge depends only on the corners of that edge, so neighbours agree on it. */
const CLUMPS = [
  { x: 8, y: -1, needs: [0, 1] },
  { x: 0, y: 1, needs: [0] },
  { x: 16, y: 1, needs: [1] },
  { x: -1, y: 8, needs: [0, 2] },
  { x: 15, y: 8, needs: [1, 3] },
  { x: 8, y: 9, needs: [0, 3] },
  { x: 8, y: 9, needs: [1, 2] },
  { x: 8, y: 15, needs: [2, 3] },
  { x: 0, y: 17, needs: [2] },
  { x: 16, y: 17, needs: [3] },
];

function drawThicket(mask: number, variant: number): Picture {
  const depth = depthField(mask, 0);
  const tile = new Picture(TILE, TILE, (x, y) =>
    depth(x, y) > 2 ? 'e' : depth(x - 1, y - 3) > -1 ? SHADOW : '.',
  );
  for (const { x, y, needs } of CLUMPS) {
    if (!needs.every((corner) => covers(mask, corner))) continue;
    tile.centre(leafClump('efgG', y === 9 && variant > 0 ? 0 : -1), x, y);
  }
  return tile;
}

export function thicketBlock(): Block {
  return [
    terrainRow(THICKET, [0, 1], 0, (mask, variant) => ({
      frames: [drawThicket(mask, variant)],
      ...(mask === FULL ? { flag: 'solid' } : { shapes: coveredCells(mask) }),
    })),
  ];
}
