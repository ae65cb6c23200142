// The benchmark scene in Phaser's Arcade physics, tuned for speed: walls are looked up directly, and only the enemies
// are kept in a spatial tree.

import { createRequire } from 'node:module';
import { BULLET_RADIUS, createRandomShot, ENEMY_RADIUS, isWall } from './field.ts';

const TICK_MS = 1000 / 60;
const noop = () => {};

/** Stubs the browser globals that Phaser uses even when it is headless. */
function stubBrowser() {
  const eventTarget = { addEventListener: noop, removeEventListener: noop };
  const pixels = () => ({ data: new Uint8ClampedArray(4) });
  const context = new Proxy({ getImageData: pixels }, { get: (target, name) => target[name] ?? noop });
  const element = () => ({
    ...eventTarget,
    style: {},
    getContext: () => context,
    appendChild: noop,
    getBoundingClientRect: () => ({ left: 0, top: 0, width: 1, height: 1 }),
  });
  class Image {
    width = 1;
    height = 1;
    set src(_url) {
      setTimeout(() => this.onload?.());
    }
  }
  const document = { ...eventTarget, readyState: 'complete', createElement: element };
  const window = {
    ...eventTarget,
    performance,
    screen: eventTarget,
    requestAnimationFrame: noop,
    focus: noop,
  };
  Object.assign(document, { documentElement: element(), body: element() });
  Object.assign(globalThis, { window, document, Image, screen: eventTarget, self: window });
  for (const name of ['HTMLCanvasElement', 'HTMLVideoElement']) globalThis[name] = Date;
  globalThis.navigator ??= { userAgent: '', appVersion: '' };
}

export async function phaserSide(field, bulletCount, enemyCount) {
  stubBrowser();
  const Phaser = createRequire(new URL('../bench/', import.meta.url))('phaser');
  const scene = await new Promise((resolve) => {
    return new Phaser.Game({
      type: Phaser.HEADLESS,
      banner: false,
      audio: { noAudio: true },
      input: { keyboard: false, mouse: false, touch: false },
      physics: { default: 'arcade', arcade: { useTree: false, fixedStep: false } },
      scene: {
        create() {
          resolve(this);
        },
      },
    });
  });
  const { game, physics } = scene;
  const circle = (x, y, radius) =>
    physics.add.image(x, y, '__WHITE').setCircle(radius, 0.5 - radius, 0.5 - radius).body;
  const shot = createRandomShot(field);
  const fire = (bullet) => {
    shot.next();
    bullet.reset(shot.x, shot.y);
    physics.velocityFromAngle(shot.angle / 10, shot.speed * 60, bullet.velocity);
    return bullet;
  };
  const bullets = Array.from({ length: bulletCount }, () => fire(circle(0, 0, BULLET_RADIUS)));
  const enemies = Array.from({ length: enemyCount }, (_, n) =>
    circle(field.openX[n], field.openY[n], ENEMY_RADIUS).setVelocity((n & 1) * 60, (~n & 1) * 60),
  );
  const tree = new Phaser.Structs.RTree(16);
  const area = { minX: 0, minY: 0, maxX: 0, maxY: 0 };
  const hitsEnemy = (bullet) => {
    area.minX = bullet.left;
    area.minY = bullet.top;
    area.maxX = bullet.right;
    area.maxY = bullet.bottom;
    for (const enemy of tree.search(area)) if (physics.world.intersects(bullet, enemy)) return true;
    return false;
  };
  let [nowMs, hits, shots] = [0, 0, 0];
  return {
    tick() {
      hits = shots = 0;
      game.headlessStep((nowMs += TICK_MS), TICK_MS);
      for (const { center, velocity } of enemies)
        if (isWall(field, center.x + Math.sign(velocity.x) * 8, center.y + Math.sign(velocity.y) * 8))
          velocity.negate();
      tree.clear().load(enemies);
      for (const bullet of bullets) {
        if (!isWall(field, bullet.center.x, bullet.center.y)) {
          if (!hitsEnemy(bullet)) continue;
          hits++;
        }
        shots++;
        fire(bullet);
      }
    },
    counts: () => ({ bullets: bullets.length, shots, hits, moving: enemies.length }),
  };
}
