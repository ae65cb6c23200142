// Draws the keep's walls as a corner terrain, which is transparent outside its edges.

import { CLEAR, SHADOW } from '../palette.ts';
import { Picture } from '../picture.ts';
import { TILE, type Block, type Rectangle, type TerrainSet, type Tile } from '../tiles/tile.ts';

const WALLS: TerrainSet = { name: 'Walls', colours: [['Wall', 'K']] };
const HALF = TILE / 2;
const FACE_PX = 7;
const SHADOW_PX = 3;
/** A mask has a bit for each corner that is wall: top left, top right, bottom left and bottom right. */
const CORNERS = [0, 1, 2, 3];

function drawWall(mask: number): Picture {
  const isWall = (x: number, y: number): boolean =>
    ((mask >> (Number(x >= HALF) + 2 * Number(y >= HALF))) & 1) === 1;
  const isTop = (x: number, y: number): boolean => isWall(x, y) && isWall(x, y + FACE_PX);
  const isInside = (x: number, y: number, depth: number): boolean =>
    [-depth, depth].every((dx) => [-depth, depth].every((dy) => isTop(x + dx, y + dy)));
  return new Picture(TILE, TILE, (x, y) => {
    if (!isWall(x, y)) return isWall(x, y - SHADOW_PX) || isWall(x - 1, y) ? SHADOW : CLEAR;
    if (!isTop(x, y)) {
      if (y === HALF - 1 || !isWall(x - 1, y) || !isWall(x + 1, y)) return 'K';
      return y === 1 || y === 4 || (x + (y >> 2) * 4) % 8 === 7 ? '1' : '2';
    }
    if (!isInside(x, y, 1)) return isWall(x - 1, y - 1) && isWall(x + 1, y - 1) ? '3' : 'K';
    if (!isInside(x, y, 2)) return isWall(x, y + FACE_PX + 2) ? '2' : '1';
    return y % 8 === 7 || (x + (y >> 3) * 8) % 16 === 15 ? 'k' : 'K';
  });
}

function wall(mask: number): Tile {
  const corners = CORNERS.map((corner) => (mask >> corner) & 1);
  const shapes = CORNERS.filter((corner) => corners[corner]).map((corner): Rectangle => [
    (corner & 1) * HALF,
    (corner >> 1) * HALF,
    HALF,
    HALF,
  ]);
  return {
    frames: [drawWall(mask)],
    terrain: { set: WALLS, corners },
    ...(shapes.length === CORNERS.length ? { flag: 'solid' } : { shapes }),
  };
}

/** Returns a less common form of a tile. */
function variant(mask: number, decorate: (picture: Picture) => Picture): Tile {
  return { ...wall(mask), frames: [decorate(drawWall(mask))], probability: 0.15 };
}

/** Returns the outer corners and edges, and then the inner corners and the variants. Each is 4×3 tiles at most. */
export function wallTerrainBlocks(): [Block, Block] {
  const mossy = variant(3, (face) => face.box(3, 2, 4, 1, 'g').box(4, 3, 2, 2, 'f').box(10, 6, 3, 1, 'g'));
  const barred = variant(3, (face) => face.box(5, 2, 7, 4, 'k').box(7, 2, 1, 4, '3').box(9, 2, 1, 4, '3'));
  const cracked = variant(15, (top) =>
    top.line([4, 1], [6, 4], 'k').line([6, 4], [10, 6], 'k').dot(3, 10, '1'),
  );
  return [
    [[8, 12, 4, 6].map(wall), [10, 15, 5, 9].map(wall), [2, 3, 1].map(wall)],
    [[wall(7), wall(11), mossy], [wall(13), wall(14), barred], [cracked]],
  ];
}
