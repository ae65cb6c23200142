// Gamepads that the browser does not know, through a faked `navigator.getGamepads`. Several can be plugged in.

import { nextTicks } from './browser.ts';

/** What a hat's axis reads in each position. */
export const HAT = { up: -1, right: -3 / 7, downRight: -1 / 7, down: 1 / 7, left: 5 / 7, rest: 9 / 7 };

/** `pressed` lists the buttons that are down when it is plugged in. Each control waits for ticks to be played. */
export async function plugRawGamepad(page, { id = 'Odd pad', index = 0, axes = [0, 0], pressed = [] }) {
  const buttons = Array.from({ length: 16 }, (_, n) => ({ pressed: pressed.includes(n) }));
  const pad = { id, index, connected: true, mapping: '', axes: [...axes], buttons };
  const send = async (ticks = 2) => {
    await page.evaluate((state) => {
      (window.rawPads ??= [])[state.index] = state;
      navigator.getGamepads = () => window.rawPads;
    }, pad);
    await nextTicks(page, ticks);
  };
  const button = (n, isDown) => ((buttons[n].pressed = isDown), send());
  await send();
  return {
    down: (n) => button(n, true),
    up: (n) => button(n, false),
    press: async (...indexes) => {
      for (const n of indexes) for (const isDown of [true, false]) await button(n, isDown);
    },
    /** Moves an axis through some values, and leaves it at the last for long enough to settle. */
    move: async (axis, ...values) => {
      for (const value of values) await ((pad.axes[axis] = value), send());
      await nextTicks(page, 30);
    },
    unplug: () => ((pad.connected = false), send()),
  };
}
