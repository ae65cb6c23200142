// Draws Harrowmere's buildings: the bell tower, the inn, the smithy and the apothecary's.

import { IVY } from '../masonry.ts';
import { cone, door } from '../mothlight/town/houses.ts';
import {
  addIvy,
  arched,
  archway,
  awning,
  beam,
  boards,
  gabled,
  plaster,
  rubble,
  slates,
} from '../mothlight/town/materials.ts';
import { row, shadeAsCylinder, shadeTop } from '../mothlight/town/shading.ts';
import { CASK, flask, herbs, jar, LANTERN, phial } from '../mothlight/town/wares.ts';
import { rampInk, SHADOW } from '../palette.ts';
import { grid, Picture } from '../picture.ts';
import { ANVIL } from './trades.ts';

const WINDOW = grid('mmmmmmmmm mRyymyyRm mywymyyym mmmmmmmmm myyymyyRm mRyRmRRRm mmmmmmmmm PPPPPPPPo');
const FLOWERS = grid('.r.G.wG.r.. GqGrgGgrqGg poooooooonn .nnnnnnnnm.').outlined('m');

function chimney(width: number, height: number): Picture {
  return rubble(width, height)
    .stamp(beam(width, 4, '24w'))
    .box(1, 1, width - 2, 1, 'k')
    .outlined();
}

/** A plaster wall with a post at each x in `posts`, and a brace beside the first and the last. */
function timbered(width: number, height: number, posts: readonly number[]): Picture {
  const wall = plaster(width, height, '4w')
    .line([3, 8], [9, 0], 'n', 2)
    .line([width - 5, 8], [width - 11, 0], 'n', 2)
    .stamp(beam(width, 3, 'mno'), 0, height - 3);
  for (const x of posts) wall.stamp(beam(3, height, 'mno'), x, 0);
  return wall;
}

/** A board that hangs from an iron arm. */
function shopSign(emblem: Picture): Picture {
  return new Picture(16, 19)
    .box(0, 0, 16, 2, 'k')
    .box(3, 2, 1, 3, 'k')
    .box(12, 2, 1, 3, 'k')
    .stamp(beam(14, 12, 'pPs').centre(emblem, 7, 6).outlined(), 0, 4);
}

/** The belfry is empty. The bell is a sprite, drawn over it. */
export function drawBellTower(): Picture {
  const shaft = shadeTop(rubble(46, 58), 4).stamp(rubble(46, 10, '1223'), 0, 48);
  const buttress = rubble(7, 26)
    .stamp(beam(7, 4, '34w'))
    .outlined();
  const belfry = shadeTop(boards(42, 34, 'kkKK', 6), 9)
    .stamp(beam(42, 4, 'mno'), 0, 3)
    .line([4, 13], [11, 6], 'n', 2)
    .line([36, 13], [29, 6], 'n', 2)
    .stamp(beam(4, 34, 'nop'))
    .stamp(beam(4, 34, 'mno'), 38, 0)
    .stamp(grid('3223 .32. 3..2 .22.'), 19, 6);
  const fish = grid('.yyy..y ywyyyyy .ppp..p ...o... ...o... ...o...').outlined();
  const tower = new Picture(64, 128)
    .box(14, 96, 50, 32, SHADOW)
    .stand(shaft.outlined(), 32, 128)
    .stand(belfry.outlined(), 32, 68)
    .stand(beam(52, 5, '24w').outlined(), 32, 72)
    .stand(slates(58, 28, 26, 'abBc').outlined(), 32, 35)
    .stand(fish, 32, 8)
    .stand(buttress, 8, 128)
    .stand(buttress, 56, 128)
    .stand(archway(16, 24, 7), 32, 127)
    .stand(door('KabB'), 32, 128)
    .stand(arched(WINDOW.cropped(0, 0, 9, 7)).outlined('1'), 32, 90);
  return addIvy(tower, [14, 100, 12, 110, 17, 118, 49, 80, 51, 89]);
}

