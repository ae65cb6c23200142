// Draws the top-down tileset of the mountain's plateau: rock, snow, paving, cliffs and stairs.

import { noise } from '../../noise.ts';
import { CLEAR, rampInk, SHADOW } from '../../palette.ts';
import { grid, Picture } from '../../picture.ts';
import { packAtlas, type Atlas } from '../../tiles/atlas.ts';
import { coveredCells, depthField, edgeNoise, terrainRow } from '../../tiles/corners.ts';
import { pavingBlock } from '../../tiles/ground.ts';
import { block, TILE, type Block, type TerrainSet } from '../../tiles/tile.ts';
import { brazierBlock } from './fires.ts';

/** Returns how many pixels a point lies inside a terrain, or outside if negative. */
type Depth = (x: number, y: number) => number;

const GRIT = ['22. .KK', '2', 'KK.. ..KK', '.2. 2.2', '.22 2KK', 'K'].map(grid);
const RIPPLES = ['.www. 3...3', 'w', '33... ..333', 'ww', '.333 3...'].map(grid);
const GROUND_DETAILS = [
  '..w..... w.3..w.. .3.2.3.w .2.2.2.3 ..K2K22.',
  '.w43.... 43321... 3221K.43 .KKK.321 ......KK',
  'K..... .KK... ...K.K ...KK. ..K...',
  '..c.. .cwc. ..c.. g.f.g .fef.',
  '..ww4.. .w4443. 4443332 .33322.',
  '.4443.. 433321. 322211K .KKKKK.',
].map(grid);

function drawSpeckledTile(ink: string, details: readonly Picture[], seed: number): Picture {
  const tile = new Picture(TILE, TILE, () => ink);
  for (const half of [0, 1]) {
    const detail = details[Math.floor(noise(half, 0, seed) * details.length * 1.7)];
    if (detail) tile.stamp(detail, Math.floor(noise(half, 1, seed) * 11), half * 8 + (seed % 6));
  }
  return tile;
}

function terrainBlock(name: string, ink: string, draw: (depth: Depth, seed: number) => Picture): Block {
  const set: TerrainSet = { name, colours: [[name, ink]] };
  return [0, 1, 2].map((row) =>
    terrainRow(set, [0, 1], row, (mask, variant) => ({
      frames: [draw(depthField(mask, variant), mask * 7 + variant)],
    })),
  );
}

function drawPlateau(depth: Depth, seed: number): Picture {
  const inside = (x: number, y: number): boolean => depth(x, y) + edgeNoise(x, y) * 0.8 > -1.5;
  return drawSpeckledTile('1', GRIT, seed).mapped((ink, x, y) => {
    const sides = [inside(x - 1, y), inside(x + 1, y), inside(x, y - 1), inside(x, y + 1)];
    if (!inside(x, y)) return sides.includes(true) ? 'k' : CLEAR;
    if (sides.includes(false)) return '3';
    return depth(x, y) + edgeNoise(y, x) < 1 ? '2' : ink;
  });
}

function drawSnow(depth: Depth, seed: number): Picture {
  const snowDepth = (x: number, y: number): number =>
    depth(x, y) + Math.sin((x * Math.PI) / 8) * Math.cos((y * Math.PI) / 8) * 1.3;
  return drawSpeckledTile('4', RIPPLES, seed).mapped((ink, x, y) => {
    if (snowDepth(x, y) < 0)
      return snowDepth(x, y - 1) >= 0
        ? SHADOW
        : snowDepth(x, y) > -2.5 && noise(x, y, seed) > 0.86
          ? '3'
          : CLEAR;
    return snowDepth(x + 1, y + 2) < 0 || snowDepth(x, y) < 0.7 ? '3' : ink;
  });
}

/**
 * Returns a function that draws vertical ribs of rock. The ribs meet the tile's top and bottom at the same x
 * in every variant, so that variants join.
 */
function cliffPainter(ramp: string): (depth: Depth, seed: number) => Picture {
  return (depth, seed) =>
    new Picture(TILE, TILE, (x, y) => {
      const along = (x + 16 + Math.round(Math.sin((y * Math.PI) / 16) * ((seed % 3) - 1))) % 16;
      const level = Number('3222210322221110'[along]);
      if (depth(x, y) + level * 0.7 < -0.5) return CLEAR;
      const rib = along < 7 ? 0 : 1;
      const ledge = Math.floor(noise(rib, 0, seed) * 30) + 2 + ((along % 7) >> 1);
      return rampInk(
        ramp,
        y === ledge ? 0 : y === ledge + 1 && level > 0 ? level + 1 : y === ledge - 1 ? level - 1 : level,
      );
    });
}

/** The overworld's paving, recoloured as darker stone. */
function oldPavingBlock(): Block {
  return pavingBlock().map((row) =>
    row.map((tile) => ({ ...tile, frames: tile.frames.map((frame) => frame.recoloured('345', '132')) })),
  );
}

/** Collision tiles for a hidden layer. They stop actors at a cliff's edge, but let bullets pass. */
function brinkBlock(): Block {
  const set: TerrainSet = { name: 'Brink', colours: [['Brink', 'r']] };
  return [
    terrainRow(set, [0, 1], 0, (mask) => {
      const shapes = coveredCells(mask);
      const picture = new Picture(TILE, TILE);
      for (const shape of shapes) picture.box(...shape, 'r');
      return { flag: 'low', shapes, frames: [picture] };
    }),
  ];
}

/** Steps two tiles wide between two kerbs. The two rows repeat for a longer flight. */
function stairBlock(): Block {
  const stair = new Picture(64, 32, (x, y) => {
    const across = Math.abs(x - 31.5);
    if (across > 23) return x > 32 && across < 27 ? SHADOW : CLEAR;
    if (across > 22 || (across > 16 && across < 17)) return 'k';
    if (across > 16) return y % 16 === 15 ? 'K' : y % 16 > 11 ? '1' : y % 16 < 4 + (x % 3) ? 'w' : '3';
    if (y % 8 < 3 && across > 10 + noise(x >> 5, y >> 3) * 4 + (y % 8)) return 'w';
    const level = Number('23334110'[y % 8]);
    return rampInk('K1234', level - (x < 19 || noise(x >> 1, y, 2) > 0.9 ? 1 : 0));
  });
  return block('.... ....', stair);
}

export function heightsAtlas(): Atlas {
  return packAtlas(24, 16, [
    [0, 0, terrainBlock('Plateau', '1', drawPlateau)],
    [0, 3, terrainBlock('Snow', '4', drawSnow)],
    [0, 6, oldPavingBlock()],
    [0, 9, terrainBlock('Cliff', '2', cliffPainter('kK123'))],
    [0, 12, terrainBlock('Cliff foot', 'K', cliffPainter('kkK12'))],
    [0, 15, brinkBlock()],
    [16, 0, stairBlock()],
    [16, 2, [GROUND_DETAILS.map((piece) => ({ frames: [new Picture(TILE, TILE).centre(piece, 8, 8)] }))]],
    [16, 3, brazierBlock()],
  ]);
}
