// Draws the fort's props: the keep, its portcullis, the ballista, stores, hedges, the flag and tables.

import { leafClump } from '../../foliage.ts';
import { drawCourses, IVY, MERLON, PENNANT } from '../../masonry.ts';
import { CLEAR, rampInk, SHADOW } from '../../palette.ts';
import { grid, Picture } from '../../picture.ts';
import { CRATE } from '../../tiles/clutter.ts';
import { PHASES } from '../../tiles/water.ts';
import { cone } from './houses.ts';
import { arched, archway, beam, planks, slates } from './materials.ts';
import { ball, onBoxShadow, onOvalShadow, row, scatter, shadeAsCylinder, shadeTop } from './shading.ts';
import { CANDLE, CASK, LANTERN, sack } from './wares.ts';

const LOOPHOLE = grid('.443. 4kkk2 4kRk2 4kyk2 4kyk2 4kyk2 44432');

function parapet(width: number): Picture {
  const wall = new Picture(width, 13, (x, y) =>
    y < 4 ? CLEAR : y < 10 ? 'k44332'.charAt(y - 4) : x % 7 < 3 ? '321'.charAt(y - 10) : 'K',
  );
  for (let x = 0; x < width; x += 9) wall.stamp(MERLON, x, 1);
  return wall;
}

/** The doorway is the middle 32 px. */
export function drawKeep(): Picture {
  const tower = new Picture(32, 116)
    .stand(
      shadeAsCylinder(shadeTop(drawCourses(28, 80, 3), 6).stamp(beam(28, 3, '134'), 0, 44)).outlined(),
      16,
      116,
    )
    .stand(cone(30, 32, 'qr'), 16, 40)
    .stand(grid('y y o').outlined(), 16, 9);
  scatter(tower, LOOPHOLE, [15, 54, 15, 70, 15, 96]);
  const doorway = archway(32, 34, 13)
    .stamp(
      grid(
        'KKKKKKKKKKKKKKKKKKKKKKKKKKKK kkkkkkkkkkkkkkkkkkkkkkkkkkkk KKKKKKKKKKKKKKKKKKKKKKKKKKKK KKKKKKKKKKKKKKKKKKKKKKKKKKKK',
      ),
      7,
      32,
    )
    .box(5, 36, 32, 3, '1');
  const keep = new Picture(128, 128)
    .stamp(beam(96, 34, '233').outlined(), 15, 36)
    .stamp(parapet(88), 20, 28)
    .stand(shadeTop(drawCourses(52, 24, 6), 4).outlined(), 64, 60)
    .stand(slates(58, 28, 14, 'qrRR').outlined(), 64, 37)
    .stand(shadeTop(drawCourses(96, 56, 2), 5).outlined(), 64, 128)
    .stamp(parapet(88), 20, 60)
    .stand(doorway, 64, 128)
    .stand(tower, 16, 128)
    .stand(tower, 112, 128);
  scatter(keep, LOOPHOLE, [50, 47, 64, 47, 78, 47]);
  scatter(keep, PENNANT, [39, 84, 89, 84]);
  scatter(keep, LANTERN, [38, 105, 90, 105]);
  return scatter(keep, IVY, [8, 123, 7, 116, 97, 123, 119, 123]).centre(
    grid('yyyyypp yrrrrqo yrryrqo yrywyqo yrryrqo .prrqo. ..poo..').outlined(),
    64,
    81,
  );
}

/** Returns two frames, closed and raised. The bars fit the keep's doorway. */
export function drawPortcullises(): Picture {
  const grate = (bottom: number): Picture =>
    arched(
      new Picture(32, 34, (x, y) => {
        const [bar, up] = [(x + 5) % 5, bottom - y];
        if (up < 0) return CLEAR;
        if (up > 3 && up % 7 >= 5) return up % 7 === 6 ? (bar === 0 ? 'w' : '3') : '1';
        return bar === 0 ? (up < 3 ? '4' : '3') : bar === 1 && up > 0 ? '2' : CLEAR;
      }),
      13,
    ).cropped(0, -6, 32, 40);
  return row(0, grate(33), grate(9));
}

export function drawBallista(): Picture {
  const engine = new Picture(38, 32)
    .stamp(beam(26, 5, 'mno'), 6, 22)
    .stamp(beam(8, 28), 15, 2)
    .box(18, 3, 2, 26, 'm');
  for (const x of [3, 30]) engine.stamp(beam(5, 13, 'K12'), x, 19).box(x + 1, 20, 2, 11, 'o');
  engine.line([1, 14], [18, 5], 's').line([36, 14], [19, 5], 's');
  for (let x = 0; x < 38; x++)
    engine.stamp(grid(x < 3 || x > 34 ? '4 3 1' : 'P o m'), x, Math.round(20 - ((x - 18.5) / 7) ** 2));
  engine
    .stamp(beam(12, 6, '123'), 13, 18)
    .box(18, 5, 2, 20, 'P')
    .stamp(grid('r..r rRRq rRrq .rq.'), 17, 5)
    .stamp(grid('ww4432 .w443. .w43.. ..4...'), 16, 25)
    .stamp(beam(16, 2), 11, 1);
  return onOvalShadow(engine, 48, 40, 21);
}

export function drawBarrelStack(): Picture {
  return new Picture(32, 40)
    .box(1, 34, 31, 6, SHADOW)
    .stand(row(0, CASK, CASK), 16, 31)
    .stand(row(0, CASK, CASK), 16, 39)
    .stand(CASK, 16, 25);
}

