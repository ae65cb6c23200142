// Draws the mountain's stonework: columns, the gateway, the cave mouth, standing stones, walls and a shrine.

import { noise } from '../../noise.ts';
import { CLEAR, rampInk, SHADOW } from '../../palette.ts';
import { grid, Picture } from '../../picture.ts';
import { drawRubble, drawStoneBlocks, smoothNoise, withSnow } from './shading.ts';

const RUNES = [
  '..y.. .y.y. y...y .y.y. ..y.. ..y..',
  'y...y y.y.y .yyy. ..y.. ..y.. .y.y.',
  '.yyy. y...y y.y.y y..y. .y... ..yy.',
  'y.... yy..y y.y.y y..yy y...y y....',
].map(grid);

const EMBLEM = grid(`
  ....pPPPPp....
  ..pPpnnnnopo..
  .Ppnmmmymmnoo.
  .Pnmmmyymmmno.
  PpmmmRyyRmmmon
  PnmmmyywymRmon
  PnmmRywwyymmon
  ppmmRywwyRmmon
  .pnmmRyyRmmon.
  .ooonmmmmnonn.
  ..ooooooonnn..
  ....nnnnnn....`).outlined();

export const CAIRN = grid(`
  .....ww4....
  ....43321...
  .....KKK....
  ...www442...
  ..4333221K..
  ...22111K...
  ..wKKKKKw4..
  .w443w43321.
  43332232221K
  32221K2211KK`).outlined();

function carveRune(stone: Picture, rune: number, x: number, y: number): Picture {
  const glyph = RUNES[rune % RUNES.length] ?? grid('y');
  return stone.stamp(glyph.recoloured('y', 'n').outlined('m').recoloured('m', 'K'), x - 1, y - 1).stamp(
    glyph.mapped((ink, _, row) => (row > 3 && ink === 'y' ? 'R' : ink)),
    x,
    y,
  );
}

/** The column is 16 px wide. The ramp has five inks, from the joints to the highlights. */
export function drawColumn(height: number, broken: boolean, ramp: string, snow: string): Picture {
  const column = new Picture(14, height - 1, (x, y) => {
    const fromEnd = broken ? height - 2 - y : Math.min(y, height - 2 - y);
    if (fromEnd < 4) return rampInk(ramp, fromEnd === 3 ? 3 : 3.9 - x / 5);
    const inset = fromEnd < 6 ? 1 : 2;
    if (x < inset || x > 13 - inset || (broken && y < Number('00310024578888'[x]))) return CLEAR;
    if (fromEnd === 4 || (y + (x >> 3)) % 13 === 12) return rampInk(ramp, 1);
    return rampInk(ramp, Number('33342432321211'[x]));
  });
  return withSnow(column, 2, snow).outlined().cropped(0, 0, 16, height);
}

/** The gateway is 64×64, with an opening 32 px wide. */
export function drawGateway(ramp: string, snow: string): Picture {
  const gate = drawStoneBlocks(62, 63, ramp, 4, 5).mapped((ink, x, y) => {
    const across = Math.abs(x - 30.5);
    if (y < (across < 9 ? 0 : across < 18 ? 5 : 10)) return CLEAR;
    const radius = Math.hypot(across, Math.min(0, y - 37));
    if (radius < 16) return CLEAR;
    if (y >= 10 && y < 16) return rampInk(ramp, Number('332210'[y - 10]));
    if (y > 57) return rampInk(ramp, Number('32221'[y - 58]));
    if (across > 29) return CLEAR;
    if (radius > 22) return radius < 23 ? rampInk(ramp, 0) : ink;
    const along = y < 37 ? Math.atan2(37 - y, across) * 19 : y - 37;
    return rampInk(ramp, along % 7 < 1 ? 1 : radius < 17.5 ? 2 : 3);
  });
  gate.stamp(EMBLEM, 23, 6);
  for (const [index, y] of [27, 37, 47].entries()) carveRune(carveRune(gate, index, 3, y), index + 1, 54, y);
  return withSnow(gate, 3, snow).outlined().cropped(0, 0, 64, 64);
}

/** Steps that climb into the dark of a doorway, towards a far light. */
export function drawDoorway(): Picture {
  return new Picture(64, 64, (x, y) => {
    const across = Math.abs(x - 31.5);
    if (across > 17 || y < 20) return CLEAR;
    if (y < 40 || across > (y - 28) * 0.48) return 'k';
    return y % 4 === 0
      ? rampInk('mnnopp', (y - 40) / 4)
      : y % 4 === 3
        ? 'k'
        : rampInk('kmmmnn', (y - 40) / 4);
  });
}

