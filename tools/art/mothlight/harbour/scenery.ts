// Draws what stands on the quays and in the chandlery and the inn, and lists all of the harbour's props.

import { noise } from '../../noise.ts';
import { CLEAR, rampInk, SHADOW } from '../../palette.ts';
import { grid, Picture } from '../../picture.ts';
import { low, passable, solid, type TownProp } from '../town/collection.ts';
import { drawCauldron } from '../town/herbary.ts';
import { awning, beam, planks, wheel } from '../town/materials.ts';
import { onBoxShadow, onOvalShadow, row, scatter } from '../town/shading.ts';
import { drawStreetLamp } from '../town/street.ts';
import { CANDLE, CASK, LOAF, ROPE } from '../town/wares.ts';
import { drawSmack } from './boats.ts';
import * as buildings from './buildings.ts';
import { interiorProps } from './interiors.ts';
import { ANCHOR, BELL, FISH, floats, LIFE_RING, lobsterPot, net, TANKARD, tapers } from './tackle.ts';

const BOLLARD = grid('.3332. 342221 .2211. .PPpo. .pPon. .321K. 32211K');
const GULL = grid('..ww..... yywkw.... ..www333. ..ww33321 ...ww44.. ....R.R..');
const RED_FISH = FISH.recoloured('4321', 'SRrq');

/** Hangs something from a rail between two posts. */
function rack(load: Picture, height: number): Picture {
  const width = load.width + 8;
  const post = beam(2, height - 6).outlined('m');
  return new Picture(width, height)
    .box(2, height - 4, width - 2, 3, SHADOW)
    .stamp(post, 0, 2)
    .stamp(post, width - 4, 2)
    .stamp(beam(width - 2, 2, 'opP').outlined('m'), 0, 4)
    .stamp(load, 4, 6);
}

function fishBox(fish: Picture): Picture {
  const box = beam(18, 14, 'nop').box(1, 1, 16, 8, 'c').stamp(planks(18, 5), 0, 9);
  return scatter(box, fish, [7, 3, 11, 6]).outlined();
}

function drawFishStall(cloth: string): Picture {
  const stall = new Picture(56, 56).box(4, 26, 52, 30, SHADOW);
  for (const x of [3, 48]) stall.stamp(beam(3, 38).outlined('m'), x, 14);
  return scatter(stall, FISH.turned(1), [15, 26, 41, 26])
    .stand(planks(48, 12, 'KabB').outlined(), 28, 55)
    .stand(row(2, fishBox(FISH), fishBox(RED_FISH)), 28, 49)
    .stamp(awning(54, 18, cloth), 0, 3);
}

function drawPotStack(): Picture {
  return new Picture(32, 24)
    .box(2, 19, 30, 5, SHADOW)
    .stand(row(-1, lobsterPot(), lobsterPot()), 16, 23)
    .stand(lobsterPot(), 15, 13);
}

function drawGullPost(): Picture[] {
  const post = onOvalShadow(BOLLARD, 16, 24, 6);
  return Array.from({ length: 10 }, (_, frame) =>
    new Picture(16, 24).stamp(post).stand((frame < 7 ? GULL : GULL.mirrored()).outlined('K'), 8, 17),
  );
}

function drawCrane(): Picture {
  const timber = new Picture(44, 58)
    .line([8, 34], [28, 8], 'n', 3)
    .stamp(beam(6, 54), 4, 2)
    .stamp(beam(42, 5), 0, 5)
    .stamp(beam(16, 5, '123'), 0, 53);
  return new Picture(48, 64)
    .oval(12, 60, 12, 4, SHADOW)
    .oval(38, 60, 8, 3, SHADOW)
    .stamp(timber.outlined(), 0, 3)
    .centre(wheel(13), 9, 46)
    .box(38, 15, 1, 14, 'P')
    .stand(CASK, 38, 46);
}

/** Draws a dinghy that lies keel up, with an oar against it. */
function drawUpturnedBoat(): Picture {
  const shell = new Picture(44, 19, (x, y) => {
    const halfBeam = 9 * (x < 24 ? Math.sin(((x + 1) / 50) * Math.PI) ** 0.7 : 1 - ((x - 24) / 34) ** 2);
    const across = (y - 8.5) / halfBeam;
    if (Math.abs(across) > 1) return CLEAR;
    if (y === 6 || y === 7) return y === 6 ? 's' : 'n';
    if (across > 0.72) return across > 0.86 ? '3' : 'w';
    const isSeam = (Math.abs(across + 0.2) * 3.2) % 1 > 0.7;
    return rampInk('efgGH', (y < 6 ? 4 : 2) - (isSeam ? 1 : 0) - (x > 40 ? 1 : 0));
  });
  const oar = new Picture(12, 18).line([1, 0], [7, 12], 'P').line([6, 11], [9, 16], 'p', 2).outlined('m');
  return onOvalShadow(shell, 48, 24).stamp(oar, 26, 4);
}

/** Draws a wet rock in flat facets, with weed round its foot. */
function crag(width: number, height: number): Picture {
  return new Picture(width, height, (x, y) => {
    const ridge = width * 0.42 + y * 0.2 + noise(y >> 2, width) * 3;
    const top =
      (Math.abs(x - width * 0.42) / (width * 0.58)) ** 2.4 * height * 0.7 + noise(x >> 2, width) * 3;
    const foot = height - 4 * ((2 * x) / width - 1) ** 4;
    if (y < top || y > foot) return CLEAR;
    if (y > foot - 2 - noise(x, width) * 3) return x < ridge ? 'f' : 'e';
    const ledge = (y + (x >> 2) + Math.floor(noise(x >> 3, width) * 6)) % 9;
    return rampInk('K1234', (x < ridge ? 2 : 1) + (y < top + 3 || ledge === 1 ? 1 : ledge === 0 ? -1 : 0));
  }).outlined();
}

