// Runs in a browser: plays the replay at /replay with the page's own loader, and posts every tick's hash back.

import { fetchGame, fetchManifest, parseManifest } from '../../src/browser/startup/fetch-game.ts';
import { hashState } from '../../src/game/hash.ts';
import { createTimeline, hasRecordedInputLeft, playRecorded } from '../../src/game/timeline.ts';
import { readReplay } from '../../src/saves/replay-file.ts';

async function replayHashes() {
  const page = { url: new URL('./', location.href), signal: new AbortController().signal };
  const { game, steps, mismatchWarning } = readReplay(
    (await fetchGame(page, parseManifest(await fetchManifest(page)), () => undefined)).content,
    await (await fetch('replay')).text(),
  );
  const timeline = createTimeline(game, false, steps);
  const tickHashes = [];
  const errors = [];
  while (hasRecordedInputLeft(timeline)) {
    for (const cue of playRecorded(timeline)) if (cue.type === 'error') errors.push(cue.message);
    tickHashes.push(hashState(game.state));
  }
  return { mismatchWarning, all: tickHashes, ...(errors.length > 0 && { errors }) };
}

void replayHashes()
  .catch((thrown) => ({ error: String(thrown) }))
  .then((result) =>
    fetch('result', { method: 'POST', body: JSON.stringify({ ...result, agent: navigator.userAgent }) }),
  );
