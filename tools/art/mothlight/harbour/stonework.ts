// Lays out the quayside tileset, and draws what is built on the shore: cobbles, sea walls, steps and piers.

import { noise } from '../../noise.ts';
import { CLEAR, SHADOW } from '../../palette.ts';
import { grid, Picture } from '../../picture.ts';
import { packAtlas, type Atlas } from '../../tiles/atlas.ts';
import { depthField, terrainRow } from '../../tiles/corners.ts';
import { block, TILE, type Block, type TerrainSet } from '../../tiles/tile.ts';
import { PHASES } from '../../tiles/water.ts';
import { beam, rubble } from '../town/materials.ts';
import { darker, shadeTop } from '../town/shading.ts';
import { deepBlock, sandBlock, surfBlock } from './sea.ts';

const COBBLES: TerrainSet = { name: 'Cobbles', colours: [['Cobbles', '3']] };
const MOORING_RING = grid('..k.. .kok. kp.nk ko.nk .knk.');
const PILE = grid('.PPp. PsPPo pPPon onnnm ponnm PPPpo ponnm').outlined();

function drawCobbles(mask: number, variant: number): Picture {
  const depth = depthField(mask, 0);
  return new Picture(TILE, TILE, (x, y) => {
    const along = (x + ((y >> 2) % 2) * 4) % TILE;
    const [u, v] = [along % 8, y % 4];
    const random = noise(along >> 3, y >> 2, variant);
    if (depth(x - u + 4, y - v + 2) + random * 5 < 2) return CLEAR;
    if (v === 3 || u === 7) return random > 0.35 && (v === 3 ? u > 1 : v > 0) && random < 0.8 ? '2' : '3';
    return (v === 0 && u > 0 && u < 5) || random > 0.9 ? '5' : '3';
  });
}

/** Draws a row of dressed stones, for the top of a wall. */
function coping(length: number): Picture {
  return new Picture(length, 8, (x, y) => (x % TILE === 15 ? '23333321' : '3w444452').charAt(y));
}

function drawSeaWall(phase: number): Picture {
  const face = shadeTop(rubble(64, 18, 'K122'), 2).mapped((ink, x, y) => {
    const weed = 10 + noise(x % TILE, 0, 4) * 4;
    return y < weed ? ink : ink === 'K' || y > 15 ? 'e' : y < weed + 1 ? 'g' : 'f';
  });
  const foam = new Picture(64, 6, (x, y) => {
    const lap = 1.4 + Math.sin(((x + phase * 4) * Math.PI) / 8);
    return y < lap - 1 ? CLEAR : y < lap ? 'c' : SHADOW;
  });
  return new Picture(64, 32)
    .stamp(face, 0, 11)
    .stamp(coping(64), 0, 3)
    .stamp(foam, 0, 26)
    .stamp(MOORING_RING, 37, 14)
    .stamp(coping(9).turned(3))
    .stamp(coping(9).turned(1), 56, 0)
    .box(0, 0, 1, 28, 'K')
    .box(63, 0, 1, 28, 'K');
}

/** Draws the west and the east edge of a mole. */
function drawMoleSides(): Picture {
  const side = coping(TILE).turned(3).mirrored().box(0, 0, 1, TILE, 'K').box(1, 0, 1, TILE, '4');
  return new Picture(32, TILE).stamp(side).stamp(side.mirrored(), 24, 0);
}

function drawTerraceWall(): Picture {
  const drain = grid('.44443. 4kkkkk2 4k1k1k2 3k1k1k2 .2fgf2. ..fg... ...f...');
  return new Picture(64, 48)
    .stamp(shadeTop(rubble(64, 24, '1233'), 3), 0, 8)
    .stamp(coping(64))
    .box(0, 31, 64, 1, 'K')
    .box(0, 32, 64, 4, SHADOW)
    .stamp(drain, 36, 21)
    .stamp(grid('.G..g. gGgGf. .fgf.g ..f...'), 52, 10);
}

function drawSteps(): Picture {
  const flight = new Picture(64, 32, (x, y) => {
    const ink = (noise(x >> 2, y >> 3) > 0.8 ? '44555321' : 'w4445321').charAt(y % 8);
    return x < 11 ? darker(ink) : ink;
  });
  const cheek = beam(6, 30, '254')
    .stamp(beam(6, 8, '123'), 0, 22)
    .outlined('K');
  return flight.stamp(cheek).stamp(cheek, 56, 0);
}

/** The rows are deck, deck with piles, and the pier's end, which is painted over the water. */
function drawPier(): Picture {
  const deck = new Picture(48, 32, (x, y) => {
    const [along, board] = [(x + (y >> 3) * 9) % TILE, (y >> 3) % 2];
    if (y % 8 === 7) return 'n';
    if (along === 3 && board === 0 && y % 4 === 1) return 'n';
    return y % 8 === 0 || (y % 8 === 3 + board && along > 8) ? 'p' : 'o';
  });
  const pier = new Picture(48, 48).box(0, 32, 48, 11, SHADOW).stamp(deck);
  pier.box(0, 0, 1, 32, 'm').box(1, 0, 1, 32, 'p').box(46, 0, 2, 32, 'm');
  for (const x of [1, 21, 42]) pier.stamp(grid('onnmk onnmk onnmk gffek ffeek cwccB'), x, 37);
  return pier
    .stamp(beam(48, 5, 'kmn'), 0, 32)
    .stamp(PILE, 0, 22)
    .stamp(PILE, 41, 22);
}

export function quaysideAtlas(): Atlas {
  const cobbles: Block = [0, 1].map((row) =>
    terrainRow(COBBLES, [0, 1], row, (mask, variant) => ({ frames: [drawCobbles(mask, variant)] })),
  );
  return packAtlas(24, 19, [
    [0, 0, sandBlock()],
    [0, 1, cobbles],
    [0, 3, surfBlock(0)],
    [0, 7, surfBlock(1)],
    [0, 11, deepBlock(0)],
    [0, 15, deepBlock(1)],
    [16, 0, block('uuuu ~~~~', ...PHASES.map(drawSeaWall))],
    [16, 8, block('..', drawMoleSides())],
    [16, 9, block('~~~~ ~~~~ ....', drawTerraceWall())],
    [16, 12, block('~..~ ~..~', drawSteps())],
    [20, 0, block('... ... ...', drawPier())],
  ]);
}
