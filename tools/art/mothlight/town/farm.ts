// Draws the farm's props: hay, the scarecrow, beehives, crops and the trough.

import { noise } from '../../noise.ts';
import { CLEAR, rampInk, SHADOW } from '../../palette.ts';
import { grid, Picture } from '../../picture.ts';
import { PHASES } from '../../tiles/water.ts';
import { beam, planks, straw, wheel } from './materials.ts';
import { ball, onBoxShadow, onOvalShadow, row, scatter } from './shading.ts';

function hay(width: number, height: number): Picture {
  return ball(
    width,
    height * 2,
    'nopPyy',
    (x, y) => 1.5 * straw(x, y + Math.round(((x - width / 2) / width) ** 2 * 14), 8) - 0.3,
  ).cropped(0, 0, width, height);
}

export function drawHaystack(): Picture {
  const stack = new Picture(30, 35).stamp(beam(2, 8), 14, 0).stamp(hay(30, 31), 0, 4);
  return onOvalShadow(
    stack.mapped((ink, x, y) => (y > 34 - ((x - 14.5) / 8) ** 2 - (x % 3 === 0 ? 1 : 0) ? CLEAR : ink)),
    32,
    40,
    16,
    'm',
  );
}

export function drawHayWagon(): Picture {
  const wagon = new Picture(62, 42)
    .line([50, 33], [60, 37], 'o', 2)
    .stamp(hay(50, 29), 2, 0)
    .stamp(planks(54, 9, 'mnop'), 0, 27)
    .stamp(beam(54, 2, 'opP'), 0, 21);
  for (const x of [0, 13, 26, 39, 51]) wagon.stamp(beam(3, 18, 'mno'), x, 18);
  return scatter(onOvalShadow(wagon, 64, 48), wheel(15), [13, 39, 43, 39]);
}

export function drawScarecrow(): Picture {
  const figure = grid(`
    ........PPPp..........
    .......PPPppo.........
    .......rrrrqq.........
    ....PPPPPPppppo.......
    ...Ppppoooooooo..11...
    .......sPPPPp...y1wK..
    .......skPPkp....1KK1.
    .......sPRRPp....KKKKK
    .......PnPnPo.....KK..
    y.......pnpo......R..y
    .yBBBBBrrrrrqbbbbbbay.
    yPcBBBBBBrrqbbbbbbbaPy
    .ybbbaBBBBrbbbaaaaaay.
    y.b.b.BBBBqbbba.a.a..y
    ......BRyBbbbba.......
    ......ByRBybbba.......
    ......BBBBbbbba.......
    ......pPpPppopo.......
    ......BbBbbabaa.......
    ......y.yPyp.y........`);
  return onOvalShadow(new Picture(22, 29).stamp(beam(3, 12), 9, 17).stamp(figure), 32, 32, 7);
}

export function drawBeehives(): Picture[] {
  const hive = ball(13, 26, 'opPPy', (_, y) => (y % 3 === 2 ? -1.6 : 0.3))
    .cropped(0, 0, 13, 14)
    .stamp(grid('.m. mkm mkm'), 5, 11)
    .outlined('m');
  const stand = new Picture(30, 10)
    .stamp(beam(3, 10, 'mno'), 2, 0)
    .stamp(beam(3, 10, 'mno'), 25, 0)
    .stamp(beam(30, 6));
  return PHASES.map((phase) => {
    const [u, v] = [[0, 2, 3, 1][phase] ?? 0, [1, 0, 2, 3][phase] ?? 0];
    return scatter(onBoxShadow(stand, 32, 32).stand(row(-1, hive, hive), 16, 24), grid('.w. yky'), [
      3 + u,
      5 + v,
      17 - u,
      3 + v,
      26 + v,
      6 - u,
    ]);
  });
}

/** The furrows line up with rows of crops, which are 16 px apart. */
export function drawTilledBed(): Picture {
  return new Picture(64, 56, (x, y) => {
    const [side, end] = [Math.min(x, 63 - x), Math.min(y, 55 - y)];
    const edge = Math.min(side, end, side + end - 4) - noise(x >> 2, y >> 2) * 1.7;
    if (edge < 0) return CLEAR;
    if (edge < 1.2) return y > 50 ? 'p' : 'n';
    const furrow = (y + (noise(x >> 2, y >> 3) > 0.7 ? 1 : 0)) % 8;
    if (noise(x >> 1, y, 4) > 0.94) return furrow < 3 ? 'o' : 'n';
    return side < 4 ? 'o' : 'nnnoooon'.charAt(furrow);
  });
}

function cropRow(...plants: Picture[]): Picture {
  return row(0, ...plants.map((plant) => onOvalShadow(plant, 16, 16, 7, 'e')));
}

export function drawCabbages(): Picture {
  const cabbage = grid(
    '....HLLH..... ..GHLLLHHG... .HgLLHHLHgGg. HHgLHLLHGfGGg HGfHHLHGGfGgg .GGfHHGGfGgf. GHGGffffGGggf .GGgGHGgfggf. ...f.Ggf.f...',
  );
  return cropRow(cabbage, cabbage.recoloured('LHGg', 'HGgf'), cabbage);
}

export function drawPumpkins(): Picture {
  const pumpkin = (width: number, height: number): Picture =>
    new Picture(14, 13)
      .stand(
        ball(width, height, 'qrRRRy', (x, y) =>
          Math.round(Math.abs(x - width / 2 + 0.5) + Math.abs(y - height / 2) / 4) % 3 === 2 ? -1.6 : 0.4,
        ),
        7,
        13,
      )
      .stand(grid('....G.HG. ...gf.GGg ..fgff.g.'), 8, 15 - height);
  return cropRow(pumpkin(13, 10), pumpkin(9, 8), pumpkin(13, 9));
}

export function drawWheat(): Picture[] {
  const ear = grid('.s. syp yPo syp yPo .p. .p. .o. Pp. .o. .o. .op .o. .n.');
  return PHASES.map((phase) => {
    const field = new Picture(46, 21);
    for (let stalk = 0; stalk < 21; stalk++) {
      const back = stalk < 11;
      const x = back ? stalk * 4 : (stalk - 11) * 4 + 2;
      const lean = Math.sin((phase * Math.PI) / 2 - x / 9) > 0.3 ? 1 : 0;
      const bent = new Picture(4, 14, (u, v) => ear.at(u - (v < 5 ? lean : 0), v));
      field
        .box(x + 1, 9, 3, 8, back ? 'o' : CLEAR)
        .stamp(bent, x + 1, (back ? 0 : 5) + Math.floor(noise(stalk, 1) * 3));
    }
    return new Picture(48, 24).box(2, 20, 45, 4, SHADOW).stamp(field.outlined('n'));
  });
}

export function drawTrough(): Picture {
  const water = new Picture(26, 5, (x, y) =>
    rampInk('abBc', y === 0 ? 0 : (x + y * 5) % 11 < 3 && y % 2 === 0 ? 3 : 1.5 + y / 5),
  );
  const trough = new Picture(30, 15)
    .stamp(beam(30, 8, 'ppP'))
    .stamp(water, 2, 1)
    .stamp(planks(30, 6, 'mnno', 3), 0, 8);
  return onBoxShadow(scatter(trough, beam(2, 7, '123'), [5, 11, 25, 11]), 32, 24);
}
