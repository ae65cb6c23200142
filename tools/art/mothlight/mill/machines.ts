// Draws the Tidemill's turning machinery.

import { noise } from '../../noise.ts';
import { CLEAR, rampInk } from '../../palette.ts';
import { Picture } from '../../picture.ts';
import { PHASES } from '../../tiles/water.ts';
import { onOvalShadow } from '../town/shading.ts';

/** `turn` is a fraction of the circle, and `light` runs from -1 at the bottom right to 1 at the top left. */
type RoundInk = (radius: number, turn: number, light: number) => string;

function drawRound(width: number, height: number, inkAt: RoundInk): Picture {
  return new Picture(width, height, (x, y) => {
    const [dx, dy] = [x + 0.5 - width / 2, ((y + 0.5 - height / 2) * width) / height];
    const radius = Math.hypot(dx, dy);
    if (radius > width / 2) return CLEAR;
    return inkAt(radius, Math.atan2(dy, dx) / (2 * Math.PI) + 1, -(dx + dy) / radius / Math.SQRT2);
  });
}

/** Returns how many pixels a point is from the nearest of `count` spokes, which advance by one in four phases. */
function offSpoke(radius: number, turn: number, count: number, phase: number): number {
  const fraction = (turn * count + 4 - phase / PHASES.length) % 1;
  return (Math.min(fraction, 1 - fraction) * 2 * Math.PI * radius) / count;
}

/** A wheel seen from the side, which dips into the race. */
export function drawWaterwheel(size: number): Picture[] {
  const rim = size / 2 - 1;
  return PHASES.map((phase) => {
    const wheel = drawRound(size - 2, size - 2, (radius, turn, light) => {
      if (radius < 5) return radius < 2 ? 'K' : rampInk('1234', 2 + light * 2);
      if (radius > rim - 2) return rampInk('nopP', 2 + light * 1.4);
      if (radius > rim - 8) {
        const offBucket = offSpoke(radius, turn + radius / 400, 20, phase * 2);
        return offBucket < 1.2 ? rampInk('nop', 1.6 + light) : radius < rim - 5 && light < 0 ? 'b' : 'm';
      }
      if (radius > rim - 11) return rampInk('mnop', 2.2 + light);
      if (Math.abs(radius - rim / 2.4) < 1.1) return rampInk('123', 1.4 + light);
      return offSpoke(radius, turn, 10, phase) < 1.4 ? rampInk('nop', 1.3 + light * 0.8) : CLEAR;
    }).outlined();
    const waterline = size - 9;
    return wheel.mapped((ink, x, y) => {
      const spray = noise(x >> 1, y >> 1, phase);
      const foam = 1 - Math.hypot((x - size / 2) / (size * 0.46), (y - waterline - 2) / 5) + spray * 0.5;
      if (foam > 0.45) return rampInk('bccw', (foam - 0.45) * 5);
      if (y > waterline) return CLEAR;
      return y > size * 0.66 + spray * 6 ? ('efgG'['mnop'.indexOf(ink)] ?? ink) : ink;
    });
  });
}

function drawCog(size: number, teeth: number, ramp: string, phase: number): Picture {
  const edge = size / 2;
  return drawRound(size, size, (radius, turn, light) => {
    if (radius < 3) return radius < 1.5 ? 'k' : rampInk('234', 1.5 + light * 1.5);
    const tooth = offSpoke(radius, turn, teeth, phase);
    if (radius > edge - 3) return tooth < 1.7 ? rampInk(ramp, 2 + light * 1.3) : CLEAR;
    if (radius > edge - 6) return rampInk(ramp, 2.2 + light * 1.6);
    return ramp.charAt(tooth < 0.9 ? 1 : 0);
  }).outlined();
}

/** A brass cog that drives an iron one, for a wall. */
export function drawGears(): Picture[] {
  return PHASES.map((phase) =>
    new Picture(48, 32)
      .stamp(drawCog(18, 7, 'K123', 3 - phase), 26, 10)
      .stamp(drawCog(28, 10, 'nopy', phase), 1, 1),
  );
}

export function drawMillstone(): Picture[] {
  return PHASES.map((phase) => {
    const top = drawRound(28, 18, (radius, turn, light) => {
      if (radius > 12.5) return light > 0 ? 'w' : '3';
      return offSpoke(radius, turn + radius / 150, 8, phase) < 0.8 ? '2' : light > -0.3 ? '4' : '5';
    });
    const mill = new Picture(30, 32)
      .oval(15, 24, 15, 8, 'm')
      .oval(15, 22, 15, 8, 'o')
      .oval(15, 21, 13, 7, 's');
    mill.oval(15, 19, 14, 8, '1').oval(14, 17, 13, 8, '2').stamp(top, 1, 5);
    mill.stamp(
      new Picture(4, 14, (x, y) => (y < 2 ? '4321' : x === phase ? 'mmmm' : 'ponn').charAt(x)),
      13,
      1,
    );
    return onOvalShadow(mill, 32, 40);
  });
}
