// Draws the buildings: the keeper's house, the shop, the herbalist's cottage, barn, barracks and windmill.

import { IVY } from '../../masonry.ts';
import { CLEAR, rampInk, SHADOW } from '../../palette.ts';
import { grid, Picture } from '../../picture.ts';
import {
  addIvy,
  arched,
  archway,
  awning,
  beam,
  boards,
  gabled,
  planks,
  plaster,
  rubble,
  slates,
  straw,
} from './materials.ts';
import { ball, darker, row, scatter, shadeAsCylinder, shadeTop } from './shading.ts';
import { BLOSSOM, CASK, CHEESE, flask, herbs, jar, LANTERN, oilJar, phial } from './wares.ts';

const LIT_WINDOW = grid(
  '..4444.. .4mmmm3. 4mRmmRm3 4RymyyR3 4ywmyyR3 4mmmmmm3 4yymyRR3 4yRmRRR3 w4444443 22222221',
).outlined('1');
const PORTHOLE = grid('..ppp.. .pymyo. pywmyRn pmmmmmn pyymRRn .oRmRn. ..nnn..').outlined('m');
const CASEMENT = grid('mmmmmmmmm macbmabbm mcbbmbbcm mmmmmmmmm mbbBmbcBm mbBBmcBBm mmmmmmmmm PPPPPPPPo');
const WINDOW_BOX = grid('.V.G.wG.V.. GvGVgGgVvGg poooooooonn .nnnnnnnnm.');

/** Draws a door that is 16 px wide with its outline. */
export function door(ramp: string): Picture {
  const panel = shadeTop(boards(14, 22, ramp), 3)
    .box(0, 6, 9, 1, 'K')
    .box(0, 17, 9, 1, 'K');
  return arched(panel.stamp(grid('wy yR'), 10, 11), 6).outlined();
}

function chimney(height: number): Picture {
  return new Picture(10, height)
    .stamp(rubble(8, height - 4), 1, 4)
    .stamp(grid('w444444443 4kkkkkkkk3 4444443333 2222221111'))
    .outlined();
}

/** Draws a conical roof. */
export function cone(width: number, height: number, ramp: string): Picture {
  const texture = new Picture(width, height, (x, y) =>
    rampInk(ramp, y % 4 === 3 ? 0 : (x + (y >> 2) * 2) % 5 === 0 ? 0 : 1),
  );
  const shape = shadeAsCylinder(texture, (y) => 1 + (width / 2 - 1) * Math.min(1, y / (height - 4)) ** 1.35);
  return shape
    .mapped((ink, x, y) => (y > height - 1 - 3.4 * ((x + 0.5) / (width / 2) - 1) ** 2 ? CLEAR : ink))
    .outlined();
}

function drawTurret(): Picture {
  const glass = new Picture(20, 15, (x, y) =>
    x % 7 === 6 || x === 0 || x === 19 ? 'n' : rampInk('wwyyRR', Math.hypot(x - 9.5, (y - 8) * 1.2) / 2),
  );
  const gallery = shadeAsCylinder(
    new Picture(32, 9, (x, y) => (y === 0 ? '1' : y < 4 ? (x % 3 ? CLEAR : 'K') : '5532K'.charAt(y - 4))),
  );
  return new Picture(40, 108)
    .stand(shadeAsCylinder(shadeTop(rubble(28, 66), 7)).outlined(), 20, 108)
    .oval(20, 42, 16, 4, 'k')
    .oval(20, 42, 15, 3, '3')
    .stand(glass.outlined(), 20, 43)
    .stand(gallery, 20, 48)
    .stand(cone(30, 22, 'ab'), 20, 30)
    .stand(grid('.y. ywy .p. .o.').outlined(), 20, 8)
    .stand(LIT_WINDOW, 19, 68)
    .stand(LIT_WINDOW, 19, 94);
}

export function drawKeepersHouse(): Picture {
  const porch = gabled(rubble(30, 52), 16, 'abBc', 'w43', (across) => across * 0.9);
  const house = new Picture(112, 112)
    .box(12, 70, 100, 42, SHADOW)
    .stamp(shadeTop(rubble(74, 35), 6).outlined(), 8, 75)
    .stamp(slates(84, 42, 10, 'abBc').outlined(), 3, 36)
    .stamp(chimney(19), 18, 27)
    .stand(drawTurret(), 90, 112)
    .stand(porch.outlined(), 48, 112)
    .centre(PORTHOLE, 48, 75)
    .stand(archway(16, 24, 7), 48, 111)
    .stand(door('KabB'), 48, 112)
    .stand(LIT_WINDOW, 21, 98)
    .stand(WINDOW_BOX.outlined('m'), 21, 103)
    .stamp(LANTERN, 66, 85)
    .box(69, 82, 1, 4, 'k')
    .stand(oilJar(9, 11), 70, 112)
    .stand(IVY, 98, 111)
    .stand(IVY.mirrored(), 14, 111);
  return house;
}

