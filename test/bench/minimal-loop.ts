// The benchmark scene as a minimal loop over typed arrays. Like the engine, it tests each bullet's whole path.
// Unlike the engine, it has no piercing, factions, ordering of hits or cues.

import { cos, sin } from '../../src/geometry/angles.ts';
import { sweepHitsCircle } from '../../src/geometry/circles.ts';
import { BULLET_RADIUS, createRandomShot, ENEMY_RADIUS, isWall } from './field.ts';

const HIT_DISTANCE_PX = BULLET_RADIUS + ENEMY_RADIUS;
const BUCKET_SHIFT = 5;

export function minimalLoopSide(field, bulletCount, enemyCount) {
  // Bullet positions and steps are fixed-point numbers, in 1/1024 of a pixel.
  const [x, y, stepX, stepY] = Array.from({ length: 4 }, () => new Int32Array(bulletCount));
  const [enemyX, enemyY] = [field.openX.slice(0, enemyCount), field.openY.slice(0, enemyCount)];
  const [directionX, directionY] = [enemyX.map((_, n) => n & 1), enemyX.map((_, n) => ~n & 1)];
  // Each bucket is a linked list of the enemies in a 32 px square, ending in -1.
  // The grid has a border of empty buckets, so lookups need no bounds checks.
  const columns = ((field.tiles * 16) >> BUCKET_SHIFT) + 3;
  const [first, next] = [new Int32Array(columns * columns), new Int32Array(enemyCount)];
  const bucketOf = (pixel) => (pixel >> BUCKET_SHIFT) + 1;
  const shot = createRandomShot(field);

  const fire = (i) => {
    shot.next();
    x[i] = shot.x << 10;
    y[i] = shot.y << 10;
    stepX[i] = cos(shot.angle) * shot.speed;
    stepY[i] = sin(shot.angle) * shot.speed;
  };
  const moveEnemies = () => {
    first.fill(-1);
    for (let n = 0; n < enemyCount; n++) {
      if (isWall(field, enemyX[n] + 8 * directionX[n], enemyY[n] + 8 * directionY[n])) {
        directionX[n] *= -1;
        directionY[n] *= -1;
      }
      const bucket =
        bucketOf((enemyY[n] += directionY[n])) * columns + bucketOf((enemyX[n] += directionX[n]));
      next[n] = first[bucket];
      first[bucket] = n;
    }
  };
  const hitsWall = (fromX, fromY, dx, dy) => {
    const parts = (Math.max(Math.abs(dx), Math.abs(dy)) >> 3) + 1;
    for (let part = 1; part <= parts; part++)
      if (isWall(field, fromX + (((dx * part) / parts) | 0), fromY + (((dy * part) / parts) | 0)))
        return true;
    return false;
  };
  const hitsEnemy = (fromX, fromY, dx, dy) => {
    const left = bucketOf(fromX + Math.min(0, dx) - HIT_DISTANCE_PX);
    const right = bucketOf(fromX + Math.max(0, dx) + HIT_DISTANCE_PX);
    const bottom = bucketOf(fromY + Math.max(0, dy) + HIT_DISTANCE_PX);
    for (let row = bucketOf(fromY + Math.min(0, dy) - HIT_DISTANCE_PX); row <= bottom; row++)
      for (let column = left; column <= right; column++)
        for (let n = first[row * columns + column]; n >= 0; n = next[n])
          if (sweepHitsCircle(dx, dy, enemyX[n] - fromX, enemyY[n] - fromY, HIT_DISTANCE_PX)) return true;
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
        if (!hitsWall(fromX, fromY, dx, dy)) {
          if (!hitsEnemy(fromX, fromY, dx, dy)) continue;
          hits++;
        }
        shots++;
        fire(i);
      }
    },
    counts: () => ({ bullets: bulletCount, shots, hits, moving: enemyCount }),
  };
}
