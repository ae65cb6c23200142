// Draws the props of the fields: trees, ruins, the boat and jetty, the palisade and a shrine.

import { leafClump } from '../../foliage.ts';
import { IVY } from '../../masonry.ts';
import { noise } from '../../noise.ts';
import { CLEAR, rampInk, SHADOW } from '../../palette.ts';
import { grid, Picture } from '../../picture.ts';
import { drawBroadleaf } from '../../props/trees.ts';
import { archway, beam, gabled, planks, rubble } from './materials.ts';
import { ball, onBoxShadow, onOvalShadow, scatter, shadeAsCylinder } from './shading.ts';
import { APPLE, BLOSSOM, LANTERN, ROPE, TOADSTOOL } from './wares.ts';

const MOSS = grid('..HHG.H.. .HGGgHGg. Gg.gf.gf.');

export function drawBirch(): Picture {
  const trunk = new Picture(8, 36, (x, y) => {
    const across = x - 2 + Math.round(Math.sin(y / 7) * 0.8);
    if (across < (y > 33 ? -1 : 0) || across > (y > 32 ? 4 : 3)) return CLEAR;
    return y % 5 === 2 && across < 2 === y % 10 < 5 ? 'K' : rampInk('ww43', across + (y < 18 ? 1 : 0));
  });
  const crown = new Picture(30, 42);
  scatter(crown, leafClump('fgGHL', -1), [21, 34, 23, 25, 15, 29]);
  scatter(crown, leafClump('fgGHL', 0), [7, 31, 22, 17, 15, 21]);
  scatter(crown, leafClump('fgGHL', 1), [6, 21, 19, 9, 9, 13, 14, 6]);
  return onOvalShadow(trunk, 32, 64, 12, 'K').stamp(crown.outlined('e'), 0, 2);
}

export function drawWillow(): Picture {
  const trunk = shadeAsCylinder(
    new Picture(20, 34, (x, y) => ((x + (y >> 2)) % 4 === 0 ? 'm' : 'n')),
    (y) => 5 + Math.max(0, y - 26) ** 2 / 10,
  );
  const crown = new Picture(62, 60);
  for (const [x, y, length, light] of [
    [22, 14, 32, 0],
    [42, 14, 34, 0],
    [54, 19, 38, 1],
    [8, 19, 38, 2],
    [46, 9, 32, 1.6],
    [16, 9, 34, 2.6],
    [32, 12, 26, 2],
    [39, 2, 22, 2.4],
    [24, 0, 22, 3.2],
  ] as const) {
    const fronds = new Picture(y < 15 ? 22 : 16, length);
    const half = fronds.width / 2;
    crown.stamp(
      fronds.mapped((_, u, v) => {
        const across = (u + 0.5 - half) / half;
        const end = length - noise(u >> 1, x) * 9 - (u % 2) * 2;
        if (v < 9 * (1 - Math.sqrt(1 - across * across)) || v > end) return CLEAR;
        const strand = u % 2 && v > 4 ? -0.9 : (v + (u >> 1) * 2) % 4 === 0 ? 0.7 : 0;
        return rampInk('efgGHL', light + 1.9 - across * 0.7 - (v / length) * 1.7 + strand);
      }),
      x - half,
      y,
    );
  }
  return onOvalShadow(trunk, 64, 72, 27, 'm').stamp(crown.outlined('e'), 0, 1);
}

export function drawAppleTree(): Picture {
  return scatter(
    drawBroadleaf('efgGHL', 'mnop', 'e', 5),
    APPLE,
    [14, 20, 27, 15, 35, 26, 22, 29, 9, 34, 30, 39, 17, 41, 39, 59, 9, 60],
  );
}

export function drawFallenLog(): Picture {
  const bark = new Picture(40, 14, (x, y) =>
    x < Math.abs(y - 6.5) / 3 + (y % 3 === 0 ? 1 : 0)
      ? CLEAR
      : rampInk('mnop', 3.6 - Math.abs(y - 2) / 3.6 - (noise((x + y * 5) >> 3, y) > 0.68 ? 1 : 0)),
  );
  const log = new Picture(46, 19)
    .stamp(bark, 0, 5)
    .stamp(grid('Pp... pon.. .oon. .oonn ..onn'), 11, 1)
    .oval(40, 12, 5.5, 7, 'n')
    .oval(40, 12, 4.5, 6, 'P')
    .oval(40, 12, 3, 4.4, 'o')
    .oval(40.5, 12.5, 2, 3.4, 'k');
  return onOvalShadow(scatter(log, MOSS, [23, 6, 28, 7, 6, 7]), 48, 24, 24, 'm').stand(TOADSTOOL, 18, 24);
}

