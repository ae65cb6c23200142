// Draws the hero's HP as rows of hearts.

import { Container, Sprite, Texture } from 'pixi.js';
import {
  HEART_SPACING_PX,
  HEARTS_MARGIN_PX,
  HEARTS_PER_ROW,
  heartsSize,
  HP_PER_HEART,
  MAX_HEARTS,
} from './heart-layout.ts';
import { effectFrame, type Sheets } from './sheets.ts';

export interface Hearts {
  readonly root: Container;
  readonly update: (hp: number, maxHp: number) => void;
}

/** A heart is 2 HP. If the hero's maximum HP needs more than `MAX_HEARTS`, the hearts show HP in proportion. */
export function createHearts(sheets: Sheets): Hearts {
  const sprites = Array.from(
    { length: MAX_HEARTS },
    (_, index) =>
      new Sprite({
        x: 2 + (index % HEARTS_PER_ROW) * HEART_SPACING_PX,
        y: 2 + Math.floor(index / HEARTS_PER_ROW) * HEART_SPACING_PX,
      }),
  );
  // The dark backdrop keeps red hearts visible against red scenery.
  const backdrop = new Sprite({
    texture: Texture.WHITE,
    x: HEARTS_MARGIN_PX,
    y: HEARTS_MARGIN_PX,
    tint: 0x1b1429,
    alpha: 0.75,
  });
  return {
    root: new Container({ children: [backdrop, ...sprites] }),
    update(hp, maxHp) {
      const halves = Math.min(maxHp, MAX_HEARTS * HP_PER_HEART);
      const filledHalves = Math.ceil((hp * halves) / maxHp);
      backdrop.setSize(heartsSize(maxHp));
      sprites.forEach((sprite, index) => {
        sprite.visible = index * HP_PER_HEART < halves;
        const missingHalves = Math.max(0, Math.min(HP_PER_HEART, (index + 1) * HP_PER_HEART - filledHalves));
        sprite.texture = effectFrame(sheets, 'heart', missingHalves);
      });
    },
  };
}
