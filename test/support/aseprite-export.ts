// Exports a made-up drawing with the options of Aseprite's File > Export Sprite Sheet.

import { load, objects, png, point, tmx } from './maps.ts';

const SIDE = 8;
/** Each cell of the sheet has this much room, whatever its padding is. */
const STEP = 16;

/** The colour of a layer in a frame, from which a test can tell which it sees. */
export const colourOf = (frame, layerIndex) => [20 * frame, 100 * layerIndex, 200];

function defaultName({ layer, tag, frame, count }) {
  const parts = [layer && `(${layer})`, tag && `#${tag}`, count > 1 && String(frame)];
  return `${['my hero (2)', ...parts].filter(Boolean).join(' ')}.aseprite`;
}

/**
 * Returns hero.json and hero.png, and the cells. A tag is a name, a first frame, a last frame and its other
 * fields. Layer n is a square that is n pixels in from each side. `isDropped` picks the frames and layers that
 * Ignore Empty leaves out, and `name` stands for the Item Filename.
 */
export function exportSheet(frameCount, tagRows, options = {}) {
  const { layers = [undefined], splitTags = false, isDropped = () => false, name = defaultName } = options;
  const { padding = 0, hash = false, meta = {} } = options;
  const tags = tagRows.map(([tag, from, to, more]) => ({
    name: tag,
    from,
    to,
    direction: 'forward',
    ...more,
  }));
  const cells = [];
  for (const { name: tag, from, to } of splitTags ? tags : [{ from: 0, to: frameCount - 1 }]) {
    for (const [layerIndex, layer] of layers.entries()) {
      for (let frame = from; frame <= to; frame++) {
        const filename = name({ layer, tag, frame: frame - from, count: to - from + 1 });
        if (!isDropped(frame, layerIndex)) cells.push({ filename, frame, layerIndex });
      }
    }
  }
  const frames = cells.map(({ filename, layerIndex }, index) => {
    const side = SIDE - 2 * layerIndex;
    return {
      filename,
      frame: { x: STEP * index, y: 0, w: side + 2 * padding, h: side + 2 * padding },
      spriteSourceSize: { x: layerIndex, y: layerIndex, w: side, h: side },
      sourceSize: { w: SIDE, h: SIDE },
      duration: 100,
    };
  });
  const image = png(STEP * cells.length, STEP, (x, y) => {
    const { frame, layerIndex } = cells[Math.floor(x / STEP)];
    const isDrawn = [x % STEP, y].every((n) => n >= padding && n < padding + SIDE - 2 * layerIndex);
    return isDrawn ? colourOf(frame, layerIndex) : [0, 0, 0, 0];
  });
  const json = {
    frames: hash ? Object.fromEntries(frames.map(({ filename, ...frame }) => [filename, frame])) : frames,
    meta: { app: 'https://www.aseprite.org/', version: '1.3.7', image: 'hero.png', frameTags: tags, ...meta },
  };
  const cellAt = ({ x }) => cells[Math.floor(x / STEP)];
  return { files: { 'hero.json': JSON.stringify(json, undefined, 1), 'hero.png': image }, cellAt };
}

/** Loads an export as the hero's sprite. `entry` holds its other keys in game.json. */
export async function loadExport({ files, cellAt }, entry = {}) {
  const { content, messages } = await load({
    'map.tmx': tmx(4, 4, [objects([point(1, 'player', 8, 8)])]),
    'game.json': JSON.stringify({ sprites: { hero: { aseprite: 'hero.json', ...entry } } }),
    ...files,
  });
  const sprite = content?.catalogue.sprites.get('hero');
  /** Returns the cells that make up a frame, bottom first. */
  const cellsOf = (frame) => {
    const isInFrame = ({ to: { x, y } }) =>
      x >= frame.x && x < frame.x + frame.width && y >= frame.y && y < frame.y + frame.height;
    return (sprite.picture.assembly?.parts.filter(isInFrame).map(({ from }) => from) ?? [frame]).map(cellAt);
  };
  /** Returns the numbers of the drawing's frames that a clip shows, and an m if it is mirrored. */
  const shown = (motion, facing = 'down') => {
    const { frames, mirrored } = sprite.clips[motion][facing];
    return frames.map((frame) => cellsOf(frame)[0].frame).join(' ') + (mirrored ? 'm' : '');
  };
  return { content, sprite, messages, shown, cellsOf };
}
