// Draws the fort's props: tower, gate, crates, spear rack and archery target.

import { drawCourses, IVY, MERLON, PENNANT } from '../masonry.ts';
import { CLEAR, SHADOW } from '../palette.ts';
import { grid, Picture } from '../picture.ts';
import { BARREL, CRATE } from '../tiles/clutter.ts';

function drawBattlements(width: number, depth: number): Picture {
  const top = new Picture(width, depth + 6).box(0, 3, width, depth + 3, 'k');
  top
    .box(1, 4, width - 2, depth - 1, '4')
    .box(4, 6, width - 8, depth - 7, '3')
    .box(4, 6, 2, depth - 7, '2')
    .box(4, 6, width - 8, 3, '2');
  top.box(1, depth + 1, width - 2, 4, '3').box(1, depth + 4, width - 2, 1, '2');
  const count = Math.round(width / 9);
  for (let index = 0; index < count; index++) {
    const x = Math.round((index * (width - 6)) / (count - 1));
    top.stamp(MERLON.cropped(0, 0, 6, 5), x, 0).stamp(MERLON.cropped(0, 0, 6, 5), x, depth - 4);
  }
  return top;
}

export function drawTower(): Picture {
  const shaft = drawCourses(44, 35, 9).mapped((ink, x, y) => {
    if (x > 35 || y < 3) return 'K12'.charAt('123'.indexOf(ink));
    return x < 5 ? '234'.charAt('123'.indexOf(ink)) : ink;
  });
  shaft
    .stamp(grid('..4444.. .4kkkk2. 4kkkkkk2 4kRkkRk2 4kykkyk2 4kykkyk2 4kykkyk2 44444432'), 18, 9)
    .stand(IVY, 9, 35);
  const trapdoor = grid('pppnpppnppo ooonooonoon ooonooon3on ooonooonoon nnnnnnnnnnn').outlined('K');
  return new Picture(48, 72)
    .stand(shaft.outlined(), 24, 72)
    .stamp(drawBattlements(48, 28), 0, 3)
    .stamp(trapdoor, 24, 15);
}

/** The opening is two tiles wide, between pillars that are one tile wide. */
export function drawGate(): Picture {
  const front = drawCourses(62, 39, 4).mapped((ink, x, y) => {
    const across = x + 0.5 - 31;
    const radius = Math.sqrt(across ** 2 + (Math.max(0, 20 - y) * 1.25) ** 2);
    if (radius < 16) return y < 13 && (x % 4 === 0 || y === 10) ? 'K' : CLEAR;
    if (radius > 20) return y < 2 ? '1' : ink;
    const joint = y < 20 ? Math.abs(Math.atan2(across, 20 - y) * 10) % 4 < 0.6 : y % 5 === 4;
    return joint ? '2' : across < 4 ? '4' : '3';
  });
  return new Picture(64, 56)
    .box(16, 44, 32, 12, SHADOW)
    .stand(front.outlined(), 32, 56)
    .stamp(drawBattlements(64, 11))
    .stamp(PENNANT, 1, 19)
    .stamp(PENNANT, 51, 19);
}

export function drawCrate(): Picture {
  return new Picture(16, 24).box(1, 20, 15, 4, SHADOW).stand(CRATE, 8, 23);
}

export function drawStores(): Picture {
  return new Picture(32, 40)
    .box(1, 34, 31, 6, SHADOW)
    .stand(BARREL, 24, 28)
    .stand(CRATE, 8, 29)
    .stand(CRATE, 9, 20)
    .stand(CRATE, 8, 39)
    .stand(CRATE, 23, 38);
}

export function drawSpearRack(): Picture {
  const rack = new Picture(30, 26).box(0, 12, 28, 2, 'n').box(0, 22, 28, 2, 'n');
  for (const x of [0, 26]) rack.box(x, 9, 2, 17, 'o').box(x, 9, 1, 17, 'p');
  for (const x of [6, 13, 20])
    rack.box(x + 1, 6, 1, 19, 'p').stamp(grid('.w. .w. w43 w43 .3. rrq'), x, x % 2);
  return new Picture(32, 32).oval(16, 29, 16, 3, SHADOW).stand(rack.outlined(), 17, 31);
}

export function drawTarget(): Picture {
  const target = new Picture(14, 21)
    .line([5, 10], [2, 20], 'o')
    .line([8, 10], [11, 20], 'n')
    .oval(7, 8, 7, 7, 'o');
  for (const [radius, ink] of [
    [7, 'P'],
    [5.4, 'r'],
    [3.8, 'w'],
    [2, 'r'],
  ] as const)
    target.oval(7, 7, radius, radius, ink);
  return new Picture(16, 24).oval(8, 21.5, 8, 2.5, SHADOW).stand(target.outlined('m'), 8, 23);
}
