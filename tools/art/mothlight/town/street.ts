// Draws the village's street props: the stall, lamps, bench, washing line, cart, arch and the great lamp.

import { leafClump } from '../../foliage.ts';
import { SHADOW } from '../../palette.ts';
import { grid, Picture } from '../../picture.ts';
import { PHASES } from '../../tiles/water.ts';
import { addIvy, awning, beam, boards, planks, rubble, slates, wheel } from './materials.ts';
import { onBoxShadow, onOvalShadow, row, scatter, shadeAsCylinder } from './shading.ts';
import { APPLE, BLOSSOM, CHEESE, LANTERN, LOAF, sack } from './wares.ts';

export function drawStall(): Picture {
  const stall = new Picture(46, 45)
    .box(3, 14, 40, 14, SHADOW)
    .stamp(beam(3, 34), 1, 11)
    .stamp(beam(3, 34), 42, 11);
  stall.stamp(planks(44, 8, 'oopP'), 1, 28).stamp(boards(42, 9, 'mmno'), 2, 36);
  scatter(stall, APPLE, [9, 28, 13, 28, 7, 31, 11, 31, 15, 31]);
  scatter(stall, LOAF, [24, 28, 25, 32]).centre(CHEESE, 36, 30);
  return onBoxShadow(stall.stamp(grid('4www4 w3w3w 4www4'), 20, 38), 48, 56).stamp(
    awning(45, 18, 'abB'),
    0,
    7,
  );
}

export function drawStreetLamp(): Picture {
  const head = grid(
    '.....y.... ....32.... ...3221... .33222111. 322221111K .1cBbaaaK. .1Bbaa1aK. .1baa1aaK. ..1a1aaK.. ..1aaaaK.. ..32211K.. ....21....',
  );
  const post = new Picture(10, 36)
    .stamp(beam(2, 24, '122'), 4, 11)
    .stamp(head)
    .stamp(grid('3.21.1 .3211.'), 2, 14);
  return onOvalShadow(
    post.stand(grid('..ypo... ..321... ..321... .33211.. 332211K.').cropped(-1, 0, 8, 5), 5, 36),
    16,
    40,
    6,
  );
}

export function drawBench(): Picture {
  const bench = new Picture(30, 18);
  for (const x of [2, 25]) bench.stamp(beam(3, 18, 'mno'), x, 0);
  return onBoxShadow(
    bench
      .stamp(beam(30, 3, 'opP'), 0, 1)
      .stamp(beam(30, 3, 'opP'), 0, 5)
      .stamp(planks(30, 5, 'oopP', 3), 0, 9)
      .box(0, 14, 30, 1, 'n'),
    32,
    24,
  );
}

export function drawWashing(): Picture[] {
  const shirt = grid(
    'BBBB..BBbb cBBBBBBBbb cBBBBBBbbb cB.BBBb.bb ...BBBb... ..cBBBbb.. ..cBBBbb.. ..BBbbbb..',
  );
  const linen = new Picture(16, 17, (x, y) =>
    y === 13 || y === 15 ? 'r' : x % 6 === 4 && y > 2 ? '4' : 'w',
  );
  const socks = grid('.ww..ww .rr..rr .yy..yy .rr..rr rrq.rrq rq..rq.');
  return PHASES.map((phase) => {
    const line = new Picture(64, 40).oval(33, 37, 26, 2, SHADOW);
    for (let x = 4; x < 60; x++) line.dot(x, 10 + Math.round(3 * Math.sin(((x - 4) * Math.PI) / 56)), 'm');
    for (const [cloth, left] of [
      [shirt, 8],
      [linen, 22],
      [socks, 43],
    ] as const) {
      const wide = cloth.cropped(-1, 0, cloth.width + 4, cloth.height);
      const blown = wide.mapped((_, x, y) =>
        wide.at(x - Math.round((y / 10) * (0.6 + Math.sin((phase * Math.PI) / 2 + left - y / 5))), y),
      );
      line
        .stamp(blown.outlined('K'), left, 12)
        .box(left + 3, 11, 1, 3, 'P')
        .box(left + cloth.width, 11, 1, 3, 'P');
    }
    return scatter(line, beam(3, 30).outlined(), [4, 23, 60, 23]);
  });
}

export function drawFlowerTub(): Picture {
  const tub = new Picture(14, 19)
    .stand(shadeAsCylinder(boards(12, 9).box(0, 2, 12, 1, '2').box(0, 6, 12, 1, '2')), 7, 19)
    .stand(leafClump('efgGH', 1), 7, 13);
  scatter(tub, BLOSSOM.recoloured('w', 'r'), [3, 5, 11, 7, 8, 2]);
  return onOvalShadow(scatter(tub, BLOSSOM, [6, 8]), 16, 24);
}

export function drawHandCart(): Picture {
  const cart = new Picture(38, 24)
    .line([26, 13], [36, 9], 'p', 2)
    .stamp(beam(2, 8), 25, 16)
    .stamp(planks(28, 7, 'mmno'), 0, 5);
  cart.stamp(row(-4, sack('pPs'), sack('qrR')), 1, -1).stamp(planks(28, 8, 'nopP'), 0, 11);
  return onOvalShadow(cart, 40, 32, 18).stand(wheel(13), 13, 32);
}

