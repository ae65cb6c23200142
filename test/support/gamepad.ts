// A standard gamepad for a page, through a faked `navigator.getGamepads`. It can be plugged in at any time.

import { nextTicks } from './browser.ts';

const BUTTONS = { a: 0, b: 1, x: 2, y: 3, select: 8, start: 9, up: 12, down: 13, left: 14, right: 15 };

/**
 * Plugs in the gamepad and returns its controls. Each resolves once the page has played a tick with the
 * change, whether or not the test has taken over the page's frames.
 */
export async function plugGamepad(page, id = 'Test pad (STANDARD GAMEPAD)') {
  await page.evaluate((name) => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    window.testPad = {
      id: name,
      index: 0,
      connected: true,
      mapping: 'standard',
      axes: [0, 0, 0, 0],
      buttons,
    };
    navigator.getGamepads = () => [window.testPad, null, null, null];
  }, id);
  const set = async (name, pressed) => {
    if (!(name in BUTTONS)) throw new Error(`A gamepad has no button "${name}".`);
    await page.evaluate(
      ([n, down]) => (window.testPad.buttons[n] = { pressed: down, value: Number(down) }),
      [BUTTONS[name], pressed],
    );
    await nextTicks(page);
  };
  return {
    down: (name) => set(name, true),
    up: (name) => set(name, false),
    press: async (...names) => {
      for (const name of names) for (const pressed of [true, false]) await set(name, pressed);
    },
    /** Moves the left stick. Each axis runs from −1 to 1, and right and down are positive. */
    stick: async (x, y) => {
      await page.evaluate((axes) => (window.testPad.axes = axes), [x, y, 0, 0]);
      await nextTicks(page);
    },
    unplug: async () => {
      await page.evaluate(() => (window.testPad = null));
      await nextTicks(page);
    },
  };
}
