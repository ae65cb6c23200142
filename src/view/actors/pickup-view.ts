import { Container, Sprite } from 'pixi.js';
import type { Pickup } from '../../combat/survival/state.ts';
import { artScale, seenAt, type Lens } from '../lens.ts';
import { effectFrame, type Sheets } from '../sheets.ts';

/** The gem's two frames follow the balloons on the sheet. */
const GEM_COLUMN = 2;
const GLINT_MS = 300;

export interface PickupView {
  readonly root: Container;
  readonly update: (pickups: readonly Pickup[], lens: Lens) => void;
}

export function createPickupView(sheets: Sheets): PickupView {
  const root = new Container();
  const sprites: Sprite[] = [];
  return {
    root,
    update(pickups, lens) {
      const texture = effectFrame(sheets, 'balloon', GEM_COLUMN + (Math.floor(lens.timeMs / GLINT_MS) % 2));
      pickups.forEach(({ x, y }, n) => {
        const sprite = (sprites[n] ??= root.addChild(new Sprite({ anchor: 0.5, scale: artScale(lens.map) })));
        sprite.texture = texture;
        sprite.position.copyFrom(seenAt(lens, { x, y, lastX: x, lastY: y }));
      });
      sprites.forEach((sprite, n) => (sprite.visible = n < pickups.length));
    },
  };
}
