// Plays one replay in three JavaScript engines.

import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FIREFOX, hashesInNode, playInChromium, playInFirefox } from '../support/engines.ts';
import { FIXTURE, fixture, savedGame } from '../support/saved.ts';

const [GAME, REPLAY] = [join(FIXTURE, 'game'), fixture('replay.json')];

test("Chromium gives Node's hash on every tick of a replay", async () => {
  const all = hashesInNode(await savedGame(), REPLAY);
  expect(await playInChromium(GAME, REPLAY)).toEqual({ all, agent: expect.stringContaining('Chrome') });
});

test.skipIf(!FIREFOX)("Firefox gives Node's hash on every tick of a replay", async () => {
  const all = hashesInNode(await savedGame(), REPLAY);
  expect(await playInFirefox(GAME, REPLAY)).toEqual({ all, agent: expect.stringContaining('Firefox') });
});
