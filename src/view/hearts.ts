import { Container, Sprite, Texture } from 'pixi.js';
import { effectFrame, type Sheets } from './sheets.ts';

const HP_PER_HEART = 2;
const MAX_HEARTS = 20;
const HEARTS_PER_ROW = 10;
const PITCH_PX = 12;

export interface Hearts {
  readonly root: Container;
  readonly update: (hp: number, maxHp: number) => void;
}

/** A heart is 2 HP. A hero with more than the hearts can hold is shown in proportion. */
export function createHearts(sheets: Sheets): Hearts {
  const sprites = Array.from(
    { length: MAX_HEARTS },
    (_, n) =>
      new Sprite({
        x: 2 + (n % HEARTS_PER_ROW) * PITCH_PX,
        y: 2 + Math.floor(n / HEARTS_PER_ROW) * PITCH_PX,
      }),
  );
  // Red hearts would be lost on a red roof.
  const plate = new Sprite({ texture: Texture.WHITE, x: 3, y: 3, tint: 0x1b1429, alpha: 0.75 });
  return {
    root: new Container({ children: [plate, ...sprites] }),
    update(hp, maxHp) {
      const halves = Math.min(maxHp, MAX_HEARTS * HP_PER_HEART);
      const full = Math.ceil((hp * halves) / maxHp);
      const hearts = Math.ceil(halves / HP_PER_HEART);
      plate.setSize(
        2 + Math.min(hearts, HEARTS_PER_ROW) * PITCH_PX,
        2 + Math.ceil(hearts / HEARTS_PER_ROW) * PITCH_PX,
      );
      sprites.forEach((sprite, n) => {
        sprite.visible = n * HP_PER_HEART < halves;
        const missing = Math.max(0, Math.min(HP_PER_HEART, (n + 1) * HP_PER_HEART - full));
        sprite.texture = effectFrame(sheets, 'heart', missing);
      });
    },
  };
}