/** The opening is two tiles wide. */
export function drawRuinedArch(): Picture {
  const wall = rubble(62, 52).stand(archway(34, 38, 16), 31, 52);
  const top = (x: number): number => [16, 6, 6, 0, 0, 0, 0, 6, 6, 11, 22, 27, 32][Math.floor(x / 5)] ?? 0;
  const ruin = wall.mapped((ink, x, y) =>
    ink === 'k' || y < top(x) ? CLEAR : y < top(x) + 3 ? 'w43'.charAt(y - top(x)) : ink,
  );
  scatter(ruin, MOSS, [22, 2, 9, 8, 55, 29]);
  scatter(ruin, IVY, [6, 48, 5, 41, 7, 34, 55, 48, 36, 9]);
  return new Picture(64, 56).box(2, 48, 62, 8, SHADOW).stand(ruin.outlined('K'), 32, 56);
}

export function drawBrokenColumn(): Picture {
  const shaft = new Picture(10, 23, (x, y) => {
    const top = [2, 1, 0, 0, 1, 3, 4, 4, 6, 6][x] ?? 0;
    return y < top ? CLEAR : y < top + 3 ? 'w43'.charAt(y - top) : y === 14 ? '2' : '4w54352321'.charAt(x);
  });
  return onOvalShadow(
    new Picture(14, 28)
      .stamp(beam(14, 5, '354'), 0, 20)
      .stamp(beam(14, 3, '123'), 0, 25)
      .stamp(shaft, 2, 0)
      .stamp(MOSS, 0, 21),
    16,
    32,
    8,
    'K',
  );
}

export function drawRowingBoat(): Picture {
  const halfWidthAt = (x: number): number =>
    7.5 * Math.min(1 - Math.max(0, (x - 20) / 23) ** 2.2, 0.7 + x / 40);
  const boat = new Picture(43, 20, (x, y) => {
    const [fromKeel, half] = [y - 7, halfWidthAt(x)];
    if (fromKeel < -half || fromKeel > half + 5 - x / 20) return CLEAR;
    if (fromKeel > half) return rampInk('wrrqq', fromKeel - half);
    if (Math.abs(fromKeel) > half - 1.6 || x < 2) return fromKeel < 0 ? 'P' : 'p';
    if ([4, 18, 31].some((seat) => x >= seat && x < seat + 4)) return x % 13 === 7 ? 'o' : 'p';
    return fromKeel < 4 - half ? 'm' : y % 3 ? 'n' : 'm';
  });
  boat.line([9, 9], [30, 2], 's').stamp(grid('..sss sssPp PPp..'), 29, 0);
  return new Picture(48, 24)
    .oval(24, 17, 23, 6, SHADOW)
    .stand(boat.outlined(), 24, 23)
    .box(3, 22, 8, 1, 'c')
    .box(32, 21, 7, 1, 'c')
    .box(41, 17, 4, 1, 'c');
}

export function drawJetty(): Picture {
  const deck = planks(28, 38, 'nopP', 5).mapped((ink, x, y) =>
    Math.min(x, 27 - x) < (noise(Math.floor(y / 5), x >> 4) > 0.5 ? 1 : 0)
      ? CLEAR
      : y > 34
        ? 'n'
        : (x === 3 || x === 24) && y % 5 === 2
          ? 'n'
          : ink,
  );
  const post = grid('.PP. PppP oPPn ponm ponm 4P3p ponm onnm onnm').outlined('m');
  const jetty = new Picture(32, 48).box(4, 20, 28, 26, SHADOW).stamp(deck.outlined('m'), 1, 0);
  return scatter(
    scatter(jetty, grid('c......c .cccccc.'), [4, 46, 28, 46]),
    post,
    [3, 16, 29, 16, 3, 40, 29, 40],
  ).stamp(ROPE, 17, 25);
}

/** The fence is chest high, so that it looks right for archers to shoot over it. */
export function drawPalisade(): Picture {
  const fence = new Picture(48, 24).box(0, 20, 48, 4, SHADOW);
  for (let index = 0; index < 8; index++) {
    const stake = new Picture(5, 17 + ((index * 5) % 4), (x, y) =>
      Math.abs(x - 2) > y / 1.6 ? CLEAR : y < 5 ? 'ssPpo'.charAt(x) : 'poonm'.charAt(x),
    );
    fence.stand(stake.outlined(), index * 6 + 3, 23);
  }
  fence.box(0, 14, 48, 1, 'p').box(0, 15, 48, 1, 'n').box(0, 16, 48, 1, 'm');
  return scatter(fence, grid('s.P .s. P.p'), [3, 15, 15, 15, 33, 15, 45, 15]).stamp(
    grid('Rrrrq Rryrq Ryryq Rrrrq rq.rq').outlined(),
    21,
    12,
  );
}

export function drawShrine(): Picture {
  const niche = gabled(
    beam(16, 22)
      .box(3, 6, 10, 14, 'm')
      .stand(ball(10, 12, 'qrR'), 8, 20)
      .stand(LANTERN, 8, 20),
    5,
    'abBc',
    'Ppn',
    (across) => across * 0.7,
  );
  const shrine = new Picture(24, 37)
    .stamp(rubble(18, 9), 3, 28)
    .stamp(niche)
    .stamp(beam(22, 3, '34w'), 1, 26)
    .stamp(MOSS, 11, 34);
  return scatter(onBoxShadow(shrine, 32, 40), BLOSSOM, [5, 36, 9, 38, 27, 37]);
}
