// Tests the on-screen meter that shows the number of bullets and the time per tick.
import { expect, test } from 'vitest';
import { properties } from '../support/maps.ts';
import { scriptedPoint, yardMap } from '../support/scripts.ts';
import { openSmallGame } from '../support/small-game.ts';

test('a map with `meter` shows its bullets and the time of a tick, until the hero leaves', async () => {
  const fountain = `on start
repeat 5
shoot orb, count: 300, speed: 0
end
wait 60
transfer "cave.tmx"
end`;
  const files = {
    'yard.tmx': yardMap([scriptedPoint(2, 'event', 120, 56, fountain)], [properties({ meter: true })]),
  };
  const { page, errors, now, keys, ticks } = await openSmallGame({ files });
  await keys('z');
  await ticks(40);
  expect(await page.innerText('#meter')).toMatch(/^1500 bullets · \d+\.\d\d ms a tick$/);
  expect((await now()).log.filter(({ type }) => type === 'shot')).toHaveLength(64);
  await keys('F2');
  await page.waitForSelector('#debugger');
  await keys('/', 'Shift+Comma');
  expect(await page.innerText('#meter')).toMatch(/^0 bullets/);
  await keys('/', 'F2', 'z');
  await ticks(100);
  expect([(await now()).map, await page.isVisible('#meter'), errors]).toEqual(['cave.tmx', false, []]);
});
