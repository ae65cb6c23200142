// Draws the tileset for the insides of houses: floors, walls, the doorway, counter, rugs and hearth.

import { noise } from '../../noise.ts';
import { CLEAR, rampInk, SHADOW } from '../../palette.ts';
import { grid, Picture } from '../../picture.ts';
import { packAtlas, type Atlas } from '../../tiles/atlas.ts';
import { FLAMES } from '../../tiles/clutter.ts';
import { block, TILE, type Block } from '../../tiles/tile.ts';
import { PHASES } from '../../tiles/water.ts';
import { arched, archway, beam, boards, plaster, rubble } from './materials.ts';
import { lighter, row, shadeTop } from './shading.ts';
import { BRASS_LAMP, CANDLE, CHEESE, jar, OPEN_BOOK, TEAPOT } from './wares.ts';

function plankFloor(variant: number): Picture {
  return new Picture(TILE, TILE, (x, y) => {
    const [board, down] = [y >> 3, y % 8];
    const joint =
      [
        [-9, -9],
        [4, -9],
        [-9, 11],
        [-9, -9],
      ][variant]?.[board] ?? -9;
    if (down === 7 || x === joint) return 'n';
    if (x === joint + 2 && (down === 1 || down === 5)) return 'n';
    if (down === 0 && noise(x >> 2, board, variant) > 0.55) return 'p';
    return down === 3 + board && noise(x >> 2, board, variant + 4) > 0.8 && x % 4 < 3 ? 'n' : 'o';
  });
}

/** The flagstones of each variant. Each stone is an x, a y, a width and a height. */
const FLAGSTONES = [
  [[0, 0, 16, 16]],
  [
    [0, 0, 16, 8],
    [0, 8, 9, 8],
    [9, 8, 7, 8],
  ],
  [
    [0, 0, 7, 16],
    [7, 0, 9, 9],
    [7, 9, 9, 7],
  ],
  [
    [0, 0, 10, 10],
    [10, 0, 6, 10],
    [0, 10, 16, 6],
  ],
] as const;

function flagstoneFloor(variant: number): Picture {
  const floor = new Picture(TILE, TILE, () => '1');
  for (const [left, top, width, height] of FLAGSTONES[variant] ?? []) {
    const stone = new Picture(width - 1, height - 1, (x, y) => {
      if (Math.min(x, width - 2 - x) + Math.min(y, height - 2 - y) === 0) return CLEAR;
      return (y === 0 && x < width / 2) || (x === 0 && y < 3) || noise(x >> 1, y, variant + left) > 0.985
        ? '3'
        : '2';
    });
    floor.stamp(stone, left, top);
  }
  return floor;
}

/** Draws the patch of light that a window's four panes cast on a floor. */
function sunlitBlock(floor: (variant: number) => Picture): Block {
  const patch = new Picture(32, 32)
    .stamp(row(0, floor(0), floor(1)))
    .stamp(row(0, floor(2), floor(3)), 0, TILE);
  return block(
    '.. ..',
    patch.mapped((ink, x, y) => {
      const across = x - 5 - Math.floor(y / 4);
      const lit =
        y > 4 &&
        y < 27 &&
        y !== 14 &&
        y !== 15 &&
        across >= 0 &&
        across < 20 &&
        across !== 9 &&
        across !== 10;
      return lit && (y < 24 || (x + y) % 2 === 0) ? lighter(ink) : ink;
    }),
  );
}

function drawWindow(cloth: string): Picture {
  const view = new Picture(18, 15, (x, y) =>
    y > 11 + Math.sin(x / 2.5) * 1.5 ? 'H' : (x + y) % 13 < 3 || y > 9 ? 'w' : 'c',
  );
  const curtain = grid('CBBBA CBCBA CBCBA CBBA. CBBA. CBA.. CBA.. yyp.. CBA.. CBA.. CBBA. BABA.').recoloured(
    'ABC',
    cloth,
  );
  return new Picture(26, 21)
    .stamp(beam(22, 19, 'mnn'), 2, 0)
    .stamp(view, 4, 2)
    .box(12, 2, 2, 15, 'n')
    .box(4, 8, 18, 1, 'n')
    .stamp(curtain, 0, 1)
    .stamp(curtain.mirrored(), 21, 1)
    .box(0, 0, 26, 1, 'o')
    .stamp(beam(26, 3, 'opP'), 0, 17)
    .outlined('m');
}

