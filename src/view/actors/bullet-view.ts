// Draws bullets as particles. Their art is made at ten times its size and drawn at a tenth, on a canvas at
// the display's resolution, so that it rotates without jagged edges.

import { Container, Particle, ParticleContainer, type Texture } from 'pixi.js';
import { BULLET_SIZE, elevationOf, FIELDS, type Bullets } from '../../combat/bullets/store.ts';
import type { BulletLook } from '../../content/sprites/sprite.ts';
import { FULL_TURN } from '../../geometry/angles.ts';
import { MILLI } from '../../world/units.ts';
import { artScale, mapX, mapY, type Projection } from '../projection.ts';
import type { Sheets } from '../sheets.ts';

const {
  x: X,
  y: Y,
  lastX: LAST_X,
  lastY: LAST_Y,
  stepX: STEP_X,
  stepY: STEP_Y,
  restX: REST_X,
  restY: REST_Y,
  angle: ANGLE,
  kind: KIND,
} = FIELDS;

export interface BulletView {
  readonly root: Container;
  readonly update: (bullets: Bullets, projection: Projection) => void;
}

/** A particle container draws one texture, so each kind of bullet has its own. */
interface Batch {
  readonly look: BulletLook;
  readonly texture: Texture;
  readonly container: ParticleContainer;
  readonly pool: Particle[];
  /** How many particles of the pool are in use in this frame. */
  usedCount: number;
}

/**
 * Returns how far a bullet has moved along one axis in the last tick, in thousandths of a pixel. That is its velocity,
 * unless it has only just bounced or split off.
 */
function lastMove(pixels: number, step: number): number {
  return Math.abs(pixels * MILLI - step) < 2 * MILLI ? step : pixels * MILLI;
}

/** Draws the bullets of one height level. */
export function createBulletView(looks: readonly BulletLook[], sheets: Sheets, elevation = 0): BulletView {
  const batches = looks.map((look): Batch => {
    const texture = sheets.smooth(look.picture);
    const container = new ParticleContainer({
      texture,
      dynamicProperties: { position: true, rotation: true },
    });
    return { look, texture, container, pool: [], usedCount: 0 };
  });
  let lastBuiltInScale = 0;
  return {
    root: new Container({ children: batches.map(({ container }) => container) }),
    update(bullets, { map, interpolation }) {
      const { count, data } = bullets;
      const builtInScale = artScale(map);
      for (const batch of batches) batch.usedCount = 0;
      for (let offset = 0; offset < count * BULLET_SIZE; offset += BULLET_SIZE) {
        if (elevationOf(bullets, offset) !== elevation) continue;
        const batch = batches[data[offset + KIND]!]!;
        const particle = (batch.pool[batch.usedCount++] ??= new Particle({
          texture: batch.texture,
          anchorX: batch.look.anchor,
          anchorY: 0.5,
        }));
        // Adding the sub-pixel remainders (`REST_X` and `REST_Y`) draws a bullet on its true line, instead of
        // stepping between whole pixels.
        particle.x = mapX(
          map,
          data[offset + X]! * MILLI +
            data[offset + REST_X]! -
            lastMove(data[offset + X]! - data[offset + LAST_X]!, data[offset + STEP_X]!) *
              (1 - interpolation),
        );
        particle.y = mapY(
          map,
          data[offset + Y]! * MILLI +
            data[offset + REST_Y]! -
            lastMove(data[offset + Y]! - data[offset + LAST_Y]!, data[offset + STEP_Y]!) *
              (1 - interpolation),
        );
        particle.rotation = (data[offset + ANGLE]! * 2 * Math.PI) / FULL_TURN;
        // A picture that is a string names built-in art, which is scaled to the map's tile size.
        particle.scaleX = particle.scaleY =
          batch.look.scale * (typeof batch.look.picture === 'string' ? builtInScale : 1);
      }
      for (const { container, pool, usedCount } of batches) {
        const shown = container.particleChildren;
        if (shown.length === usedCount && builtInScale === lastBuiltInScale) continue;
        for (let n = shown.length; n < usedCount; n++) shown.push(pool[n]!);
        shown.length = usedCount;
        container.update();
      }
      lastBuiltInScale = builtInScale;
    },
  };
}
