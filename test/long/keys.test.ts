// Tests keys whose release never reaches the page, and what the Keys dialog says.

import { expect, test } from 'vitest';
import { openSmallGame } from '../support/small-game.ts';

const key = (type, init) => `window.dispatchEvent(new KeyboardEvent('${type}', ${JSON.stringify(init)}))`;
const event = (target, type) => `${target}.dispatchEvent(new Event('${type}', { bubbles: true }))`;
const META = { key: 'Meta', code: 'MetaLeft' };

test('the hero stops whenever the release of a key may have been lost', async () => {
  const { page, errors, now, keys, ticks } = await openSmallGame();
  await keys('Enter');
  const interruptions = {
    meta: `${key('keydown', { ...META, metaKey: true })}; ${key('keyup', META)}`,
    'meta up alone': key('keyup', META),
    blur: `${event('window', 'blur')}; ${event('window', 'focus')}`,
    'context menu': event('document.body', 'contextmenu'),
    'hidden tab': event('document', 'visibilitychange'),
    'page left': event('window', 'pagehide'),
    'full screen': event('document.documentElement', 'fullscreenchange'),
    dialog: `${key('keydown', { code: 'KeyM' })}; skipTicks(2); document.querySelector('#saves [data-entry=close]').click()`,
    nothing: '',
  };
  const stillWalking = [];
  for (const [index, [name, script]] of Object.entries(interruptions).entries()) {
    const code = index % 2 === 0 ? 'ArrowLeft' : 'ArrowRight';
    await page.evaluate(key('keydown', { code }));
    await ticks(4);
    expect((await now()).player.motion).toBe('run');
    await page.evaluate(script);
    await ticks(9);
    if ((await now()).player.motion !== 'idle') stillWalking.push(name);
    await page.evaluate(key('keyup', { code }));
  }
  expect([stillWalking, errors]).toEqual([['nothing'], []]);
});

test('the Keys dialog says what became of a key that is taken or cannot be bound, and Esc cancels', async () => {
  const { page, errors, keys, click } = await openSmallGame();
  const bind = async (entry, ...pressed) => {
    if (entry) await click(`#keys [data-entry=${entry}]`);
    await keys(...pressed);
    return page.innerText('#keys [role=status]');
  };
  const keysOf = (control) => page.locator(`#keys [data-entry^=${control}-]`).allInnerTexts();
  for (const entry of ['options', 'keys'])
    await click(`button[data-entry=${entry}], li[data-entry=${entry}]`);

  expect(await bind('attack-0', 'x')).toBe('X was taken. "Jump, back" now has: Z');
  expect(await bind('item-2', 'k')).toBe('K was taken from: Jump, back');
  expect(await bind('item-0', 'l')).toBe('L is already a key for: Item');
  for (const reserved of ['Control', 'Alt', 'Meta', 'Tab', 'F2', 'Backquote', 'CapsLock', 'Control+b']) {
    expect(await bind('up-0', reserved)).toBe('That key cannot be used. Press another for: Up');
    await keys('Escape');
  }
  await bind('up-0', 'Control', 'i');
  expect(await keysOf('up')).toEqual(['I', 'W', '+']);

  for (const entry of ['menu-0', 'menu-1', 'menu-2']) await bind(entry, 'Escape');
  expect(await keysOf('menu')).toEqual(['Esc', 'P', '+']);
  await bind('menu-0', 'o');
  await bind('menu-1', 'Escape');
  expect(await keysOf('menu')).toEqual(['O', 'P', '+']);
  await bind('menu-0', 'Escape');
  expect([await keysOf('menu'), errors]).toEqual([['Esc', 'P', '+'], []]);
});
