// Plays with gamepads that the browser does not know, and binds them in the controller dialog.

import { expect, test } from 'vitest';
import { plugGamepad } from '../support/gamepad.ts';
import { HAT, plugRawGamepad } from '../support/raw-gamepad.ts';
import { openSmallGame } from '../support/small-game.ts';
import { PHONES, touchScreen } from '../support/touch.ts';

const inputsOf = (page) => page.locator('#gamepad .inputs').allInnerTexts();
const statusOf = (page) => page.innerText('#gamepad [role=status]');
const storedPads = (page) => page.evaluate(() => JSON.parse(localStorage['halfstep/small/options']).pads);
const OPEN_DIALOG = ['[data-entry=options]', '#options [data-entry=gamepad]'];

test('a gamepad with axes at −1, a stuck button and a hat is still at rest, and walks by its d-pad', async () => {
  const { page, errors, now, ticks } = await openSmallGame();
  const pad = await plugRawGamepad(page, { axes: [...Array(9).fill(-1), HAT.rest], pressed: [0, 12] });
  await pad.up(0);
  await ticks(200);
  expect(await now()).toMatchObject({ state: 'playing', player: { x: 40, y: 56 } });
  await pad.move(9, HAT.left, HAT.left, HAT.rest);
  const { player } = await now();
  expect(player.x).toBeLessThan(40);
  expect([player.y, player.motion, errors]).toEqual([56, 'idle', []]);
});

test('a gamepad that cannot move through a menu sets itself up, and is remembered', async () => {
  const { page, errors, now, ticks, marked, reload } = await openSmallGame();
  const model = { axes: [-1, -1, 0, 0, 0], pressed: [9] };
  let pad = await plugRawGamepad(page, model);
  expect(await page.innerText('#notice')).toMatch(/hold one of its buttons/);
  await pad.down(4);
  await ticks(200);
  await pad.up(4);
  await pad.move(3, -1, 0);
  await pad.move(3, -1, 0);
  expect(await statusOf(page)).toBe('Axis 4- is for "Up". Press another for: Down');
  await pad.move(3, 1, 0);
  await pad.move(2, -1, 0);
  await pad.move(2, 1, 0);
  await pad.press(1);
  await pad.move(4, -0.9, 0.1, 1, 1, -1);
  await ticks(320);
  await pad.press(6);
  expect([(await inputsOf(page)).slice(4), await marked()]).toEqual([
    ['2', 'Axis 5+', '3, 4, 6, 8', '7'],
    'close',
  ]);
  await pad.press(1);
  expect([await page.isVisible('#gamepad'), (await now()).state]).toEqual([false, 'title']);

  await reload();
  pad = await plugRawGamepad(page, model);
  await pad.press(1);
  await ticks(10);
  expect(await page.innerText('#controls')).toMatch(/^2\s+Talk/);
  await pad.move(2, -1, -1, 0);
  await pad.press(6);
  const { state, player } = await now();
  expect(player.x).toBeLessThan(40);
  expect([state, player.y, errors]).toEqual(['paused', 56, []]);
});

test('a gamepad rebinds one of its own buttons, and waiting or Esc cancels', async () => {
  const { page, errors, ticks, marked, keys } = await openSmallGame();
  const pad = await plugGamepad(page);
  await pad.press('up', 'a');
  for (let n = 0; n < 20 && (await marked()) !== 'gamepad'; n++) await pad.press('down');
  await pad.press('a', 'up');
  expect(await marked()).toBe('attack');
  await pad.press('a');
  await ticks(320);
  expect(await statusOf(page)).toBe('Nothing was pressed, so nothing has changed.');
  await keys('Enter', 'Escape');
  expect(await statusOf(page)).toBe('Choose what to change.');
  await pad.press('a', 'b');
  expect(await statusOf(page)).toBe('B was taken. "Jump, back" now has: A');
  await pad.press('a');
  expect([await page.isVisible('#gamepad'), await marked(), errors]).toEqual([false, 'gamepad', []]);
});

test('two gamepads are bound and reset apart, by touch, and either can be unplugged meanwhile', async () => {
  const { page, errors, ticks } = await openSmallGame(PHONES.small);
  const { tap } = await touchScreen(page);
  const choose = (entry) => tap(`#gamepad [data-entry=${entry}]`);
  for (const selector of OPEN_DIALOG) await tap(selector);
  expect(await statusOf(page)).toMatch(/^Connect a controller/);
  const first = await plugRawGamepad(page, { id: 'First' });
  const second = await plugRawGamepad(page, { id: '<b>Second</b>', index: 1 });
  await choose('item');
  await second.press(10);
  await first.press(4);
  await choose('next');
  expect(await page.innerText('#gamepad .name')).toBe('<b>Second</b>');
  await choose('item');
  await second.press(6);
  expect((await storedPads(page)).map(({ bindings }) => bindings.item)).toEqual([['b4'], ['b6']]);
  await choose('defaults');
  expect(await storedPads(page)).toMatchObject([{ id: 'First' }]);

  await choose('all');
  await second.unplug();
  await ticks(320);
  expect([await page.innerText('#gamepad .name'), (await inputsOf(page))[6], errors]).toEqual([
    'First',
    '5',
    [],
  ]);
});
