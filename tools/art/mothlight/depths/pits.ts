// Draws the undercroft's chasms and water, and the bridges over them.

import { noise } from '../../noise.ts';
import { CLEAR } from '../../palette.ts';
import { grid, Picture, sheet } from '../../picture.ts';
import { block, TILE, type Block } from '../../tiles/tile.ts';
import { PHASES } from '../../tiles/water.ts';
import { blobBlock, hasBit, roundInset, SOUTH_BIT } from './blob.ts';

/**
 * Returns the shape of the hole in a pit's tile, with a margin of one pixel. Variants differ only in the
 * middle of an edge, so that any two join.
 */
function brokenEdge(mask: number, variant: number): Picture {
  const erosion = (pixel: number): number => {
    const step = Math.floor(((pixel + 2) & 15) / 4);
    return step === 0 ? 1 : Math.floor(noise(step, variant, mask) * 3.4);
  };
  return new Picture(TILE + 2, TILE + 2, (left, top) => {
    const [x, y] = [left - 1, top - 1];
    const depth = roundInset(mask, x, y);
    if (depth > 5) return 'k';
    const isVerticalEdge =
      Math.abs(roundInset(mask, x + 1, y) - depth) > Math.abs(roundInset(mask, x, y + 1) - depth);
    return depth > 1.2 + erosion(isVerticalEdge ? y : x) ? 'k' : CLEAR;
  });
}

/** Draws a pit's rim, and fills it with `inkAt`. `drop` is a pixel's distance below the pit's north edge. */
function drawPit(edge: Picture, inkAt: (x: number, y: number, drop: number) => string): Picture {
  const isHole = (x: number, y: number): boolean => edge.isOpaque(x + 1, Math.max(0, y + 1));
  return new Picture(TILE, TILE, (x, y) => {
    if (!isHole(x, y)) {
      if (isHole(x, y + 1)) return '3';
      return isHole(x, y - 1) || isHole(x - 1, y) || isHole(x + 1, y) ? '2' : CLEAR;
    }
    let drop = 0;
    while (drop < TILE && isHole(x, y - drop - 1)) drop++;
    if (drop > 2 && !(isHole(x - 1, y) && isHole(x + 1, y) && isHole(x, y + 1))) return 'K';
    return inkAt(x, y, drop);
  });
}

export function chasmBlock(): Block {
  return blobBlock((mask, variant) => {
    // A pit one tile across needs a shorter wall, or the wall would hide all of the darkness.
    const steepness = hasBit(mask, SOUTH_BIT) ? 1 : 2.5;
    const chasm = drawPit(brokenEdge(mask, variant), (x, y, drop) => {
      if (drop === TILE) return 'k';
      const column = Math.floor((x + 1) / 4) % 4;
      const fall = drop * steepness + Math.floor(noise(column, variant) * 4) + (x % 4 === 2 ? 4 : 0);
      if (drop === 0) return 'K';
      if (fall < 5) return x % 4 === 3 ? '2' : '1';
      if (fall < 8) return '1';
      return y < 15 && (fall < 12 || (fall < 15 && (x + y) % 2 === 0)) ? 'K' : 'k';
    });
    return { frames: [chasm], flag: 'low' };
  });
}

const RIPPLES = [
  '...... ..bb.. ......',
  '...... .bbbb. ......',
  '..BB.. bb..bb ......',
  '...... b....b ..bb..',
].map(grid);

export function drawRipples(phase: number, seed: number): Picture {
  const surface = new Picture(TILE, TILE, () => 'a');
  for (const half of [0, 1]) {
    const randomInt = (salt: number, range: number): number => Math.floor(noise(half, salt, seed) * range);
    const ripple = RIPPLES[(phase + randomInt(0, 4)) % 4];
    if (ripple) surface.stamp(ripple, randomInt(1, 10), half * 8 + randomInt(2, 5));
  }
  return surface;
}

export function cisternBlock(): Block {
  return blobBlock((mask, variant) => {
    const edge = brokenEdge(mask, variant);
    const frames = PHASES.map((phase) => {
      const surface = drawRipples(phase, mask + variant * 300);
      return drawPit(edge, (x, y, drop) => {
        if (drop < 5) return x % 8 === 5 && drop < 4 ? 'K' : 'K11fe'.charAt(drop);
        if (drop === 5) return (x + phase * 2) % 8 < 5 ? 'B' : 'b';
        return drop === 7 && (x - phase * 2 + 8) % 8 < 4 ? 'b' : surface.at(x, y);
      });
    });
    return { frames, flag: 'low' };
  });
}

/** Draws a bridge deck that runs north and south. `west` and `east` add a beam along that side. */
function drawDeck(west: boolean, east: boolean, seed: number): Picture {
  return new Picture(TILE, TILE, (x, y) => {
    const plank = y >> 2;
    const side = Math.min(west ? x : TILE, east ? 15 - x : TILE);
    if (side === 0) return y % 4 === 3 || noise(plank, x, seed) > 0.5 ? 'k' : 'n';
    if (side < 4) return y % 8 === 1 && side === 2 ? 'y' : '.pom'.charAt(side);
    if (y % 4 === 3) return 'm';
    if (noise(x >> 2, y, seed) > 0.86) return 'n';
    return y % 4 === 2 ? 'n' : y % 4 === 0 && noise(x >> 3, plank, seed) > 0.6 ? 'p' : 'o';
  });
}

const TRESTLE = grid(`
  mmmmmmmmmmmmmmmm
  nnnnnnonnnnnnnnn
  mmmmmmonmmmmmmmm
  __mm__nm__mm____
  ___mm_nm_mm_____
  ....mmnmmm......
  .....mmmm.......
  ......mm........
  ......mm........
  ......m.........`);

/**
 * The first row runs north and south, and the second east and west. Each has two edge tiles, a middle tile
 * and a deck that is one tile wide.
 */
export function pitBridgeBlock(): Block {
  const decks = [0, 1, 2, 3].map((kind) => drawDeck(kind % 3 === 0, kind > 1, kind));
  return block(
    '..... .....',
    sheet(TILE, [
      [...decks, new Picture(TILE, TILE)],
      [...decks.map((deck) => deck.mapped((_, x, y) => deck.at(y, x))), TRESTLE],
    ]),
  );
}
