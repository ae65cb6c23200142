// Draws Tallowquay's buildings: narrow houses, the net loft, the chandlery, the inn and the harbour office.

import { SHADOW } from '../../palette.ts';
import { grid, Picture } from '../../picture.ts';
import { cone, door } from '../town/houses.ts';
import {
  addIvy,
  archway,
  awning,
  beam,
  boards,
  gabled,
  planks,
  plaster,
  rubble,
  slates,
} from '../town/materials.ts';
import { ball, row, scatter, shadeTop } from '../town/shading.ts';
import { CANDLE, LANTERN, ROPE, STORM_LAMP } from '../town/wares.ts';
import { ANCHOR, BELL, FISH, floats, LIFE_RING } from './tackle.ts';

const SLATE = 'K123';
const TAR = 'kK12';

const SASH = grid('wwwwww4 wRRwRR4 wyywyR4 wyywyy4 wwwwww4 wywwyy4 wyywyR4 wyRwRR4 4444443').outlined('K');
const DARK_SASH = SASH.recoloured('Ry', 'ab');
const CHIMNEY = new Picture(12, 18)
  .stamp(rubble(10, 12), 1, 6)
  .stamp(grid('.SSo...SSo.. .kkn...kkn.. .Son...Son.. .Son...Son.. 444444444433 222222222211'))
  .outlined();

function shuttered(window: Picture, ramp: string): Picture {
  const shutter = planks(3, 9, ramp, 2).outlined('K');
  return row(-1, shutter, window, shutter);
}

/** Draws a gable end, with the roof's shadow on it. */
function gable(wall: Picture, depth: number, roof: string, trim = 'w43'): Picture {
  return gabled(wall, depth, roof, trim, (across) => across * 0.95).outlined();
}

/** Stands a building on its shadow, in a frame whose sides are multiples of 8 px. */
function site(width: number, height: number): Picture {
  return new Picture(width, height).box(8, height - 44, width - 8, 44, SHADOW);
}

function narrowHouse(wall: Picture, roof: string, paint: string, doorX: number): Picture {
  const { height } = wall;
  wall
    .stamp(rubble(46, 7, '1223'), 0, height - 7)
    .box(0, height - 30, 46, 1, '2')
    .stand(shuttered(SASH, paint), 46 - doorX, height - 11)
    .stand(doorX < 23 ? SASH : DARK_SASH, 12, height - 34)
    .stand(doorX < 23 ? DARK_SASH : SASH, 34, height - 34)
    .centre(ball(5, 5, 'Ryyw').outlined('K'), 23, 15)
    .stand(door(paint), doorX, height + 1);
  return site(64, 120)
    .stand(gable(wall, 30, roof), 28, 120)
    .stamp(CHIMNEY, doorX < 23 ? 35 : 7, 90 - height);
}

export function drawWhiteHouse(): Picture {
  return narrowHouse(plaster(46, 76, '4w'), SLATE, 'KabB', 12).stamp(floats(), 30, 89);
}

export function drawPinkHouse(): Picture {
  return addIvy(narrowHouse(plaster(46, 70, 'oS'), TAR, 'efgG', 34), [8, 113, 6, 104, 16, 114, 7, 95]);
}

export function drawBlueHouse(): Picture {
  return narrowHouse(planks(46, 82, 'abBB'), 'mnoS', 'mqrR', 12).centre(LIFE_RING, 28, 68);
}

export function drawYellowHouse(): Picture {
  return narrowHouse(planks(46, 72, 'opPs', 5), SLATE, 'kK12', 34);
}

export function drawNetLoft(): Picture {
  const hatch = beam(14, 16, '34w')
    .stamp(boards(10, 13, 'mqrr'), 2, 2)
    .outlined();
  const wall = planks(38, 78, 'kKK1')
    .stand(hatch, 19, 44)
    .stand(door('mqrr'), 19, 79)
    .stamp(beam(4, 4, 'nop'), 17, 14)
    .box(19, 18, 1, 14, 'P')
    .stamp(grid('.4. ..4 4.4 .4.'), 18, 32)
    .stamp(floats(), 8, 47);
  return site(56, 112).stand(gable(wall, 26, 'mqrR'), 24, 112);
}

