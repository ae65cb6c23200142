// Draws the Tidemill's walls: brick in a timber frame, green below the tide line.

import { noise } from '../../noise.ts';
import { rampInk } from '../../palette.ts';
import { grid, Picture } from '../../picture.ts';
import { block, TILE, type Block } from '../../tiles/tile.ts';
import { blobBlock, inset } from '../depths/blob.ts';

const FACE_HEIGHT = 32;

export function beamBlock(): Block {
  return blobBlock((mask, variant) => {
    const top = new Picture(TILE, TILE, (x, y) => {
      const depth = inset(mask, x, y);
      if (depth > 8) return 'k';
      const along = inset(mask, x, y + 1) === depth || inset(mask, x, y - 1) === depth ? y : x;
      if (variant === 1 && along > 5 && along < 10 && depth > 1 && depth < 7)
        return depth === 4 && along === 7 ? '4' : '2111'.charAt(along - 6);
      if (depth === 4 && noise(along >> 2, variant, mask) > 0.6) return 'n';
      return 'kpoonmkK'.charAt(depth - 1);
    });
    return { frames: [top], flag: 'solid' };
  });
}

function drawBricks(seed: number): Picture {
  return new Picture(TILE, FACE_HEIGHT, (x, y) => {
    if (y < 2 || y > 29) return y === 1 || y === 30 ? 'K' : 'k';
    const [course, rise] = [(y - 2) >> 2, (y - 2) % 4];
    const along = (x + (course % 2) * 4) % TILE;
    const isWet = y > 19 + noise(x >> 1, seed, 7) * 5;
    if (rise === 3 || along % 8 === 7) return isWet ? 'e' : 'm';
    // A brick that runs on into the next tile is the same in every variant.
    const age = course % 2 === 1 && along < 8 ? 0.5 : noise(along >> 3, course, seed);
    const ramp = isWet ? (age > 0.7 ? 'gf' : 'ff') : age > 0.85 ? 'po' : age > 0.6 ? 'nq' : 'on';
    return ramp.charAt(rise === 0 && along % 8 < 4 && course > 0 ? 0 : 1);
  });
}

const LAMP = grid(`
  ...22...
  ..3221..
  .322111.
  .HLwLHg.
  .1LwwL1.
  .HLwLHg.
  .1HLLH1.
  .GHHHGg.
  .221111.
  ...11...`).outlined();

const BARNACLES = grid('.43..... 4k32.43. 33214k32 .11.3321 ..43.11. .4k32... .3321...');

function drawUpright(): Picture {
  const post = new Picture(6, 30, (x, y) => {
    if (y === 5 || y === 6) return (y === 5 ? '342221' : '21111K').charAt(x);
    return (y > 20 + (x % 3) ? 'Ggfffe' : 'poonnm').charAt(x);
  });
  return post.outlined();
}

function drawCulvert(): Picture {
  const arch = new Picture(TILE, 30).oval(8, 16, 8, 8, '3').box(0, 16, TILE, 14, '2');
  arch.oval(8, 17, 6, 7, 'k').box(2, 17, 12, 13, 'k');
  for (const x of [4, 7, 10]) arch.box(x, 11, 1, 19, '2').box(x + 1, 12, 1, 18, 'K');
  return arch.box(2, 19, 12, 1, '1');
}

function drawNet(): Picture {
  const net = new Picture(TILE, 24, (x, y) => {
    const isInside = y > 3 && y < 14 + 8 * Math.sin((x * Math.PI) / 15);
    return isInside && ((x + y) % 4 === 0 || (x - y + 32) % 4 === 0) ? 'P' : '.';
  });
  return net.stamp(grid('wc cb').outlined(), 3, 14).stamp(grid('yR Rr').outlined(), 9, 17);
}

/** The arch over the stairs to the millpool, with Old Lure's light far below. */
function drawArch(): Picture {
  return new Picture(2 * TILE, FACE_HEIGHT, (x, y) => {
    const [dx, dy] = [x - 15.5, Math.min(0, y - 17.5)];
    const radius = Math.hypot(dx, dy);
    if (radius > 16.4) return '.';
    if (radius > 15.4) return 'k';
    const stone = dy < 0 ? Math.atan2(dy, dx) * 2.86 + 10 : y / 5;
    if (radius > 11.6) return stone % 1 < 0.2 ? '1' : dx < 4 && radius > 14 ? '4' : radius > 12.6 ? '3' : '2';
    const gleam = 1 - Math.hypot(dx / 11, (y - 31) / 17) - ((x + y) % 2) * 0.08;
    return rampInk('kefgG', gleam * 5.5);
  });
}

/**
 * Five plain variants, then barnacles, a timber upright, an upright with a lamp, a culvert, a net and the two
 * halves of an arch.
 */
export function faceBlock(): Block {
  const strip = new Picture(12 * TILE, FACE_HEIGHT);
  for (let seed = 0; seed < 12; seed++) strip.stamp(drawBricks(seed), seed * TILE);
  strip.stamp(BARNACLES, 5 * TILE + 4, 22);
  for (const column of [6, 7]) strip.stamp(drawUpright(), column * TILE + 4);
  strip
    .stamp(LAMP, 7 * TILE + 3, 7)
    .stamp(drawCulvert(), 8 * TILE, 1)
    .stamp(drawNet(), 9 * TILE);
  return block('############ ############', strip.stamp(drawArch(), 10 * TILE));
}
