// Draws the drake's portrait.

import { over } from '../mothlight/pictures/canvas.ts';
import { faceLayer } from '../mothlight/pictures/faces/bust.ts';
import { grid, type Picture } from '../picture.ts';
import { shaded } from './face-shading.ts';

const EYE = grid(`
  ww...........
  cwwww........
  aacwwwww.....
  bkkkacwwww...
  bkRykkkacww..
  .akRywkykkac.
  ..akRykyRkkb.
  ...aakkkkab..
  .....bbbb....`);

export function drawDrakeFace(): Picture {
  const neck = shaded('aabB', '1,48 ~1,30 11,20 26,32 ~21,40 25,48', 6)
    .fill('3', '17,36 24,36 ~21,42 25,48 15,48')
    .stroke('1', '17,40 22,40|16,44 23,44')
    .stroke('a', '5,40 7,41 9,40|8,44 10,45 12,44|3,45 5,46');
  const frill = shaded('bBcw', '12,18 0,16 7,23 0,28 9,29 3,38 16,33', 2);
  const jaw = shaded('aabB', '13,28 40,38 42,41 38,45 ~26,43 16,37', 2)
    .fill('q', '20,28 42,34 39,40 28,38')
    .disc(over('q', 'v'), 34, 37, 6, 3)
    .stamp(grid('.....w...w .w..ww..ww ww..4.....'), 30, 38);
  const skull = shaded(
    'abBc',
    '9,24 ~9,12 21,11 ~31,11 34,20 40,24 44,20 44,27 47,32 44,36 ~34,34 22,28 ~14,36 9,24',
  )
    .fill(over('B', 'b'), '8,26 20,24 34,29 46,33 44,38 8,38')
    .stroke('a', '12,27 14,28 16,27|19,27 22,27')
    .stroke('c', '34,23 39,26|24,14 28,15')
    .stamp(EYE, 19, 16)
    .stamp(grid('ka. .kk'), 41, 28);
  return faceLayer()
    .stampOutlined(shaded('nopP', '23,13 ~23,5 16,1 ~29,2 29,14', 2), 'k')
    .stampOutlined(neck, 'k')
    .stampOutlined(frill, 'k')
    .stampOutlined(jaw, 'k')
    .stampOutlined(skull, 'k')
    .stampOutlined(shaded('opPw', '13,18 ~4,13 1,2 ~9,9 19,12', 2).stroke('o', '7,12 9,10|11,15 13,12'), 'k')
    .stamp(grid('ww w.'), 27, 32)
    .stamp(grid('ww w.'), 33, 34)
    .stamp(grid('ww w4 w.'), 40, 36);
}