export function drawCrateStack(): Picture {
  const dull = CRATE.recoloured('sPpo', 'Ppon');
  return new Picture(64, 40)
    .box(1, 34, 63, 6, SHADOW)
    .stand(row(0, dull, CRATE, CRATE, dull), 32, 39)
    .stamp(row(0, CRATE, dull), 0, 11)
    .stamp(CRATE, 32, 11)
    .stamp(CASK, 48, 10)
    .stamp(sack('pPs'), 17, 1);
}

/**
 * `closed` names the ends that are finished off. The others have no outline, and the leaves repeat every 16
 * px, so that pieces join.
 */
export function drawHedge(width: number, closed: 'both' | 'west' | 'east' | 'neither'): Picture {
  const [west, east] = [closed === 'both' || closed === 'west', closed === 'both' || closed === 'east'];
  const relief = new Picture(16, 48, () => '1');
  for (let y = -8; y < 48; y += 8) {
    for (const x of [-8, 0, 8, 16])
      relief.stamp(
        leafClump('0012', 0).cropped(1, 0, 11, 10),
        x + (y % 16 ? 4 : 0) - 2,
        y + (x % 16 ? 2 : 0),
      );
  }
  const leaves = new Picture(width + 2, 37, (column, y) => {
    const x = column - 1;
    const side = Math.min(west ? x - 1 : 9, east ? width - 2 - x : 9);
    if (side < 0 || side + Math.min(y, 36 - y) < 2 || (y === 36 && column % 4 < 2)) return CLEAR;
    const step = Number(relief.at((x + 16) % 16, y));
    const shade = east && side < 2 ? 1 : 0;
    if (y < 18) return rampInk('fgGHH', step + (y > 15 || (west && side < 2) ? 2 : 1) - shade);
    return rampInk('eefg', step + (y < 32 ? 1 : 0) - shade);
  });
  return new Picture(width, 40).box(0, 36, width, 4, SHADOW).stamp(leaves.outlined('e'), -2, 0);
}

export function drawFlag(): Picture[] {
  const design = new Picture(21, 13, (x, y) =>
    x > 15 + Math.abs(y - 6) ? CLEAR : y === 1 || y === 11 ? 'y' : 'r',
  ).stamp(grid('.yyy. y...y y.w.y y...y .yyy.'), 5, 4);
  const pole = new Picture(10, 52)
    .stamp(beam(2, 48, 'oPP'), 4, 2)
    .stamp(ball(4, 4, 'opyw'), 3, 0)
    .stamp(beam(10, 5, '134'), 0, 47);
  return PHASES.map((phase) => {
    const cloth = new Picture(21, 19, (x, y) => {
      const wave = x / 2.6 - (phase * Math.PI) / 2;
      const ink = design.at(x, y - 3 - Math.round(Math.sin(wave) * Math.min(1.7, x / 4)));
      return ink === 'r' ? rampInk('qrrrR', 2.4 + Math.cos(wave) * 1.7) : ink;
    });
    return onOvalShadow(pole, 48, 56, 7).stamp(cloth.outlined(), 25, 3);
  });
}

export function drawDummy(): Picture {
  const dummy = new Picture(22, 28)
    .stamp(beam(3, 12), 10, 15)
    .stamp(beam(12, 3, 'mno'), 5, 25)
    .stamp(beam(22, 3), 0, 10)
    .stamp(ball(11, 13, 'nopPs'), 6, 8)
    .box(7, 18, 9, 1, 'n');
  dummy
    .stamp(grid('..4432.. .4w4321. 44433211 .sPPPpo. .skPkpo. .PPPPpo. ..pnno..'), 7, 1)
    .stamp(grid('.rrr. rwwwr rwrwq rwwwq .rqq.'), 9, 11)
    .stamp(ball(7, 8, 'mnop').outlined('K').dot(4, 4, '4'), 0, 9);
  return onOvalShadow(dummy, 32, 32, 8);
}

/** Draws a table, with `headroom` empty pixels above it for whatever stands on it. */
export function table(width: number, depth: number, headroom: number): Picture {
  const frame = new Picture(width, headroom + depth + 8);
  for (const x of [1, width - 4]) frame.stamp(beam(3, 8, 'mno'), x, headroom + depth);
  return frame
    .stamp(planks(width, depth, 'oopP', 5), 0, headroom)
    .stamp(beam(width, 3, 'mnn'), 0, headroom + depth);
}

export function drawMapTable(): Picture {
  const chart = grid(`
    Pssssssssssssssssssssssp
    Pwsss3ssssssBssssgsgssPp
    Pwss323s3sssBsssgfgfgsPp
    Pws32223232ssBsssgsgssPp
    PwssssrssssssBBsssssssPp
    PwsssssrsrsrssnnsrsqsqPp
    PwsgsgsssssssssBssssqsPp
    PwgfgfgssssssssBBssqsqPp
    Pwssssssssssssssbsssssop
    ppPPPPPPPPPPPPPPPPPPPPoo`);
  return onBoxShadow(
    table(38, 15, 4)
      .stamp(chart.outlined('n'), 3, 5)
      .stand(CANDLE, 33, 11)
      .stand(grid('wrr wr. w.. w..'), 12, 11),
    48,
    32,
  );
}

/** This piece has no far edge, so it continues the top of any hedge that stands 16 px north of it. */
export function drawHedgeDown(): Picture {
  const hedge = drawHedge(16, 'both');
  return hedge.mapped((ink, x, y) => (y === 0 ? CLEAR : y < 4 ? hedge.at(x, y + 8) : ink));
}
