// Draws shockwaves as expanding rings.

import { Graphics } from 'pixi.js';
import type { Shockwave } from '../../combat/battle.ts';
import { PLAYER_FACTION } from '../../combat/factions.ts';
import type { BulletSpec } from '../../combat/specs.ts';
import { MILLI, TILE_PX } from '../../world/units.ts';
import type { Projection } from '../projection.ts';

const FRIENDLY_COLOUR = 0x5fd8f0;
const HOSTILE_COLOUR = 0xff4a3d;

export interface RingView {
  readonly root: Graphics;
  readonly update: (shockwaves: readonly Shockwave[], projection: Projection) => void;
}

/** Each ring's bright edge is drawn at exactly the radius that deals damage. */
export function createRingView(bullets: readonly BulletSpec[]): RingView {
  const root = new Graphics();
  return {
    root,
    update(shockwaves, { map }) {
      root.visible = shockwaves.length > 0;
      if (!root.visible) return;
      root.clear().position.set(map.originX, map.originY);
      root.scale.set(map.tileWidth / TILE_PX, map.tileHeight / TILE_PX);
      for (const { x, y, radius, kind, faction } of shockwaves) {
        const radiusPx = radius / MILLI;
        // A ring fades over the last quarter of its range.
        const alpha = Math.min(1, 0.25 + 3 * (1 - radiusPx / bullets[kind]!.rangePx));
        const color = faction === PLAYER_FACTION ? FRIENDLY_COLOUR : HOSTILE_COLOUR;
        root.circle(x, y, Math.max(0.5, radiusPx - 3)).stroke({ width: 5, color, alpha: 0.6 * alpha });
        root.circle(x, y, Math.max(0.5, radiusPx - 0.5)).stroke({ width: 1, color: 0xffffff, alpha });
      }
    },
  };
}
