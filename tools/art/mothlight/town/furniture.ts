// Draws and lists the indoor props.

import { rampInk } from '../../palette.ts';
import { grid, Picture } from '../../picture.ts';
import { CRATE } from '../../tiles/clutter.ts';
import { low, passable, solid, type TownProp } from './collection.ts';
import { table } from './garrison.ts';
import * as herbary from './herbary.ts';
import { arched, beam, boards, planks } from './materials.ts';
import { ball, darker, onBoxShadow, onOvalShadow, row, scatter } from './shading.ts';
import {
  APPLE,
  BOMB,
  books,
  BRASS_LAMP,
  CANDLE,
  CASK,
  CHEESE,
  flask,
  jar,
  LANTERN,
  LOAF,
  oilJar,
  OPEN_BOOK,
  phial,
  ROPE,
  sack,
  STORM_LAMP,
  TEAPOT,
  TOADSTOOL,
} from './wares.ts';

function drawBed(quilt: string): Picture {
  const cover = new Picture(20, 20, (x, y) => {
    const ink = rampInk(
      quilt,
      (Math.floor(x / 5) + Math.floor(y / 5)) % 2 ? 0 : x % 5 === 2 && y % 5 === 2 ? 2 : 1,
    );
    return x > 17 || y > 17 ? darker(ink) : ink;
  });
  const bed = new Picture(22, 37)
    .stamp(arched(boards(20, 9), 4), 1, 0)
    .box(1, 8, 20, 8, '4')
    .stamp(ball(14, 6, '4www').outlined('3'), 3, 6)
    .stamp(cover, 1, 14)
    .stamp(beam(20, 3, '4ww'), 1, 14)
    .stamp(beam(20, 4), 1, 32);
  return onBoxShadow(scatter(bed, beam(3, 9), [1, 5, 20, 5, 1, 32, 20, 32]), 24, 40);
}

/** Draws an open cabinet with a row of goods on each shelf. */
function drawShelves(width: number, ...shelves: Picture[]): Picture {
  const frame = new Picture(width - 2, 41).stamp(beam(width - 2, 41, 'mno')).stamp(beam(width - 2, 4, 'opP'));
  shelves.forEach((wares, index) => {
    const top = 5 + index * 12;
    frame
      .box(2, top, width - 6, 10, 'm')
      .box(2, top, width - 6, 2, 'k')
      .stand(wares, width / 2 - 1, top + 11)
      .box(1, top + 10, width - 4, 1, 'p');
  });
  return onBoxShadow(frame, width, 48);
}

/** The spare lens of the Beacon, in its brass cage. */
function drawLens(): Picture {
  const glass = ball(20, 26, 'abBccw', (x, y) =>
    Math.round(Math.hypot(x - 9.5, y - 12.5)) % 3 === 0 ? -1.2 : 0.6,
  );
  const lens = new Picture(22, 36)
    .stamp(glass.outlined('p'), 0, 2)
    .stamp(ball(6, 6, 'yyww'), 8, 13)
    .stand(beam(8, 4, 'opy'), 11, 4)
    .stand(beam(12, 3, 'opy'), 11, 31)
    .stand(beam(20, 5, 'mno'), 11, 36);
  return onOvalShadow(lens, 32, 40, 14);
}

function drawTelescope(): Picture {
  const scope = new Picture(22, 28)
    .line([10, 12], [3, 27], 'p')
    .line([11, 12], [4, 27], 'n')
    .line([11, 12], [17, 26], 'n', 2)
    .box(10, 12, 2, 13, 'm');
  scope
    .line([0, 14], [6, 10], 'p', 2)
    .line([5, 10], [16, 2], 'o', 4)
    .line([5, 9], [16, 1], 'y', 3)
    .line([6, 9], [15, 2], 'w');
  return onOvalShadow(scope.stamp(grid('.pp.. pcwp. pBccp .pBBo ..oo.'), 16, 0), 24, 32, 10);
}

function drawFloorLamp(): Picture {
  const lamp = new Picture(12, 36).stamp(beam(2, 24, 'opp'), 5, 10).stand(grid('..yppo.. yyppooon'), 6, 36);
  const lampshade = grid(
    '....ypo..... ...RyyRr.... ..RyywyRr... .RRywwyyRr.. .RyywwwyRrr. RRyywwwyyRrq GgrGgrGgrGgf ...ywwwy.... ....ypo.....',
  );
  return onOvalShadow(lamp.stamp(lampshade, 0, 3), 16, 40, 6);
}

