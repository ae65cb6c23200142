// Draws the cookbook's small indoor tileset. Maps refer to these tiles by position.

import { grid, Picture } from '../picture.ts';
import { packAtlas, type Atlas } from '../tiles/atlas.ts';
import { TILE, type Tile } from '../tiles/tile.ts';
import { wallTerrainBlocks } from './wall-terrain.ts';

const BELT_FRAMES = 4;
const SPIKE = grid('.w. .4. k43 k32');

function tile(inkAt: (x: number, y: number) => string): Picture {
  return new Picture(TILE, TILE, inkAt);
}

function flagstones(worn: boolean): Picture {
  const floor = tile((x, y) =>
    x === TILE - 1 || y === TILE - 1 ? '3' : (x === 0 && y < 5) || (y === 0 && x < 5) ? '4' : '5',
  );
  return worn
    ? floor.line([9, 15], [10, 11], '3').line([10, 11], [13, 9], '3').dot(4, 6, '3').dot(5, 7, '4')
    : floor;
}

function wallTop(): Picture {
  return tile((x, y) => (y % 8 === 7 || (x + (y >> 3) * 8) % 16 === 15 ? 'k' : y % 8 === 0 ? '1' : 'K'));
}

function wallFace(): Picture {
  return tile((x, y) => {
    if (y < 4) return ['1', 'K', 'K', '3'][y]!;
    if (y % 4 === 3 || (x + (y >> 2) * 4) % 8 === 7) return y === TILE - 1 ? 'K' : '1';
    return '2';
  });
}

function crackedWall(): Picture {
  return wallFace()
    .line([9, 3], [6, 7], 'k')
    .line([6, 7], [9, 11], 'k')
    .line([9, 11], [7, 15], 'k')
    .line([6, 7], [2, 9], 'k')
    .line([9, 11], [13, 8], 'k')
    .box(6, 8, 3, 3, 'k')
    .dot(10, 5, '3')
    .dot(4, 10, '3')
    .dot(10, 13, '3');
}

function water(frame: number): Picture {
  const ripples = tile(() => 'b')
    .box(2 + frame, 4, 4, 1, 'B')
    .box(9 - frame, 11, 5, 1, 'B');
  return ripples.dot(3 + frame, 4, 'c');
}

function pit(): Picture {
  return tile((x, y) => (x === TILE - 1 || y === TILE - 1 ? '3' : y < 4 ? ['2', '1', '1', 'K'][y]! : 'k'));
}

function spikes(): Picture {
  const bed = tile((x, y) => (x === TILE - 1 || y === TILE - 1 ? 'K' : '1'));
  for (let n = 0; n < 9; n++) bed.stamp(SPIKE, 1 + 5 * (n % 3), 5 * Math.floor(n / 3));
  return bed;
}

/** Draws a conveyor belt that runs to the right. */
function belt(frame: number): Picture {
  return tile((x, y) => {
    const fromMiddle = Math.abs(y - 7.5) - 0.5;
    if (fromMiddle >= 6) return fromMiddle === 7 ? 'K' : '2';
    return fromMiddle < 4 && (x + fromMiddle + 2 * (BELT_FRAMES - frame)) % 8 < 2 ? 'y' : '1';
  });
}

function planks(): Picture {
  return tile((x, y) => (x % 4 === 3 ? 'n' : y === 2 || y === 13 ? 'o' : 'p'));
}

function counter(): Picture {
  return tile((x, y) =>
    y < 9
      ? y === 0 || y === 8
        ? 'P'
        : y === 4
          ? 'o'
          : 'p'
      : y === 9 || y === TILE - 1
        ? 'm'
        : x % 8 === 0
          ? 'n'
          : 'o',
  );
}

export function keepAtlas(): Atlas {
  const belts = [0, 1, 2, 3].map((quarters): Tile => ({
    frames: Array.from({ length: BELT_FRAMES }, (_, frame) => belt(frame).turned(quarters)),
    tag: 3 + quarters,
  }));
  const row: Tile[] = [
    { frames: [flagstones(false)] },
    { frames: [flagstones(true)] },
    { frames: [wallTop()], flag: 'solid' },
    { frames: [wallFace()], flag: 'solid' },
    { frames: [0, 1, 2, 1].map(water), flag: 'low' },
    { frames: [planks()] },
    { frames: [counter()], flag: 'low', counter: true },
    { frames: [pit()], tag: 1 },
    { frames: [spikes()], tag: 2 },
    ...belts,
  ];
  // The terrain fills the gaps between the frames of the animations.
  const [outer, inner] = wallTerrainBlocks();
  return packAtlas(row.length, BELT_FRAMES, [
    [0, 0, [row]],
    [0, 1, outer],
    [5, 1, inner],
    [8, 1, [[{ frames: [crackedWall()], flag: 'low' }]]],
  ]);
}
