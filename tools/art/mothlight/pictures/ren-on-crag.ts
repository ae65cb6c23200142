// Draws Ren for the title picture.

import { grid, type Picture } from '../../picture.ts';
import { Canvas, over, tint } from './canvas.ts';

const HEAD = grid(`
  .........R....R.......
  ......y..RR..RR.......
  ......yRRRRRRRr..r....
  ....yyRRRRRRRRRrrr....
  ...yyyRRyyRRRRRrrr....
  ..yyRRRyyRRRRRRRrrrrr.
  .yyRRRyRRRRRrRRRrrrq..
  yyRRRRRRRRRRrrRRrrq...
  .yRRRRRRrRRRRrrRrrrq..
  .yRyRRrRrRRRRrrrrrrqq.
  .y.yRrSRrrRRrrrrrqrqqq
  ...skkSRrrRRrrrrrqqq..
  ...skwsSrrrRrrqrrqqq..
  ...sawsSrSSrrrqqrqqqq.
  ..ssasssrsSSrrqqqqq.q.
  ..ssssssSsoSrqqqqqq...
  ...sssssSSSqrqqqmq....
  ...SSssSSSoqqqmqm.....
  ....ssSSSooqmqm.m.....
  ......SSoooom.........`);

const LANTERN = grid(`
  ....ooo....
  ...o...n...
  ...o...n...
  ....pon....
  ...ppoon...
  .pPPpooonn.
  ..nmmmmmm..
  .oyyyyyyyn.
  .oyyywyyyn.
  .oyywwwyyn.
  .oywwwwwyn.
  .oywwwwwyn.
  .oyywwwyyn.
  ..oRyyyRn..
  .pPPpooonn.
  ...onnnm...`);

function drawBody(): Canvas {
  return new Canvas(76, 80)
    .fill('2', '31,52 47,52 48,60 50,67 44,68 40,58 37,60 35,67 29,66 30,58')
    .fill(over('2', '1'), '34,52 50,52 52,70 46,68 43,58 38,60 35,68 33,66')
    .stroke('4', '30,57 29,64')
    .fill('n', '28,65 36,65 35,70 35,77 23,77 24,74 29,72|43,66 51,65 51,71 53,78 42,78 43,75 45,73')
    .fill(over('n', 'm'), '32,68 37,67 37,78 23,78 23,76 32,75|48,68 54,66 54,79 42,79 42,77 49,76')
    .stroke('o', '28,65 34,65|43,66 49,65|29,68 29,72 24,74|45,69 45,73')
    .fill('b', '31,29 46,29 46,44 ~49,50 52,54 ~40,59 28,55 32,44 30,36')
    .fill(over('b', 'a'), '41,30 54,30 54,58 43,58 41,49 39,57 37,57 38,45 41,40')
    .fill(over('b', 'B'), '28,30 35,30 34,42 35,46 32,57 27,57')
    .stroke('c', '30,35 31,42|31,47 29,52')
    .stroke(tint('Bba', 'w43'), '28,54 ~40,58 51,53')
    .fill('n', '31,44 47,44 47,47 31,47')
    .stroke('m', '38,46 46,46')
    .stroke('p', '31,44 34,44')
    .stroke('b', '44,48 47,53|43,37 42,42')
    .stroke('a', '34,42 38,39|35,48 34,53')
    .stampOutlined(grid('ppooon ponnnn .nynm. onnnmm onnnmm .mmmm.'), 'm', 40, 46);
}

function drawRaisedArm(): Canvas {
  return new Canvas(76, 80)
    .fill('s', '21,29 24,26 17,18 16,15 14,13 10,14 10,18 14,19')
    .stroke('S', '16,18 23,26|10,17 13,17|12,14 12,15|14,15 14,16')
    .fill('B', '20,29 24,24 34,29 33,37 26,35')
    .fill(over('B', 'b'), '24,31 35,33 34,38 25,36')
    .fill('w', '19,28 23,23 25,25 21,31');
}

function drawScarf(wind: number): Canvas {
  const [rise, fall] = [2 * Math.sin(wind), 2 * Math.cos(wind)];
  return new Canvas(76, 80)
    .fill(
      '3',
      `44,29 ~52,${33 + fall} 57,${34 + rise / 2} 65,${36 - fall} 61,${39 - fall} ~52,${38 + rise} 44,33`,
    )
    .fill(
      '4',
      `43,26 ~51,${23 + rise} 58,${26 + fall / 2} ~64,${28 - rise} 72,${24 - fall} 69,${29 - fall} ~63,${33 - rise} 57,${30 + fall / 2} ~50,${28 + rise} 44,31`,
    )
    .fill('w', '31,26 44,25 47,29 47,33 40,37 32,33 29,30')
    .fill(over('w', '4'), '39,24 48,24 48,38 36,38 40,31')
    .stroke('3', '36,30 ~41,31 45,28|41,35 46,32');
}

/** Draws Ren from behind, with the lantern raised. `wind` is the animation's phase, from 0 to 2π. */
export function drawRenOnCrag(wind: number): Picture {
  const gust = Math.sin(wind) > 0 ? 1 : 0;
  const head = HEAD.cropped(0, 0, 23, 20).mapped((ink, x, y) =>
    y < 2 || (x > 18 && y < 15) ? HEAD.at(x - gust, y) : ink,
  );
  const hangingArm = new Canvas(76, 80)
    .fill('S', '49,42 53,41 53,47 54,48 54,51 50,51 49,49 50,47')
    .stroke('o', '49,44 52,43|52,45 52,47|51,50 53,50')
    .fill('a', '44,31 48,31 ~53,36 54,42 48,43 45,38')
    .stroke('b', '46,35 48,40')
    .stroke('3', '48,43 53,42');
  return new Canvas(76, 80)
    .stampOutlined(drawBody(), 'k')
    .stampOutlined(hangingArm, 'k')
    .stampOutlined(LANTERN, 'm', 7, 18)
    .stampOutlined(drawRaisedArm(), 'k')
    .stampOutlined(drawScarf(wind), 'k')
    .stampOutlined(head, 'k', 28, 6);
}
