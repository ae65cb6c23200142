// The scene as a bare loop over typed arrays, subdivided and swept. It has no piercing, factions, order or cues.

import { cos, sin } from '../../src/geometry/angles.ts';
import { sweepHitsCircle } from '../../src/geometry/circles.ts';
import { BULLET_RADIUS, createMuzzle, ENEMY_RADIUS, isWall } from './field.ts';

const REACH = BULLET_RADIUS + ENEMY_RADIUS;
const BUCKET_SHIFT = 5;

export function bareSide(field, bulletCount, enemyCount) {
  const [x, y, stepX, stepY] = Array.from({ length: 4 }, () => new Int32Array(bulletCount));
  const [enemyX, enemyY] = [field.openX.slice(0, enemyCount), field.openY.slice(0, enemyCount)];
  const [wayX, wayY] = [enemyX.map((_, n) => n & 1), enemyX.map((_, n) => ~n & 1)];
  // Each bucket is a linked list of enemies. A border of empty ones spares the tests for the edges.
  const columns = ((field.tiles * 16) >> BUCKET_SHIFT) + 3;
  const [first, next] = [new Int32Array(columns * columns), new Int32Array(enemyCount)];
  const bucketOf = (pixel) => (pixel >> BUCKET_SHIFT) + 1;
  const muzzle = createMuzzle(field);

  const fire = (i) => {
    muzzle.next();
    x[i] = muzzle.x << 10;
    y[i] = muzzle.y << 10;
    stepX[i] = cos(muzzle.angle) * muzzle.speed;
    stepY[i] = sin(muzzle.angle) * muzzle.speed;
  };
  const moveEnemies = () => {
    first.fill(-1);
    for (let n = 0; n < enemyCount; n++) {
      if (isWall(field, enemyX[n] + 8 * wayX[n], enemyY[n] + 8 * wayY[n])) {
        wayX[n] *= -1;
        wayY[n] *= -1;
      }
      const bucket = bucketOf((enemyY[n] += wayY[n])) * columns + bucketOf((enemyX[n] += wayX[n]));
      next[n] = first[bucket];
      first[bucket] = n;
    }
  };
  const meetsWall = (fromX, fromY, dx, dy) => {
    const parts = (Math.max(Math.abs(dx), Math.abs(dy)) >> 3) + 1;
    for (let part = 1; part <= parts; part++)
      if (isWall(field, fromX + (((dx * part) / parts) | 0), fromY + (((dy * part) / parts) | 0)))
        return true;
    return false;
  };
  const meetsEnemy = (fromX, fromY, dx, dy) => {
    const left = bucketOf(fromX + Math.min(0, dx) - REACH);
    const right = bucketOf(fromX + Math.max(0, dx) + REACH);
    const bottom = bucketOf(fromY + Math.max(0, dy) + REACH);
    for (let row = bucketOf(fromY + Math.min(0, dy) - REACH); row <= bottom; row++)
      for (let column = left; column <= right; column++)
        for (let n = first[row * columns + column]; n >= 0; n = next[n])
          if (sweepHitsCircle(dx, dy, enemyX[n] - fromX, enemyY[n] - fromY, REACH)) return true;
    return false;
  };

  for (let i = 0; i < bulletCount; i++) fire(i);
  let [hits, shots] = [0, 0];
  return {
    tick() {
      hits = shots = 0;
      moveEnemies();
      for (let i = 0; i < bulletCount; i++) {
        const fromX = x[i] >> 10;
        const fromY = y[i] >> 10;
        const dx = ((x[i] += stepX[i]) >> 10) - fromX;
        const dy = ((y[i] += stepY[i]) >> 10) - fromY;
        if (!meetsWall(fromX, fromY, dx, dy)) {
          if (!meetsEnemy(fromX, fromY, dx, dy)) continue;
          hits++;
        }
        shots++;
        fire(i);
      }
    },
    counts: () => ({ bullets: bulletCount, shots, hits, moving: enemyCount }),
  };
}
