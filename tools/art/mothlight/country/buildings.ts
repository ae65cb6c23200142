// Draws what people have put up on the downs and in the marsh: stones, walls, a shepherd's hut and the Tidemill.

import { noise } from '../../noise.ts';
import { CLEAR, rampInk, SHADOW } from '../../palette.ts';
import { grid, Picture } from '../../picture.ts';
import { door } from '../town/houses.ts';
import {
  addIvy,
  arched,
  archway,
  beam,
  boards,
  gabled,
  planks,
  rubble,
  slates,
  wheel,
} from '../town/materials.ts';
import { ball, onOvalShadow, shadeTop } from '../town/shading.ts';

function drawSlab(width: number, height: number, seed: number): Picture {
  return new Picture(width, height, (x, y) => {
    const inset = Math.max(0, 3 - y) + Math.floor(noise(y >> 3, x < width / 2 ? 0 : 1, seed) * 2);
    if (x < inset || x >= width - inset) return CLEAR;
    if (noise(x >> 1, y >> 1, seed) > 0.94) return y < height / 2 ? 'L' : 'G';
    const light = 4.3 - (x / width) * 2.6 - y / height - (noise(x >> 1, y >> 3, seed) > 0.8 ? 0.8 : 0);
    return rampInk('12354', y < 3 ? light + 1 : light);
  });
}

export function drawSarsen(height: number): Picture {
  return onOvalShadow(drawSlab(14, height - 4, height), 16, height, 8, 'K');
}

export function drawTrilithon(): Picture {
  const stones = new Picture(46, 44)
    .stamp(shadeTop(drawSlab(13, 36, 1), 7), 1, 8)
    .stamp(shadeTop(drawSlab(13, 36, 2), 7), 32, 8)
    .stamp(drawSlab(44, 10, 3).outlined('K'), 0, -1);
  return onOvalShadow(stones, 48, 48, 24, 'K');
}

/** A length of dry stone wall that runs east, or with `height` above 24 runs south. */
export function drawDryWall(width: number, height: number): Picture {
  const wall = new Picture(width, height).box(1, height - 5, width, 5, SHADOW);
  const lay = (y: number, ramp: string): void => {
    for (let x = y % 2 ? 3 : 4; x < width - 1; x += 5) {
      const stone = ball(6 + Math.floor(noise(x, y) * 2), 5, ramp).outlined('1');
      wall.centre(stone, x, y + Math.floor(noise(y, x) * 2));
    }
  };
  for (const y of [height - 6, height - 9]) lay(y, '2235');
  for (let y = 7; y < height - 11; y += 5) lay(y, '354w');
  return wall;
}

const WINDOW = grid('wwwwwww4 wyymyRm4 wywmyRm4 wmmmmmm4 wyRmRRm4 wRRmRRm4 44444443').outlined('K');

export function drawShepherdsHut(): Picture {
  const roof = arched(new Picture(52, 20, (x, y) => rampInk('qrrRS', (x % 4 < 2 ? 3.4 : 2.2) - y / 9)), 5);
  return new Picture(56, 64)
    .oval(29, 58, 27, 6, SHADOW)
    .stamp(shadeTop(planks(46, 26, 'aabB'), 4).outlined(), 4, 27)
    .stamp(roof.outlined(), 1, 9)
    .stamp(grid('3221 .21. .21. .21. .21. .21. .21. .21.').outlined(), 40, 4)
    .stamp(door('mnop'), 20, 31)
    .stamp(WINDOW, 7, 34)
    .stamp(WINDOW, 39, 34)
    .stamp(wheel(11), 4, 49)
    .stamp(wheel(11), 39, 49)
    .stamp(planks(14, 8, 'mopP').outlined(), 20, 54);
}

const BOARDED = new Picture(12, 13, () => 'k')
  .line([0, 3], [10, 1], 'o', 2)
  .line([0, 7], [10, 9], 'n', 2)
  .outlined('3');

export function drawTidemill(): Picture {
  const loft = shadeTop(planks(104, 24, '2354'), 4);
  for (const x of [0, 101]) loft.stamp(beam(3, 24, 'mno'), x, 0);
  const base = shadeTop(rubble(100, 30, 'K123'), 4).mapped((ink, x, y) =>
    y > 22 + noise(x >> 1, 0) * 6 ? (ink === 'K' ? 'e' : ink === '1' ? 'f' : 'g') : ink,
  );
  const hoist = gabled(planks(28, 38, '354w'), 10, 'mqno', 'wPn', (across) => across * 0.8)
    .stamp(shadeTop(boards(12, 16), 3).outlined(), 11, 27)
    .stamp(grid('poon .P.. .p.. .P.. .p.. .P.. .3.. 3.3. .33.').outlined(), 15, 17);
  const roof = slates(112, 36, 12, 'mqno')
    .oval(88, 20, 7, 4, 'k')
    .box(85, 16, 1, 8, 'o')
    .box(90, 16, 1, 8, 'n');
  const mill = new Picture(128, 104)
    .box(16, 60, 108, 44, SHADOW)
    .stamp(base.outlined(), 13, 72)
    .stamp(loft.outlined(), 11, 48)
    .stamp(roof.outlined(), 7, 14)
    .stand(hoist.outlined(), 64, 72)
    .stand(archway(22, 24, 9), 64, 104);
  for (const x of [22, 92]) mill.stamp(BOARDED, x, 55);
  return addIvy(mill.stamp(BOARDED, 28, 80), [17, 92, 16, 81, 14, 69, 22, 95, 15, 58, 88, 94]);
}

/** The mill's wheel from the side, turning through the angle between two spokes. */
export function drawMillWheel(): Picture[] {
  const spacing = Math.PI / 4;
  return [0, 1, 2, 3, 4, 5].map((frame) => {
    const rim = new Picture(62, 62, (x, y) => {
      const radius = Math.hypot(x - 30.5, y - 30.5);
      const angle = Math.atan2(y - 30.5, x - 30.5) + (spacing * frame) / 6 + 2 * Math.PI;
      const offSpoke = (pitch: number): number => Math.abs((angle % pitch) - pitch / 2) * radius;
      const ramp = x + y < 56 ? 'nop' : 'mno';
      if (radius > 30.5) return CLEAR;
      if (radius > 26) return offSpoke(spacing / 2) < 1.7 ? ramp.charAt(2) : CLEAR;
      if (radius > 21) return offSpoke(spacing) < 1.5 ? '3' : rampInk(ramp, (radius - 21) / 1.7);
      if (radius < 5) return radius < 2 ? 'K' : x + y < 61 ? '3' : '1';
      return offSpoke(spacing) < 1.6 || Math.abs(radius - 13) < 0.8 ? ramp.charAt(1) : CLEAR;
    });
    const far = rim.outlined().mapped((ink) => (ink === CLEAR ? ink : 'k'));
    const turning = new Picture(64, 64)
      .stamp(far, 0, -1)
      .stamp(rim.outlined(), 0, 2)
      .cropped(0, 0, 64, 57)
      .cropped(0, 0, 64, 64);
    for (let x = 8; x < 60; x += 5) turning.oval(x, 57, 4, 2 + noise(x, frame) * 3, 'c');
    for (let x = 10; x < 58; x += 6)
      turning.oval(x, 56 - noise(frame, x) * 2, 3, 1 + noise(x, frame, 2) * 2, 'w');
    for (let drop = 0; drop < 6; drop++)
      turning.box(55 + (drop % 3) * 3, 30 + ((drop * 9 + frame * 4) % 24), 1, 2, 'c');
    return turning;
  });
}
