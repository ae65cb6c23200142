// Draws the undercroft's wall decorations. Each has a transparent margin, and goes on a layer over the wall.

import { SHADOW } from '../../palette.ts';
import { grid, Picture } from '../../picture.ts';
import { FLAMES } from '../../tiles/clutter.ts';
import { block, TILE, type Block } from '../../tiles/tile.ts';
import { PHASES } from '../../tiles/water.ts';
import { LANTERN_BADGE, MOTH, symmetric } from './emblems.ts';
import { drawBanner } from './walls.ts';

const BRACKET = grid('wyyyPPpo .PPppon. ..pponn. ...pn... ...yo... ..yPon.. ...on...').outlined();

const URN = grid(`
  ..yPPo..
  ...pn...
  p.yPpo.o
  pywPpoon
  .yPPpon.
  .qrrqqm.
  .Pppoon.
  ..poon..
  ...on...
  ..Ppon..`);

const CRACK = grid(`
  .........k....
  ........kk3...
  .......kk3....
  ...k...k3.....
  ...3kkkk......
  ....33kkk.....
  ......kkkk3...
  .....kkKkkk3..
  ....kkKKKkk3..
  ....3kkkkk3kk.
  .....3kk33.33k
  ......k3......
  .....kk.......
  ....kk3.......
  ....k3........
  ...k3.........`);

const ROOTS = grid(`
  .mnonm..mnom.gG.
  .mnonmgGmnomgGfg
  gGmonmfgGmnom.f.
  fgmnom.f..mom...
  .f.monm...mom...
  ...mnom..mnm....
  ..mnomnm.mom....
  ..mom.mommnm....
  ..mom..mnom.....
  .Gmnm...mom.....
  gGgm....mnmgG...
  .fom.....mogfg..
  .mnm.....mom.f..
  ..mom....mnm....
  ..mnm...mom.....
  ...om...mnm.....
  ...nm...om......
  ..Gg....nm......
  ..gf.....n......
  ...n.....n......
  ...m.....m......`);

const CAPITAL = grid('w44444444332 433333333221 .yPPppppoon. .4333333221.').outlined();
const FOOTING = grid('.yPPppppoon. .4333333221. 444444443332 333333332221 22222222111K').outlined();

function drawPilaster(): Picture {
  return new Picture(TILE, 32)
    .box(12, 2, 4, 29, SHADOW)
    .stamp(new Picture(10, 24, (x) => 'k43232321k'.charAt(x)), 3, 4)
    .stand(CAPITAL, 8, 6)
    .stand(FOOTING, 8, 32);
}

function drawRecess(): Picture {
  const head = symmetric(grid('....k44 ..k4433 .k433kk .43kkkk k43kkkk'));
  const sides = new Picture(14, 12, (x, y) => (y % 5 === 4 ? 'k11kkKKKKKK11k' : 'k32kkKKKKKK32k').charAt(x));
  return new Picture(TILE, 32)
    .stamp(head, 1, 7)
    .stamp(sides, 1, 12)
    .stand(grid('44444444443332 22222222222111').outlined(), 8, 27);
}

/** A banner, a niche with an urn, a niche with a lantern, a pilaster, a crack and roots. */
export function hangingBlock(): Block {
  const pieces = [
    drawBanner(),
    drawRecess().stand(URN, 8, 23),
    drawRecess().stand(LANTERN_BADGE, 8, 23),
    drawPilaster(),
    CRACK.cropped(-1, -8, TILE, 32),
    ROOTS,
  ];
  const strip = new Picture(pieces.length * TILE, 32);
  pieces.forEach((piece, index) => strip.stamp(piece, index * TILE));
  return block('...... ......', strip);
}

export function sconceBlock(): Block {
  const frames = FLAMES.map((flame) =>
    new Picture(TILE, 32).oval(9, 22, 4, 4, SHADOW).stand(BRACKET, 8, 25).stand(flame, 8, 17),
  );
  return block('. .', ...frames);
}

const GRATE = grid(`
  ...443332...
  .443kkkk322.
  .3kok.kok12.
  43kpkkkpkk21
  3kkpkkkpkkp1
  3ooyoooyoop1
  3kkpkkkpkko1
  3kkokkkokko1
  3ffobBBbffo1
  4gG4BccB3g21`);

/** Draws water pouring from a grate. It is three tiles high, and the lowest is the puddle on the floor. */
export function grateBlock(): Block {
  const frames = PHASES.map((phase) => {
    const frame = new Picture(TILE, 48)
      .stamp(grid('fg....gf .f....f. ef....fe .e....f. .f....e. ......e.'), 4, 21)
      .box(4, 12, 8, 4, 'k')
      .stand(GRATE.outlined(), 8, 22)
      .oval(8, 35, 8, 4.5, 'K')
      .oval(8, 35, 7, 3.5, 'a')
      .oval(8, 34.5, 3 + phase, 1.5 + phase * 0.45, phase < 2 ? 'B' : 'b')
      .oval(8, 34.3, 1.5 + phase, 0.5 + phase * 0.45, 'a');
    const fall = new Picture(3, 14, (x, y) =>
      ((y + x * 3 - phase * 2 + 8) % 8 < 3 ? 'cwB' : 'BBb').charAt(x),
    );
    return frame.stamp(fall, 7, 21).dot(5 + (phase % 2) * 6, 32 - (phase >> 1), 'c');
  });
  return block('. . .', ...frames);
}

export function muralBlock(): Block {
  const mural = new Picture(48, 32)
    .box(0, 2, 48, 27, 'k')
    .box(1, 3, 46, 25, 'o')
    .box(1, 3, 45, 1, 'P')
    .box(1, 3, 1, 24, 'P')
    .box(2, 4, 44, 23, 'K')
    .oval(24, 15, 14, 11, 'a');
  for (const x of [1, 45]) for (const y of [3, 26]) mural.stamp(grid('wy yp'), x, y);
  for (const [x, y] of [
    [5, 19],
    [8, 23],
    [42, 19],
    [39, 23],
    [15, 5],
    [32, 5],
  ] as const)
    mural.dot(x, y, 'y');
  return block('... ...', mural.centre(MOTH, 24, 15));
}