function drawStarChart(): Picture {
  const chart = new Picture(30, 20).box(1, 1, 28, 18, 'a').oval(15, 10, 12, 8, 'b').oval(15, 10, 11, 7, 'K');
  chart.line([7, 12], [11, 7], 'b').line([11, 7], [16, 11], 'b').line([16, 11], [21, 6], 'b');
  scatter(chart, grid('w'), [7, 12, 11, 7, 16, 11, 13, 14, 23, 12, 16, 5, 3, 16, 26, 3, 26, 16])
    .centre(grid('.y. ywy .y.'), 21, 6)
    .stamp(grid('.yy y.. y.. .yy'), 2, 2);
  return chart.stamp(beam(30, 2)).stamp(beam(30, 2), 0, 18).outlined().cropped(0, -1, 32, 24);
}

/** Draws items that hang from a rail on the wall, on chains of different lengths. */
function drawRail(...items: Picture[]): Picture {
  const rail = new Picture(32, 24).stamp(beam(30, 2).outlined('m'), 0, 1);
  items.forEach((item, index) => {
    const [x, drop] = [6 + index * 10, [2, 6, 3][index] ?? 0];
    rail.box(x, 4, 1, drop + 1, 'K').stand(item, x, 4 + drop + item.height);
  });
  return rail;
}

function drawClock(): Picture {
  const face = grid('..www.. .wwkww. wwwkww4 wwwkkw4 wwwwww4 .wwww4. ..444..');
  return onBoxShadow(
    arched(beam(13, 37, 'mno'), 5)
      .stamp(face.outlined('p'), 2, 2)
      .box(0, 12, 13, 1, 'p')
      .box(3, 15, 7, 15, 'k')
      .box(6, 15, 1, 9, 'p')
      .stamp(ball(5, 5, 'opyw'), 4, 23)
      .stamp(beam(13, 5), 0, 32),
    16,
    40,
  );
}

function drawArmchair(): Picture {
  const chair = new Picture(20, 23)
    .stamp(arched(beam(16, 15, 'qqr'), 5), 2, 0)
    .stamp(beam(14, 6, 'qrR'), 3, 12)
    .box(2, 18, 16, 3, 'q');
  scatter(chair, grid('y'), [7, 5, 12, 5, 9, 8]);
  return onBoxShadow(
    scatter(
      scatter(chair, beam(2, 3), [3, 21, 17, 21]),
      arched(beam(4, 11, 'qrR')).outlined('m'),
      [2, 14, 18, 14],
    ),
    24,
    32,
  );
}

function drawBombCrate(): Picture {
  const crate = new Picture(30, 24).stamp(beam(30, 12, 'nop'), 0, 3).box(2, 5, 26, 9, 'p');
  scatter(crate, BOMB, [7, 5, 15, 4, 23, 5, 5, 11, 12, 10, 19, 11, 25, 10]);
  return onBoxShadow(
    crate
      .stamp(planks(30, 10, 'nopP', 5), 0, 14)
      .stamp(grid('...r... ..ryr.. .rrkrr. .rykyr. ryyyyyr rrrkrrr'), 12, 16),
    32,
    32,
  );
}

function drawClothBolts(): Picture {
  const bolt = (ramp: string, height: number): Picture =>
    arched(beam(5, height, ramp))
      .dot(2, 1, 'k')
      .outlined();
  return onBoxShadow(
    new Picture(22, 27)
      .stamp(row(-2, bolt('abB', 20), bolt('qrR', 24), bolt('opy', 18), bolt('uvV', 22)))
      .stamp(planks(22, 9), 0, 18),
    24,
    32,
  );
}

