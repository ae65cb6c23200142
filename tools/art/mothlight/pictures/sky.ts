// Paints the skies, stars, moon and clouds of the title and the story cards.

import { noise } from '../../noise.ts';
import { rampInk } from '../../palette.ts';
import { grid } from '../../picture.ts';
import { Canvas, ditherLevel, over } from './canvas.ts';

export const WIDTH = 384;
export const HEIGHT = 216;

const GLINTS = [grid('4'), grid('.2. 2w2 .2.'), grid('..1.. ..3.. 13w31 ..3.. ..1..'), grid('.2. 2w2 .2.')];

export function blankScreen(): Canvas {
  return new Canvas(WIDTH, HEIGHT);
}

/** Fills the screen with a dithered gradient. `excessAt` returns a fractional index into the ramp. */
export function drawGradientSky(ramp: string, levelAt: (x: number, y: number) => number, edge = 0.3): Canvas {
  return new Canvas(WIDTH, HEIGHT, (x, y) => rampInk(ramp, ditherLevel(levelAt(x, y), x, y, edge)));
}

/** Stars show only on the darkest inks. Twinkling ones stay right of `twinkleMinX`, or along the top edge. */
export function scatterStars(sky: Canvas, frame: number, twinkleMinX = 0): void {
  for (let star = 0; star < 190; star++) {
    const x = Math.floor(noise(star, 1) * WIDTH);
    const y = Math.floor(noise(star, 2) ** 1.4 * 125);
    if (!'kKu'.includes(sky.at(x, y))) continue;
    const glint = GLINTS[((frame >> 1) + (star >> 3)) % GLINTS.length];
    if (glint && star % 8 === 0 && (x > twinkleMinX || y < 14)) sky.centre(glint, x, y);
    else sky.dot(x, y, star % 5 === 0 ? '3' : sky.at(x, y) === 'k' && star % 3 ? '1' : '2');
  }
}

/** Paints a huge moon, 108 px across. */
export function paintMoon(sky: Canvas, x: number, y: number): void {
  const moon = new Canvas(108, 108)
    .disc('s', 54, 54, 54)
    .disc(over('s', 'w'), 51, 51, 54, 54, 0.08)
    .fill(over('w', 's'), '24,20 ~26,13 34,13 ~36,8 44,9 ~50,10 46,14 ~41,14 40,18 ~35,17 32,21 ~27,25 24,20')
    .fill(
      over('w', 's'),
      '9,62 ~12,57 16,62 ~15,67 20,69 ~24,73 21,77 ~28,78 27,84 ~21,87 18,81 ~11,78 12,71 ~7,68 9,62',
    )
    .fill(
      over('w', 's'),
      '84,66 ~88,60 93,63 ~99,56 104,60 90,92 78,92 ~74,86 81,83 ~78,76 85,74 ~87,70 84,66',
    );
  for (const [craterX, craterY, radius] of [
    [70, 14, 4],
    [80, 20, 2],
    [59, 7, 2],
    [9, 48, 3],
    [33, 90, 3],
  ] as const) {
    moon.disc('s', craterX, craterY, radius).disc('w', craterX + 1, craterY + 1, radius - 0.6);
  }
  sky.centre(moon, x, y);
}

/** Paints a bank of cloud with a flat base. `inks` are its body and its lit edges. */
export function paintCloud(sky: Canvas, x: number, y: number, length: number, inks: string): void {
  const cloud = new Canvas(length, 24);
  const [body, light] = [inks.charAt(0), inks.charAt(1)];
  for (const [height, from, to, step] of [
    [11, 0.25, 0.7, 11],
    [5, 0.12, 0.88, 9],
  ] as const) {
    const row = new Canvas(length, 24);
    for (let along = length * from; along < length * to; along += step) {
      const bulge = Math.sin((Math.PI * along) / length) ** 3 * (0.5 + 0.5 * noise(Math.round(along), x));
      row.disc(body, along, 22 - bulge * height, 6 + bulge * 3, 3 + bulge * 3);
    }
    cloud.stamp(
      row
        .paintEdge(light, -1, -1)
        .paintEdge(light, 0, -1)
        .box(Math.round(length * from), 20, Math.round(length * (to - from)), 2, body),
    );
  }
  sky
    .stand(cloud.cropped(0, 0, length, 21), x, y + 1)
    .disc(body, x, y + 1, length / 2, 1.6)
    .disc(body, x + length / 6, y + 3, length / 4, 1.4);
  sky
    .stroke(light, `${x - length / 2},${y} ${x - length * 0.38},${y - 1}`)
    .stroke(body, `${x - length * 0.4},${y + 5} ${x - length * 0.15},${y + 5}`);
}
