// Works a game's own menus in the browser.

import { describe, expect, test } from 'vitest';
import { tempFolder } from '../support/command.ts';
import { TILES } from '../support/maps.ts';
import { recipeFolder } from '../support/recipes.ts';
import { scriptedPoint, yardMap } from '../support/scripts.ts';
import { openMenuGame } from './menu-page.ts';

const entry = (position) => `#menu [aria-posinset="${position}"]`;
const tab = (position) => `#menu [role=tab]:nth-child(${position})`;
const BACK = '#menu [data-entry=back]';

/** The keys that lead from the start of each recipe to its menu. */
const OPENING_KEYS = {
  '26-shop': 'ArrowUp Enter Enter ArrowRight Enter',
  '27-equipment': 'Enter',
  '28-quest-log': 'ArrowUp Enter Enter KeyQ',
  '35-pause-menu': 'Escape',
  '36-crafting': 'ArrowUp Enter Enter ArrowDown Enter Enter ArrowRight Enter',
};

async function openRecipe(name, language) {
  const game = await openMenuGame(recipeFolder(name), language);
  if (name === '35-pause-menu') {
    await game.page.keyboard.down('ArrowRight');
    await game.ticks(52);
    await game.page.keyboard.up('ArrowRight');
  }
  await game.keys(OPENING_KEYS[name]);
  await game.ticks(25);
  return game;
}

describe('a recipe works by keys, gamepad and touch', { timeout: 120_000 }, () => {
  test('26: the shop', async () => {
    const { page, keys, pad, touch, now, marked, checkLayout } = await openRecipe('26-shop');
    await page.locator('#menu').evaluate((menu) => {
      window.flickers = 0;
      new MutationObserver(() => window.flickers++).observe(menu, { attributeFilter: ['hidden'] });
    });
    await keys('ArrowDown Enter');
    await pad.press('a', 'right', 'down');
    expect([(await now()).items.herb, await marked()]).toEqual([2, 'Lantern']);
    expect(await page.evaluate(() => window.flickers)).toBe(0);
    await checkLayout('26-shop');
    await touch.tap(tab(1));
    await touch.tap(entry(3));
    expect(await page.textContent('#menu .help p')).toBe('Light it, and stand back.');
    expect((await now()).items.bomb).toBe(undefined);
    await touch.tap(entry(3));
    await touch.tap(BACK);
    expect(await now()).toMatchObject({ items: { coin: 39, bomb: 1 }, held: false });
  });

  test('27: the equipment', async () => {
    const { keys, pad, touch, now, checkLayout } = await openRecipe('27-equipment');
    await keys('ArrowUp');
    await checkLayout('27-equipment');
    await keys('Enter');
    await pad.press('right', 'down', 'a');
    expect((await now()).player.maxHp).toBe(12);
    await touch.tap(entry(3));
    await touch.tap('#menu [data-entry=choose]');
    expect((await now()).player.maxHp).toBe(10);
  });

  test('28: the quest log', async () => {
    const { page, keys, pad, touch, now, checkLayout } = await openRecipe('28-quest-log');
    await checkLayout('28-quest-log');
    await touch.tap(tab(2));
    expect(await page.textContent('#menu .entries')).toBe('There is nothing here.');
    await pad.press('left', 'down', 'a');
    expect((await now()).globals.goal).toBe('Find the bat in the west corner.');
    await keys('KeyQ Enter');
    expect((await now()).globals.goal).toBe('Clear the slimes out of the east end.');
  });

  test('35: the pause menu', async () => {
    const { page, keys, pad, touch, now, marked, checkLayout } = await openRecipe('35-pause-menu');
    await checkLayout('35-pause-menu');
    await keys('ArrowRight Enter');
    expect(await page.isVisible('dialog#options')).toBe(true);
    await keys('Escape');
    await pad.press('down', 'a');
    expect(await page.isVisible('dialog#saves')).toBe(true);
    await pad.press('b');
    expect(await marked()).toBe('Saves');
    await pad.press('start');
    expect((await now()).held).toBe(false);
    await touch.press('menu');
    for (const target of [tab(2), entry(3), entry(3)]) await touch.tap(target);
    expect((await now()).state).toBe('title');
  });

  test('36: crafting', async () => {
    const { keys, pad, touch, now, checkLayout } = await openRecipe('36-crafting');
    await checkLayout('36-crafting');
    await keys('Enter');
    await pad.press('right', 'a');
    for (const target of [entry(3), entry(3)]) await touch.tap(target);
    expect((await now()).items).toEqual({ herb: 4, coin: 6, bomb: 1, key: 1 });
  });
});

