// Times live reload, from saving a file to the first frame that shows the edit.

import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { inBrowser, ROOT } from '../browser.ts';
import { fullOrShort, IS_SHORT } from '../length.ts';
import { atMost, printTable } from '../print.ts';
import { median } from '../timing.ts';
import { BASELINE_COMMIT, baselineEngine } from './baseline-engine.ts';
import { startServer } from './command.ts';
import { type EditTargets, prepareEdits } from './edits.ts';
import { startNewGame } from './game-page.ts';
import { bothGames, tempFolder } from './games.ts';

const TURNS = fullOrShort(5, 1);
const MOTHLIGHT_FILES = ['game.json', 'maps', 'tilesets'];
const MOTHLIGHT_TARGETS = { map: 'maps/village.tmx', event: 'cat', script: 'maps/scripts/story.event' };

interface Side {
  label: string;
  engine: string;
  /** A copy of the game, which the benchmark edits. */
  folder: string;
  targets: EditTargets;
}

function copyOf(folder: string, names = ['.']) {
  const copy = tempFolder();
  for (const name of names)
    cpSync(join(folder, name), join(copy, name), { recursive: true, preserveTimestamps: true });
  return copy;
}

async function timeEdit({ server, until }, { save, isSeen }) {
  await server.untilIdle();
  const savedMs = Date.now();
  save();
  const seenMs = await until(isSeen);
  // Whatever the server does after an edit must not slow the other side's turn.
  await server.untilIdle();
  return seenMs - savedMs;
}

/** Serves both sides at once, and edits them in turns. Returns, for each kind of edit, second side over first. */
function compare(sides: [Side, Side]): Promise<[kind: string, ratio: number][]> {
  return inBrowser(async (browser) => {
    const running = [];
    for (const { engine, folder, targets } of sides) {
      const edits = prepareEdits(folder, targets);
      const server = await startServer(folder, { engine, cache: tempFolder() });
      running.push({ edits, server, ...(await startNewGame(browser, server.url)) });
    }
    const rows = [];
    for (const kind of Object.keys(running[0].edits)) {
      const times = running.map(() => []);
      for (let turn = 1; turn <= TURNS; turn++)
        for (const [n, side] of running.entries())
          times[n].push(await timeEdit(side, side.edits[kind](turn)));
      rows.push([kind, ...times.map(median)]);
    }
    for (const { server } of running) await server.stop();
    printTable(['Median ms to see an edit of', ...sides.map(({ label }) => label)], rows);
    return rows.map(([kind, firstMs, secondMs]) => [kind, secondMs / firstMs]);
  });
}

export async function reload() {
  const [small, large] = (await bothGames()).map(({ label, folder, maps, scripts }) => ({
    label,
    engine: ROOT,
    folder: copyOf(folder),
    targets: { map: maps[0], event: 'sign 1', script: scripts[1] },
  }));
  const ratios = await compare([small, large]);
  return ratios.map(([kind, ratio]) => atMost(`Seeing an edit of ${kind}, 300 maps over 30`, ratio, 1.5));
}

export async function reloadMothlight() {
  const baseline = IS_SHORT ? undefined : await baselineEngine();
  if (baseline === undefined) {
    const reason = IS_SHORT ? 'a short run does not build' : 'git does not have';
    console.log(`\nMothlight's reload is skipped, because ${reason} commit ${BASELINE_COMMIT}.`);
    return [];
  }
  // Both engines play that commit's Mothlight, since the old one could not load a newer game.
  const side = (label, engine) => ({
    label,
    engine,
    folder: copyOf(baseline, MOTHLIGHT_FILES),
    targets: MOTHLIGHT_TARGETS,
  });
  const ratios = await compare([side(`Mothlight on ${BASELINE_COMMIT}`, baseline), side('now', ROOT)]);
  return ratios.map(([kind, ratio]) =>
    atMost(`Seeing an edit of ${kind} in Mothlight, over ${BASELINE_COMMIT}`, ratio, 0.333),
  );
}
