// The title's picture has a plain canvas of its own, so that it can show before PixiJS has been fetched.

import { frameAfter, type Sprite } from '../content/sprites/art.ts';
import type { Game } from '../game/game.ts';
import { createCanvas } from './canvas.ts';
import { fitCanvas } from './fit.ts';
import type { Pictures } from './pictures.ts';

export interface TitlePicture {
  readonly canvas: HTMLCanvasElement;
  /** Takes a room of device pixels. The canvas is as large as the game's would be. */
  readonly draw: (game: Game, roomWidth: number, roomHeight: number) => void;
}

/** Plays a sprite's idle clip, as large as fits the screen. */
export function createTitlePicture(art: Sprite | undefined, pictures: Pictures): TitlePicture | undefined {
  if (art === undefined) return undefined;
  const { picture, clips, frameWidth, frameHeight } = art;
  const context = createCanvas(1, 1);
  const { canvas } = context;
  let drawn = '';
  return {
    canvas,
    draw(game, roomWidth, roomHeight) {
      const { canvasWidth: width, canvasHeight: height } = fitCanvas(game, roomWidth, roomHeight);
      const frame = frameAfter(clips.idle.down, game.state.tick, true);
      if (drawn === (drawn = JSON.stringify([frame, width, height]))) return;
      const zoom = Math.min(width / frameWidth, height / frameHeight);
      Object.assign(canvas, { width, height });
      context.imageSmoothingEnabled = false;
      context.fillRect(0, 0, width, height);
      context.drawImage(
        pictures(picture),
        frame.x,
        frame.y,
        frame.width,
        frame.height,
        Math.round(width / 2 + (frame.left - frameWidth / 2) * zoom),
        Math.round(height / 2 + (frame.top - frameHeight / 2) * zoom),
        frame.width * zoom,
        frame.height * zoom,
      );
    },
  };
}
