// A dark map: a black sheet over the picture, with a hole round each light.

import { Sprite } from 'pixi.js';
import type { BattleState } from '../combat/battle.ts';
import { MILLI, TILE_PX } from '../world/units.ts';
import { createCanvas } from './canvas.ts';
import type { Lens } from './lens.ts';
import { crispTexture } from './pixi-traps.ts';

/** A light is three rings, each a share of its radius and taking away a share of what is left of the dark. */
const RINGS = [
  [1, 0.35],
  [0.85, 0.55],
  [0.68, 1],
] as const;
/** The sheet has no more pixels across than this, whatever the screen. */
const WIDEST_PX = 640;

export interface Darkness {
  /** In map pixels, from the screen's top-left corner. */
  readonly root: Sprite;
  readonly update: (percent: number, battle: BattleState, lens: Lens) => void;
}

export function createDarkness(widthPx: number, heightPx: number): Darkness {
  const detail = Math.min(1, WIDEST_PX / Math.max(widthPx, heightPx));
  const context = createCanvas(Math.ceil(widthPx * detail), Math.ceil(heightPx * detail));
  const root = new Sprite(crispTexture(context.canvas));
  let drawn = '';
  return {
    root,
    update(percent, { hero, events, camera }, { map, between }) {
      root.visible = percent > 0;
      if (!root.visible) return;
      const along = (now: number, last: number): number => (last + (now - last) * between) / MILLI;
      const lights = [hero, ...events]
        .filter(({ lightPx }) => lightPx > 0)
        .map(({ x, y, lastX, lastY, lightPx }) =>
          [
            along(x, lastX) - along(camera.x, camera.lastX),
            along(y, lastY) - along(camera.y, camera.lastY),
            lightPx,
          ].map((px) => Math.round(px * detail)),
        );
      root.scale.set(map.tileWidth / TILE_PX / detail, map.tileHeight / TILE_PX / detail);
      const key = `${percent} ${lights.join(' ')}`;
      if (key === drawn) return;
      drawn = key;
      context.globalCompositeOperation = 'copy';
      context.fillStyle = `rgb(8 6 20 / ${percent / 100})`;
      context.fillRect(0, 0, context.canvas.width, context.canvas.height);
      context.globalCompositeOperation = 'destination-out';
      for (const [reach, strength] of RINGS) {
        context.beginPath();
        for (const [x = 0, y = 0, radius = 0] of lights) {
          context.moveTo(x, y);
          context.arc(x, y, radius * reach, 0, 2 * Math.PI);
        }
        context.fillStyle = `rgb(0 0 0 / ${strength})`;
        context.fill();
      }
      root.texture.source.update();
    },
  };
}
