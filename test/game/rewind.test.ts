// Tests rewinding the timeline, and the debugger's explanations of scans and events.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { explainScans, inspectEvent } from '../../src/browser/debugger/inspect.ts';
import { fire } from '../../src/combat/bullets/shooting.ts';
import { takeCues } from '../../src/combat/cue-list.ts';
import { bitOf } from '../../src/game/buttons.ts';
import { hashState } from '../../src/game/hash.ts';
import {
  createTimeline,
  earliestTick,
  hasRecordedInputLeft,
  playLive,
  playRecorded,
  seek,
} from '../../src/game/timeline.ts';
import { readReplay, writeReplay } from '../../src/saves/replay-file.ts';
import { createRandom, randomBetween } from '../../src/world/random.ts';
import { openField, sceneGame } from '../support/rooms.ts';
import { fixture, savedGame } from '../support/saved.ts';

const hashOf = ({ game }) => hashState(game.state);

/** Returns random buttons for a tick. They change ten times a second, and never pause the game. */
function randomButtons(tick, seed = 0) {
  return randomBetween(createRandom(seed + Math.floor(tick / 6) * 7919), 0, 255);
}

async function startInArena() {
  const content = await savedGame();
  const { game, steps } = readReplay(content, fixture('replay.json'));
  const timeline = createTimeline(game, true, steps);
  seek(timeline, timeline.end);
  return { content, timeline };
}

function playOn(timeline, ticks, seed = 0) {
  for (let n = 0; n < ticks; n++) playLive(timeline, randomButtons(timeline.game.state.tick, seed));
}

test('rewinding to any tick gives the hash that it had, and the same input from there gives the same end', async () => {
  const { timeline } = await startInArena();
  const first = timeline.end;
  const hashes = Array.from({ length: 400 }, () => {
    playOn(timeline, 1);
    return hashOf(timeline);
  });
  for (const back of [1, 2, 59, 60, 61, 120, 399]) {
    seek(timeline, first + 400 - back);
    expect(hashOf(timeline)).toBe(hashes[399 - back]);
    playOn(timeline, back);
    expect(hashOf(timeline)).toBe(hashes[399]);
  }
});

test('other input after a rewind makes a new future, and the recording follows it', async () => {
  const { content, timeline } = await startInArena();
  playOn(timeline, 300);
  const before = hashOf(timeline);
  seek(timeline, timeline.end - 200);
  playOn(timeline, 200, 1);
  const after = hashOf(timeline);
  seek(timeline, timeline.end - 90);
  seek(timeline, timeline.end);
  const { game, steps, hash } = readReplay(content, writeReplay(content, timeline));
  const again = createTimeline(game, false, steps);
  while (hasRecordedInputLeft(again)) playRecorded(again);
  expect([after === before, hashOf(timeline), hash, hashOf(again)]).toEqual([false, after, after, after]);
});

test(
  'over an hour of play it can always go back a minute, and its memory stays bounded',
  { timeout: 120_000 },
  async () => {
    setFlagsFromString('--expose-gc');
    const heap = () => runInNewContext('gc')() ?? process.memoryUsage().heapUsed;
    const { timeline } = await startInArena();
    const MINUTE = 3600;
    playOn(timeline, 5 * MINUTE);
    const early = heap();
    for (let minute = 5; minute < 60; minute++) {
      playOn(timeline, MINUTE + 7);
      expect([timeline.end - earliestTick(timeline) >= MINUTE, timeline.keptStates.length <= 62]).toEqual([
        true,
        true,
      ]);
    }
    // All that grows is the recording: two numbers for each of 33,000 changes of the buttons.
    expect(heap() - early).toBeLessThan(3e6);
    const end = hashOf(timeline);
    seek(timeline, timeline.end - MINUTE);
    playOn(timeline, MINUTE);
    expect(hashOf(timeline)).toBe(end);
  },
);

test('with 200,000 bullets it keeps fewer states, but rewinds just as far and as exactly', () => {
  const { game, battle } = sceneGame(openField(12, 12, 5, 5), {
    game: { bullets: { arrow: { speed: 0.1 } } },
  });
  for (let n = 0; n < 200_000; n++) fire(game.battle, battle.hero, 0, n);
  const timeline = createTimeline(game, true);
  for (let n = 0; n < 8 * 60; n++) playLive(timeline, 0);
  const end = hashOf(timeline);
  expect([battle.bullets.count, timeline.end - earliestTick(timeline)]).toEqual([200_000, 8 * 60]);
  expect(timeline.keptStates).toHaveLength(7);
  seek(timeline, timeline.end - 90);
  seek(timeline, timeline.end);
  expect(hashOf(timeline)).toBe(end);
});

test.each([
  [
    '>a',
    { a: { id: 9 }, b: { id: 4, at: [2, 0] } },
    ['#0 "hero" scanned: #4 "b" won at step 1, over the higher ID of #9 "a".'],
  ],
  [
    '>#a',
    {},
    [
      '#0 "hero" scanned: no target in 1 step; 2 of its lanes ended at a wall.',
      '  Nearest miss: #1 "a" is 1 cell beyond the reach.',
    ],
  ],
])('going back to a swing in %s shows its scan again', (picture, events, explanation) => {
  const timeline = createTimeline(sceneGame(picture, { events }).game, true);
  for (let n = 0; n < 70; n++) playLive(timeline, n === 56 ? bitOf('attack') : 0);
  seek(timeline, 60);
  expect(explainScans(timeline.game, timeline.trace)).toEqual(explanation);
});

test("the inspector gives an event's variables, why its page is live, and each thread's line, and changes nothing", () => {
  const scripts = 'common nap\n  wait 50\nend';
  const script =
    'var n = 2\non start\nnap\nend\npage\npage when n > 1\npage when n > 5\npage when 1 / (n - 2) == 0';
  const { game, play } = sceneGame('>E', { scripts, events: { E: { script } } });
  play('wait');
  game.state.story.events[0].failed.length = 0;
  const before = hashState(game.state);
  expect(Object.fromEntries(inspectEvent(game, 1))).toMatchObject({
    Variables: ['n = 2'],
    Pages: [
      '  1. page (holds, but so does a later one)',
      '▶ 2. page when n > 1 (live: the last that holds)',
      '  3. page when n > 5 (does not hold)',
      '  4. page when 1 / (n - 2) == 0 (its condition went wrong)',
    ],
    Threads: ['start', '  scene:3  nap', '  scripts:2  wait 50'],
  });
  expect([hashState(game.state), takeCues(game.cues)]).toEqual([before, []]);
});