export function drawChandlery(): Picture {
  const display = beam(36, 20, 'efg')
    .box(2, 2, 32, 15, 'R')
    .box(3, 5, 30, 12, 'y')
    .stand(row(0, CANDLE, STORM_LAMP, CANDLE, CANDLE), 18, 18)
    .outlined();
  const wall = shadeTop(plaster(78, 58), 4)
    .stamp(boards(78, 30, 'effg'), 0, 28)
    .stamp(beam(78, 3, 'opP'), 0, 26)
    .stand(shuttered(SASH, 'efgG'), 15, 20)
    .stand(shuttered(SASH, 'efgG'), 63, 20)
    .stand(display, 55, 56)
    .stand(beam(20, 26, 'opP'), 20, 58);
  // The shop's sign is a candle as tall as a door.
  const flame = grid('...y.. ..yy.. .Ryy.. .ywyR. RywwyR RywwyR .RyyR. ..mm..').outlined('q');
  const candle = beam(8, 20, '4ww').stamp(grid('ssssssP s.ss.sP s.s...P ..s....')).outlined();
  return site(96, 112)
    .stand(wall.outlined(), 44, 112)
    .stand(slates(86, 38, 5, SLATE).outlined(), 44, 56)
    .stamp(CHIMNEY, 62, 8)
    .stand(door('mnop'), 24, 112)
    .stamp(awning(42, 11, 'fgG'), 37, 79)
    .stand(candle, 44, 77)
    .stand(flame, 44, 57)
    .stand(grid('yyyyyyyyyppo .pppppppoon.').outlined(), 44, 79);
}

export function drawInn(): Picture {
  const upstairs = shadeTop(plaster(110, 28, '4w'), 4).stamp(beam(110, 3, 'kK1'), 0, 25);
  for (const x of [0, 26, 81, 107]) upstairs.stamp(beam(3, 26, 'kK1'), x, 0);
  scatter(upstairs, shuttered(SASH, 'mqrR'), [14, 14, 96, 14]);
  const downstairs = shadeTop(rubble(102, 32), 4);
  scatter(downstairs, row(-1, SASH, SASH, SASH), [19, 15, 85, 15]);
  const bay = plaster(50, 46, '4w')
    .stamp(beam(50, 3, 'kK1'), 0, 43)
    .stamp(beam(50, 2, 'kK1'), 0, 21)
    .box(24, 0, 2, 21, 'K')
    .stand(beam(30, 15, 'abB').centre(FISH.recoloured('4321', 'ypoR'), 15, 7).outlined('p'), 25, 41);
  return site(128, 128)
    .stand(downstairs.outlined(), 64, 128)
    .stand(upstairs.outlined(), 64, 96)
    .stand(slates(118, 42, 9, 'mqrR').outlined(), 64, 70)
    .stamp(CHIMNEY, 18, 17)
    .stamp(CHIMNEY, 96, 19)
    .stand(gable(bay, 18, 'mqrR', '21K'), 64, 98)
    .stand(archway(16, 24, 7), 64, 127)
    .stand(door('mqrR'), 64, 128)
    .stamp(LANTERN, 45, 101)
    .stamp(LANTERN, 77, 101);
}

export function drawHarbourOffice(): Picture {
  const clock = ball(11, 11, '4www').stamp(grid('k.. k.. k.. kkk'), 5, 2).outlined('p').outlined();
  const notices = beam(18, 14, 'mno').stamp(
    grid('wwww.sss.www w33w.sps.w3w wwww.sss.www w33w.sps.... wwww.sss.ww. .........ww.'),
    3,
    3,
  );
  const wall = shadeTop(rubble(70, 38), 5)
    .stand(shuttered(SASH, 'KabB'), 13, 24)
    .stand(notices.outlined(), 58, 27);
  const belfry = beam(20, 32, '34w').box(4, 2, 12, 13, 'K').centre(BELL, 10, 8).centre(clock, 10, 23);
  return site(88, 112)
    .stand(wall.outlined(), 40, 112)
    .stand(slates(78, 32, 12, 'KabB').outlined(), 40, 76)
    .stand(belfry.outlined(), 40, 62)
    .stand(cone(28, 16, 'fg'), 40, 31)
    .stand(FISH.recoloured('4321', 'ypoR'), 40, 13)
    .box(39, 12, 1, 3, 'k')
    .stand(archway(16, 24, 7), 40, 111)
    .stand(door('KabB'), 40, 112)
    .stand(ANCHOR, 16, 112)
    .stand(ROPE, 66, 112);
}
