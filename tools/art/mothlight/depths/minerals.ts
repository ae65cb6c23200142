// Draws crystals, stones, rubble heaps and stalagmites.

import { CLEAR, SHADOW } from '../../palette.ts';
import { grid, Picture } from '../../picture.ts';

/**
 * Draws one crystal. The ramp has five inks, from dark to light. `lean` is the sideways shift per pixel of
 * height.
 */
export function drawShard(ramp: string, width: number, height: number, lean: number): Picture {
  const margin = Math.ceil(Math.abs(lean) * height);
  return new Picture(width + margin * 2, height, (x, y) => {
    const across = (x - margin - Math.round((height - y) * lean) + 0.5) / width;
    const shoulder = width * 0.8;
    const fromAxis = Math.abs(across - 0.5);
    if (fromAxis > 0.5 || fromAxis > (y + 1) / shoulder / 2) return CLEAR;
    if (y < shoulder - fromAxis * 3) return ramp.charAt(across < 0.55 ? 4 : 3);
    const facet = across < 0.3 ? 3 : across < 0.7 ? 2 : 1;
    return ramp.charAt(facet - (y > height - 4 ? 1 : 0) + (facet === 2 && (x + y) % 9 === 0 ? 1 : 0));
  }).outlined(ramp.charAt(0) === 'a' ? 'K' : 'k');
}

export function drawStone(width: number, height: number, ramp: string): Picture {
  return new Picture(width, height, (x, y) => {
    if (Math.min(x, width - 1 - x) + Math.min(y * 0.8, height - y) < width / 5) return CLEAR;
    if (y < height * 0.4 && x < width * 0.75) return ramp.charAt(y === 0 || x + y < width * 0.4 ? 3 : 2);
    return ramp.charAt(x > width * 0.68 || y > height - 2 ? 0 : 1);
  }).outlined();
}

export function drawCrystals(ramp: string, large: boolean): Picture {
  const stone = drawStone(6, 4, 'K123');
  if (!large) {
    return new Picture(16, 24)
      .oval(8, 21, 8, 3, SHADOW)
      .stand(drawShard(ramp, 5, 16, 0.1), 7, 22)
      .stand(drawShard(ramp, 4, 9, 0.3), 10, 23)
      .stand(drawShard(ramp, 3, 7, -0.3), 5, 24);
  }
  return new Picture(32, 32)
    .oval(16, 27, 16, 5, SHADOW)
    .stand(drawShard(ramp, 6, 18, -0.35), 11, 28)
    .stand(drawShard(ramp, 6, 20, 0.3), 21, 28)
    .stand(drawShard(ramp, 8, 27, 0), 16, 29)
    .stand(drawShard(ramp, 5, 10, 0.5), 22, 31)
    .stand(drawShard(ramp, 5, 11, -0.3), 11, 32)
    .stand(stone, 5, 31)
    .stand(stone, 17, 32);
}

export function drawHeap(): Picture {
  const heap = new Picture(32, 24).oval(16, 19, 16, 5, SHADOW);
  const stones = [
    [15, 11, 11, 8],
    [23, 17, 11, 9],
    [8, 18, 11, 9],
    [16, 22, 12, 9],
    [27, 23, 7, 5],
    [5, 24, 6, 4],
  ] as const;
  for (const [x, y, width, height] of stones) heap.stand(drawStone(width, height, '1234'), x, y);
  return heap.stamp(grid('.Gg. gGgf .f..'), 6, 8);
}

const STALAGMITE = grid(`
  .....Pp.......
  .....Po.......
  .....po.......
  ....Ppon......
  ....Ppon......
  ....poon......
  ....ponn......
  ...Pponm......
  ...Ppoonn.....
  ...ppoonn.....
  ...Ppoonm.....
  ...poonnm..P..
  ..Ppnnnmm..po.
  ..Pppoonnm.po.
  ..Ppooonnmppn.
  ..ppooonnmPon.
  .Pppoonnmmpon.
  .Ppoonnnmppoon
  .ppooonnmpoonm
  Pppooonnmponnm
  pgGoonnmmoonnm
  .fgnnnmmmnnmm.`).outlined();

export function drawStalagmite(): Picture {
  return new Picture(16, 32).oval(8, 29, 8, 3, SHADOW).stand(STALAGMITE, 8, 31);
}