function drawSeaRock(): Picture {
  return new Picture(32, 24)
    .oval(16, 20, 16, 4, SHADOW)
    .stand(crag(19, 15), 12, 21)
    .stand(crag(12, 9), 24, 23);
}

function drawSeaStack(): Picture {
  return new Picture(48, 48)
    .oval(25, 42, 23, 6, SHADOW)
    .stand(crag(30, 38), 26, 42)
    .stand(crag(21, 22), 13, 45)
    .stand(crag(16, 13), 37, 47);
}

function drawShipsWheel(): Picture {
  const spokes = new Picture(24, 24).line([1, 12], [23, 12], 'P').line([12, 1], [12, 23], 'P');
  return spokes.line([4, 4], [20, 20], 'P').line([20, 4], [4, 20], 'P').centre(wheel(13), 12, 12);
}

function drawCandleStand(): Picture {
  const stand = beam(46, 34, 'efg').box(2, 2, 42, 30, 'k');
  ['Pww qrR Pww pPs Pww qrR', 'abB pPs uvV Pww abB pPs'].forEach((waxes, shelf) => {
    const candles = waxes
      .split(' ')
      .map((wax, index) =>
        new Picture(5, 8 + ((index * 2 + shelf) % 3) * 2)
          .stamp(beam(5, 9, wax), 0, 4)
          .stamp(grid('.y. RwR .y. .2.'), 1, 0),
      );
    stand.stand(row(2, ...candles), 23, 15 + shelf * 16).stamp(beam(44, 2, 'fGG'), 1, 15 + shelf * 16);
  });
  return onBoxShadow(stand, 48, 40);
}

function drawBarrelTable(): Picture {
  const top = new Picture(26, 15).oval(13, 8, 13, 7, 'n').oval(13, 6.5, 13, 6.5, 'p').outlined();
  return new Picture(32, 32)
    .oval(17, 28, 13, 4, SHADOW)
    .stand(CASK, 16, 31)
    .stand(top, 16, 22)
    .stand(TANKARD, 10, 15)
    .stand(CANDLE, 21, 13)
    .stand(LOAF, 18, 19);
}

/** Maps refer to these by index, so new ones go at the end. */
export function harbourProps(): TownProp[] {
  const house = (name: string, art: Picture): TownProp =>
    passable(name, art, { shapes: [[0, art.height - 56, art.width - 8, 56]] });
  const small = (art: Picture): Picture => new Picture(16, 16).stand(art, 8, 15);
  const candles = row(1, ...['P4w', 'pPs', 'qrR', 'pPs', 'P4w'].map(tapers));
  const catchOfFish = row(1, ...[FISH, FISH, RED_FISH, FISH, FISH].map((fish) => fish.turned(3)));
  return [
    house('white-house', buildings.drawWhiteHouse()),
    house('pink-house', buildings.drawPinkHouse()),
    house('blue-house', buildings.drawBlueHouse()),
    house('yellow-house', buildings.drawYellowHouse()),
    house('net-loft', buildings.drawNetLoft()),
    house('chandlery', buildings.drawChandlery()),
    solid('inn', buildings.drawInn(), 56, 8),
    house('harbour-office', buildings.drawHarbourOffice()),
    passable('red-smack', drawSmack('w4rrqrqq', 'pPs')),
    passable('black-smack', drawSmack('yp11K1KK', 'qrR')),
    solid('blue-stall', drawFishStall('abB'), 16),
    solid('red-stall', drawFishStall('qrR'), 16),
    low('net-rack', rack(net(40, 20, 'fg').stamp(floats(), 10, 0), 32), 8),
    low('fish-rack', rack(catchOfFish.cropped(0, 0, 40, 12), 32), 8),
    low('candle-rack', rack(candles.cropped(0, 0, 40, 11), 32), 8),
    low('lobster-pots', drawPotStack(), 16),
    low('fish-box', onBoxShadow(fishBox(FISH).cropped(1, 1, 18, 14), 24, 24), 16),
    low('bollard', onOvalShadow(BOLLARD, 16, 16, 6), 8),
    low('gull', drawGullPost(), 8),
    passable('crane', drawCrane(), { shapes: [[0, 56, 16, 8]] }),
    low('upturned-boat', drawUpturnedBoat(), 16),
    solid('sea-rock', drawSeaRock(), 16),
    low('lit-lamp', drawStreetLamp().recoloured('cBba', 'wwyy'), 8),
    low('fog-bell', rack(new Picture(16, 20).box(8, 8, 1, 12, 'P').stand(BELL, 8, 10), 32), 8),
    passable('rope', small(ROPE)),
    low('anchor', small(ANCHOR), 8),
    passable('life-ring', small(LIFE_RING)),
    passable('wrack', small(grid('..f...g.. .fgf.ff.. fe.gfe.fg .f..e..e.'))),
    passable('starfish', small(grid('..R.. RRSRr .RRr. .R.r.').outlined('o'))),
    low('candle-stand', drawCandleStand(), 16),
    low(
      'tallow-vat',
      drawCauldron().map((frame) => frame.recoloured('efgGhHL', 'opPPssw')),
      16,
    ),
    low('barrel-table', drawBarrelTable(), 16),
    passable('wall-net', net(48, 24, 'op').stamp(floats(), 4, 1).stamp(FISH, 28, 9)),
    passable('ships-wheel', drawShipsWheel()),
    solid('sea-stack', drawSeaStack(), 24),
    ...interiorProps(),
  ];
}
