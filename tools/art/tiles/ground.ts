// Draws the overworld's ground terrains: grass, long grass, dirt path and paving.

import { noise } from '../noise.ts';
import { CLEAR, SHADOW } from '../palette.ts';
import { grid, Picture } from '../picture.ts';
import { depthField, edgeNoise, terrainRow } from './corners.ts';
import { TILE, type Block, type TerrainSet } from './tile.ts';

export const GROUND: TerrainSet = {
  name: 'Ground',
  colours: [
    ['Grass', 'h'],
    ['Long grass', 'G'],
    ['Water', 'B'],
  ],
};
const PATH: TerrainSet = { name: 'Path', colours: [['Dirt', 'P']] };
const PAVING: TerrainSet = { name: 'Paving', colours: [['Stone', '5']] };

const BLADES = [
  grid('G.G .G.'),
  grid('..G.. G.G.G .G.G.'),
  grid('G. .G'),
  grid('.H. GHG'),
  grid('H.H G.G'),
  grid('.G G. G.'),
];
const GRIT = [grid('pp'), grid('p'), grid('ss. ppp'), grid('.pp p..'), grid('p.p'), grid('s')];

/**
 * Fills a tile with `ink` and scatters details on it. Each detail stays in its own quarter of the tile, so
 * that none overlaps another or is cut by an edge.
 */
function drawSpeckledTile(ink: string, details: readonly Picture[], density: number, seed: number): Picture {
  const tile = new Picture(TILE, TILE, () => ink);
  for (let quarter = 0; quarter < 4; quarter++) {
    const detail = details[Math.floor(noise(quarter, 0, seed) * details.length)];
    if (!detail || noise(quarter, 1, seed) > density) continue;
    const x = (quarter & 1) * 8 + Math.floor(noise(quarter, 2, seed) * (8 - detail.width));
    const y = (quarter >> 1) * 8 + Math.floor(noise(quarter, 3, seed) * (8 - detail.height));
    tile.stamp(detail, x, y);
  }
  return tile;
}

export function drawTurf(seed: number): Picture {
  return drawSpeckledTile('h', BLADES, seed === 0 ? 0 : 0.55, seed);
}

export function grassBlock(): Block {
  const terrain = { set: GROUND, corners: [1, 1, 1, 1] };
  return [
    Array.from({ length: 16 }, (_, seed) => ({
      frames: [drawTurf(seed)],
      terrain,
      probability: seed === 0 ? 4 : 1,
    })),
  ];
}

function terrainBlock(
  set: TerrainSet,
  colours: readonly [number, number],
  draw: (mask: number, variant: number) => Picture,
): Block {
  return [0, 1, 2].map((row) =>
    terrainRow(set, colours, row, (mask, variant) => ({ frames: [draw(mask, variant)] })),
  );
}

export function longGrassBlock(): Block {
  return terrainBlock(GROUND, [1, 2], (mask, variant) => {
    const depth = depthField(mask, variant);
    const long = drawSpeckledTile('h', BLADES, 0.7, mask * 7 + variant).recoloured('hGH', 'Ggh');
    // Whole columns shift up or down, which leaves upright blades along the edge.
    const blade = (x: number): number => [0, 2, 0, -1, 1, -2, 0, 1][x & 7] ?? 0;
    return drawTurf(mask + variant).mapped((ink, x, y) =>
      depth(x, y + blade(x)) + edgeNoise(x, y) > 0 ? long.at(x, y) : ink,
    );
  });
}

export function pathBlock(): Block {
  return terrainBlock(PATH, [0, 1], (mask, variant) => {
    const depth = depthField(mask, variant);
    const inside = (x: number, y: number): boolean => depth(x, y) + edgeNoise(x, y) * 0.9 > -0.5;
    return drawSpeckledTile('P', GRIT, 0.6, mask * 5 + variant).mapped((ink, x, y) => {
      if (!inside(x, y))
        return inside(x, y + 1)
          ? 'g'
          : inside(x + 1, y) || inside(x - 1, y) || inside(x, y - 1)
            ? 'G'
            : CLEAR;
      return inside(x, y - 2) && inside(x - 1, y) && inside(x + 1, y) && inside(x, y + 1) ? ink : 'p';
    });
  });
}

/** Three layouts of flagstones for a tile. Each stone is an x, a y, a width and a height. */
const FLAGSTONES = [
  [
    [0, 0, 10, 8],
    [10, 0, 6, 8],
    [0, 8, 6, 8],
    [6, 8, 10, 8],
  ],
  [
    [0, 0, 8, 10],
    [8, 0, 8, 6],
    [0, 10, 8, 6],
    [8, 6, 8, 10],
  ],
  [
    [0, 0, 6, 6],
    [6, 0, 10, 6],
    [0, 6, 11, 10],
    [11, 6, 5, 10],
  ],
] as const;

export function pavingBlock(): Block {
  return terrainBlock(PAVING, [0, 1], (mask, variant) => {
    const depth = depthField(mask, 0);
    const tile = new Picture(TILE, TILE);
    for (const [left, top, width, height] of FLAGSTONES[variant % 3] ?? []) {
      const random = noise(left, top, mask * 6 + variant);
      const inset = depth(left + width / 2, top + height / 2) + random * 4 - 1;
      if (inset < -2) continue;
      // Stones at the rim shrink, so that the paving crumbles into the ground.
      const worn = inset < 1 ? 1 : 0;
      const [w, h] = [width - worn * 2, height - worn * 2];
      const stone = new Picture(w, h, (x, y) => {
        const corner = (x === 0 || x === w - 2) && (y === 0 || y === h - 2);
        if (x === w - 1 || y === h - 1 || corner) {
          if (inset > 5) return '3';
          return x === w - 1 && y === h - 1 ? CLEAR : SHADOW;
        }
        return (y === 0 && x < w * random) || (x === 0 && y < 3) ? '4' : '5';
      });
      if (random > 0.88 && w > 6) stone.stamp(grid('3.. .33'), 2, 2);
      tile.stamp(stone, left + worn, top + worn);
    }
    return tile;
  });
}
