// Draws the obstacles that the hero can clear: the cracked cliff and the bramble.

import { noise } from '../../noise.ts';
import { CLEAR } from '../../palette.ts';
import { grid, Picture } from '../../picture.ts';
import { shadowedFrame, SMALL_FRAME } from '../../sprites/actor.ts';
import { beam } from './materials.ts';
import { row, scatter } from './shading.ts';

const PEBBLE = grid('.Pp. Ppon oonn').outlined('m');

/** The ink `k` is the crack, and `s` is its lit edge. */
const CRACK = grid(`
  ...............ks.......
  ..............kks.......
  .............kks........
  ............kks.........
  ...........kkks.........
  ..kk......kkkks.........
  ..sskk.....kkkks........
  ....skk.....kkkks.......
  .....skkkk...kkkks......
  ......ssskk.kkkkks...kk.
  .........skkkkkks..kkss.
  .........kkkkkkkkkkks...
  ........kkkkksssssss....
  .......kkkkks...........
  ......kkkkks............
  ....kkkkkkkks...........
  ..kkksskkkkkks..........
  .kkss...kkkkkks.........
  kks......kkkkkkkkk......
  ks......kkkkkkssskkk....
  .......kkkkkkks..sskk...
  ......kkkkkkkkks...sks..
  .....kkkkkkkkkkks.......`);

/** Returns two frames: cracked rock that is paler than the cliff, then the cave behind it. */
export function drawCliffSecret(): Picture {
  const slab = (width: number, height: number): Picture =>
    beam(width, height, 'opP')
      .mapped((ink, x, y) =>
        Math.min(x, width - 1 - x) + Math.min(y, height - 1 - y) < 2
          ? CLEAR
          : x > width - 3 || y > height - 3
            ? 'o'
            : y < 2
              ? 'P'
              : ink,
      )
      .outlined('m');
  const cracked = new Picture(32, 32)
    .centre(slab(14, 18), 22, 19)
    .centre(slab(22, 15), 16, 11)
    .centre(slab(18, 15), 10, 21)
    .stamp(CRACK, 4, 5);
  const mouth = new Picture(22, 25, (x, y) => {
    const across = Math.abs(x - 10.5) + noise(y >> 1, x >> 4) * 1.6;
    if (Math.hypot(across / 11, Math.max(0, 12 - y) / 12) > 1) return CLEAR;
    return y > 22 ? 'n' : y > 19 - (x % 2) || across > 8.5 ? 'm' : 'k';
  });
  const hole = new Picture(32, 32).stand(mouth.outlined('m'), 16, 31).box(6, 30, 20, 1, 'o');
  scatter(hole, slab(6, 7).recoloured('Ppo', 'pon'), [4, 21, 28, 21, 5, 13, 27, 13, 23, 7, 9, 7, 16, 5]);
  return row(
    0,
    scatter(cracked, PEBBLE, [5, 28, 22, 29, 27, 27]),
    scatter(hole, PEBBLE, [3, 28, 4, 24, 29, 28]),
  );
}

const BRAMBLE = grid(`
  ....w......w....
  ....V.....vV....
  .w.VVvv.VVvvu..w
  .VVvueuVvueeuvV.
  ..VueeVvuefeeuu.
  .VvefVvuefgfeeu.
  wVueeVueeefeRru.
  .vueeueeVVveqqe.
  .ueRreeVvuuvveew
  ..eqqewVueeeuvVV
  wVVveeevueffeeu.
  .Vuuvveueefgfeu.
  .uefeuvueeeeevuw
  ..eeeeuueeevvu..
  ...eeeeeeeuuu...`);

/** Returns two idle frames, then four of the stems flying apart. */
export function drawBramble(): Picture {
  const rest = [BRAMBLE, BRAMBLE.recoloured('R', 's')].map((bush) =>
    shadowedFrame(SMALL_FRAME, 9).stand(bush.outlined(), ...SMALL_FRAME.feet),
  );
  const cut = [6, 9, 12, 13].map((reach, step) => {
    const frame = new Picture(32, 32);
    if (step < 2) frame.stand(BRAMBLE.cropped(2, 12, 12, 3).outlined(), 16, 28);
    for (let piece = 0; piece < 7; piece++) {
      const cane = grid(piece % 2 ? 'Gg gf' : step === 3 ? 'vu' : '.w.. VVv. ..vu')
        .turned(piece + step)
        .outlined();
      frame.centre(
        cane,
        Math.round(16 + Math.cos(piece * 0.9) * reach),
        Math.round(16 + Math.abs(step - 1.3) * 2 + Math.sin(piece * 0.9) * reach * 0.7),
      );
    }
    return frame;
  });
  return row(0, ...rest, ...cut);
}
