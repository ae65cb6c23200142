// Under a tint, each light throws a warm pool, so that a lantern tells at dusk.

import { Container, Sprite } from 'pixi.js';
import { MILLI, TILE_PX } from '../world/units.ts';
import { createCanvas } from './canvas.ts';
import type { Light } from './darkness.ts';
import type { Lens } from './lens.ts';
import { smoothTexture } from './pixi-traps.ts';

const RADIUS_PX = 64;
/** The pool's strength under a full tint. */
const STRENGTH = 0.75;

export interface Glow {
  /** In map pixels, from the screen's top-left corner. */
  readonly root: Container;
  /** `tint` is in thousandths. */
  readonly update: (tint: number, lights: readonly Light[], lens: Lens) => void;
  readonly destroy: () => void;
}

function drawPool(): HTMLCanvasElement {
  const context = createCanvas(2 * RADIUS_PX, 2 * RADIUS_PX);
  const pool = context.createRadialGradient(RADIUS_PX, RADIUS_PX, 0, RADIUS_PX, RADIUS_PX, RADIUS_PX);
  pool.addColorStop(0, 'rgb(255 176 72)');
  pool.addColorStop(0.45, 'rgb(255 140 48 / 0.55)');
  pool.addColorStop(1, 'rgb(242 110 40 / 0)');
  context.fillStyle = pool;
  context.fillRect(0, 0, 2 * RADIUS_PX, 2 * RADIUS_PX);
  return context.canvas;
}

export function createGlow(): Glow {
  const texture = smoothTexture(drawPool());
  const root = new Container();
  return {
    root,
    update(tint, lights, { map }) {
      root.visible = tint > 0;
      if (!root.visible) return;
      root.alpha = (STRENGTH * tint) / MILLI;
      root.scale.set(map.tileWidth / TILE_PX, map.tileHeight / TILE_PX);
      while (root.children.length < lights.length)
        root.addChild(new Sprite({ texture, anchor: 0.5, blendMode: 'screen' }));
      for (const [n, pool] of root.children.entries()) {
        const light = lights[n];
        pool.visible = light !== undefined;
        if (light) Object.assign(pool, { x: light.x, y: light.y, scale: light.radius / RADIUS_PX });
      }
    },
    destroy: () => texture.destroy(true),
  };
}