/** A west end, a plain section, a section with a post, an east end, and a window that is two tiles wide. */
function plasterFace(): Block {
  const face = plaster(96, 32)
    .stamp(boards(96, 9, 'mmnn'), 0, 22)
    .box(0, 21, 96, 1, 'p')
    .box(0, 22, 96, 1, 'o')
    .box(0, 31, 96, 1, 'm');
  for (const [from, to] of [
    [3, 11],
    [38, 31],
    [41, 46],
    [59, 51],
  ] as const)
    face.line([from, 10], [to, 2], 'n', 2);
  for (const x of [0, 38, 60]) face.stamp(beam(4, 32, 'mno'), x, 0);
  return block('###### ######', shadeTop(face.box(0, 0, 96, 2, 'n'), 5).stamp(drawWindow('qrR'), 66, 3));
}

function stoneFace(): Block {
  const face = rubble(96, 32, '1223').box(0, 28, 96, 1, 'o').box(0, 29, 96, 2, 'n').box(0, 31, 96, 1, 'm');
  for (const x of [0, 38, 60]) face.stamp(beam(4, 32, 'mno'), x, 0);
  return block('###### ######', shadeTop(face.box(0, 0, 96, 2, 'n'), 6).stamp(drawWindow('abB'), 66, 3));
}

/** Draws the top of a wall, which fades to black. `depthAt` returns a pixel's distance from the room. */
function wallTop(size: number, ramp: string, depthAt: (x: number, y: number) => number): Picture {
  return new Picture(size, size, (x, y) => {
    const depth = depthAt(x, y);
    if (depth < 0) return 'k';
    return depth > 1 && depth < 5 && (x % TILE === 8 || y % TILE === 8)
      ? rampInk(ramp, 5)
      : rampInk(ramp, depth);
  });
}

/** The 3×3 ring of wall tops round a room. The middle tile is plain black. */
function ringBlock(ramp: string): Block {
  return block(
    '### ### ###',
    wallTop(48, ramp, (x, y) => Math.max(15 - x, x - 32, 15 - y, y - 32)),
  );
}

/** The four corners that jut into a room. */
function cornerBlock(ramp: string): Block {
  return block(
    '## ##',
    wallTop(32, ramp, (x, y) => Math.min(x, 31 - x, y, 31 - y)),
  );
}

/** The mat goes on the floor's last row, and the sunlit step goes in the gap in the wall. */
function doorwayBlock(): Block {
  const mat = new Picture(26, 11, (x, y) =>
    Math.min(x, 25 - x, y, 10 - y) === 1 ? 'r' : (x + y * 2) % 4 < 2 ? 'P' : 'p',
  ).outlined('n');
  const step = new Picture(32, 16, (_, y) => rampInk('nw4444253331222K', y));
  return block('.. ..', new Picture(32, 32).stamp(mat, 2, 2).stamp(step, 0, TILE));
}

/** The counter's top overlaps the tile behind it, and hides the shopkeeper's feet. */
function counterBlock(): Block {
  const front = shadeTop(boards(94, 9, 'mnno', 8), 2).box(0, 8, 94, 1, 'm');
  const counter = new Picture(94, 20)
    .stamp(beam(94, 11, 'pPs'))
    .box(0, 11, 94, 1, 'o')
    .stamp(front.cropped(0, 1, 94, 8), 0, 12)
    .outlined();
  const scales = grid(
    '.....y..... yyyyyyppppo .o...p...o. o.o..p..o.o yyp..p..ypo .....p..... ...yypoo...',
  ).outlined('m');
  const picture = new Picture(96, 32)
    .stamp(counter, 0, 10)
    .box(36, 11, 24, 14, 'r')
    .box(37, 11, 1, 14, 'y')
    .box(58, 11, 1, 14, 'y')
    .box(36, 22, 24, 3, 'q')
    .stand(scales, 24, 19)
    .stand(OPEN_BOOK, 72, 20)
    .stand(jar('qrR'), 88, 18)
    .stand(CHEESE, 9, 19);
  return block('^^^^^^ ######', picture).map((tiles, y) =>
    tiles.map((tile) => ({ ...tile, counter: y === 1 })),
  );
}

