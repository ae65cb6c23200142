// Compares the player's overview of a map with the picture that Tiled's own `tmxrasterizer` draws.

import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { decodePng, open } from './browser.ts';
import { tempFolder } from './command.ts';
import { serveInProcess } from './serve.ts';

const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen' };

export const hasRasterizer = spawnSync('tmxrasterizer', ['--version'], { env }).status === 0;

export async function overviewOf(map) {
  const { page, errors } = await open(`${(await serveInProcess(map)).url}?overview`);
  const canvases = await page.evaluate(() =>
    [...document.querySelectorAll('canvas')].map((canvas) => canvas.toDataURL()),
  );
  if (canvases.length !== 1 || errors.length > 0)
    throw new Error(`${await page.innerText('body')} ${errors.join('\n')}`);
  return decodePng(canvases[0]);
}

export function rasterize(map, hiddenLayers = []) {
  const file = join(tempFolder(), 'tiled.png');
  // The rasterizer of Tiled 1.8.2 reads no templates, but Tiled itself can write the map without them.
  const detached = file.replace(/png$/, 'tmx');
  const templated = /\btemplate"?[=:]/.test(readFileSync(map, 'utf8'));
  if (templated)
    execFileSync('tiled', ['--detach-templates', '--export-map', 'tmx', map, detached], {
      env,
      stdio: 'ignore',
    });
  const hidden = hiddenLayers.flatMap((name) => ['--hide-layer', name]);
  execFileSync('tmxrasterizer', ['--no-smoothing', ...hidden, templated ? detached : map, file], {
    env,
    stdio: 'ignore',
  });
  return PNG.sync.read(readFileSync(file));
}

/**
 * Returns the fraction of pixels in which a colour channel differs by more than 4 from Tiled's picture over
 * black. Pixels for which `isIgnored` is true do not count as differing.
 */
export function differingFraction(ours, tiled, isIgnored: (x: number, y: number) => boolean = () => false) {
  if (ours.width !== tiled.width || ours.height !== tiled.height) {
    throw new Error(
      `The overview is ${ours.width}×${ours.height}, and Tiled's picture is ${tiled.width}×${tiled.height}.`,
    );
  }
  let count = 0;
  for (let i = 0; i < ours.data.length; i += 4) {
    const differs = (channel) =>
      Math.abs(ours.data[i + channel] - (tiled.data[i + channel] * tiled.data[i + 3]) / 255) > 4;
    if (
      (differs(0) || differs(1) || differs(2)) &&
      !isIgnored((i / 4) % ours.width, Math.floor(i / 4 / ours.width))
    )
      count++;
  }
  return count / (ours.width * ours.height);
}