/** Draws a plaster wall with a wooden post at each x in `posts`. */
function timbered(width: number, height: number, posts: readonly number[]): Picture {
  const wall = plaster(width, height).stamp(beam(width, 3, 'mno'), 0, height - 3);
  for (const x of posts) wall.stamp(beam(3, height, 'mno'), x, 0);
  return wall;
}

export function drawShop(): Picture {
  const ground = shadeTop(timbered(78, 36, [0, 35, 75]), 5).stamp(rubble(78, 6), 0, 30);
  const loft = timbered(38, 36, [0, 35])
    .stamp(beam(38, 2, 'mno'), 0, 16)
    .line([3, 32], [10, 18], 'n', 2)
    .line([33, 32], [26, 18], 'n', 2)
    .box(18, 0, 2, 16, 'n')
    .stamp(CASEMENT, 14, 21);
  const display = new Picture(34, 16)
    .box(0, 0, 34, 14, 'm')
    .stand(row(-1, flask('qrR'), jar('abB'), CHEESE, phial('fgH'), phial('uvV')), 17, 14)
    .stamp(beam(34, 3, 'opP'), 0, 13);
  const sign = beam(13, 12, 'pPs')
    .stamp(grid('.n.n.n. ..nnn.. ..ror.. .nooon. nooyoon noyyyon nooyoon .nnnnn.'), 3, 2)
    .outlined();
  return new Picture(104, 96)
    .box(20, 56, 84, 40, SHADOW)
    .stamp(ground.outlined(), 16, 58)
    .stamp(slates(88, 40, 6, 'mnoS').outlined(), 11, 20)
    .stamp(chimney(16), 24, 13)
    .stand(gabled(loft, 14, 'mnoS', 'wPn', (across) => across * 0.85).outlined(), 73, 62)
    .stand(beam(20, 25, 'mno'), 40, 95)
    .stand(door('mqrR'), 40, 96)
    .stamp(display.outlined(), 55, 72)
    .stamp(awning(45, 15, 'qrR'), 50, 60)
    .box(1, 63, 16, 2, 'k')
    .box(3, 65, 1, 3, 'k')
    .box(12, 65, 1, 3, 'k')
    .stamp(sign, 0, 67)
    .stand(CASK, 23, 96);
}

/** Draws a thatched roof whose lower edge arches over the x given by `archX`. */
function thatch(width: number, height: number, archX: number): Picture {
  return new Picture(width, height, (x, y) => {
    const across = Math.abs(x + 0.5 - width / 2) / (width / 2);
    const top = across < 0.55 ? Math.round(2 - across * 4) : ((across - 0.55) / 0.45) ** 2.2 * (height - 12);
    const lift = 7 * Math.exp(-(((x - archX) / 12) ** 2));
    const bottomEdge = height - 1 - lift - across ** 14 * 5;
    if (y < top || y > bottomEdge) return CLEAR;
    if (y > bottomEdge - 3) return y > bottomEdge - 1 ? 'n' : x % 2 ? 'o' : 'p';
    const ridge = 8 + Math.abs((x % 8) - 4);
    if (y < ridge)
      return y === 4 || (y > 4 && y < 8 && (x + y) % 4 === 0) ? 'o' : x < width * 0.6 ? 's' : 'P';
    if (y === ridge) return 'n';
    return rampInk(
      'nopPs',
      3.9 -
        (x / width) ** 2 * 1.7 -
        y / height / 1.5 +
        1.35 * straw(x, Math.round(y + (lift * y) / height + across ** 3 * 4), 9),
    );
  });
}

export function drawHerbalistsCottage(): Picture {
  const wall = shadeTop(plaster(78, 36, '4w'), 10)
    .stamp(rubble(78, 6), 0, 30)
    .stamp(beam(3, 31, 'mno'))
    .stamp(beam(3, 31, 'mno'), 75, 0);
  const cottage = new Picture(96, 88)
    .box(12, 48, 84, 40, SHADOW)
    .stamp(wall.outlined(), 8, 50)
    .stand(archway(16, 24, 7), 40, 87)
    .stand(door('efgG'), 40, 88)
    .stamp(CASEMENT, 16, 66)
    .stamp(WINDOW_BOX.outlined('m'), 14, 72)
    .stamp(row(0, herbs('uvV'), herbs('fgH'), herbs('oRy'), herbs('fgG')), 55, 60)
    .stamp(thatch(92, 48, 38).outlined('m'), 1, 11)
    .stamp(chimney(17), 62, 3)
    .stand(
      arched(
        new Picture(21, 13, (x, y) => rampInk('opPs', 3.6 - x / 9 - y / 9 - (x % 3 === 0 ? 0.8 : 0))),
      ).outlined('n'),
      40,
      44,
    )
    .stand(arched(CASEMENT.cropped(0, 0, 9, 7)).outlined('m'), 40, 44);
  addIvy(
    cottage,
    [72, 33, 81, 36, 78, 43, 87, 45, 83, 52, 89, 56, 88, 65, 87, 73, 78, 81, 87, 81, 9, 72, 9, 81, 17, 82],
  );
  scatter(cottage, BLOSSOM.recoloured('wy', 'Vw'), [87, 66, 84, 78, 80, 43, 87, 53, 9, 80]);
  return cottage.stand(row(-1, jar('noS'), flask('abB')), 62, 88);
}

