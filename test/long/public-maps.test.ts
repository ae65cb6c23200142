// Plays other people's maps, from the folder that HALFSTEP_PUBLIC_MAPS names, and compares them with Tiled's drawing.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { diskFiles } from '../../src/cli/disk.ts';
import { locateGame } from '../../src/cli/locate.ts';
import { loadGame } from '../../src/content/load-game.ts';
import { objectBox } from '../../src/content/maps/object-bodies.ts';
import { decodePng, open, renderFrames, reportOf, takeOverFrames } from '../support/browser.ts';
import { halfstep } from '../support/command.ts';
import { differingFraction, hasRasterizer, rasterize } from '../support/rasterizer.ts';
import { serveInProcess } from '../support/serve.ts';

const FOLDER = process.env.HALFSTEP_PUBLIC_MAPS;
const MAPS = FOLDER ? readFileSync(join(FOLDER, 'maps.txt'), 'utf8').split(/\r?\n/).filter(Boolean) : [];
if (!FOLDER) console.warn('Skipping the public maps: HALFSTEP_PUBLIC_MAPS is not set.');
else if (!hasRasterizer)
  console.warn('Skipping the comparison of the public maps with Tiled: tmxrasterizer is not installed.');

/** The rasterizer outlines shapes. Layers of shapes alone are hidden from it; in the others, their boxes are not compared. */
async function outlinesOf(path) {
  const { root, map } = locateGame(path);
  const { contents } = (await loadGame(diskFiles(root), { map })).content.maps.get(map);
  const { tileWidth, tileHeight } = contents.map;
  const shapesOnly = ({ layer, objects }) => layer.kind === 'objects' && !objects.some(({ tile }) => tile);
  const hidden = contents.layers.filter(shapesOnly).map(({ layer }) => layer.name);
  const boxes = contents.objects
    .filter(({ tile, layer }) => !tile && !hidden.includes(layer.name))
    .map((object) => objectBox(contents.map, object));
  const excused = (x, y) =>
    boxes.some(({ left, top, right, bottom }) => {
      // A point is drawn as a pin of about 20×30 px.
      const [side, above] = left === right && top === bottom ? [13, 33] : [3, 3];
      const across = x >= (left * tileWidth) / 2 - side && x <= (right * tileWidth) / 2 + side;
      return across && y >= (top * tileHeight) / 2 - above && y <= (bottom * tileHeight) / 2 + 3;
    });
  return { hidden, excused, tiles: contents.map.bounds.width * contents.map.bounds.height };
}

test.for(MAPS)('%s plays, and its overview is what Tiled draws', async (name) => {
  const path = join(FOLDER, name);
  const { url } = await serveInProcess(path);
  const { page, errors } = await open(url, { before: takeOverFrames });
  const start = (await reportOf(page)).player;
  const moved = [];
  for (const key of ['ArrowDown', 'ArrowRight', 'ArrowUp']) {
    await page.keyboard.press(key);
    await renderFrames(page, 2, 6);
    const { x, y } = (await reportOf(page)).player;
    moved.push(x !== start.x || y !== start.y);
  }
  const { hidden, excused, tiles } = await outlinesOf(path);
  expect(moved.includes(true)).toBe(tiles > 1);

  if (hasRasterizer) {
    await page.goto(`${url}?overview`);
    await page.waitForSelector('body[data-ready]', { state: 'attached' });
    const ours = decodePng(await page.evaluate(() => document.querySelector('canvas').toDataURL()));
    const fraction = differingFraction(ours, rasterize(path, hidden), excused);
    if (fraction > 0) console.log(`${name}: ${(100 * fraction).toFixed(4)}% of pixels differ`);
    // oxlint-disable-next-line vitest/no-conditional-expect -- The warning above says when this is left out.
    expect(fraction).toBeLessThanOrEqual(0.001);
  }
  expect(errors).toEqual([]);
});

test.skipIf(!FOLDER)('a city map that lacks two templates names them both', () => {
  const { status, stdout } = halfstep(['check', join(FOLDER, 'city/example-city.tmj')]);
  expect(status).toBe(1);
  expect(stdout).toMatch(/example-city\.tmj:\d+: .*cone\.tx/);
  expect(stdout).toMatch(/example-city\.tmj:\d+: .*collectable\.tx/);
});
