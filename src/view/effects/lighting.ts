// Draws a map's darkness and tint. Each is an overlay that covers the screen, with a hole around each light.

import { Color, Container, Sprite } from 'pixi.js';
import type { GameState } from '../../game/game.ts';
import type { Camera } from '../../world/camera.ts';
import { MILLI } from '../../world/units.ts';
import { screenPosition, type Projection } from '../projection.ts';
import { createScreenOverlay } from './screen-overlay.ts';

/** A ramp of colours from no light to full light. Each is red, green, blue and opacity. */
type Shades = readonly (readonly [number, number, number, number])[];

/** The shades get warmer towards the light, so that its edge looks like firelight. */
const DARKNESS_SHADES: Shades = [
  [8, 6, 20, 1],
  [20, 10, 26, 0.86],
  [42, 18, 30, 0.66],
  [76, 34, 30, 0.44],
  [130, 66, 30, 0.22],
  [0, 0, 0, 0],
];
/** The colour that a tint becomes in full light. */
const LAMPLIGHT = [255, 186, 104, 0.7] as const;
/** Within this fraction of its radius, a light removes the darkness completely. */
const CORE_FRACTION = 0.58;
/** The thresholds of the 2×2 ordered dither that blends neighbouring shades, to suit pixel art. */
const DITHER = [0.2, 0.6, 0.8, 0.4];
/** The fraction of its radius that a light loses in each step of its flicker. */
const FLICKER = [0, 0.012, 0.025, 0.008, 0.02, 0.03, 0.012];
const FLICKER_TICKS = 7;

/** A light's position and radius are in simulation pixels, from the screen's top-left corner. */
interface Light {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

export interface Lighting {
  /** `tint` and `darkness` are in map pixels, from the screen's top-left corner. */
  readonly tint: Container;
  readonly darkness: Sprite;
  readonly update: (state: GameState, projection: Projection, flickers: boolean) => void;
  readonly destroy: () => void;
}

interface LitOverlay {
  readonly root: Sprite;
  readonly paint: (shades: Shades, lights: readonly Light[], camera: Camera, projection: Projection) => void;
}

/** Returns the lights that reach the screen. */
function visibleLights(
  { battle: { hero, events, camera }, tick }: GameState,
  projection: Projection,
  flickers: boolean,
): Light[] {
  return [hero, ...events]
    .filter(({ lightPx }) => lightPx > 0)
    .map((actor) => {
      // The actor's ID offsets the flicker, so that lights do not flicker in step.
      const flickerLoss = flickers
        ? FLICKER[(Math.floor(tick / FLICKER_TICKS) + 3 * actor.id) % FLICKER.length]!
        : 0;
      return { ...screenPosition(projection, camera, actor), radius: actor.lightPx * (1 - flickerLoss) };
    })
    .filter(({ x, y, radius }) => Math.max(-x, -y, x - camera.widthPx, y - camera.heightPx) < radius);
}

/** Adds a light to `brightness`, which has one entry for each pixel of the overlay. */
function addLight(brightness: Float32Array, width: number, { x, y, radius }: Light): void {
  const [right, bottom] = [Math.min(width, x + radius), Math.min(brightness.length / width, y + radius)];
  for (let row = Math.max(0, y - radius); row < bottom; row++) {
    for (let column = Math.max(0, x - radius); column < right; column++) {
      const [dx, dy] = [column + 0.5 - x, row + 0.5 - y];
      const level = (1 - Math.sqrt(dx * dx + dy * dy) / radius) / (1 - CORE_FRACTION);
      if (level > 0) brightness[row * width + column]! += level;
    }
  }
}

function createLitOverlay(widthPx: number, heightPx: number): LitOverlay {
  const { root, context, resolution, fit } = createScreenOverlay(widthPx, heightPx);
  const { width, height } = context.canvas;
  const image = context.createImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  const brightness = new Float32Array(width * height);
  const toOverlayPx = (px: number): number => Math.round(px * resolution);
  let drawnKey = '';
  return {
    root,
    paint(shades, lights, camera, { map }) {
      fit(map);
      const holes = lights.map(({ x, y, radius }) => ({
        x: toOverlayPx(x),
        y: toOverlayPx(y),
        radius: toOverlayPx(radius),
      }));
      // The dither pattern is anchored to the map. Otherwise it would crawl as the camera moves.
      const [left, top] = [toOverlayPx(camera.x / MILLI) & 1, toOverlayPx(camera.y / MILLI) & 1];
      const key = JSON.stringify([shades, holes, holes.length > 0 && [left, top]]);
      if (key === drawnKey) return;
      drawnKey = key;
      brightness.fill(0);
      for (const hole of holes) addLight(brightness, width, hole);
      const bytes = shades.flatMap(([r, g, b, opacity]) => [r, g, b, 255 * opacity]);
      const colours = new Uint32Array(new Uint8ClampedArray(bytes).buffer);
      const lastShade = colours.length - 1;
      for (let y = 0, index = 0; y < height; y++) {
        for (let x = 0; x < width; x++, index++) {
          const shade = brightness[index]! * lastShade + DITHER[2 * ((y + top) & 1) + ((x + left) & 1)]!;
          pixels[index] = colours[Math.min(lastShade, Math.floor(shade))]!;
        }
      }
      context.putImageData(image, 0, 0);
      root.texture.source.update();
    },
  };
}

function tintShades(tint: string): Shades {
  const [r = 0, g = 0, b = 0] = new Color(tint).toUint8RgbArray();
  return DARKNESS_SHADES.map((_, index) => {
    const mix = (from: number, to: number): number =>
      from + ((to - from) * index) / (DARKNESS_SHADES.length - 1);
    return [mix(r, LAMPLIGHT[0]), mix(g, LAMPLIGHT[1]), mix(b, LAMPLIGHT[2]), mix(1, LAMPLIGHT[3])];
  });
}

export function createLighting(widthPx: number, heightPx: number): Lighting {
  const [darkness, haze] = [createLitOverlay(widthPx, heightPx), createLitOverlay(widthPx, heightPx)];
  const multiply = new Sprite({ texture: haze.root.texture, blendMode: 'multiply' });
  const tint = new Container({ children: [multiply, haze.root] });
  return {
    tint,
    darkness: darkness.root,
    update(state, projection, flickers) {
      const { story, battle } = state;
      // The darkness is a percentage, and the tint's amount is in thousandths.
      darkness.root.alpha = story.scenery.darkness / 100;
      // Multiplying by the tint keeps outlines dark and the art crisp. The plain haze takes over as the tint
      // nears 100 percent.
      multiply.alpha = story.tint.amount / MILLI;
      haze.root.alpha = multiply.alpha ** 3;
      darkness.root.visible = darkness.root.alpha > 0;
      tint.visible = multiply.alpha > 0;
      if (!darkness.root.visible && !tint.visible) return;
      const lights = visibleLights(state, projection, flickers);
      if (darkness.root.visible) darkness.paint(DARKNESS_SHADES, lights, battle.camera, projection);
      if (tint.visible) haze.paint(tintShades(story.tint.colour), lights, battle.camera, projection);
      multiply.scale.copyFrom(haze.root.scale);
    },
    destroy() {
      for (const { root } of [darkness, haze]) root.texture.destroy(true);
    },
  };
}
