// Draws the lighthouse's walls and its stair.

import { noise } from '../../noise.ts';
import { CLEAR } from '../../palette.ts';
import { Picture } from '../../picture.ts';
import { block, TILE, type Block } from '../../tiles/tile.ts';
import { blobBlock, inset } from '../depths/blob.ts';
import { darker, row } from '../town/shading.ts';

export function copingBlock(): Block {
  return blobBlock((mask, variant) => {
    const coping = new Picture(TILE, TILE, (x, y) => {
      const ink = 'K4w4453qqk'[inset(mask, x, y) - 1];
      if (ink === undefined) return y % 8 === 7 || (x + (y & 8)) % TILE === 0 ? 'k' : 'K';
      return ink === '4' && noise(x >> 1, y >> 1, variant) > 0.9 ? '5' : ink;
    });
    return { frames: [coping], flag: 'solid' };
  });
}

/** Whitewashed blocks above the red band that the tower wears outside too. */
function whitewash(seed: number): Picture {
  return new Picture(TILE, 32, (x, y) => {
    if (y < 3) return '235'.charAt(y);
    if (y > 20) return (x % 8 === 7 ? 'Pomqqqqqm1K' : 'PoqrrrrqqK1').charAt(y - 21);
    const [course, rise] = [Math.floor((y - 3) / 6), (y - 3) % 6];
    const along = (x + course * 8 + 4) % TILE;
    if (rise === 5 || along === 0) return noise(x >> 2, course, seed) > 0.7 ? '4' : '5';
    const isFlaked = seed === 3 && Math.hypot(x - 8, (y - 12) * 1.5) < 3 + noise(x, y) * 2;
    if (isFlaked) return '3';
    return rise === 0 && along < 4 + noise(course, seed) * 9 && course > 0 ? 'w' : '4';
  });
}

/** Panes of thick glass in brass, above a whitewashed sill. */
function glazing(seed: number): Picture {
  return new Picture(TILE, 32, (x, y) => {
    if (y < 4) return (x % 4 === 1 ? 'mnPn' : 'mnon').charAt(y);
    if (y > 19) return (x === 15 ? 'Pow3555553K1' : 'Pow4444453K1').charAt(y - 20);
    if (x === 0 || x === 15) return x === 0 ? 'o' : 'P';
    const slash = (x + y + seed * 3) % 19;
    if (y < 6) return 'K';
    if (slash === 0) return y < 13 ? 'c' : 'B';
    return slash < 4 || y > 17 ? 'b' : 'a';
  });
}

/** Four variants of a face, then its west end and its east end. */
function faceBlock(draw: (seed: number) => Picture): Block {
  const end = draw(0).mapped((ink, x) => (x === 0 ? 'K' : x < 3 ? darker(ink) : ink));
  const eastEnd = draw(0).mapped((ink, x) => (x === 15 ? 'K' : x > 12 ? darker(ink) : ink));
  return block('###### ######', row(0, ...[0, 1, 2, 3].map(draw), end, eastEnd));
}

export const whitewashBlock = (): Block => faceBlock(whitewash);
export const glazingBlock = (): Block => faceBlock(glazing);

/** An iron stair under a round arch. Only the lower row is walkable. */
export function stairBlock(): Block {
  const arch = new Picture(32, 32, (x, y) => {
    const reach = Math.hypot(x - 15.5, Math.max(0, 15 - y));
    if (reach > 16) return CLEAR;
    if (reach > 12) return 'mPpk'.charAt(Math.min(3, Math.floor(reach - 12)));
    const tread = (y + Math.floor((x - 4) ** 2 / 150)) % 5;
    return (y < 12 ? 'yPonm' : y < 22 ? 'Pp21K' : '4321K').charAt(tread);
  });
  return block('## ..', row(0, whitewash(0), whitewash(1)).stamp(arch));
}
