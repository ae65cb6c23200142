// Draws the cave tileset: earth, rock, pools, moss, shafts of light and gems.

import { noise } from '../../noise.ts';
import { CLEAR, SHADOW } from '../../palette.ts';
import { grid, Picture, sheet } from '../../picture.ts';
import { packAtlas, type Atlas } from '../../tiles/atlas.ts';
import { cliffBlock, cliffSlopeBlock, waterfallBlock } from '../../tiles/cliff.ts';
import { ALL_CORNERS, coveredCells, covers, depthField, edgeNoise, terrainRow } from '../../tiles/corners.ts';
import { block, TILE, type Block, type TerrainSet } from '../../tiles/tile.ts';
import { PHASES } from '../../tiles/water.ts';
import { mossBlock, patchBlock, scatterDetails } from './floors.ts';
import { centredInTile, debrisBlock, glowBlock } from './litter.ts';
import { drawShard, drawStone } from './minerals.ts';
import { drawRipples } from './pits.ts';

const ROOF: TerrainSet = { name: 'Rock', colours: [['Rock', 'm']] };
const POOL: TerrainSet = { name: 'Pool', colours: [['Pool', 'c']] };
const RIM_STONE = drawStone(10, 9, 'mmno');
const GRIT = ['oo. .mm', 'mm', 'o m', '.oo. onnm .mm.', 'm.. .mm', 'o.o'].map(grid);

function earthBlock(): Block {
  const tiles = Array.from({ length: 16 }, (_, seed) =>
    scatterDetails(new Picture(TILE, TILE, () => 'n'), GRIT, seed, () => 0.35),
  );
  return block('.'.repeat(16), sheet(TILE, [tiles]));
}

/** Recolours the overworld's cliff, with darkness instead of grass above its top edge. */
function underground(cliff: Block): Block {
  return cliff.map((row, y) =>
    row.map((tile) => ({
      ...tile,
      frames: tile.frames.map((frame) => {
        const rock = frame.recoloured('mnopPhHGge', 'kmnopkkkmk');
        return y < 2 ? rock.recoloured(CLEAR, 'k') : rock;
      }),
    })),
  );
}

/** Draws an overhang that hides the top of the waterfall, so that the water comes from under it. */
function overhangBlock(): Block {
  const overhang = new Picture(48, 32)
    .box(4, 0, 40, 9, 'k')
    .box(8, 9, 32, 11, SHADOW)
    .box(8, 9, 32, 7, SHADOW);
  const stones = [
    [15, 10, 12, 8],
    [32, 10, 13, 8],
    [23, 13, 12, 9],
    [7, 17, 11, 11],
    [41, 18, 11, 12],
  ] as const;
  for (const [x, y, width, height] of stones)
    overhang.stand(drawStone(width, height, y < 12 ? 'kmmn' : 'mnno'), x, y);
  return block('... ...', overhang);
}

/**
 * Draws solid rock, seen from above. A boulder sits wherever the rock's edge crosses a side of the tile, so
 * the neighbouring tile draws its other half.
 */
function drawRoof(mask: number, variant: number): Picture {
  if (mask === ALL_CORNERS) return new Picture(TILE, TILE, () => 'k');
  const depth = depthField(mask, variant);
  const roof = new Picture(TILE, TILE, (x, y) => {
    const inside = depth(x, y) + edgeNoise(x, y) * 0.6;
    return inside > 0 ? 'k' : inside > -5 ? SHADOW : CLEAR;
  });
  const crossed = (a: number, b: number): boolean => covers(mask, a) !== covers(mask, b);
  const count = coveredCells(mask).length;
  const offsetToward = (a: number, b: number): number =>
    count === 2 ? 0 : (covers(mask, a) + covers(mask, b) > count / 2 ? 2 : -2) * (count === 1 ? 1 : -1);
  if (crossed(0, 1)) roof.centre(RIM_STONE, 8, 0);
  if (crossed(0, 2)) roof.centre(RIM_STONE, 0, 8);
  if (crossed(1, 3)) roof.centre(RIM_STONE, 16, 8);
  const middle = drawStone(9 + ((variant * 2) % 4), 8 + ((variant * 4) % 5), variant === 1 ? 'mmno' : 'mnop');
  roof.centre(middle, 8 + offsetToward(1, 3), 8 + offsetToward(2, 3));
  return crossed(2, 3) ? roof.centre(RIM_STONE, 8, 16) : roof;
}

function roofBlock(): Block {
  return [0, 1, 2].map((row) =>
    terrainRow(ROOF, [0, 1], row, (mask, variant) => ({
      frames: [drawRoof(mask, variant)],
      shapes: coveredCells(mask),
    })),
  );
}

function drawPool(mask: number, variant: number, phase: number): Picture {
  const field = depthField(mask, variant);
  const depth = (x: number, y: number): number => field(x, y) + edgeNoise(x, y) * 0.4 + 1.5;
  const waveOffset = [0, 0.5, 1, 0.5][phase] ?? 0;
  return drawRipples(phase, mask * 6 + variant)
    .recoloured('abB', 'bBc')
    .mapped((ink, x, y) => {
      if (depth(x, y) <= 0)
        return depth(x, y) > -1.3
          ? depth(x, y - 1) > depth(x, y)
            ? '3'
            : '2'
          : depth(x, y) > -2.2
            ? 'K'
            : CLEAR;
      if (depth(x, y - 3) <= 0) return depth(x, y - 2) <= 0 ? '1' : 'a';
      const shore = Math.min(depth(x, y), depth(x, y - 3));
      if (shore < 0.7 + waveOffset * 0.5) return 'w';
      return shore < 2.4 + waveOffset ? 'c' : shore < 4.2 + ((x + y) % 2) * 1.4 ? 'B' : ink;
    });
}

