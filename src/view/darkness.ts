// A dark map: a black sheet over the picture, with a hole round each light.

import type { Sprite } from 'pixi.js';
import type { GameState } from '../game/game.ts';
import type { Camera } from '../world/camera.ts';
import { MILLI } from '../world/units.ts';
import { onScreen, type Lens } from './lens.ts';
import { createScreenSheet } from './screen-sheet.ts';

/** From the dark to full light: red, green, blue, and the share of the dark that is left. The edge is warm, as a flame's is. */
const SHADES = [
  [8, 6, 20, 1],
  [20, 10, 26, 0.86],
  [42, 18, 30, 0.66],
  [76, 34, 30, 0.44],
  [130, 66, 30, 0.22],
  [0, 0, 0, 0],
] as const;
/** Within this share of its radius, a light leaves no dark at all. */
const CORE = 0.58;
/** Where two shades meet they are mixed in this pattern, as a pixel artist would mix them. */
const DITHER = [0.2, 0.6, 0.8, 0.4];
/** How much of its radius a flame loses, in turn. */
const FLICKER = [0, 0.012, 0.025, 0.008, 0.02, 0.03, 0.012];
const FLICKER_TICKS = 7;

/** In the simulation's pixels, from the screen's top-left corner. */
export interface Light {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

export interface Darkness {
  /** In map pixels, from the screen's top-left corner. */
  readonly root: Sprite;
  readonly update: (percent: number, lights: readonly Light[], camera: Camera, lens: Lens) => void;
}

/** Those that reach the screen. */
export function lightsOf(
  { battle: { hero, events, camera }, tick }: GameState,
  lens: Lens,
  flickers: boolean,
): Light[] {
  return [hero, ...events]
    .filter(({ lightPx }) => lightPx > 0)
    .map((actor) => {
      const loss = flickers
        ? FLICKER[(Math.floor(tick / FLICKER_TICKS) + 3 * actor.id) % FLICKER.length]!
        : 0;
      return { ...onScreen(lens, camera, actor), radius: actor.lightPx * (1 - loss) };
    })
    .filter(({ x, y, radius }) => Math.max(-x, -y, x - camera.widthPx, y - camera.heightPx) < radius);
}

function shine(levels: Float32Array, width: number, { x, y, radius }: Light): void {
  const [right, bottom] = [Math.min(width, x + radius), Math.min(levels.length / width, y + radius)];
  for (let row = Math.max(0, y - radius); row < bottom; row++) {
    for (let column = Math.max(0, x - radius); column < right; column++) {
      const [dx, dy] = [column + 0.5 - x, row + 0.5 - y];
      const level = (1 - Math.sqrt(dx * dx + dy * dy) / radius) / (1 - CORE);
      if (level > 0) levels[row * width + column]! += level;
    }
  }
}

export function createDarkness(widthPx: number, heightPx: number): Darkness {
  const { root, context, detail, fit } = createScreenSheet(widthPx, heightPx);
  const { width, height } = context.canvas;
  const image = context.createImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  const levels = new Float32Array(width * height);
  let drawn = '';
  return {
    root,
    update(percent, lights, camera, { map }) {
      root.visible = percent > 0;
      if (!root.visible) return;
      fit(map);
      const round = (px: number): number => Math.round(px * detail);
      const holes = lights.map(({ x, y, radius }) => ({ x: round(x), y: round(y), radius: round(radius) }));
      // The pattern keeps to the ground, or it would crawl as the camera moves.
      const [left, top] = [round(camera.x / MILLI) & 1, round(camera.y / MILLI) & 1];
      const key = JSON.stringify([percent, holes, left, top]);
      if (key === drawn) return;
      drawn = key;
      levels.fill(0);
      for (const hole of holes) shine(levels, width, hole);
      const bytes = SHADES.flatMap(([r, g, b, share]) => [r, g, b, 2.55 * percent * share]);
      const shades = new Uint32Array(new Uint8ClampedArray(bytes).buffer);
      const last = shades.length - 1;
      for (let y = 0, n = 0; y < height; y++) {
        for (let x = 0; x < width; x++, n++) {
          const shade = levels[n]! * last + DITHER[2 * ((y + top) & 1) + ((x + left) & 1)]!;
          pixels[n] = shades[Math.min(last, Math.floor(shade))]!;
        }
      }
      context.putImageData(image, 0, 0);
      root.texture.source.update();
    },
  };
}
