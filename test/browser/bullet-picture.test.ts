// Measures the engine's own drawing of turned bullets against a supersampled picture of the same shape.

import { expect, test } from 'vitest';
import { open, renderFrames, reportOf, takeOverFrames } from '../support/browser.ts';
import { play, tempFolder } from '../support/command.ts';
import { objects, png, point, tmx } from '../support/maps.ts';

const ZOOM = 3;
const POSES = 36;
const [HERO_X, HERO_Y] = [256, 256];

/** A dart of 16×6 px that faces right, measured from its middle. */
const inDart = (x, y) =>
  (x >= 1 && x <= 7 && Math.abs(y) <= (7 - x) * 0.42) || (x >= -7 && x < 1 && Math.abs(y) <= 0.8);

function coverage(inside, x, y) {
  let count = 0;
  for (let n = 0; n < 64; n++) count += Number(inside(x + ((n % 8) + 0.5) / 8, y + ((n >> 3) + 0.5) / 8));
  return count / 64;
}

const dartAt = (resolution) =>
  png(16 * resolution, 6 * resolution, (x, y) => [
    255,
    255,
    255,
    Math.round(255 * coverage((u, v) => inDart(u / resolution - 8, v / resolution - 3), x, y)),
  ]);

/** Measures the drawing error of bullets that a ring of invisible archers fire on one tick, each at a different angle. */
async function errorOf(resolution) {
  const archers = Array.from({ length: POSES }, (_, n) => {
    const [x, y] = [
      HERO_X + 200 * Math.cos(0.1 + (2 * Math.PI * n) / POSES),
      HERO_Y + 200 * Math.sin(0.1 + (2 * Math.PI * n) / POSES),
    ];
    return point(n + 2, 'enemy', x, y, {
      sprite: 'unseen',
      vision: 'circle',
      sight: 20,
      bullet: 'dart',
      warn: 0,
    });
  });
  const settings = {
    start: 'map.tmx',
    screen: [512, 512],
    sprites: { unseen: { image: 'unseen.png' } },
    bullets: { dart: { image: 'dart.png', scale: 1 / resolution, speed: 1 } },
  };
  const folder = tempFolder({
    'game.json': JSON.stringify(settings),
    'map.tmx': tmx(32, 32, [objects([point(1, 'player', HERO_X, HERO_Y), ...archers])]),
    'unseen.png': png(1, 1, () => [0, 0, 0, 0]),
    'dart.png': dartAt(resolution),
  });
  const { page } = await open((await play('map.tmx', folder)).url, {
    before: takeOverFrames,
    viewport: { width: 512, height: 512 },
    deviceScaleFactor: ZOOM,
  });
  // The last of these frames falls halfway between two ticks.
  const picture = await renderFrames(page, 4, 60 / 10.5);
  const { log, events, tick } = await reportOf(page);
  const shots = log.filter(({ type }) => type === 'shot');
  expect(new Set(shots.map(({ angle }) => angle)).size).toBe(POSES);

  let squaredError = 0;
  let count = 0;
  for (const shot of shots) {
    const [cos, sin] = [Math.cos, Math.sin].map((part) => part((shot.angle * Math.PI) / 1800));
    const archer = events.find(({ id }) => id === shot.event);
    const flown = tick - shot.tick + 0.5;
    const [middleX, middleY] = [ZOOM * (archer.x + cos * flown), ZOOM * (archer.y + sin * flown)];
    const inside = (x, y) =>
      inDart(
        ((x - middleX) * cos + (y - middleY) * sin) / ZOOM,
        ((y - middleY) * cos - (x - middleX) * sin) / ZOOM,
      );
    for (let y = Math.round(middleY) - 30; y < middleY + 30; y++) {
      for (let x = Math.round(middleX) - 30; x < middleX + 30; x++) {
        const [drawn, ideal] = [picture.data[4 * (y * picture.width + x)] / 255, coverage(inside, x, y)];
        if (drawn === 0 && ideal === 0) continue;
        squaredError += (drawn - ideal) ** 2;
        count++;
      }
    }
  }
  return { squaredError, count };
}

test('a turning bullet made at 10× has less than half the error of one made at 1×', async () => {
  const [fine, coarse] = [await errorOf(10), await errorOf(1)];
  // Both are averaged over the same number of pixels, so that a blur gains nothing by spreading.
  const [tenfold, plain] = [fine, coarse].map(({ squaredError }) =>
    Math.sqrt(squaredError / Math.max(fine.count, coarse.count)),
  );
  console.log(`RMS error over ${POSES} angles: ${tenfold.toFixed(3)} at 10×, ${plain.toFixed(3)} at 1×`);
  expect(tenfold).toBeLessThan(plain / 2);
});
