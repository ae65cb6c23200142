// Draws what the keepers built on the sea cliffs: the Far Light, hoists, fences and kegs of lamp oil.

import { CLEAR, rampInk } from '../../palette.ts';
import { grid, Picture } from '../../picture.ts';
import { TILE } from '../../tiles/tile.ts';
import { dithered, drawStoneBlocks } from '../mountain/shading.ts';

function drawArch(width: number, height: number, inkAt: (x: number, y: number) => string): Picture {
  const radius = width / 2;
  return new Picture(width, height, (x, y) =>
    y < radius && Math.hypot(x + 0.5 - radius, y + 0.5 - radius) > radius ? CLEAR : inkAt(x, y),
  );
}

/** The tower is short enough for its shut lantern to be seen from its door. */
export function drawFarLight(): Picture {
  const courses = drawStoneBlocks(78, 110, '0111', 3, 5);
  const tower = courses.mapped((stone, x, y) => {
    const across = (x - 38.5) / (18 + (y - 36) / 7);
    if (y < 36 || Math.abs(across) > 1) return CLEAR;
    const band = Math.floor((y - 36 - 3 * Math.sqrt(1 - across ** 2)) / 16);
    const light = 3.3 - Math.abs(across + 0.45) * 2 - (stone === '0' ? 0.7 : 0) - (y < 41 ? 1.4 : 0);
    return dithered(band === 1 || band === 3 ? 'mqrr' : '234w', light, x, y);
  });
  const shutters = new Picture(28, 17, (x, y) =>
    x % 7 === 0 ? 'm' : rampInk(x < 14 ? '21K' : '1Kk', y % 3),
  );
  tower.oval(39, 16, 16, 11, 'e').oval(37, 15, 13, 9, 'f').oval(33, 11, 6, 3, 'g').box(38, 0, 2, 6, 'p');
  tower.box(21, 15, 36, 2, 'p').box(22, 17, 34, 1, 'n').stamp(shutters, 25, 18).box(53, 18, 1, 17, 'm');
  tower.box(15, 34, 48, 2, '3').box(17, 36, 44, 2, '1').box(8, 102, 62, 8, '1');
  tower.stamp(drawStoneBlocks(62, 8, 'K123', 1, 4), 8, 102);
  const window = drawArch(6, 10, (x) => (x === 0 ? '1' : 'K')).outlined('2');
  tower.stand(window, 39, 56).stand(window, 30, 72);
  const door = drawArch(18, 26, (x, y) => (y % 12 === 8 ? 'K' : 'mnoon'.charAt(x % 5)));
  tower.stand(drawArch(26, 30, (x, y) => ((x + y * 3) % 7 ? '3' : '2')).outlined('K'), 39, 111);
  tower.stand(door.outlined(), 39, 111).box(43, 97, 2, 3, 'y');
  const outlined = tower.outlined().cropped(0, 0, 80, 111).box(16, 28, 48, 1, 'k');
  for (let x = 16; x < 64; x += 47 / 10) outlined.box(Math.round(x), 28, 1, 6, 'k');
  return outlined;
}

/** Draws a keg from its end, turned by `turn` of a half circle. */
function drawKeg(turn: number): Picture {
  const [cos, sin] = [Math.cos(turn * Math.PI), Math.sin(turn * Math.PI)];
  return new Picture(14, 14, (x, y) => {
    const [dx, dy] = [x - 6.5, y - 6.5];
    const radius = Math.hypot(dx, dy);
    if (radius > 7.1) return CLEAR;
    if (radius > 5.6) return dx + dy < -2 ? '3' : '1';
    const stave = Math.abs(dx * cos - dy * sin);
    return stave < 1.3 ? 'r' : Math.abs(stave - 3.4) < 0.5 ? 'n' : dx + dy < 0 ? 'P' : 'o';
  }).outlined();
}

/** Four frames of a keg that rolls, and three of it bursting. */
export function kegFrames(): Picture[] {
  const bursts = [5, 9, 12].map((reach) => {
    const burst = new Picture(30, 30);
    for (let stave = 0; stave < 7; stave++) {
      const [dx, dy] = [Math.cos(stave / 2), -Math.sin(stave / 2)];
      const at = (out: number): [number, number] => [Math.round(14 + dx * out), Math.round(25 + dy * out)];
      burst.line(at(reach), at(reach + (reach > 9 ? 1 : 3)), stave % 2 ? 'P' : 'o', 2);
    }
    return burst.outlined();
  });
  return [...[0, 1, 2, 3].map((n) => new Picture(32, 32).stand(drawKeg(n / 4), 16, 32)), ...bursts];
}

/** A stack of kegs at rest, and two frames of it shaking. */
export function rackFrames(): Picture[] {
  return [0, -1, 1].map((shake) =>
    new Picture(32, 32)
      .stand(drawKeg(0.2), 9, 32 - Math.max(0, shake))
      .stand(drawKeg(0.6), 23, 32 + Math.min(0, shake))
      .stand(drawKeg(0.4 + shake / 8), 16 + shake * 2, 20 - Math.abs(shake) * 2),
  );
}

const PULLEY = grid('..kkkk.. .k3432k. k342121k k32kk11k k32kk11k k221111k .k1111k. ..kkkk..');

/** A pallet that is 8 px thick, slung from a pulley. */
export function drawHoist(): Picture {
  const hoist = new Picture(48, 56);
  for (const x of [2, 44]) hoist.line([23, 7], [x, 48], 'm', 2).line([23, 7], [x, 48], 'P');
  const pallet = new Picture(46, 6, (x, y) => (x % 38 < 4 || x > 41 ? '433221' : 'sPpoon').charAt(y));
  return hoist.stamp(pallet.outlined(), 0, 48).stamp(PULLEY, 20, 0);
}

/** A jib, whose pulley hangs a tile and a half from its left edge. */
export function drawCrane(): Picture {
  const crane = new Picture(78, 78).line([40, 6], [66, 32], 'n', 3).box(64, 0, 6, 78, 'n');
  crane.box(64, 0, 2, 78, 'o').box(16, 3, 60, 5, 'o').box(16, 3, 60, 1, 'P').box(16, 7, 60, 1, 'n');
  crane.box(63, 30, 8, 3, '2').box(63, 72, 8, 6, '1');
  return crane.outlined().cropped(0, 0, 80, 79).stamp(PULLEY, 20, 8);
}

export function drawFence(): Picture {
  const fence = new Picture(2 * TILE, 14);
  for (let x = 0; x < fence.width; x++)
    fence.dot(x, 4 + Math.round(3 * Math.sin((x * Math.PI) / 32) ** 2), 'n');
  const post = grid('.mm. mPom mpnm m44m mpnm mpnm mpnm monm mpnm mpnm monm monm mnnm mnnm');
  return fence.stamp(post).stamp(post, 28, 0);
}

export function drawCable(): Picture {
  return new Picture(TILE, TILE).box(0, 3, TILE, 1, 'p').box(0, 4, TILE, 1, 'm');
}