/** The opening is two tiles wide, between posts that are one tile wide. */
export function drawVillageArch(): Picture {
  const frame = new Picture(62, 50)
    .stamp(beam(58, 4), 2, 10)
    .line([9, 23], [18, 13], 'n', 2)
    .line([51, 23], [42, 13], 'n', 2);
  for (const x of [4, 52])
    frame
      .stamp(beam(6, 44), x, 2)
      .stamp(rubble(12, 9), x - 3, 41)
      .stamp(beam(12, 3, '34w'), x - 3, 39);
  const arch = new Picture(64, 64)
    .box(4, 58, 58, 6, SHADOW)
    .stand(frame.outlined(), 32, 64)
    .stand(slates(62, 16, 5, 'abBc').outlined(), 32, 21)
    .stand(LANTERN, 32, 35);
  addIvy(arch, [6, 23, 9, 30, 6, 37, 8, 45, 14, 21, 57, 39, 55, 46]);
  return scatter(arch, grid('Rr rq').outlined('m'), [6, 43, 10, 34, 5, 26, 14, 21, 57, 43]);
}

const GREAT_FLAMES = [
  '.....R...... ....RR...... ....RyR..R.. ...RyyR..... ..RyyyyR.R.. ..RyywyyRR.. .RyywwwyyR.. .RywwwwwyyR. RyywwwwwwyR. RywwwwwwwyyR RywwwwwwwwyR .RywwwwwwyR. ..RyywwyyR..',
  '..R......... ......R..... ......RR.... .....RyR.... ..R.RyyyR... ..RRyywyR... .RyyywwyyR.. .RyywwwwyyR. .RywwwwwwyyR RyywwwwwwwyR RywwwwwwwwyR .RywwwwwwyR. ..RyywwyyR..',
].map(grid);

/** Without a `flame` the glass is dark, and `ember` says whether an ember still glows behind it. */
function drawGreatLamp(phase: number, flame?: Picture, ember = true): Picture {
  const glass = new Picture(22, 21, (x, y) => {
    if (Math.min(x, 21 - x) < y / 7 - 0.5) return '.';
    if (flame) return Math.hypot(x - 10.5, y - 13) < 11 + (phase % 2) ? 'y' : 'R';
    return (x + y) % 19 === 9 || (x + y) % 19 === 11 ? '1' : y < 4 ? 'k' : 'K';
  });
  if (flame) glass.stand(flame.recoloured('Ry', 'yw').outlined('R'), 11, 20);
  else if (ember)
    glass.stand(
      grid(phase % 2 ? '...R.... ..qyR... .qRwyRq. mqRyyRqm' : '........ ...Ry... .qRywRq. mqRyyRqm'),
      11,
      19,
    );
  glass
    .line([0, 0], [3, 20], 'p')
    .line([21, 0], [18, 20], 'n')
    .line([4, 0], [6, 20], 'o')
    .line([17, 0], [15, 20], 'n')
    .stand(grid('yypppoon ..poon..'), 11, 21);
  const cap = grid(
    '............yp............ ...........y..o........... ............po............ ...........cBba........... .........ccBBbbaa......... ......cccBBBBbbbbaaa...... y..cccBBBBBBbbbbbbbaaaa..o yyywyyyyyppppppppppooooonn .oooooooonnnnnnnnnnnnnnmm.',
  );
  const stem = grid(
    'yywyyyppppppooonnn .oppppoooooonnnnm. ..y..ypppoon...o.. ..py..ypoon...on.. ...ppy.yon.oonn... ......yppon....... .......pon........',
  );
  const lamp = new Picture(30, 61)
    .stamp(beam(30, 8, '354'), 0, 47)
    .stamp(rubble(30, 6, '1223'), 0, 55)
    .stamp(beam(20, 6, '34w'), 5, 44)
    .stamp(beam(20, 3, '233'), 5, 50)
    .stamp(shadeAsCylinder(rubble(10, 11, '3355')), 10, 36)
    .stamp(glass, 4, 9)
    .stamp(cap, 2, 0)
    .stamp(stem, 6, 30)
    .stamp(beam(12, 2, 'opy'), 9, 45);
  const frame = onBoxShadow(lamp, 32, 64);
  return flame
    ? scatter(
        frame,
        grid('.y. ywy .y.').cropped(phase % 2, phase % 2, 3 - (phase % 2) * 2, 3 - (phase % 2) * 2),
        [2, 26 - phase * 4, 29, 28 - ((phase + 2) % 4) * 4],
      )
    : frame;
}

/** Returns two frames with an ember, four with a flame, and one unlit. */
export function drawGreatLamps(): Picture {
  const flames = [...GREAT_FLAMES, ...GREAT_FLAMES.map((flame) => flame.mirrored())];
  return row(
    0,
    drawGreatLamp(0),
    drawGreatLamp(1),
    ...flames.map((flame, phase) => drawGreatLamp(phase, flame)),
    drawGreatLamp(0, undefined, false),
  );
}
