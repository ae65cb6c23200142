// Plays the cookbook's recipes 29 to 31.

import { expect, test } from 'vitest';
import { LINE_OF } from '../../src/events/panels/lines.ts';
import { isExplored } from '../../src/events/panels/explored.ts';
import { linesOfScript, startRecipeGame } from '../support/recipes.ts';

test.each([
  ['29-gauges', 6],
  ['30-skill-bar', 20],
  ['31-minimap', 4],
])('%s has at most %i lines of script', (name, limit) => {
  expect(linesOfScript(name)).toBeLessThanOrEqual(limit);
});

test("29: the gauge follows the hero's HP, in either language", async () => {
  const session = await startRecipeGame('29-gauges');
  expect(session.now.texts).toEqual(['HP', '24/24', 'MP', '8/12']);
  for (let n = 0; n < 300 && session.now.player.hp === 24; n++) session.play('right');
  expect(session.now.texts).toEqual(['HP', '21/24', 'MP', '8/12']);
  expect((await startRecipeGame('29-gauges', 'ja')).now.texts).toEqual(['体力', '24/24', '魔力', '8/12']);
});

test('30: each skill fires on its own button, and not again until its cooldown is over', async () => {
  const session = await startRecipeGame('30-skill-bar');
  const cooldowns = () =>
    session.game.state.story.panels[0].lines.slice(2).map((line) => LINE_OF.icon.read(line).cooldown);
  session.play('bow');
  expect(cooldowns()).toEqual([40, 0, 0]);
  expect(session.play('wait bow').now.bullets).toHaveLength(1);
  expect(cooldowns()).toEqual([38, 0, 0]);
  expect(session.play('flame blast').now.shockwaves).toHaveLength(1);
  expect(cooldowns()).toEqual([36, 119, 300]);
  session.play('wait*60');
  expect(cooldowns()[0]).toBe(0);
  expect(session.event('slime').hp).toBeLessThan(12);
  session.play('wait*10 bow wait*10');
  expect(cooldowns()[0]).toBeGreaterThan(0);
});

test('31: the minimap fills in, and each map keeps what has been seen of it', async () => {
  const session = await startRecipeGame('31-minimap');
  const hasSeen = (map, x, y) => isExplored(session.game.state.story.progress.explored[map], x, y);
  expect(hasSeen('map.tmx', 5, 4)).toBe(true);
  expect(hasSeen('map.tmx', 26, 4)).toBe(false);
  expect(session.walk('right', 17).walk('up', 5).now.map).toBe('cellar.tmx');
  expect(hasSeen('map.tmx', 26, 4)).toBe(true);
  expect(hasSeen('map.tmx', 40, 24)).toBe(false);
  expect(hasSeen('cellar.tmx', 19, 12)).toBe(true);
  expect(hasSeen('cellar.tmx', 3, 3)).toBe(false);
});
