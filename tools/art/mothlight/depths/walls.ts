// Draws the undercroft's walls, their shadows, the stairs and the banner.

import { noise } from '../../noise.ts';
import { CLEAR, SHADOW } from '../../palette.ts';
import { grid, Picture, sheet } from '../../picture.ts';
import { block, TILE, type Block } from '../../tiles/tile.ts';
import { blobBlock, borderOffsets, inset } from './blob.ts';
import { LANTERN_BADGE, symmetric } from './emblems.ts';

export function wallTopBlock(): Block {
  return blobBlock((mask, variant) => {
    const top = new Picture(TILE, TILE, (x, y) => {
      const depth = inset(mask, x, y);
      if (depth > 7) return y % 4 === 1 && (x + y * 3) % 8 < 5 && noise(x >> 3, y, variant) > 0.8 ? 'k' : 'K';
      if (depth === 7) return 'k';
      const [across = 0, down = 0] =
        borderOffsets(mask, x, y).find((gap) => Math.max(...gap.map(Math.abs)) === depth) ?? [];
      const isHorizontal = Math.abs(down) === depth;
      if (depth === 1) return isHorizontal && down < 0 ? '1' : 'k';
      if (depth === 6) return '1';
      if ((isHorizontal ? x : y) % 8 === 7 && !(variant === 2 && (isHorizontal ? x : y) === 7)) return '1';
      const lit = (isHorizontal ? down : across) > 0 ? 2 : 5;
      if (depth === lit) return (isHorizontal ? x : y) % 8 < 2 ? '4' : '3';
      return noise(x >> 1, y, variant + mask) > 0.96 ? '3' : '2';
    });
    return { frames: [top], flag: 'solid' };
  });
}

const FRIEZE = grid('kkkkkkkk uuuKuuuu uuuuuupu uuuuupyp uuuuuuou oppppooo KKKKKKKK');
const PLINTH = grid('33322221 1111111K 1111111K KKKKKKKk kkkkkkkk');

function drawFace(seed: number): Picture {
  return new Picture(TILE, 32, (x, y) => {
    if (y < 7) return y === 1 ? 'K' : FRIEZE.at(x % 8, y);
    if (y > 26) return PLINTH.at(x < 8 ? Math.min(x, 6) : x - 8, y - 27);
    const [course, rise] = [Math.floor((y - 7) / 5), (y - 7) % 5];
    const along = (x + (course % 2) * 4) % TILE;
    if (rise === 4 || along % 8 === 7) return course > 1 ? 'k' : 'K';
    // A brick that runs on into the next tile is the same in every variant.
    const shared = course % 2 === 1 && along < 8;
    const random = shared ? 0.5 : noise(along >> 3, course, seed);
    const ramp =
      course > 1
        ? random > 0.8
          ? '1uu'
          : random < 0.15
            ? '1KK'
            : 'baa'
        : random > 0.7
          ? '321'
          : random > 0.2
            ? '221'
            : '211';
    if (rise === 0 && along % 8 < (course > 1 ? 1 + random * 4 : 6)) return ramp.charAt(0);
    return ramp.charAt(rise === 3 || along % 8 === 6 ? 2 : 1);
  });
}

function withEnds(face: Picture, west: boolean, east: boolean): Picture {
  return face.mapped((ink, x, y) => {
    if ((west && x === 0) || (east && x === 15)) return 'k';
    if (y < 7 || y > 26 || (y - 7) % 5 === 4) return ink;
    if (west && x < 4) return x === 1 ? '3' : '2';
    return east && x > 12 ? (x === 14 ? 'K' : '1') : ink;
  });
}

/** Eight variants of the wall's face, then a west end, an east end and a free-standing pillar. */
export function wallFaceBlock(): Block {
  const strip = new Picture(11 * TILE, 32);
  for (let seed = 0; seed < 11; seed++) {
    strip.stamp(withEnds(drawFace(seed), seed === 8 || seed === 10, seed > 8), seed * TILE);
  }
  return block('########### ###########', strip);
}

/**
 * Five shadows: from a wall to the north, to the west, on both sides, only at the north-west corner, and from
 * a wall to the west that starts at this tile.
 */
export function shadowBlock(): Block {
  const casts: ((x: number, y: number) => boolean)[] = [
    (_, y): boolean => y < 6,
    (x): boolean => x < 5,
    (x, y): boolean => x < 5 || y < 6 || x + y < 13,
    (x, y): boolean => x < 5 && y < 6 && x + y < 8,
    (x, y): boolean => x < 5 && x <= y,
  ];
  const tiles = casts.map((cast) => new Picture(TILE, TILE, (x, y) => (cast(x, y) ? SHADOW : CLEAR)));
  return block('.....', sheet(TILE, [tiles]));
}

const ARCH = symmetric(
  grid(`
  ..........kkkkkk
  .......kkk443k44
  .....kk443k33k44
  ....k3k3332kkk33
  ...k443kkkk...kk
  ..k4333k........
  .kk333k.........
  k44kkk..........
  k433k...........
  k332k...........`),
);

/** Only the lower row is walkable, so that the hero never stands above the arch. */
export function stairsUpBlock(): Block {
  const stairs = drawFace(0).cropped(0, 0, 32, 32).stamp(drawFace(1), TILE);
  const treads = ['swP', 'sPp', 'Ppo', '432', '321', '321', '321'];
  const flight = new Picture(32, 32, (x, y) => {
    if (y < 4 || x < 4 || x > 27 || Math.min(x, 31 - x) + y < 11) return CLEAR;
    const rise = y % 4;
    if (rise === 3) return y < 16 ? 'n' : 'K';
    const ramp = treads[(y >> 2) - 1] ?? '';
    return ramp.charAt(Math.min(2, rise + (x < 8 ? 1 : 0)));
  });
  const jamb = new Picture(5, 22, (x, y) => (y % 7 === 0 || y === 21 ? 'k1KKk' : 'k332k').charAt(x));
  return block('## ..', stairs.stamp(flight).stamp(jamb, 0, 10).stamp(jamb, 27, 10).stamp(ARCH));
}

export function stairsDownBlock(): Block {
  const treads = '3322K221K11kKKkk';
  const flight = new Picture(32, TILE, (x, y) => {
    const side = Math.min(x, 31 - x) - (y >> 2);
    if (side < 0) return y % 4 === 0 ? '1' : 'K';
    if (side === 0) return 'k';
    const ink = treads.charAt(y);
    return side < 4 && x < 16 ? ('21Kk'['321K'.indexOf(ink)] ?? ink) : ink;
  });
  return block('..', flight);
}

const BANNER = grid(`
  yPppppppppppoy
  ..aaaaaaaaaa..
  ..Bbbbbbbbba..
  ..Bpbbbbbbpa..
  ..Bbbbbbbbba..
  ..Bbbbbbbbba..
  ..Bbbbbbbbba..
  ..Bbbbbbbbba..
  ..Bbbbbbbbba..
  ..Bbbbbbbbba..
  ..Bbbbbbbbba..
  ..Bbbbbbbbba..
  ..Bbbbbbbbba..
  ..Bbbbbbbbba..
  ..bbabbbbaba..
  ..ybabbbbaao..
  ...yabbbbao...
  ....ybbbao....
  .....ybao.....
  ......yo......
  ......po......`);

export function drawBanner(): Picture {
  const cloth = BANNER.outlined().centre(LANTERN_BADGE, 8, 9);
  return new Picture(TILE, 32).box(5, 8, 11, 16, SHADOW).stamp(cloth, 0, 4);
}
