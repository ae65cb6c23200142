// Draws the props in the herbalist's cottage: the cauldron, dried herbs and potted plants.

import { leafClump } from '../../foliage.ts';
import { grid, Picture } from '../../picture.ts';
import { FLAMES } from '../../tiles/clutter.ts';
import { PHASES } from '../../tiles/water.ts';
import { table } from './garrison.ts';
import { addIvy, beam, planks } from './materials.ts';
import { ball, onBoxShadow, onOvalShadow, row, scatter } from './shading.ts';
import { BLOSSOM, flask, herbs, OPEN_BOOK, phial, TOADSTOOL } from './wares.ts';

const FLOWERPOT = grid('sSSSSSSoon .nnnnnnnm. .SsSSSoon. .SSSSooon. ..SSooon.. ..ooonnn..');

export function drawCauldron(): Picture[] {
  const pot = new Picture(28, 24)
    .stamp(ball(28, 22, 'kKK112'), 0, 2)
    .oval(14, 6, 13, 6, '2')
    .oval(14, 5.5, 12, 5, '3')
    .oval(14, 6, 11, 4.4, 'f')
    .oval(14, 7, 10, 3.4, 'G')
    .oval(13, 7, 6, 2, 'H');
  const stone = ball(7, 5, '1234').outlined();
  const bubbles = [grid('L'), grid('.L. LwH'), grid('.LL. Lw.H L..H .HH.'), grid('L...L ..... ..L..')];
  return PHASES.map((phase) => {
    const frame = onOvalShadow(new Picture(28, 28).stamp(pot), 32, 40).line([21, 15], [27, 4], 'p', 2);
    [9, 16, 13].forEach((x, index) => {
      const age = (phase + index) % 4;
      frame.centre(bubbles[age] ?? stone, x, 18 - age * (1 + index * 2));
    });
    for (const [lag, x] of [
      [0, 10],
      [2, 22],
      [1, 16],
    ] as const)
      frame.stand(FLAMES[(phase + lag) % 4] ?? stone, x, 37);
    return scatter(frame, stone, [4, 34, 27, 34, 11, 37, 20, 37]);
  });
}

export function drawHangingHerbs(): Picture {
  const rail = new Picture(32, 24).stamp(beam(30, 2).outlined('m'), 0, 1);
  ['uvV', 'fgH', 'oRy', '34w'].forEach((ramp, index) =>
    rail
      .box(4 + index * 8 - (index >> 1), 4, 1, 6, 'm')
      .stand(herbs(ramp), 4 + index * 8 - (index >> 1), 15 + (index % 2) * 4),
  );
  return rail;
}

export function drawHerbTable(): Picture {
  const mortar = grid('.......P .44444P. 4gHgGp43 .444433. .54332.. ..332...').outlined();
  return onBoxShadow(
    table(46, 13, 8)
      .stand(row(0, flask('uvV'), phial('fgH'), mortar, OPEN_BOOK), 22, 15)
      .stamp(herbs('fgH').turned(1), 29, 14),
    48,
    32,
  );
}

export function drawFern(): Picture {
  const fronds = grid(`
    ......L.......
    ..L...HL...H..
    ..HL.LHG..HG..
    ...HL.HG.HGg..
    LH.GHLHGHGg...
    .HLHGHHgGg.GG.
    ..GHHGHgGgGGgg
    ...gGHgGfGgf.g
    .HHHgGgfgffg..
    HGg.gfgffe.gg.
    G....fee....g.`);
  return onOvalShadow(new Picture(14, 17).stand(FLOWERPOT, 7, 17).stamp(fronds), 16, 24, 7);
}

export function drawBayTree(): Picture {
  const tree = new Picture(14, 34)
    .stamp(beam(2, 14, 'nnn'), 6, 15)
    .stand(FLOWERPOT.recoloured('sSonm', 'cBbaa'), 7, 34)
    .stand(leafClump('efgGH', 0), 7, 23)
    .stand(leafClump('efgGH', 1), 7, 14);
  return onOvalShadow(scatter(tree, grid('wy yR'), [4, 8, 10, 12, 5, 18]), 16, 40, 7);
}

export function drawPlanter(): Picture {
  const box = new Picture(46, 21).stamp(beam(46, 8), 0, 7).box(2, 9, 42, 5, 'm');
  scatter(
    box,
    grid('.H...H. HLG.HGg .GgHgg. H.gGf.G HGfgfGg .gfgff.').outlined('e'),
    [6, 10, 14, 9, 23, 10, 32, 9, 40, 10],
  );
  scatter(box, BLOSSOM.recoloured('wy', 'Vw').outlined('u'), [6, 5, 32, 3]);
  scatter(box, BLOSSOM.outlined('f'), [14, 3, 40, 5]).centre(
    BLOSSOM.recoloured('w', 'r').outlined('m'),
    23,
    5,
  );
  return onBoxShadow(box.stamp(planks(46, 7, 'nopP'), 0, 14), 48, 24);
}

export function drawToadstoolTub(): Picture {
  const cap = grid(
    '...ccBB... .cwcBBwBb. ccBBBBBbba BwBbbwbbaa .aaaaaaaa. ....w4.... ....w4.... ....w4.... ...ww43...',
  ).outlined();
  const tub = new Picture(22, 21)
    .oval(11, 13, 11, 4, 'p')
    .oval(11, 13, 9, 3, 'm')
    .stand(cap, 8, 13)
    .stand(cap.cropped(0, 0, 12, 9).recoloured('cBba', 'Vvvu'), 16, 15)
    .stand(TOADSTOOL, 5, 17);
  return onBoxShadow(tub.stamp(planks(20, 6, 'mnop', 3), 1, 15), 24, 24);
}

export function drawVine(): Picture {
  return addIvy(new Picture(16, 32), [8, 3, 6, 9, 9, 15, 8, 22]);
}
