// Draws the grassy slopes and the ladder of side-view maps.

import { CLEAR } from '../palette.ts';
import { grid, Picture } from '../picture.ts';
import { TILE, type Block, type Tile } from '../tiles/tile.ts';
import { drawSoil, turfInk } from './earth.ts';

/**
 * Returns a column of two tiles: a slope whose surface runs from the height `left` to `right`, and the earth under
 * it, into which its turf hangs.
 */
function drawSlope(left: number, right: number, seed: number): [Tile, Tile] {
  const soil = new Picture(TILE, 2 * TILE).stamp(drawSoil(seed)).stamp(drawSoil(seed + 1), 0, TILE);
  const picture = soil.mapped((ink, x, y) => {
    const depth = y - Math.ceil(left + ((right - left) * (x + 0.5)) / TILE - 0.5);
    return depth < 0 ? CLEAR : turfInk(ink, x, depth);
  });
  const corners = [
    [0, left],
    [TILE, right],
    [TILE, TILE],
    [0, TILE],
  ] as const;
  // A corner at the tile's bottom edge would be listed twice.
  const slope = corners.filter(([, y], index) => index > 1 || y < TILE);
  return [
    { slope, frames: [picture.cropped(0, 0, TILE, TILE)] },
    { flag: 'solid', frames: [picture.cropped(0, TILE, TILE, TILE)] },
  ];
}

/** Two hills: one at 45°, and one at half that gradient. The second row goes under the first. */
export function slopeBlock(): Block {
  const surfaces = [
    [16, 0],
    [0, 16],
    [16, 8],
    [8, 0],
    [0, 8],
    [8, 16],
  ] as const;
  const columns = surfaces.map(([left, right], index) => drawSlope(left, right, 40 + 2 * index));
  return [columns.map(([slope]) => slope), columns.map(([, earth]) => earth)];
}

const RUNG = grid(`
  .mPom......mPom.
  .mPommmmmmmmPom.
  .mPosPPPPPPpPom.
  .mpoooooooonpom.
  .mPommmmmmmmPom.
  .mPom......mPom.
  .mPnm......mpom.
  .mPom......mPnm.`);
const RAIL_ENDS = grid('..mm........mm.. .msPm......msPm.');

/** A ladder's top, and under it the tile for the rest of its length. */
export function ladderBlock(): Block {
  const length = new Picture(TILE, TILE).stamp(RUNG).stamp(RUNG, 0, RUNG.height);
  const top = length.mapped((ink, _, y) => (y === 0 ? CLEAR : ink)).stamp(RAIL_ENDS);
  return [top, length].map((picture) => [{ flag: 'ladder', frames: [picture] }]);
}
