// Draws what hangs on the lighthouse's walls.

import { CLEAR, SHADOW } from '../../palette.ts';
import { grid, Picture } from '../../picture.ts';
import { PHASES } from '../../tiles/water.ts';
import { passable, type TownProp } from '../town/collection.ts';
import { ball, row } from '../town/shading.ts';
import { cog, drum } from './brass.ts';

/** The light that is shut in shows between the slats. */
function shutter(phase: number): Picture {
  const leaves = new Picture(26, 23, (x, y) => {
    const reach = Math.hypot(x - 12.5, Math.max(0, 9 - y) * 1.35);
    if (reach > 13) return CLEAR;
    if (reach > 11 || y > 20) return x < 13 && y < 21 ? 'P' : 'o';
    if (x === 12 || x === 13) return x === 12 ? 'f' : 'e';
    if (y % 4 === 3) return (x + y + phase * 2) % 8 < 3 ? 'w' : 'y';
    return 'gfe'.charAt(y % 4);
  });
  return new Picture(32, 32).stamp(leaves.box(7, 12, 12, 2, '1').box(11, 11, 4, 4, '3').outlined(), 2, 1);
}

function gearTrain(phase: number): Picture {
  return new Picture(48, 32)
    .stamp(new Picture(44, 25, () => 'K').outlined('n').outlined(), 0, 0)
    .centre(cog(11, 8, phase / 4).outlined(), 14, 14)
    .centre(cog(7, 6, 1 - phase / 4, '12344').outlined(), 30, 19)
    .centre(cog(6, 5, phase / 4).outlined(), 39, 10);
}

function dial(size: number, hand: number): Picture {
  const middle = size / 2;
  const face = ball(size, size, 'nopPy').oval(middle, middle, middle - 2, middle - 2, 'w');
  const toward = (angle: number, reach: number): [number, number] => [
    Math.floor(middle + Math.sin(angle) * reach),
    Math.floor(middle - Math.cos(angle) * reach),
  ];
  for (let hour = 0; size > 16 && hour < 12; hour++)
    face.dot(...toward((hour * Math.PI) / 6, middle - 4), '1');
  return face
    .line([middle, middle], toward(hand, middle - 4), 'r')
    .line([middle, middle], toward(2.1, middle / 2.5), 'k')
    .outlined();
}

function pipe(phase: number): Picture {
  return new Picture(16, 32)
    .box(10, 0, 3, 32, SHADOW)
    .stamp(drum(4, 30).outlined(), 5, 0)
    .centre(drum(6, 2).outlined(), 8, 25)
    .centre(dial(10, 5.2 + (phase % 2) * 0.6), 8, 11);
}

function lifeRing(): Picture {
  const ring = new Picture(14, 14, (x, y) => {
    const [dx, dy] = [x - 6.5, y - 6.5];
    const reach = Math.hypot(dx, dy);
    if (reach > 7 || reach < 3.5) return CLEAR;
    return (Math.min(Math.abs(dx), Math.abs(dy)) < 2 ? 'rq' : 'w4').charAt(dx + dy > 3 ? 1 : 0);
  });
  return new Picture(16, 32).stamp(ring.outlined(), 0, 5);
}

const OILSKIN = grid(`
  ...yy...
  ..yPPo..
  .yyppPo.
  yyyyoPPo
  yPyyoPpo
  yPyyoPpo
  yPyyoPpo
  ppyyoPoo
  .yyyoPP.
  .yyyoPP.
  .yyPoPp.
  .pppooo.`).outlined();

/** Three pegs, and the smallest coat is away. */
function coatPegs(): Picture {
  return new Picture(32, 32)
    .stamp(new Picture(30, 2, (x, y) => (x % 10 === 4 ? 'yP' : 'on').charAt(y)).outlined(), 0, 6)
    .stamp(row(0, OILSKIN, OILSKIN.recoloured('yPpo', 'baaK')), 1, 8);
}

export function hangingProps(): TownProp[] {
  return [
    passable('shutter', PHASES.map(shutter)),
    passable('gear-train', PHASES.map(gearTrain)),
    passable('pipe', PHASES.map(pipe)),
    passable('life-ring', lifeRing()),
    passable('coat-pegs', coatPegs()),
    passable('great-dial', new Picture(32, 32).centre(dial(28, 0), 16, 15)),
  ];
}
