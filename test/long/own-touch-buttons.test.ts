// Tests where a game's own buttons are on a touch screen, and when they are shown.

import { expect, test } from 'vitest';
import { openSmallGame } from '../support/small-game.ts';
import { yardMap } from '../support/scripts.ts';

const NAMES = ['roll', 'guard', 'cast', 'swap', 'dash', 'look'];
const SCRIPT = `common pause()
  say "Paused."
  while not pressed(roll)
    wait 1
  end
end`;

test.each([
  [4, 844, 390],
  [6, 844, 390],
  [4, 390, 844],
  [6, 390, 844],
])(
  '%i buttons at %i by %i are of one size, and a pause menu hides them until it can read them',
  async (count, width, height) => {
    const buttons = Object.fromEntries(NAMES.slice(0, count).map((name) => [name, {}]));
    const { page, keys, ticks, errors } = await openSmallGame({
      viewport: { width, height },
      hasTouch: true,
      isMobile: true,
      files: {
        'game.json': JSON.stringify({ id: 'own', start: 'yard.tmx', pauseMenu: 'pause', buttons }),
        'game.event': SCRIPT,
        'yard.tmx': yardMap([]),
      },
    });
    const widthsAfter = async (key) => {
      await keys(key);
      await page.dispatchEvent('body', 'pointerdown', { pointerType: 'touch' });
      await ticks(40);
      return page
        .locator('#touch .own .key:visible')
        .evaluateAll((nodes) => nodes.map((node) => node.offsetWidth));
    };
    const widths = await widthsAfter('Enter');
    await expect.poll(() => ticks(1).then(() => page.locator('#menu').count()), { timeout: 30_000 }).toBe(1);
    expect(widths).toHaveLength(count);
    expect(Math.max(...widths) / Math.min(...widths)).toBeLessThan(1.3);
    expect(await widthsAfter('Escape')).toEqual([]);
    expect([await widthsAfter('Enter'), errors]).toEqual([widths, []]);
  },
);