export function drawInn(): Picture {
  const upper = shadeTop(timbered(98, 26, [0, 30, 65, 95]), 5);
  for (const x of [12, 77]) upper.stamp(WINDOW, x, 9);
  const lower = shadeTop(rubble(92, 30), 4);
  for (const x of [8, 22, 62, 76]) lower.stamp(WINDOW, x, 10);
  const gable = timbered(38, 42, [0, 35])
    .stamp(beam(38, 2, 'mno'), 0, 19)
    .box(18, 0, 2, 19, 'n');
  gable.stamp(WINDOW, 8, 25).stamp(WINDOW, 21, 25);
  const tankard = grid('.www4.. wwww44. .yyyRoo .yyyR.o .yyyRoo .RRRo..');
  return new Picture(128, 112)
    .box(24, 70, 96, 42, SHADOW)
    .stand(lower.outlined(), 64, 112)
    .stand(upper.outlined(), 64, 83)
    .stand(slates(108, 40, 8, 'nopP').outlined(), 64, 58)
    .stamp(chimney(9, 18), 94, 8)
    .stand(gabled(gable, 14, 'nopP', 'wPn', (across) => across * 0.85).outlined(), 64, 83)
    .stand(FLOWERS, 31, 79)
    .stand(FLOWERS, 96, 79)
    .stand(beam(20, 25, 'mno'), 64, 111)
    .stand(door('mqrR'), 64, 112)
    .stamp(shopSign(tankard), 1, 84)
    .stand(row(-2, CASK, CASK), 102, 112);
}

export function drawSmithy(): Picture {
  const hearth = new Picture(26, 20, (x, y) =>
    rampInk('wyyRrqmk', Math.hypot((x - 12.5) / 2.4, (y - 19) / 2.1)),
  );
  const wall = shadeTop(rubble(78, 36, '1223'), 6)
    .stand(archway(28, 22, 8), 54, 36)
    .stand(arched(hearth, 8), 54, 35);
  return new Picture(112, 96)
    .box(20, 56, 86, 40, SHADOW)
    .stamp(wall.outlined(), 16, 58)
    .stamp(slates(88, 38, 6, 'mqrR').outlined(), 11, 24)
    .stamp(chimney(16, 34), 63, 10)
    .box(66, 12, 10, 1, 'R')
    .stand(beam(20, 25, 'mno'), 32, 95)
    .stand(door('kmno'), 32, 96)
    .stamp(shopSign(grid('.222222. 2111111K ..111K.. ...1K... ..111K.. .1111KK.')), 1, 66)
    .stand(ANVIL, 72, 96)
    .stamp(LANTERN, 42, 68)
    .stand(CASK, 98, 96);
}

export function drawApothecary(): Picture {
  const display = new Picture(26, 15, () => 'm')
    .stand(row(-1, flask('qrR'), phial('fgH'), jar('abB'), phial('uvV')), 13, 13)
    .stamp(beam(26, 3, 'opP'), 0, 12);
  const turret = shadeAsCylinder(shadeTop(plaster(26, 54, '4w'), 6).stamp(rubble(26, 22), 0, 34));
  return new Picture(96, 104)
    .box(14, 62, 82, 42, SHADOW)
    .stamp(
      shadeTop(timbered(62, 36, [0, 27]), 5)
        .stamp(rubble(62, 6), 0, 30)
        .outlined(),
      8,
      66,
    )
    .stamp(slates(72, 38, 8, 'KuvV').outlined(), 3, 31)
    .stamp(chimney(8, 15), 18, 24)
    .stand(turret.outlined(), 78, 104)
    .stand(cone(32, 34, 'uv'), 78, 54)
    .stand(arched(WINDOW).outlined('m'), 77, 72)
    .stand(beam(20, 25, 'mno'), 24, 103)
    .stand(door('KuvV'), 24, 104)
    .stamp(display.outlined(), 37, 82)
    .stamp(awning(35, 13, 'uvV'), 33, 70)
    .stamp(row(0, herbs('fgH'), herbs('oRy')), 71, 76)
    .stand(IVY, 84, 103);
}
