// Runs in the browser. Draws the same 20,000 moving bullets with the engine's view, and with one PixiJS Sprite each.

import { Container, Sprite } from 'pixi.js';
import { BULLET_SIZE, FIELDS } from '../../src/combat/bullets/store.ts';
import { createBulletView } from '../../src/view/actors/bullet-view.ts';
import { createCanvas } from '../../src/view/canvas.ts';
import { createRenderer } from '../../src/view/pixi-workarounds.ts';
import { createSheets } from '../../src/view/sheets.ts';
import { stormSide } from './engine.ts';
import { createField } from './field.ts';

const [BULLETS, ZOOM] = [20_000, 0.25];

function spriteView(texture) {
  const root = new Container();
  const sprites = Array.from({ length: BULLETS }, () =>
    root.addChild(new Sprite({ texture, anchor: 0.5, scale: 0.1 })),
  );
  return {
    root,
    update({ count, data }) {
      for (let i = 0, offset = 0; i < BULLETS; i++, offset += BULLET_SIZE) {
        // Unused sprites are moved off screen, because hiding one would make PixiJS rebuild its batches.
        sprites[i].position.set(i < count ? data[offset + FIELDS.x] : -100, data[offset + FIELDS.y]);
        sprites[i].rotation = (data[offset + FIELDS.angle] * Math.PI) / 1800;
      }
    },
  };
}

/**
 * Returns each view's JavaScript time for every frame. Reading the pixels back makes the GPU finish between timings.
 * `litPixels` counts the pixels drawn in the last frame, to show that the two views draw about the same picture.
 */
export async function timeDrawing(frames) {
  const side = stormSide(createField(), BULLETS, 500);
  const { data, state } = side.game;
  const renderer = await createRenderer();
  renderer.resize(2048 * ZOOM, 2048 * ZOOM);
  const art = createCanvas(80, 40);
  art.fillStyle = '#fc3';
  art.fillRect(4, 4, 72, 32);
  const sheets = createSheets(() => art.canvas);
  const looks = data.rules.bullets.map(() => ({ picture: 'orb', scale: 0.1, anchor: 0.5 }));
  const projection = { map: data.levels.get(state.map).scale, zoom: ZOOM, interpolation: 0.5, timeMs: 0 };
  const views = [createBulletView(looks, sheets), spriteView(sheets.smooth('orb'))].map((view) => ({
    view,
    stage: new Container({ children: [new Container({ scale: ZOOM, children: [view.root] })] }),
    times: [],
    litPixels: 0,
  }));
  const { gl } = renderer;
  const pixels = new Uint8Array(4 * renderer.width * renderer.height);
  for (let frame = 0; frame < frames; frame++) {
    side.tick();
    for (const entry of views) {
      const start = performance.now();
      entry.view.update(state.battle.bullets, projection);
      renderer.render(entry.stage);
      entry.times.push(performance.now() - start);
      gl.readPixels(0, 0, renderer.width, renderer.height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
      if (frame === frames - 1)
        entry.litPixels = pixels.filter((value, n) => n % 4 === 0 && value > 0).length;
    }
  }
  return views.map(({ times, litPixels }) => ({ times, litPixels }));
}
