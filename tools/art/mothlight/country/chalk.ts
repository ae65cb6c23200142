// Draws whatever is cut from the chalk: cliffs, the steps up them, and the heron on the hill.

import { noise } from '../../noise.ts';
import { CLEAR, SHADOW } from '../../palette.ts';
import { grid, Picture } from '../../picture.ts';
import { coveredCells, depthField, edgeNoise } from '../../tiles/corners.ts';
import { block, TILE, type Block } from '../../tiles/tile.ts';
import { beam } from '../town/materials.ts';
import { darker } from '../town/shading.ts';
import { overlayBlock } from './ground.ts';

/** Flints, ledges and a tuft of samphire, for the variants of a face. */
const MARKS = ['w', '.21 11K', 'wwww. 3333w .5553', '.H.G GGgG 3ff3 .55.', 'ww. 33w .53', '1K..21'].map(grid);

/** Ribs of chalk, lit from the left. A variant bends them only inside the tile, so that any two join. */
function drawRibs(variant: number): Picture {
  const ribs = new Picture(TILE, TILE, (x, y) => {
    const inside = Math.sin((y / TILE) * Math.PI);
    const bend = Math.sin((x / TILE) * Math.PI) * inside * ([0, 3, -3, 2, -2, 4][variant] ?? 0);
    const ink = 'ww4w453wwww44532'.charAt(
      Math.round(x + bend + Math.sin((y / 8) * Math.PI) * 0.6 + TILE) % TILE,
    );
    return ink === '2' && noise(variant, y >> 2) < inside ? '3' : ink;
  });
  const [x, y] = [(variant * 5) % 9, 3 + ((variant * 7) % 9)];
  return ribs.stamp(MARKS[variant] ?? new Picture(0, 0), x, y);
}

/** `inSea` gives the cliff a wet foot and a line of foam, in place of moss and a shadow. */
function drawFace(mask: number, variant: number, inSea: boolean): Picture {
  const field = depthField(mask, variant);
  const depth = (x: number, y: number): number => field(x, y) + (inSea ? 2.4 : 4.2) + edgeNoise(x, y) * 0.5;
  return drawRibs(variant).mapped((ink, x, y) => {
    if (depth(x, y) <= 0) {
      if (!inSea) return depth(x - 3, y - 3) > 0 ? SHADOW : CLEAR;
      return depth(x, y) > -1.1 ? 'w' : depth(x, y) > -2.2 ? 'c' : depth(x, y) > -3.4 ? 'B' : CLEAR;
    }
    if (Math.min(depth(x - 1, y), depth(x + 1, y), depth(x, y - 1), depth(x, y + 1)) <= 0) return '1';
    if (depth(x, y + 2 + (x % 3)) <= 0) return inSea ? 'f' : darker(darker(ink));
    return depth(x + 3, y + 6) <= 0 ? darker(ink) : ink;
  });
}

/** The face under a plateau, which is a wall. */
export function cliffBlock(): Block {
  return overlayBlock('Chalk', '4', (mask, variant) => ({
    frames: [drawFace(mask, variant, false)],
    shapes: coveredCells(mask),
  }));
}

/** The face under the lowest ground. It is no wall, so that the hook flies over it. */
export function seaCliffBlock(): Block {
  return overlayBlock('Sea cliff', '5', (mask, variant) => ({
    frames: [drawFace(mask, variant, true)],
  }));
}

/** Steps of earth behind timber risers, two tiles wide, with a handrail at each side. */
export function stepsBlock(): Block {
  const steps = new Picture(32, 46, (x, y) => {
    const tread = noise(x >> 1, y, 4) > 0.9 ? 'sPPPonm' : 'PssPonm';
    return x < 3 ? darker(tread.charAt(y % 7)) : tread.charAt(y % 7);
  });
  const flight = new Picture(64, 48).stamp(steps, 16, 0).box(16, 46, 32, 2, 'P');
  for (const x of [13, 46]) {
    flight.stamp(beam(3, 36).outlined('m'), x, 6);
    for (const y of [8, 22, 35]) flight.stamp(beam(4, 10, 'noP').outlined('m'), x - 1, y);
  }
  return block('.... .... ....', flight);
}

/** The strokes of the hill figure. Each is a thickness, then the x and y of each point along it. */
const HERON = [
  [6, 44, 40, 58, 33, 72, 35, 79, 40],
  [6, 44, 40, 26, 53, 50, 55, 68, 52, 79, 40],
  [5, 79, 40, 86, 32, 83, 24, 79, 17, 83, 9, 92, 8],
  [8, 90, 7, 94, 8],
  [3, 98, 9, 124, 14, 98, 13],
  [2, 88, 7, 76, 2, 66, 4],
  [3, 66, 42, 54, 47, 42, 48],
  [3, 28, 55, 12, 61],
  [3, 32, 50, 14, 54],
  [3, 58, 58, 54, 70, 57, 86, 68, 88],
  [3, 57, 86, 47, 89],
  [3, 64, 57, 76, 67, 64, 73, 62, 77],
] as const;

export function heronFigureBlock(): Block {
  const cut = new Picture(128, 96);
  for (const [thickness, ...along] of HERON)
    for (let n = 2; n < along.length; n += 2)
      cut.line([along[n - 2] ?? 0, along[n - 1] ?? 0], [along[n] ?? 0, along[n + 1] ?? 0], 'w', thickness);
  const figure = cut.box(94, 10, 3, 3, 'g').mapped((ink, x, y) => {
    if (ink === CLEAR) return cut.isOpaque(x, y + 1) || cut.isOpaque(x + 1, y) ? 'G' : CLEAR;
    return ink === 'w' && (!cut.isOpaque(x, y - 1) || noise(x, y) > 0.94) ? '4' : ink;
  });
  return block(Array.from({ length: 6 }, () => '........').join(' '), figure);
}
