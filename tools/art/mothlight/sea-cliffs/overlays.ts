// Draws the terrains that are painted over the chalk: the dark of its depths, and the beach's sand and surf.
// None of them blocks.

import { noise } from '../../noise.ts';
import { CLEAR } from '../../palette.ts';
import { Picture } from '../../picture.ts';
import { packAtlas, type Atlas } from '../../tiles/atlas.ts';
import { depthField, edgeNoise, terrainRow } from '../../tiles/corners.ts';
import { TILE, type Block, type TerrainSet } from '../../tiles/tile.ts';
import { lumpAt, sandInk } from './chalk.ts';

type Depth = ReturnType<typeof depthField>;
type Painter = (depth: Depth, x: number, y: number, variant: number, frame: number) => string;

/** How many pixels the surf has run up the sand, in each frame. */
const SWASH = [0, 1, 2, 1];

function overlayBlock(name: string, ink: string, paint: Painter, frameCount = 1): Block {
  const set: TerrainSet = { name, colours: [[name, ink]] };
  return [0, 1, 2].map((row) =>
    terrainRow(set, [0, 1], row, (mask, variant) => {
      const depth = depthField(mask, variant);
      const drawFrame = (frame: number): Picture =>
        new Picture(TILE, TILE, (x, y) => paint(depth, x, y, variant, frame));
      return { frames: Array.from({ length: frameCount }, (_, frame) => drawFrame(frame)) };
    }),
  );
}

/** One flat ink, which its layer's opacity thins. Whole lumps go dark, so that the edge looks broken. */
const paintDepths: Painter = (depth, x, y, variant) =>
  depth(...lumpAt(variant, x, y).centre) > 0 ? '2' : CLEAR;

const paintDrift: Painter = (depth, x, y, variant) =>
  depth(x, y) + edgeNoise(x, y) > 0 ? sandInk(x, y, variant) : CLEAR;

const paintWetSand: Painter = (depth, x, y, variant) => {
  const inside = depth(x, y) + (noise(x >> 2, y, 3) - 0.5) * 3;
  if (inside < 0) return CLEAR;
  return inside > 4 && noise(x >> 2, y, variant) > 0.95 ? 'P' : 'p';
};

const paintSurf: Painter = (depth, x, y, variant, frame) => {
  const still = depth(x, y);
  const inside = still + (SWASH[frame] ?? 0) + Math.sin((x * Math.PI) / 8) * 0.6;
  if (inside < -1) return CLEAR;
  if (inside < 0) return 'o';
  if (inside < 2 + edgeNoise(x, y)) return 'w';
  if (still < 3.5 + edgeNoise(x, y)) return edgeNoise(x + frame * 2, y * 2) > 0.75 ? 'w' : 'c';
  return noise(((x + (SWASH[frame] ?? 0)) & 15) >> 2, y, variant) > 0.97 ? 'c' : 'B';
};

export function overlaysAtlas(): Atlas {
  return packAtlas(16, 9 + 3 * SWASH.length, [
    [0, 0, overlayBlock('Depths', '2', paintDepths)],
    [0, 3, overlayBlock('Drift', 'P', paintDrift)],
    [0, 6, overlayBlock('Wet sand', 'p', paintWetSand)],
    [0, 9, overlayBlock('Surf', 'B', paintSurf, SWASH.length)],
  ]);
}
