// The two generated games that the benchmarks compare, and their built sites. Both are kept in test/output.

import { createHash } from 'node:crypto';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { GAME_OF_30_MAPS, GAME_OF_300_MAPS, TINY_GAME, writeLargeGame } from '../../support/large-game.ts';
import { trackFormat } from '../../support/large-game/tracks.ts';
import { ROOT } from '../browser.ts';
import { fullOrShort } from '../length.ts';
import { runCommand } from './command.ts';

const [SMALL, LARGE] = fullOrShort(
  [GAME_OF_30_MAPS, GAME_OF_300_MAPS],
  [{ ...TINY_GAME, maps: 4 }, TINY_GAME],
);

/** Returns a new folder, which is removed when the process ends. */
export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'halfstep-bench-'));
  process.setMaxListeners(0).on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Calls `write` on an empty folder, unless an earlier call with the same `key` has finished. Returns its result. */
export async function writeOnce(name: string, key: string, write: (folder: string) => unknown) {
  const folder = join(ROOT, 'test/output/sizes', name);
  const stampFile = `${folder}.json`;
  const readStamp = () => JSON.parse(readFileSync(stampFile, 'utf8'));
  if (!existsSync(stampFile) || !existsSync(folder) || readStamp().key !== key) {
    for (const path of [stampFile, folder]) rmSync(path, { recursive: true, force: true });
    console.log(`Writing test/output/sizes/${name}.`);
    writeFileSync(stampFile, JSON.stringify({ key, result: await write(folder) }));
  }
  return { folder, ...readStamp().result };
}

/** A game is generated again if its options, the generator or the format of its music have changed. */
function keyOf(options) {
  const generator = join(ROOT, 'test/support/large-game');
  const hash = createHash('sha256').update(JSON.stringify([options, trackFormat()]));
  for (const file of [`${generator}.ts`, ...readdirSync(generator).map((name) => join(generator, name))])
    hash.update(readFileSync(file));
  return hash.digest('hex');
}

async function gameOf(options) {
  const [name, key] = [`${options.maps}-maps`, keyOf(options)];
  const game = await writeOnce(name, key, (folder) => writeLargeGame(folder, options));
  return { ...game, name, key, label: `${options.maps} maps` };
}

export const largeGame = () => gameOf(LARGE);
export const bothGames = async () => [await gameOf(SMALL), await gameOf(LARGE)];

/** Returns the folder of the game's site. It is built again after each build of the engine. */
export async function builtSite(game) {
  const key = `${game.key} ${statSync(join(ROOT, 'dist/cli/main.js')).mtimeMs}`;
  const { folder } = await writeOnce(`${game.name}-site`, key, async (out) => {
    await runCommand(['build', game.folder, '--out', out], { cache: tempFolder() });
  });
  return folder;
}
