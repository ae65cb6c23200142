// Real touch events for a page, through Chromium's own input. Open the page with one of the PHONES.

import { nextTicks } from './browser.ts';

const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });
export const PHONES = { portrait: phone(390, 844), landscape: phone(844, 390), small: phone(320, 568) };

const CONTROLS = ['attack', 'jump', 'item', 'menu'];

/**
 * Returns the page's touch controls. Each resolves once the page has played a tick with the change. A target
 * is one of the CONTROLS, or a selector.
 */
export async function touchScreen(page) {
  const devtools = await page.context().newCDPSession(page);
  const fingers = new Map();
  const ids = new Map();
  const send = async (type, touchPoints) => {
    await devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    await nextTicks(page);
  };
  const placeFinger = async (finger, target, across = 0, down = 0) => {
    const found = page.locator(CONTROLS.includes(target) ? `#touch [data-button=${target}]` : target);
    const { x, y, width, height } = await found.boundingBox();
    const type = fingers.has(finger) ? 'touchMove' : 'touchStart';
    if (!ids.has(finger)) ids.set(finger, ids.size);
    fingers.set(finger, {
      id: ids.get(finger),
      x: x + (width * (1 + across)) / 2,
      y: y + (height * (1 + down)) / 2,
    });
    await send(type, [...fingers.values()]);
  };
  const liftFinger = async (finger) => {
    const point = fingers.get(finger);
    if (fingers.delete(finger)) await send('touchEnd', [point]);
  };
  return {
    down: (target) => placeFinger(target, target),
    up: liftFinger,
    press: async (...targets) => {
      for (const target of targets) await placeFinger(target, target).then(() => liftFinger(target));
    },
    /** Holds the stick at x, y (−1 to 1, rightward and downward). With no arguments, releases it. */
    stick: (x, y) =>
      x === undefined ? liftFinger('stick') : placeFinger('stick', '#touch .stick', 0.9 * x, 0.9 * y),
    /** Taps a message or an entry of a menu, scrolling to it if need be, and waits for the click that this makes. */
    tap: async (selector) => {
      await page.locator(selector).evaluate((target) => {
        target.scrollIntoView({ block: 'nearest' });
        window.tapped = new Promise((resolve) =>
          window.addEventListener('click', () => resolve(true), { once: true, capture: true }),
        );
      });
      await placeFinger('tap', selector);
      await liftFinger('tap');
      await page.evaluate(() => window.tapped);
      await nextTicks(page);
    },
  };
}
