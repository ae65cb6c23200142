// Sprite sheets in which each frame is a single colour, so that a test can tell which frame it sees.

import { png } from './maps.ts';

export const colourOf = (column, row) => [40 + 16 * column, 40 + 24 * row, 250];

export function gridSheet(columns, rows, width, height) {
  return png(columns * width, rows * height, (x, y) =>
    colourOf(Math.floor(x / width), Math.floor(y / height)),
  );
}

/**
 * Returns the JSON of a one-row Aseprite export. Each tag is a name, a first frame, a last frame and an
 * optional direction. `hash` picks Aseprite's Hash layout over its Array layout. An option whose key is a
 * frame's index overrides that frame's fields.
 */
export function asepriteJson(count, tags, { image = 'hero.png', hash = true, ...frameOverrides } = {}) {
  const frames = Array.from({ length: count }, (_, n) => ({
    filename: `hero ${n}.aseprite`,
    frame: { x: 24 * n, y: 0, w: 24, h: 32 },
    rotated: false,
    trimmed: false,
    spriteSourceSize: { x: 0, y: 0, w: 24, h: 32 },
    sourceSize: { w: 24, h: 32 },
    duration: 100,
    ...frameOverrides[n],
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
