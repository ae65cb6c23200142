// Opens Mothlight, or the game in another folder, in a page, and loads saves into it through its menu.

import { nextTicks, open, takeOverFrames } from './browser.ts';
import { serveInProcess } from './serve.ts';

export const DESKTOP = { viewport: { width: 1152, height: 648 } };

export async function openMothlight(options, query = '', folder = '.') {
  const { page, errors } = await open((await serveInProcess(folder)).url + query, {
    before: takeOverFrames,
    ...options,
  });
  await nextTicks(page, 30);
  /** Shows the touch controls again, since a key press hides them. */
  const touchAgain = () =>
    options.hasTouch && page.dispatchEvent('body', 'pointerdown', { pointerType: 'touch' });
  const load = async (save) => {
    await page.keyboard.press('m');
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      page.locator('[data-entry=loadFile]').press('Enter'),
    ]);
    await chooser.setFiles({ name: 'save.json', mimeType: 'application/json', buffer: Buffer.from(save) });
    await page.waitForSelector('#saves', { state: 'hidden' });
    await touchAgain();
  };
  return { page, errors, load, touchAgain };
}
