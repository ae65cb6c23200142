// A map's darkness and tint. Each is a sheet over the picture, with a hole round each light.

import { Color, Container, Sprite } from 'pixi.js';
import type { GameState } from '../../game/game.ts';
import type { Camera } from '../../world/camera.ts';
import { MILLI } from '../../world/units.ts';
import { onScreen, type Lens } from '../lens.ts';
import { createScreenSheet } from './screen-sheet.ts';

/** Red, green, blue and opacity, from no light to full light. */
type Shades = readonly (readonly [number, number, number, number])[];

/** The edge of a light is warm, as a flame's is. */
const DARK: Shades = [
  [8, 6, 20, 1],
  [20, 10, 26, 0.86],
  [42, 18, 30, 0.66],
  [76, 34, 30, 0.44],
  [130, 66, 30, 0.22],
  [0, 0, 0, 0],
];
/** What a tint turns to in full light. */
const LAMPLIGHT = [255, 186, 104, 0.7] as const;
/** Within this share of its radius, a light leaves no dark at all. */
const CORE = 0.58;
/** Where two shades meet they are mixed in this pattern, as a pixel artist would mix them. */
const DITHER = [0.2, 0.6, 0.8, 0.4];
/** How much of its radius a flame loses, in turn. */
const FLICKER = [0, 0.012, 0.025, 0.008, 0.02, 0.03, 0.012];
const FLICKER_TICKS = 7;

/** In the simulation's pixels, from the screen's top-left corner. */
interface Light {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

export interface Lighting {
  /** These two are in map pixels, from the screen's top-left corner. */
  readonly tint: Container;
  readonly darkness: Sprite;
  readonly update: (state: GameState, lens: Lens, flickers: boolean) => void;
  readonly destroy: () => void;
}

interface LitSheet {
  readonly root: Sprite;
  readonly paint: (shades: Shades, lights: readonly Light[], camera: Camera, lens: Lens) => void;
}

/** Those that reach the screen. */
function lightsOf(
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

function createLitSheet(widthPx: number, heightPx: number): LitSheet {
  const { root, context, detail, fit } = createScreenSheet(widthPx, heightPx);
  const { width, height } = context.canvas;
  const image = context.createImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  const levels = new Float32Array(width * height);
  const round = (px: number): number => Math.round(px * detail);
  let drawn = '';
  return {
    root,
    paint(shades, lights, camera, { map }) {
      fit(map);
      const holes = lights.map(({ x, y, radius }) => ({ x: round(x), y: round(y), radius: round(radius) }));
      // The pattern keeps to the ground, or it would crawl as the camera moves.
      const [left, top] = [round(camera.x / MILLI) & 1, round(camera.y / MILLI) & 1];
      const key = JSON.stringify([shades, holes, holes.length > 0 && [left, top]]);
      if (key === drawn) return;
      drawn = key;
      levels.fill(0);
      for (const hole of holes) shine(levels, width, hole);
      const bytes = shades.flatMap(([r, g, b, opacity]) => [r, g, b, 255 * opacity]);
      const colours = new Uint32Array(new Uint8ClampedArray(bytes).buffer);
      const last = colours.length - 1;
      for (let y = 0, n = 0; y < height; y++) {
        for (let x = 0; x < width; x++, n++) {
          const shade = levels[n]! * last + DITHER[2 * ((y + top) & 1) + ((x + left) & 1)]!;
          pixels[n] = colours[Math.min(last, Math.floor(shade))]!;
        }
      }
      context.putImageData(image, 0, 0);
      root.texture.source.update();
    },
  };
}

function shadesOf(tint: string): Shades {
  const [r = 0, g = 0, b = 0] = new Color(tint).toUint8RgbArray();
  return DARK.map((_, n) => {
    const mix = (from: number, to: number): number => from + ((to - from) * n) / (DARK.length - 1);
    return [mix(r, LAMPLIGHT[0]), mix(g, LAMPLIGHT[1]), mix(b, LAMPLIGHT[2]), mix(1, LAMPLIGHT[3])];
  });
}

export function createLighting(widthPx: number, heightPx: number): Lighting {
  const [dark, haze] = [createLitSheet(widthPx, heightPx), createLitSheet(widthPx, heightPx)];
  const filter = new Sprite({ texture: haze.root.texture, blendMode: 'multiply' });
  const tint = new Container({ children: [filter, haze.root] });
  return {
    tint,
    darkness: dark.root,
    update(state, lens, flickers) {
      const { story, battle } = state;
      dark.root.alpha = story.scenery.darkness / 100;
      // As coloured light, a tint keeps outlines dark and the art crisp. The haze takes over toward 100 percent.
      filter.alpha = story.tint.amount / MILLI;
      haze.root.alpha = filter.alpha ** 3;
      dark.root.visible = dark.root.alpha > 0;
      tint.visible = filter.alpha > 0;
      if (!dark.root.visible && !tint.visible) return;
      const lights = lightsOf(state, lens, flickers);
      if (dark.root.visible) dark.paint(DARK, lights, battle.camera, lens);
      if (tint.visible) haze.paint(shadesOf(story.tint.colour), lights, battle.camera, lens);
      filter.scale.copyFrom(haze.root.scale);
    },
    destroy() {
      for (const { root } of [dark, haze]) root.texture.destroy(true);
    },
  };
}
