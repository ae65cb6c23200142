// Loads a folder with and without a cache, and describes each result so that they can be compared.

import { expect, onTestFailed, onTestFinished, vi } from 'vitest';
import { openCache } from '../../src/cli/cache/cache-file.ts';
import { cachedFiles } from '../../src/cli/cache/cached-files.ts';
import { checkGame } from '../../src/cli/check.ts';
import { diskFiles } from '../../src/cli/disk.ts';
import { createProgressLine } from '../../src/cli/progress-line.ts';
import { loadGame } from '../../src/content/load-game.ts';
import { openIndexedGame } from '../../src/content/open-indexed-game.ts';
import { createProgress } from '../../src/events/lifecycle.ts';
import { startFrom } from '../../src/game/enter.ts';
import { hashState } from '../../src/game/hash.ts';
import { parseInputText } from '../../src/game/input-text.ts';
import { createTimeline, hasRecordedInputLeft, playRecorded } from '../../src/game/timeline.ts';
import { withMaps } from '../../src/game/unloaded-maps.ts';
import { compiledRoutine } from '../../src/script/program.ts';
import { loadAndCheck } from './check.ts';
import { tempFolder } from './command.ts';
import { createEditor } from './edited-game.ts';

const INPUT = parseInputText('wait*3 confirm wait up*16 right*24');

/** Gives the test a cache folder of its own. A file's stamp is trusted at once, as it would be two seconds later. */
export function useOwnCache(): string {
  const folder = tempFolder();
  const now = Date.now.bind(Date);
  vi.stubEnv('HALFSTEP_CACHE', folder);
  const clock = vi.spyOn(Date, 'now').mockImplementation(() => now() + 10_000);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    clock.mockRestore();
  });
  return folder;
}

export async function loadCached(root, cache, options = {}, method = {}) {
  return loadGame(await cachedFiles(root, cache.files), options, { cache: cache.load, ...method });
}

async function playFrom({ data }, map) {
  const start = { map, cellX: 4, cellY: 4, facing: 'up', hp: 0, kills: 0 };
  const times = { tick: 0, playTicks: 0, seed: 1, random: 1 };
  const game = await withMaps(() =>
    startFrom(data, times, { ...start, progress: createProgress(data.program) }),
  );
  const timeline = createTimeline(game, false, INPUT);
  const cues = [];
  while (hasRecordedInputLeft(timeline))
    cues.push(JSON.stringify(await withMaps(() => playRecorded(timeline))));
  return [map, hashState(timeline.game.state), cues.filter((text) => text !== '[]')];
}

/** Plays on each map, the last first, and then compiles whatever has not run. */
export async function describeContent(content) {
  if (content === undefined) return undefined;
  const plays = [];
  for (const map of [...content.maps.keys()].toReversed()) plays.push(await playFrom(content, map));
  const { program, brokenMaps } = content.data;
  // The scripts of a map that is left out may be gone.
  const ranges = [
    { routine: 0, routineCount: Math.min(...content.index.maps.map(({ range }) => range.routine)) },
  ];
  const routines = [
    ...(brokenMaps.size > 0 ? [] : ranges),
    ...content.index.maps.map(({ range }) => range),
  ].flatMap(({ routine, routineCount }) =>
    Array.from({ length: routineCount }, (_, n) => {
      const { source, effects, localCount, steps } = compiledRoutine(program, routine + n);
      return `${routine + n} ${source.file} ${effects} ${localCount} ${steps.map(({ op, line, callee }) => [op, line, callee]).join(' ')}`;
    }),
  );
  return { plays, routines, fingerprint: content.fingerprint, modes: [...content.modes] };
}

function indexOf(content) {
  return content && JSON.parse(JSON.stringify(content.index));
}

/** Edits a game at random, and compares each cached load with a cold one. Returns how many were playable. */
export async function compareThroughEdits(seed: number, steps: number): Promise<number> {
  useOwnCache();
  const root = tempFolder();
  const editor = createEditor(root, seed);
  const history = [];
  onTestFailed(() => console.error(`Seed ${seed} failed after:\n${history.join('\n')}`));
  let cache = await openCache(root);
  let [playable, unplayableEdits] = [0, 0];
  for (let step = 0; step < steps; step++) {
    const options = editor.oneIn(8) ? {} : { skipBrokenMaps: true };
    if (editor.oneIn(4)) cache = await cache.save().then(() => openCache(root));
    if (editor.oneIn(12)) {
      const { diagnostics } = await checkGame({ root, map: undefined }, cache, createProgressLine());
      expect(diagnostics).toEqual((await loadAndCheck({ root, map: undefined })).diagnostics);
    }
    const [cold, cached] = [await loadGame(diskFiles(root), options), await loadCached(root, cache, options)];
    expect(cached.diagnostics).toEqual(cold.diagnostics);
    expect(indexOf(cached.content)).toEqual(indexOf(cold.content));
    const expected = await describeContent(cold.content);
    // The page opens the game from its index, and `run` goes on with what the load gave it.
    const opened =
      cached.content && editor.oneIn(2)
        ? await openIndexedGame(diskFiles(root), indexOf(cached.content))
        : cached;
    expect(await describeContent(opened.content)).toEqual(expected);

    if (cold.content) playable++;
    // An author mends an error before long, and a game with many broken maps would test little.
    if (cold.content?.data.brokenMaps.size === 0) unplayableEdits = 0;
    if (unplayableEdits > 0 && !editor.oneIn(3)) {
      for (; unplayableEdits > 0; unplayableEdits--) editor.undo();
      history.push('undo');
    } else {
      history.push(editor.edit());
      unplayableEdits++;
    }
  }
  return playable;
}
