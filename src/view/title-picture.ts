// Draws the title screen's picture. It uses a plain 2D canvas, so that it can be shown before PixiJS has been
// downloaded.

import { frameAfter, type Sprite } from '../content/sprites/sprite.ts';
import type { Game } from '../game/game.ts';
import { createCanvas } from './canvas.ts';
import { fitCanvas } from './fit.ts';
import type { Pictures } from './pictures.ts';

export interface TitlePicture {
  readonly canvas: HTMLCanvasElement;
  /** The available space is in device pixels. The canvas gets the same size as the game's would. */
  readonly draw: (game: Game, availableWidth: number, availableHeight: number) => void;
}

/** Plays a sprite's idle clip, as large as fits the screen. */
export function createTitlePicture(sprite: Sprite | undefined, pictures: Pictures): TitlePicture | undefined {
  if (sprite === undefined) return undefined;
  const { picture, clips, frameWidth, frameHeight } = sprite;
  const context = createCanvas(1, 1);
  const { canvas } = context;
  let drawnKey = '';
  return {
    canvas,
    draw(game, availableWidth, availableHeight) {
      const { canvasWidth: width, canvasHeight: height } = fitCanvas(game, availableWidth, availableHeight);
      const frame = frameAfter(clips.idle.down, game.state.tick, true);
      const key = JSON.stringify([frame, width, height]);
      if (key === drawnKey) return;
      drawnKey = key;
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