/** The rug is 3×3 tiles. Repeat the middle row and column for a larger one. */
function rugBlock([shade, cloth, thread]: readonly [string, string, string]): Block {
  return block(
    '... ... ...',
    new Picture(48, 48, (x, y) => {
      const [side, end] = [Math.min(x, 47 - x) - 3, Math.min(y, 47 - y) - 3];
      const depth = Math.min(side, end);
      if (depth < 0) return end >= 0 && side > -3 && y % 2 ? 's' : CLEAR;
      if (depth < 8)
        return depth === 1 || depth === 7 || (depth > 2 && depth < 6 && (x + y) % 4 === 0) ? thread : shade;
      const diamond = Math.abs((x % TILE) - 7.5) + Math.abs((y % TILE) - 7.5);
      return diamond === 1 && depth > 9 ? thread : diamond === 5 || diamond > 13 ? shade : cloth;
    }),
  );
}

function braidedRugBlock(): Block {
  return block(
    '.... .... ....',
    new Picture(64, 48, (x, y) => {
      const ring = Math.hypot(Math.max(0, Math.abs(x - 31.5) - 8), (y - 23.5) * 1.1);
      if (ring > 22.5) return CLEAR;
      const [dark, light] = ['op', 'fg', 'fg', 'pP', 'no', 'fg', 'pP', 'ef'][Math.floor(ring / 2.9)] ?? 'ef';
      return ((x + y) % 3 === 0 ? dark : light) ?? CLEAR;
    }),
  );
}

function hearthBlock(): Block {
  const opening = archway(22, 17, 7).stamp(
    arched(new Picture(20, 12, (x, y) => (y % 4 === 3 || (x + (y >> 2) * 3) % 6 === 0 ? 'm' : 'q'))),
    6,
    10,
  );
  const fireplace = new Picture(48, 48)
    .stamp(shadeTop(rubble(36, 20), 4).outlined(), 5, -1)
    .stamp(shadeTop(rubble(42, 25), 4).outlined(), 2, 15)
    .stand(beam(44, 6, '234').outlined(), 24, 48)
    .stand(opening, 24, 41)
    .box(14, 41, 20, 2, 'P')
    .box(17, 43, 14, 1, 'P')
    .stand(beam(46, 4, 'nop').outlined(), 24, 19)
    .stand(row(3, CANDLE, TEAPOT, BRASS_LAMP), 24, 14);
  const frames = PHASES.map((phase) => {
    const frame = new Picture(48, 48).stamp(fireplace);
    for (const [lag, x, y] of [
      [2, 24, 35],
      [1, 19, 39],
      [3, 29, 39],
      [0, 24, 39],
    ] as const)
      frame.stand(FLAMES[(phase + lag) % 4] ?? grid('.'), x, y);
    return frame.stand(grid('.Poonnm.Rr.monnoP. Ppnnmmonnnnommmnpo'), 24, 41);
  });
  return block('### ### ###', ...frames);
}

export function indoorsAtlas(): Atlas {
  const variants = [0, 1, 2, 3];
  const shadows = new Picture(48, 16)
    .box(0, 0, 16, 4, SHADOW)
    .box(16, 0, 4, 16, SHADOW)
    .box(32, 0, 16, 4, SHADOW)
    .box(32, 0, 4, 16, SHADOW);
  const [timber, stone] = ['kponnmkKKk', 'k43221kKKk'];
  return packAtlas(16, 12, [
    [0, 0, block('........', row(0, ...variants.map(plankFloor), ...variants.map(flagstoneFloor)))],
    [8, 0, block('...', shadows)],
    [0, 1, plasterFace()],
    [6, 1, stoneFace()],
    [0, 3, ringBlock(timber)],
    [3, 3, cornerBlock(timber)],
    [5, 3, ringBlock(stone)],
    [8, 3, cornerBlock(stone)],
    [0, 6, sunlitBlock(plankFloor)],
    [2, 6, sunlitBlock(flagstoneFloor)],
    [4, 6, doorwayBlock()],
    [6, 6, counterBlock()],
    [0, 8, rugBlock(['m', 'q', 'p'])],
    [3, 8, rugBlock(['K', 'a', 'p'])],
    [6, 8, braidedRugBlock()],
    [13, 0, hearthBlock()],
  ]);
}
