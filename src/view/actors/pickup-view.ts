// Draws the experience gems of a survival map.

import { Container, Sprite } from 'pixi.js';
import type { Pickup } from '../../combat/survival/state.ts';
import { artScale, drawPosition, type Projection } from '../projection.ts';
import { effectFrame, type Sheets } from '../sheets.ts';

/** The gem's two frames come after the balloons, in the same row of the effects sheet. */
const GEM_COLUMN = 2;
const GLINT_MS = 300;

export interface PickupView {
  readonly root: Container;
  readonly update: (pickups: readonly Pickup[], projection: Projection) => void;
}

export function createPickupView(sheets: Sheets): PickupView {
  const root = new Container();
  const sprites: Sprite[] = [];
  return {
    root,
    update(pickups, projection) {
      const texture = effectFrame(
        sheets,
        'balloon',
        GEM_COLUMN + (Math.floor(projection.timeMs / GLINT_MS) % 2),
      );
      pickups.forEach(({ x, y }, n) => {
        const sprite = (sprites[n] ??= root.addChild(
          new Sprite({ anchor: 0.5, scale: artScale(projection.map) }),
        ));
        sprite.texture = texture;
        sprite.position.copyFrom(drawPosition(projection, { x, y, lastX: x, lastY: y }));
      });
      sprites.forEach((sprite, n) => (sprite.visible = n < pickups.length));
    },
  };
}