test.each(Object.keys(OPENING_KEYS))('%s fits in Japanese', { timeout: 120_000 }, async (name) => {
  const { page, keys, checkLayout } = await openRecipe(name, 'ja');
  await keys('ArrowDown');
  expect(await page.textContent('#menu h1')).toMatch(/^[^ -~]+$/);
  await checkLayout(name);
});

const EXTREMES = `on talk
  let numbers: list of int = []
  for n from 1 to 10000
    append numbers, n
  end
  menu "Numbers"
  option "Number {n}" for each n in numbers, detail: "{n * n}"
    log "{n}"
  end
  menu "Runes", columns: 4
  option "Rune" for each n in slice(numbers, 0, 10), icon: key, help: "${'It goes on and on. '.repeat(60)}"
  timeout 600
  end
  menu
  option "Yes"
  option "No"
  end
  choose "Quick!"
  option "Duck"
  option "Jump"
  timeout 200
    log "late"
  end
end`;

test('a menu handles 10,000 entries, long help and timeouts', { timeout: 120_000 }, async () => {
  const folder = tempFolder({
    'game.json': JSON.stringify({ id: 'extremes', start: 'yard.tmx' }),
    'yard.tmx': yardMap([scriptedPoint(2, 'event', 56, 56, EXTREMES)]),
    'tiles.png': TILES,
  });
  const { page, keys, ticks, touch, now, marked, checkLayout } = await openMenuGame(folder);
  await keys('Enter');
  await page.keyboard.down('ArrowDown');
  // One press, and then a repeat after 24 ticks and every 7 more.
  await ticks(56);
  await page.keyboard.up('ArrowDown');
  expect(await marked()).toBe('Number 7');
  await checkLayout('long');
  await page.locator('#menu .entries').evaluate((box) => box.scrollTo(0, box.scrollHeight * 0.7));
  await page.waitForSelector(entry(7002));
  expect(await page.locator('#menu li').count()).toBeLessThan(50);
  const { tick } = await now();
  await touch.tap(entry(7002));
  const after = await now();
  expect(after.log.findLast(({ type }) => type === 'log').text).toBe('7002');
  expect(after.tick - tick).toBeLessThan(130);

  await ticks(200);
  await checkLayout('tiles', ['#menu .gauge']);
  await keys('KeyC');
  expect(await page.locator('#menu .help p').evaluate((help) => help.scrollTop)).toBeGreaterThan(0);
  await ticks(400);
  await checkLayout('small');
  await touch.tap(BACK);
  await ticks(60);
  await checkLayout('timed', ['#dialogue[data-timed]']);
  await ticks(200);
  expect((await now()).log.findLast(({ type }) => type === 'log').text).toBe('late');
});

test('one tap chooses an entry whose help is the same as every other', async () => {
  const options = ['A', 'B'].map((name) => `option "${name}", help: "Level 1"\nlog "${name}"`).join('\n');
  const folder = tempFolder({
    'game.json': JSON.stringify({ id: 'help', start: 'map.tmx' }),
    'map.tmx': yardMap([scriptedPoint(2, 'event', 56, 56, `on talk\nmenu "Camp"\n${options}\nend\nend`)]),
    'tiles.png': TILES,
  });
  const { keys, ticks, touch, now } = await openMenuGame(folder);
  await keys('Enter');
  await ticks(40);
  await touch.tap(entry(2));
  await ticks(4);
  expect((await now()).log.filter(({ type }) => type === 'log')).toMatchObject([{ text: 'B' }]);
});
