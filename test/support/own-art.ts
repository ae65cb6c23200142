// Sheets in which each frame is one colour, so that a test can tell which frame it sees.

import { png } from './maps.ts';

export const colourOf = (column, row) => [40 + 16 * column, 40 + 24 * row, 250];

export function gridSheet(columns, rows, width, height) {
  return png(columns * width, rows * height, (x, y) =>
    colourOf(Math.floor(x / width), Math.floor(y / height)),
  );
}

/** The JSON of a one-row Aseprite export. `tags` are a name, a first and a last frame, and perhaps a direction. */
export function asepriteJson(count, tags, { image = 'hero.png', hash = true, ...more } = {}) {
  const frames = Array.from({ length: count }, (_, n) => ({
    filename: `hero ${n}.aseprite`,
    frame: { x: 24 * n, y: 0, w: 24, h: 32 },
    rotated: false,
    trimmed: false,
    spriteSourceSize: { x: 0, y: 0, w: 24, h: 32 },
    sourceSize: { w: 24, h: 32 },
    duration: 100,
    ...more[n],
  }));
  const frameTags = tags.map(([name, from, to, direction = 'forward']) => ({ name, from, to, direction }));
  return JSON.stringify(
    {
      frames: hash ? Object.fromEntries(frames.map(({ filename, ...frame }) => [filename, frame])) : frames,
      meta: {
        version: '1.3',
        image,
        format: 'RGBA8888',
        size: { w: 24 * count, h: 32 },
        scale: '1',
        frameTags,
      },
    },
    undefined,
    1,
  );
}
