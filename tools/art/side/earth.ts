// Draws the solid, grass-topped earth of side-view maps.

import { noise } from '../noise.ts';
import { CLEAR } from '../palette.ts';
import { grid, Picture } from '../picture.ts';
import { block, TILE, type Block } from '../tiles/tile.ts';

const CLODS = [
  grid('.ooo. oooom .mmm.'),
  grid('oo. omm'),
  grid('.oooo.. oooooom ooooomm .mmmmm.'),
  grid('mm'),
];
const STONE = grid('..3332. .33222m 322221m 22211m. .mmmm..');

/** How far down the grass hangs, in pixels, at each x of a tile. */
const TURF_DEPTHS = [5, 6, 7, 6, 5, 5, 6, 5, 4, 5, 7, 8, 6, 5, 4, 4];
/** How far an exposed side is eroded, in pixels, at each position along it. */
const EROSION = [0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 1, 1, 1, 0];

export function drawSoil(seed: number): Picture {
  const soil = new Picture(TILE, TILE, () => 'n');
  for (const half of [0, 1]) {
    const clod = CLODS[Math.floor(noise(half, seed, 1) * CLODS.length)];
    const [x, y] = [Math.floor(noise(half, seed, 2) * 9), Math.floor(noise(half, seed, 3) * 4)];
    if (clod) soil.stamp(clod, x, half * 8 + y);
  }
  return soil;
}

/** Returns the ink at a depth below a grassy surface, where the bare soil has `soilInk`. */
export function turfInk(soilInk: string, x: number, depth: number): string {
  const turf = TURF_DEPTHS[x] ?? 0;
  if (depth === 0 || depth === turf) return 'e';
  if (depth < turf) return depth === 1 ? 'L' : depth === turf - 1 ? 'g' : depth < 4 ? 'H' : 'h';
  if (depth === turf + 1) return 'm';
  const isTopsoil = depth > turf + 2 && depth < 8 + (TURF_DEPTHS[(x + 5) % TILE] ?? 0);
  return isTopsoil ? (soilInk === 'o' ? 'p' : 'o') : soilInk;
}

/** `openSides` has a letter for each side that is exposed to the air: u, d, l or r. */
function drawEarth(openSides: string, seed: number): Picture {
  return drawSoil(seed).mapped((ink, x, y) => {
    const distanceIfOpen = (side: string, pixels: number): number =>
      openSides.includes(side) ? pixels : Infinity;
    const left = distanceIfOpen('l', x - (EROSION[y] ?? 0));
    const right = distanceIfOpen('r', TILE - 1 - x - (EROSION[(y + 4) % TILE] ?? 0));
    const [top, bottom] = [distanceIfOpen('u', y), distanceIfOpen('d', TILE - 1 - y - (EROSION[x] ?? 0))];
    const side = Math.min(left, right);
    const edge = Math.min(side, bottom, side + top - 2, side + bottom - 3);
    const turf = TURF_DEPTHS[x] ?? 0;
    if (edge < 0) return CLEAR;
    if (top <= turf) return edge === 0 ? 'e' : turfInk(ink, x, top);
    if (edge === 0 || top === turf + 1) return 'm';
    if (left < 3 + (y % 8 < 4 ? 1 : 0)) return left === 1 ? 'p' : 'o';
    if (right === 1 || bottom === 1) return (x + y) % 2 === 0 ? 'm' : 'n';
    return turfInk(ink, x, top);
  });
}

/** Three by three for a mass of earth, a fourth column for a pillar, and a fourth row for a shelf. */
export function earthBlock(): Block {
  const picture = new Picture(4 * TILE, 4 * TILE);
  ['u', '', 'd', 'ud'].forEach((ends, y) => {
    ['l', '', 'r', 'lr'].forEach((sides, x) =>
      picture.stamp(drawEarth(ends + sides, y * 4 + x), x * TILE, y * TILE),
    );
  });
  return block('#### #### #### ####', picture);
}

/** Extra top and middle tiles, so that a long stretch does not visibly repeat. */
export function earthVariantBlock(): Block {
  const picture = new Picture(4 * TILE, 2 * TILE);
  for (let x = 0; x < 4; x++) {
    picture.stamp(drawEarth('u', 20 + x), x * TILE, 0).stamp(drawEarth('', 30 + x), x * TILE, TILE);
  }
  return block(
    '#### ####',
    picture.box(3 * TILE, TILE, TILE, TILE, 'n').stamp(STONE, 3 * TILE + 4, TILE + 6),
  );
}