export function drawBarn(): Picture {
  const panel = beam(15, 26, '4ww')
    .stamp(boards(11, 22, 'mqrr'), 2, 2)
    .line([2, 2], [12, 23], '4')
    .line([12, 2], [2, 23], 'w')
    .outlined('m');
  const wall = boards(70, 62, 'mqrr', 5)
    .stamp(beam(3, 62, '34w'))
    .stamp(beam(3, 62, '34w'), 67, 0)
    .stamp(rubble(70, 4), 0, 58);
  const loft = beam(16, 15, '4ww')
    .box(2, 2, 12, 11, 'k')
    .stamp(
      ball(12, 7, 'opPy', (x, y) => straw(x, y, 9)),
      2,
      8,
    );
  const drop = (across: number): number => (across < 22 ? across * 0.45 : 10 + (across - 22) * 1.25);
  wall
    .stamp(beam(70, 2, '4ww'), 0, 31)
    .stand(row(-1, panel, panel), 35, 63)
    .stand(loft.outlined('m'), 35, 28);
  const shaded = wall.mapped((ink, x, y) => (y < drop(Math.abs(x - 34.5)) + 7 ? darker(ink) : ink));
  const weathercock = grid('.r..... yK...K. .KK.KKK .KKKKK. ..KKK.. ...K... KKKKKKK ...K... ...K...');
  return new Picture(88, 104)
    .box(12, 56, 76, 48, SHADOW)
    .stand(gabled(shaded, 32, 'K123', 'w43', drop).outlined(), 44, 104)
    .stand(weathercock, 44, 11);
}

export function drawBarracks(): Picture {
  const wall = shadeTop(planks(94, 32, 'mnno', 5), 6).stamp(rubble(94, 11, '1223'), 0, 21);
  for (const x of [0, 30, 61, 91]) wall.stamp(beam(3, 22), x, 0);
  const slit = grid('poooooooon okkkkkkkkm okR1Ry1Rkm oky1yy1ykm oky1yR1Rkm PPPPPPPPPo').outlined('m');
  const shield = grid('4444433 4rryrq2 4rryrq2 4yyyyp2 4rryrq2 .3ryq2. ..322..').outlined();
  const dormer = gabled(
    boards(20, 20).stand(shield, 10, 19),
    8,
    'mqrR',
    'Ppn',
    (across) => across * 0.8,
  ).outlined();
  return new Picture(112, 80)
    .box(12, 42, 98, 38, SHADOW)
    .stand(wall.stand(slit, 16, 18).stand(slit, 78, 18).outlined(), 56, 80)
    .stand(slates(104, 38, 7, 'K123').outlined(), 56, 50)
    .stamp(chimney(15), 84, 4)
    .stand(dormer, 56, 52)
    .stand(door('kmno'), 56, 80)
    .stamp(LANTERN, 66, 56);
}

/** Draws the windmill's sails, rotated by `quarterTurns`. */
function sails(quarterTurns: number): Picture {
  return new Picture(92, 92, (x, y) => {
    for (let sail = 0; sail < 4; sail++) {
      const angle = ((sail + quarterTurns) * Math.PI) / 2 + 0.5;
      const along = (x - 45.5) * Math.cos(angle) + (y - 45.5) * Math.sin(angle);
      const sideways = (x - 45.5) * Math.sin(angle) - (y - 45.5) * Math.cos(angle);
      if (along < 0 || along > 43 || sideways < -1.2 || sideways > 11) continue;
      if (sideways < 1.2) return sideways < 0 ? 'o' : 'n';
      if (along < 11) continue;
      if (sideways > 9.9 || (along - 11) % 7.7 < 1.1) return 'p';
      return along > 34.5 ? (sideways < 3.5 ? 'q' : 'r') : sideways < 3.5 ? 's' : 'w';
    }
    return CLEAR;
  })
    .centre(ball(7, 7, 'K123'), 46, 46)
    .outlined('m');
}

export function drawWindmill(): Picture[] {
  const wall = shadeTop(plaster(46, 64, 'pP'), 6)
    .stamp(rubble(46, 24), 0, 42)
    .stamp(beam(46, 3, 'mno'), 0, 39);
  const mill = new Picture(96, 120)
    .oval(52, 113, 30, 7, SHADOW)
    .stand(shadeAsCylinder(wall, (y) => 14 + y / 7).outlined(), 48, 120)
    .stand(cone(38, 30, 'qr'), 48, 60)
    .stand(door('mnop'), 48, 120)
    .centre(PORTHOLE, 47, 76)
    .stand(IVY, 64, 119);
  return Array.from({ length: 12 }, (_, frame) =>
    new Picture(96, 120).stamp(mill).centre(sails(frame / 12), 48, 49),
  );
}
