// Tests the reading of .world files.

import { expect, test } from 'vitest';
import { formatDiagnostic, readWorld } from '../../src/tiled/index.ts';
import { edited, fixtureText, folder } from './folder.ts';

const SIBLINGS = ['field_2_-1.tmx', 'notes.txt', 'field_0_0.tmx'];

test('a world places the maps that it lists, then those that match its patterns', async () => {
  const read = folder({ 'maps/land.world': fixtureText('land.world') });
  const { maps, diagnostics } = await readWorld('maps/land.world', read, SIBLINGS);
  expect(diagnostics).toEqual([]);
  expect(maps.map(({ path, x, y, at }) => [path, x, y, at.line])).toEqual([
    ['maps/flips.tmx', 0, 0, 4],
    ['maps/paths/地図 (1).tmx', -48, 0, 5],
    ['maps/field_0_0.tmx', 0, 100, 8],
    ['maps/field_2_-1.tmx', 96, 68, 8],
  ]);
});

test('a pattern with no file names to match is a warning', async () => {
  const { maps, diagnostics } = await readWorld('land.world', folder());
  expect(maps).toHaveLength(2);
  expect(diagnostics.map(formatDiagnostic)).toEqual([expect.stringMatching(/:8: warning: .*not listed/)]);
});

test.each([
  ['"x": -48', '"x": "left"', /:5: In the world: "x" is "left"/],
  ['"fileName": "flips.tmx",', '', /:4: .*no "fileName"/],
  [/"paths.*tmx"/, '"./flips.tmx"', /:5: warning: .*placed twice/],
  ['field_(', 'field_((', /:8: .*not a valid regular expression/],
  ['field_(', '(field)_(', /:8: .*two groups/],
  ['field_', '(?:.+)+', /:8: .*too long to match/],
  [/[^]+/, fixtureText('flips.tmx'), /:1: .*not a Tiled world/],
])('%s as %j gives %s', async (from, to, expected) => {
  const { diagnostics } = await readWorld('land.world', folder(edited('land.world', from, to)), SIBLINGS);
  expect(diagnostics.map(formatDiagnostic)).toEqual([expect.stringMatching(expected)]);
});