export function drawCaveMouth(): Picture {
  const mound = new Picture(62, 47, (x, y) =>
    Math.hypot((x - 30.5) / 31, (47 - y) / 47) < 0.86 + smoothNoise(x / 5 + (y >> 3), 3) * 0.14 ? 'k' : CLEAR,
  );
  const cave = withSnow(drawRubble(mound, 11, 'kK123', 5), 4, 'wc').mapped((ink, x, y) => {
    const radius = Math.hypot((x - 30.5) / 15, (47 - y) / 33) + noise(x >> 2, y >> 2) * 0.1;
    return radius < 0.92 ? 'k' : radius < 1.04 ? 'K' : ink;
  });
  cave.stamp(grid('cwc.cwcc.wc .wB..wB..c. .c...wB.... .....c..... .....c.....'), 25, 15);
  return cave.outlined().cropped(0, 0, 64, 48);
}

/** Draws a standing stone with runes. It is 32×48, and its base is the 16×16 at the bottom middle. */
export function drawWatchStone(seed: number): Picture {
  const stone = new Picture(20, 42, (x, y) => {
    const half = 6 + Math.min(y, 26) * 0.11 + smoothNoise(y / 6 + (x > 9 ? 9 : 0), seed) * 1.6;
    const across = x - 9.5;
    const top = Math.abs(across + (seed % 2 ? 3 : -2)) * 0.55 + seed;
    if (Math.abs(across) > half || y < top || y > 41 - across ** 2 / 30) return CLEAR;
    const edge = 3 + smoothNoise(y / 7, seed + 5) * 2;
    if (across > edge) return noise(x, y >> 2, seed) > 0.8 ? 'k' : 'K';
    if (across < 1.6 - half) return y < 30 ? '3' : '2';
    return across < 3.5 - half || across > edge - 1 || y < top + 6
      ? '2'
      : noise(x >> 1, y, seed) > 0.92
        ? 'K'
        : '1';
  });
  for (const row of [0, 1, 2]) carveRune(stone, seed + row, 6, 11 + row * 8);
  return new Picture(32, 48)
    .oval(18, 43, 14, 5, SHADOW)
    .stand(withSnow(stone, 3, '43').outlined(), 16, 47)
    .stamp(grid('..343...........33.. .34433..33....33432. 3333223332...2333222'), 6, 44);
}

export function drawRuinedWall(width: number, seed: number): Picture {
  const wall = drawStoneBlocks(width - 2, 28, 'kK12', seed, 5).mapped((ink, x, y) => {
    const top =
      5 * Math.floor(noise(Math.floor(x / 10), 0, seed) * 1.5 + Math.abs((x - (x % 10)) / width - 0.3) * 4);
    return y < top ? CLEAR : ink;
  });
  return new Picture(width, 32)
    .oval(width / 2, 29, width / 2, 3, SHADOW)
    .stamp(withSnow(wall, 4, '43').outlined());
}

export function drawSnowyBoulder(width: number, height: number, seed: number): Picture {
  const outline = new Picture(width - 2, height - 4, (x, y) => {
    const radius = Math.hypot((x + 1.5) / width - 0.5, (y / (height - 4) - 0.68) * 0.72);
    return radius < 0.41 + smoothNoise(x / 4, seed) * 0.08 ? 'k' : CLEAR;
  });
  const rock = withSnow(drawRubble(outline, 9, 'kK112', seed), height / 6, '43');
  return new Picture(width, height).oval(width / 2, height - 4, width / 2, 4, SHADOW).stamp(rock.outlined());
}

const KEEPER = grid(`
  ....3443....
  ...344332...
  ..33KKKK21..
  ..3KK32KK1..
  ..32K22K11..
  ...32KK21...
  ..33322211..
  .3332pp2211.
  .323pyyo211.
  .32pywwyo11.
  .32pywwyn11.
  .332onnn211.
  .3323221211.
  33232221211K
  32232212111K`).outlined();

/** Draws a 48×48 roofed niche with a statue of a lamplighter in it. */
export function drawMountainShrine(): Picture {
  const shrine = new Picture(46, 45).stamp(drawStoneBlocks(34, 24, 'K123', 2, 4), 6, 15);
  shrine.oval(23, 27, 10, 9, 'k').box(13, 27, 20, 12, 'k').oval(23, 31, 8, 8, 'm').stand(KEEPER, 23, 39);
  shrine.stamp(drawStoneBlocks(42, 6, 'K123', 1, 6), 2, 39);
  const roof = new Picture(46, 21, (x, y) => {
    const below = y - (Math.abs(x - 22.5) / 23) ** 0.8 * 11;
    if (below < 0 || below > 10) return CLEAR;
    if (below < 4.5 + smoothNoise(x / 3, 1) * 2) return x < 23 ? '4' : '3';
    return below > 9 ? 'k' : below > 8 ? 'm' : x % 4 === 0 ? 'n' : 'o';
  });
  shrine.stamp(drawStoneBlocks(22, 8, 'kK11', 1, 4), 12, 9).stamp(roof);
  return new Picture(48, 48).oval(24, 44, 24, 4, SHADOW).stamp(shrine.outlined());
}
