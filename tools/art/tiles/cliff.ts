// Draws the overworld's cliff faces, their slopes and the waterfall.

import { noise } from '../noise.ts';
import { CLEAR, SHADOW } from '../palette.ts';
import { Picture } from '../picture.ts';
import { block, type Block } from './tile.ts';
import { PHASES } from './water.ts';

/** Every piece is as wide as the rock's repeating pattern, so that pieces join in any order. */
const WIDTH = 48;
/** The y of the grassy top edge of the face. */
const LIP_Y = 9;
/** The y at which the face meets the ground. */
const FOOT_Y = 44;

/** Slabs are x, top, width and height. Later ones stand in front, and those at the side wrap round. */
const SLABS = [
  [0, 6, 13, 24],
  [12, 6, 10, 19],
  [21, 6, 15, 26],
  [35, 6, 14, 20],
  [8, 20, 13, 18],
  [31, 22, 11, 18],
  [41, 25, 13, 21],
  [19, 28, 13, 18],
  [4, 33, 10, 12],
  [12, 37, 9, 10],
  [31, 36, 12, 11],
] as const;

function drawSlab(width: number, height: number): Picture {
  return new Picture(width, height, (x, y) => {
    const [fromSide, fromEnd] = [Math.min(x, width - 1 - x), Math.min(y, height - 1 - y)];
    if (fromSide + fromEnd < 2) return CLEAR;
    if (fromSide + fromEnd === 2 || x === width - 1 || fromEnd === 0) return 'm';
    if (y < 4 && x < width - 3) return y === 1 || x < 3 ? 'P' : 'p';
    const facet = x + (noise(y >> 2, width) > 0.5 ? 1 : 0);
    if (facet > width * 0.66 || y > height - 4) return 'n';
    if (y % 7 === 1 && noise(x >> 2, y, height) > 0.5) return 'n';
    return facet < 3 && x > 0 && y < height * 0.6 ? 'p' : 'o';
  });
}

function drawFace(): Picture {
  const face = new Picture(WIDTH, 48)
    .box(0, FOOT_Y, WIDTH, 4, SHADOW)
    .box(0, LIP_Y, WIDTH, FOOT_Y - LIP_Y, 'm');
  for (const [x, y, width, height] of SLABS) {
    face.stamp(drawSlab(width, height), x, y).stamp(drawSlab(width, height), x - WIDTH, y);
  }
  return face.mapped((ink, x, y) => {
    const lip = LIP_Y + Math.round(1.6 * Math.sin((x * Math.PI) / 12) + ([0, 1, 2, 1, 0, 0][x % 6] ?? 0));
    if (y < lip - 5) return CLEAR;
    if (y <= lip + 1) return 'hHHhGge'.charAt(y - lip + 5);
    return y < lip + 5 ? ('mmnno'['mnopP'.indexOf(ink)] ?? ink) : ink;
  });
}

/**
 * Draws a piece of cliff whose right end is a tile lower than its left ('falls') or a tile higher ('rises').
 */
export function cliffSlopeBlock(direction: 'falls' | 'rises'): Block {
  const face = drawFace();
  const slope = new Picture(WIDTH, 64, (x, y) => {
    const drop = Math.round(8 - 8 * Math.cos((Math.PI * x) / (WIDTH - 1)));
    return face.at(x, y - (direction === 'falls' ? drop : 16 - drop));
  });
  return block(direction === 'falls' ? '==. ### ### .##' : '.== ### ### ##.', slope);
}

export function cliffBlock(): Block {
  return block('=== ### ###', drawFace());
}

/** The waterfall matches the width of a stream that is painted two terrain corners wide in Tiled. */
export function waterfallBlock(): Block {
  const frames = PHASES.map((phase) => {
    const fall = drawFace()
      .cropped(0, 0, WIDTH, 64)
      .mapped((ink, x, y) => {
        if (x < 7 || x > 40 || y > 46) return ink;
        if (x === 7 || x === 40) return y > 8 ? 'a' : ink;
        const streak = (y - phase * 4 + Math.floor(noise(Math.floor(x / 3), 4) * 16) + 16) % 16;
        if (y < 7) return y > 3 && streak < 8 ? 'B' : CLEAR;
        if (y < 12) return streak < 6 ? 'w' : 'c';
        if (x < 10 || x > 37) return streak < 6 ? 'B' : 'b';
        return x % 3 === 0 || streak < 7 ? 'B' : streak < 14 ? 'c' : 'w';
      });
    for (const [x, y] of [
      [14, 43],
      [24, 42],
      [34, 43],
      [8, 47],
      [40, 47],
      [19, 49],
      [29, 49],
    ] as const) {
      const radius = 3.4 + ((x + phase) % 4) * 0.6;
      fall
        .oval(x, y + 1, radius + 0.6, radius + 0.4, 'c')
        .oval(x - 0.5, y - 0.5, radius - 0.6, radius - 1, 'w');
      fall.dot(x + ((phase + y) % 3) - 1, y - 6 - ((x + phase) % 4), 'w');
    }
    for (let bubble = 0; bubble < 6; bubble++)
      fall.box(11 + bubble * 5, 53 + ((phase + bubble * 3) % 4) * 2, 2, 1, 'c');
    return fall;
  });
  return block('=== ### ### ...', ...frames);
}
