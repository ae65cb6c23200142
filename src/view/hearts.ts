// Draws the hero's HP as rows of hearts.

import { Container, Sprite, Texture } from 'pixi.js';
import { effectFrame, type Sheets } from './sheets.ts';

const HP_PER_HEART = 2;
const MAX_HEARTS = 20;
const HEARTS_PER_ROW = 10;
const SPACING_PX = 12;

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
        x: 2 + (index % HEARTS_PER_ROW) * SPACING_PX,
        y: 2 + Math.floor(index / HEARTS_PER_ROW) * SPACING_PX,
      }),
  );
  // The dark backdrop keeps red hearts visible against red scenery.
  const backdrop = new Sprite({ texture: Texture.WHITE, x: 3, y: 3, tint: 0x1b1429, alpha: 0.75 });
  return {
    root: new Container({ children: [backdrop, ...sprites] }),
    update(hp, maxHp) {
      const halves = Math.min(maxHp, MAX_HEARTS * HP_PER_HEART);
      const filledHalves = Math.ceil((hp * halves) / maxHp);
      const heartCount = Math.ceil(halves / HP_PER_HEART);
      backdrop.setSize(
        2 + Math.min(heartCount, HEARTS_PER_ROW) * SPACING_PX,
        2 + Math.ceil(heartCount / HEARTS_PER_ROW) * SPACING_PX,
      );
      sprites.forEach((sprite, index) => {
        sprite.visible = index * HP_PER_HEART < halves;
        const missingHalves = Math.max(0, Math.min(HP_PER_HEART, (index + 1) * HP_PER_HEART - filledHalves));
        sprite.texture = effectFrame(sheets, 'heart', missingHalves);
      });
    },
  };
}
