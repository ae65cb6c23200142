// Draws the explosion, and the ring that warns where a blast will land.

import { noise } from '../../noise.ts';
import { CLEAR } from '../../palette.ts';
import { Picture, type Point } from '../../picture.ts';

export const BLAST_FRAME = 48;
const MIDDLE = BLAST_FRAME / 2;

/** Draws a frame from a function of polar coordinates about its centre. */
const drawPolar = (inkAt: (radius: number, angle: number) => string): Picture =>
  new Picture(BLAST_FRAME, BLAST_FRAME, (x, y) => {
    const [dx, dy] = [x + 0.5 - MIDDLE, y + 0.5 - MIDDLE];
    return inkAt(Math.hypot(dx, dy), Math.atan2(dy, dx));
  });

function drawFlash(reach: number, inks: string): Picture {
  return drawPolar((radius, angle) => {
    const spike = Math.abs((((angle / Math.PI) * 4 + 8) % 1) * 2 - 1);
    const fraction = radius / (reach * (0.55 + 0.45 * spike ** 2));
    return inks[[0.6, 0.82, 1].findIndex((limit) => fraction < limit)] ?? CLEAR;
  });
}

/** Each puff's x, y and radius, as fractions of the cloud's spread and size. Those behind come first. */
const PUFFS = [
  [-0.1, -0.9, 1],
  [0.62, -0.68, 0.75],
  [-0.8, -0.5, 0.8],
  [0.98, -0.05, 0.9],
  [-0.98, 0.25, 0.65],
  [0.2, -0.25, 1.15],
  [-0.35, 0.1, 1.05],
  [0.65, 0.62, 0.8],
  [-0.55, 0.72, 0.9],
  [0.12, 0.9, 0.65],
] as const;

/** Each ink, from dark to light, is drawn on every puff before the next ink, so that the puffs merge. */
function drawCloud(spread: number, size: number, inks: string, rise = 0): Picture {
  const frame = new Picture(BLAST_FRAME, BLAST_FRAME);
  inks.split('').forEach((ink, layer) => {
    for (const [x, y, scale] of PUFFS) {
      const radius = size * scale * (1 - layer * 0.19);
      const shift = layer * size * scale * 0.09;
      frame.oval(MIDDLE + x * spread - shift, MIDDLE + y * spread - shift - rise, radius, radius, ink);
    }
  });
  return frame;
}

function withCinders(cloud: Picture, reach: number, ink: string): Picture {
  for (let n = 0; n < 9; n++) {
    const angle = (n + noise(n, 1)) * 0.7;
    const pointAt = (distance: number): Point => [
      Math.round(MIDDLE + Math.cos(angle) * distance),
      Math.round(MIDDLE + Math.sin(angle) * distance),
    ];
    cloud.line(pointAt(reach - 2), pointAt(reach), ink);
  }
  return cloud;
}

export function explosionFrames(): Picture[] {
  const hollow = (cloud: Picture, radius: number): Picture =>
    cloud.mapped((ink, x, y) => (Math.hypot(x - MIDDLE, y - MIDDLE - 3) < radius ? CLEAR : ink));
  return [
    drawFlash(13, 'wwy'),
    drawFlash(24, 'wyR'),
    drawFlash(24, 'yyR')
      .stamp(drawCloud(11, 9, 'rRyw'))
      .stamp(drawFlash(13, 'www')),
    withCinders(drawCloud(14, 9.5, 'qrRy').stamp(drawCloud(5, 5, 'yw')), 22, 'w'),
    withCinders(drawCloud(14, 9, 'K12', 1).stamp(drawCloud(8, 6, 'qrRy')), 23, 'y'),
    withCinders(hollow(drawCloud(15, 7.5, '1234', 2), 7), 15, 'R'),
    hollow(drawCloud(16, 4, '234', 4), 12),
    new Picture(BLAST_FRAME, BLAST_FRAME),
  ];
}

export function dangerRingFrames(): Picture[] {
  return [18, 14.5, 11, 7.5, 4, 0].map((innerRadius, step) =>
    drawPolar((radius, angle) => {
      const bright = step < 3;
      if (radius > 24) return CLEAR;
      if (radius > 23) return 'q';
      if (radius > 22) return bright ? 'R' : 'r';
      if (radius > 21) return bright ? 'y' : 'R';
      if (radius > 20) return 'r';
      const offAxis = Math.abs(Math.sin(angle * 2)) * radius * 0.5;
      if (offAxis < (radius - 14) * 0.6) return bright ? 'R' : 'r';
      return Math.abs(radius - innerRadius) < 0.8 || radius < 2 ? 'r' : '_';
    }),
  );
}
