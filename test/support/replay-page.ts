// Runs in a browser: plays the replay at /replay with the page's own loader, and posts every tick's hash back.

import { fetchManifest, parseManifest } from '../../src/browser/loading/download.ts';
import { fetchGame } from '../../src/browser/loading/fetch-game.ts';
import { hashState } from '../../src/game/hash.ts';
import { createTimeline, hasRecordedInputLeft, playRecorded } from '../../src/game/timeline.ts';
import { withMaps } from '../../src/game/unloaded-maps.ts';
import { readReplay } from '../../src/saves/replay-file.ts';

async function replayHashes() {
  const page = { url: new URL('./', location.href), signal: new AbortController().signal };
  const { content } = (await fetchGame(page, parseManifest(await fetchManifest(page)), () => undefined)).game;
  const text = await (await fetch('replay')).text();
  const { game, steps, mismatchWarning } = await withMaps(() => readReplay(content, text));
  const timeline = createTimeline(game, false, steps);
  const tickHashes = [];
  const errors = [];
  while (hasRecordedInputLeft(timeline)) {
    for (const cue of await withMaps(() => playRecorded(timeline)))
      if (cue.type === 'error') errors.push(cue.message);
    tickHashes.push(hashState(timeline.game.state));
  }
  return { mismatchWarning, all: tickHashes, ...(errors.length > 0 && { errors }) };
}

void replayHashes()
  .catch((thrown) => ({ error: String(thrown) }))
  .then((result) =>
    fetch('result', { method: 'POST', body: JSON.stringify({ ...result, agent: navigator.userAgent }) }),
  );
