// Opens a game in Chromium and plays it with the keyboard.

import { join } from 'node:path';
import { ROOT } from '../browser.ts';

const TIMEOUT_MS = 180_000;

/** Returns once a new game is playing. Each condition is the text of an expression, which runs in the page. */
export async function startNewGame(browser, url: string) {
  const page = await browser.newPage({ viewport: { width: 384, height: 216 } });
  page.on('pageerror', (error) => {
    throw error;
  });
  await page.addInitScript({ path: join(ROOT, 'test/bench/sizes/in-page.js') });
  await page.goto(url, { timeout: TIMEOUT_MS });

  const until = (condition: string, ticksPerFrame = 1): Promise<number> =>
    page.evaluate(`showFramesUntil(() => ${condition}, ${ticksPerFrame}, ${TIMEOUT_MS})`);
  await until("document.querySelector('body[data-ready] [data-entry=new]')");
  // A real key press is needed, or the browser would not let the music play.
  await page.keyboard.press('Enter');
  await until("halfstep.report().state === 'playing'");
  return {
    page,
    until,
    /** Waits until a whole track has begun more than `starts` times. */
    untilMusic: (starts = 0) => until(`musicStarts > ${starts} && isAudioRunning()`),
    walkRightUntil: async (condition: string) => {
      await page.keyboard.down('ArrowRight');
      await until(condition, 4);
      await page.keyboard.up('ArrowRight');
    },
  };
}
