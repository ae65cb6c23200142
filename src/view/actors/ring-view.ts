import { Graphics } from 'pixi.js';
import type { Shockwave } from '../../combat/bullets/shockwaves.ts';
import { PLAYER_FACTION } from '../../combat/factions.ts';
import type { BulletSpec } from '../../combat/specs.ts';
import { MILLI, TILE_PX } from '../../world/units.ts';
import type { Lens } from '../lens.ts';

const FRIENDLY = 0x5fd8f0;
const HOSTILE = 0xff4a3d;

export interface RingView {
  readonly root: Graphics;
  readonly update: (shockwaves: readonly Shockwave[], lens: Lens) => void;
}

/** Draws each shockwave with its bright edge at the very radius that hits. */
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
        const size = radius / MILLI;
        const alpha = Math.min(1, 0.25 + 3 * (1 - size / bullets[kind]!.rangePx));
        const color = faction === PLAYER_FACTION ? FRIENDLY : HOSTILE;
        root.circle(x, y, Math.max(0.5, size - 3)).stroke({ width: 5, color, alpha: 0.6 * alpha });
        root.circle(x, y, Math.max(0.5, size - 0.5)).stroke({ width: 1, color: 0xffffff, alpha });
      }
    },
  };
}
