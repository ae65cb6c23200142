// Draws what grows on the downs and in the marsh: gorse, thorn trees, reeds and dead willows.

import { leafClump } from '../../foliage.ts';
import { noise } from '../../noise.ts';
import { SHADOW } from '../../palette.ts';
import { grid, Picture } from '../../picture.ts';
import { darker, lighter, onOvalShadow } from '../town/shading.ts';

/** Heaps clumps of leaves on a picture. `clumps` is a flat list: x, y and shade, and so on. */
function addLeaves(picture: Picture, clumps: readonly number[]): Picture {
  for (let n = 0; n < clumps.length; n += 3)
    picture.centre(leafClump('efgGH', clumps[n + 2] ?? 0), clumps[n] ?? 0, clumps[n + 1] ?? 0);
  return picture;
}

function inBloom(bush: Picture, blossom: Picture, share: number): Picture {
  const bloom = bush.mapped((ink) => ink);
  for (let y = 1; y < bush.height - 5; y += 3)
    for (let x = 1 + (y % 2) * 2; x < bush.width - 3; x += 4)
      if (bush.isOpaque(x, y + 1) && noise(x, y, bush.width) < share * (1.3 - y / bush.height))
        bloom.stamp(blossom, x, y + (x % 3 === 0 ? 1 : 0));
  return bloom;
}

export function drawGorse(isLarge: boolean): Picture {
  const bush = isLarge
    ? addLeaves(new Picture(29, 22), [19, 7, 0, 10, 6, 0, 7, 14, 0, 22, 15, -1, 14, 16, -1])
    : addLeaves(new Picture(14, 14), [7, 6, 0, 7, 8, 0]);
  const flowering = inBloom(bush, grid('.y. yyR'), 0.95);
  return onOvalShadow(flowering, isLarge ? 32 : 16, isLarge ? 24 : 16, undefined, 'e');
}

/** Draws limbs, each a thickness and then the x and y of each point, and lights them from the left. */
function drawLimbs(
  width: number,
  height: number,
  ink: string,
  limbs: readonly (readonly number[])[],
): Picture {
  const wood = new Picture(width, height);
  for (const [thickness, ...along] of limbs)
    for (let n = 2; n < along.length; n += 2)
      wood.line([along[n - 2] ?? 0, along[n - 1] ?? 0], [along[n] ?? 0, along[n + 1] ?? 0], ink, thickness);
  return wood.mapped((bark, x, y) => {
    if (!wood.isOpaque(x, y)) return bark;
    if (!wood.isOpaque(x - 1, y)) return lighter(bark);
    return !wood.isOpaque(x + 2, y) || noise(x, y >> 2) > 0.8 ? darker(bark) : bark;
  });
}

/** A hawthorn that the sea wind has combed to one side. */
export function drawThorn(): Picture {
  const trunk = drawLimbs(46, 44, 'n', [
    [5, 12, 39, 13, 31, 18, 23],
    [3, 18, 24, 32, 19],
    [2, 14, 30, 10, 20],
    [3, 9, 41, 18, 41],
  ]);
  const crown = addLeaves(
    new Picture(46, 44),
    [39, 17, -1, 30, 17, -1, 20, 17, 0, 10, 17, 0, 36, 11, 0, 28, 8, 1, 14, 11, 1, 21, 9, 1],
  );
  return new Picture(48, 48)
    .oval(27, 43, 19, 4, SHADOW)
    .stamp(trunk.outlined('m'), 0, 1)
    .stamp(inBloom(crown, grid('w'), 0.5).outlined('e'), 0, 1);
}

export function drawDeadWillow(): Picture {
  const tree = drawLimbs(46, 60, '5', [
    [9, 18, 50, 19, 40, 17, 30],
    [3, 11, 57, 16, 54, 20, 48, 26, 54, 32, 56],
    [4, 18, 30, 12, 20, 6, 16],
    [4, 23, 30, 30, 20, 37, 18],
    [3, 20, 30, 21, 16, 17, 7],
    [2, 21, 17, 28, 7, 35, 5, 39, 8],
    [2, 6, 16, 2, 18],
    [2, 12, 20, 9, 8, 4, 6],
    [2, 37, 18, 43, 22],
    [2, 17, 7, 19, 1],
  ])
    .oval(22, 39, 2, 4, 'k')
    .mapped((ink, x, y) => (y > 44 + noise(x, 0) * 8 ? darker(darker(ink)) : ink));
  const willow = onOvalShadow(tree, 48, 64, 16, 'K');
  for (const [x, y] of [
    [3, 22],
    [7, 21],
    [11, 25],
    [6, 10],
    [30, 11],
    [35, 9],
    [40, 13],
    [34, 25],
    [39, 24],
    [44, 26],
  ] as const) {
    const length = 7 + Math.floor(noise(x, y) * 10);
    willow
      .box(x, y, 1, length, 'G')
      .box(x + 1, y, 1, length - 3, 'f')
      .dot(x, y + length, 'H');
  }
  return willow;
}

/** A stand of reeds, in frames that sway. */
export function drawReeds(width: number, seed: number): Picture[] {
  return [0, 1, 1, 0].map((sway) => {
    const reeds = new Picture(width, 32).oval(width / 2, 28, width / 2, 3.5, SHADOW);
    for (const [foot, inks] of [
      [26, 'fg'],
      [28, 'gG'],
      [30, 'GH'],
    ] as const)
      for (let x = 2 + (foot % 3); x < width - 3; x += 3) {
        const random = (salt: number): number => noise(x, foot + salt * 50, seed);
        const top = foot - 11 - Math.floor(random(0) * 7 + 6 * Math.sin((x / width) * Math.PI));
        const tip = x + Math.round((x / width - 0.5) * 3 * random(1)) + (random(2) > 0.4 ? sway : 0);
        reeds.line([x + 1, foot], [tip + 1, top + 4], 'e').line([x, foot], [tip, top], inks.charAt(1));
        reeds.box(x, foot - 4, 1, 5, foot === 30 ? 'g' : 'f');
        reeds.stamp(
          grid(random(3) > 0.55 ? 'p. on on nm' : random(3) > 0.25 ? '.P Pp p.' : inks.charAt(1)),
          tip,
          top - 2,
        );
      }
    return reeds;
  });
}
