// Draws the ending's story card: sunrise on the summit, with the Beacon burning and Vesper and Ren asleep.

import { noise } from '../../noise.ts';
import type { Picture, Point } from '../../picture.ts';
import { over, tint, type Canvas } from './canvas.ts';
import { paintRange } from './mountains.ts';
import { drawNearBeacon } from './near-beacon.ts';
import { blankScreen, drawGradientSky, paintCloud } from './sky.ts';
import { drawSleepers } from './sleepers.ts';

const [SUN_X, SUN_Y] = [348, 84];

function drawSunrise(): Canvas {
  const sky = drawGradientSky(
    'auvVSs',
    (x, y) => {
      const glow = 3.6 * Math.exp(-Math.hypot((x - SUN_X) / 1.6, y - SUN_Y) / 80);
      return 0.3 + y / 26 + x / 520 + glow;
    },
    0.25,
  );
  for (let ray = -4; ray <= 4; ray++) {
    const towards = (angle: number, reach: number): Point => [
      SUN_X + reach * Math.sin(angle),
      SUN_Y - reach * Math.cos(angle),
    ];
    sky.polygon(tint('Ss', 'sw'), [
      towards(ray * 0.36 - 0.08, 28),
      towards(ray * 0.36, ray % 2 ? 46 : 64),
      towards(ray * 0.36 + 0.08, 28),
    ]);
  }
  sky.disc('y', SUN_X, SUN_Y, 24, 24, 0.2).disc('w', SUN_X, SUN_Y, 17);
  paintCloud(sky, 196, 20, 100, 'Vs');
  paintCloud(sky, 340, 16, 84, 'sw');
  paintRange(sky, {
    skyline: '0,98 18,88 44,104 70,98 110,110 146,98 180,110 290,102 318,88 346,98 372,86 385,92',
    inks: 'uvvVwv',
    snowY: 94,
    mistY: 116,
    lightX: SUN_X,
    seed: 6,
  });
  for (const [y, inks] of [
    [120, 'Ss'],
    [131, 'Vs'],
    [156, 'vV'],
  ] as const) {
    const bank = blankScreen().box(0, y + 8, 384, 80, inks.charAt(0));
    for (let x = 0; x < 400; x += 11)
      bank.disc(inks.charAt(0), x, y + 5 + noise(x, y) * 6, 7 + noise(y, x) * 4, 6);
    sky.stamp(bank.paintEdge(inks.charAt(1), 0, -2));
  }
  return sky;
}

function drawSummit(): Picture {
  const cliff = blankScreen();
  paintRange(cliff, {
    skyline:
      '0,190 14,150 40,142 64,150 100,143 136,152 170,144 206,152 246,143 286,152 322,144 346,150 366,148 385,196',
    inks: 'kKuvvk',
    snowY: 160,
    mistY: 220,
    lightX: 999,
    seed: 2,
  });
  const snow = blankScreen()
    .fill(
      'w',
      '8,152 ~20,134 80,134 ~200,130 300,136 ~362,136 376,152 ~368,160 352,158 ~340,166 318,162 ~296,170 270,164 ~244,168 226,165 ~196,172 170,165 ~146,170 124,164 ~96,170 72,163 ~48,166 34,159 ~16,160 8,152',
    )
    .disc(over('w', 's'), 88, 147, 72, 12, 0.2)
    .disc(over('ws', 'V'), 246, 149, 98, 7, 0.1)
    .disc(over('ws', 'S'), 84, 148, 54, 6, 0.15)
    .paintEdge('V', 0, 3)
    .paintEdge('c', 0, 1);
  for (let x = 20; x < 368; x += 5) {
    let y = 172;
    while (y > 150 && !snow.isOpaque(x, y)) y--;
    const length = Math.floor(noise(x, 4) * 14) - 5;
    if (length > 1) snow.line([x, y], [x, y + length], 'c').line([x + 1, y], [x + 1, y + (length >> 1)], 'B');
  }
  return cliff.stamp(snow);
}

export function drawDawnCard(): Picture {
  const card = drawSunrise().stamp(drawSummit()).stamp(drawNearBeacon(), 32, 2).stamp(drawSleepers());
  for (let spark = 0; spark < 16; spark++) {
    const [x, y] = [50 + Math.floor(noise(spark, 1) * 110), Math.floor(noise(spark, 2) * 52)];
    card.box(x, y, 1, 1 + (spark % 2), spark % 3 ? 'y' : 'w');
  }
  return card;
}