/** Maps refer to these by index, so new ones go at the end. */
export function furnitureProps(): TownProp[] {
  const [red, blue, green, violet, gold] = ['qrR', 'abB', 'fgH', 'uvV', 'opy'];
  const shield = grid('4444433 4BByba2 4BByba2 4yyyyp2 4BByba2 .3Bya2. ..322..').outlined();
  const pan = grid('...n... ...n... ...n... .SSSoo. SsSSSon SSSSoon SSSooon .oonnn.').outlined();
  const pile = new Picture(13, 12);
  [blue, red, green, violet].forEach((ramp, index) =>
    pile.stamp(
      grid('CCCCCCCCCCB Bwwwwwwww4. AAAAAAAAAAA').recoloured('ABC', ramp),
      (index * 2) % 3,
      9 - index * 3,
    ),
  );
  return [
    low('blue-bed', drawBed('bBw'), 32),
    low('red-bed', drawBed('rRy'), 32),
    solid('bookcase', drawShelves(32, books(26, 0), row(0, books(15, 4), jar(gold)), books(26, 9)), 16),
    solid(
      'lamp-shelves',
      drawShelves(
        48,
        row(1, LANTERN, BRASS_LAMP, CANDLE, LANTERN, BRASS_LAMP),
        row(1, BRASS_LAMP, STORM_LAMP, LANTERN, STORM_LAMP),
        row(1, oilJar(8, 9), jar(gold), ROPE, oilJar(8, 9)),
      ),
      16,
    ),
    solid(
      'grocery-shelves',
      drawShelves(
        48,
        row(0, jar(red), jar(red), jar(gold), jar(violet), jar(green)),
        row(0, LOAF, LOAF, CHEESE, CHEESE),
        row(0, TEAPOT, APPLE, APPLE, APPLE, oilJar(8, 8)),
      ),
      16,
    ),
    solid(
      'hardware-shelves',
      drawShelves(
        48,
        row(1, flask(red), flask(red), flask(red), flask(blue)),
        row(1, LANTERN, LANTERN, CANDLE, CANDLE, ROPE),
        row(0, ROPE, BOMB, BOMB, shield),
      ),
      16,
    ),
    solid(
      'bottle-shelves',
      drawShelves(
        48,
        row(1, phial(violet), flask(green), phial(red), phial(gold), flask(blue)),
        row(1, flask(red), jar(green), TOADSTOOL, phial(blue), flask(violet)),
        row(0, books(15, 2), jar(violet), jar(gold), phial(green)),
      ),
      16,
    ),
    low(
      'lamp-bench',
      onBoxShadow(
        table(46, 13, 8)
          .stand(row(1, STORM_LAMP, BRASS_LAMP, OPEN_BOOK, LANTERN), 23, 16)
          .stamp(grid('43..... 32onnnn 21.....'), 13, 16),
        48,
        32,
      ),
      16,
    ),
    low(
      'tea-table',
      onBoxShadow(
        table(30, 14, 4)
          .box(8, 4, 14, 16, 'w')
          .box(9, 4, 1, 16, 'B')
          .box(20, 4, 1, 16, 'B')
          .stand(TEAPOT, 15, 12)
          .stand(LOAF, 14, 18)
          .stand(CANDLE, 26, 11),
        32,
        32,
      ),
      16,
    ),
    low(
      'stool',
      onOvalShadow(
        scatter(new Picture(10, 10), beam(2, 6, 'mnn'), [2, 7, 8, 7])
          .oval(5, 4, 5, 3, 'o')
          .stamp(ball(10, 6, 'ppPP')),
        16,
        16,
        7,
      ),
      8,
    ),
    low('armchair', drawArmchair(), 16),
    solid('clock', drawClock(), 8),
    low(
      'oil-jars',
      new Picture(32, 24)
        .stamp(onOvalShadow(oilJar(15, 20).cropped(1, 1, 15, 20), 20, 24))
        .stand(oilJar(11, 14), 25, 20)
        .stand(oilJar(8, 10), 20, 24),
      16,
    ),
    solid('lens', drawLens(), 16),
    low('telescope', drawTelescope(), 8),
    low('floor-lamp', drawFloorLamp(), 8),
    low('book-pile', onBoxShadow(pile, 16, 24).stand(CANDLE, 8, 11), 8),
    passable('star-chart', drawStarChart()),
    passable('hanging-lamps', drawRail(LANTERN, STORM_LAMP, LANTERN)),
    passable('hanging-wares', drawRail(pan, shield, ROPE)),
    solid('cask', new Picture(16, 24).stand(CASK, 8, 24), 16),
    solid(
      'apple-cask',
      scatter(new Picture(16, 24).stand(CASK, 8, 24), APPLE, [8, 6, 4, 8, 11, 8, 7, 10]),
      16,
    ),
    solid('crate', new Picture(16, 32).stand(CRATE, 8, 32).stand(STORM_LAMP, 8, 20), 16),
    low('bomb-crate', drawBombCrate(), 16),
    low(
      'sacks',
      new Picture(32, 24).stamp(sack('4ww'), 8, 1).stand(row(0, sack(gold), sack(green)), 16, 24),
      16,
    ),
    low('cloth-bolts', drawClothBolts(), 16),
    low('cauldron', herbary.drawCauldron(), 16),
    passable('hanging-herbs', herbary.drawHangingHerbs()),
    low('herb-table', herbary.drawHerbTable(), 16),
    low('fern', herbary.drawFern(), 8),
    low('bay-tree', herbary.drawBayTree(), 8),
    low('planter', herbary.drawPlanter(), 16),
    low('toadstool-tub', herbary.drawToadstoolTub(), 16),
    low('green-bed', drawBed('gGL'), 32),
    passable('vine', herbary.drawVine()),
  ];
}
