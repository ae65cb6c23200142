// Draws what sets the inn and the chandlery apart from Wickmere's rooms. None of it blocks.

import { noise } from '../../noise.ts';
import { CLEAR, rampInk, SHADOW } from '../../palette.ts';
import { grid, Picture } from '../../picture.ts';
import { passable, type TownProp } from '../town/collection.ts';

const CAT = grid(`
  .R..R.......
  .RRRR.SRSR..
  RSSSRRRoRoR.
  RmSmRoRRRRRo
  .wwwoRRRRRoo
  ..ww.wSSRoo.`).outlined('m');
const SILL_CANDLE = grid('.y. ywy .R. .w4 .w4 ppo');
const BOOT_PRINT = grid('.__ ___ ___ ... __.');

/** Covers the panes of a window in indoors.tsx. Every sill has a candle for the Petrel. */
function drawFoggedPanes(): Picture {
  const panes = new Picture(32, 32, (x, y) => {
    const isCurtain = (x === 7 || x === 24) && y < 8;
    if (x < 7 || x > 24 || y < 6 || y > 20 || x === 15 || x === 16 || y === 12 || isCurtain) return CLEAR;
    return rampInk('2334433', (y - 5 + Math.sin(x / 2.5) * 1.2) / 2.2);
  });
  return panes.stamp(SILL_CANDLE, 19, 15);
}

/** Draws a compass rose that is let into the floorboards. */
function drawCompassRose(): Picture {
  return new Picture(48, 48, (x, y) => {
    const [dx, dy] = [x - 23.5, y - 23.5];
    const [far, near] = [Math.max(Math.abs(dx), Math.abs(dy)), Math.min(Math.abs(dx), Math.abs(dy))];
    const isLit = dx * dy > 0 === Math.abs(dx) > Math.abs(dy);
    if (near < (21 - far) / 4) return dy < -Math.abs(dx) ? (isLit ? 'S' : 'q') : isLit ? 'P' : 'm';
    if (far - near < (22 - far - near) / 3) return isLit ? 'm' : 'p';
    return 'nnnnnnnnnnnnnoopm'.charAt(Math.hypot(dx, dy)) || CLEAR;
  });
}

/** Draws a fringed rug with a border of waves. The ramp is edge, field and pattern. */
function drawWaveRug(width: number, height: number, ramp: string): Picture {
  return new Picture(width, height, (x, y) => {
    const [across, down] = [Math.min(x, width - 1 - x) - 3, Math.min(y, height - 1 - y) - 1];
    if (down < 0 || across < -2) return CLEAR;
    if (across < 0) return y % 2 ? 'P' : CLEAR;
    if (across === 0 || down === 0 || down === 8) return rampInk(ramp, 0);
    if (down === Number('54334555'[x & 7])) return rampInk(ramp, 2);
    return rampInk(ramp, down > 8 && (x + (y & 2) * 2) % 8 < 2 && y % 2 ? 0 : 1);
  });
}

function drawBootPrints(): Picture {
  const trail = new Picture(48, 32);
  for (let step = 0; step < 7; step++)
    trail.stamp(BOOT_PRINT.turned(3), 42 - step * 6, 24 - step * 3 + (step % 2) * 5);
  return trail;
}

function drawSpiltWax(): Picture {
  const wax = new Picture(32, 16);
  for (let drop = 0; drop < 7; drop++) {
    const [x, y, reach] = [4 + drop * 4, 3 + noise(drop, 1) * 9, 1 + noise(drop, 2) * 2.5];
    wax.oval(x, y + 1, reach, reach * 0.6, SHADOW).oval(x, y, reach, reach * 0.6, drop % 3 ? 's' : 'P');
  }
  return wax;
}

export function interiorProps(): TownProp[] {
  return [
    passable('fogged-panes', drawFoggedPanes()),
    passable('compass-rose', drawCompassRose()),
    passable('blue-rug', drawWaveRug(80, 48, 'K13')),
    passable('green-rug', drawWaveRug(96, 48, 'efp')),
    passable('boot-prints', drawBootPrints()),
    passable('spilt-wax', drawSpiltWax()),
    passable('cat', new Picture(16, 16).stand(CAT, 8, 16)),
  ];
}
