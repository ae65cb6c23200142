import { Container, Sprite, Texture } from 'pixi.js';
import { frameAfter, type Sprite as Art } from '../content/art.ts';
import type { Sheets } from './sheets.ts';

export interface TitlePicture {
  readonly root: Container;
  /** Takes the size of the canvas. */
  readonly update: (tick: number, width: number, height: number) => void;
}

/** Plays a sprite's idle clip, as large as fits the screen. */
export function createTitlePicture(art: Art | undefined, sheets: Sheets): TitlePicture | undefined {
  if (art === undefined) return undefined;
  const { picture, clips, frameWidth, frameHeight } = art;
  const ground = new Sprite({ texture: Texture.WHITE, tint: 0 });
  const sprite = new Sprite();
  return {
    root: new Container({ children: [ground, sprite] }),
    update(tick, width, height) {
      const frame = frameAfter(clips.idle.down, tick, true);
      const zoom = Math.min(width / frameWidth, height / frameHeight);
      ground.setSize(width, height);
      sprite.texture = sheets.frame(picture, frame);
      sprite.scale.set(zoom);
      sprite.position.set(
        Math.round(width / 2 + (frame.left - frameWidth / 2) * zoom),
        Math.round(height / 2 + (frame.top - frameHeight / 2) * zoom),
      );
    },
  };
}
