// A tick that needs a map which is not in memory is undone, and played again once the map has arrived.

import { expect, test } from 'vitest';
import { diskFiles } from '../../src/cli/disk.ts';
import { loadGame } from '../../src/content/load-game.ts';
import { openIndexedGame } from '../../src/content/open-indexed-game.ts';
import { startGame } from '../../src/game/enter.ts';
import { hashState } from '../../src/game/hash.ts';
import { parseInputText } from '../../src/game/input-text.ts';
import { createTimeline, hasRecordedInputLeft, playRecorded, seek } from '../../src/game/timeline.ts';
import { MapNotLoaded, mapsUsedBy, withMaps } from '../../src/game/unloaded-maps.ts';
import { tempFolder } from '../support/command.ts';
import { TINY_GAME, writeLargeGame } from '../support/large-game.ts';

/** It waits past an undo point, walks through two exits and one back, and takes a script's portal. */
const INPUT = parseInputText('wait*700 right*30 wait*60 left*16 wait*60 right*16 wait*60 up*30 wait*60');

async function loadBothWays() {
  const root = tempFolder();
  const game = writeLargeGame(root, TINY_GAME);
  const whole = (await loadGame(diskFiles(root))).content;
  const { content } = await openIndexedGame(diskFiles(root), JSON.parse(JSON.stringify(whole.index)));
  return { ...game, whole, content };
}

/** Frees every map that it may after each tick. Returns each tick's hash and cues, and the maps that it waited for. */
async function play({ data, mapStore }, freesMaps) {
  const timeline = createTimeline(startGame(data, 1), true, INPUT);
  const [ticks, awaited] = [[], []];
  while (hasRecordedInputLeft(timeline)) {
    const before = hashState(timeline.game.state);
    try {
      const cues = JSON.stringify(playRecorded(timeline));
      ticks.push([hashState(timeline.game.state), cues]);
    } catch (thrown) {
      if (!(thrown instanceof MapNotLoaded)) throw thrown;
      awaited.push({ map: thrown.map, isUndone: hashState(timeline.game.state) === before });
      await thrown.load();
      continue;
    }
    const used = mapsUsedBy(data, timeline.game.state);
    if (freesMaps)
      mapStore
        .loadedPaths()
        .filter((map) => !used.includes(map))
        .forEach(mapStore.unload);
  }
  return { timeline, ticks, awaited };
}

test('a game that loads and frees its maps plays and rewinds as one that has them all', async () => {
  const { whole, content, maps, farMap } = await loadBothWays();
  const [expected, { timeline, ticks, awaited }] = [await play(whole, false), await play(content, true)];
  expect(expected.awaited).toEqual([]);
  expect(awaited).toEqual(
    [maps[1], maps[2], maps[1], maps[2], farMap].map((map) => ({ map, isUndone: true })),
  );
  expect(ticks).toEqual(expected.ticks);

  for (const goal of [750, 830, 5, 900]) {
    await withMaps(() => seek(timeline, goal));
    expect(hashState(timeline.game.state)).toBe(expected.ticks[goal - 1][0]);
  }
});
