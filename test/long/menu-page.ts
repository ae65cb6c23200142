// Opens a game whose menus a test works by keys, gamepad and touch, and checks them at several sizes.
// If HALFSTEP_SCREENS names a folder, a screenshot of each check is written there.

import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { nextTicks, open, reportOf, takeOverFrames } from '../support/browser.ts';
import { plugGamepad } from '../support/gamepad.ts';
import { serveInProcess } from '../support/serve.ts';
import { touchScreen } from '../support/touch.ts';
import { layoutProblems } from './layout-problems.ts';

const SCREENSHOT_FOLDER = process.env.HALFSTEP_SCREENS;
const SIZES = { desktop: [960, 540], wide: [780, 280], tall: [375, 553] };

/** Drawing without a GPU is slow, so the map is drawn only for a screenshot. It runs in the page. */
function skipDrawing() {
  localStorage.clear();
  indexedDB.deleteDatabase('halfstep');
  const { prototype } = WebGL2RenderingContext;
  for (const name of ['clear', 'drawArrays', 'drawElements']) {
    const draw = prototype[name];
    prototype[name] = function (...values) {
      if (window.drawsMap) draw.apply(this, values);
    };
  }
}

/** Starts a new game in a folder. */
export async function openMenuGame(folder, language = 'en') {
  const { url } = await serveInProcess(folder);
  const before = [takeOverFrames, skipDrawing].map((script) => `(${String(script)})();`).join('');
  const { page, errors } = await open(`${url}?lang=${language}`, { before });
  const devtools = await page.context().newCDPSession(page);
  const ticks = (count) => nextTicks(page, count);
  const keys = async (names) => {
    for (const name of names.split(' ')) await page.keyboard.press(name).then(() => ticks(4));
  };
  const resize = async (name) => {
    const [width, height] = SIZES[name];
    const isPhone = name !== 'desktop';
    await devtools.send('Emulation.setTouchEmulationEnabled', { enabled: isPhone });
    await page.setViewportSize({ width, height });
    await page.waitForFunction((wanted) => innerWidth === wanted, width, { polling: 20 });
    if (isPhone) await page.dispatchEvent('body', 'pointerdown', { pointerType: 'touch' });
    else await page.keyboard.press('F9');
    await page.evaluate(async (drawsMap) => {
      window.skipTicks(1);
      await document.fonts.ready;
      // An observer's first call comes after the browser's next layout.
      await new Promise((resolve) => new ResizeObserver(resolve).observe(document.documentElement));
      Object.assign(window, { drawsMap }).skipTicks(1);
      window.drawsMap = false;
      for (const animation of document.getAnimations()) animation.cancel();
    }, SCREENSHOT_FOLDER !== undefined);
  };
  onTestFinished(() => expect(errors).toEqual([]));
  await resize('desktop');
  await keys('Enter');
  await page.waitForFunction(
    () => (
      window.skipTicks(1),
      window.halfstep.report().state === 'playing' && document.querySelector('#menu')
    ),
    undefined,
    { polling: 50 },
  );
  const touch = await touchScreen(page);
  /** The first touch after a key brings out the touch controls, which moves the menu. */
  const showTouchControls = () => page.dispatchEvent('body', 'pointerdown', { pointerType: 'touch' });
  return {
    page,
    ticks,
    keys,
    resize,
    pad: await plugGamepad(page),
    touch: {
      tap: (selector) => showTouchControls().then(() => touch.tap(selector)),
      press: (button) => showTouchControls().then(() => touch.press(button)),
    },
    now: () => reportOf(page),
    marked: () => page.locator('#menu [aria-selected=true] .label').textContent(),
    /** Checks the open menu on two phones, and leaves the page as the upright one. */
    checkLayout: async (name, shows = ['#menu .panel']) => {
      for (const size of Object.keys(SIZES)) {
        await resize(size);
        if (SCREENSHOT_FOLDER)
          await page.screenshot({ path: join(SCREENSHOT_FOLDER, `${name}-${language}-${size}.png`) });
        if (size === 'desktop') continue;
        const problems = await page.evaluate(layoutProblems, { shows, mayScroll: '.entries, .help p' });
        expect.soft(problems, `${name} on a ${size} phone`).toEqual([]);
      }
    },
  };
}
