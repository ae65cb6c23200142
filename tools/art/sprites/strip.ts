// Builds the one-row sheets that several built-in sprites share.

import { BUILT_IN_GRIDS } from '../../../src/content/built-in/sprites.ts';
import type { BuiltInImage } from '../../../src/content/sprites/sprite.ts';
import { sheet, type Picture } from '../picture.ts';

/** The frames of each sprite, by its name. */
export type FramesBySprite = Readonly<Record<string, readonly Picture[]>>;

/** Puts each sprite's frames in the columns where the engine looks for them. */
export function sharedSheet(image: BuiltInImage, size: number, drawings: FramesBySprite): Picture {
  const row: Picture[] = [];
  for (const [name, { picture, clips }] of BUILT_IN_GRIDS) {
    if (picture !== image) continue;
    const columns = clips.run.frames;
    const frames = drawings[name] ?? [];
    if (frames.length !== columns.length) {
      throw new Error(`"${name}" needs ${columns.length} frames, but ${frames.length} are drawn.`);
    }
    frames.forEach((frame, index) => (row[columns[index] ?? 0] = frame));
  }
  return sheet(size, [row]);
}
