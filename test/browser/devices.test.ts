// Plays with only a gamepad, and with only a touch screen. test/long/interface.test.ts goes through every menu.

import { expect, test } from 'vitest';
import { plugGamepad } from '../support/gamepad.ts';
import { openSmallGame } from '../support/small-game.ts';
import { PHONES, touchScreen } from '../support/touch.ts';

test('a gamepad starts, talks, scrolls, chooses, equips and walks, and losing it pauses', async () => {
  const { page, errors, now, marked, ticks } = await openSmallGame();
  const pad = await plugGamepad(page);
  await pad.press('a');
  expect(await page.innerText('#controls')).toMatch(/^A\s+Talk/);
  await pad.press('a', 'down');
  expect(await page.$eval('#dialogue .words', (text) => text.scrollTop)).toBeGreaterThan(0);
  await pad.press('a', 'down', 'a', 'start', 'right', 'right');
  expect(await marked()).toBe('item-bomb');
  await pad.press('x', 'b');
  await pad.stick(-0.3, 0.1);
  await ticks(10);
  expect(await now()).toMatchObject({ state: 'playing', equipped: 'bomb', player: { x: 40, y: 56 } });
  await pad.stick(-0.7, -0.7);
  await ticks(10);
  await pad.unplug();
  const { state, player, log } = await now();
  expect([state, player.x < 40, player.y < 56, log.some(({ type }) => type === 'swing'), errors]).toEqual([
    'paused',
    true,
    true,
    false,
    [],
  ]);
});

test('two thumbs walk and swing at once, taps answer, and a key hides the touch controls', async () => {
  const { page, errors, now, ticks, keys } = await openSmallGame(PHONES.portrait);
  const touch = await touchScreen(page);
  await touch.tap('[data-entry=new]');
  await touch.press('attack');
  await touch.tap('#dialogue .words');
  await touch.tap('#dialogue li:nth-child(2)');
  expect((await now()).items).toMatchObject({ potion: 2 });
  await touch.stick(0, -1);
  await ticks(12);
  await touch.stick(1, 0);
  await touch.press('attack');
  await ticks(40);
  await touch.stick();
  await ticks(10);
  const { player, log } = await now();
  expect([
    player.y < 56,
    player.x > 56,
    player.motion,
    log.filter(({ type }) => type === 'swing').length,
  ]).toEqual([true, true, 'idle', 1]);
  expect(await page.isVisible('#touch .stick')).toBe(true);
  await keys('ArrowLeft');
  expect([await page.isVisible('#touch .stick'), errors]).toEqual([false, []]);
});
