// Tests what the debugger says of a swing that does nothing.

import { expect, test } from 'vitest';
import { explainScans } from '../../src/browser/debugger/inspect.ts';
import { bitOf } from '../../src/game/buttons.ts';
import { hashState } from '../../src/game/hash.ts';
import { createTimeline, playLive } from '../../src/game/timeline.ts';
import { sceneGame } from '../support/rooms.ts';

/** Plays up to the first scan of a swing. */
function swing(picture, options, traced = true) {
  const timeline = createTimeline(sceneGame(picture, options).game, traced);
  for (let n = 0; n < 4; n++) playLive(timeline, n === 0 ? bitOf('attack') : 0);
  return timeline;
}

const e = (properties) => ({ events: { e: properties } });
const WOLF = { game: { melee: { mode: 'wolf' } } };

test.each([
  [
    '>e',
    e({ script: 'on start\ninvincible self, 50\nend' }),
    /^No effect: #1 "e" is invincible for 4\d more ticks\.$/,
  ],
  ['>e', e({ faction: 'player' }), /^No effect: #1 "e" is an ally/],
  ['>e', { ...e({ faction: 'player' }), ...WOLF }, /^No effect: #1 "e" is an ally/],
  ['>e', e({ script: 'block' }), /^No effect: #1 "e" stopped the hit with the "block"/],
  ['>E', { events: { E: { script: 'block' } } }, /^No effect: #1 "E" stopped the hit with the "block"/],
  ['>e', { game: { melee: { damage: 0 } } }, /^No effect: #1 "e" is unhurt, since the swing's damage is 0/],
  ['>S', {}, /^No effect: #1 "S" cannot be hit: it has no HP/],
  ['>..e.f', {}, /^Nearest miss: #1 "e" is 3 cells beyond the reach\.$/],
  ['>.\n.e', {}, /^Nearest miss: #1 "e" is 1 cell to the side of the lanes\.$/],
  [
    '.e\n..\n..\n^.',
    {},
    /^Nearest miss: #1 "e" is 3 cells beyond the reach and 1 cell to the side of the lanes\.$/,
  ],
  ['e#<', { reach: 6 }, /^Nearest miss: #1 "e" is within reach, but a wall/],
  ['e\nv\n.', {}, /^Nearest miss: #1 "e" is behind the attacker\.$/],
  ['>.\ne.', {}, /^Nearest miss: #1 "e" is not in front of the attacker\.$/],
  [
    '>.',
    { ...e({ at: [0, 0], damage: 0 }), ...WOLF },
    /^Nearest miss: #1 "e" is on the attacker's own cells/,
  ],
])('a swing in %j with %j is explained', (picture, options, explanation) => {
  const { game, trace } = swing(picture, options);
  expect(
    explainScans(game, trace)
      .slice(1)
      .map((line) => line.trim()),
  ).toEqual([expect.stringMatching(explanation)]);
  expect(hashState(game.state)).toBe(hashState(swing(picture, options, false).game.state));
});

test.each([
  ['>e.f', {}, ['#0 "hero" scanned: #1 "e" won at step 1.']],
  ['>E', { events: { E: { script: 'on hit\nend' } } }, ['#0 "hero" scanned: #1 "E" won at step 1.']],
  ['>.', e({ at: [0, 0], damage: 0 }), [`#0 "hero" scanned: #1 "e" won on the attacker's own cells.`]],
  ['>.........e', {}, ['#0 "hero" scanned: no target in 2 steps.']],
  [
    '>Se',
    { reach: 4, ...WOLF },
    [
      '#0 "hero" scanned: #1 "S" won at step 1.',
      '  No effect: #1 "S" cannot be hit: it has no HP and no "on hit" handler.',
      '  Nearest miss: #2 "e" is within reach, but the swing was used up first.',
    ],
  ],
])('the whole text for %j', (picture, options, lines) => {
  const { game, trace } = swing(picture, options);
  expect(explainScans(game, trace)).toEqual(lines);
});
