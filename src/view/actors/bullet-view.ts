// Bullets are made at ten times their size and drawn at a tenth, on a canvas at the display's
// resolution, so that they turn without jagged edges.

import { Container, Particle, ParticleContainer, type Texture } from 'pixi.js';
import { BULLET_SIZE, FIELDS, type Bullets } from '../../combat/bullets/store.ts';
import type { BulletLook } from '../../content/sprites/art.ts';
import { FULL_TURN } from '../../geometry/angles.ts';
import { MILLI } from '../../world/units.ts';
import { artScale, mapX, mapY, type Lens } from '../lens.ts';
import type { Sheets } from '../sheets.ts';

const {
  x: X,
  y: Y,
  stepX: STEP_X,
  stepY: STEP_Y,
  restX: REST_X,
  restY: REST_Y,
  angle: ANGLE,
  kind: KIND,
} = FIELDS;

export interface BulletView {
  readonly root: Container;
  readonly update: (bullets: Bullets, lens: Lens) => void;
}

/** A particle container draws one texture, so each kind of bullet has its own. */
interface Flock {
  readonly look: BulletLook;
  readonly texture: Texture;
  readonly container: ParticleContainer;
  readonly pool: Particle[];
  used: number;
}

export function createBulletView(looks: readonly BulletLook[], sheets: Sheets): BulletView {
  const flocks = looks.map((look): Flock => {
    const texture = sheets.smooth(look.picture);
    const container = new ParticleContainer({
      texture,
      dynamicProperties: { position: true, rotation: true },
    });
    return { look, texture, container, pool: [], used: 0 };
  });
  let drawnArt = 0;
  return {
    root: new Container({ children: flocks.map(({ container }) => container) }),
    update({ count, data }, { map, between }) {
      const art = artScale(map);
      for (const flock of flocks) flock.used = 0;
      for (let at = 0; at < count * BULLET_SIZE; at += BULLET_SIZE) {
        const flock = flocks[data[at + KIND]!]!;
        const particle = (flock.pool[flock.used++] ??= new Particle({
          texture: flock.texture,
          anchorX: flock.look.anchor,
          anchorY: 0.5,
        }));
        // With its remainders, a bullet is drawn on its true line and not on the staircase of whole pixels.
        particle.x = mapX(
          map,
          data[at + X]! * MILLI + data[at + REST_X]! - data[at + STEP_X]! * (1 - between),
        );
        particle.y = mapY(
          map,
          data[at + Y]! * MILLI + data[at + REST_Y]! - data[at + STEP_Y]! * (1 - between),
        );
        particle.rotation = (data[at + ANGLE]! * 2 * Math.PI) / FULL_TURN;
        particle.scaleX = particle.scaleY =
          flock.look.scale * (typeof flock.look.picture === 'string' ? art : 1);
      }
      for (const { container, pool, used } of flocks) {
        const shown = container.particleChildren;
        if (shown.length === used && art === drawnArt) continue;
        for (let n = shown.length; n < used; n++) shown.push(pool[n]!);
        shown.length = used;
        container.update();
      }
      drawnArt = art;
    },
  };
}
