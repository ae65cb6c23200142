// Draws the undercroft's gates, eye switches and stone tablet.

import { SHADOW } from '../../palette.ts';
import { grid, Picture, sheet } from '../../picture.ts';
import { LANTERN_BADGE } from './emblems.ts';

/** Every frame is 48 px square, and the object stands at 24, 46. */
const FRAME_SIZE = 48;
const FOOT_Y = 46;

const LOCK = grid(`
  ...wyyyyp...
  ..wypkkoyp..
  ..ypk..kyo..
  ..ypk..kyo..
  wwwyyyyyyyyp
  wyyyyyyyyypo
  yyyyykkyyypo
  yyyykkkkyypo
  yyyykkkkyypo
  yyyyykkyyypo
  yyyyykkyyppo
  pyyyyyyyppoo
  .ooooooooon.`).outlined();

const FINIAL = grid('.wy. wyPo yPon .on.').outlined();
const SOCKET = grid('.pp. pkko .oo.');

function drawBar(height: number): Picture {
  return new Picture(2, height, (x, y) => (y === 0 ? 'w.' : y < 3 ? 'w3' : '42').charAt(x)).outlined();
}

function drawPost(height: number): Picture {
  const shaft = new Picture(4, height, (x, y) => (y < 2 || y > height - 3 ? 'yPon' : '4321').charAt(x));
  return new Picture(6, height + 6).stand(shaft.outlined(), 3, height + 6).stamp(FINIAL);
}

function drawRail(width: number): Picture {
  return new Picture(width, 2, (x, y) => (x % 5 === 2 ? 'wp' : 'Po').charAt(y)).outlined();
}

function drawGate(): Picture {
  const gate = new Picture(FRAME_SIZE, FRAME_SIZE).box(8, FOOT_Y - 24, 32, 26, SHADOW);
  for (let x = 14; x < 38; x += 5) gate.stand(drawBar(x === 24 ? 29 : x % 10 === 9 ? 27 : 25), x, FOOT_Y);
  gate.stand(drawRail(28), 24, FOOT_Y - 18).stand(drawRail(28), 24, FOOT_Y - 4);
  return gate.stand(drawPost(26), 9, FOOT_Y).stand(drawPost(26), 39, FOOT_Y);
}

function drawSill(): Picture {
  const sill = new Picture(32, 7, (_, y) => 'K32221K'.charAt(y));
  for (let x = 4; x < 28; x += 5) sill.stamp(SOCKET, x, 2);
  return sill;
}

/** A gate seen edge-on would be only a line, so this draws a deep cage with a grille on top. */
function drawSideGate(): Picture {
  const grille = new Picture(12, 28, (x, y) => {
    if (x < 2 || x > 9) return '32'.charAt(x % 2);
    return x === 5 || x === 6 ? '42'.charAt(x - 5) : 'Pokkkk'.charAt(y % 6);
  }).outlined();
  const gate = new Picture(FRAME_SIZE, FRAME_SIZE)
    .box(19, FOOT_Y - 32, 15, 33, SHADOW)
    .box(17, FOOT_Y - 14, 14, 13, 'K');
  gate.stand(grille, 24, FOOT_Y - 12).stand(drawRail(12), 24, FOOT_Y - 11);
  gate.stand(drawBar(11), 24, FOOT_Y).stand(drawRail(12), 24, FOOT_Y - 2);
  for (const x of [18, 30]) gate.stand(FINIAL, x, 6).stand(drawPost(11), x, FOOT_Y);
  return gate;
}

const EYE = grid(`
  ....wyyyyp....
  ..wyyrrrrypo..
  .wyrrrrrrrrpo.
  .yrrrwwwwrrqo.
  yyrrwwwwwwrqpo
  yrrwwwrrwwwqqo
  yrrwwrRrqwwqqo
  yrrwwrrqqw4qqo
  yrrwwwqqw44qqo
  yprrwwww44qqon
  .prrrw444qqqn.
  .ppqqqqqqqqon.
  ..ooqqqqqonn..
  ....oonnnn....`);

const OPEN_EYE = grid(`
  ...kkkk...
  .kkwccwkk.
  kwwcbbcwwk
  kwcbkwbcwk
  kwcbkkbcwk
  .kkcbbckk.
  ...kkkk...`);

function onPost(disc: Picture): Picture {
  const post = grid('....Po.... ....Po.... ...yPon... .44433322. 4333322211 222211111K').outlined();
  return new Picture(FRAME_SIZE, FRAME_SIZE)
    .oval(24, FOOT_Y - 2, 8, 3, SHADOW)
    .stand(post, 24, FOOT_Y)
    .stand(disc.outlined(), 24, FOOT_Y - 6);
}

const TABLET = grid(`
  ....w44443....
  ..ww44444433..
  .w44444444332.
  .444444444332.
  .444444444332.
  .444444444332.
  .444444444332.
  .444444444332.
  .444444444332.
  .444444444332.
  .444444444332.
  .433333333332.
  .431121113132.
  .433333333332.
  .431113112132.
  .433333333322.
  .g31211133322.
  4Gg44444433321
  gf333322222g11`);

/**
 * The frames are a gate (shut, locked and open), a side gate (the same), the eye (shut and open) and the
 * tablet.
 */
export function drawDoors(): Picture {
  const blank = (): Picture => new Picture(FRAME_SIZE, FRAME_SIZE);
  const tablet = TABLET.outlined().stamp(LANTERN_BADGE.recoloured('wyPpoR', 'yponnR'), 5, 2);
  return sheet(FRAME_SIZE, [
    [
      drawGate(),
      drawGate().centre(LOCK, 24, FOOT_Y - 14),
      blank().stand(drawSill(), 24, FOOT_Y - 1),
      drawSideGate(),
      drawSideGate().centre(LOCK, 24, FOOT_Y - 27),
      blank().stand(drawSill().turned(1), 24, FOOT_Y),
      onPost(EYE),
      onPost(EYE.recoloured('rqw4R', 'yPyPy').centre(OPEN_EYE, 7, 6)),
      blank()
        .oval(25, FOOT_Y - 2, 9, 3, SHADOW)
        .stand(tablet, 24, FOOT_Y),
    ],
  ]);
}
