// Draws the moored smacks and the Petrel. Every bow points west.

import { CLEAR, rampInk, SHADOW } from '../../palette.ts';
import { grid, Picture, type Point } from '../../picture.ts';
import { PHASES } from '../../tiles/water.ts';
import { beam, boards } from '../town/materials.ts';
import { ROPE, STORM_LAMP } from '../town/wares.ts';
import { floats, LIFE_RING, lobsterPot, net } from './tackle.ts';

/** `strakes` has an ink for each row of the hull's side, from the rail down to the water. */
function hull(length: number, halfBeam: number, strakes: string): Picture {
  const sheer = length / 12;
  return new Picture(length, halfBeam * 2 + strakes.length + 3, (x, y) => {
    const along = x / (length - 1);
    const fullness = along < 0.4 ? Math.sin((along / 0.8) * Math.PI) ** 0.8 : 1 - ((along - 0.4) / 0.66) ** 4;
    const middle = halfBeam + 2 - sheer * Math.max(0, 1 - along / 0.4) ** 2 * 0.8;
    const [far, near] = [Math.round(middle - halfBeam * fullness), Math.round(middle + halfBeam * fullness)];
    if (y < far) return CLEAR;
    if (y === far || y === near || (y < near && x === length - 1)) return 's';
    if (y < near) return y < far + 4 ? rampInk('nnm', y - far - 1) : y % 3 === 0 ? 'o' : 'p';
    const down = y - near - 1;
    return down < strakes.length * Math.min(1, 0.2 + along * 9) ? strakes.charAt(down) : CLEAR;
  }).outlined();
}

/** Floats a boat on its shadow, with water lapping at the lowest pixel of each column. */
function afloat(boat: Picture, phase: number): Picture {
  const frame = new Picture(boat.width, boat.height).stamp(boat, 0, phase >> 1);
  for (let x = 0; x < boat.width; x++) {
    let keel = boat.height - 1;
    while (keel > 0 && !boat.isOpaque(x, keel)) keel--;
    if (keel < boat.height - 15) continue;
    frame.box(x, keel + 1, 1, 4, SHADOW).dot(x, keel + 1, (x + phase * 2) % 8 < 5 ? 'c' : 'B');
  }
  return frame;
}

function mast(height: number): Picture {
  return beam(3, height, 'noP').outlined('m');
}

export function drawSmack(strakes: string, canvas: string): Picture[] {
  const furled = new Picture(34, 5, (x, y) =>
    y > 4 - x / 14 ? CLEAR : x % 8 === 5 ? 's' : rampInk(canvas, 2.6 - y * 0.7),
  );
  const boat = new Picture(72, 72)
    .line([26, 8], [5, 41], '3')
    .line([27, 8], [62, 36], '3')
    .stand(hull(66, 8, strakes), 36, 67)
    .stand(lobsterPot(), 50, 54)
    .stand(ROPE, 18, 52)
    .stand(mast(44), 27, 51)
    .stamp(furled.outlined('m'), 28, 34)
    .stamp(grid('rrR.... rrrrRR. qqr....'), 29, 6);
  return PHASES.map((phase) => afloat(boat, phase));
}

/** Draws a tanned sail between two edges, each of which gives an x for a fraction of the way down. */
function sail(height: number, luff: (down: number) => number, leech: (down: number) => number): Picture {
  return new Picture(64, height, (x, y) => {
    const [left, right] = [luff(y / height), leech(y / height)];
    const across = (x - left) / (right - left);
    if (x < left || x > right || y > height - 4 + 3 * Math.sin(across * Math.PI)) return CLEAR;
    const isSeam = Math.floor(across * 5) !== Math.floor(((x + 1 - left) / (right - left)) * 5);
    const light = 2.7 - Math.abs(across - 0.3) * 2.4 + ((x + y) % 2) * 0.15;
    return rampInk('qrR', light - (isSeam && y > 8 ? 1 : 0));
  }).outlined('m');
}

export function drawPetrel(): Picture[] {
  const patch = grid('sPsPsPs PsssssP ssssssP PsssssP sPPPPPp');
  const bird = grid('ww.........ww .wwww...wwww. ..swwwwwwws.. ....swwws.... .....sws..... .....w.w.....');
  const cabin = boards(22, 15, '344w')
    .stamp(beam(22, 7, 'efg'))
    .stamp(grid('kkkk.kkkk kyyk.kyyk kyRk.kyRk kkkk.kkkk'), 6, 9);
  const masthead: Point = [59, 8];
  return PHASES.map((phase) => {
    const belly = (down: number): number => Math.sin(down * Math.PI) * (4 + (phase % 3 ? 1 : 0));
    const mainsail = sail(
      58,
      () => 0,
      (down) => Math.min(down * 260, 36 + down * 16 + belly(down)),
    );
    const jib = sail(
      54,
      (down) => 42 - down * 42,
      (down) => 43 - down * 4 - belly(down),
    );
    const pennant = new Picture(16, 6, (x, y) =>
      Math.abs(y - 2.5 - Math.sin(x / 2.5 - (phase * Math.PI) / 2)) < 2 - x / 10 ? 'y' : CLEAR,
    );
    const ship = new Picture(144, 120)
      .line(masthead, [3, 72], '4')
      .line(masthead, [132, 80], '3')
      .line([2, 72], [22, 78], 'o', 2)
      .stand(hull(120, 13, 'ww4gGggfggfffeKK'), 76, 115)
      .stand(cabin.outlined(), 112, 90)
      .stand(lobsterPot(), 86, 92)
      .stand(mast(84), 60, 89)
      .stamp(jib, 11, 15)
      .stamp(mainsail.centre(bird, 22, 28).stamp(patch, 35, 42), 61, 10)
      .stamp(beam(56, 2, 'noP').outlined('m'), 60, 66)
      .stamp(pennant, 62, 1)
      .stamp(net(24, 13, 'pP'), 76, 98)
      .stamp(floats(), 78, 96)
      .centre(LIFE_RING, 112, 103)
      .stand(STORM_LAMP, 132, 84);
    return afloat(ship, phase);
  });
}