function poolBlock(row: number): Block {
  return [
    terrainRow(POOL, [0, 1], row, (mask, variant) => ({
      frames: PHASES.map((phase) => drawPool(mask, variant, phase)),
      flag: 'low',
      shapes: coveredCells(mask),
    })),
  ];
}

function sheenBlock(): Block {
  return patchBlock(
    'Pool light',
    'c',
    (depth) =>
      new Picture(TILE, TILE, (x, y) => {
        const inside = depth(x, y) + ((x + y) % 2) * 2;
        return inside > 3 ? 'c' : inside > -2 ? 'B' : CLEAR;
      }),
  );
}

function gloomBlock(): Block {
  return patchBlock(
    'Gloom',
    'K',
    (depth) => new Picture(TILE, TILE, (x, y) => (depth(x, y) + ((x + y) % 2) * 2.5 > 1 ? SHADOW : CLEAR)),
  );
}

function turfBlock(): Block {
  const blades = ['H.H .g.', '.H. HgH', 'g.g .g.', '.w. wyw .g.'].map(grid);
  return patchBlock('Sunlit turf', 'G', (depth, seed) => {
    const turf = new Picture(TILE, TILE, (x, y) => {
      const inside = depth(x, y + ([0, 2, 0, -1][x % 4] ?? 0)) + edgeNoise(x, y);
      return inside > 2 ? 'G' : inside > -2 ? 'g' : CLEAR;
    });
    return scatterDetails(turf, blades, seed, (x, y) => (depth(x, y) > 1 ? 0.75 : 0));
  });
}

/**
 * Draws a shaft of sunlight, for a translucent layer over the actors. It comes from the top left, and lands
 * in the block's last two rows.
 */
function shaftBlock(): Block {
  const shaft = new Picture(96, 128, (x, y) => {
    const across = (x - 4 - y * 0.36) / (22 + y * 0.25);
    if (Math.hypot((x - 68) / 26, (y - 108) / 15) < 1 - ((x + y) % 2) * 0.14) return 'w';
    if (across < 0 || across > 1 || y > 108 || (y < 14 && (x + y) % 2 === 0)) return CLEAR;
    return 'pswwsPswsPp'.charAt(Math.floor(across * 10.99));
  });
  return block(Array.from({ length: 8 }, () => '^^^^^^').join(' '), shaft);
}

/** Draws twinkling specks of dust. */
function moteBlock(): Block {
  const twinkle = ['c', '.c. cwc .c.', '..c.. ..w.. cwwwc ..w.. ..c..', 'w'].map(grid);
  const frames = PHASES.map((phase) => {
    const strip = new Picture(64, TILE);
    for (let mote = 0; mote < 4; mote++) {
      const star = twinkle[(phase + mote) % 4];
      const [x, y] = [mote * TILE + 3 + Math.floor(noise(mote, 1) * 10), 3 + Math.floor(noise(mote, 2) * 10)];
      if (star) strip.centre(mote < 2 ? star : star.recoloured('c', 'y'), x, y);
    }
    return strip;
  });
  return block('....', ...frames);
}

const LILY = grid('....w.... ..VwwwV.. .gVwywVG. gGGVVVGGH fgGG.gGGg .ffg..ff.');

/** Gems to set in the rock, in two colours, then a lily, a stone and the north end of a rim of rock. */
function gemBlock(): Block {
  const gems = ['abBcw', 'uuvVw'].map((ramp) =>
    new Picture(TILE, TILE)
      .stand(drawShard(ramp, 4, 10, -0.25), 7, 14)
      .stand(drawShard(ramp, 3, 7, 0.4), 10, 15),
  );
  const rimEnd = new Picture(TILE, TILE).centre(drawStone(9, 8, 'kmmn'), 8, 9).centre(RIM_STONE, 8, TILE);
  return block(
    '.....',
    sheet(TILE, [[...gems, centredInTile(LILY), centredInTile(drawStone(7, 5, 'mnop')), rimEnd]]),
  );
}

export function caveAtlas(): Atlas {
  return packAtlas(32, 26, [
    [0, 0, earthBlock()],
    [0, 1, roofBlock()],
    [0, 4, mossBlock()],
    [0, 7, turfBlock()],
    [0, 10, gloomBlock()],
    [0, 13, poolBlock(0)],
    [0, 17, poolBlock(1)],
    [0, 21, moteBlock()],
    [16, 0, debrisBlock()],
    [16, 1, underground(cliffBlock())],
    [16, 13, gemBlock()],
    [20, 1, underground(cliffSlopeBlock('falls'))],
    [23, 1, underground(cliffSlopeBlock('rises'))],
    [29, 0, underground(waterfallBlock())],
    [26, 1, overhangBlock()],
    [16, 5, shaftBlock()],
    [22, 5, glowBlock(3, 3, 'bBc')],
    [25, 5, glowBlock(3, 3, 'uvV')],
    [16, 17, sheenBlock()],
  ]);
}
